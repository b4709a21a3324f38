"""A player's mistakes, with all that it takes to play them again."""

from datetime import datetime

from msgspec import Struct

from game.coach.grades import Grade
from game.coach.leaks import Leak
from game.coach.spots.spot import Spot
from game.session.game import Finished
from game.session.grader import finished_of
from game.session.historian import Historian
from game.storage.history.entries import KeptDecision
from game.storage.history.store import History


class Mistake(Struct, frozen=True):
    key: str
    """The same however often the hand is graded or imported."""
    hand_id: int
    action_index: int
    finished: Finished
    counting: bool
    spot: Spot
    played: str
    advised: str
    """Both as the record writes its actions."""
    loss: float
    grade: Grade
    played_at: datetime


def _mistake(kept: KeptDecision) -> Mistake:
    hand, made = kept.hand, kept.decision
    return Mistake(
        key=f"{hand.key}@{made.action_index}",
        hand_id=hand.id,
        action_index=made.action_index,
        finished=finished_of(hand.played),
        counting=hand.played.counting,
        spot=Spot(made.street, made.seat, made.situation),
        played=made.played,
        advised=made.advised,
        loss=made.loss,
        grade=Grade(made.grade),
        played_at=hand.played.played_at,
    )


def sure_mistakes(
    historian: Historian, player: str, since: int = 0, limit: int = 500
) -> tuple[list[Mistake], int]:
    """Those graded after a mark, and the mark to go on from. A regraded hand's come again."""
    if not historian.exists:
        return [], since
    found = historian.ask(
        lambda h: h.decisions.sure_since(h.ledgers(player), since, limit)
    ).result()
    return list(map(_mistake, found)), found[-1].mark if found else since


def mistakes_of(
    historian: Historian, player: str, leak: Leak, limit: int = 50, *, sure: bool = True
) -> list[Mistake]:
    """Costliest first."""

    def find(history: History) -> list[KeptDecision]:
        ledgers = [each for each in history.ledgers(player) if each.game == leak.game]
        return history.decisions.with_fault(ledgers, leak.spot, leak.fault, limit, sure=sure)

    return list(map(_mistake, historian.ask(find).result()))
