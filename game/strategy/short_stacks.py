"""From a hand in play to the solution of a decision before the flop, where stacks are short.

No hole card is used. Each decision is solved from the ranges that the earlier ones have left.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import compress
from math import inf
from typing import NamedTuple

import numpy as np

from game.engine.poker.actions import Play, Raise
from game.engine.poker.events import Street, Verb
from game.engine.poker.state import Hand, HandSetup
from game.engine.poker.turns import Turn, betting_of
from game.engine.poker.view import SeatView
from game.engine.poker.words import round_chips
from game.odds.poker.holdings import CLASS_OF
from game.odds.poker.matchups import AVAILABLE, COMBINATIONS, EQUITY, Floats, class_of
from game.solver.preflop.cfr import PreflopEquilibrium, PreflopSolver
from game.solver.preflop.tree import (
    COMMITTING,
    FOLD,
    MOST_CONTENDERS,
    PreflopState,
    PreflopTable,
    PreflopTree,
)
from game.solver.solution import Solution
from game.strategy.choices import Basis, Choice, Method, Mix
from game.strategy.parameters import PARAMETERS
from game.strategy.ranges import ANY_CARDS, Ranges, Reads, narrowed, read_on

DEEPEST_PUSH, _SHALLOWEST_FREE = 12, 17
"""In big blinds. Up to the first, the first player in goes all-in or folds, which is simple and
costs little. Limps and small raises come in by degrees between the two."""
_DESPERATE = 8
"""With so few big blinds, hands that a deep stack would never play go all-in."""
_TRIVIAL_ALL_IN = 5
"""An all-in of no more big blinds does not make it a short-stacked pot for those who are deep."""
_STRAYS = 0.004
"""The share of a range that is taken to make a play as a deep stack would, whatever is right."""
_TRACE, _SLIGHT_LOSS = 0.05, 0.15
"""A hand never makes a play that it would make less often, or that surely loses more big blinds."""

_FIRST_ERROR, _FLOP_ERROR, _RANGE_ERROR = 2.0, 0.05, 0.015
"""How far a value may be out: in big blinds divided by the iterations, as a share of the pot that
goes to a flop, and as a share of the pot that is contested with a range from an earlier solution.
`tools.benchmarks.preflop` measures how often they fall short."""


class PreflopPrecision(NamedTuple):
    iterations: int
    fading: tuple[float, float] = (40, 50)
    """In big blinds. Between these the solution fades into the estimate."""


FINE = PreflopPrecision(70)
MEDIUM, COARSE = PreflopPrecision(35), PreflopPrecision(12, (25, 32))
"""For opponents at the table, and in long simulations."""
SHORTEST_ONLY = PreflopPrecision(12, (DEEPEST_PUSH, DEEPEST_PUSH + 1))
"""For grading hands in bulk."""


class SolvedDecision(NamedTuple):
    mix: Mix
    solution: Solution
    weight: float
    """How much it counts beside the estimate, up to 1."""


class _PreflopLine(NamedTuple):
    positions: list[PreflopState]
    """Before each turn, and after the last."""
    plays: list[int]


def _opening_position(setup: HandSetup, first: int, prizes: Sequence[float]) -> PreflopState | None:
    structure, antes = setup.structure, setup.antes_paid
    stacks = tuple([stack - ante for stack, ante in zip(setup.stacks, antes, strict=True)])
    if structure.capped_by_shortest or not (structure.full_raises and any(setup.blinds)):
        return None
    if not (all(stacks) and setup.house.solvable):
        return None
    paid = [*prizes, *[0] * len(stacks)][: len(stacks)]
    places = tuple(prizes) if sum([prize > min(paid) for prize in paid]) > 1 else ()
    table = PreflopTable(
        setup.stacks, stacks, sum(antes) + setup.dead_money, setup.big_blind, places
    )
    bets = tuple(map(min, setup.blinds, stacks))
    order = [(first + step) % len(stacks) for step in range(len(stacks))]
    waiting = tuple([player for player in order if bets[player] < stacks[player]])
    all_in = tuple([player for player in order if player not in waiting])
    return PreflopState(table, bets, max(setup.blinds), waiting, all_in, 0, None)


def _depth(position: PreflopState) -> float:
    """The big blinds at stake: against a raiser, or else on average against those who are left.

    It is infinite where too many are in the pot for the solver.
    """
    table, player = position.table, position.waiting[0]
    rivals = [other for other in position.entered if other != player]
    unasked = [other for other in position.waiting[1:] if other not in rivals]
    crowded = unasked and position.call <= COMMITTING * position.most
    if len(rivals) + bool(crowded) >= MOST_CONTENDERS:
        return inf
    mine = table.stacks[player]
    depths = {p: min(mine, table.stacks[p]) / table.big_blind for p in rivals + unasked}
    depth = max([depths[rival] for rival in rivals], default=0) if position.raises else 0
    return depth if depth > _TRIVIAL_ALL_IN else sum(depths.values()) / max(len(depths), 1)


def _weight(position: PreflopState, precision: PreflopPrecision = FINE) -> float:
    return _ramp(_depth(position), *reversed(precision.fading))


def _ramp(depth: float, none_at: float, all_at: float) -> float:
    return min(max((depth - none_at) / (all_at - none_at), 0.0), 1.0)


def _freedom(position: PreflopState) -> float:
    """The chance that the player in turn may do other than push or fold."""
    if position.entered or position.call <= position.bets[position.waiting[0]]:
        return 1.0
    return _ramp(position.most / position.table.big_blind, DEEPEST_PUSH, _SHALLOWEST_FREE)


def _usual_plays(position: PreflopState, *, can_raise: bool) -> list[int]:
    """Only the last but one to act limps first in. From other seats it gains next to nothing."""
    call, most = position.call, position.most
    if not can_raise or most <= position.level:
        return [FOLD, call]
    plays, small = [FOLD, most], position.small_raise()
    may_call = call <= COMMITTING * most and (position.entered or len(position.waiting) < 3)
    if may_call or call == position.bets[position.waiting[0]]:
        plays.append(call)
    if small:
        plays.append(max(round_chips(small), 2 * position.level))
    return sorted(plays)


def _solve(
    position: PreflopState, ranges: Ranges, plays: Sequence[int], freedom: float, iterations: int
) -> PreflopEquilibrium:
    weights = np.ones((len(position.bets), len(COMBINATIONS)), np.float32)
    for player in position.entered:
        weights[player] = ranges[player] / COMBINATIONS
    return _solved(position, weights.tobytes(), tuple(plays), freedom, iterations)


@lru_cache(maxsize=256)
def _solved(
    position: PreflopState, ranges: bytes, plays: tuple[int, ...], freedom: float, iterations: int
) -> PreflopEquilibrium:
    weights = np.frombuffer(ranges, np.float32).reshape(len(position.bets), -1)
    solver = PreflopSolver(PreflopTree(position, plays), weights, freedom)
    solver.run(iterations)
    return solver.equilibrium()


def _likelihood(
    position: PreflopState, ranges: Ranges, play: int, turn: Turn, iterations: int
) -> Floats:
    """How often each class makes the play, for a player whose only small raise is of that size.

    Whoever opens all-in is taken to be playing push or fold, however deep. Whoever raises small
    where the only usual raise is all-in is taken to do that with the good hands too.
    """
    plays, freedom = _usual_plays(position, can_raise=turn.spot.can_raise), _freedom(position)
    if play == position.most and not position.entered:
        plays, freedom = [FOLD, play], 1.0
    elif position.level < play < position.most:
        others = [each for each in plays if not position.level < each < position.most]
        if not freedom:
            others = [FOLD]
        plays = others[:-1] if others == plays else others
    plays = sorted({*plays, play})
    found = _solve(position, ranges, plays, freedom or 1.0, iterations)
    making: Floats = found.free_frequencies[plays.index(play)]
    return making


def _narrowed(
    position: PreflopState, ranges: Ranges, play: int, turn: Turn, reads: Reads, iterations: int
) -> Ranges:
    """An early limper, or a player who is known to play otherwise, is not read by the solution."""
    player, fitted, weight = turn.spot.player, narrowed(ranges, turn, reads), _weight(position)
    if play == position.call and play not in _usual_plays(position, can_raise=turn.spot.can_raise):
        weight *= bool(position.entered)
    if not weight or max(map(abs, read_on(player, reads).slant(turn).lean)) >= PARAMETERS.firm_lean:
        return fitted
    before, usual = ranges[player] / ranges[player].sum(), fitted[player] / fitted[player].sum()
    solved = before * _likelihood(position, ranges, play, turn, iterations) + _STRAYS * usual
    return fitted.with_range(player, weight * solved / solved.sum() + (1 - weight) * usual)


def _total_of(position: PreflopState, raise_to: int | None) -> int:
    """Of a raise, as far as it could be matched, or else of a call."""
    return max(min(raise_to or 0, position.most), position.call)


def _line(hand: Hand, prizes: Sequence[float]) -> _PreflopLine | None:
    """None if the solver has no say in this hand."""
    turns = [acted for acted in hand.history if acted.street is Street.PREFLOP]
    first = turns[0].player if turns else hand.turn
    if first is None or min(hand.setup.stacks) > (FINE.fading[1] + 2) * hand.setup.big_blind:
        return None
    start = _opening_position(hand.setup, first, prizes)
    told = [turn for turn in betting_of(hand).turns if turn.spot.street is Street.PREFLOP]
    if start is None or len(told) < len(turns):
        return None
    positions, plays = [start], []
    for acted in turns:
        if positions[-1].waiting[:1] != (acted.player,):
            return None
        total = _total_of(positions[-1], acted.total * (acted.verb in (Verb.BET, Verb.RAISE)))
        plays.append(FOLD if acted.verb is Verb.FOLD else total)
        positions.append(positions[-1].after(plays[-1]))
    return _PreflopLine(positions, plays)


def _ranges_after(hand: Hand, line: _PreflopLine, reads: Reads, iterations: int) -> Ranges:
    ranges = ANY_CARDS
    for position, play, turn in zip(*line, betting_of(hand).turns, strict=False):
        if play != FOLD:
            ranges = _narrowed(position, ranges, play, turn, reads, iterations)
    return ranges


def preflop_ranges(hand: Hand, prizes: Sequence[float] = (), reads: Reads = ()) -> Ranges | None:
    """As the betting before the flop has left them so far; None if no play of it was solved."""
    line = _line(hand, prizes)
    if line and any(play != FOLD and _weight(at) for at, play in zip(*line, strict=False)):
        return _ranges_after(hand, line, reads, FINE.iterations)
    return None


class _PlayRow(NamedTuple):
    """One play, by class of hand."""

    play: Play
    values: Floats
    frequencies: Floats
    stays: dict[int, Floats]
    error: float


def solve_preflop(
    view: SeatView, also: Play | None = None, precision: PreflopPrecision = FINE
) -> SolvedDecision | None:
    """The decision of the seat in turn, if stacks are short enough.

    `also` is a play to value beside the usual ones, which it leaves as they are.
    """
    line = _line_to(view)
    if line is None or not (weight := _weight(position := line.positions[-1], precision)):
        return None
    iterations, freedom = precision.iterations, _freedom(position)
    ranges = _ranges_after(view.hand, line, (), iterations)
    usual = _usual_plays(position, can_raise=view.options.can_raise)
    totals = usual if freedom else [FOLD, usual[-1]]
    found = _solve(position, ranges, totals, freedom or 1.0, iterations)
    rows = [_row(view, position, total, found, at, iterations) for at, total in enumerate(totals)]
    rows = _as_advised(view, rows, freedom or 1.0)
    if also and all(row.play != also for row in rows):
        total = _total_of(position, also.to if isinstance(also, Raise) else None)
        if total in totals:
            extra = rows[totals.index(total)]
        else:
            # What it loses in a game that has it is taken off the best of the usual plays.
            wider = sorted({*usual, total})
            other = _solve(position, ranges, wider, 1.0, iterations)
            extra = _row(view, position, total, other, wider.index(total), iterations)
            lost = (other.values.max(axis=0) - other.values[wider.index(total)]) * view.big_blind
            extra = extra._replace(values=np.max([row.values for row in rows], axis=0) - lost)
        rows.append(extra._replace(play=also, frequencies=0 * extra.frequencies))
    chances = {player: ranges.by_holding(player) for player in position.live}
    solution = Solution(
        tuple([row.play for row in rows]),
        np.array([row.values for row in rows])[:, CLASS_OF],
        np.array([row.frequencies for row in rows])[:, CLASS_OF],
        {player: each / each.sum() for player, each in chances.items()},
        {p: np.array([row.stays[p] for row in rows])[:, CLASS_OF] for p in view.opponents},
    )
    method = Method.PREFLOP if freedom and len(totals) > 2 else Method.PUSH_OR_FOLD
    mix = _mix(view, position, ranges, rows, method)
    return SolvedDecision(mix, solution, weight)


def is_solvable(view: SeatView) -> bool:
    """Whether the solver has a say in the decision of the seat in turn."""
    line = _line_to(view)
    return line is not None and _weight(line.positions[-1]) > 0


def may_play_weak_hands(view: SeatView) -> bool:
    """Whether the solution may be far looser than deep play: very short, or as a big stack."""
    most = betting_of(view.hand).most(view.player) / view.big_blind
    stacks = view.hand.setup.stacks
    covered = sum([stacks[other] < stacks[view.player] for other in view.opponents])
    bullying = len(view.background.prizes) > 1 and 2 * covered > len(view.opponents)
    return (most <= _DESPERATE or bullying) and is_solvable(view)


def _line_to(view: SeatView) -> _PreflopLine | None:
    line = None if view.board else _line(view.hand, view.background.prizes)
    return line if line and line.positions[-1].waiting[:1] == (view.player,) else None


def _row(
    view: SeatView,
    position: PreflopState,
    total: int,
    found: PreflopEquilibrium,
    at: int,
    iterations: int,
) -> _PlayRow:
    stays = {player: each[at] for player, each in found.stays.items()}
    values = (found.values[at] - found.values[0]) * view.big_blind
    if total == FOLD:
        return _PlayRow(view.fold(), values, found.frequencies[at], stays, 0.0)
    play = view.raise_to(total) if total > position.level else view.call()
    error = _FIRST_ERROR / iterations + _FLOP_ERROR * float(found.flop_pots[at])
    if any(acted.verb is not Verb.FOLD for acted in view.hand.history):
        error += _RANGE_ERROR * float(found.contested_pots[at])
    return _PlayRow(play, values, found.frequencies[at], stays, error * view.big_blind)


def _as_advised(view: SeatView, rows: list[_PlayRow], freedom: float) -> list[_PlayRow]:
    """Without the plays that a hand hardly makes, or that surely lose.

    What limps and small raises gain on push or fold is counted in gently as they come in.
    """
    values, shares = np.array([row.values for row in rows]), np.array([r.frequencies for r in rows])
    values -= (1 - freedom**2) * np.maximum(values - values[[0, -1]].max(axis=0), 0)
    doubt = max([row.error for row in rows]) + _SLIGHT_LOSS * view.big_blind
    kept = shares * (shares > _TRACE) * (values > values.max(axis=0) - doubt)
    kept[values.argmax(axis=0), np.arange(len(COMBINATIONS))] += np.maximum(1 - kept.sum(axis=0), 0)
    kept *= kept > _TRACE
    if not view.to_call:
        kept[:2] = 0 * kept[0], kept[0] + kept[1]
    advised = zip(rows, values, kept / kept.sum(axis=0), strict=True)
    return [row._replace(values=each, frequencies=share) for row, each, share in advised]


def _mix(
    view: SeatView, position: PreflopState, ranges: Ranges, rows: list[_PlayRow], method: Method
) -> Mix:
    """For the hand that is held."""
    mine = class_of(view.cards)
    held = {other: ranges[other] * AVAILABLE[mine] for other in view.opponents}

    def outcome(stays: Mapping[int, Floats | float]) -> tuple[float, float]:
        """The chance that all of these fold, and the hand's equity if they do not."""
        all_fold, odds_against = 1.0, 0.0
        for other, chances in stays.items():
            staying = held[other] * chances / held[other].sum() + 1e-9
            chance = min(float(staying.sum()), 1.0)
            all_fold *= 1 - chance
            odds_against += chance * (chance / float(EQUITY[mine] @ staying) - 1)
        return all_fold, 1 / (1 + max(odds_against, 0) / max(1 - all_fold, 1e-9))

    own, choices = ranges[view.player] / ranges[view.player].sum(), []
    for row in rows:
        called = (0.0, 0.0) if row is rows[0] else outcome(row.stays)
        figures = *called, row.error, float(row.frequencies @ own)
        value, share = float(row.values[mine]), float(row.frequencies[mine])
        choices.append(Choice(row.play, value, share, Basis.SOLVED, *figures))
    if rivals := [other for other in position.entered if other != view.player]:
        return Mix(tuple(choices), method, outcome(dict.fromkeys(rivals, 1.0))[1])
    likeliest = max(choices[1:], key=lambda choice: choice.frequency)
    return Mix(tuple(choices), method, likeliest.equity_if_called)


def blended(decision: SolvedDecision, estimated: Mix) -> Mix:
    """Between short stacks and deep ones. The estimate values every play of the solution.

    Its own sizes count towards the nearest of the solution's, if that ever raises.
    """
    solved, solution, weight = decision
    usual = compress(solution.plays, map(np.any, solution.frequencies))
    shares = dict.fromkeys(solution.plays, 0.0)
    raises = [play for play in usual if isinstance(play, Raise)]
    for choice in estimated.choices:
        play = choice.play
        if isinstance(play, Raise) and choice.frequency and raises:
            play = raises[int(np.argmin([abs(each.to - play.to) for each in raises]))]
        shares[play] = shares.get(play, 0.0) + choice.frequency

    def between(ours: float, theirs: float) -> float:
        return weight * ours + (1 - weight) * theirs

    ours, choices = {choice.play: choice for choice in solved.choices}, []
    for play, share in shares.items():
        rough = estimated.of(play)
        exact = ours.get(play, rough._replace(frequency=0.0))
        choices.append(
            exact._replace(
                value=between(exact.value, rough.value),
                frequency=between(exact.frequency, share),
                basis=Basis.ESTIMATE,
                error=between(exact.error, rough.error),
            )
        )
    return Mix(tuple(choices), Method.ESTIMATE, between(solved.win_chance, estimated.win_chance))
