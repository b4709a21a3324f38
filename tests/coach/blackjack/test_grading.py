import re
from random import Random

import pytest

from game.coach.blackjack.grading import assess, good_moves
from game.coach.grades import Grade
from game.engine.blackjack.record import RoundRecord, final_round
from game.engine.blackjack.round import seen_by_player
from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules
from game.engine.blackjack.shoe import full_shoe
from game.engine.blackjack.state import Move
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


@pytest.mark.slow
def test_the_loss_is_the_difference_in_expected_value():
    # Eric Farmer's analyser, for two tens against an ace from one pack.
    verdicts = assessed("Ts As Kh 9s decline hit 5d", BlackjackRules(decks=1)).verdicts
    assert [verdict.action_index for verdict in verdicts] == [4, 5]
    assert verdicts[1].loss == pytest.approx(0.650096886 + 0.883183100)


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ("5s Th 5h 9s split", "With two fives against a 10, splitting loses"),
        ("8s 6h 8h 9s hit", "while splitting wins"),
        ("Ts Th 3h 9s double", "With 13 against a 10, doubling loses"),
    ],
)
def test_a_mistake_is_explained_as_the_move_that_it_was(actions, words):
    assert words in assessed(actions).verdicts[0].explanation


def test_classic_is_never_spoken_of_in_bets():
    rounds = random_rounds(
        Random(5), [CLASSIC], 60, lambda _, rng: rng.choice([Move.HIT, Move.STAND])
    )
    verdicts = [v for record, _ in rounds for v in assess(record, counting=True).verdicts]
    assert any("wins in 100" in verdict.cost for verdict in verdicts)
    assert not any(re.search(r"\bbets?\b", v.cost + v.explanation) for v in verdicts)


@pytest.mark.parametrize(
    ("cards", "good"), [("Ts Th 6h 9s", (Move.HIT, Move.STAND)), ("Ts 6h Kh 9s", (Move.STAND,))]
)
def test_every_move_that_gives_up_next_to_nothing_counts_as_good(cards, good):
    round_ = final_round(RoundRecord(CASINO, 100, 10, full_shoe(CASINO), tuple(cards.split())))
    assert good_moves(seen_by_player(round_), full_shoe(CASINO), counting=False) == good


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


@pytest.mark.slow
def test_play_by_the_chart_always_grades_good():
    tables = [CLASSIC, CASINO, BlackjackRules(decks=1)]
    verdicts = [
        verdict
        for record, _ in random_rounds(Random(3), tables, 40, lambda seen, _: basic_move(seen))
        for verdict in assess(record, counting=False).verdicts
    ]
    assert {(verdict.grade, verdict.loss) for verdict in verdicts} == {(Grade.GOOD, 0)}
