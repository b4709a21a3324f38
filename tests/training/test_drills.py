import json
from datetime import timedelta
from itertools import pairwise
from threading import Thread

import pytest
from msgspec.structs import replace

from game.engine.blackjack.state import Move
from game.engine.errors import GameError
from game.engine.poker.record import final_hand
from game.session.game import Deal, Finished
from game.session.history.leaks import Leak
from game.training import schedule as scheduling
from game.training.decisions import PlayDrill, own_mistake
from game.training.drills import leak_drills, todays_drills
from game.training.schedule import Schedule, due_count, today
from tests.support.poker_hands import holdem, record_of
from tests.support.training import hit_twenty


def first_spot(home):
    drills = todays_drills(home, Schedule(home, "Zoë"))
    spot = drills.next_spot().result()
    drills.close()
    return drills, spot


def test_a_sure_mistake_is_due_at_once_for_its_player_alone(home):
    assert due_count(home, "Zoë") == 0
    hit_twenty(home)
    assert (due_count(home, "Zoë"), due_count(home, "Ann")) == (1, 0)


@pytest.mark.parametrize(("move", "right"), [(Move.STAND, True), (Move.HIT, False)])
def test_an_answer_is_marked_and_the_drill_waits_for_another_day(home, move, right):
    hit_twenty(home)
    drills, spot = first_spot(home)
    assert "20 against a 6" in spot.question and "Stand" not in spot.question
    for impossible in (Move.INSURE, Deal(), 3):
        with pytest.raises(GameError):
            spot.check(impossible)
    marking = spot.mark(move)
    assert (marking.right, marking.others) == (right, () if right else ("Stand",))
    assert ("tomorrow" in drills.keep(spot, marking)) == (not right)
    assert due_count(home, "Zoë") == 0


def test_a_drill_comes_back_in_other_suits_each_time(home):
    hit_twenty(home)
    [mistake] = Schedule(home, "Zoë").due(today())
    held = [own_mistake(mistake, n).session.game.view.round.hand.cards for n in range(5)]
    assert all([card.rank for card in cards] == [13, 12] for cards in held)
    assert "(Kh, Qs)" not in map(str, held)
    assert all(one != other for one, other in pairwise(held))


def test_a_poker_mistake_keeps_its_shape_in_other_suits(home):
    record = record_of(holdem(100, 100), "p2 cbr 100", "p1 f", cards="AsAd KhQh")
    home.historian.record("fold", "Zoë", "Hold'em cash game", Finished(1, record, 0), False)
    _, spot = first_spot(home)
    mine = spot.session.game.view.mine
    assert [card.rank for card in mine.cards] == [14, 14]
    assert set(mine.cards) != set(final_hand(record).players[0].cards)
    assert spot.mark(mine.call()).right and not spot.mark(mine.fold()).right


def test_the_gaps_grow_until_it_sticks_and_a_slip_shortens_them(home):
    hit_twenty(home)
    schedule, day, gaps = Schedule(home, "Zoë"), today(), []
    [mistake] = schedule.due(day)
    answers = iter([True, True, False, *[True] * 10])
    while due := schedule.note_answer(mistake.key, next(answers), day):
        assert not schedule.due(due - timedelta(1)) and schedule.due(due)
        gaps.append((due - day).days)
        day = due
    assert gaps[0] < gaps[1] > gaps[2] and gaps[2:] == sorted(gaps[2:])
    assert not schedule.due(day + timedelta(3650))


def test_a_right_answer_ahead_of_time_does_not_put_it_off(home):
    schedule = Schedule(home, "Zoë")
    assert len({schedule.note_answer("key", True, today()) for _ in range(4)}) == 1


def test_an_answer_under_a_wrong_clock_does_not_hide_a_drill(home):
    hit_twenty(home)
    schedule = Schedule(home, "Zoë")
    [mistake] = schedule.due(today())
    schedule.note_answer(mistake.key, False, today() + timedelta(4000))
    assert schedule.due(today())
    assert schedule.note_answer(mistake.key, False, today()) == today() + timedelta(1)


def test_a_drill_whose_grade_is_no_longer_sure_is_dropped(home, monkeypatch):
    hit_twenty(home)
    assert due_count(home, "Zoë") == 1
    grade = PlayDrill.grade
    monkeypatch.setattr(PlayDrill, "grade", lambda *play: replace(grade(*play), sure=False))
    assert not first_spot(home)[1].mistake
    assert due_count(home, "Zoë") == 0


def test_two_copies_lose_none_of_each_others_answers(open_home):
    def answer(schedule, name):
        for number in range(8):
            schedule.note_answer(f"{name}{number}", False, today())

    copies = [Thread(target=answer, args=(Schedule(open_home(), "Zoë"), name)) for name in "ab"]
    for step in (Thread.start, Thread.join):
        for copy in copies:
            step(copy)
    assert len(Schedule(open_home(), "Zoë").file.read().drills) == 16


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": "holecard-training", "version": 9}', "newer version"),
        ('{"format": "holecard-training", "version": 1, "drills": 3}', "damaged"),
        ('{"format": "holecard-training", "vers', "cut short"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_once_and_left_alone(home, text, cause):
    path = home.profiles.folder_of("Zoë") / scheduling.FILE_NAME
    path.parent.mkdir(parents=True)
    path.write_text(text)
    schedule = Schedule(home, "Zoë")
    schedule.note_answer("key", True, today())
    assert schedule.answers_to("key") == 1
    [warning] = home.take_warnings()
    assert path.name in warning and cause in warning and path.read_text() == text


def test_the_file_may_be_saved_again_by_an_editor(home):
    schedule = Schedule(home, "Zoë")
    schedule.note_answer("key", True, today())
    kept, path = schedule.file.read(), home.profiles.folder_of("Zoë") / "training.json"
    path.write_text(json.dumps(json.loads(path.read_bytes())), encoding="utf-16")
    assert Schedule(home, "Zoë").file.read() == kept


def test_a_leaks_drill_has_its_hands_due_or_not_and_then_fresh_spots(home):
    for number in (1, 2):
        hit_twenty(home, number=number)
    schedule = Schedule(home, "Zoë")
    mistakes = schedule.due(today())
    schedule.note_answer(mistakes[0].key, True, today())
    drills = leak_drills(home, schedule, Leak("blackjack", mistakes[0].spot, "hit", 2, 2, 3.0))
    found = [drills.next_spot().result() for _ in range(3)]
    drills.close()
    assert [spot.mistake for spot in found] == [mistakes[1].key, mistakes[0].key, ""]
    assert found[2].session.game.kind == "blackjack"
