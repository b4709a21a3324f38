from random import Random

import pytest

from game.coach.blackjack.grading import assess
from game.coach.grades import Grade
from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules
from game.engine.blackjack.shoe import full_shoe
from game.odds.blackjack.strategy import basic_move
from tests.support.blackjack_rounds import random_rounds

RICH_IN_TENS = (24, 12, 12, 12, 12, 12, 24, 24, 24, 96)


def assessed(actions, rules=CASINO, shoe=None, counting=False):
    bet = 10 if rules.casino else 0
    record = RoundRecord(rules, 10 * bet, bet, shoe or full_shoe(rules), tuple(actions.split()))
    return assess(record, counting=counting)


@pytest.mark.parametrize(
    ("actions", "played", "advised", "grade"),
    [
        ("Ts 6s 6h 9s stand Td", "Stand", "Stand", Grade.GOOD),
        ("Ts Th 6h 9s stand", "Stand", "Hit", Grade.GOOD),
        ("Ts 2s 2h 9s stand Td", "Stand", "Hit", Grade.INACCURACY),
        ("Ts As 9h Ks insure", "Take insurance", "Decline insurance", Grade.INACCURACY),
        ("Ts As Ah Ks insure", "Take even money", "Decline even money", Grade.INACCURACY),
        ("Ts 7s 6h Th stand", "Stand", "Hit", Grade.MISTAKE),
        ("Ts Th Kh 9s hit Ad", "Hit", "Stand", Grade.BLUNDER),
    ],
)
def test_a_grade_goes_by_what_was_given_up(actions, played, advised, grade):
    (verdict,) = assessed(actions).verdicts
    assert (verdict.played, verdict.advised, verdict.grade) == (played, advised, grade)
    assert verdict.action_index == 4


def test_the_loss_is_the_difference_in_expected_value():
    # Eric Farmer's analyser, for two tens against an ace from one pack.
    verdicts = assessed("Ts As Kh 9s decline hit 5d", BlackjackRules(decks=1)).verdicts
    assert [verdict.action_index for verdict in verdicts] == [4, 5]
    assert verdicts[1].loss == pytest.approx(0.650096886 + 0.883183100)


def test_luck_changes_neither_the_grades_nor_the_expectation():
    lucky, unlucky = assessed("Ts Th Kh 9s hit Ad"), assessed("Ts Th Kh 5s hit Kd")
    assert lucky == unlucky
    assert lucky.expected == pytest.approx(-0.00403 - lucky.verdicts[0].loss, abs=1e-5)


def test_a_round_without_a_fault_expects_what_the_table_gives():
    assert assessed("Ts Th Kh 9s stand", CLASSIC).expected == pytest.approx(-0.042462276)
    assert assessed("As 9h Kh 9s").verdicts == ()


def test_beating_the_chart_is_no_fault():
    (verdict,) = assessed("Ts 4s 2h 9s hit Td").verdicts
    assert (verdict.advised, verdict.loss, verdict.grade) == ("Stand", 0, Grade.GOOD)


def test_a_player_who_counts_is_judged_by_the_cards_unseen():
    plain, counted = (
        assessed("Ts Th 6h 9s hit Td", shoe=RICH_IN_TENS, counting=on) for on in (False, True)
    )
    assert plain.verdicts[0].grade is Grade.GOOD
    assert counted.verdicts[0].grade is Grade.INACCURACY
    assert plain.expected < 0 < counted.expected + counted.verdicts[0].loss


def test_play_by_the_chart_always_grades_good():
    tables = [CLASSIC, CASINO, BlackjackRules(decks=1)]
    verdicts = [
        verdict
        for record, _ in random_rounds(Random(3), tables, 40, lambda seen, _: basic_move(seen))
        for verdict in assess(record, counting=False).verdicts
    ]
    assert {(verdict.grade, verdict.loss) for verdict in verdicts} == {(Grade.GOOD, 0)}
