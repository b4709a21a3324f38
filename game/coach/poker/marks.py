"""From what a play gave up to its grade."""

from typing import NamedTuple

from game.coach.grades import Basis, Grade
from game.coach.poker.margins import margin
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.pots import winnable_pot
from game.engine.poker.view import SeatView
from game.strategy.boards import cannot_lose
from game.strategy.choices import Choice, Mix
from game.strategy.weighing import Weighing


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

_SURE_MARGINS = 1.75
_MOST_POTS = 3
"""A huge bet makes the pot large, but does not make a mistake against it small."""


class Mark(NamedTuple):
    grade: Grade
    loss: float
    """In chips."""
    basis: Basis
    sure: bool
    mix: Mix
    """The way of playing that it was judged by."""
    within_error: bool = False
    """Good only because the estimate is too rough to say otherwise."""


def grade_of(loss: float, pot: float, doubt: float = 0.0) -> Grade:
    """All three are in big blinds; the doubt is the margin of an estimate."""
    for grade, big_blinds, pots, margins in THRESHOLDS:
        if loss >= max(big_blinds, pots * pot) + margins * doubt:
            return grade
    return Grade.GOOD


def mark(view: SeatView, weighing: Weighing, play: Play) -> Mark:
    """Where a read and sound play disagree, the play gets the milder of their two grades."""
    followed = weighing.followed
    mixes = [followed] if play == weighing.advised else [weighing.sound, weighing.read]
    marks = [_mark(view, weighing.pot, mix, play, doubted=mix is followed) for mix in mixes if mix]

    def harshness(one: Mark) -> tuple[int, bool, float, bool]:
        unsolved = one.basis is not Basis.SOLVED
        return list(Grade).index(one.grade), unsolved, one.loss, one.mix is not followed

    mildest = min(marks, key=harshness)
    if mildest.grade is Grade.GOOD and isinstance(play, Fold) and not view.to_call:
        # However little it costs, it can never gain.
        return mildest._replace(grade=Grade.INACCURACY, sure=True, within_error=False)
    return mildest


def _belongs(choice: Choice, mix: Mix) -> bool:
    """An estimate mixes a few sizes only as examples, so any size between them does as well."""
    if choice.basis is Basis.SOLVED or not isinstance(choice.play, Raise):
        return choice.frequency >= MIXED
    made = [one.play for one in mix.choices if one.frequency >= MIXED]
    sizes = [play.to for play in made if isinstance(play, Raise)]
    return bool(sizes) and min(sizes) <= choice.play.to <= max(sizes)


def _mark(view: SeatView, pot: int, mix: Mix, play: Play, *, doubted: bool) -> Mark:
    choice, blind = mix.of(play), view.big_blind
    solved = choice.basis is Basis.SOLVED
    loss = mix.loss(play)
    if _belongs(choice, mix):
        return Mark(Grade.GOOD, 0.0, choice.basis, solved, mix)
    provable = isinstance(play, Fold) and (not view.to_call or cannot_lose(view.cards, view.board))
    doubt = margin(view, choice, mix.best) if doubted and not (solved or provable) else 0.0
    matched = max(winnable_pot(view.hand, view.player), 2 * blind)
    pots = min(pot, _MOST_POTS * matched) / blind
    grade = grade_of(loss / blind, pots, doubt / blind)
    if grade is Grade.GOOD:
        return Mark(
            grade, loss, choice.basis, solved, mix, grade_of(loss / blind, pots) is not grade
        )
    sure = solved or (doubted and loss >= _SURE_MARGINS * doubt)
    return Mark(grade, loss, choice.basis, sure, mix)
