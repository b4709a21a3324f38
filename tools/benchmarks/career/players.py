"""Simulated players: how each plays poker and blackjack, and how accurate that is."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, NamedTuple

from game.bots.registry import make_bot
from game.career.hotel import Challenge, Event
from game.coach.grades import Accuracy, Assessment
from game.engine.blackjack.rules import BET_STEP
from game.engine.blackjack.state import Move, Round, count
from game.engine.poker.actions import Play
from game.engine.poker.pots import sevens_and_deuces
from game.engine.poker.view import SeatView
from game.session import coaching
from game.session.blackjack.view import BlackjackView
from game.session.game import Command, Deal, FavourKind, Finished, Leave
from game.session.poker.view import PokerView
from game.strategy.analysis import QUICK, analyse
from tools.benchmarks.career.blackjack import best_move
from tools.benchmarks.career.favours import after_favour, towards_favour


class Player(NamedTuple):
    name: str
    poker: Callable[[SeatView, Random], Play]
    blackjack: Callable[[Round], Move]
    assess: Callable[[Finished], Assessment]
    is_bold: bool = True
    """If not, only the least bet is made at blackjack."""
    favour: FavourKind | None = None
    """One that is still to be used."""

    def accuracy(self, hands: Iterable[Finished]) -> Accuracy:
        return Accuracy.of(verdict for hand in hands for verdict in self.assess(hand).verdicts)

    def command(self, event: Event, view: Any, bet_limit: int, rng: Random) -> Command:
        """Nobody rebuys. Everybody bets the limit up to a challenge's target, and then little."""
        if isinstance(view, PokerView):
            if view.options and self.favour:
                return towards_favour(view, self.favour, rng)
            if view.options and view.favoured:
                return after_favour(view, rng)
            if view.options:
                return self.poker(view.mine, rng)
            return Deal() if view.seats[0].stack else Leave()
        assert isinstance(view, BlackjackView)
        if view.round and view.moves:
            move = self.blackjack(view.round)
            return move if move in view.moves else Move.DECLINE
        chasing = isinstance(event, Challenge) and view.tally.most_chips < event.target
        return Deal(min(bet_limit, view.max_bet) if chasing and self.is_bold else BET_STEP)


def _as_the_dealer(round_: Round) -> Move:
    return Move.HIT if count(round_.hand.cards)[0] < 17 else Move.STAND


def _never_over(round_: Round) -> Move:
    return Move.HIT if count(round_.hand.cards)[0] < 12 else Move.STAND


def _graded(finished: Finished) -> Assessment:
    return coaching.assess(finished, counting=False, quick=True)


def _ungraded(finished: Finished) -> Assessment:
    return Assessment((), 0)


def _bot(name: str) -> Callable[[SeatView, Random], Play]:
    bot = make_bot(name)
    return lambda view, rng: bot.decide(view, rng).action


_PRO = _bot("pro")


def _as_advised(view: SeatView, rng: Random) -> Play:
    """The coach's quick estimate, or the pro's play where the coach does not advise."""
    if view.hand.setup.house.graded:
        return analyse(view, effort=QUICK).advised
    return _PRO(view, rng)


def _limps(view: SeatView, rng: Random) -> Play:
    cheap = not view.board and view.to_call <= view.big_blind
    return view.call() if cheap else view.check_or_fold()


def _hunts_bonus(view: SeatView, rng: Random) -> Play:
    all_in = view.raise_to(view.stack + view.me.bet)
    return all_in if sevens_and_deuces(view.cards) else view.check_or_fold()


COACHED = Player("coach", _as_advised, best_move, _graded)
BEGINNER = Player("beginner", _bot("rock"), _never_over, _graded)
"""Careful and untaught: only good cards at poker, and never over 21."""
WEAK = tuple(Player(name, _bot(name), _as_the_dealer, _graded) for name in ("station", "maniac"))
SHOVER = Player("shover", _bot("shover"), _as_the_dealer, _ungraded)
HUNTER = Player("hunter", _hunts_bonus, _as_the_dealer, _ungraded)
"""All-in with any seven or deuce."""
LIMPER = Player("limper", _limps, _as_the_dealer, _graded)
"""The least that can be done and still win a pot with a call."""
FOLDER = Player(
    "folder", lambda view, rng: view.check_or_fold(), lambda _: Move.STAND, _graded, False
)
