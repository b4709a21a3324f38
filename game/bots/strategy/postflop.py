"""Play after the flop: expected values, held close to a balanced way of playing the whole range.

Values alone would bluff every hopeless hand whenever a bluff gained a chip, and anyone could
see through that. So each play starts from how often a balanced player makes it with this hand,
and grows or shrinks with what it gains or loses against these opponents.
"""

from math import exp
from random import Random
from typing import NamedTuple

from game.bots.strategy.habits import usual
from game.bots.strategy.reading import Chooser, public_range
from game.bots.strategy.sizing import all_in, raise_by_pots
from game.bots.strategy.spots import betting_of
from game.bots.strategy.tendencies import Tendencies
from game.bots.strategy.values import Outlook
from game.engine.poker.actions import Play, Raise
from game.engine.poker.events import Street
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import holding_index

_BET_SIZES = {
    Street.FLOP: {0.35: 0.35, 0.65: 0.5, 1.1: 0.15},
    Street.TURN: {0.5: 0.35, 0.8: 0.5, 1.3: 0.15},
    Street.RIVER: {0.45: 0.3, 0.8: 0.5, 1.4: 0.2},
}
_RAISE_SIZES = {0.6: 0.6, 1.0: 0.4}
"""In pots, each with how often it is used when nothing argues for another."""
_ALL_IN_POTS, _ALL_IN_SHARE = 1.6, 0.3

_SIZE_INDIFFERENCE = 0.2
_PLAY_INDIFFERENCE = 0.04
"""A gain of this many pots makes a size, or a play, e times as likely."""
_ALWAYS_POSSIBLE = 0.03
_NEVER = 0.05


class Candidate(NamedTuple):
    play: Play
    value: float
    chance: float


def _sizes(view: SeatView) -> dict[Raise, float]:
    betting, sizes = betting_of(view.hand), dict[Raise, float]()
    if view.options.can_raise:
        menu = _RAISE_SIZES if betting.raises else _BET_SIZES[view.hand.street]
        plays = [(raise_by_pots(view, pots), share) for pots, share in menu.items()]
        if betting.raise_size(view.player, betting.most(view.player)) <= _ALL_IN_POTS:
            plays.append((all_in(view), _ALL_IN_SHARE))
        for play, share in plays:
            assert isinstance(play, Raise)
            sizes[play] = sizes.get(play, 0.0) + share
    return sizes


def _tilted(candidates: list[Candidate], indifference: float) -> list[Candidate]:
    best = max([candidate.value for candidate in candidates])
    weights = [chance * exp((value - best) / indifference) for _, value, chance in candidates]
    weights = [weight if weight >= _NEVER * max(weights) else 0.0 for weight in weights]
    return [
        Candidate(play, value, weight / sum(weights))
        for (play, value, _), weight in zip(candidates, weights, strict=True)
    ]


def _balanced_chances(view: SeatView) -> list[float]:
    """How often to fold, call and raise with this hand, going by its place in our own range."""
    spot = betting_of(view.hand).spot(view.player)
    chooser = Chooser(public_range(view, view.player, Tendencies()), spot, view.board)
    mine = holding_index(*view.cards)
    return [
        float(play[mine]) + _ALWAYS_POSSIBLE for play in chooser.chances(usual(spot), spot.raises)
    ]


def candidates(view: SeatView, outlook: Outlook) -> list[Candidate]:
    """Every play worth a thought, with its value in chips and the chance of making it."""
    pot = max(view.pot + view.to_call, betting_of(view.hand).smallest_pot)
    folds, calls, raises = _balanced_chances(view)
    plays = [Candidate(view.call(), outlook.calling.value, calls)]
    if view.to_call:
        plays.append(Candidate(view.fold(), 0.0, folds))
    sizes = [Candidate(play, outlook.value_of(play), share) for play, share in _sizes(view).items()]
    if not sizes:
        return _tilted(plays, _PLAY_INDIFFERENCE * pot)
    # The size leans on its value only a little, so it says little about the hand.
    sizes = _tilted(sizes, _SIZE_INDIFFERENCE * pot)
    raising = Candidate(sizes[0].play, sum([size.value * size.chance for size in sizes]), raises)
    *plays, raising = _tilted([*plays, raising], _PLAY_INDIFFERENCE * pot)
    return plays + [size._replace(chance=size.chance * raising.chance) for size in sizes]


def draw(choices: list[Candidate], rng: Random) -> Play:
    return rng.choices(choices, [choice.chance for choice in choices])[0].play
