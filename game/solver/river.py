"""The heads-up river, solved from both players' public ranges."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.betting import betting_is_open
from game.engine.poker.events import Street, Verb
from game.engine.poker.hand import after
from game.engine.poker.state import Hand, Phase, Player
from game.odds.poker.evaluator import evaluate_holdings
from game.odds.poker.holdings import HOLDING_COUNT
from game.odds.poker.matchups import Floats
from game.solver.cfr import Equilibrium
from game.solver.icm import Worth
from game.solver.learner import Door
from game.solver.solution import Solution
from game.solver.tree import End, Node, Sizes, grow, within_reach

ACCURACY = 0.0025
"""The share of the pot that a best response may gain on the solution."""
USUAL_SIZES = Sizes()

_LEAST_POT = 2
"""In big blinds. People play for an empty pot as if it held something, so the solver does too."""
_LONGEST_LINE = 5
"""A river of more plays than this is a raising war, and is not solved."""
_RARE = 0.03
"""A line whose chance, times the pots at stake, is less is solved again on its own: it hardly
counts in the accuracy of the whole tree."""
_SLIP = 0.01
"""How often any holding is taken to make a play that the equilibrium shuns; less if over a pot."""
_ANY_HOLDING = 1e-7
"""Added to every weight, so that no hand of one player rules out the whole range of the other."""
_STRAY = 0.005
"""A holding that comes to a decision less often has learnt nothing there."""


def river_start(hand: Hand) -> Hand | None:
    """The hand as its river began, without hole cards, if just two were left to bet on it."""
    if hand.street is not Street.RIVER or hand.turn is None or len(hand.live) != 2:
        return None
    verbs = [acted.verb for acted in hand.history if acted.street is Street.RIVER]
    if Verb.FOLD in verbs or len(verbs) > _LONGEST_LINE:
        return None
    players = [
        Player(p.stack + p.bet, 0, p.staked - p.bet, (None, None), p.folded) for p in hand.players
    ]
    start = replace(hand, players=tuple(players), phase=Phase.BETTING, turn=hand.live[0])
    start = replace(
        start, bet=0, full_raise=hand.setup.big_blind, latest_turns=(), earlier_turns=()
    )
    return start if betting_is_open(start) else None


def solve_river(
    hand: Hand,
    ranges: Sequence[Floats],
    prizes: Sequence[float] = (),
    also: Play | None = None,
    accuracy: float = ACCURACY,
    sizes: Sizes = USUAL_SIZES,
) -> Solution:
    """The decision of the player in turn, in a hand that has a `river_start`.

    The ranges are the two players' as the river began, the first to act first. `also` is a raise
    to be valued beside the usual sizes.
    """
    root, line = _retraced(hand)
    wanted = within_reach(hand, also) if isinstance(also, Raise) else None
    weights = tuple(np.asarray(weights, dtype=np.float32).tobytes() for weights in ranges)
    river = _River(root, weights, tuple(prizes), accuracy)
    tree = grow(root, [*line, wanted] if wanted else line, sizes, river.least_pot)
    solution = _decision(river, tree, line)
    # A bet of more than can be called is the same bet, under the name that it was asked for by.
    plays = tuple(also if also and play == wanted else play for play in solution.plays)
    return solution._replace(plays=plays)


def _retraced(hand: Hand) -> tuple[Hand, tuple[Play, ...]]:
    """The river's start, and the plays that lead from there to this hand."""
    now = start = river_start(hand)
    assert start is not None and now is not None, "not a heads-up river"
    line = []
    for acted in hand.history:
        if acted.street is Street.RIVER:
            raised = acted.verb in (Verb.BET, Verb.RAISE)
            play = Raise(acted.player, acted.total) if raised else Call(acted.player)
            line.append(within_reach(now, play))
            now = after(now, line[-1])
    return start, tuple(line)


class _River(NamedTuple):
    """All that a solution depends on but its tree. Ranges are bytes, so that it can be a key."""

    root: Hand
    ranges: tuple[bytes, ...]
    prizes: tuple[float, ...]
    accuracy: float

    @property
    def least_pot(self) -> int:
        return _LEAST_POT * self.root.setup.big_blind

    @property
    def pot(self) -> int:
        return max(self.root.pot, self.least_pot)

    def payoffs(self, ends: Sequence[End], *, real: bool = False) -> Floats:
        """In pots. Unless they are to be real, a pot under the least counts as the least."""
        root, live = self.root, self.root.live
        paid = np.array([end.paid for end in ends], dtype=np.float64)
        # The first side's share of the pot if it has the worse hand, an equal one or the better.
        shares = np.array([(0, 0.5, 1) if e.folder is None else (e.folder,) * 3 for e in ends])
        shares = np.stack([shares, 1 - shares], axis=2)
        start = np.array([player.stack + player.bet for player in root.players], dtype=np.float64)
        stacks = np.tile(start, (len(ends), 3, 1))
        pots = root.collected + paid.sum(axis=1)
        stacks[:, :, live] += shares * pots[:, None, None] - paid[:, None]
        worth = Worth(root.setup.stacks, self.prizes)
        gains = (worth(stacks) - worth(start))[:, :, live]
        if not real:
            gains += shares * (self.pot - root.pot)
        by_side = np.stack([gains[:, :, 0], gains[:, ::-1, 1]], axis=1)
        return (by_side / self.pot).astype(np.float32)


@lru_cache(maxsize=2)
def _solved(river: _River, tree: Node) -> tuple[Equilibrium, Node]:
    """With the tree that it was solved on, as an equilibrium knows its nodes by identity."""
    ranks = evaluate_holdings(river.root.board)
    given = [np.frombuffer(weights, dtype=np.float32) for weights in river.ranges]
    ranges = [((w / (w.max() or 1) + _ANY_HOLDING) * (ranks >= 0)).astype(w.dtype) for w in given]
    return Equilibrium(tree, river.root.board, ranges, river.payoffs, river.accuracy), tree


@lru_cache(maxsize=16)
def _decision(river: _River, tree: Node, line: tuple[Play, ...]) -> Solution:
    solved, node = _solved(river, tree)
    ranges, chance = [solved.start(0), solved.start(1)], 1.0
    paid = [0, 0]
    for play in line:
        side, taken = node.side, node.plays.index(play)
        child, taking = node.children[taken], solved.reach(node)[taken]
        assert isinstance(child, Node)
        share = float(taking.sum() / ranges[side].sum())
        chance *= share
        if isinstance(play, Raise):
            paid[side] = play.to
        # The range of the player in turn must stay what its own strategy makes it.
        if chance * (1 + 2 * max(paid) / river.pot) >= _RARE or play.player != line[-1].player:
            ranges[side] = taking
        else:
            solved = _solved_again(river, solved, node, taken, ranges)
            ranges, chance = [solved.start(0), solved.start(1)], 1.0
        node = child
    values = solved.values(node, ranges[1 - node.side], partial(river.payoffs, real=True))
    folding = End((paid[0], paid[1]), node.side)
    values -= river.payoffs([folding], real=True)[0, node.side, 0]
    values *= evaluate_holdings(river.root.board) >= 0
    if isinstance(node.plays[0], Fold):
        values[0] = 0
    frequencies = _frequencies(solved.reach(node), solved.start(node.side), values)
    by_player = {who: w / w.sum() for who, w in zip(river.root.live, ranges, strict=True)}
    stays = np.stack([_stays(solved, child) for child in node.children])
    opponent = river.root.live[1 - node.side]
    return Solution(node.plays, values * river.pot, frequencies, by_player, {opponent: stays})


def _frequencies(reach: Floats, start: Floats, values: Floats) -> Floats:
    """A stray holding makes the play that is worth most, and among equals the quietest."""
    arriving = reach.sum(axis=0)
    strays = np.flatnonzero(arriving <= _STRAY * start)
    frequencies: Floats = reach / np.maximum(arriving, 1e-30)
    best = np.argmax(values >= values.max(axis=0) - 1e-5, axis=0)
    frequencies[:, strays] = np.arange(len(values))[:, None] == best[strays]
    return frequencies


def _stays(solved: Equilibrium, node: Node | End) -> Floats:
    if isinstance(node, End) or not isinstance(node.plays[0], Fold):
        return np.ones(HOLDING_COUNT, dtype=np.float32)
    reach = solved.reach(node)
    stays: Floats = 1 - reach[0] / np.maximum(reach.sum(axis=0), 1e-30)
    return stays


def _solved_again(
    river: _River, solved: Equilibrium, node: Node, taken: int, ranges: list[Floats]
) -> Equilibrium:
    """What follows a rare play, as a game that its maker may enter or leave for its other plays.

    Part of what made the play in the whole tree must enter, and so must any slips. Every other
    holding may, so the answer to the play leaves none of them a new profit from making it.
    """
    side, play, child = node.side, node.plays[taken], node.children[taken]
    assert isinstance(child, Node)
    pots = play.to / river.pot if isinstance(play, Raise) else 0
    taking, arriving = solved.reach(node)[taken], ranges[side]
    slips = max(0.0, _SLIP / max(1, pots) - float(taking.sum() / arriving.sum()))
    anything = solved.start(side) * arriving.sum() / solved.start(side).sum()
    able = arriving + anything
    least = (0.5 * taking + slips * arriving) / np.maximum(able, 1e-30)
    door = Door(solved.values(node, ranges[1 - side], river.payoffs).max(axis=0), least)
    doors, accuracy = (None, door) if side else (door, None), 2 * river.accuracy * (1 + pots)
    both = (ranges[0], able) if side else (able, ranges[1])
    return Equilibrium(child, river.root.board, both, river.payoffs, accuracy, doors)
