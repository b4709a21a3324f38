"""The expected value of folding, calling and raising, against the opponents' likely hands.

Values are estimates, in chips gained from now on: folding is worth 0. They look one bet ahead
(each opponent folds, calls or re-raises) and allow for later rounds by a rule of thumb.
"""

from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np

from game.bots.strategy.boards import Showdown, showdown
from game.bots.strategy.reading import Chooser, public_range
from game.bots.strategy.spots import Betting, betting_of
from game.bots.strategy.starting_hands import (
    AVAILABLE,
    EQUITY,
    TRAITS,
    Floats,
    class_of,
    fitted,
    score,
)
from game.bots.strategy.tendencies import Tendencies
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.events import Street
from game.engine.poker.view import SeatView

_LATER_BETTING = {Street.FLOP: 0.9, Street.TURN: 0.55, Street.RIVER: 0.0}
"""How much the rounds still to come matter, against the pot as it will be after this one."""
_ROUND_STILL_OPEN = 0.3
_RERAISE_POTS = 0.8


class Prospect(NamedTuple):
    """What is likely to come of a call or raise."""

    value: float
    all_fold: float
    """The chance of winning the pot there and then."""
    equity_if_called: float


class _Answer(NamedTuple):
    """One opponent's likely answer. The equities are ours on each run-out."""

    player: int
    calls: float
    """The chance of a call, given no re-raise."""
    equities: Floats
    raises: float = 0.0
    raising_range: Floats | None = None


def playing_features(hand_class: int, in_position: bool, stack_to_pot: float) -> dict[str, float]:
    """What makes a starting hand win more or less than its equity. All-in, none of it matters."""
    depth = stack_to_pot / (stack_to_pot + 2)
    features = TRAITS[hand_class] | {"in position": in_position, "depth": 1}
    return {name: depth * value for name, value in features.items()}


class Outlook:
    """One decision, as the seat in turn sees it."""

    def __init__(self, view: SeatView, tendencies: Tendencies) -> None:
        self._view, self._tendencies = view, tendencies
        self._betting = betting_of(view.hand)
        self._ranges = {other: public_range(view, other, tendencies) for other in view.opponents}
        self._choosers: dict[int, Chooser] = {}
        if view.board:
            self._showdown = showdown(view.cards, view.board)
        else:
            mine = class_of(view.cards)
            row = EQUITY[mine : mine + 1]
            self._showdown = Showdown(row, np.ones_like(row), AVAILABLE[mine])

    @cached_property
    def equity(self) -> float:
        """The share of the pot that the hand would win if everyone still in stayed to the end."""
        return _mean(self._against([self._stays(other) for other in self._ranges]))

    def value_of(self, play: Play) -> float:
        if isinstance(play, Fold):
            return 0.0
        return (self.raising(play.to) if isinstance(play, Raise) else self.calling).value

    @cached_property
    def calling(self) -> Prospect:
        """Of a call, or a check."""
        return self._prospect(self._view.me.bet + self._view.to_call)

    def raising(self, total: int) -> Prospect:
        """Of a bet or raise to this total for the round."""
        return self._prospect(min(total, self._betting.most(self._view.player)))

    def _prospect(self, total: int) -> Prospect:
        cost = total - self._view.me.bet
        betting = self._betting.after_bet(self._view.player, total)
        answers = [self._answer(betting, other) for other in self._ranges]
        all_fold = prod([1 - answer.calls for answer in answers])
        uncontested = self._pot(total, []) - cost
        share, equity = self._contested(total, answers)
        value = all_fold * uncontested + (1 - all_fold) * (share - cost)
        unraised = prod([1 - answer.raises for answer in answers])
        if unraised < 0.999:
            raiser = max(answers, key=lambda answer: answer.raises)
            value = unraised * value + (1 - unraised) * self._if_reraised(total, raiser)
        return Prospect(value, all_fold * unraised, equity)

    def _stays(self, player: int) -> _Answer:
        weights = self._ranges[player] * self._showdown.available
        return _Answer(player, 1.0, self._showdown.equities(weights))

    def _answer(self, betting: Betting, player: int) -> _Answer:
        if betting.bets[player] >= min(max(betting.bets), betting.reach[player]):
            return self._stays(player)
        spot, weights = betting.spot(player), self._ranges[player]
        if player not in self._choosers or not spot.street:
            self._choosers[player] = Chooser(weights, spot, self._view.board)
        habit = self._tendencies.habit(self._view.hand.setup.names[player], spot)
        chances = self._choosers[player].chances(habit, spot.raises)
        weights = weights * self._showdown.available
        calling, raising = weights * chances.calls, weights * chances.raises
        whole, raises = float(weights.sum()), float(raising.sum())
        calls = min(1.0, float(calling.sum()) / max(whole - raises, 1e-9))
        return _Answer(player, calls, self._showdown.equities(calling), raises / whole, raising)

    def _if_reraised(self, total: int, raiser: _Answer) -> float:
        """The better of giving up and calling, taking the others to get out of the way."""
        assert raiser.raising_range is not None
        equities = self._showdown.equities(raiser.raising_range)
        answers = [_Answer(raiser.player, 1.0, equities)]
        most = min(self._betting.most(self._view.player), self._betting.reach[raiser.player])
        higher = min(most, total + round(_RERAISE_POTS * self._pot(total, answers)))
        if higher > 0.45 * most:
            higher = most
        bet = self._view.me.bet
        return max(bet - total, self._contested(higher, answers)[0] + bet - higher)

    def _pot(self, total: int, answers: list[_Answer], given_a_call: float = 1.0) -> float:
        """The chips that we could win once our bet stands at `total` and has been answered."""
        view, betting = self._view, self._betting
        staked = view.me.staked - view.me.bet + total
        out_of_reach = sum([max(0, player.staked - staked) for player in view.hand.players])
        pot: float = view.pot + total - view.me.bet - out_of_reach
        for player, calls, *_ in answers:
            owed = min(total, betting.reach[player]) - betting.bets[player]
            pot += max(0, owed) * min(1.0, calls / given_a_call)
        return pot

    def _against(self, answers: list[_Answer]) -> Floats:
        """Our equity on each run-out, given that at least one of these opponents stays."""
        if len(answers) == 1:
            return answers[0].equities
        all_fold = prod([1 - answer.calls for answer in answers])
        someone = max(1 - all_fold, 1e-4)
        if not self._view.board:
            # Multiplying would ignore that a board which beats one opponent tends to beat all.
            odds = np.sum([a.calls * (1 / np.maximum(a.equities, 0.01) - 1) for a in answers], 0)
            equities: Floats = 1 / (1 + odds / someone)
        else:
            unbeaten = np.prod([1 - a.calls + a.calls * a.equities for a in answers], axis=0)
            equities = np.maximum(unbeaten - all_fold, 0) / someone
        return equities

    def _contested(self, total: int, answers: list[_Answer]) -> tuple[float, float]:
        """The chips that we take from the pot on average if it is contested, and our equity."""
        view, reach = self._view, self._betting.reach
        someone = max(1 - prod([1 - answer.calls for answer in answers]), 1e-4)
        pot, equities = self._pot(total, answers, someone), self._against(answers)
        deep = [answer for answer in answers if reach[answer.player] >= max(total, 1)]
        deepest = max([reach[answer.player] for answer in answers])
        left = max(0, min(self._betting.most(view.player), deepest) - total)
        chips = pot * self._share(equities, left / max(pot, 1), len(answers), checks=not total)
        if deep and len(deep) < len(answers):
            chips += self._side_pot(total, answers, deep, _mean(equities))
        return chips, _mean(equities)

    def _side_pot(
        self, total: int, answers: list[_Answer], deep: list[_Answer], equity: float
    ) -> float:
        """What it adds that the opponents who are all-in for less cannot win every chip."""
        players, betting = self._view.hand.players, self._betting

        def staked(player: int) -> int:
            return players[player].staked - players[player].bet + min(total, betting.reach[player])

        with_chips = [answer.player for answer in deep]
        main = max([staked(a.player) for a in answers if a.player not in with_chips])
        above = max(0, staked(self._view.player) - main)
        all_fold = prod([1 - answer.calls for answer in deep])
        called = above * (1 - all_fold + sum([answer.calls for answer in deep]))
        return all_fold * above * (1 - equity) + called * (_mean(self._against(deep)) - equity)

    def _share(self, equities: Floats, stack_to_pot: float, opponents: int, checks: bool) -> float:
        """Equity corrected for the betting to come, which pays strong hands and robs weak ones."""
        view, betting = self._view, self._betting
        last = view.player == betting.live[-1]
        if not view.board:
            equity = _mean(equities)
            features = playing_features(class_of(view.cards), last, stack_to_pot)
            playing = score("stays", features) / fitted()["stays"]["edge"]
            dominance = features["depth"] * 3 * max(0.0, equity - 0.5) ** 1.5
            return max(0.0, equity + playing + dominance)
        later = _LATER_BETTING[view.hand.street]
        if checks and len(betting.waiting) > 1:
            later += _ROUND_STILL_OPEN
        later = min(later, 0.7 * stack_to_pot)
        squared = equities * equities
        swing = (
            _mean(1.25 * squared * squared - 0.5 * equities) + (0.06 if last else 0.02) / opponents
        )
        return max(0.0, _mean(equities) + later * swing)


def _mean(values: Floats) -> float:
    return float(values.sum()) / len(values)
