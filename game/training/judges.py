"""The coach's word on a decision that is yet to be played. It brings in NumPy."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.coach.blackjack.counting import hi_lo
from game.coach.blackjack.grading import good_moves, grade_move
from game.coach.poker.grading import good_plays
from game.engine.blackjack.shoe import unseen
from game.engine.blackjack.state import Phase, total_name
from game.engine.kinds import GameKind
from game.engine.poker.words import move_words
from game.session.blackjack.view import BlackjackView
from game.session.phrases import signed
from game.session.poker.view import PokerView

_SEATS_BEFORE_THE_BUTTON = {0: "on the button", 1: "in the cutoff", 2: "in the hijack"}


class Judge(NamedTuple):
    """Each takes the player's view, and whether the player counts cards."""

    good: Callable[[Any, bool], list[str]]
    """The plays that count, in words, the coach's own first."""
    question: Callable[[Any, bool], str]


def seat_words(view: PokerView) -> str:
    setup = view.hand.setup
    if setup.blinds[view.me]:
        return f"in the {'big' if setup.blinds[view.me] >= setup.big_blind else 'small'} blind"
    return _SEATS_BEFORE_THE_BUTTON.get(len(setup.names) - 1 - view.me, "in an early seat")


def _poker_question(view: PokerView, counting: bool) -> str:
    mine = view.mine
    street = f"On the {view.hand.street.name.lower()}" if mine.board else "Before the flop"
    price = f"it costs {mine.to_call:,} to call" if mine.to_call else "you may check"
    return f"{street}, {seat_words(view)}: the pot is {mine.pot:,}, and {price}. What now?"


def _blackjack_good(view: BlackjackView, counting: bool) -> list[str]:
    assert view.round is not None
    seen, shoe = view.round, view.shoe_at_start
    moves = good_moves(seen, shoe, counting=counting)
    return [grade_move(seen, shoe, move, counting=counting).played for move in moves]


def _blackjack_question(view: BlackjackView, counting: bool) -> str:
    seen = view.round
    assert seen is not None
    up = seen.upcard_points
    against = "an ace" if up == 1 else f"{'an' if up == 8 else 'a'} {up}"
    asked = "Do you take the offer?" if seen.phase is Phase.INSURANCE else "What now?"
    count = ""
    if counting and not view.rules.fresh_shoe:
        count = f"The true count is {signed(hi_lo(unseen(view.shoe_at_start, seen)).true, 1)}. "
    return f"You have {total_name(seen.hand.cards)} against {against}. {count}{asked}"


JUDGES: dict[GameKind, Judge] = {
    "poker": Judge(
        lambda view, counting: [move_words(view.mine, play) for play in good_plays(view.mine)],
        _poker_question,
    ),
    "blackjack": Judge(_blackjack_good, _blackjack_question),
}
