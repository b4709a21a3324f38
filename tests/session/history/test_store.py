import sys
import time
from contextlib import closing
from datetime import UTC, date, datetime
from itertools import accumulate
from random import Random

import pytest
from msgspec.structs import replace

from game.coach.grades import COACH_VERSION, Grade
from game.engine.blackjack.rules import CLASSIC
from game.session.history import store
from game.session.history.hands import ImportInfo, decisions_in
from game.session.history.schema import HABITS, Grading, Totals, row_of
from game.session.history.store import History
from game.storage.text import StorageError
from tests.support.history import STEAL, blackjack, grade, poker, totals_of, verdict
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
        history.grade([])
        history._database._connection.execute("PRAGMA synchronous = OFF")
        yield history


def results(net, stakes=10, **counts):
    return Totals(hands=1, net=net, expected=net, net_stakes=net / stakes, **counts)


def waiting(history):
    return history.waiting(history.ledgers(), 99)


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
    assert replace(totals_of(history, hand.record.game), **dict.fromkeys(HABITS, 0)) == expected
    assert history.hands(history.ledgers(), 0, 5)[0].cards == cards
    assert history.hand(hand_id) == replace(hand, id=hand_id)


def test_rates_and_counts_that_add_up(history):
    ids = [
        history.record(poker(number, SHOWDOWN, seat)) for number, seat in enumerate([0, 1, 2, 2])
    ]
    grade(history, ids[2], 0, [verdict(weight=0.75)])
    grade(history, ids[3], 0, [verdict("mistake", weight=0.25)])
    found = totals_of(history)
    assert [getattr(found, name) for name in HABITS] == [2, 1, 3, 2]
    assert (found.accuracy, found.showdowns, found.showdowns_won) == ((0.75, 1, 2), 2, 1)
    assert (found.won, found.lost, found.even) == (1, 1, 2)


def imported(number, record=STEAL, seat=2, net=15, day=0, **info):
    info = ImportInfo(f"site {number}", "USD", 100, net, 0, **info)
    return replace(poker(number, record, seat, day=day, game_id=""), imported=info)


def test_the_win_rate_counts_each_hand_in_its_own_big_blinds(history):
    high = record_of(
        holdem(*[20_000] * 3, blinds=(500, 1000), big_blind=1000), "p3 cbr 3000, p1 f, p2 f"
    )
    history.record_rows(row_of(imported(number, net=5)) for number in range(190))
    history.record_rows(row_of(imported(number, high, 0, -500)) for number in range(190, 200))
    found = totals_of(history)
    assert (found.net, found.win_rate) == pytest.approx((-40.5, 45))


def test_mistakes_are_ranked_in_big_blinds_whatever_the_stakes(history):
    high = record_of(
        holdem(*[20_000] * 3, blinds=(500, 1000), big_blind=1000), "p3 cbr 3000, p1 f, p2 f"
    )
    grade(history, history.record(poker(1, high)), 0, [verdict("inaccuracy", 0.2)])
    grade(history, history.record(poker(2)), 0, [verdict("blunder", 3)])
    assert [each.hand.number for each in history.mistakes(history.ledgers())] == [2, 1]


def test_winning_one_board_of_two_is_a_showdown_won(history):
    history.record(imported(1, SHOWDOWN, 1, net=-2, won_showdown=True))
    assert totals_of(history).showdowns_won == 1


def test_an_empty_history_has_no_rates(history):
    assert totals_of(history) == Totals()
    assert Totals().accuracy.share is Totals().win_rate is None
    assert history.hands([], 0, 9) == history.ledgers() == waiting(history) == []


def test_a_new_coach_grades_again_and_replaces_the_old_grades(history):
    first, second = history.record(poker(1)), history.record(poker(2))
    grade(history, second, 9, [verdict("blunder", 4)], COACH_VERSION - 1)
    assert waiting(history) == [first, second]
    grade(history, second, -1, [made := replace(verdict("mistake", 1.5), margin=0.25)])
    [kept] = history.decisions_of([second])
    assert kept.verdict == replace(made, played="Raise to 30", advised="Fold")
    assert (waiting(history), totals_of(history).expected) == ([first], 15 - 10)
    assert [hand.worst_grade for hand in history.hands(history.ledgers(), 0, 9)] == [
        "mistake",
        None,
    ]
    [spot] = history.spot_totals(history.ledgers())
    assert (spot.fault, spot.times, spot.loss, spot.cost) == ("raise", 1, 1.5, 15)


def test_hands_just_played_come_before_imports_and_those_before_regrading(history):
    stale = history.record(poker(1, day=9))
    grade(history, stale, 0, [], COACH_VERSION - 1)
    older, newer = (history.record(imported(day, day=day)) for day in (4, 5))
    played = history.record(poker(2))
    assert waiting(history) == [played, newer, older, stale]
    assert history.backlog(history.ledgers()).waiting == 4


def test_estimates_are_solved_costliest_first_and_never_replace_a_solution(history):
    ids = [history.record(imported(number)) for number in range(3)]
    for hand_id, loss in zip(ids, (1, 5, 3), strict=True):
        grade(history, hand_id, 0, [verdict("mistake", loss)], provisional=True)
    assert history.unsolved(history.ledgers(), 9) == [ids[1], ids[2], ids[0]]
    grade(history, ids[1], 0, [verdict()])
    grade(history, ids[1], 0, [verdict("mistake", 5)], provisional=True)
    assert history.unsolved(history.ledgers(), 9) == [ids[2], ids[0]]
    assert totals_of(history).mistake == 2


def test_a_deal_that_is_played_again_is_kept_and_only_its_first_playing_counts(history):
    first = history.record(poker(1))
    assert history.record(poker(1, day=1)) is None
    loaded = replace(poker(1, SHOWDOWN, game_id="g2"), first_game_id="g1")
    again = history.record(loaded)
    assert history.record(loaded) is None and history.find("g2", 1) == again
    for hand_id in (first, again):
        grade(history, hand_id, 0, [verdict("mistake", 1)])
    assert [each.hand.id for each in history.mistakes(history.ledgers())] == [first]
    assert (totals_of(history).hands, totals_of(history).net) == (1, 15)
    assert [spot.times for spot in history.spot_totals(history.ledgers())] == [1]
    history.record(poker(1, game_id="a new game from the same seed"))
    assert totals_of(history).hands == 2


def test_a_hand_under_a_house_rule_can_be_reviewed_and_counts_for_nothing(history):
    hand_id = history.record(replace(poker(1), ordinary=False, graded=False))
    assert history.ledgers() == [] and history.hand(hand_id).record == STEAL
    assert history.waiting(history.ledgers(all_hands=True), 9) == []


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
    assert totals_of(history).hands == 1


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
def test_days_are_the_players_local_days(history, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "WEST+8")
        time.tzset()
        history.record(replace(poker(1), played_at=datetime(2026, 3, 2, 3, tzinfo=UTC)))
    time.tzset()
    assert history.days(history.ledgers())[0][0] == date(2026, 3, 1)


def test_the_running_sums_agree_with_adding_up_the_hands(history, monkeypatch):
    monkeypatch.setattr(store, "CURVE_POINTS", 10)
    rng, hands = Random(4), []
    for number in range(230):
        seat, day = rng.randrange(3), rng.randrange(45)
        hand_id = history.record(poker(number, seat=seat, day=day))
        net = expected = (-5, -10, 15)[seat]
        mark, loss = rng.choice([*Grade, None] if seat == 2 else [None]), rng.random()
        if mark:
            expected = 10 * rng.randint(-9, 9)
            grade(history, hand_id, expected / 10, [verdict(mark, loss)])
        hands.append({"net": net, "expected": expected, "day": day, "grade": mark})
        hands[-1] |= {"id": hand_id, "loss": loss}
    hands.sort(key=lambda hand: hand["day"])

    ledgers = history.ledgers()
    for hand_by_hand in (0, 1000):
        monkeypatch.setattr(store, "HAND_BY_HAND", hand_by_hand)
        _, *curve = history.curve(ledgers)
        assert 5 <= len(curve) <= 10 and curve[-1].hands == len(hands)
        for line in ("net", "expected"):
            sums = list(accumulate(hand[line] for hand in hands))
            assert getattr(history.totals(ledgers), line) == sums[-1]
            assert all(getattr(point, line) == sums[point.hands - 1] for point in curve)
    latest = sorted({hand["day"] for hand in hands}, reverse=True)[:30]
    by_day = [[hand["net"] for hand in hands if hand["day"] == day] for day in latest]
    days = [(totals.hands, totals.net) for _, totals in history.days(ledgers)]
    assert days == [(len(nets), sum(nets)) for nets in by_day]
    wrong = sorted((h for h in hands if h["grade"] in list(Grade)[1:]), key=lambda h: -h["loss"])
    assert [each.hand.id for each in history.mistakes(ledgers, 20)] == [h["id"] for h in wrong[:20]]


def test_hands_are_listed_newest_first_and_walked_oldest_first(history, monkeypatch):
    ids = {number: history.record(poker(number)) for number in (3, 1, 2, 4, 5)}
    ledgers = history.ledgers()
    assert [hand.number for hand in history.hands(ledgers, 1, 3)] == [4, 3, 2]
    monkeypatch.setattr(store, "_PAGE", 2)
    assert [hand.id for hand in history.each_hand(ledgers)] == [
        ids[number] for number in range(1, 6)
    ]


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
    before = totals_of(history), history.ledgers()
    with pytest.raises(StorageError, match=cause):
        history.record(hand)
    assert (totals_of(history), history.ledgers()) == before


def test_a_grade_that_would_spoil_the_sums_cannot_be_made():
    with pytest.raises(ValueError, match="not a number"):
        Grading(poker(1), 1, 0, decisions_in(poker(1), [verdict(loss=float("inf"))]))
