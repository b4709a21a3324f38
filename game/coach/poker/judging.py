"""From what a play gave up to its grade, and to what it counts for in accuracy."""

from math import sqrt
from typing import NamedTuple

from game.coach.grades import Basis, Grade
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.pots import winnable_pot
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.strategy.analysis import Analysis
from game.strategy.boards import cannot_lose
from game.strategy.choices import Mix
from game.strategy.parameters import PARAMETERS

THRESHOLDS = (
    (Grade.BLUNDER, 2.0, 0.25),
    (Grade.MISTAKE, 0.5, 0.08),
    (Grade.INACCURACY, 0.15, 0.025),
)
"""The least loss that earns each grade: so many big blinds, and this share of the pot."""
MIXED = 0.1
"""A play that is made this often is part of the mix, and so gives up nothing."""


class Judgement(NamedTuple):
    grade: Grade
    loss: float
    margin: float
    """Both in chips."""
    basis: Basis
    mix: Mix
    """The way of playing that it was judged by."""
    at_face_value: Grade = Grade.GOOD
    """What the grade would be with no margin."""
    in_mix: bool = False

    @property
    def unclear(self) -> bool:
        """Not blamed, but only because the coach cannot tell."""
        if self.grade is not Grade.GOOD or self.in_mix:
            return False
        return self.basis is Basis.ESTIMATE or self.at_face_value is not Grade.GOOD


def grade_of(loss: float, pot: float, margin: float = 0.0) -> Grade:
    """All in big blinds. Any blame needs a loss beyond the margin, and harsh blame what is left."""
    for grade, big_blinds, pots in THRESHOLDS:
        certain = loss if grade is Grade.INACCURACY else loss - margin
        if loss > margin and certain >= max(big_blinds, pots * pot):
            return grade
    return Grade.GOOD


def judge(view: SeatView, analysis: Analysis, play: Play) -> Judgement:
    """Where a read and sound play disagree, a play that is right by either passes."""
    judged = _judge(view, analysis.pot, analysis.followed, play)
    other = analysis.sound if analysis.followed is analysis.read else analysis.read
    if other and not judged.in_mix:
        second = _judge(view, analysis.pot, other, play)
        milder = second.at_face_value.severity < judged.grade.severity
        if milder or (second.in_mix and judged.unclear):
            judged = second._replace(grade=second.at_face_value)
    if judged.grade is Grade.GOOD and isinstance(play, Fold) and not view.to_call:
        # However little it costs, it can never gain.
        return judged._replace(grade=Grade.INACCURACY)
    return judged


def stakes(view: SeatView, analysis: Analysis, play: Play, judged: Judgement) -> float:
    """In chips: what a wrong play lost, or what the nearest wrong kind of play would have."""
    if judged.grade is not Grade.GOOD:
        return max(judged.loss, THRESHOLDS[-1][1] * view.big_blind)
    if judged.unclear:
        return 0.0
    # A read has sizes of its own, which sound play has not valued.
    valued = {choice.play for choice in analysis.sound.choices}
    others, losses = [choice for choice in judged.mix.choices if choice.play in valued], []
    for kind in (Fold, Call, Raise)[not view.to_call :]:
        alike = [choice for choice in others if type(choice.play) is kind]
        if alike and kind is not type(play):
            other = judge(
                view, analysis, max(alike, key=lambda each: (each.frequency, each.value)).play
            )
            losses += [other.loss] * (other.grade is not Grade.GOOD)
    return min(losses, default=0.0)


def weight(view: SeatView, play: Play, judged: Judgement, at_stake: float) -> float:
    """A root, so that one huge pot does not decide a night's accuracy.

    Most hands are rightly given up. If those counted, doing nothing would score well, so a right
    fold or check counts only after the flop, in a pot that the player chose to put chips in.
    """
    passive = isinstance(play, Fold) or (isinstance(play, Call) and not view.to_call)
    invested = view.me.staked > view.hand.setup.blinds[view.player]
    routine = judged.grade is Grade.GOOD and passive and not (view.board and invested)
    return 0.0 if routine else sqrt(at_stake / view.big_blind)


def _judge(view: SeatView, pot: int, mix: Mix, play: Play) -> Judgement:
    choice, blind, standard = mix.of(play), view.big_blind, mix.best
    if choice.frequency >= MIXED or choice == standard:
        return Judgement(Grade.GOOD, 0.0, choice.error, choice.basis, mix, in_mix=True)
    if isinstance(play, Raise):
        # Each raise of the mix is right, so one that is a chip from it can lose only a little.
        right = [c for c in mix.choices if isinstance(c.play, Raise) and c.frequency >= MIXED]
        standard = min([standard, *right], key=lambda each: each.value)
    # With prizes a chip lost weighs more than a chip won, but nobody loses more than they stake.
    loss = min(max(standard.value - choice.value, 0.0), _most_to_lose(view, play, standard.play))
    unbeatable = isinstance(play, Fold) and cannot_lose(view.cards, view.board)
    provable = unbeatable or (isinstance(play, Fold) and not view.to_call)
    margin = 0.0 if provable else max(choice.margin(standard), loss * choice.customary)
    matched = max(winnable_pot(view.hand, view.player), 2 * blind)
    # Where staying in risks nothing, no size of pot makes the loss small.
    pots = 0.0 if unbeatable else min(pot, PARAMETERS.most_pots * matched) / blind
    grade, plain = grade_of(loss / blind, pots, margin / blind), grade_of(loss / blind, pots)
    # The sizes of the mix are only examples: another that does as well belongs to it too.
    usual = isinstance(play, Raise) and mix.share_of(Raise) >= MIXED
    return Judgement(grade, loss, margin, choice.basis, mix, plain, usual and plain is Grade.GOOD)


def _most_to_lose(view: SeatView, played: Play, advised: Play) -> int:
    """All that the advised play could win, and all that the other could cost."""
    behind = betting_of(view.hand).most(view.player) - view.me.bet
    could_win = view.pot + sum([view.hand.players[other].stack for other in view.opponents])
    return could_win * (not isinstance(advised, Fold)) + behind * (not isinstance(played, Fold))
