"""Play before the flop: ranges by position when deep, and expected values when short."""

from enum import Enum, auto
from math import log, prod
from random import Random
from typing import NamedTuple

from game.bots.strategy.habits import logistic, logit, opening_share, shifted, usual
from game.bots.strategy.reading import public_range
from game.bots.strategy.sizing import all_in, raise_by_pots, raise_to_about
from game.bots.strategy.spots import Kind, Spot, betting_of
from game.bots.strategy.starting_hands import (
    AVAILABLE,
    EQUITY,
    TRAITS,
    class_of,
    fitted,
    opening_places,
    score,
)
from game.bots.strategy.tendencies import Tendencies
from game.bots.strategy.values import Outlook, playing_features
from game.engine.poker.actions import Call, Play, Raise
from game.engine.poker.view import SeatView

PUSH_OR_FOLD = 12
"""With this many big blinds or fewer at stake, the only raise is all-in and nobody limps."""
_COMMITTING = 0.3
"""A call of this share of what is at stake is a decision for all of it."""
_DECISIVENESS = 2.0
"""The fitted models blur several players' styles; one player is this much surer."""
_NEVER = 0.04


class Style(NamedTuple):
    """Departures from sound play. All but the last two are in log-odds."""

    opens: float = 0.0
    limps: float | None = None
    """How much wider it enters than a sound player opens; None limps only where that is sound."""
    reraises: float = 0.0
    adapts: float = 1.0
    """How far it steals more from players who fold too much."""
    optimism: float = 0.0
    """Equity that it credits itself with when a call is cheap."""
    gamble: float = 0.5
    """The share of a missing pot that it imagines, where there are no forced bets."""


SOUND = Style()


class Basis(Enum):
    POSITION = auto()
    """The hand's place among all hands, against the range for this seat."""
    PRICE = auto()
    """Its equity against the raiser's range, against the price."""
    ALL_IN = auto()
    """The expected values of folding, calling and going all-in."""


class Plan(NamedTuple):
    """The chance of each play, and what it rests on."""

    folds: float
    calls: float
    raises: float
    raise_play: Raise | Call
    basis: Basis
    figure: float
    """By `basis`: the share of all hands that is better, or else the hand's equity."""

    def likeliest(self, view: SeatView) -> Play:
        if self.folds > max(self.calls, self.raises):
            return view.fold()
        return self.raise_play if self.raises > self.calls else view.call()

    def draw(self, view: SeatView, rng: Random) -> Play:
        luck = rng.random()
        if luck < self.folds:
            return view.fold()
        return view.call() if luck < self.folds + self.calls else self.raise_play


def sweetener(view: SeatView, style: Style) -> float:
    """Chips to imagine in the pot where no forced bet is there to be won."""
    setup = view.hand.setup
    if any(setup.blinds) or any(setup.antes):
        return 0.0
    return style.gamble * betting_of(view.hand).smallest_pot


def plan(view: SeatView, tendencies: Tendencies, style: Style = SOUND) -> Plan:
    """How to play this turn before the flop."""
    betting = betting_of(view.hand)
    spot, most = betting.spot(view.player), betting.most(view.player)
    if most <= PUSH_OR_FOLD * view.big_blind or view.options.level >= _COMMITTING * most:
        return _for_everything(view, tendencies, style)
    if spot.raises:
        return _against_a_raise(view, spot, tendencies, style)
    return _unraised(view, spot, tendencies, style)


def _settled(log_odds: float) -> float:
    chance = logistic(_DECISIVENESS * log_odds)
    return 0.0 if chance < _NEVER else 1.0 if chance > 1 - _NEVER else chance


def _for_everything(view: SeatView, tendencies: Tendencies, style: Style) -> Plan:
    outlook, shove = Outlook(view, tendencies, sweetener(view, style)), all_in(view)
    betting = betting_of(view.hand)
    call = outlook.calling.value
    push = outlook.value_of(shove) if isinstance(shove, Raise) else call
    if view.to_call and isinstance(shove, Raise) and not betting.raises:
        call = min(call, -view.to_call)
    # Calling off chips on a hunch is a small part of a loose player's looseness.
    hope = 0.2 * style.optimism * (view.pot + view.to_call)
    stays = not view.to_call or max(call, push) + hope > 0
    raises = stays and isinstance(shove, Raise) and push > call
    calls = stays and not raises
    equity = (
        outlook.raising(shove.to) if raises and isinstance(shove, Raise) else outlook.calling
    ).equity_if_called
    return Plan(float(not stays), float(calls), float(raises), shove, Basis.ALL_IN, equity)


def _unraised(view: SeatView, spot: Spot, tendencies: Tendencies, style: Style) -> Plan:
    betting, setup = betting_of(view.hand), view.hand.setup
    level, place = view.options.level, opening_places()[class_of(view.cards)]
    limpers = spot.rivals - spot.behind if any(setup.blinds) else 0
    in_small_blind = 0 < 2 * view.to_call <= level and not spot.in_position
    if setup.extreme:
        enters = raises = 0.75 / (spot.rivals + 0.7) + 0.08 * spot.in_position
        raise_play = raise_by_pots(view, 0.9)
    else:
        enters = opening_share(spot)
        raises = 0.34 if spot.kind is Kind.FREE or in_small_blind else enters
        raises = shifted(raises, -0.3 * max(0, limpers - (spot.kind is Kind.FREE)))
        blinds = 3.5 if spot.kind is Kind.FREE else 3.0 if in_small_blind else 2.4
        raise_play = raise_to_about(view, level * (blinds + limpers) + betting.collected / 2)
    shift = 0.9 * log(1 + betting.collected / betting.smallest_pot) if any(setup.blinds) else 0.0
    steal = danger = 0.0
    # Most hands are dull folds, which only a player who adapts has to think about.
    if style.adapts or place < shifted(enters, shift + max(style.opens, style.limps or 0) + 0.5):
        steal, danger = _table_behind(view, raise_play, tendencies)
    shift -= danger
    raises = shifted(raises, shift + style.opens + style.adapts * steal)
    if style.limps is not None:
        enters = shifted(enters, shift + style.limps)
    else:
        enters = shifted(enters, shift + style.opens) if in_small_blind or limpers else 0.0
    raising = _settled(4 * (logit(raises) - logit(place))) if spot.can_raise else 0.0
    staying = max(raising, _settled(4 * (logit(max(enters, raises)) - logit(place))))
    if view.to_call <= 0.2 * view.big_blind:
        staying = 1.0
    return Plan(1 - staying, staying - raising, raising, raise_play, Basis.POSITION, place)


def _table_behind(
    view: SeatView, raise_play: Raise | Call, tendencies: Tendencies
) -> tuple[float, float]:
    """In log-odds: how much more than sound players they all fold to a raise, and re-raise it."""
    if not isinstance(raise_play, Raise):
        return 0.0, 0.0
    betting, names = (
        betting_of(view.hand).after_bet(view.player, raise_play.to),
        view.hand.setup.names,
    )
    spots = [(names[other], betting.spot(other)) for other in view.opponents]
    seen = [tendencies.habit(name, spot) for name, spot in spots]
    sound = [usual(spot) for _, spot in spots]
    folding = prod([1 - h.stays for h in seen]) - prod([1 - h.stays for h in sound])
    raising = prod([1 - h.stays * h.raising for h in sound]) - prod(
        [1 - h.stays * h.raising for h in seen]
    )
    return 9 * max(0.0, folding - 0.04), 1.2 * max(0.0, raising - 0.15)


class Defence(NamedTuple):
    """A decision against a raise, as the features of the two fitted models."""

    equity: float
    stays: dict[str, float]
    reraises: dict[str, float]


def defence(view: SeatView, tendencies: Tendencies, extra_pot: float = 0.0) -> Defence:
    betting, mine = betting_of(view.hand), class_of(view.cards)
    spot, level = betting.spot(view.player), max(betting.bets)
    contesting = [
        other
        for other in view.opponents
        if other == betting.raiser or betting.bets[other] >= min(level, betting.reach[other])
    ]
    odds = []
    for other in contesting:
        weights = public_range(view, other, tendencies) * AVAILABLE[mine]
        odds.append(float(weights.sum() / (weights @ EQUITY[mine])) - 1)
    equity, against_strongest = 1 / (1 + sum(odds)), 1 / (1 + max(odds))
    pot = view.pot + view.to_call + extra_pot
    last = view.player > max(contesting)
    playing = playing_features(mine, last, (betting.most(view.player) - level) / pot)
    to_act = min(spot.rivals - len(contesting), 5)
    stays = {name: value * 2 / (len(contesting) + 1) for name, value in playing.items()}
    stays |= {"edge": equity - view.to_call / pot, "players to act": to_act}
    reraises = TRAITS[mine] | {
        "always": 1,
        "equity": against_strongest,
        "domination": max(0.0, against_strongest - 0.5),
        "in position": last,
        "closes the betting": not to_act,
        "re-raised": min(spot.raises - 1, 3),
        "callers": min(len(contesting) - 1, 2),
    }
    return Defence(equity, stays, reraises)


def _against_a_raise(view: SeatView, spot: Spot, tendencies: Tendencies, style: Style) -> Plan:
    betting = betting_of(view.hand)
    found = defence(view, tendencies, sweetener(view, style))
    # Optimism fades as the price climbs, so that even a loose player's big calls make sense.
    cheapness = 1 / (1 + (view.to_call / (6 * betting.smallest_pot)) ** 2)
    hope = style.optimism * cheapness * fitted()["stays"]["edge"]
    staying = _settled(score("stays", found.stays) + hope)
    raise_play = raise_by_pots(view, 0.65 if spot.raises > 1 else 1.0 if spot.in_position else 1.2)
    raising = 0.0
    if isinstance(raise_play, Raise) and staying:
        if raise_play.to >= 0.4 * betting.most(view.player):
            committed = _for_everything(view, tendencies, style)
            if committed.raises:
                return committed
        else:
            boldness = style.reraises / (spot.raises**2 if style.reraises > 0 else 1)
            raising = staying * _settled(score("reraises", found.reraises) + boldness)
    return Plan(1 - staying, staying - raising, raising, raise_play, Basis.PRICE, found.equity)
