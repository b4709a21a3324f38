"""What each game supplies to the history: its stored form, and what a hand of it counts for."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple

import msgspec

from game.engine.blackjack.record import RoundRecord, final_round
from game.engine.cards import write_cards
from game.engine.errors import GameError
from game.engine.kinds import GameKind
from game.engine.poker.habits import Habits
from game.engine.poker.record import HandRecord, final_hand
from game.engine.poker.state import Hand
from game.storage.history.entries import CHIPS, ROUNDS, Results
from game.storage.phh.writer import hand_texts
from game.storage.stored.hands import StoredHandRecord
from game.storage.stored.rounds import StoredRoundRecord


class Staking(NamedTuple):
    amount: int
    """Of one big blind or bet."""
    name: Literal["big blind", "bet", ""]
    unit: str = CHIPS


class Score(NamedTuple):
    """A hand for one player, in the record's own chips, before any grading."""

    net: int
    won: bool
    cards: str
    habits: Habits = Habits()
    showdown: bool = False
    won_showdown: bool = False

    def results(self, staking: Staking, scale: int) -> Results:
        net, showdowns = self.net / scale, (int(self.showdown), int(self.won_showdown))
        return Results(1, int(self.won), int(net < 0), net, net, staking.amount / scale, *showdowns)


class Keeping(NamedTuple):
    form: type[StoredHandRecord] | type[StoredRoundRecord]
    staking: Callable[[Any], Staking]
    score: Callable[[Any, int], Score]
    """Both from a record; the second for the player in a seat."""
    export: Callable[[Iterable[tuple[Any, int]]], Iterator[str]] | None = None
    """A file's text from records and seats, if the game has a format for other programs."""


def _poker_staking(record: HandRecord) -> Staking:
    return Staking(record.setup.big_blind, "big blind" if record.setup.structure.has_blinds else "")


def _poker_score(record: HandRecord, seat: int) -> Score:
    return score_of(final_hand(record), seat)


def score_of(hand: Hand, seat: int) -> Score:
    if not hand.is_over:
        raise GameError("the hand is not finished")
    if not 0 <= seat < len(hand.players):
        raise GameError(f"the hand has no player {seat + 1}")
    me = hand.players[seat]
    if None in me.cards:
        raise GameError("the player's own cards are not known")
    net, showdown = me.stack - hand.setup.stacks[seat], not me.folded and len(hand.live) > 1
    won = net > 0 or (net == 0 and hand.winners == [seat])
    cards, habits = write_cards(me.cards, " "), Habits.of(hand.history, seat)
    return Score(net, won, cards, habits, showdown, showdown and seat in hand.winners)


def _blackjack_staking(record: RoundRecord) -> Staking:
    return Staking(record.bet, "bet") if record.rules.casino else Staking(1, "", ROUNDS)


def _blackjack_score(record: RoundRecord, seat: int) -> Score:
    round_ = final_round(record)
    if not round_.is_over:
        raise GameError("the round is not finished")
    cards = " / ".join(write_cards(hand.cards, " ") for hand in round_.hands)
    return Score(round_.net, round_.net > 0, cards)


KEEPING: dict[GameKind, Keeping] = {
    "poker": Keeping(StoredHandRecord, _poker_staking, _poker_score, hand_texts),
    "blackjack": Keeping(StoredRoundRecord, _blackjack_staking, _blackjack_score),
}


def encode(record: HandRecord | RoundRecord) -> str:
    form: Any = KEEPING[record.game].form
    return msgspec.json.encode(form.of(record)).decode()


def decode(game: GameKind, text: str) -> HandRecord | RoundRecord:
    stored: StoredHandRecord | StoredRoundRecord
    stored = msgspec.json.decode(text, type=KEEPING[game].form)
    return stored.live()
