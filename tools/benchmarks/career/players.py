"""Simulated players: how each plays poker and blackjack, and how accurate that is."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, NamedTuple

from game.bots.registry import make_bot
from game.career.hotel import Challenge, Event
from game.coach.grades import Accuracy, Assessment, Grade, Verdict
from game.coach.poker import grading
from game.engine.blackjack.rules import BET_STEP
from game.engine.blackjack.state import Move, Round, count
from game.engine.poker.actions import Play
from game.engine.poker.record import HandRecord, parse_action
from game.engine.poker.view import SeatView
from game.odds.blackjack.strategy import basic_move
from game.session import coaching
from game.session.blackjack.view import BlackjackView
from game.session.game import Command, Deal, Finished, Leave
from game.session.poker.view import PokerView
from game.strategy.analysis import QUICK, analyse


class Player(NamedTuple):
    name: str
    poker: Callable[[SeatView, Random], Play]
    blackjack: Callable[[Round], Move]
    assess: Callable[[Finished], Assessment]

    def accuracy(self, hands: Iterable[Finished]) -> Accuracy:
        return Accuracy.of(verdict for hand in hands for verdict in self.assess(hand).verdicts)

    def command(self, event: Event, view: Any, bet_limit: int, rng: Random) -> Command:
        """Nobody rebuys. Everybody bets the limit up to a challenge's target, and then little."""
        if isinstance(view, PokerView):
            if view.options:
                return self.poker(view.mine, rng)
            return Deal() if view.seats[0].stack else Leave()
        assert isinstance(view, BlackjackView)
        if view.round and view.moves:
            move = self.blackjack(view.round)
            return move if move in view.moves else Move.DECLINE
        chasing = isinstance(event, Challenge) and view.tally.most_chips < event.target
        return Deal(min(bet_limit, view.max_bet) if chasing else BET_STEP)


def _folds_preflop(hand: Finished, index: int) -> bool:
    *before, played = hand.record.actions[: index + 1]
    return played.endswith(" f") and not any(action.startswith("d db") for action in before)


def _as_the_dealer(round_: Round) -> Move:
    return Move.HIT if count(round_.hand.cards)[0] < 17 else Move.STAND


def _never_over(round_: Round) -> Move:
    return Move.HIT if count(round_.hand.cards)[0] < 12 else Move.STAND


def _graded(finished: Finished) -> Assessment:
    if isinstance(finished.record, HandRecord):
        return grading.assess(finished.record, finished.player, quick=True)
    return coaching.assess(finished, counting=False)


def _all_good(finished: Finished) -> Assessment:
    """The coach does not blame its own advice, so there is no need to ask it again."""

    def is_mine(action: str) -> bool:
        if isinstance(finished.record, HandRecord):
            play = parse_action(action)
            return isinstance(play, Play) and play.player == finished.player
        return action in tuple(Move)

    mine = [index for index, action in enumerate(finished.record.actions) if is_mine(action)]
    counted = [index for index in mine if not _folds_preflop(finished, index)]
    return Assessment(tuple(Verdict(at, "", "", 0, Grade.GOOD, weight=1) for at in counted), 0)


def _ungraded(finished: Finished) -> Assessment:
    return Assessment((), 0)


def _bot(name: str) -> Callable[[SeatView, Random], Play]:
    bot = make_bot(name)
    return lambda view, rng: bot.decide(view, rng).action


COACHED = Player(
    "coach", lambda view, rng: analyse(view, effort=QUICK).advised, basic_move, _all_good
)
BEGINNER = Player("beginner", _bot("rock"), _never_over, _graded)
"""Careful and untaught: only good cards at poker, and never over 21."""
WEAK = tuple(Player(name, _bot(name), _as_the_dealer, _graded) for name in ("station", "maniac"))
MINDLESS = (
    *(
        Player(name, _bot(name), _as_the_dealer, _ungraded)
        for name in ("shover", "caller", "min-raiser", "pot-bettor")
    ),
    Player("folder", lambda view, rng: view.check_or_fold(), _never_over, _ungraded),
)
