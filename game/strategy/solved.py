"""A solver's answer for every holding, as the choices of one."""

import numpy as np

from game.engine.poker.actions import Fold
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import CLASS_OF, blocked, holding_index
from game.odds.poker.matchups import EQUITY, Floats, class_of
from game.solver.solution import Solution
from game.strategy.boards import showdown
from game.strategy.choices import Basis, Choice, Method, Mix


def solved_mix(view: SeatView, solution: Solution, method: Method) -> Mix:
    mine, available = holding_index(*view.cards), ~blocked(view.cards)
    if view.board:
        wins = showdown(view.cards, view.board).wins[0]
    else:
        wins = EQUITY[class_of(view.cards)][CLASS_OF]
    ranges = {other: solution.ranges[other] * available for other in solution.stays}

    def equity(weights: Floats) -> float:
        return float(wins @ weights) / max(float(weights.sum()), 1e-30)

    choices = []
    for row, play in enumerate(solution.plays):
        value, frequency = float(solution.values[row, mine]), float(solution.frequencies[row, mine])
        all_fold, callers = 1.0, np.zeros_like(wins)
        for other, weights in ranges.items():
            staying = weights * solution.stays[other][row] / max(float(weights.sum()), 1e-30)
            callers += all_fold * staying
            all_fold *= max(0.0, 1 - float(staying.sum()))
        figures = () if isinstance(play, Fold) else (all_fold, equity(callers))
        choices.append(Choice(play, value, frequency, Basis.SOLVED, *figures))
    if not isinstance(choices[0].play, Fold):
        choices.insert(0, Choice(view.fold(), 0.0, 0.0, Basis.SOLVED))
    win_chance = equity(*ranges.values()) if view.board else choices[-1].equity_if_called
    return Mix(tuple(choices), method, win_chance)
