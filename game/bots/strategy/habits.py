"""How often a sound player stays in and raises in each kind of spot.

The figures are rounded from the odd-numbered hands of the Pluribus match.
"""

from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from game.bots.strategy.spots import Kind, Spot
from game.engine.poker.events import Street

_ENTERS_BY_PLAYERS_BEHIND = (0.6, 0.57, 0.43, 0.29, 0.22, 0.175, 0.15, 0.13, 0.115)
_ENTERS_HEADS_UP = 0.8
_BETS = {Kind.FREE: 0.3, Kind.LEAD: 0.06, Kind.CONTINUE: 0.53, Kind.STAB: 0.37}


class _Answer(NamedTuple):
    """Facing a bet of `size` pots, a player `stays`, and of those times `raises`."""

    size: float
    stays: float
    raises: float
    slope: float
    """How fast the log-odds of staying fall with the logarithm of the size."""


_BEFORE_FLOP = {
    Kind.DEFEND: _Answer(0.6, 0.56, 0.17, 0.65),
    Kind.COLD: _Answer(1.3, 0.15, 0.5, 0.55),
    Kind.COLD_RERAISED: _Answer(3.0, 0.04, 0.65, 0.3),
    Kind.RERAISED: _Answer(1.2, 0.54, 0.22, 0.6),
    Kind.HUGE: _Answer(40.0, 0.045, 0.4, 0.4),
}
_AFTER_FLOP = {
    Street.FLOP: _Answer(0.5, 0.57, 0.16, 0.9),
    Street.TURN: _Answer(0.5, 0.54, 0.12, 0.75),
    Street.RIVER: _Answer(0.5, 0.46, 0.16, 0.6),
}


class Habit(NamedTuple):
    """How a player treats a spot, over all the hands that they could hold there."""

    stays: float
    """The share of them that does not fold."""
    raising: float
    """The share of those that raises."""
    bluffs: float
    """The share of raises that is not made with the best of them."""


def logit(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return log(chance / (1 - chance))


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 50)))


def shifted(chance: float, log_odds: float) -> float:
    """A chance made more or less likely. What is certain or impossible stays so."""
    odds = chance * exp(log_odds)
    return odds / (odds + 1 - chance)


def opening_share(spot: Spot) -> float:
    """The share of all hands that enters a pot which nobody has raised."""
    if spot.rivals == 1 and spot.in_position:
        return _ENTERS_HEADS_UP
    return _ENTERS_BY_PLAYERS_BEHIND[min(spot.behind, len(_ENTERS_BY_PLAYERS_BEHIND) - 1)]


@lru_cache(maxsize=2048)
def usual(spot: Spot) -> Habit:
    if spot.kind is Kind.OPEN:
        may_limp = (spot.behind <= 1 and not spot.in_position) or spot.rivals > spot.behind
        stays, raising = opening_share(spot), 0.6 if may_limp else 0.9
    elif spot.kind in _BETS:
        stays, raising = 1.0, _BETS[spot.kind] * (1.0 if spot.rivals == 1 else 0.7)
    else:
        stays, raising = _facing_a_bet(spot)
    bluffs = (0.15, 0.42, 0.36, 0.3)[spot.street] * 0.7 ** min(max(0, spot.raises - 1), 3)
    if spot.street and spot.raises:
        bluffs *= 0.75
    return Habit(stays, raising if spot.can_raise else 0.0, bluffs)


def _facing_a_bet(spot: Spot) -> tuple[float, float]:
    answer = _AFTER_FLOP[spot.street] if spot.street else _BEFORE_FLOP[spot.kind]
    larger = log(max(spot.size, 0.01) / answer.size)
    shift = -answer.slope * larger
    if spot.rivals > 1 and spot.kind not in (Kind.COLD, Kind.COLD_RERAISED):
        shift -= 0.4
    if not spot.can_raise and not spot.street and spot.kind is not Kind.HUGE:
        # An all-in from a short stack is a wide range, and a call sees all five cards.
        shift += 0.6 if spot.raises == 1 else max(0.0, 0.5 - 0.6 * larger)
    raising = shifted(answer.raises, -0.5 * larger) if spot.street else answer.raises
    return shifted(answer.stays, shift), raising
