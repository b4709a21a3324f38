"""The one call: each play of a decision with its value, its frequency and their basis."""

from random import Random
from typing import NamedTuple

from game.engine.poker.actions import Play, Raise
from game.engine.poker.pots import winnable_pot
from game.engine.poker.view import SeatView
from game.odds.poker.matchups import Floats, class_of
from game.solver.push_fold import solve_push_fold
from game.solver.river import ACCURACY, USUAL_SIZES, river_start, solve_river
from game.solver.solution import Solution
from game.solver.tree import Sizes
from game.strategy.choices import Basis, Choice, Method, Mix, Note
from game.strategy.estimate import estimate, is_hopeless
from game.strategy.notes import notes_on
from game.strategy.outlook import Outlook
from game.strategy.parameters import PARAMETERS
from game.strategy.prizes import Worths
from game.strategy.ranges import Reads, public_ranges, reads_of
from game.strategy.sizing import all_in, usual_raises
from game.strategy.solved import solved_mix
from game.strategy.starting_hands import opening_places


class Effort(NamedTuple):
    """How hard to think."""

    flop_laps: int
    """A flop is judged on 49 run-outs for each."""
    river_accuracy: float | None
    """The share of the pot to which a heads-up river is solved; with none, it is estimated."""
    river_sizes: Sizes = USUAL_SIZES


THOROUGH = Effort(8, ACCURACY)
BRISK = Effort(1, 0.01, Sizes(((0.5, 1.25), (0.75,))))
"""For long simulations of a player who follows the advice."""
QUICK = Effort(1, None)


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
    river_ranges: tuple[Floats, ...] | None
    """What a solved river started from, the first to act first."""

    @property
    def advised(self) -> Play:
        return self.followed.best.play

    @property
    def differs(self) -> bool:
        """Whether the advice is another kind of play than it would be with no read."""
        return type(self.advised) is not type(self.sound.best.play)


def analyse(view: SeatView, also: Play | None = None, effort: Effort = THOROUGH) -> Analysis:
    """The decision of the seat in turn. `also` is a play to value beside the usual ones."""
    solved, solution, river_ranges = _solve(view, also, effort)
    sound = solved or _estimated(view, (), also, effort)
    if solved and also and all(choice.play != also for choice in solved.choices):
        # A play that is outside the solver's game is taken to do no better than its best.
        outside = _estimated(view, (), also, effort).of(also)
        outside = outside._replace(value=min(outside.value, solved.best.value), frequency=0.0)
        sound = solved._replace(choices=(*solved.choices, outside))
    notes, read = notes_on(view), None
    if notes and solved:
        read = _exploiting(view, sound, _solve(view, None, effort)[0] or solved, effort)
    elif notes:
        read = _estimated(view, reads_of(view), also, effort, sound)
    followed = read if read and read.method is Method.ESTIMATE else sound
    pot, worths = winnable_pot(view.hand, view.player, view.to_call), Worths(view)
    place = None if view.board else float(opening_places()[class_of(view.cards)])
    needed = worths.needed() if view.to_call else None
    return Analysis(
        sound,
        read,
        followed,
        notes,
        pot,
        needed,
        worths.counts_places,
        place,
        solution,
        river_ranges,
    )


def mix_to_play(view: SeatView, effort: Effort, rng: Random) -> Mix:
    """For a bot to draw from: the same model, with no work spent on plays that it will not make.

    A solved river is played whatever the reads, which only shape the ranges that it starts from.
    """
    reads = reads_of(view)
    solved, *_ = _solve(view, None, effort, reads)
    if solved:
        departs = not view.board and notes_on(view)
        return _exploiting(view, solved, solved, effort) if departs else solved
    outlook = Outlook(view, reads, effort.flop_laps)
    if is_hopeless(outlook):
        return Mix(
            (Choice(view.fold(), 0.0, 1.0, Basis.ESTIMATE),), Method.ESTIMATE, outlook.equity
        )
    raises = usual_raises(view, reads)
    if len(raises) > 1 and (view.board or all_in(view) not in raises):
        raises = {rng.choices([*raises], [*raises.values()])[0]: 1.0}
    return estimate(outlook, raises)


def _exploiting(view: SeatView, solved: Mix, usual: Mix, effort: Effort) -> Mix:
    """The solved values, each moved by as much as the reads move its estimate.

    The estimate's own error cancels, so the play changes only for a gain that is the read's doing,
    and only to one of the `usual` plays.
    """
    plain = _estimated(view, (), None, effort, solved)
    read = _estimated(view, reads_of(view), None, effort, solved)
    moved = {}
    for play, value, frequency, *_ in solved.choices:
        gain = read.of(play).value - plain.of(play).value
        moved[play] = read.of(play)._replace(value=value + gain, frequency=frequency)
    rivals = [moved[c.play] for c in usual.choices if type(c.play) is type(read.best.play)]
    rival = max(rivals, key=lambda choice: choice.value, default=moved[solved.best.play])
    gain = rival.value - moved[solved.best.play].value
    if gain <= PARAMETERS.worth_departing * max(view.pot, view.big_blind):
        return solved._replace(choices=tuple(moved.values()))
    choices = [choice._replace(frequency=float(choice is rival)) for choice in moved.values()]
    return Mix(tuple(choices), Method.ESTIMATE, read.win_chance)


def _solve(
    view: SeatView, also: Play | None, effort: Effort, reads: Reads = ()
) -> tuple[Mix | None, Solution | None, tuple[Floats, ...] | None]:
    """The decision if a solver covers it, with its whole solution and a river's first ranges."""
    hand, prizes = view.hand, view.background.prizes
    if not view.board and (solution := solve_push_fold(hand, prizes, also)):
        return solved_mix(view, solution, Method.PUSH_OR_FOLD), solution, None
    if effort.river_accuracy is None or not river_start(hand):
        return None, None, None
    start = public_ranges(hand, reads).at_start_of_street
    ranges = tuple([start[player] for player in hand.live])
    solution = solve_river(hand, ranges, prizes, also, effort.river_accuracy, effort.river_sizes)
    return solved_mix(view, solution, Method.RIVER), solution, ranges


def _estimated(
    view: SeatView, reads: Reads, also: Play | None, effort: Effort, beside: Mix | None = None
) -> Mix:
    """It values every play of the mix that it is to be set beside."""
    plays = [also, *[choice.play for choice in beside.choices]] if beside else [also]
    raises = {play: 0.0 for play in plays if isinstance(play, Raise)} | usual_raises(view, reads)
    return estimate(Outlook(view, reads, effort.flop_laps), raises)
