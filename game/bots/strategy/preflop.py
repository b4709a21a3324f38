"""Play before the flop: ranges by position when deep, and expected values when short."""

from enum import Enum, auto
from math import log, prod
from random import Random
from typing import NamedTuple

from game.bots.strategy.habits import Habit, logistic, logit, opening_share, shifted, usual
from game.bots.strategy.reading import public_range
from game.bots.strategy.sizing import all_in, raise_by_pots, raise_to_about
from game.bots.strategy.spots import Kind, Spot, betting_of, has_forced_bets
from game.bots.strategy.starting_hands import (
    AGAINST_ANY,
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
_LIVE_HAND = 0.42
"""An all-in with less equity than this, if it is called, is partly a bluff."""
_DECISIVENESS = 2.0
"""The fitted models blur several players' styles; one player is this much surer."""
_NEVER = 0.04


class Style(NamedTuple):
    """Departures from sound play. The first three are in log-odds."""

    opens: float = 0.0
    limps: float = 0.0
    """How much wider it enters than it raises."""
    reraises: float = 0.0
    adapts: bool = True
    """Whether it raises more hands against players who fold too much or never fight back."""
    optimism: float = 0.0
    """Equity that it credits itself with when a call is cheap."""
    gamble: float = 0.5
    """The chips that it imagines in the pot where there are no forced bets, in smallest pots."""
    stakes: float = 1.0
    """How many times the usual amounts it plays for there."""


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
    if has_forced_bets(view.hand.setup):
        return 0.0
    return style.gamble * style.stakes * betting_of(view.hand).smallest_pot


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


def _is_free(view: SeatView) -> bool:
    """Whether staying in costs nothing, or just the chip or two that EXTREME lets a raise be."""
    return view.to_call <= (0 if view.hand.setup.structure.has_blinds else 0.2 * view.big_blind)


def _for_everything(view: SeatView, tendencies: Tendencies, style: Style) -> Plan:
    outlook, shove = Outlook(view, tendencies), all_in(view)
    call = outlook.calling
    limping = not _is_free(view) and isinstance(shove, Raise) and not betting_of(view.hand).raises
    # A loose player is only a little looser when it is for everything.
    hope = 0.2 * style.optimism * (view.pot + view.to_call) + sweetener(view, style) / 10
    calls = _is_free(view) or (call.value + hope > 0 and not limping)
    if isinstance(shove, Raise):
        push = outlook.raising(shove.to)
        # The chance of a fold is the shakiest part of the estimate, so a bluff needs a cushion.
        doubt = max(0.0, _LIVE_HAND - push.equity_if_called) * (shove.to - view.me.bet)
        if push.value - doubt > (max(call.value, 0.0) if calls else 0.0):
            return Plan(0.0, 0.0, 1.0, shove, Basis.ALL_IN, push.equity_if_called)
    return Plan(float(not calls), float(calls), 0.0, shove, Basis.ALL_IN, call.equity_if_called)


class _Opening(NamedTuple):
    """The shares of all hands that a sound player enters and raises with, and the raise's total."""

    enters: float
    raises: float
    total: float


def _sound_opening(view: SeatView, spot: Spot) -> _Opening:
    betting, level = betting_of(view.hand), view.options.level
    if not view.hand.setup.structure.has_blinds:
        share = 0.75 / (spot.rivals + 0.7) + 0.08 * spot.in_position
        return _Opening(share, share, level + 0.9 * max(view.pot, betting.smallest_pot))
    free = spot.kind is Kind.FREE
    limpers = spot.rivals - spot.behind
    in_small_blind = 0 < 2 * view.to_call <= level and not spot.in_position
    antes = 0.9 * log(1 + betting.collected / betting.smallest_pot)
    enters = shifted(opening_share(spot), antes)
    raises = shifted(0.34, antes) if free or in_small_blind else enters
    blinds = 3.5 if free else 3.0 if in_small_blind else 2.4
    return _Opening(
        enters,
        shifted(raises, -0.3 * max(0, limpers - free)),
        level * (blinds + limpers) + betting.collected / 2,
    )


def _unraised(view: SeatView, spot: Spot, tendencies: Tendencies, style: Style) -> Plan:
    sound, place = _sound_opening(view, spot), opening_places()[class_of(view.cards)]
    opens, enters, total = style.opens, style.opens + style.limps, sound.total * style.stakes
    # Most hands are dull folds, which only a player who adapts has to think about.
    if spot.can_raise and (style.adapts or place < shifted(sound.enters, enters + 0.5)):
        folding, reraising = _table_behind(view, round(total), tendencies)
        # Opening is dearer against players who re-raise too much, and cheaper if they never do.
        shift = -1.2 * max(0.0, reraising - 0.15)
        if style.adapts:
            shift += max(9 * (folding - 0.04), 4 * (-reraising - 0.03), 0.0)
            if reraising < 0 and folding < -0.1:
                total *= 1.5
        opens, enters = opens + shift, enters + shift
    raising = _within(place, shifted(sound.raises, opens)) if spot.can_raise else 0.0
    staying = max(raising, _within(place, shifted(sound.enters, enters)))
    if _is_free(view):
        staying = 1.0
    raise_play = raise_to_about(view, total)
    return Plan(1 - staying, staying - raising, raising, raise_play, Basis.POSITION, place)


def _within(place: float, share: float) -> float:
    """The chance of playing a hand at this place, for a range of this share of all hands."""
    return _settled(4 * (logit(share) - logit(place)))


def _table_behind(view: SeatView, total: int, tendencies: Tendencies) -> tuple[float, float]:
    """How much likelier than sound players they are all to fold to a raise, and to re-raise."""
    betting, names = betting_of(view.hand).after_bet(view.player, total), view.hand.setup.names
    spots = [(names[other], betting.spot(other)) for other in view.opponents]

    def outcomes(habits: list[Habit]) -> tuple[float, float]:
        all_fold = prod([1 - habit.stays for habit in habits])
        return all_fold, 1 - prod([1 - habit.stays * habit.raising for habit in habits])

    seen = outcomes([tendencies.habit(name, spot) for name, spot in spots])
    sound = outcomes([usual(spot) for _, spot in spots])
    return seen[0] - sound[0], seen[1] - sound[1]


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


def _wide_raiser_bonus(view: SeatView, tendencies: Tendencies) -> float:
    """The models were fitted to tight raisers. A hand keeps more equity against a loose one."""
    raiser = betting_of(view.hand).raiser
    if raiser is None or len(view.opponents) > 1:
        return 0.0
    weights = public_range(view, raiser, tendencies)
    # The best half of all hands has about 57% against a random one.
    return max(0.0, 0.57 - float(weights @ AGAINST_ANY / weights.sum()))


def _against_a_raise(view: SeatView, spot: Spot, tendencies: Tendencies, style: Style) -> Plan:
    betting = betting_of(view.hand)
    # Optimism fades as the price climbs, so that even a loose player's big calls make sense.
    dear = max(9 * view.big_blind, 2 * style.stakes * betting.smallest_pot)
    cheapness = 1 / (1 + (view.to_call / dear) ** 2)
    found = defence(view, tendencies, cheapness * sweetener(view, style))
    optimism = style.optimism + (_wide_raiser_bonus(view, tendencies) if style.adapts else 0.0)
    hope = optimism * cheapness * fitted()["stays"]["edge"]
    staying = _settled(score("stays", found.stays) + hope)
    raise_play = raise_by_pots(view, 0.65 if spot.raises > 1 else 1.0 if spot.in_position else 1.2)
    raising = 0.0
    if isinstance(raise_play, Raise) and staying:
        boldness = style.reraises / (spot.raises**2 if style.reraises > 0 else 1)
        if style.adapts:
            boldness += 10 * max(0.0, _table_behind(view, raise_play.to, tendencies)[0] - 0.05)
        raising = staying * _settled(score("reraises", found.reraises) + boldness)
        if raising and raise_play.to >= 0.4 * betting.most(view.player):
            committed = _for_everything(view, tendencies, style)
            if committed.raises:
                return committed
            raising = 0.0
    return Plan(1 - staying, staying - raising, raising, raise_play, Basis.PRICE, found.equity)
