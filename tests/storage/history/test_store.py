import time
from contextlib import closing
from datetime import UTC, date, datetime
from itertools import accumulate
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.blackjack.rules import CLASSIC
from game.storage.history import rollups, store
from game.storage.history.entries import GRADES, Progress, Totals
from game.storage.history.store import History
from game.storage.text import StorageError
from tests.support.history import STEAL, blackjack, decision, poker
from tests.support.poker_hands import BOARD, extreme, holdem, record_of

THREE = holdem(200, 200, 200)
SHOWDOWN = record_of(
    THREE,
    *("p3 f, p1 cbr 20, p2 cc", BOARD[0], "p1 cbr 10, p2 cbr 20, p1 cc"),
    *(BOARD[1], "p1 cc, p2 cc", BOARD[2], "p1 cbr 10, p2 cc, p1 sm -, p2 sm -"),
)
SPLIT = record_of(holdem(50, 50), "p2 cbr 50, p1 cc, p1 sm -, p2 sm -", *BOARD, cards="AsKd AdKs")
SEEN = {"entered": 1, "flops": 1, "showdowns": 1}


@pytest.fixture
def history(tmp_path):
    with closing(History(tmp_path / "my sävés #1?%20")) as history:
        # What is stored is the subject here, and waiting for the disk would only be slow.
        history._database._connection.execute("PRAGMA synchronous = OFF")
        yield history


def totals(net, result, **counts):
    return Totals(hands=1, net=net, result=result, expected=result, **counts)


@pytest.mark.parametrize(
    ("hand", "cards", "expected"),
    [
        (poker(1), "Qs Qd", totals(15, 1.5, won=1, entered=1, raised=1)),
        (poker(1, seat=1), "Ks Kd", totals(-10, -1, lost=1)),
        (poker(1, SHOWDOWN, 2), "Qs Qd", totals(0, 0)),
        (
            poker(1, SHOWDOWN, 0),
            "As Ad",
            totals(50, 5, won=1, raised=1, bets=2, calls=1, showdowns_won=1, **SEEN),
        ),
        (poker(1, SHOWDOWN, 1), "Ks Kd", totals(-50, -5, lost=1, bets=1, calls=1, **SEEN)),
        (poker(1, SPLIT, 0), "As Kd", totals(0, 0, pushed=1, showdowns_won=1, **SEEN)),
        (
            poker(1, record_of(extreme(99, 99, ante=5), "p1 cc, p2 cbr 1, p1 f"), 0),
            "As Ad",
            totals(-5, -0.5, lost=1),
        ),
        (blackjack(1, "As 9d Kh 8c"), "As Kh", totals(30, 1.5, won=1)),
        (blackjack(1, "Ts 9d 7h 8c stand"), "Ts 7h", totals(0, 0, pushed=1)),
        (
            blackjack(1, "8s 9d 8h Tc split Ts stand 9h stand"),
            "8s Ts / 8h 9h",
            totals(-40, -2, lost=1),
        ),
        (blackjack(1, "Ts 9d 6h 8c hit Kd", CLASSIC), "Ts 6h Kd", totals(0, -1, lost=1)),
    ],
)
def test_a_hand_is_scored_from_its_record_and_comes_back_whole(history, hand, cards, expected):
    hand_id = history.record(hand)
    assert history.progress("Zoë", hand.game).totals == expected
    assert history.hands("Zoë", hand.game, 0, 5)[0].cards == cards
    assert history.hand(hand_id).played == hand


def test_rates(history):
    for number, seat in enumerate([0, 1, 2, 2]):
        hand_id = history.record(poker(number, SHOWDOWN, seat))
    history.grade(hand_id, 0, [decision(action_index=i) for i in range(3)] + [decision("mistake")])
    rates = history.progress("Zoë", "poker").totals
    assert (rates.vpip, rates.pfr, rates.aggression, rates.accuracy) == (50, 25, 1.5, 75)
    assert rates.won_at_showdown == 50
    assert rates.decisions == {"good": 3, "inaccuracy": 0, "mistake": 1, "blunder": 0}


def test_an_empty_history_has_no_rates(history):
    assert history.progress("Zoë", "poker") == Progress()
    assert Progress().totals.accuracy is Progress().totals.aggression is None
    assert history.hands("Zoë", "poker", 0, 9) == history.players() == history.ungraded(9) == []


def test_grading_catches_up_and_may_be_done_again(history):
    first, second = history.record(poker(1)), history.record(poker(2))
    assert history.ungraded(1) == [second]
    history.grade(second, 9, [decision("blunder", 4)])
    graded = (decision("inaccuracy", 0.5), decision("mistake", 1, 4), decision(action_index=5))
    history.grade(second, -1, graded)
    assert (history.ungraded(9), history.hand(first).expected) == ([first], None)
    assert (history.hand(second).expected, history.hand(second).decisions) == (-1, graded)
    assert history.progress("Zoë", "poker").totals.expected == 1.5 - 1
    assert [hand.worst_grade for hand in history.hands("Zoë", "poker", 0, 9)] == ["mistake", None]


def test_a_hand_played_again_replaces_the_earlier_one_and_its_grades(history):
    old = history.record(poker(1))
    history.grade(old, 3, [decision("blunder", 4)])
    history.record(poker(1, seat=1, day=1))
    history.grade(old, 3, [decision("blunder", 4)])
    progress = history.progress("Zoë", "poker")
    assert (progress.totals, progress.mistakes) == (totals(-10, -1, lost=1), ())
    assert [day.date for day in progress.days] == [date(2026, 3, 2)]
    with pytest.raises(StorageError, match="played again"):
        history.hand(old)


def test_players_and_games_are_kept_apart_and_names_stay_text(history):
    awkward = "al'); DROP TABLE hands; --%"
    history.record(poker(1, player="Gone"))
    history.record(poker(1, player=awkward))
    history.record(poker(1, game_id="g2"))
    history.record(blackjack(1, "As 9d Kh 8c"))
    assert history.players() == [awkward, "Zoë"]
    assert history.progress("Gone", "poker") == Progress()
    assert history.progress("Zoë", "poker").totals.hands == 1


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
def test_days_are_the_players_local_days(history, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "WEST+8")
        time.tzset()
        history.record(replace(poker(1), played_at=datetime(2026, 3, 2, 3, tzinfo=UTC)))
    time.tzset()
    assert history.progress("Zoë", "poker").days[0].date == date(2026, 3, 1)


def test_the_rollups_agree_with_adding_up_the_hands(history, monkeypatch):
    monkeypatch.setattr(rollups, "CURVE_POINTS", 10)
    rng, kept = Random(4), {}
    for _ in range(160):
        number, seat, day = rng.randrange(120), rng.randrange(3), rng.randrange(45)
        hand_id = history.record(poker(number, seat=seat, day=day))
        result = expected = (-0.5, -1, 1.5)[seat]
        grade, loss = rng.choice([*GRADES, None]), rng.random()
        if grade:
            history.grade(hand_id, expected := rng.randint(-9, 9), [decision(grade, loss)])
        kept[number] = {"result": result, "expected": expected, "day": day, "grade": grade}
        kept[number] |= {"id": hand_id, "loss": loss}
    hands, progress = list(kept.values()), history.progress("Zoë", "poker")

    assert 5 <= len(progress.curve) <= 10 and progress.curve[-1].hands == len(hands)
    for line in ("result", "expected"):
        sums = list(accumulate(hand[line] for hand in hands))
        assert getattr(progress.totals, line) == sums[-1]
        assert all(getattr(point, line) == sums[point.hands - 1] for point in progress.curve)
    latest = sorted({hand["day"] for hand in hands})[-30:]
    by_day = [[hand["result"] for hand in hands if hand["day"] == day] for day in latest]
    assert [(day.hands, day.result) for day in progress.days] == [(len(r), sum(r)) for r in by_day]
    wrong = sorted((h for h in hands if h["grade"] in GRADES[1:]), key=lambda h: -h["loss"])
    assert [mistake.hand_id for mistake in progress.mistakes] == [h["id"] for h in wrong[:20]]


def test_hands_are_listed_newest_first_and_exported_oldest_first(history, monkeypatch):
    monkeypatch.setattr(store, "_EXPORT_BATCH", 2)
    for number in (3, 1, 2, 4, 5):
        history.record(poker(number, seat=number % 3))
    assert [hand.number for hand in history.hands("Zoë", "poker", 1, 3)] == [4, 3, 2]
    assert list(history.poker_records("Zoë")) == [(STEAL, seat) for seat in (1, 2, 0, 1, 2)]


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        (poker(1, record_of(THREE, "p3 f")), "not finished"),
        (poker(1, record_of(THREE, "p1 f")), "cannot act"),
        (poker(1, seat=3), "no player 4"),
        (poker(1, player="\udc80"), "surrogates"),
        (replace(poker(1), number=10**30), "too large"),
        (replace(poker(1), rules=None), "NOT NULL"),
        (replace(poker(1), game="blackjack"), "not one of blackjack"),
    ],
)
def test_a_hand_that_cannot_be_kept_changes_nothing(history, hand, cause):
    history.record(poker(1))
    before = history.progress("Zoë", "poker")
    with pytest.raises(StorageError, match=cause):
        history.record(hand)
    assert history.progress("Zoë", "poker") == before


@pytest.mark.parametrize(
    ("decisions", "cause"),
    [([decision("superb")], "not a grade"), ([decision(loss=float("inf"))], "not a number")],
)
def test_a_grade_that_would_spoil_the_totals_is_refused(history, decisions, cause):
    with pytest.raises(StorageError, match=cause):
        history.grade(history.record(poker(1)), 0, decisions)
    assert len(history.ungraded(9)) == 1
