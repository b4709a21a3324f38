"""A reason must fit the figures, the seat and the grade that stand beside it."""

import re
from itertools import islice, pairwise

import pytest

from game.coach.grades import Assessment, Grade, Verdict
from game.coach.poker.advice import advise
from game.coach.poker.grading import grade_play
from game.coach.poker.phrases import wins
from game.engine.poker.actions import Play
from game.engine.poker.record import replay
from game.engine.poker.rules import PRESETS, Variant
from game.engine.poker.view import Background, SeatView
from game.strategy.analysis import QUICK
from game.strategy.sizing import raise_by_pots
from tests.support.poker_decisions import last_verdict, view_after
from tests.support.poker_hands import extreme, holdem
from tools.benchmarks.coach.hands import hands_of

SIX = holdem(*[1000] * 6)
SAMPLES = [
    pytest.param(variant, hands, marks=marks, id=f"{variant}-{hands}")
    for variant in (Variant.CASH, Variant.EXTREME)
    for hands, marks in ((2, ()), (25, pytest.mark.slow))
]


def views_of(variant, hands):
    for record, _ in islice(hands_of("station", PRESETS[variant]), hands):
        before = None
        for action, steps in replay(record):
            if isinstance(action, Play):
                yield SeatView.of(before, action.player)
            before = steps[-1].hand


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "hands"), SAMPLES)
def test_no_reason_contradicts_its_figures_or_its_grade(variant, hands):
    blamed = 0
    for view in views_of(variant, hands):
        advice = advise(view, QUICK)
        assert "probably ahead" not in advice.reason or advice.win_chance >= 0.5, advice
        for play in view.fold(), view.call(), raise_by_pots(view, 0.7):
            verdict = grade_play(view, play, effort=QUICK)
            words = verdict.explanation
            assert view.pot or not re.search("takes? the pot|two ways to win", words), verdict
            if prefers := re.search(r"(\d+)% of .* needs (\d+)%.* prefers (call|fold)", words):
                lead = int(prefers[1]) - int(prefers[2])
                assert lead >= 0 if prefers[3] == "call" else lead <= 0, verdict
            if verdict.grade is not Grade.GOOD:
                blamed += 1
                assert not re.search("is close|little or nothing|costs little|as good", words)
    assert blamed


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "hands"), SAMPLES)
def test_no_size_is_blamed_between_two_good_ones(variant, hands):
    mixed = 0
    for view in islice(views_of(variant, hands), 0, None, 3):
        sizes = [raise_by_pots(view, pots) for pots in (0.2, 0.45, 0.55, 0.7, 0.9, 1.2, 2, 4)]
        verdicts = [grade_play(view, play, effort=QUICK) for play in sizes]
        grades = "".join(verdict.grade[0] for verdict in verdicts if verdict.sure)
        assert not re.search("g[^g]+g", grades), (view.cards, view.board, grades)
        mixed += len(set(grades)) > 1
    assert mixed


@pytest.mark.slow
@pytest.mark.parametrize("ahead", [(), ("p1 cc, p2 cc",)])
def test_a_chip_more_or_less_moves_a_grade_by_one_step_at_most(ahead):
    checks = "p1 cc, p2 cc, p3 cc"
    actions = f"p1 cbr 11, p2 cc, p3 cc, d db JsTdKc, {checks}, d db 2h, {checks}, d db 8d"
    view = view_after(extreme(1000, 1000, 1000), actions, *ahead, mine="Qh9h")
    verdicts = [grade_play(view, view.raise_to(total)) for total in range(1, 55)]
    assert {verdict.grade for verdict in verdicts} > {Grade.GOOD}
    for smaller, larger in pairwise(verdicts):
        assert abs(smaller.grade.severity - larger.grade.severity) <= 1
        assert abs(smaller.loss - larger.loss) < 0.5


@pytest.mark.parametrize("total", [20, 25, 40, 60, 85, 200])
@pytest.mark.parametrize("mine", ["Js7d", "6h4d"])
def test_a_hopeless_open_is_not_excused_for_being_large(mine, total):
    assert last_verdict(SIX, f"p3 cbr {total}", mine=mine).grade is not Grade.GOOD


@pytest.mark.parametrize("before", ["p3 f, p4 f, p5 f, p6 f", "p3 cc, p4 f, p5 f, p6 f"])
def test_the_small_blind_is_told_that_it_acts_first(before):
    advice = advise(view_after(SIX, before, mine="7s2d"))
    assert advice.move == "Fold" and "act first" in advice.reason


def test_a_hand_that_is_folded_is_not_praised():
    advice = advise(view_after(SIX, mine="Qh9s"))
    assert advice.move == "Fold" and "outside the best" in advice.reason


def test_a_draw_does_not_hide_the_pair_that_goes_with_it():
    view = view_after(extreme(1000, 1000), "p1 cbr 30, p2 cc, d db 5c6h4h", mine="7d4d")
    assert wins(view, 0.4).startswith("Your pair of fours, with a straight draw (8 outs), wins")


def test_a_call_that_gains_chips_but_risks_a_place_is_said_to_lose_prize_money():
    setup, paid = holdem(400, 150, 10, 150), Background(prizes=(50, 30, 20))
    verdict = last_verdict(setup, "p3 f, p4 f, p1 cbr 400, p2 cc", mine="AsQd", background=paid)
    assert "loses prize money" in verdict.explanation


def test_the_worst_decision_goes_by_its_grade_before_its_loss():
    doubtful, blunder, slip = (
        Verdict(index, "", "", loss, grade, "")
        for index, (loss, grade) in enumerate(
            [(9.0, Grade.GOOD), (3.0, Grade.BLUNDER), (5.0, Grade.INACCURACY)]
        )
    )
    assert Assessment((doubtful, blunder, slip), 0.0).worst is blunder
