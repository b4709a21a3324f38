"""Reading hands: weights over what a player may hold, narrowed by each thing that they do.

A player who stays with 40% of their hands and raises with 10% is taken to do so with about the
best 40% and 10% of those that they could have, give or take some bluffs and traps.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.bots.strategy.boards import Ladder, study
from game.bots.strategy.habits import Habit, logit
from game.bots.strategy.spots import Kind, Spot, betting_of
from game.bots.strategy.starting_hands import (
    AGAINST_GOOD,
    COMBINATIONS,
    TRAITS,
    Floats,
    playability,
    share_above,
)
from game.bots.strategy.tendencies import Tendencies
from game.engine.cards import Cards
from game.engine.poker.events import Street, Verb
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import CLASS_OF, blocked

_SHARPNESS = (3.5, 3.0, 3.0, 3.0)
"""By street, how cleanly a player divides the hands that do a thing from those that do not."""
_TRAPS = (0.5, 0.6, 0.55, 0.3)
"""By street, how often a hand good enough to raise does not, as a multiple of the bluffs."""
_SURPRISE = 0.0006
"""Anyone may do anything once in a while, so no holding is ever ruled out by a play."""
_TELLING_TURNS = 4
"""In a raising war, the turns of one round after this many say nothing new."""


class Chances(NamedTuple):
    """For each holding, the chance of each play."""

    folds: Floats
    calls: Floats
    raises: Floats


@cache
def _preflop_ladder(for_a_big_pot: bool) -> Ladder:
    merit = AGAINST_GOOD if for_a_big_pot else playability()
    promise = np.array([0.3 + traits["suited"] for traits in TRAITS], dtype=np.float32)
    return Ladder(np.argsort(-merit, kind="stable"), share_above(merit), promise)


def _ladder(spot: Spot, board: Cards) -> Ladder:
    if spot.street:
        return study(board[: spot.street + 2]).ladder
    return _preflop_ladder(spot.kind not in (Kind.OPEN, Kind.FREE, Kind.DEFEND) or spot.size > 2)


class Chooser:
    """A player with a range, about to act. Before the flop the range is over the 169 classes."""

    def __init__(self, weights: Floats, spot: Spot, board: Cards) -> None:
        self._street, self._ladder = spot.street, _ladder(spot, board)
        self._weights = weights / weights.sum()
        ordered = self._weights[self._ladder.order]
        place = np.empty_like(ordered)
        place[self._ladder.order] = ordered.cumsum() - ordered / 2
        place = np.minimum(np.maximum(place, 1e-4), 1 - 1e-4)
        self._odds_against = (place / (1 - place)) ** _SHARPNESS[spot.street]
        # Before the flop the near misses are the bluffs; on the river, the hopeless hands.
        suits_a_bluff = (1 - place) ** 3 if not spot.street else place
        if spot.street is Street.RIVER:
            suits_a_bluff = place * place
        self._bluffing = suits_a_bluff * self._ladder.promise

    def _best(self, share: float) -> Floats:
        """Near 1 for the best `share` of the range, and near 0 for the rest."""
        edge = float(np.exp(_SHARPNESS[self._street] * logit(share)))
        best: Floats = edge / (edge + self._odds_against)
        return best

    def chances(self, habit: Habit, raises_so_far: int) -> Chances:
        raises = self._raises(habit)
        rest = 1 - raises
        if habit.stays >= 1:
            return Chances(np.zeros_like(rest), rest, raises)
        # However strong the rest of the range, hardly anybody folds one of the very best hands.
        too_good = 0.2 * habit.stays / max(1, raises_so_far) if self._street else 0.022
        stays = np.maximum(
            self._best(habit.stays), np.minimum(1.5 - self._ladder.place / too_good, 1)
        )
        calls = rest * stays
        return Chances(rest - calls, calls, raises)

    def _raises(self, habit: Habit) -> Floats:
        share = habit.stays * habit.raising
        if not share:
            return np.zeros(len(self._weights), dtype=np.float32)
        # Someone who always raises has no bluffs or traps: just every hand.
        choosy = 1 - share * share
        value = self._best(share * (1 - habit.bluffs * choosy))
        value *= 1 - _TRAPS[self._street] * min(habit.bluffs, 0.4) * choosy
        room = (1 - value) * self._bluffing
        scale = share * habit.bluffs * choosy / max(float(room @ self._weights), 1e-9)
        raises: Floats = np.minimum(value + scale * room, 1)
        return raises


class _Clue(NamedTuple):
    spot: Spot
    habit: Habit
    raised: bool


@lru_cache(maxsize=256)
def _narrowed(clues: tuple[_Clue, ...], board: Cards) -> Floats:
    """The range after these plays, over classes if there is no board and else over holdings."""
    if not clues:
        return study(board).unblocked if board else COMBINATIONS
    spot, habit, raised = clues[-1]
    board_then = board[: spot.street + 2] if spot.street else ()
    if board_then != board:
        earlier = _narrowed(clues, board_then)
        by_holding = earlier if board_then else (earlier / COMBINATIONS)[CLASS_OF]
        return by_holding * study(board).unblocked
    weights = _narrowed(clues[:-1], board)
    chances = Chooser(weights, spot, board).chances(habit, spot.raises)
    narrowed = weights * ((chances.raises if raised else chances.calls) + _SURPRISE)
    result: Floats = narrowed / narrowed.max()
    return result


def public_range(view: SeatView, player: int, tendencies: Tendencies) -> Floats:
    """What a player's actions say to the whole table. The array is shared: do not change it.

    Before the flop it has a weight for each of the 169 classes, and later for each holding.
    """
    name, clues, told = view.hand.setup.names[player], [], [0] * len(Street)
    for turn in betting_of(view.hand).turns:
        if turn.player == player and turn.verb is not Verb.FOLD:
            told[turn.spot.street] += 1
            if told[turn.spot.street] <= _TELLING_TURNS:
                clues.append(_Clue(turn.spot, tendencies.habit_behind(name, turn), turn.raised))
    return _narrowed(tuple(clues), view.board)


def read_ranges(view: SeatView, tendencies: Tendencies) -> dict[int, Floats]:
    """For each opponent still in, the chance of each of the 1,326 holdings as this seat sees it."""
    available, ranges = ~blocked(view.cards), {}
    for player in view.opponents:
        weights = public_range(view, player, tendencies)
        weights = (weights if view.board else (weights / COMBINATIONS)[CLASS_OF]) * available
        ranges[player] = weights / weights.sum()
    return ranges
