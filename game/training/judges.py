"""Each game's share of a drill: its question, and the plays that count. It brings in NumPy."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.coach.blackjack.counting import hi_lo
from game.coach.blackjack.grading import good_moves, grade_move
from game.coach.poker.grading import good_plays
from game.engine import GameKind
from game.engine.blackjack import record as rounds
from game.engine.blackjack.shoe import unseen
from game.engine.blackjack.state import RoundPhase, total_name
from game.engine.poker import record as hands
from game.engine.poker.events import Street, Verb
from game.engine.poker.words import move_words
from game.session.blackjack.view import BlackjackView
from game.session.phrases import signed
from game.session.poker.view import PokerView

_SEATS_BEFORE_THE_BUTTON = {0: "on the button", 1: "in the cutoff", 2: "in the hijack"}


class Judge(NamedTuple):
    good: Callable[[Any, bool], list[str]]
    """The plays that count, in words, the coach's own first."""
    question: Callable[[Any, bool], str]
    """Both from the player's view, and whether the player counts cards."""
    read: Callable[[str], object]
    write: Callable[[Any], str]
    """A play, from and to a record's notation."""


def _seat(view: PokerView) -> str:
    setup = view.hand.setup
    if setup.blinds[view.me]:
        return f"in the {'big' if setup.blinds[view.me] >= setup.big_blind else 'small'} blind"
    return _SEATS_BEFORE_THE_BUTTON.get(len(setup.names) - 1 - view.me, "in an early seat")


def _story(view: PokerView) -> list[str]:
    """Who had the last word on each street, since the table shows only the present one."""
    hand, told = view.hand, []
    for street in [street for street in Street if street <= hand.street]:
        turns = [turn for turn in hand.history if turn.street is street]
        name = "Before the flop" if street is Street.PREFLOP else f"On the {street.name.lower()}"
        if bets := [turn for turn in turns if turn.verb in (Verb.BET, Verb.RAISE)]:
            last = bets[-1]
            who = "you" if last.player == view.me else hand.setup.names[last.player][:16]
            did = "went all-in" if last.all_in else "bet" if last.verb is Verb.BET else "raised"
            told.append(f"{name}, {who} {did}.")
        elif street is not hand.street and street is not Street.PREFLOP:
            told.append(f"The {street.name.lower()} was checked.")
    return told


def _poker_question(view: PokerView, counting: bool) -> str:
    mine, prizes = view.mine, view.background.prizes
    places = [f"The places pay {'/'.join(map(str, prizes))}."] if len(prizes) > 1 else []
    price = f"{mine.to_call:,} to call" if mine.to_call else "free to check"
    now = f"With {mine.pot:,} in the pot, it is {price}. What now?"
    return " ".join((f"You are {_seat(view)}.", *places, *_story(view), now))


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
    asked = "Do you take the offer?" if seen.phase is RoundPhase.INSURANCE else "What now?"
    count = ""
    if counting and not view.rules.fresh_shoe:
        count = f"The true count is {signed(hi_lo(unseen(view.shoe_at_start, seen)).true, 1)}. "
    return f"You have {total_name(seen.hand.cards)} against {against}. {count}{asked}"


JUDGES: dict[GameKind, Judge] = {
    "poker": Judge(
        lambda view, counting: [move_words(view.mine, play) for play in good_plays(view.mine)],
        _poker_question,
        hands.parse_action,
        hands.write_action,
    ),
    "blackjack": Judge(_blackjack_good, _blackjack_question, rounds.parse_action, str),
}
