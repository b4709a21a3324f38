"""What a sound player does after the flop, with each of the 1,326 holdings."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

from game.engine.cards import Cards
from game.engine.poker.events import Street
from game.engine.poker.situations import CONTINUING, Situation
from game.engine.poker.turns import Spot
from game.odds.poker.matchups import Floats
from game.strategy.boards import has_nothing, study
from game.strategy.models import SUREST, Terms, chances, logits, score
from game.strategy.parameters import PARAMETERS

_BENDS = np.array([[-10], [-1.5], [0], [1.5], [3]], dtype=np.float32)
"""The log-odds of being ahead at which a model's line may bend."""
_LEAST_WITHIN, _LEAST_AHEAD, _LEAST_UNTIED = 0.01, 0.003, 0.002
"""Shares that keep a logarithm finite: about one hand of a range, and a few of all 1,326."""
_USUALLY_STRONG = 0.2
"""How strong a range is against one like it: the mean of a share to the fourth power."""


class Strength(NamedTuple):
    """How each holding stands against the opponents' ranges as a street begins."""

    ahead: Floats
    """(bends, 1326): how far its log-odds of being the best hand are above each bend."""
    outright: Floats
    """(bends, 1326): the same against any two cards, which people go by too."""
    nothing: Floats
    """1 if it has not even a pair of its own."""
    draw: Floats
    """Its chance of coming from behind to be strong."""
    within: Floats
    """Its log-odds against the rest of its own range."""
    backing: Floats
    """For a weak holding, how many strong ones its range has for it to pass as."""

    @classmethod
    def of(cls, own: Floats, others: Sequence[Floats], cards: Cards) -> "Strength":
        board = study(cards)
        unbeaten = np.prod([board.unbeaten(weights) for weights in others], axis=0)
        ahead = _bending(unbeaten)
        outright = _bending(1 - board.better.astype(np.float32) / board.unblocked.sum())
        behind, squared = 1 - unbeaten, unbeaten * unbeaten
        strong = float(squared * squared @ own) / float(own.sum())
        within = logits(board.unbeaten(own), _LEAST_WITHIN)
        backing = log(strong / _USUALLY_STRONG + _LEAST_WITHIN) * behind
        return cls(ahead, outright, has_nothing(cards), board.promise * behind, within, backing)


def _bending(shares: Floats) -> Floats:
    above: Floats = np.maximum(logits(shares, _LEAST_AHEAD) - _BENDS, 0)
    above[0] += _BENDS[0]
    return above


def _hand_terms(spot: Spot, strength: Strength) -> Terms:
    terms: Terms = {"always": 1, "within": strength.within, "backing": strength.backing}
    own: Terms = {
        "ahead": strength.ahead,
        "outright": strength.outright,
        "nothing": strength.nothing,
    }
    if spot.street is Street.RIVER:
        return terms | {"river": 1} | {f"{name} on the river": term for name, term in own.items()}
    return terms | own | {"turn": spot.street is Street.TURN, "draw": strength.draw}


def betting_terms(spot: Spot, strength: Strength) -> Terms:
    return _hand_terms(spot, strength) | {
        "leading": spot.situation is Situation.LEAD,
        "continuing": spot.situation in CONTINUING,
        "continuing on the flop": spot.situation is Situation.CONTINUE and spot.street == 1,
        "opponents": log(len(spot.opponents)),
        "in position": spot.in_position,
        "last to act": strength.ahead[0] * (not spot.behind),
        "in a crowd": strength.within * log(len(spot.opponents)),
        "without the lead": strength.within * (spot.situation not in CONTINUING),
    }


def answering_terms(spot: Spot, strength: Strength) -> Terms:
    """For staying in against a bet, and for raising it."""
    return _hand_terms(spot, strength) | {
        "size": log(max(spot.size, 0.01)),
        "raised": min(spot.raises - 1, 2),
        "opponents": log(len(spot.opponents)),
        "in position": spot.in_position,
        "shallow": 1 / (1 + spot.depth),
    }


def log_odds(spot: Spot, strength: Strength, cards: Cards) -> tuple[Floats | None, Floats]:
    """Of staying in, unless that is free, and then of raising."""
    if not spot.raises:
        return None, score("bets", betting_terms(spot, strength))
    terms = answering_terms(spot, strength)
    staying, raising = score("stays", terms), score("raises", terms)
    if spot.street is Street.RIVER:
        # The fit saw few boards that play for everyone, where no fold or raise can gain.
        board = study(cards)
        staying[board.better == 0] = SUREST
        tied = np.bincount(board.better, board.unblocked) / board.unblocked.sum()
        raising += np.log(1 + _LEAST_UNTIED - tied).astype(np.float32)[board.better]
    return None if spot.is_free else staying, raising


def sizing_terms(spot: Spot, strength: Strength) -> Terms:
    """For a bet being large rather than small."""
    return _hand_terms(spot, strength)


def largeness(size: float) -> float:
    """0 for a small bet, and 1 for a large one."""
    small, large = PARAMETERS.small_bet, PARAMETERS.large_bet
    return min(max(log(size / small) / log(large / small), 0.0), 1.0)


def so_large(size: float, spot: Spot, strength: Strength, overbets: float) -> Floats:
    """How well a bet of this size suits each holding, for one who `overbets` so often."""
    large, share = chances(score("sizes", sizing_terms(spot, strength))), largeness(size)
    suits: Floats = share * large + (1 - share) * (1 - large)
    # Beyond the sizes in the data, ever less is left but the best hands and some bluffs.
    beyond = (1 - PARAMETERS.large_bet / size) ** 2 * (1 - overbets)
    if size > PARAMETERS.large_bet:
        best = chances(2 * (strength.ahead[0] - PARAMETERS.overbetting_hand))
        bluffs = PARAMETERS.overbet_bluffs * chances(-2 * strength.ahead[0])
        suits *= 1 - beyond + beyond * (best + bluffs)
    return suits
