"""Hands and decisions to measure the coach on."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from game.bots.base import Bot, Decision
from game.bots.registry import make_bot
from game.engine.deck import RandomShuffler, StandardDeck, derived_rng
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.record import HandRecord, write_action
from game.engine.poker.rules import PokerRules
from game.engine.poker.table import hand_setup, new_table, next_hand
from game.engine.poker.view import SeatView

STUDENT = "Student"
MIXED_TABLE = ("pro", "bluffer", "rock", "pro", "station", "maniac", "pro", "station")

CHECK_AND_FOLD = f"{__name__}:CheckAndFold"

Seated = tuple[HandRecord, int]


class CheckAndFold(Bot):
    def decide(self, view: SeatView, rng: Random) -> Decision:
        return Decision(view.check_or_fold())


def hands_of(
    style: str, rules: PokerRules, opponents: Sequence[str] = MIXED_TABLE
) -> Iterator[Seated]:
    """Endless hands with one seat played in this style. Every style is dealt the same cards."""
    names = [STUDENT, *[f"Seat {seat}" for seat in range(1, rules.seats)]]
    bots = dict(zip(names, map(make_bot, (style, *opponents)), strict=False))
    table = new_table(rules, 0)
    for number in count():
        table = next_hand(table)
        setup, rng = hand_setup(table, names), derived_rng(number, "bots")
        deck = StandardDeck(RandomShuffler(derived_rng(number, "cards")))
        deck.shuffle()
        hand, actions = start(setup)[-1].hand, []
        while not hand.is_over:
            if hand.turn is None:
                action = dealer_action(hand, deck)
            else:
                view = SeatView.of(hand, hand.turn)
                action = bots[setup.names[hand.turn]].decide(view, rng).action
            assert action is not None
            actions.append(write_action(action))
            hand = after(hand, action)
        yield HandRecord(setup, tuple(actions)), setup.names.index(STUDENT)
