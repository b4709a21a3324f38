from itertools import chain, product

import pytest

from game.session.history.leaks import Direction, leaks_in, trend_of
from game.session.history.spots import SpotKind
from game.session.history.store import SpotTotal
from tools.benchmarks.leaks import PLANTS, is_right, leaks_named


def seen(seat, good, folds, cost=10.0, street="preflop", situation="raised", fault="fold"):
    spot = SpotKind(street, seat, situation)
    return [SpotTotal(spot, "", good, 0, 0), SpotTotal(spot, fault, folds, cost, 0)]


def habits(*evidence):
    return [leak.habit for leak in leaks_in("poker", list(chain(*evidence)))]


def test_the_three_costliest_are_named_in_order():
    costs = {"flop": 5, "turn": 30, "river": 20}
    late = [seen("in-position", 9, 9, cost, street, "raise") for street, cost in costs.items()]
    assert habits(*late, seen("button", 9, 9, 6)) == [
        "You fold too often to raises on the turn",
        "You fold too often to raises on the river",
        "You fold too often to raises before the flop",
    ]


def test_a_few_mistakes_are_no_habit_however_costly():
    assert habits(seen("button", 0, 4, 900)) == []


def test_a_rare_slip_is_named_only_if_it_is_much_of_what_was_lost():
    slip, others = seen("button", 2000, 40, 90), seen("button", 0, 4, 900, "river", "raise", "call")
    assert habits(slip, others) == []
    assert habits(slip) == ["You fold too often to raises before the flop"]


def test_one_fault_that_is_spread_over_many_spots_is_named_once():
    places = product(("flop", "turn", "river"), ("small-bet", "large-bet"))
    calls = [seen("in-position", 60, 1, 12, *place, "call") for place in places]
    assert habits(*calls, seen("button", 300, 1, 15)) == ["You call too often when you should fold"]


def test_a_fault_of_one_street_and_seat_is_named_with_both_whatever_was_faced():
    folds = [seen("big-blind", 90, 4, 10, situation=faced) for faced in ("raised", "reraised")]
    assert habits(*folds, seen("button", 90, 0, 0)) == [
        "You fold too many good hands before the flop from the big blind"
    ]


def test_a_seat_is_named_only_if_the_player_does_better_in_the_others():
    habit = "You fold too often to raises before the flop"
    assert habits(seen("big-blind", 20, 20), seen("button", 60, 1)) == [
        f"{habit} from the big blind"
    ]
    assert habits(seen("big-blind", 20, 20), seen("button", 2, 2)) == [habit]


@pytest.mark.parametrize(
    ("newest_first", "course"),
    [
        ("0" * 20 + "10" * 20, Direction.IMPROVING),
        ("1" * 20 + "10" * 20, Direction.WORSENING),
        ("100" * 7 + "10" * 20, Direction.STEADY),
        ("0" * 4 + "1" * 10, Direction.UNKNOWN),
    ],
)
def test_a_change_is_told_only_beyond_chance(newest_first, course):
    assert trend_of([made == "1" for made in newest_first]).direction is course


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
        ("calls-raises", 100),
    ],
)
def test_a_planted_habit_is_named_first_and_obeying_the_coach_has_none(habit, hands, tmp_path):
    plant = PLANTS[habit]._replace(hands=hands)
    named = leaks_named(plant, 1, tmp_path)
    assert is_right(plant, named), named
