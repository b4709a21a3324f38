"""From a hand in play to the master's plan for every holding that it could have.

No hole card is used. Each decision is solved from the opponent's last play, at its real size, and
each play narrows its maker's range, so the master always knows what its own plays have shown.
"""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.engine.poker.actions import Play, Raise
from game.engine.poker.events import Street
from game.engine.poker.state import Hand
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import CLASS_OF, HOLDING_COUNT, blocked
from game.odds.poker.matchups import Floats
from game.solver.postflop.abstraction import Abstraction, abstract
from game.solver.postflop.cache import cached
from game.solver.postflop.cfr import SideSolution
from game.solver.postflop.precision import Precision
from game.solver.postflop.sequences import Indices, Sequences
from game.solver.postflop.subgame import Subgame, pack
from game.solver.postflop.tree import BetSizes, BettingRound
from game.strategy.ranges import Ranges, Reads, public_ranges, reads_of
from game.strategy.response.model import OpponentModel, at_the_table
from game.strategy.response.plan import Plan, Reading
from game.strategy.response.solvers import (
    RestrictedPreflopSolver,
    RestrictedStreetSolver,
    Restriction,
)
from game.strategy.response.trees import PREFLOP_SIZES, round_after, tree_of
from game.strategy.short_stacks import FINE, preflop_ranges
from game.strategy.solved import LONGEST_LINE, is_heads_up, is_solvable, plays_on, subgame_of

_AS_READ = 0.6
"""The share of the opponent that is held to the model. More won no more, and risks a bait."""
_PREFLOP_ITERATIONS = 100
_LATER_SIZES = {
    3: (BetSizes(((0.66,), (0.75,)), ends_all_in=False),) * 2,
    4: (BetSizes(((0.5, 1.0), (0.75,)), ends_all_in=False),),
    5: (),
}
"""By the cards on the board, for the streets that follow."""
_SLIP = 0.002
"""So much of a play's range is any holding, since anyone may do anything."""
_UNLIKELY = 0.003
"""A holding with less than this of the likeliest's weight is valued, but not solved for."""


class _Thinker(NamedTuple):
    side: int
    reads: Reads
    prizes: tuple[int, ...]
    precision: Precision


def plan_for(view: SeatView, precision: Precision) -> Plan | None:
    """The decision of the seat in turn, if it is heads-up and not for the short stacks' solver."""
    hand = view.hand
    if not (is_solvable(hand) if hand.board else _is_a_deep_duel(hand)):
        return None
    side = hand.live.index(view.player)
    thinker = _Thinker(side, reads_of(view), view.background.prizes, precision)
    plan, _ = _followed(hand, hand.street, thinker)
    assert plan
    return plan._replace(plays=tuple([at_the_table(view, play) for play in plan.plays]))


def _is_a_deep_duel(hand: Hand) -> bool:
    """Whether two were dealt in, with the usual blinds and rules, and too deep to be short."""
    setup, structure = hand.setup, hand.setup.structure
    usual = setup.house.solvable and structure.full_raises and not structure.capped_by_shortest
    if not usual or len(setup.stacks) > 2 or not 0 < setup.blinds[1] < setup.blinds[0]:
        return False
    behind = min(setup.stacks) - max(setup.antes)
    plays = len(plays_on(hand, Street.PREFLOP, behind))
    calm = plays <= LONGEST_LINE and (plays > 0 or not hand.board)
    return calm and behind >= FINE.fading[1] * setup.blinds[0]


def _earlier(hand: Hand, street: int, plays: int) -> Hand:
    """With every card face down, after so many plays of a street."""
    before = sum([acted.street < street for acted in hand.history])
    turns, board = hand.history[: before + plays], hand.board[: street + 2] if street else ()
    return betting_of(replace(hand, board=board, earlier_turns=(), latest_turns=turns)).hand


def _as_read(hand: Hand, thinker: _Thinker) -> Ranges:
    solved = preflop_ranges(hand, thinker.prizes, thinker.reads)
    return public_ranges(hand, thinker.reads, solved)


def _ranges_at(hand: Hand, street: int, thinker: _Thinker) -> list[Floats]:
    """By side, as a street began."""
    if not street:
        return [np.ones(HOLDING_COUNT, np.float32)] * 2
    if is_heads_up(hand, street - 1) or (street == Street.FLOP and _is_a_deep_duel(hand)):
        return _followed(hand, street - 1, thinker)[1]
    ranges = _as_read(_earlier(hand, street, 0), thinker)
    return [ranges[seat] for seat in hand.live]


def _followed(hand: Hand, street: int, thinker: _Thinker) -> tuple[Plan | None, list[Floats]]:
    """After the plays of a street so far: the plan if it is not over, and the ranges."""
    ranges, subgame = _ranges_at(hand, street, thinker), None
    if street:
        subgame = subgame_of(hand, street, ranges, thinker.prizes, thinker.precision)
        betting = subgame.betting
    else:
        start = _earlier(hand, street, 0)
        big, small = (player.bet for player in start.players)
        stack = min([player.stack + player.bet for player in start.players])
        betting = BettingRound(start.collected, stack, hand.setup.big_blind, True, 1, (big, small))
    plan, plays = None, plays_on(hand, street, betting.stack)
    for at, play in enumerate(plays):
        to_answer = play.player != thinker.side and isinstance(play, Raise)
        if plan is None or to_answer or play not in plan.plays:
            plan = _solved(
                _earlier(hand, street, at), subgame, betting, pack(ranges), play, thinker
            )
        before, making = ranges[play.player], ranges[play.player] * plan.chances(play)
        ranges[play.player] = making / max(making.sum(), 1e-30) + _SLIP * before / before.sum()
        plan, then = plan.following[plan.plays.index(play)], round_after(betting, play)
        if not isinstance(then, BettingRound):
            return None, ranges
        betting = then
    now = _earlier(hand, street, len(plays))
    return plan or _solved(now, subgame, betting, pack(ranges), None, thinker), ranges


@lru_cache(maxsize=1)
def _abstraction(subgame: Subgame) -> Abstraction:
    ranges, ties = (subgame.weights(0), subgame.weights(1)), subgame.tournament is not None
    return abstract(subgame.board, subgame.group_of, ranges, subgame.precision, ties=ties)


@cached(megabytes=5)
def _solved(
    hand: Hand,
    subgame: Subgame | None,
    betting: BettingRound,
    ranges: tuple[bytes, ...],
    made: Play | None,
    thinker: _Thinker,
) -> Plan:
    """The decision in turn. With no subgame, it is before the flop."""
    sizes, other = subgame.sizes if subgame else PREFLOP_SIZES, 1 - thinker.side
    # However many small raises came before, there is still room for a usual one.
    betting = betting._replace(raises=min(betting.raises, len(sizes.by_raise) - 1))
    tree, unblocked = tree_of(betting, sizes, made), ~blocked(hand.board)
    column_of = np.zeros(HOLDING_COUNT, np.intp)
    column_of[unblocked] = subgame.group_of if subgame else CLASS_OF
    weights = [_grouped(np.frombuffer(each, np.float32) * unblocked, column_of) for each in ranges]
    model = OpponentModel(
        betting_of(hand), _as_read(hand, thinker), thinker.reads, hand.live[other]
    )
    strategy = model.strategy(tree, Sequences(tree, other))
    if not subgame:
        before = RestrictedPreflopSolver(tree, weights, Restriction(other, strategy, _AS_READ))
        before.run(_PREFLOP_ITERATIONS)
        sides = before.solution(0), before.solution(1)
    else:
        counts, cards = np.bincount(column_of, unblocked), len(hand.board)
        means = [np.bincount(column_of, row * unblocked) / counts for row in strategy]
        held = Restriction(other, np.array(means, np.float32), _AS_READ)
        solver = RestrictedStreetSolver(
            tree, _abstraction(subgame), weights, _LATER_SIZES[cards], subgame.payoffs, held
        )
        solver.run(thinker.precision.iterations[cards - 3], -np.inf)
        first, second = (solver.solution(i, partial(subgame.payoffs, real=True)) for i in (0, 1))
        sides = _in_chips(first, betting.pot), _in_chips(second, betting.pot)
    return Reading(sides, thinker.side, column_of).plan(tree, (0, 0), made)


def _grouped(weights: Floats, column_of: Indices) -> Floats:
    return np.bincount(column_of, weights * (weights > _UNLIKELY * weights.max())).astype(
        np.float32
    )


def _in_chips(solution: SideSolution, pot: int) -> SideSolution:
    return solution._replace(values=solution.values * pot)
