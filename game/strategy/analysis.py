"""A decision's plays, each with its value and frequency: solved where a solver covers it."""

from random import Random
from typing import NamedTuple

from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.pots import winnable_pot
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import blocked, holding_index
from game.odds.poker.matchups import class_of
from game.solver.postflop.precision import FAST, Precision
from game.solver.solution import Solution
from game.strategy.choices import Basis, Choice, Method, Mix, Note
from game.strategy.estimate import estimate, is_hopeless
from game.strategy.notes import notes_on
from game.strategy.outlook import Outlook
from game.strategy.parameters import PARAMETERS
from game.strategy.prizes import ResultValues
from game.strategy.ranges import Reads, reads_of
from game.strategy.short_stacks import (
    COARSE,
    FINE,
    MEDIUM,
    SHORTEST_ONLY,
    PreflopPrecision,
    blended,
    may_play_weak_hands,
    solve_preflop,
)
from game.strategy.sizing import all_in, usual_raises
from game.strategy.solved import solution_for
from game.strategy.starting_hands import opening_places

_OUT_OF_RANGE = 0.02
"""A holding's weight, beside the likeliest in its range."""


class Effort(NamedTuple):
    """How hard to think."""

    flop_laps: int
    """An estimate judges a flop on 49 runouts for each."""
    solves: bool
    """Whether heads-up streets after the flop are solved, and not estimated."""
    precision: Precision | None = None
    """With none, the solver's default."""
    preflop: PreflopPrecision = FINE


THOROUGH = Effort(8, solves=True)
BRISK = Effort(1, solves=True, precision=FAST, preflop=MEDIUM)
"""For long simulations of a player who follows the advice."""
ESTIMATING = Effort(1, solves=False, preflop=COARSE)
"""For the pro, who solves only short stacks before the flop."""
QUICK = Effort(1, solves=False, preflop=SHORTEST_ONLY)


class Analysis(NamedTuple):
    sound: Mix
    """Against sound opponents: the equilibrium, where it is solved."""
    read: Mix | None
    """Against these opponents' habits, if there is a firm read on any of them."""
    followed: Mix
    """The one of the two that the advice comes from."""
    notes: tuple[Note, ...]
    pot: int
    """What the player could win of it by calling."""
    needed: float | None
    """The chance to win that a call needs, counting any prizes; None when checking is free."""
    counts_places: bool
    place: float | None
    """Before the flop, the share of all starting hands that is better."""
    solution: Solution | None

    @property
    def advised(self) -> Play:
        return self.followed.best.play

    @property
    def differs(self) -> bool:
        """Whether the advice is another kind of play than it would be with no read."""
        return type(self.advised) is not type(self.sound.best.play)


def analyse(view: SeatView, also: Play | None = None, effort: Effort = THOROUGH) -> Analysis:
    """The decision of the seat in turn. `also` is valued too, and never changes the advice."""
    solved, solution = _solve(view, also, effort)
    sound = solved or _estimated(view, (), also, effort)
    notes, read = notes_on(view), None
    if notes and solved:
        read = _exploiting(view, sound, effort)
    elif notes:
        read = _estimated(view, reads_of(view), also, effort, sound)
    followed = read if read and read.method is Method.ESTIMATE else sound
    pot, worths = winnable_pot(view.hand, view.player, view.to_call), ResultValues(view)
    place = None if view.board else float(opening_places()[class_of(view.cards)])
    needed = worths.needed() if view.to_call else None
    return Analysis(
        sound, read, followed, notes, pot, needed, worths.counts_places, place, solution
    )


def is_obvious_fold(view: SeatView) -> bool:
    """With a hand that is hopeless, where no solution before the flop would play it either."""
    return not (view.board or may_play_weak_hands(view)) and is_hopeless(Outlook(view))


def mix_to_play(view: SeatView, effort: Effort, rng: Random) -> Mix:
    """For a bot to draw from: the same model, with no work spent on plays that it will not make."""
    reads = reads_of(view)
    outlook = None if view.board else Outlook(view, reads, effort.flop_laps)
    if outlook and is_hopeless(outlook) and not may_play_weak_hands(view):
        fold = Choice(view.fold(), 0.0, 1.0, Basis.ESTIMATE)
        return Mix((fold,), Method.ESTIMATE, outlook.equity)
    solved, _ = _solve(view, None, effort)
    if solved:
        return _exploiting(view, solved, effort) if notes_on(view) else solved
    outlook = outlook or Outlook(view, reads, effort.flop_laps)
    raises = usual_raises(view, reads)
    if len(raises) > 1 and (view.board or all_in(view) not in raises):
        raises = {rng.choices([*raises], [*raises.values()])[0]: 1.0}
    return estimate(outlook, raises)


def _solve(view: SeatView, also: Play | None, effort: Effort) -> tuple[Mix | None, Solution | None]:
    """The decision if a solver covers it, with the solution for every holding."""
    if not view.board:
        if not (found := solve_preflop(view, also, effort.preflop)):
            return None, None
        if found.weight == 1:
            return found.mix, found.solution
        return blended(found, _estimated(view, (), also, effort, found.mix)), None
    solution = solution_for(view, also, effort.precision) if effort.solves else None
    return (solved_mix(view, solution), solution) if solution else (None, None)


def solved_mix(view: SeatView, solution: Solution) -> Mix:
    """A heads-up street's solution for every holding, as the choices of the one that is held."""
    assert solution.equities and solution.equity_if_called is not None
    mine, (other,) = holding_index(*view.cards), solution.stays
    own, theirs = solution.ranges[view.player], solution.ranges[other] * ~blocked(view.cards)
    choices = []
    for row, play in enumerate(solution.plays):
        staying = float(solution.stays[other][row] @ theirs) / max(float(theirs.sum()), 1e-30)
        all_fold, equity = max(0.0, 1 - staying), float(solution.equity_if_called[row, mine])
        if isinstance(play, Fold):
            all_fold = equity = 0.0
        value, frequency = float(solution.values[row, mine]), float(solution.frequencies[row, mine])
        share = float(solution.frequencies[row] @ own) / float(own.sum())
        figures = all_fold, equity, solution.margin, share
        choices.append(Choice(play, value, frequency, Basis.SOLVED, *figures))
    choices, win_chance = _without_losers(choices), float(solution.equities[view.player][mine])
    if len(view.board) == 5 and win_chance < 0.5 and own[mine] < _OUT_OF_RANGE * own.max():
        choices = _without_idle_bluffs(choices)
    if not isinstance(choices[0].play, Fold):
        choices.insert(0, Choice(view.fold(), 0.0, 0.0, Basis.SOLVED))
    method = Method.RIVER if len(view.board) == 5 else Method.FLOP_OR_TURN
    return Mix(tuple(choices), method, min(max(win_chance, 0.0), 1.0))


def _without_losers(choices: list[Choice]) -> list[Choice]:
    """On a line that is hardly ever reached, a hand's value is known better than its frequency."""
    made = [c for c in choices if c.frequency or not isinstance(c.play, Raise)]
    top = max(made, key=lambda choice: choice.value)
    kept = [c.frequency * (c.value >= top.value - c.error) for c in choices]
    kept[choices.index(top)] += 1 - sum(kept)
    return [c._replace(frequency=max(share, 0.0)) for c, share in zip(choices, kept, strict=True)]


def _without_idle_bluffs(choices: list[Choice]) -> list[Choice]:
    """A range needs bluffs that only break even, but not from a hand that is no part of it."""
    quiet = max((c for c in choices if not isinstance(c.play, Raise)), key=lambda c: c.value)
    kept = [c.frequency * (c.value > quiet.value + c.error) for c in choices]
    kept[choices.index(quiet)] += 1 - sum(kept)
    return [c._replace(frequency=share) for c, share in zip(choices, kept, strict=True)]


def _exploiting(view: SeatView, solved: Mix, effort: Effort) -> Mix:
    """The estimate with the reads, if they make a clear gain on the solved play.

    If not, it is the solved mix with each value moved by as much as the reads move its estimate.
    Either way only the reads' own doing counts against a solution, and never the estimate's error.
    """
    read = _estimated(view, reads_of(view), None, effort, solved)
    plain = _estimated(view, (), None, effort, read)
    rival = read.best.play

    def gain(mix: Mix) -> float:
        return mix.of(rival).value - mix.of(solved.best.play).value

    # Whoever folds to a push gives up after a limp too, which looking one bet ahead misses.
    in_game = any(type(c.play) is type(rival) and c.range_share for c in solved.choices)
    enough = PARAMETERS.worth_departing * max(view.pot, view.big_blind)
    if in_game and min(gain(read), gain(read) - gain(plain)) > enough:
        return read
    moved = []
    for choice in solved.choices:
        shift = read.of(choice.play).value - plain.of(choice.play).value
        moved.append(choice._replace(value=choice.value + shift, basis=Basis.ESTIMATE))
    return solved._replace(choices=tuple(moved))


def _estimated(
    view: SeatView, reads: Reads, also: Play | None, effort: Effort, beside: Mix | None = None
) -> Mix:
    """It values every play of the mix that it is to be set beside."""
    plays = [also, *[choice.play for choice in beside.choices]] if beside else [also]
    raises = {play: 0.0 for play in plays if isinstance(play, Raise)} | usual_raises(view, reads)
    return estimate(Outlook(view, reads, effort.flop_laps), raises)
