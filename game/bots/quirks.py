"""Small habits that set one rival apart from others of the same personality.

Each sees the play that the personality chose, and may make another in its place.
"""

from collections.abc import Callable
from random import Random

from game.bots.base import Decision
from game.bots.reasons import because, did, for_choice
from game.bots.trouble import is_short
from game.engine.cards import ACE
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.events import Street
from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding
from game.strategy.analysis import QUICK, mix_to_play
from game.strategy.sizing import raise_by_pots

Quirk = Callable[[SeatView, Play, Random], Decision | None]

_CHEAP, _DEAR = 3.5, 8
"""In big blinds."""


def _is_a_bet(view: SeatView, play: Play) -> bool:
    return isinstance(play, Raise) and bool(view.board) and not view.to_call


def _folds_cheaply(view: SeatView, play: Play) -> bool:
    cheap = view.to_call <= min(_CHEAP * view.big_blind, view.stack / 8)
    return isinstance(play, Fold) and not view.board and cheap


def _improves_on_the_board(view: SeatView) -> bool:
    return rank_hand(view.cards + view.board).category > rank_hand(view.board).category


def over_bets(view: SeatView, play: Play, rng: Random) -> Decision | None:
    if _is_a_bet(view, play) and rng.random() < 0.5:
        return because(view, raise_by_pots(view, 1.5), "bet more than the pot, out of habit")
    return None


def small_bets(view: SeatView, play: Play, rng: Random) -> Decision | None:
    if _is_a_bet(view, play) and rng.random() < 0.7:
        return because(view, raise_by_pots(view, 0.3), "bet small, out of habit")
    return None


def limps(view: SeatView, play: Play, rng: Random) -> Decision | None:
    opens = isinstance(play, Raise) and not view.board and not betting_of(view.hand).raises
    if opens and view.stack > 20 * view.big_blind and rng.random() < 0.6:
        return because(view, view.call(), f"only {did(view, view.call())}, out of habit")
    return None


def loves_suits(view: SeatView, play: Play, rng: Random) -> Decision | None:
    first, second = view.cards
    if _folds_cheaply(view, play) and first.suit == second.suit and rng.random() < 0.5:
        return because(view, view.call(), "called, because they were suited")
    return None


def loves_aces(view: SeatView, play: Play, rng: Random) -> Decision | None:
    if _folds_cheaply(view, play) and any(card.rank == ACE for card in view.cards):
        return because(view, view.call(), "called, as with any ace")
    return None


def guards_blind(view: SeatView, play: Play, rng: Random) -> Decision | None:
    if _folds_cheaply(view, play) and view.me.bet >= view.big_blind and rng.random() < 0.6:
        return because(view, view.call(), "called, rather than give up chips already in")
    return None


def traps(view: SeatView, play: Play, rng: Random) -> Decision | None:
    if not isinstance(play, Raise) or view.hand.street is not Street.FLOP:
        return None
    strong = rank_hand(view.cards + view.board).category >= Category.TWO_PAIR
    if strong and _improves_on_the_board(view) and rng.random() < 0.8:
        return because(view, view.call(), f"only {did(view, view.call())}, to set a trap")
    return None


def gives_up(view: SeatView, play: Play, rng: Random) -> Decision | None:
    on_the_turn = _is_a_bet(view, play) and view.hand.street is Street.TURN
    if on_the_turn and not _improves_on_the_board(view):
        return because(view, view.call(), "checked, having lost heart on the turn")
    return None


def chases(view: SeatView, play: Play, rng: Random) -> Decision | None:
    affordable = 2 * view.to_call <= min(view.pot, view.stack)
    if isinstance(play, Fold) and affordable and describe_holding(view.cards, view.board).draws:
        return because(view, view.call(), "called, as with any draw")
    return None


def _in_trouble(view: SeatView) -> bool:
    return is_short(view.hand.setup.stacks, view.player)


def _can_afford_a_fling(view: SeatView) -> bool:
    return view.options.can_raise and 3 * (view.pot + view.to_call) <= view.stack


def lashes_out(view: SeatView, play: Play, rng: Random) -> Decision | None:
    roused = _in_trouble(view) and isinstance(play, Call) and _can_afford_a_fling(view)
    if roused and rng.random() < 0.35:
        raised = raise_by_pots(view, 0.75)
        return because(view, raised, f"{did(view, raised)} in a temper, being in trouble")
    return None


def charges(view: SeatView, play: Play, rng: Random) -> Decision | None:
    unraised = not (view.board or betting_of(view.hand).raises or isinstance(play, Raise))
    if _in_trouble(view) and unraised and _can_afford_a_fling(view) and rng.random() < 0.65:
        return because(view, raise_by_pots(view, 1), "raised without a hand, being in trouble")
    return None


def goes_quiet(view: SeatView, play: Play, rng: Random) -> Decision | None:
    bets = isinstance(play, Raise) and bool(view.board)
    if _in_trouble(view) and bets and not _improves_on_the_board(view):
        quiet = view.check_or_fold()
        return because(view, quiet, f"{did(view, quiet)}, with no nerve to bluff in trouble")
    return None


def sees_tricks(view: SeatView, play: Play, rng: Random) -> Decision | None:
    affordable = bool(view.board) and 3 * view.to_call <= view.stack
    if _in_trouble(view) and isinstance(play, Fold) and affordable and rng.random() < 0.7:
        return because(view, view.call(), "called, suspecting a trick, being in trouble")
    return None


def presses(view: SeatView, play: Play, rng: Random) -> Decision | None:
    if _in_trouble(view) and _is_a_bet(view, play):
        bigger = raise_by_pots(view, 1.1)
        if isinstance(bigger, Raise) and isinstance(play, Raise) and bigger.to > play.to:
            return because(view, bigger, "bet big, to get out of trouble")
    return None


def thinks_twice(view: SeatView, play: Play, rng: Random) -> Decision | None:
    """Once real money is going in, it plays as the pro would."""
    cost = play.to - view.me.bet if isinstance(play, Raise) else view.to_call
    if view.me.staked + cost <= _DEAR * view.big_blind:
        return None
    mix = mix_to_play(view, QUICK, rng)
    return for_choice(view, mix, mix.draw(rng))
