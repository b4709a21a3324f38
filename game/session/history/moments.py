"""A decision of the history, put back into words."""

from datetime import datetime

from msgspec import Struct

from game.coach.grades import Grade
from game.coach.spots.games import SPOTTING
from game.engine.cards import Cards
from game.storage.history.entries import KeptDecision

_STREETS = {
    "preflop": "before the flop",
    "flop": "on the flop",
    "turn": "on the turn",
    "river": "on the river",
}


class Moment(Struct, frozen=True):
    hand_id: int
    action_index: int
    number: int
    date: datetime
    cards: Cards
    """Those that the player held at the time."""
    played: str
    advised: str
    loss: float
    """In big blinds or bets."""
    cost: float
    """The same as an amount."""
    grade: Grade
    street: str

    @property
    def played_when(self) -> str:
        """With the street, in a game that has them."""
        return f"{self.played} {_STREETS.get(self.street, '')}".rstrip()


def moment_of(kept: KeptDecision) -> Moment:
    hand, decision = kept.hand.played, kept.decision
    choices = SPOTTING[hand.record.game].choices(hand.record, hand.seat)
    choice = next((each for each in choices if each.action_index == decision.action_index), None)
    scale = hand.outside.scale if hand.outside else 1
    actions = decision.played, decision.advised
    played, advised = (choice.words(each, scale) if choice else each for each in actions)
    return Moment(
        *(kept.hand.id, decision.action_index, hand.number, hand.played_at),
        *(choice.cards if choice else (), played, advised),
        *(decision.loss, decision.loss * kept.hand.stake, Grade(decision.grade)),
        street=choice.spot.street if choice else decision.street,
    )
