"""Hands that a coach is apt to get wrong. The answers are model-labelled.

They rest on a proof, on an equilibrium or on judgement, as each says.
"""

from itertools import pairwise

import pytest

from game.coach.grades import Basis, Grade
from game.coach.poker.advice import advise
from game.engine.poker.view import Background
from tests.support.poker_decisions import last_verdict, view_after
from tests.support.poker_hands import extreme, holdem

BLINDS = {"blinds": (50, 100), "big_blind": 100}
SIX, TWO = holdem(*[10_000] * 6, **BLINDS), holdem(10_000, 10_000, **BLINDS)
FOUR_EXTREME = extreme(*[1000] * 4)
BUTTON_OPENS = "p3 f, p4 f, p5 f, p6 cbr 250, p1 f"
FIRST_SEAT_OPENS = "p3 cbr 250, p4 f, p5 f, p6 f, p1 f, p2 cc"
ROYAL = f"{BUTTON_OPENS}, p2 cc, d db AhKhQh, p2 cc, p6 cc, d db Jh, p2 cc, p6 cc, d db Th"

GOOD, FAULT, BLUNDER = {Grade.GOOD}, set(Grade) - {Grade.GOOD}, {Grade.BLUNDER}

SOLVED = {
    "calling with a royal flush on the board": (
        *(SIX, f"{ROYAL}, p2 cbr 550, p6 cc", "7c6c"),
        *(GOOD, "Call"),
    ),
    "folding it to an all-in": (SIX, f"{ROYAL}, p2 cbr 9750, p6 f", "7c6c", BLUNDER, "Call"),
    "betting an overpair for value": (
        TWO,
        "p2 cbr 250, p1 cc, d db 8h3c9h, p1 cbr 300, p2 cc, d db 9d, p1 cbr 1400, p2 cc, "
        "d db 2s, p1 cbr 3000",
        *("QhQd", GOOD, ""),
    ),
    "going all-in with a set": (
        SIX,
        "p3 f, p4 f, p5 cbr 250, p6 f, p1 cc, p2 f, d db 2d7s6d, p1 cc, p5 cbr 200, p1 cc, "
        "d db 5h, p1 cbr 800, p5 cc, d db Js, p1 cbr 1200, p5 cbr 8750",
        *("6h6c", GOOD, ""),
    ),
    "calling with three kings": (
        SIX,
        f"{FIRST_SEAT_OPENS}, d db Kd7h5h, p2 cc, p3 cc, d db 6s, p2 cc, p3 cbr 700, p2 cc, "
        "d db Kc, p2 cc, p3 cbr 2500, p2 cc",
        *("Ks9s", GOOD, "Call"),
    ),
    "folding ten-nine suited on a short button": (
        holdem(*[1000] * 6, **BLINDS),
        *("p3 f, p4 f, p5 f, p6 f", "Ts9s", {Grade.INACCURACY}, "All-in"),
    ),
    "folding king-eight to fifteen big blinds": (
        holdem(1500, 1500, **BLINDS),
        *("p2 cbr 1500, p1 f", "Ks8d", GOOD, "Fold"),
    ),
    "calling with the best flush draw": (
        *(SIX, f"{BUTTON_OPENS}, p2 cc, d db Kh9h2c, p2 cc, p6 cbr 180, p2 cc"),
        *("Ah5h", GOOD, ""),
    ),
}
JUDGED = {
    "going all-in with ace-king over a third raise": (
        *(SIX, "p3 cbr 250, p4 f, p5 f, p6 cbr 800, p1 f, p2 f, p3 cbr 2200, p6 cbr 10000"),
        *("AsKs", GOOD, ""),
    ),
    "calling an all-in with queens after raising twice": (
        *(SIX, f"{BUTTON_OPENS}, p2 cbr 1100, p6 cbr 2400, p2 cbr 10000, p6 cc"),
        *("QsQd", GOOD, "Call"),
    ),
    "only calling the button with tens": (
        *(SIX, f"{BUTTON_OPENS}, p2 cc"),
        *("TsTd", {Grade.GOOD, Grade.INACCURACY}, "Raise"),
    ),
    "folding a draw to a bet into an empty pot": (
        FOUR_EXTREME,
        "p1 cc, p2 cc, p3 cc, p4 cc, d db JsJdQh, p1 cc, p2 cbr 70, p3 f, p4 f",
        *("KcTd", GOOD, ""),
    ),
    "limping aces first to act": (SIX, "p3 cc", "AsAd", FAULT, "Raise"),
    "squeezing with king-queen": (
        *(SIX, "p3 f, p4 cbr 250, p5 f, p6 cc, p1 f, p2 cbr 1200"),
        *("KhQd", GOOD, ""),
    ),
    "opening jack-seven first to act": (SIX, "p3 cbr 250", "Js7d", FAULT, "Fold"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SOLVED | JUDGED)
def test_the_grade_and_the_advice(name, full_precision):
    setup, actions, mine, grades, advised = (SOLVED | JUDGED)[name]
    verdict = last_verdict(setup, actions, mine=mine)
    assert verdict.grade in grades and verdict.advised.startswith(advised), verdict
    assert verdict.basis is (Basis.SOLVED if name in SOLVED else Basis.ESTIMATE)


@pytest.mark.slow
def test_ace_king_bets_small_on_a_dry_flop_in_a_reraised_pot(full_precision):
    actions = "p3 f, p4 f, p5 f, p6 cbr 250, p1 cbr 1100, p2 f, p6 cc, d db Ah7c2d"
    advice = advise(view_after(SIX, actions, mine="AsKd"))
    assert advice.basis is Basis.SOLVED and 0 < advice.action.to <= 2300 / 2
    assert last_verdict(SIX, actions, "p1 cbr 700", mine="AsKd").grade is Grade.GOOD


@pytest.mark.slow
def test_a_turn_overbet_with_third_pair_is_blamed(full_precision):
    actions = f"{BUTTON_OPENS}, p2 cc, d db Kh9h2d, p2 cc, p6 cbr 180, p2 cc, d db Ac, p2 cc"
    verdict = last_verdict(SIX, actions, "p6 cbr 1820", mine="8s8c")
    assert (verdict.grade in FAULT, verdict.advised, verdict.sure) == (True, "Check", True)


@pytest.mark.slow
def test_a_bluff_into_a_range_of_full_houses_is_not_advised(full_precision):
    actions = (
        f"{FIRST_SEAT_OPENS}, d db Td4h4s, p2 cc, p3 cbr 200, p2 cc",
        "d db 4c, p2 cc, p3 cbr 750, p2 cbr 2000, p3 cc, d db 8c",
    )
    advice = advise(view_after(SIX, *actions, mine="Qh7h"))
    assert (advice.move, advice.basis) == ("Check", Basis.SOLVED)
    for total in 1600, 4000, 7550:
        assert last_verdict(SIX, *actions, f"p2 cbr {total}", mine="Qh7h").advised == "Check"


@pytest.mark.slow
def test_going_all_in_with_aces_grows_worse_by_degrees_as_the_stacks_deepen():
    def severity(depth):
        setup = holdem(*[100 * depth] * 6, **BLINDS)
        return last_verdict(setup, f"p3 cbr {100 * depth}", mine="AsAd").grade.severity

    found = [severity(depth) for depth in (11, 12, 13, 14, 15, 25, 40, 50, 70, 100)]
    assert found[:3] == [0, 0, 0] and found[-1] >= Grade.MISTAKE.severity
    # Where the estimate takes over, its wider margin may soften the grade by a step.
    assert found[:7] == sorted(found[:7]) and min(found[4:]) > 0
    assert all(abs(deeper - shallower) <= 1 for shallower, deeper in pairwise(found))


def test_on_the_bubble_ace_queen_is_a_fold_and_the_reason_is_the_prizes():
    setup, actions = holdem(4000, 1500, 100, 1500, **BLINDS), "p3 f, p4 f, p1 cbr 4000"
    paid = Background(prizes=(50, 30, 20))
    advice = advise(view_after(setup, actions, mine="AsQd", background=paid))
    assert (advice.move, advice.basis) == ("Fold", Basis.SOLVED) and "prizes" in advice.reason
    assert (advice.win_chance, advice.needed) == pytest.approx((0.64, 0.79), abs=0.01)
    assert advise(view_after(setup, actions, mine="AsQd")).move == "Call 1,400"


def test_seven_deuce_is_not_used_to_teach_what_a_good_flop_can_win():
    verdict = last_verdict(FOUR_EXTREME, "p1 cbr 2, p2 f, p3 f, p4 cc", mine="7s2d")
    advice = advise(view_after(FOUR_EXTREME, "p1 cbr 2, p2 f, p3 f", mine="7s2d"))
    assert verdict.grade is Grade.GOOD
    assert "more later" not in verdict.explanation + advice.reason
