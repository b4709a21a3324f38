"""From what a play gave up to its grade."""

from bisect import bisect
from math import sqrt
from operator import attrgetter
from typing import NamedTuple

from game.coach.grades import Basis, Grade
from game.coach.poker.margins import margin
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.pots import winnable_pot
from game.engine.poker.view import SeatView
from game.strategy.analysis import Analysis
from game.strategy.boards import cannot_lose
from game.strategy.choices import Method, Mix


class Threshold(NamedTuple):
    """The least loss that earns a grade: the larger of the first two, and the third on top."""

    grade: Grade
    big_blinds: float
    pots: float
    margins: float


THRESHOLDS = (
    Threshold(Grade.BLUNDER, 2.0, 0.25, 2.0),
    Threshold(Grade.MISTAKE, 0.5, 0.08, 1.5),
    Threshold(Grade.INACCURACY, 0.15, 0.025, 1.0),
)
MIXED = 0.1
"""A play that is made this often is part of the mix, and so gives up nothing."""

_SEVERITY = attrgetter("severity")
_SURE_MARGINS = 1.75
_MOST_POTS = 3
"""A huge bet makes the pot large, but does not make a mistake against it small."""


class Judgement(NamedTuple):
    grade: Grade
    loss: float
    """In chips."""
    basis: Basis
    sure: bool
    mix: Mix
    """The way of playing that it was judged by."""
    undoubted: Grade = Grade.GOOD
    """What it would be with no margin."""
    margin: float = 0.0

    @property
    def within_error(self) -> bool:
        """Good only because the estimate is too rough to say otherwise."""
        return self.grade is Grade.GOOD and self.undoubted is not Grade.GOOD


def grade_of(loss: float, pot: float, doubt: float = 0.0) -> Grade:
    """All three are in big blinds; the doubt is the margin of an estimate."""
    for grade, big_blinds, pots, margins in THRESHOLDS:
        if loss >= max(big_blinds, pots * pot) + margins * doubt:
            return grade
    return Grade.GOOD


def mark(view: SeatView, analysis: Analysis, play: Play) -> Judgement:
    own = _milder(view, analysis, play)
    if isinstance(play, Raise) and play != analysis.advised:
        return _among_sizes(view, analysis, play, own)
    if own.grade is Grade.GOOD and isinstance(play, Fold) and not view.to_call:
        # However little it costs, it can never gain.
        return own._replace(grade=Grade.INACCURACY, sure=True)
    return own


def weight(view: SeatView, analysis: Analysis, play: Play, judged: Judgement) -> float:
    """The root of what the play lost, or else of what the nearest wrong play would have."""
    if judged.grade is not Grade.GOOD:
        return sqrt(judged.loss / view.big_blind)
    if judged.within_error or (isinstance(play, Fold) and not view.board):
        return 0.0
    others = [_milder(view, analysis, choice.play) for choice in analysis.sound.choices]
    wrong = [other.loss for other in others if other.grade is not Grade.GOOD]
    return sqrt(min(wrong, default=0.0) / view.big_blind)


def _among_sizes(view: SeatView, analysis: Analysis, play: Raise, own: Judgement) -> Judgement:
    """The usual sizes are only examples, so a size between two does as well as the worse."""
    plays = [choice.play for choice in analysis.sound.choices]
    sizes = sorted([other.to for other in plays if isinstance(other, Raise) and other != play])
    marks: list[Judgement] = []
    for to in sizes:
        marks.append(_unsheltered(_milder(view, analysis, Raise(play.player, to)), marks))
    place = bisect(sizes, play.to)
    smaller, larger = marks[:place], marks[place:]
    none_good_above = all(one.grade is not Grade.GOOD for one in larger)
    own = _unsheltered(own, smaller, always=none_good_above)
    if not (smaller and larger):
        return own
    worse = max(min(smaller, key=_harshness), min(larger, key=_harshness), key=_harshness)
    return min(own, worse, key=_harshness)


def _unsheltered(own: Judgement, smaller: list[Judgement], *, always: bool = False) -> Judgement:
    """A larger raise has a wider margin, which must not excuse what a smaller one is blamed for.

    One that loses less may be on the way to a good size, and keeps its margin unless `always`.
    """
    if not smaller or not (always or own.loss >= smaller[-1].loss):
        return own
    least = min(smaller[-1].grade, own.undoubted, key=_SEVERITY)
    return own._replace(grade=max(own.grade, least, key=_SEVERITY))


def _harshness(one: Judgement) -> tuple[int, bool, float]:
    return one.grade.severity, one.basis is not Basis.SOLVED, one.loss


def _milder(view: SeatView, analysis: Analysis, play: Play) -> Judgement:
    """Where a read and sound play disagree, the play gets the milder of their two grades."""
    followed = analysis.followed
    mixes = [followed] if play == analysis.advised else [analysis.sound, analysis.read]
    marks = [_mark(view, analysis.pot, mix, play, doubted=mix is followed) for mix in mixes if mix]
    return min(marks, key=lambda one: (_harshness(one), one.mix is not followed))


def _loss(mix: Mix, play: Play) -> float:
    """A size in the mix loses nothing, so one that is a chip from it can lose only a little."""
    loss = mix.loss(play)
    if isinstance(play, Raise) and mix.method is Method.ESTIMATE:
        made = [one.play for one in mix.choices if one.frequency >= MIXED]
        if sizes := [one for one in made if isinstance(one, Raise)]:
            loss -= mix.loss(min(sizes, key=lambda one: abs(one.to - play.to)))
    return max(loss, 0.0)


def _mark(view: SeatView, pot: int, mix: Mix, play: Play, *, doubted: bool) -> Judgement:
    choice, blind = mix.of(play), view.big_blind
    solved = choice.basis is Basis.SOLVED
    if choice.frequency >= MIXED:
        return Judgement(Grade.GOOD, 0.0, choice.basis, solved, mix)
    loss = _loss(mix, play)
    unbeatable = isinstance(play, Fold) and cannot_lose(view.cards, view.board)
    provable = unbeatable or (isinstance(play, Fold) and not view.to_call)
    doubt = margin(view, choice, mix.best) if doubted and not (solved or provable) else 0.0
    matched = max(winnable_pot(view.hand, view.player), 2 * blind)
    # Where staying in risks nothing, no size of pot makes the loss small.
    pots = 0.0 if unbeatable else min(pot, _MOST_POTS * matched) / blind
    grade = grade_of(loss / blind, pots, doubt / blind)
    sure = solved or (grade is not Grade.GOOD and doubted and loss >= _SURE_MARGINS * doubt)
    return Judgement(grade, loss, choice.basis, sure, mix, grade_of(loss / blind, pots), doubt)
