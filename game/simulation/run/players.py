"""The three players of `simulate run`."""

from collections.abc import Iterator
from random import Random

import numpy as np

from game.afterhours import bar
from game.afterhours.cards import face
from game.afterhours.hands import Column, pips
from game.afterhours.moves import HandMove, legal_moves
from game.afterhours.odds import move_values
from game.afterhours.run import Buy, RunAction, RunCall, Sell
from game.afterhours.scoring import Build, hour_multiple
from game.afterhours.state import TABLES, Run
from game.engine.blackjack.state import Move, count
from game.simulation.run.appraisal import Appraiser

_LEAST_GAIN_A_TIP = 0.015
_SAVINGS = 10
"""Kept for their interest, unless something is a bargain."""
_STEPS = 40
"""The target, in the steps in which a ride is weighed."""


class RandomPlayer:
    """Any legal action is as likely as any other."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def move(self, run: Run) -> HandMove:
        assert run.hand
        return self._rng.choice(legal_moves(run.hand, Build(run).traits))

    def rides(self, run: Run) -> bool:
        return self._rng.random() < 0.5

    def shop(self, run: Run) -> RunAction:
        return self._rng.choice([*_affordable(run), RunCall.NEXT])


class ChartPlayer(RandomPlayer):
    """Basic strategy. It never swaps or rides, and buys at random while it can."""

    def move(self, run: Run) -> HandMove:
        return chart_move(run)

    def rides(self, run: Run) -> bool:
        return False

    def shop(self, run: Run) -> RunAction:
        return self._rng.choice(_affordable(run) or [RunCall.NEXT])


def _affordable(run: Run) -> list[RunAction]:
    return [Buy(place) for place in range(len(run.offers)) if not bar.why_not_buy(run, place)]


def chart_move(run: Run) -> Move:
    """The one-pack chart for a dealer who stands on 17, without its splits."""
    assert run.hand
    (total, soft), up = count(map(face, run.hand.cards)), pips(run.hand.dealer[0])
    if soft:
        doubles = {13: 4, 14: 4, 15: 4, 16: 4, 17: 2, 18: 3, 19: 6}.get(total, 7) <= up <= 6
        stands = total > 18 or (total == 18 and up < 9)
    else:
        doubles = up in {8: (5, 6), 9: range(2, 7), 10: range(2, 10), 11: range(11)}.get(total, ())
        stands = total > 16 or (total > 11 and (4 if total == 12 else 2) <= up <= 6)
    if doubles and Move.DOUBLE in legal_moves(run.hand, Build(run).traits):
        return Move.DOUBLE
    return Move.STAND if stands else Move.HIT


class BestPlayer(RandomPlayer):
    """Exact play of each hand. It rides and shops by an estimate of its build."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._appraiser: Appraiser | None = None
        self._visit = -1
        self._plan: list[RunAction] = []
        self._chances: tuple[int, list[Column]] = (-1, [])

    def _appraiser_at(self, run: Run) -> Appraiser:
        if self._appraiser is None or self._visit != run.table:
            self._appraiser = Appraiser(run, np.random.default_rng(self._rng.getrandbits(64)))
            self._visit = run.table
        return self._appraiser

    def move(self, run: Run) -> HandMove:
        values = move_values(run)
        # Rounded, so that the last digit of a sum does not choose between equal moves.
        return max(values, key=lambda move: round(values[move] / run.target, 9))

    def rides(self, run: Run) -> bool:
        if self._chances[0] != run.table:
            wins = self._appraiser_at(run).wins(run)
            self._chances = run.table, _chances_of_passing(Build(run), *wins)
        chances = self._chances[1][run.hands_left]
        banked, pot = (points * _STEPS // run.target for points in (max(run.banked, 0), run.pot))
        total = min(banked + pot, _STEPS - 1)
        return bool(chances[min(run.rides + 1, 3), banked, total - banked] > chances[0, total, 0])

    def shop(self, run: Run) -> RunAction:
        if not self._plan:
            self._plan = self._best_purchase(run)
        return self._plan.pop(0)

    def _best_purchase(self, run: Run) -> list[RunAction]:
        appraiser = self._appraiser_at(run)
        now = appraiser.strength(run)
        savings = min(_SAVINGS, 2 * run.table, 5 * (TABLES - 1 - run.table))
        plan: list[RunAction] = []
        most = 0.0
        for actions, after in self._purchases(run, appraiser):
            spent = run.tips - after.tips
            dipped = max(0, min(spent, savings - after.tips))
            cost = _LEAST_GAIN_A_TIP * (spent + dipped) * (run.table < TABLES - 1)
            if (gain := appraiser.strength(after) - now - max(cost, 0.01)) > most:
                plan, most = actions, gain
        if plan:
            return plan
        return [RunCall.REROLL if run.tips - bar.reroll_price(run) >= savings + 4 else RunCall.NEXT]

    def _purchases(self, run: Run, appraiser: Appraiser) -> Iterator[tuple[list[RunAction], Run]]:
        sales: list[tuple[list[RunAction], Run]] = [([], run)]
        if len(run.charms) >= Build(run).traits.slots:
            sales = [([Sell(slot)], bar.sell(run, slot)) for slot in range(len(run.charms))]
            sales = sorted(sales, key=lambda sale: -appraiser.strength(sale[1]))[:1]
        for place, offer in enumerate(run.offers):
            for actions, before in sales if offer.is_new_charm else [([], run)]:
                if not bar.why_not_buy(before, place):
                    yield [*actions, Buy(place)], bar.buy(before, place)


def _chances_of_passing(build: Build, scores: Column, odds: Column) -> list[Column]:
    """By hands left, then by rides, banked points and pot, in steps of the target."""
    run, saved = build.run, build.traits.ride_saved_percent
    rides, pot, score = np.ogrid[:4, :_STEPS, : _STEPS + 1]
    multiples = np.array([build.ride_multiple(each) for each in range(4)])
    grown = np.rint(pot * multiples[rides] + score).astype(np.intp).clip(0, _STEPS)
    cells = ((rides * _STEPS + pot) * (_STEPS + 1) + grown).ravel()
    total = np.arange(_STEPS)[:, None] + np.arange(_STEPS + 1)
    after_loss = np.minimum(total[:, :1] + np.arange(_STEPS) * saved // 100, _STEPS - 1)
    chances = [np.zeros((4, _STEPS, _STEPS))]
    for left in range(run.hands_left):
        hour = hour_multiple(run.hands_dealt + run.hands_left - left)
        steps = np.rint(scores * hour * _STEPS / run.target).clip(0, _STEPS).astype(np.intp)
        wins = np.bincount(steps, odds, _STEPS + 1)
        by_pot = np.bincount(cells, np.tile(wins, 4 * _STEPS), len(cells)).reshape(grown.shape)
        last = chances[-1]
        riding = np.pad(last[[1, 2, 3, 3]], ((0, 0), (0, 0), (0, 1)))
        chosen = np.maximum(riding, last[0, np.minimum(total, _STEPS - 1), 0])
        # A hand left over is worth a little at the next table.
        won = np.where(total >= _STEPS, 1 + 0.01 * left, chosen)
        lost = (1 - wins.sum()) * last[0, after_loss, 0]
        chances.append(won @ by_pot.transpose(0, 2, 1) + lost)
    return chances


PLAYERS = {"best": BestPlayer, "chart": ChartPlayer, "random": RandomPlayer}
