from itertools import chain

import pytest

from game.coach.leaks import Course, Evidence, leaks_in, trend_of
from game.coach.spots.spot import Spot
from tools.benchmarks.leaks import PLANTS, is_right, leaks_named


def seen(seat, good, folds, cost=10.0, street="preflop", situation="raised"):
    spot = Spot(street, seat, situation)
    return [Evidence(spot, "", good, 0), Evidence(spot, "fold", folds, cost)]


def habits(*evidence):
    return [leak.habit for leak in leaks_in("poker", chain(*evidence))]


def test_the_three_costliest_are_named_in_order():
    costs = {"flop": 5, "turn": 30, "river": 20}
    late = [seen("in-position", 9, 9, cost, street, "raise") for street, cost in costs.items()]
    assert habits(*late, seen("button", 9, 9, 6)) == [
        "You fold too often to raises on the turn",
        "You fold too often to raises on the river",
        "You fold too often to raises before the flop",
    ]


@pytest.mark.parametrize(("good", "folds"), [(0, 4), (2000, 40)])
def test_a_few_mistakes_or_a_rare_slip_is_no_habit_however_costly(good, folds):
    assert habits(seen("button", good, folds, 900)) == []


def test_a_seat_is_named_only_if_the_player_does_better_in_the_others():
    habit = "You fold too often to raises before the flop"
    assert habits(seen("big-blind", 20, 20), seen("button", 60, 1)) == [
        f"{habit} from the big blind"
    ]
    assert habits(seen("big-blind", 20, 20), seen("button", 2, 2)) == [habit]


@pytest.mark.parametrize(
    ("newest_first", "course"),
    [
        ("0" * 20 + "10" * 20, Course.MENDING),
        ("1" * 20 + "10" * 20, Course.GROWING),
        ("100" * 7 + "10" * 20, Course.STEADY),
        ("0" * 4 + "1" * 10, Course.UNKNOWN),
    ],
)
def test_a_change_is_told_only_beyond_chance(newest_first, course):
    assert trend_of([made == "1" for made in newest_first]).course is course


@pytest.mark.slow
@pytest.mark.parametrize(
    ("habit", "hands"),
    [
        ("obeys-at-blackjack", 300),
        ("fears-breaking", 300),
        ("never-doubles", 300),
        ("insures", 300),
        ("obeys-at-poker", 150),
        ("opens-anything", 100),
        ("gives-up-the-big-blind", 200),
    ],
)
def test_a_planted_habit_is_named_first_and_obeying_the_coach_has_none(habit, hands, tmp_path):
    plant = PLANTS[habit]._replace(hands=hands)
    named = leaks_named(plant, 1, tmp_path)
    assert is_right(plant, named), named
