import json
import multiprocessing
import sys
import time
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from game.career import climb
from game.career.contests import contest_of
from game.career.host import SETTLED
from game.career.manager import CareerManager, report
from game.career.settlement import note_deeds
from game.engine.blackjack.rules import CLASSIC
from game.engine.blackjack.state import Move
from game.engine.errors import GameError
from game.hosts import resume
from game.odds.blackjack.strategy import basic_move
from game.session.game import Deal, Leave, Rebuy
from game.session.home import Home
from game.session.plans import NewBlackjack
from game.session.session import begin
from game.session.setup import restore
from game.storage import documents
from game.storage.player_files import RestorableError
from game.storage.text import StorageError
from tests.support.careers import (
    BLACKJACK,
    CASH,
    PLAIN_BLACKJACK,
    START,
    TOURNAMENT,
    give,
    path_of,
    play_out,
    play_until,
    reckless,
    timid,
    until_short,
)


def stack(session):
    return session.game.view.seats[0].stack


def load(manager, name):
    return resume(manager.home, manager.home.saves.find(name))


def test_chips_leave_the_bankroll_and_come_back(manager):
    session = manager.enter(CASH)
    assert report(manager.home, "Zoë") == {"bankroll": START - 500, "room": "cellar"}
    lost = until_short(session)
    session.act(Leave())
    assert manager.career.bankroll == START - lost and not manager.career.entries


def test_entering_again_goes_back_to_the_seat_without_a_second_charge(manager, open_copy):
    first = manager.enter(CASH)
    until_short(first)
    other = open_copy()
    assert other.enter(CASH).game.saved() == first.game.saved()
    assert not other.home.take_warnings()
    assert manager.career.bankroll == START - 500


def test_a_settled_save_is_free_play_and_says_so(manager):
    session = manager.enter(CASH)
    lost = until_short(session)
    session.save("old")
    session.act(Leave())
    again = load(manager, "old")
    assert SETTLED in manager.home.take_warnings() and again.host.origin is None
    again.act(Rebuy())
    again.act(Leave())
    assert manager.career.bankroll == START - lost


def test_loading_a_save_from_before_a_rebuy_does_not_undo_it(manager):
    session = manager.enter(CASH)
    lost = until_short(session)
    session.save("before")
    session.act(Rebuy())
    session.save("after")
    load(manager, "before").act(Leave())
    assert manager.career.bankroll == START - 500 - lost
    load(manager, "after").act(Leave())
    assert manager.career.bankroll == START - lost


def test_an_earlier_save_is_free_play_with_other_cards_and_the_seat_stays(manager):
    session = manager.enter(BLACKJACK)
    play_until(session, lambda game: game.view.moves)
    session.save("quick")
    seen, saved = session.game.view, session.game.saved()
    play_until(session, lambda game: game.finished_hands == 2)
    free = load(manager, "quick")
    [told] = manager.home.take_warnings()
    assert "earlier save" in told and "free play" in told and not free.host.origin
    assert free.game.view == seen
    assert free.game.saved().deck != saved.deck and free.game.saved().seed != saved.seed
    free.act(Leave())
    assert manager.enter(BLACKJACK).game.saved() == session.game.saved()
    assert (manager.career.bankroll, manager.career.stars) == (START - BLACKJACK.buy_in, {})


@pytest.mark.parametrize("event", [BLACKJACK, CASH])
def test_a_free_copy_tells_nothing_of_the_hidden_cards(manager, event):
    session, dealt = manager.enter(event), set()
    for number in range(12):
        play_until(session, lambda game: not (game.busy or game.finished) and game.number)
        copy = session.game.redealt(str(number))
        assert copy.standing() == session.game.saved().standing()
        assert restore(copy).view == session.game.view
        dealt.add((copy.round if event is BLACKJACK else copy.hand).actions)
    assert len(dealt) > 6


def test_a_save_of_the_latest_position_still_counts(manager):
    session = manager.enter(CASH)
    lost = until_short(session)
    session.save("now")
    load(manager, "now").act(Leave())
    assert manager.career.bankroll == START - lost and not manager.home.take_warnings()


def test_without_its_autosave_a_seat_cannot_go_back_to_an_earlier_save(manager):
    session = manager.enter(BLACKJACK)
    session.save("start")
    play_until(session, lambda game: game.finished)
    path_of(manager.home, session).unlink()
    assert load(manager, "start").host.origin is None


def test_a_seat_cannot_be_deleted_from_the_list_for_its_buy_in(manager):
    session, saves = manager.enter(TOURNAMENT), manager.home.saves
    with pytest.raises(StorageError, match="your seat"):
        saves.delete(path_of(manager.home, session))
    session.act(Leave())
    saves.delete(path_of(manager.home, session))
    assert not saves.paths()


def test_a_second_window_cannot_play_from_a_position_that_has_passed(manager, open_copy):
    first, second = manager.enter(BLACKJACK), open_copy().enter(BLACKJACK)
    play_until(first, lambda game: game.finished)
    with pytest.raises(GameError, match="another window"):
        second.act(Deal(50))
    assert manager.enter(BLACKJACK).game.saved() == first.game.saved()


@pytest.mark.slow
@pytest.mark.parametrize("then", ["lobby", "quit", "back to the seat"])
def test_an_event_that_ends_on_a_full_disk_is_paid_once_there_is_room(open_copy, full_disk, then):
    sound, manager = open_copy(folder="sound"), open_copy()
    play_out(sound.enter(BLACKJACK))
    session = manager.enter(BLACKJACK)
    with full_disk():
        play_until(session, lambda game: game.number == 5)
        if then == "back to the seat":
            session = resume(manager.home, path_of(manager.home, session))
            assert session.game.number == 5
        play_out(session)
        assert session.host.result is None
    manager.home.close() if then == "quit" else manager.open()
    career = open_copy().career
    assert replace(career, ungraded={}) == replace(sound.career, ungraded={})
    assert career.played[BLACKJACK.id] == 1 and not manager.home.saves.latest_unfinished()[0]


@pytest.mark.slow
def test_an_unpaid_event_outlasts_tidying_and_its_summary_has_its_own_prize(open_copy):
    manager = open_copy()
    paid, session = manager.enter(CASH), manager.enter(TOURNAMENT)
    paid.act(Leave())
    sound = manager.file.path.read_bytes()
    manager.file.path.write_text("{")
    play_out(session, reckless)
    prize = contest_of(TOURNAMENT).finish(session.game).prize
    assert f"It pays {prize:,}," in session.host.summary(session.game).detail
    later = open_copy()
    for _ in range(23):
        begin(later.home, NewBlackjack("Zoë", CLASSIC)).act(Leave())
    assert not path_of(later.home, paid).exists()
    manager.file.path.write_bytes(sound)
    later.open()
    assert later.career.bankroll == START - TOURNAMENT.buy_in + prize
    assert later.career.played[TOURNAMENT.id] == 1


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_a_lost_career_is_offered_back_from_its_last_good_copy(manager, open_copy, damage):
    until_short(manager.enter(CASH))
    before = manager.career
    damage(manager.file.path)
    later = open_copy()
    with pytest.raises(RestorableError, match=r"career\.json.*last good copy"):
        later.open()
    assert not later.is_new and "restored" in later.file.restore()
    assert later.career == before and later.enter(CASH).host.origin


def test_a_career_that_is_gone_with_its_copy_is_not_quietly_begun_again(manager, open_copy):
    session = manager.enter(CASH)
    autosave = path_of(manager.home, session).read_bytes()
    manager.file.path.unlink()
    manager.file.backup.unlink()
    later = open_copy()
    with pytest.raises(StorageError, match="is missing, though its games are here"):
        later.open()
    resume(later.home, later.home.game_to_continue()).act(Leave())
    assert path_of(manager.home, session).read_bytes() == autosave


@pytest.mark.slow
def test_accuracy_is_live_and_its_star_needs_no_history(open_copy):
    manager = open_copy(history=True)
    (manager.home.folder / "history.sqlite3").mkdir(parents=True)
    session = manager.enter(PLAIN_BLACKJACK)

    def soundly(view):
        return basic_move(view.round) if Move.HIT in view.moves else timid(view)

    play_until(session, lambda game: game.finished_hands == 3, soundly)
    assert session.host.goals(session.game, wait=True)[2].progress.startswith("100%")
    play_out(session, soundly)
    session.host.wait_for_grades()
    manager.note_accuracy(session.host.reference, manager.judge(session.host.reference))
    assert "accuracy" in manager.career.stars[BLACKJACK.id]


def test_a_rebuy_that_the_bankroll_cannot_cover_changes_nothing(manager):
    session = manager.enter(CASH)
    lost = until_short(session)
    give(manager, bankroll=lost - 1)
    with pytest.raises(GameError, match=f"A rebuy costs {lost}"):
        session.act(Rebuy())
    assert (stack(session), manager.career.bankroll) == (500 - lost, lost - 1)


def test_of_two_copies_at_one_table_only_the_first_to_leave_is_paid(manager, open_copy):
    first, other = manager.enter(CASH), open_copy()
    second = other.enter(CASH)
    lost = until_short(first)
    first.act(Leave())
    until_short(second)
    second.act(Rebuy())
    second.act(Leave())
    assert SETTLED in other.home.take_warnings() and second.host.result is None
    assert open_copy().career.bankroll == START - lost


def test_two_copies_cannot_spend_the_same_chips(manager, open_copy):
    give(manager, bankroll=600)
    other = open_copy()
    assert other.career.bankroll == 600
    manager.enter(CASH)
    with pytest.raises(GameError, match="your bankroll is 100"):
        other.enter(TOURNAMENT)


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_a_lost_autosave_calls_the_event_off_and_returns_the_chips_once(manager, open_copy, damage):
    cash, tournament = manager.enter(CASH), manager.enter(TOURNAMENT)
    lost = until_short(cash)
    cash.act(Rebuy())
    cash.save("old")
    damage(path_of(manager.home, cash))
    damage(path_of(manager.home, tournament))
    later = open_copy()
    assert report(later.home, "Zoë")["bankroll"] == START - lost
    later.open()
    assert "500 chips are back" in later.home.take_warnings()[0]
    load(later, "old").act(Leave())
    assert later.career.bankroll == START - lost


@pytest.mark.parametrize(
    ("stacks", "places", "back"),
    [
        ((1000, 1000, 1000, 1000), (0, 0, 0, 0), 200),
        # A tenth of first place, and 3 * 0.3 / 7 of second, of 260 and 140; twice, for bounties.
        ((400, 1200, 1200, 1200), (0, 0, 0, 0), 88),
        ((2000, 2000, 0, 0), (0, 0, 3, 4), 400),
    ],
)
def test_a_lost_tournament_returns_what_the_seat_was_worth(manager, stacks, places, back):
    session = manager.enter(TOURNAMENT)
    play_until(session, lambda game: game.finished)
    game, reference = session.game, session.host.reference
    game._table = replace(game.table, stacks=stacks, places=places)
    manager.file.change(lambda career: note_deeds(career, TOURNAMENT, reference, game))
    path_of(manager.home, session).unlink()
    manager.open()
    assert manager.career.bankroll == START - TOURNAMENT.buy_in + back


@pytest.mark.slow
@pytest.mark.parametrize("rounds_before_quitting", [12, BLACKJACK.rounds])
def test_feats_outlast_quitting_while_the_career_cannot_be_written(
    open_copy, rounds_before_quitting
):
    def doubling(view):
        return Move.DOUBLE if Move.DOUBLE in view.moves and view.number < 12 else timid(view)

    sound, manager = open_copy(folder="sound"), open_copy(history=True)
    play_out(sound.enter(BLACKJACK), doubling)
    session = manager.enter(BLACKJACK)
    whole = manager.file.path.read_bytes()
    manager.file.path.write_text("{")
    play_until(session, lambda game: game.finished_hands == rounds_before_quitting, doubling)
    manager.home.close()
    manager.file.path.write_bytes(whole)
    later = open_copy(history=True)
    later.open()
    if later.career.entries:
        play_out(later.enter(BLACKJACK))
    assert "feat" in later.career.stars[BLACKJACK.id]
    assert later.career.bankroll == sound.career.bankroll


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:60], "cut short"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer version"),
        (lambda text: json.dumps(json.loads(text) | {"bankroll": -5}), "bankroll"),
    ],
)
def test_an_unreadable_career_is_left_alone_and_settled_once_mended(
    manager, open_copy, spoil, cause
):
    session = manager.enter(CASH)
    lost = until_short(session)
    session.save("old")
    path = manager.file.path
    sound = path.read_text(encoding="utf-8")
    path.write_text(spoil(sound), encoding="utf-8")
    session.act(Leave())
    assert cause in manager.home.take_warnings()[0]
    for attempt in (open_copy().open, lambda: load(open_copy(), "old")):
        with pytest.raises(StorageError, match=cause):
            attempt()
    assert path.read_text(encoding="utf-8") == spoil(sound)
    path.write_text(sound, encoding="utf-8")
    manager.open()
    assert manager.career.bankroll == START - lost


def test_an_entry_goes_on_while_any_of_its_lines_has_an_autosave(manager):
    first = manager.enter(TOURNAMENT)
    first.save("old")
    play_until(first, lambda game: game.number == 2)
    path_of(manager.home, load(manager, "old")).unlink()
    assert manager.enter(TOURNAMENT).game.saved() == first.game.saved()
    assert (manager.career.bankroll, manager.career.entered) == (START - 200, 1)


def test_starting_afresh_keeps_the_old_career_and_frees_its_saves(manager):
    session = manager.enter(CASH)
    old = manager.file.path.read_bytes()
    assert "career-earlier-1.json" in manager.start_afresh()
    assert "career-earlier-2.json" in manager.start_afresh()
    assert manager.file.path.with_name("career-earlier-1.json").read_bytes() == old
    session.act(Leave())
    assert manager.career.bankroll == START


@pytest.mark.slow
def test_loading_a_save_from_before_the_coach_spoke_does_not_undo_it(manager, open_copy):
    session = manager.enter(CASH)
    session.save("clean")
    assert "star for accuracy" in session.host.advice_costs()
    session.host.advised()
    assert not session.host.advice_costs() and session.host.goals(session.game)[2].state == "lost"
    again = load(open_copy(), "clean")
    play_out(again)
    assert again.host.result.coached and not manager.career.ungraded
    assert manager.enter(CASH).host.advice_costs()


def test_playing_a_hand_again_counts_it_once(manager):
    session = manager.enter(CASH)
    session.save("start")
    play_until(session, lambda game: game.finished)
    play_until(load(manager, "start"), lambda game: game.finished)
    assert manager.career.rivals["dot"].habits.hands == 1


def a_visit(manager):
    session = manager.enter(CASH)
    until_short(session)
    session.act(Rebuy())
    session.act(Leave())


def finish_and_count(manager):
    """Leave any table that Continue offers. The autosaves then say what was won and lost."""
    home = manager.home
    while home.saves.latest_unfinished()[0]:
        resume(home, home.game_to_continue()).act(Leave())
    saves = [json.loads(path.read_bytes()) for path in home.saves.paths()]
    assert all(save["lineage"]["origin"] for save in saves)
    tables = [save["game"]["table"] for save in saves]
    return sum(table["stacks"][0] - table["bought"][0] for table in tables)


def check_after_a_kill(manager):
    won = finish_and_count(manager)
    reported = report(manager.home, "Zoë")
    manager.open()
    assert not manager.career.entries
    assert manager.career.bankroll == START + won == (reported or {"bankroll": START})["bankroll"]


class Killed(BaseException):
    pass


@pytest.mark.slow
def test_a_kill_before_any_write_loses_and_doubles_nothing(open_copy, monkeypatch):
    write, allowed = documents.write_atomically, [0]

    def mortal(path, data):
        # Most writes are autosaves in mid-hand, so only the career's and their neighbours count.
        near = path.name == "career.json" or b'"left": true' in data or not path.exists()
        allowed[0] -= near
        if allowed[0] == -1 and near:
            raise Killed
        write(path, data)

    monkeypatch.setattr(documents, "write_atomically", mortal)
    for writes in count():
        allowed[0] = writes
        with suppress(Killed):
            a_visit(open_copy(folder=str(writes)))
        survived, allowed[0] = allowed[0] >= 0, -2
        check_after_a_kill(open_copy(folder=str(writes)))
        if survived:
            break
    assert writes >= 7


def come_and_go(folder, seed, visits):
    manager = CareerManager(Home(folder), "Zoë", seed)
    for _ in range(visits):
        session = manager.enter(CASH)
        if not session.game.ended:
            session.act(Leave())


def look_in(folder, event):
    manager = CareerManager(Home(folder), "Zoë")
    for _ in range(25):
        session = manager.enter(event)
        if not session.game.ended:  # another copy may just have finished it
            session.act(Leave())


needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="it forks")


@pytest.mark.release
@needs_fork
def test_200_real_kills_around_sitting_down_and_settling(open_copy, tmp_path):
    come_and_go(tmp_path / "warm", 0, 3)
    began = time.perf_counter()
    come_and_go(tmp_path / "timed", 0, 2)
    span, rng, cut = time.perf_counter() - began, Random(1), 0
    for kill in range(200):
        args = (tmp_path / str(kill), kill, 6)
        process = multiprocessing.get_context("fork").Process(target=come_and_go, args=args)
        process.start()
        time.sleep(rng.uniform(0, 1.5 * span))
        process.kill()
        process.join()
        manager = open_copy(folder=str(kill))
        cut += bool(manager.career.entries)
        check_after_a_kill(manager)
    assert cut >= 20


@pytest.mark.slow
@needs_fork
def test_copies_that_race_lose_no_entry(manager):
    context = multiprocessing.get_context("fork")
    args = (manager.home.folder, BLACKJACK)
    copies = [context.Process(target=look_in, args=args) for _ in range(3)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert [copy.exitcode for copy in copies] == [0, 0, 0]
    manager.open()
    career = manager.career
    assert career.bankroll + climb.on_tables(career) == START
    assert career.entered == career.played[BLACKJACK.id] + len(career.entries) >= 25
