"""What each end of the betting is worth to each player, given the equities of their hands."""

from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds.poker.matchups import Floats
from game.solver.icm import Chips, IcmValue
from game.solver.preflop.realisation import gain_coefficients
from game.solver.preflop.tree import MOST_CONTENDERS, PreflopState, PreflopTable, PreflopTree

Indices = NDArray[np.intp]


class Payoffs(NamedTuple):
    """A player's payoff is a fixed part, a part for each rival, and one for beating two at once."""

    fixed: Floats
    """(terminals, seats)."""
    duels: Indices
    """(3, duels): the terminal, the player and a rival. With two rivals, they are side by side."""
    by_equity: Floats
    """(3, duels, 169): the multiples of the equity against the rival, its square and its cube."""
    first_of_two: Indices
    """Those duels that are the first of a player's two."""
    for_both: Floats
    """For each of those, the multiple of the chance of beating both."""
    pots: Floats
    """(2, terminals): the pot if it is contested, and as far as betting goes on after the flop."""


class _Contest(NamedTuple):
    contenders: tuple[int, ...]
    bets: tuple[int, ...]
    """With what is still likely to be bet."""
    scale: float
    """The pot now, as a share of what those bets make it."""
    pot: float
    depth: float
    """In pots, what the second largest stack has left."""


def _showdown(position: PreflopState) -> _Contest:
    """Chips at risk after the flop matter where places are paid, so one more pot is bet there."""
    table, bets = position.table, position.bets
    contenders = sorted(position.live, key=lambda player: -bets[player])
    contenders = contenders[: 1 if position.waiting else MOST_CONTENDERS]
    pot = table.antes + sum(bets)
    left = sorted([0, *[table.stacks[player] - bets[player] for player in contenders]])[-2]
    if not (left and table.prizes):
        return _Contest(tuple(contenders), bets, 1.0, pot, left / pot)
    later = list(bets)
    for player in contenders:
        later[player] = min(table.stacks[player], bets[player] + min(left, pot))
    scale = pot / (table.antes + sum(later))
    return _Contest(tuple(contenders), tuple(later), scale, pot, left / pot)


def final_stacks(table: PreflopTable, bets: Chips, orders: Indices) -> Chips:
    """(endings, seats), from the bets of each ending and its contenders, the best hand first."""
    endings = np.arange(len(bets))
    stacks = np.array(table.stacks, dtype=np.float64) - bets
    stacks[endings, orders[:, 0]] += table.antes
    taken = np.zeros(len(bets))
    for player in orders.T:
        claim = np.maximum(np.minimum(bets, bets[endings, player][:, None]).sum(axis=1), taken)
        stacks[endings, player] += claim - taken
        taken = claim
    unmatched: Chips = np.maximum(bets - bets[endings[:, None], orders].max(axis=1)[:, None], 0)
    return stacks + unmatched


def _worths(
    table: PreflopTable, showdowns: list[_Contest]
) -> list[dict[tuple[int, ...], list[float]]]:
    """For each showdown and each order that its hands could rank in, the worth to every seat."""
    orders = [list(permutations(each.contenders)) for each in showdowns]
    bets = [each.bets for each, ranked in zip(showdowns, orders, strict=True) for _ in ranked]
    padded = [(order * MOST_CONTENDERS)[:MOST_CONTENDERS] for ranked in orders for order in ranked]
    stacks = final_stacks(table, np.array(bets, dtype=np.float64), np.array(padded))
    worth = IcmValue(table.starting_stacks, table.prizes)
    rows = iter(((worth(stacks) - worth(table.starting_stacks)) / table.big_blind).tolist())
    return [{order: next(rows) for order in ranked} for ranked in orders]


def payoffs_of(tree: PreflopTree) -> Payoffs:
    """In big blinds. To one who has folded, each order of the others' hands is as likely."""
    table = tree.root.table
    showdowns = [_showdown(terminal.position) for terminal in tree.terminals]
    duels: list[tuple[int, int, int]] = []
    fixed, slopes, flops, firsts, for_both = [], [], [], [], []
    for at, (showdown, worths) in enumerate(zip(showdowns, _worths(table, showdowns), strict=True)):
        position, contenders = tree.terminals[at].position, showdown.contenders
        means = [sum(seat) / len(worths) for seat in zip(*worths.values(), strict=True)]
        for player in contenders if len(contenders) > 1 else ():
            rivals = [other for other in contenders if other != player]
            first, last = (
                sum([worths[order][player] for order in worths if order[end] == player])
                / len(rivals)
                for end in (0, -1)
            )
            beating = [first - last]
            if len(rivals) == 2:
                beating = [worths[a, player, b][player] - last for b, a in (rivals, rivals[::-1])]
                firsts.append(len(duels))
                for_both.append(showdown.scale * (first - last - sum(beating)))
            means[player] += showdown.scale * (last - means[player])
            # Three who bet after the flop share out what each pair of them would win and lose.
            stake = showdown.scale * (first - last) / (2 * len(rivals) - 1)
            for rival, slope in zip(rivals, beating, strict=True):
                left = min([table.stacks[p] - position.bets[p] for p in (player, rival)])
                raised = (position.raiser == player) - (position.raiser == rival)
                flops.append((left / showdown.pot, 1 if player > rival else -1, raised, stake))
                duels.append((at, player, rival))
                slopes.append(showdown.scale * slope)
        fixed.append(means)
    depth, in_position, raised_last, stakes = np.array(flops, np.float32).reshape(-1, 4).T
    by_equity = gain_coefficients(depth, in_position, raised_last) * stakes[:, None]
    by_equity[0] += np.array(slopes, np.float32)[:, None]
    pots = [
        (each.pot * (len(each.contenders) > 1), each.pot * min(each.depth, 1)) for each in showdowns
    ]
    return Payoffs(
        np.array(fixed, np.float32),
        np.array(duels, np.intp).reshape(-1, 3).T,
        by_equity,
        np.array(firsts, np.intp),
        np.array(for_both, np.float32),
        np.divide(pots, table.big_blind, dtype=np.float32).T,
    )
