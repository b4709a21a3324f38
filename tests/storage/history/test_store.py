import sys
import time
from contextlib import closing
from datetime import UTC, date, datetime
from itertools import accumulate
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.blackjack.rules import CLASSIC
from game.engine.poker.habits import Habits
from game.storage.history import progress as curves
from game.storage.history.entries import GRADES, Grading, Outside, Progress, Results
from game.storage.history.store import BEFORE_ALL, History
from game.storage.text import StorageError
from tests.support.history import blackjack, decision, grade, kept_hands, poker, progress_of
from tests.support.poker_hands import BOARD, extreme, holdem, record_of

THREE = holdem(200, 200, 200)
SHOWDOWN = record_of(
    THREE,
    *("p3 f, p1 cbr 20, p2 cc", BOARD[0], "p1 cbr 10, p2 cbr 20, p1 cc"),
    *(BOARD[1], "p1 cc, p2 cc", BOARD[2], "p1 cbr 10, p2 cc, p1 sm -, p2 sm -"),
)
SPLIT = record_of(holdem(50, 50), "p2 cbr 50, p1 cc, p1 sm -, p2 sm -", *BOARD, cards="AsKd AdKs")
EMPTY_POT = record_of(extreme(99, 99), "p1 cc, p2 f")


@pytest.fixture
def history(tmp_path):
    awkward = "my sävés #1%20" + ("" if sys.platform == "win32" else "?")
    with closing(History(tmp_path / awkward)) as history:
        # What is stored is the subject here, and waiting for the disk would only be slow.
        history._database._connection.execute("PRAGMA synchronous = OFF")
        yield history


def results(net, stakes=10, **counts):
    return Results(hands=1, net=net, expected=net, stakes=stakes, **counts)


def waiting(history, coach_version=1):
    return history.waiting(history.ledgers(), coach_version, 99)


@pytest.mark.parametrize(
    ("hand", "cards", "expected"),
    [
        (poker(1), "Qs Qd", results(15, won=1)),
        (poker(1, seat=1), "Ks Kd", results(-10, lost=1)),
        (poker(1, SHOWDOWN, 2), "Qs Qd", results(0)),
        (poker(1, SHOWDOWN, 0), "As Ad", results(50, won=1, showdowns=1, showdowns_won=1)),
        (poker(1, SHOWDOWN, 1), "Ks Kd", results(-50, lost=1, showdowns=1)),
        (poker(1, SPLIT, 0), "As Kd", results(0, showdowns=1, showdowns_won=1)),
        (poker(1, EMPTY_POT, 0), "As Ad", results(0, won=1)),
        (blackjack(1, "As 9d Kh 8c"), "As Kh", results(30, 20, won=1)),
        (blackjack(1, "Ts 9d 7h 8c stand"), "Ts 7h", results(0, 20)),
        (
            blackjack(1, "8s 9d 8h Tc split Ts stand 9h stand"),
            "8s Ts / 8h 9h",
            results(-40, 20, lost=1),
        ),
        (blackjack(1, "Ts 9d 6h 8c hit Kd", CLASSIC), "Ts 6h Kd", results(-1, 1, lost=1)),
    ],
)
def test_a_hand_is_scored_from_its_record_and_comes_back_whole(history, hand, cards, expected):
    hand_id = history.record(hand)
    assert progress_of(history, hand.record.game).results == expected
    assert history.hands(history.ledgers(), 0, 5)[0].cards == cards
    assert history.hand(hand_id).played == hand


def test_rates_and_counts_that_add_up(history):
    for number, seat in enumerate([0, 1, 2, 2]):
        hand_id = history.record(poker(number, SHOWDOWN, seat))
    grade(history, hand_id, 0, [decision(action_index=i) for i in range(3)] + [decision("mistake")])
    found = progress_of(history)
    assert found.habits == Habits(4, 2, 1, 3, 2)
    assert (found.results.accuracy, found.results.won_at_showdown) == (75, 50)
    assert (found.results.won, found.results.lost, found.results.pushed) == (1, 1, 2)


def test_the_win_rate_has_the_sign_of_the_chips_whatever_the_stakes(history):
    for number, (cards, bet) in enumerate([("As 9d Kh 8c", 10)] * 3 + [("Ts Td 7h Tc stand", 500)]):
        hand = blackjack(number, cards)
        history.record(replace(hand, record=replace(hand.record, bet=bet)))
    found = progress_of(history, "blackjack").results
    assert (found.net, found.win_rate) == (-455, pytest.approx(-455 / 5.3))


def test_an_empty_history_has_no_rates(history):
    assert progress_of(history) == Progress()
    assert Results().accuracy is Results().win_rate is None
    assert history.hands([], 0, 9) == history.ledgers() == waiting(history) == []


def test_a_new_coach_grades_again_and_replaces_the_old_grades(history):
    first, second = history.record(poker(1)), history.record(poker(2))
    grade(history, second, 9, [decision("blunder", 4)])
    assert (waiting(history, 1), waiting(history, 2)) == ([first], [first, second])
    graded = [decision("inaccuracy", 0.5), decision("mistake", 1, 4), decision(action_index=5)]
    grade(history, second, -1, graded, 2)
    assert (waiting(history, 2), history.decisions.of_hand(second)) == ([first], graded)
    assert progress_of(history).results.expected == 15 - 10
    assert [hand.worst_grade for hand in history.hands(history.ledgers(), 0, 9)] == [
        "mistake",
        None,
    ]
    spots = history.decisions.by_spot(history.ledgers())
    assert {(n.fault, n.times, n.loss, n.cost) for n in spots} == {
        ("", 1, 0, 0),
        ("raise", 2, 1.5, 15),
    }


def test_hands_just_played_come_before_imports_and_those_before_regrading(history):
    stale = history.record(poker(1, day=9))
    grade(history, stale, 0, [])
    older, newer = (
        history.record(replace(poker(1, day=day), outside=Outside(str(day), "USD", 100, 15, 0)))
        for day in (4, 5)
    )
    played = history.record(poker(2))
    assert waiting(history, 2) == [played, newer, older, stale]
    assert history.count_waiting(history.ledgers(), 2) == 4


def test_a_different_hand_with_the_same_number_is_kept_beside_the_first(history):
    first = history.record(poker(1))
    assert history.record(poker(1, day=1)) is None
    second = history.record(poker(1, SHOWDOWN, day=2))
    assert [hand.id for hand in kept_hands(history)] == [second, first]
    assert history.hand(first).played == poker(1) and history.find("g1", 1) == second


def test_players_and_rules_are_kept_apart_and_names_stay_text(history):
    awkward = "al'); DROP TABLE hands; --%"
    history.record(poker(1, player=awkward))
    history.record(poker(2))
    history.record(blackjack(3, "As 9d Kh 8c"))
    history.record(blackjack(4, "Ts 9d 6h 8c hit Kd", CLASSIC))
    assert [(each.player, each.unit, each.stake) for each in history.ledgers()] == [
        ("Zoë", "rounds", ""),
        ("Zoë", "chips", "bet"),
        ("Zoë", "chips", "big blind"),
        (awkward, "chips", "big blind"),
    ]
    assert progress_of(history).results.hands == 1


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
def test_days_are_the_players_local_days(history, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "WEST+8")
        time.tzset()
        history.record(replace(poker(1), played_at=datetime(2026, 3, 2, 3, tzinfo=UTC)))
    time.tzset()
    assert progress_of(history).days[0].date == date(2026, 3, 1)


def test_the_running_sums_agree_with_adding_up_the_hands(history, monkeypatch):
    monkeypatch.setattr(curves, "CURVE_POINTS", 10)
    rng, hands = Random(4), []
    for number in range(230):
        seat, day = rng.randrange(3), rng.randrange(45)
        hand_id = history.record(poker(number, seat=seat, day=day))
        net = expected = (-5, -10, 15)[seat]
        mark, loss = rng.choice([*GRADES, None]), rng.random()
        if mark:
            grade(
                history, hand_id, (expected := 10 * rng.randint(-9, 9)) / 10, [decision(mark, loss)]
            )
        hands.append({"net": net, "expected": expected, "day": day, "grade": mark})
        hands[-1] |= {"id": hand_id, "loss": loss}
    hands.sort(key=lambda hand: hand["day"])

    for hand_by_hand in (0, 1000):
        monkeypatch.setattr(curves, "HAND_BY_HAND", hand_by_hand)
        found = progress_of(history)
        assert 5 <= len(found.curve) <= 10 and found.curve[-1].hands == len(hands)
        for line in ("net", "expected"):
            sums = list(accumulate(hand[line] for hand in hands))
            assert getattr(found.results, line) == sums[-1]
            assert all(getattr(point, line) == sums[point.hands - 1] for point in found.curve)
    latest = sorted({hand["day"] for hand in hands}, reverse=True)[:30]
    by_day = [[hand["net"] for hand in hands if hand["day"] == day] for day in latest]
    assert [(d.results.hands, d.results.net) for d in found.days] == [
        (len(n), sum(n)) for n in by_day
    ]
    wrong = sorted((h for h in hands if h["grade"] in GRADES[1:]), key=lambda h: -h["loss"])
    listed = history.decisions.costliest(history.ledgers(), 20, by_loss=True)
    assert [mistake.hand.id for mistake in listed] == [h["id"] for h in wrong[:20]]


def test_hands_are_listed_newest_first_and_walked_oldest_first(history):
    ids = {number: history.record(poker(number)) for number in (3, 1, 2, 4, 5)}
    ledgers = history.ledgers()
    assert [hand.number for hand in history.hands(ledgers, 1, 3)] == [4, 3, 2]
    first = history.after(ledgers, BEFORE_ALL, 2)
    walked = first + history.after(ledgers, first[-1], 9)
    assert [hand_id for _, hand_id in walked] == [ids[number] for number in range(1, 6)]


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        (poker(2, record_of(THREE, "p3 f")), "not finished"),
        (poker(2, record_of(THREE, "p1 f")), "cannot act"),
        (poker(2, seat=3), "no player 4"),
        (poker(2, player="\udc80"), "surrogates"),
        (replace(poker(2), number=10**30), "too large"),
        (replace(poker(2), rules=None), "NOT NULL"),
    ],
)
def test_a_hand_that_cannot_be_kept_changes_nothing(history, hand, cause):
    history.record(poker(1))
    before = progress_of(history), history.ledgers()
    with pytest.raises(StorageError, match=cause):
        history.record(hand)
    assert (progress_of(history), history.ledgers()) == before


def test_a_grade_that_would_spoil_the_sums_cannot_be_made():
    with pytest.raises(ValueError, match="not a grade"):
        decision("superb")
    with pytest.raises(ValueError, match="not a number"):
        Grading(1, 1, 0, (decision(loss=float("inf")),))
