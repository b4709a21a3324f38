"""Reads: how far a player's habits are from a sound player's, as far as the counts prove it.

Each estimate starts from the broader one (all bets faced, say, before the bets
of one size) and moves only as far as its own counts require. So a sound player is soon
read as sound, and what is learnt from small bets gives way at once to what large ones show.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import copysign, sqrt
from typing import NamedTuple

from game.engine.poker.events import Street
from game.engine.poker.habits import Habits
from game.engine.poker.situations import (
    BET_RAISED,
    DEFENDING,
    FACING_ANOTHER,
    FACING_BET,
    OPENING,
    SIZES,
    UNBET,
    Situation,
    Size,
    size_of,
)
from game.engine.poker.turns import Spot, Turn
from game.strategy.models import logistic, logit
from game.strategy.parameters import PARAMETERS

USUAL: dict[Situation, tuple[float, float]] = {
    Situation.EARLY: (0.22, 0.98),
    Situation.LATE: (0.48, 0.85),
    Situation.HEADS_UP: (0.82, 0.97),
    Situation.FREE: (1.0, 0.33),
    Situation.DEFEND: (0.6, 0.22),
    Situation.COLD: (0.15, 0.5),
    Situation.COLD_RERAISED: (0.04, 0.65),
    Situation.RERAISED: (0.52, 0.22),
    Situation.SHOVED: (0.06, 0.3),
    Situation.LEAD: (1.0, 0.04),
    Situation.CONTINUE: (1.0, 0.52),
    Situation.STAB: (1.0, 0.38),
    Situation.RIVER_CONTINUE: (1.0, 0.6),
    Situation.RIVER_STAB: (1.0, 0.38),
    Situation.TINY_BET: (0.75, 0.2),
    Situation.SMALL_BET: (0.64, 0.17),
    Situation.MEDIUM_BET: (0.52, 0.13),
    Situation.LARGE_BET: (0.42, 0.1),
    Situation.HUGE_BET: (0.33, 0.1),
    Situation.TINY_AGAIN: (0.78, 0.2),
    Situation.SMALL_AGAIN: (0.66, 0.17),
    Situation.MEDIUM_AGAIN: (0.54, 0.12),
    Situation.LARGE_AGAIN: (0.44, 0.1),
    Situation.HUGE_AGAIN: (0.34, 0.1),
    Situation.TINY_RAISED: (0.54, 0.1),
    Situation.SMALL_RAISED: (0.54, 0.1),
    Situation.MEDIUM_RAISED: (0.5, 0.1),
    Situation.LARGE_RAISED: (0.5, 0.1),
    Situation.HUGE_RAISED: (0.5, 0.1),
}
"""How often a sound player stays in, and how often one who stays raises.

They are only the baseline that a read departs from, and a small departure is no read, so round
figures do. Against a bet they follow the minimum defence frequency, less what a crowd may fold.
"""
USUAL_BLUFFS = 0.35
"""The share of a sound player's bets that, when the cards are shown, had nothing."""

_BEFORE_FLOP = (*OPENING, Situation.FREE, *DEFENDING)
_FIRST_BETS, _LATER_BETS = tuple(FACING_BET.values()), tuple(FACING_ANOTHER.values())
_GROUPS = (_BEFORE_FLOP, UNBET, _FIRST_BETS, _LATER_BETS)
_RAISED = tuple([(situation,) for situation in BET_RAISED.values()])
_WITH_A_STAKE = (_LATER_BETS, *_RAISED, (Situation.RERAISED,), (Situation.COLD_RERAISED,))
"""Where pots are large. A habit shown cheaply makes for caution here, never for daring."""
_BROADER: dict[tuple[Situation, ...], tuple[Situation, ...]] = {
    **{(situation,): group for group in _GROUPS for situation in group},
    # How often bets of one size are given up says nothing of another: that is the oldest bait.
    **dict.fromkeys((_LATER_BETS, *_RAISED), _FIRST_BETS),
}


class Lean(NamedTuple):
    """How much likelier than a sound player someone is to do each, in log-odds."""

    stays: float = 0.0
    raises: float = 0.0


class Bounds(NamedTuple):
    """What some counts allow a share to be, in log-odds."""

    low: float
    high: float

    def nearest(self, log_odds: float) -> float:
        return min(max(log_odds, self.low), self.high)


class ReadBias(NamedTuple):
    """All of a read that bears on what one turn says of the hand."""

    lean: Lean
    huge: float = 0.0
    """The share of the player's raises that are of many pots, at the least."""
    bluffs: Bounds | None = None


class HabitCount(NamedTuple):
    times: int
    out_of: int
    usual: float
    """The times that a sound player would have."""

    @property
    def bounds(self) -> Bounds:
        """Wilson's interval."""
        share, spread = min(self.times / self.out_of, 1), PARAMETERS.evidence**2 / self.out_of
        middle = share + spread / 2
        half = sqrt(spread * (share * (1 - share) + spread / 4))
        return Bounds(logit((middle - half) / (1 + spread)), logit((middle + half) / (1 + spread)))

    def lean(self, expected: float = 0.0) -> float:
        if not self.out_of:
            return expected
        usual = logit(self.usual / self.out_of)
        return self.bounds.nearest(usual + expected) - usual


def stays(habits: Habits, situations: Iterable[Situation]) -> HabitCount:
    times, out_of, usual = 0, 0, 0.0
    for situation in situations:
        if USUAL[situation][0] < 1:
            folds, calls, raised = habits.answers_to(situation)
            times, out_of = times + calls + raised, out_of + folds + calls + raised
            usual += USUAL[situation][0] * (folds + calls + raised)
    return HabitCount(times, out_of, usual)


def raises(habits: Habits, situations: Iterable[Situation]) -> HabitCount:
    times, out_of, usual = 0, 0, 0.0
    for situation in situations:
        _, calls, raised = habits.answers_to(situation)
        times, out_of = times + raised, out_of + calls + raised
        usual += USUAL[situation][1] * (calls + raised)
    return HabitCount(times, out_of, usual)


def bluffs(habits: Habits, sizes: Iterable[Size]) -> HabitCount:
    bets = [habits.bets_of(size) for size in sizes]
    shown = sum([bet.shown for bet in bets])
    return HabitCount(sum([bet.bluffs for bet in bets]), shown, USUAL_BLUFFS * shown)


class Read:
    """What is made of one player. Each part is worked out when it is first wanted.

    A lean of up to `overlooks` goes unnoticed, and then so does what was shown.
    """

    def __init__(self, habits: Habits, overlooks: float = 0.0) -> None:
        self._habits, self._overlooks = habits, overlooks
        self._leans: dict[tuple[Situation, ...], Lean] = {}
        self._noticed_leans: dict[Situation, Lean] = {}

    def lean(self, situation: Situation) -> Lean:
        if situation not in self._noticed_leans:
            stays, raises = self._lean((situation,))
            if situation not in _BEFORE_FLOP:
                stays = max(stays, -PARAMETERS.most_folding)
            self._noticed_leans[situation] = Lean(self._noticed(stays), self._noticed(raises))
        return self._noticed_leans[situation]

    def lean_at(self, spot: Spot) -> Lean:
        lean = self.lean(spot.situation)
        if spot.raises > 1 and spot.street > Street.FLOP:
            # Cheap folds on the flop must not buy a costly bluff later.
            return lean._replace(stays=max(lean.stays, 0.0))
        return lean

    def slant(self, turn: Turn) -> ReadBias:
        lean, habits = self.lean_at(turn.spot), self._habits
        if not turn.size:
            return ReadBias(lean)
        if not turn.spot.street:
            return ReadBias(lean, _at_least(habits.shoves, habits.raised_preflop))
        overbets = _at_least(habits.bets_of(Size.HUGE).made, habits.bets_after_flop)
        return ReadBias(lean, overbets, self.bluffs(size_of(turn.size)))

    def _noticed(self, lean: float) -> float:
        size = min(abs(lean), 2 * max(0.0, abs(lean) - self._overlooks), PARAMETERS.most_lean)
        return copysign(round(size / PARAMETERS.lean_step) * PARAMETERS.lean_step, lean)

    def _lean(self, situations: tuple[Situation, ...]) -> Lean:
        if situations not in self._leans:
            broader = _BROADER.get(situations)
            expected = self._lean(broader) if broader else Lean()
            if situations in _WITH_A_STAKE:
                expected = Lean(max(expected.stays, 0.0), min(expected.raises, 0.0))
            self._leans[situations] = Lean(
                stays(self._habits, situations).lean(expected.stays),
                raises(self._habits, situations).lean(expected.raises),
            )
        return self._leans[situations]

    def bluffs(self, size: Size) -> Bounds | None:
        """The share of such bets that are made with nothing, if any bet has been shown."""
        overall, own = bluffs(self._habits, SIZES), bluffs(self._habits, (size,))
        if self._overlooks or not overall.out_of:
            return None
        if not own.out_of:
            return overall.bounds
        # Unless this size is itself out of the ordinary, all the sizes together narrow it down.
        return own.bounds if own.lean() else Bounds(*map(own.bounds.nearest, overall.bounds))


def _at_least(times: int, out_of: int) -> float:
    return logistic(HabitCount(times, max(times, out_of), 0).bounds.low) if times else 0.0


@lru_cache(maxsize=64)
def read_of(habits: Habits, overlooks: float = 0.0) -> Read:
    return Read(habits, overlooks) if habits.hands else SOUND


SOUND = Read(Habits())
