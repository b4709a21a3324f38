"""What a sound player does before the flop, with each of the 169 classes of hand."""

from collections.abc import Mapping
from math import log

import numpy as np

from game.engine.poker.situations import Situation
from game.engine.poker.turns import Spot
from game.odds.poker.matchups import Floats
from game.strategy.models import Terms, chances, logit, logits
from game.strategy.parameters import PARAMETERS
from game.strategy.starting_hands import (
    AGAINST_ANY,
    AGAINST_GOOD,
    TRAITS,
    opening_places,
    share_above,
)

_FOR_A_BIG_POT = AGAINST_ANY + AGAINST_GOOD
_BLINDS = 1.5
_BENDS = np.array([[0], [0.42], [0.52]], np.float32)
"""The equities at which the model of a re-raise may bend: from bluffs, to calls, to value."""


def unraised(spot: Spot) -> tuple[Floats | None, Floats]:
    """The log-odds of staying in, unless that is free, and then of raising."""
    rivals = len(spot.opponents)
    antes = PARAMETERS.widening_for_antes * log(1 + spot.antes / _BLINDS)
    if spot.situation is Situation.FREE:
        share = PARAMETERS.raises_for_free / (
            rivals + PARAMETERS.extra_opponents[not spot.in_position]
        )
        return None, _inside(logit(share) + antes, PARAMETERS.edge_of_range / 2)
    by_seat = PARAMETERS.enters_by_players_behind
    share = by_seat[min(spot.behind, len(by_seat) - 1)]
    if spot.situation is Situation.HEADS_UP:
        share = PARAMETERS.enters_heads_up
    edge = logit(share) + antes
    cheap = rivals > spot.behind or (spot.behind == 1 and not spot.in_position)
    weakest = PARAMETERS.raises_when_cheap if cheap else PARAMETERS.raises_first_in
    keen = PARAMETERS.raising_by_merit
    return _inside(edge, PARAMETERS.edge_of_range), _inside(edge + weakest / keen, keen)


def _inside(edge: float, sharpness: float) -> Floats:
    """Each class's log-odds of being in a range of the best so many hands, also in log-odds."""
    return ((edge - logits(opening_places())) * sharpness).astype(np.float32)


def playing_terms(in_position: float, depth: float, opponents: int = 1) -> Terms:
    """What makes a starting hand win more or less than its equity. All-in, none of it matters."""
    deep = depth / (depth + PARAMETERS.half_deep) * 2 / (opponents + 1)
    return {"traits": deep * TRAITS, "in position": deep * in_position, "depth": deep}


def later_terms(
    hand: int, equity: float, in_position: float, callers: float, raises: int, raised_last: bool
) -> Floats:
    """What makes a hand win more or less than its equity, most of all when that is near a half."""
    terms = [1, in_position, equity, callers - 1, raised_last, raised_last * equity]
    terms += [raises > 1, raises > 1 and raised_last]
    return equity * (1 - equity) * np.array([*TRAITS[:, hand], *terms], np.float32)


def dominance(equity: float, depth: float, limped: bool) -> float:
    """The pots that a hand which is well ahead wins later from those that it dominates."""
    pots = PARAMETERS.dominance * max(0.0, equity - 0.5) ** 2
    pots *= depth / (depth + PARAMETERS.dominance_depth)
    return pots * PARAMETERS.dominance_after_a_limp if limped else pots


def felt_price(spot: Spot) -> float:
    """People play for an empty pot as if it held something."""
    return min(spot.price, spot.size / (1 + 2 * spot.size))


def defence_terms(spot: Spot, equities: Mapping[int, Floats]) -> tuple[Terms, Terms]:
    """For staying in against a raise, and for re-raising. `equities` are against who is in."""
    against = list(equities.values())
    equity = 1 / (1 + sum([1 / each - 1 for each in against]))
    against_best = np.minimum.reduce(against)
    last, to_act = spot.player > max(equities), min(len(spot.opponents) - len(against), 5)
    defends = playing_terms(last, spot.depth, len(against))
    defends |= {"edge": np.asarray(equity - felt_price(spot), np.float32), "players to act": to_act}
    defends["re-raised"] = (spot.raises > 1) * min(spot.depth, 1)
    reraises: Terms = {
        "traits": TRAITS,
        "always": 1,
        "equity": np.maximum(against_best - _BENDS, 0),
        "in position": last,
        "closes the betting": not to_act,
        "closing traits": TRAITS * (not to_act and spot.raises == 1),
        "re-raised": min(spot.raises - 1, 2),
        "re-raised traits": TRAITS * min(spot.raises - 1, 2),
        "shallow": 1 / (1 + spot.depth),
        "callers": min(len(against) - 1, 2),
    }
    return defends, reraises


def so_large(size: float, raising: Floats, least_share: float) -> Floats:
    """The larger a raise, the fewer of the hands that raise make it, and the better they are."""
    share = max(least_share, 1 / (1 + (size - 1) / PARAMETERS.halving_raise))
    places = logits(share_above(_FOR_A_BIG_POT, raising))
    return chances(PARAMETERS.edge_of_range / 2 * (logit(share) - places))
