"""What the master gains on the pro. They differ only on heads-up rivers."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

import numpy as np
from msgspec.structs import replace

from game.bots.master import Master
from game.bots.pro import Pro
from game.engine.cards import known
from game.engine.poker.actions import Fold, Play
from game.engine.poker.hand import after
from game.engine.poker.ranking import rank_hand
from game.engine.poker.state import Hand
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import HOLDING_COUNT, blocked
from game.odds.poker.matchups import Floats
from game.simulation.blocks import run_blocks
from game.solver.lumps import kinds_on
from game.solver.river import river_start
from game.strategy.analysis import Effort, analyse
from tools.benchmarks.coach.hands import holding_view, turns_among_pros
from tools.benchmarks.coach.rivers import rivers
from tools.benchmarks.opponents.run import CASH, Run
from tools.best_response import exploitability

PROBING_BETS, PROBING_RAISES = (0.0, 0.2, 0.5, 1.0, 2.0, 100.0), (0.0, 1.0, 100.0)
"""In pots, from the least to all-in. None but the last is among the solver's own sizes."""
_SELDOM = 0.002
"""A line that is less likely is not followed."""


def _probes(hand: Hand) -> list[Play]:
    assert hand.turn is not None
    view = SeatView.of(hand, hand.turn)
    sizes = [PROBING_BETS, PROBING_RAISES, PROBING_RAISES[-1:]][min(betting_of(hand).raises, 2)]
    return list(dict.fromkeys([view.check_or_fold(), view.call(), *map(view.raise_pot, sizes)]))


def _strategy(effort: Effort, hand: Hand) -> tuple[Sequence[Play], Floats]:
    """The pro is asked about one holding of each kind, to save time."""
    kinds, free = kinds_on(hand.board), ~blocked(hand.board)
    rows: dict[Play, Floats] = {}
    for kind in np.unique(kinds[free]):
        alike = free & (kinds == kind)
        analysis = analyse(holding_view(hand, int(alike.argmax())), effort=effort)
        if solution := analysis.solution:
            rows = dict(zip(solution.plays, solution.frequencies, strict=True))
            break
        for choice in analysis.sound.choices:
            row = rows.setdefault(choice.play, np.zeros(HOLDING_COUNT, dtype=np.float32))
            row[alike] = choice.frequency
    made = {play: row for play, row in rows.items() if row.any()}
    return list(made), np.array(list(made.values()))


def _exploitability(effort: Effort, river: tuple[Hand, list[Floats]]) -> float:
    hand, ranges = river
    return exploitability(hand, ranges, cache(partial(_strategy, effort)), _probes) / hand.pot


def exploited(run: Run) -> None:
    """By a best response that bets sizes of its own."""
    for bot, count in (Master, run.count(20)), (Pro, run.count(6)):
        work = partial(_exploitability, bot.effort)
        gains = run_blocks(work, list(rivers(count)), [1] * count, "rivers", cores=run.cores)
        figure = f"a mean {fmean(gains):.1%} of the pot on {count} rivers, at most {max(gains):.1%}"
        if bot is Master:
            run.report("Exploiting the master gains", figure, "under 2%", fmean(gains) < 0.02)
        else:
            print(f"Exploiting the pro gains {figure}")


def _expected(hand: Hand, master: int, chance: float = 1.0) -> float:
    """The chips that the master ends with, over every line that the two might take."""
    assert hand.turn is not None
    effort = Master.effort if hand.turn == master else Pro.effort
    mix = analyse(SeatView.of(hand, hand.turn), effort=effort).sound
    likeliest = max(choice.frequency for choice in mix.choices)
    made = [c for c in mix.choices if c.frequency >= min(likeliest, _SELDOM / chance)]
    chips = []
    for play, _, frequency, *_ in made:
        following = after(hand, play)
        if following.turn is not None:
            chips.append(_expected(following, master, chance * frequency))
            continue
        chips.append(following.players[master].stack)
        if not isinstance(play, Fold):
            ranks = [rank_hand(known(player.cards) + hand.board) for player in hand.players]
            chips[-1] += following.pot * (ranks[master] == max(ranks)) / ranks.count(max(ranks))
    return float(np.average(chips, weights=[choice.frequency for choice in made]))


def _gain(river: Hand) -> float:
    """In big blinds, as the mean of the master's taking each seat."""
    chips = _expected(river, 0) + _expected(river, 1) - sum(river.setup.stacks)
    return chips / 2 / river.setup.big_blind


def master(run: Run) -> None:
    """Luck would hide the difference in a match, so here each river is played out in every way."""
    hands = run.hands(4000)
    dealt = islice(turns_among_pros(replace(CASH, seats=2)), hands)
    starts = [hand for turns in dealt for hand in islice(filter(river_start, turns), 1)]
    gains = run_blocks(_gain, starts, [1] * len(starts), "rivers", cores=run.cores)
    gains += [0.0] * (hands - len(starts))
    mean, margin = 100 * fmean(gains), 196 * stdev(gains) / sqrt(hands)
    figure = f"{mean:+.1f} +/- {margin:.1f} in {hands:,} hands, with {len(starts):,} rivers"
    run.report("The master against the pro", figure, "the whole interval above 0", mean > margin)
