"""A heads-up street from its start, and its solution at any decision, whatever sizes led there."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.engine.cards import Cards
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.odds.poker.holdings import HOLDING_COUNT, blocked
from game.odds.poker.matchups import Floats
from game.solver.icm import Chips, IcmValue
from game.solver.postflop.abstraction import Abstraction, abstract, holding_groups
from game.solver.postflop.cache import cached
from game.solver.postflop.cfr import ResolveGadget, SideSolution, StreetSolver
from game.solver.postflop.precision import FULL, Precision
from game.solver.postflop.sequences import Indices
from game.solver.postflop.tree import BetSizes, BettingRound, Leaf, Node, build_tree
from game.solver.solution import Reply, Solution

USUAL_SIZES = {
    3: BetSizes(((0.33, 0.75), (0.75,), (0.75,))),
    4: BetSizes(((0.33, 0.75), (0.75,), (0.75,))),
    5: BetSizes(((0.33, 0.75, 1.5), (0.75,)), all_in_within=4.0),
}
"""By the cards on the board, for the street that is being solved."""
_BET_AND_RAISE = BetSizes(((0.75,), (0.75,)), ends_all_in=False)
_LATER_SIZES = {
    3: (_BET_AND_RAISE._replace(by_raise=((0.66,), (0.75,))), _BET_AND_RAISE),
    4: (_BET_AND_RAISE._replace(by_raise=((0.5, 1.0), (0.75,))),),
    5: (),
}
"""The same for the streets that follow it."""

_RARE = 0.02
"""A line whose chance, times the pots at stake, is less is solved again on its own: it hardly
counts in the exploitability of the whole tree."""
_SLIP = 0.01
"""The share of a play's range that is any holding at all."""
_UNEXPLAINED = 0.04
"""People stray from an equilibrium, so this much of the range that began a street is handed on
whatever was played."""
_IN_EARNEST = 0.1
"""The share of a range that is taken to make a play that the equilibrium shuns; less if it is
over a pot."""
_AS_BEFORE = 0.3
"""The share of what made a play, or the sizes beside it, that must make it when solved again."""
_STRAYS_ENTER = 0.1
"""The weight then of the street's whole range, for one who has already left the equilibrium."""
_AFTER_AN_ALL_IN = 4
"""So many times the iterations: one decision is cheap to solve, and the most is at stake."""
_ANY_HOLDING = 1e-7
"""Added to every weight, so that no hand of one player rules out the whole range of the other."""
_STRAY = 0.005
"""A holding that comes to a decision less often has learnt nothing there."""


class Tournament(NamedTuple):
    prizes: tuple[float, ...]
    starting_stacks: tuple[int, ...]
    """Of everyone, as the hand began."""
    stacks: tuple[int, ...]
    """As the street began."""
    seats: tuple[int, ...]
    """Of the two sides."""


class Subgame(NamedTuple):
    """All that a solution depends on. It is the key of the cache, so the ranges are bytes."""

    board: Cards
    ranges: tuple[bytes, ...]
    """From `pack`, the first to act first."""
    betting: BettingRound
    sizes: BetSizes
    precision: Precision = FULL
    imagined: int = 0
    """Chips of the betting's pot that are played for but are not there, and count in no value."""
    tournament: Tournament | None = None

    @property
    def group_of(self) -> Indices:
        """For the holdings that the board leaves."""
        return _groups(self)

    def holding_weights(self, side: int) -> Floats:
        given = np.frombuffer(self.ranges[side], dtype=np.float32)[~blocked(self.board)]
        weights: Floats = given / (given.max() or 1) + np.float32(_ANY_HOLDING)
        return weights

    def weights(self, side: int) -> Floats:
        """Over the groups of holdings."""
        return np.bincount(self.group_of, self.holding_weights(side)).astype(np.float32)

    def by_holding(self, table: Floats) -> Floats:
        """From the groups to all 1,326 holdings, with 0 for those that the board blocks."""
        spread = np.zeros((*table.shape[:-1], HOLDING_COUNT), dtype=np.float32)
        spread[..., ~blocked(self.board)] = table[..., self.group_of]
        return spread

    def range_of(self, side: int, reach: Floats) -> Floats:
        """The chance of each of the 1,326 holdings, given the side's reach in each group."""
        weights = self.by_holding(reach / self.weights(side))
        weights[~blocked(self.board)] *= self.holding_weights(side)
        chances: Floats = weights / weights.sum()
        return chances

    def payoffs(self, paid: Chips, first_share: Chips, *, real: bool = False) -> Floats:
        """By side, in pots, from the start of the street."""
        shares = np.stack([first_share, 1 - first_share], axis=-1)
        gains = shares * (self.betting.pot - self.imagined + paid.sum(axis=-1)[..., None]) - paid
        if self.tournament:
            prizes, starting_stacks, before, seats = self.tournament
            stacks = np.tile(np.array(before, dtype=np.float64), (*gains.shape[:-1], 1))
            stacks[..., seats] += gains
            worth = IcmValue(starting_stacks, prizes)
            gains = (worth(stacks) - worth(before))[..., seats]
        if not real:
            gains += shares * self.imagined
        pots: Floats = (gains / self.betting.pot).astype(np.float32)
        return pots


@lru_cache(maxsize=8)
def _groups(subgame: Subgame) -> Indices:
    board, precision = subgame.board, subgame.precision
    both = sum(_trimmed(subgame.holding_weights(side), precision.trimmed) for side in (0, 1))
    return holding_groups(
        board, exact=bool(np.count_nonzero(both) <= precision.exact[len(board) - 3])
    )


def pack(ranges: Sequence[ArrayLike]) -> tuple[bytes, ...]:
    """Weights over the 1,326 holdings, for a `Subgame`."""
    return tuple(np.asarray(weights, dtype=np.float32).tobytes() for weights in ranges)


class _Equilibrium(NamedTuple):
    tree: Node
    sides: tuple[SideSolution, SideSolution]
    exploitability: float


@cached(megabytes=3)
def _abstraction(subgame: Subgame) -> Abstraction:
    ranges = subgame.weights(0), subgame.weights(1)
    ties = subgame.tournament is not None
    return abstract(subgame.board, subgame.group_of, ranges, subgame.precision, ties=ties)


def _trimmed(weights: Floats, share: float) -> Floats:
    """Without its least likely holdings. Those of one weight stay or go together."""
    ordered = np.sort(weights)
    kept: Floats = weights * (weights >= ordered[ordered.cumsum() > share * ordered.sum()][0])
    return kept


def _run(
    subgame: Subgame, betting: BettingRound, ranges: Sequence[Floats], gadget: ResolveGadget | None
) -> _Equilibrium:
    precision, cards = subgame.precision, len(subgame.board)
    tree = build_tree(betting, subgame.sizes)
    solver = StreetSolver(
        tree, _abstraction(subgame), ranges, _LATER_SIZES[cards], subgame.payoffs, gadget
    )
    iterations = precision.resolve_iterations if gadget else precision.iterations[cards - 3]
    if betting.level == betting.stack:
        iterations *= _AFTER_AN_ALL_IN
    solver.run(iterations, precision.exploitability)
    real = partial(subgame.payoffs, real=True)
    sides = solver.solution(0, real), solver.solution(1, real)
    return _Equilibrium(tree, sides, solver.exploitability())


@cached(megabytes=5)
def _whole_street(subgame: Subgame) -> _Equilibrium:
    trimmed = subgame.precision.trimmed
    ranges = [_trimmed(subgame.weights(side), trimmed) for side in (0, 1)]
    return _run(subgame, subgame.betting, ranges, None)


# Room for the longest hand's solves, each of which starts from the one before.
@cached(megabytes=7)
def _resolved(subgame: Subgame, line: tuple[Play, ...]) -> _Equilibrium:
    """What follows the last play of the line, which is rare or of a size that the tree lacks.

    Its maker is taken to use the play in earnest, with the holdings that it suits best. Any other
    holding may enter too, so the answer to the play leaves none of them a new profit from it.
    """
    before, play = _follow(subgame, line[:-1]), line[-1]
    side, betting = before.node.side, before.node.betting.after(play)
    assert isinstance(betting, BettingRound)
    arriving, anything = before.reach(side), before.equilibrium.sides[side].reach[0]
    taking = before.likeness(play) @ before.reach_by_play() / arriving.sum()
    least = max(float(taking.sum()), _IN_EARNEST / max(1, betting.level / betting.pot))
    able = arriving / arriving.sum() + _STRAYS_ENTER * anything / anything.sum()
    forced = _ratio(_AS_BEFORE * taking + _SLIP * least * able, able).clip(0, 1)
    gadget = ResolveGadget(side, before.values().max(axis=0), forced, least)
    theirs = _trimmed(before.reach(1 - side), subgame.precision.trimmed)
    # However many small raises came before, there is still room for a usual one.
    betting = betting._replace(raises=min(betting.raises, len(subgame.sizes.by_raise) - 1))
    return _run(subgame, betting, (theirs, able) if side else (able, theirs), gadget)


class _Cursor(NamedTuple):
    """A decision within an equilibrium."""

    equilibrium: _Equilibrium
    node: Node
    rows: tuple[int, int] = (0, 0)
    """The sequence of each side that leads here."""

    def reach(self, side: int) -> Floats:
        reach: Floats = self.equilibrium.sides[side].reach[self.rows[side]]
        return reach

    def reach_by_play(self) -> Floats:
        own = self.equilibrium.sides[self.node.side]
        return own.reach[own.sequences.rows(self.node)]

    def child(self, at: int) -> "_Cursor | None":
        node, side = self.node.children[at], self.node.side
        if isinstance(node, Leaf):
            return None
        row = self.equilibrium.sides[side].sequences.rows(self.node).start + at
        return _Cursor(self.equilibrium, node, (self.rows[0], row) if side else (row, self.rows[1]))

    def is_rare(self) -> bool:
        betting, chance = self.node.betting, 1.0
        for side, own in enumerate(self.equilibrium.sides):
            chance *= float(self.reach(side).sum() / own.reach[0].sum())
        return chance * (1 + 2 * betting.level / betting.pot) < _RARE

    def likeness(self, play: Play) -> Floats:
        """How much each play of the tree stands for this one: a size lies between two others."""
        plays = self.node.plays
        likeness: Floats = np.array([each == play for each in plays], dtype=np.float32)
        totals = [each.to for each in plays if isinstance(each, Raise)]
        if isinstance(play, Raise) and totals and play not in plays:
            for at, corner in enumerate(np.eye(len(totals)), len(plays) - len(totals)):
                likeness[at] = np.interp(np.log(play.to), np.log(totals), corner)
            # Far beyond the largest size, its range says little.
            likeness *= np.float32(min(1.0, totals[-1] / play.to) ** 2)
        return likeness

    def per_meeting(self, side: int, totals: Floats) -> Floats:
        met = self.equilibrium.sides[side].met[self.rows[1 - side]]
        # A holding that blocks all of the other range meets nothing but rounding errors.
        return _ratio(totals, np.maximum(met, 1e-4 * met.max()))

    def values(self) -> Floats:
        """(plays, holdings), in pots from the start of the street."""
        own = self.equilibrium.sides[self.node.side]
        return self.per_meeting(self.node.side, own.values[own.sequences.rows(self.node)])

    def equities(self, side: int, their_rows: slice | None = None) -> Floats:
        """Against the other side's range here, or against these of its sequences."""
        own, row = self.equilibrium.sides[side], self.rows[1 - side]
        rows = their_rows or slice(row, row + 1)
        lead = _ratio(own.lead[rows].sum(axis=0), own.met[rows].sum(axis=0))
        return ((1 + lead) / 2).clip(0, 1)

    def frequencies(self) -> Floats:
        """A stray holding makes the play that is worth most, and among equals the quietest."""
        reach, values = self.reach_by_play(), self.values()
        arriving = reach.sum(axis=0)
        strays = arriving <= _STRAY * self.equilibrium.sides[self.node.side].reach[0]
        best = np.argmax(values >= values.max(axis=0) - 1e-5, axis=0)
        return np.where(strays, np.arange(len(values))[:, None] == best, _ratio(reach, arriving))


def _ratio(totals: Floats, weights: Floats) -> Floats:
    ratio: Floats = np.divide(totals, np.maximum(weights, 1e-30), dtype=np.float32)
    return ratio


def _follow(subgame: Subgame, line: tuple[Play, ...]) -> _Cursor:
    if not line:
        equilibrium = _whole_street(subgame)
        return _Cursor(equilibrium, equilibrium.tree)
    before = _follow(subgame, line[:-1])
    if line[-1] in before.node.plays:
        cursor = before.child(before.node.plays.index(line[-1]))
        assert cursor, "the street is over"
        if not cursor.is_rare():
            return cursor
    equilibrium = _resolved(subgame, line)
    return _Cursor(equilibrium, equilibrium.tree)


def _in_chips(subgame: Subgame, node: Node, values: Floats) -> Floats:
    """From this decision on, so that a fold is worth nothing."""
    bets, first_share = np.array(node.betting.bets), np.array(node.side)
    folding = subgame.payoffs(bets, first_share, real=True)[node.side]
    chips = subgame.by_holding((values - folding) * subgame.betting.pot)
    if isinstance(node.plays[0], Fold):
        chips[0] = 0
    return chips


def _reply(subgame: Subgame, cursor: _Cursor) -> Reply:
    frequencies = subgame.by_holding(cursor.frequencies())
    frequencies[0, blocked(subgame.board)] = 1
    return Reply(cursor.node.plays, _in_chips(subgame, cursor.node, cursor.values()), frequencies)


def solve(subgame: Subgame, line: Sequence[Play] = (), also: Raise | None = None) -> Solution:
    """The decision after a line of legal plays. Its players are the sides, 0 and 1.

    `also` is a size to value after the usual ones, which it leaves as they are.
    """
    cursor = _follow(subgame, tuple(line))
    node, side = cursor.node, cursor.node.side
    plays, values, frequencies = _reply(subgame, cursor)
    children = [cursor.child(at) for at in range(len(plays))]
    if also and also not in plays:
        children.append(entry := _follow(subgame, (*line, also)))
        own = entry.equilibrium.sides[side]
        extra = np.vstack([cursor.values(), entry.per_meeting(side, own.values[0])])
        plays, values = (*plays, also), _in_chips(subgame, node, extra)
        frequencies = np.vstack([frequencies, np.zeros_like(frequencies[0])])
    replies = tuple(child and _reply(subgame, child) for child in children)
    stays = np.ones_like(values)
    if_called = np.tile(cursor.equities(side), (len(plays), 1))
    for at, (child, reply) in enumerate(zip(children, replies, strict=True)):
        if child and reply and isinstance(reply.plays[0], Fold):
            stays[at] = 1 - reply.frequencies[0]
            rows = child.equilibrium.sides[1 - side].sequences.rows(child.node)
            if_called[at] = child.equities(side, slice(rows.start + 1, rows.stop))
    pot = subgame.betting.pot + sum(node.betting.bets)
    return Solution(
        plays,
        values,
        frequencies,
        {i: subgame.range_of(i, cursor.reach(i)) for i in (0, 1)},
        {1 - side: stays},
        subgame.precision.errors[len(subgame.board) - 3] * pot,
        {i: subgame.by_holding(cursor.equities(i)) for i in (0, 1)},
        subgame.by_holding(if_called),
        replies,
    )


def exploitability(subgame: Subgame) -> float:
    """The chips that a better strategy on this street alone could gain, as a mean of the sides."""
    return _whole_street(subgame).exploitability * subgame.betting.pot


def ranges_after(subgame: Subgame, line: Sequence[Play]) -> list[Floats]:
    """The ranges that a line hands on to the next street. It ends with a call or check."""
    assert isinstance(line[-1], Call)
    cursor = _follow(subgame, tuple(line[:-1]))
    side = cursor.node.side
    ranges = {1 - side: cursor.reach(1 - side)}
    ranges[side] = cursor.reach_by_play()[cursor.node.plays.index(line[-1])]
    for each, reach in ranges.items():
        began = subgame.weights(each)
        ranges[each] = reach / reach.sum() + _UNEXPLAINED * began / began.sum()
    return [subgame.range_of(each, ranges[each]) for each in (0, 1)]
