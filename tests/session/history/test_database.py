"""The history's file, in every state in which it may be found or left."""

import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.session.history import FILE_NAME, database
from game.session.history.store import History
from game.session.job import Job
from game.storage.text import StorageError
from tests.support.history import STEAL, grade, kept_hands, poker, totals_of, verdict

ROOT = Path(__file__).parents[3]
SAMPLE = ROOT / "tests" / "samples" / "history-1.sqlite3"
PAGE = 4096


@pytest.fixture
def path(tmp_path):
    shutil.copyfile(SAMPLE, tmp_path / FILE_NAME)
    with closing(History(tmp_path)) as history:
        history.upgrade(Job())
    execute(tmp_path / FILE_NAME, "VACUUM")
    return tmp_path / FILE_NAME


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def assert_refused_untouched(folder, cause):
    before = contents(folder)
    with pytest.raises(StorageError, match=cause), closing(History(folder)) as history:
        history.record(poker(9))
    assert contents(folder) == before


def test_an_empty_file_is_a_new_history(path):
    path.write_bytes(b"")
    with closing(History(path.parent)) as history:
        assert history.record(poker(1)) == 1


def test_a_newer_file_is_left_alone(path):
    execute(path, "PRAGMA user_version = 4")
    assert_refused_untouched(path.parent, "newer Hole Card")


def test_a_file_that_a_newer_copy_upgrades_meanwhile_is_left_alone(path):
    with closing(History(path.parent)) as history:
        execute(path, "PRAGMA user_version = 4")
        with pytest.raises(StorageError, match="newer Hole Card"):
            history.record(poker(9))


def test_a_file_that_is_no_database_is_left_alone(path):
    path.write_text("My notes")
    assert_refused_untouched(path.parent, "not a Hole Card history")


def test_another_programs_database_is_left_alone_with_its_log(tmp_path):
    (live := tmp_path / "live").mkdir()
    with closing(sqlite3.connect(live / FILE_NAME)) as other:
        other.executescript("PRAGMA journal_mode = WAL; CREATE TABLE visits (url)")
        abandoned = shutil.copytree(live, tmp_path / "abandoned")
    assert_refused_untouched(abandoned, "not a Hole Card history")


@pytest.mark.parametrize("length", [50, 3000, 5 * PAGE])
def test_a_file_cut_short_is_left_alone(path, length):
    path.write_bytes(path.read_bytes()[:length])
    assert_refused_untouched(path.parent, "damaged")


def test_a_file_with_any_page_damaged_is_left_alone(path):
    sound = path.read_bytes()
    for start in range(PAGE, len(sound), PAGE):
        path.write_bytes(sound[:start] + b"\xff" * PAGE + sound[start + PAGE :])
        assert_refused_untouched(path.parent, "damaged")


def test_a_damaged_record_hides_no_other_hand(path):
    execute(path, "UPDATE hands SET record = '{' WHERE id = 1")
    with closing(History(path.parent)) as history:
        with pytest.raises(StorageError, match="damaged"):
            history.hand(1)
        assert history.hand(2).record == STEAL


def test_a_read_only_file_is_read_but_left_alone(path):
    path.chmod(0o444)
    assert_refused_untouched(path.parent, "read-only")
    with closing(History(path.parent)) as history:
        assert len(kept_hands(history)) == 2


def test_a_folder_that_cannot_be_made_is_reported(path):
    with pytest.raises(StorageError, match="Cannot open the history"):
        History(path / "saves").record(poker(1))


def test_a_full_disk_loses_nothing(path):
    with closing(History(path.parent)) as history:
        history.ledgers()
        history._database._connection.execute("PRAGMA max_page_count = 1")
        before = contents(path.parent)
        with pytest.raises(StorageError, match="disk is full"):
            history.record(replace(poker(1), rules="x" * 10 * PAGE))
        assert contents(path.parent) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not remove an open file")
def test_a_file_that_is_removed_or_replaced_during_play_is_not_written_in_vain(tmp_path):
    with closing(History(tmp_path / "saves")) as history:
        history.record(poker(1))
        shutil.rmtree(tmp_path / "saves")
        assert history.ledgers() == [] and not (tmp_path / "saves").exists()
        history.record(poker(2))
    with closing(History(tmp_path / "saves")) as history:
        assert [hand.number for hand in kept_hands(history)] == [2]


def test_a_lock_that_is_held_too_long_is_reported_and_passes(path, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.01)
    with closing(History(path.parent)) as history:
        with closing(sqlite3.connect(path)) as reader:
            reader.executescript("BEGIN; SELECT * FROM hands")
            with pytest.raises(StorageError, match="locked"):
                history.record(poker(9))
        history.record(poker(10))
        assert totals_of(history).hands == 3


RECORD_FOR_EVER = """
import itertools, sys
from pathlib import Path
from msgspec.structs import replace
from game.session.history.store import History
from tests.support.history import verdict, grade

history = History(Path(sys.argv[1]))
sample = history.hand(1)
print(flush=True)
for number in itertools.count():
    hand_id = history.record(replace(sample, game_id=sys.argv[2], number=number))
    grade(history, hand_id, 1, [verdict("mistake")])
"""


def start_recording(folder, game_id):
    command = [sys.executable, "-c", RECORD_FOR_EVER, str(folder), game_id]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)


def test_two_copies_make_and_share_one_file(tmp_path):
    def play(game_id):
        with closing(History(tmp_path)) as history:
            for number in range(20):
                grade(history, history.record(poker(number, game_id=game_id)), 1, [verdict()])

    with ThreadPoolExecutor() as pool:
        list(pool.map(play, "ab"))
    with closing(History(tmp_path)) as history:
        totals = totals_of(history)
    assert (totals.hands, totals.good, totals.net, totals.expected) == (40, 40, 600, 400)


@pytest.mark.release
def test_copies_killed_while_writing_leave_totals_that_match_the_hands(path, tmp_path):
    rng = Random(1)
    for lap in range(15):
        copies = [start_recording(tmp_path, f"{name}{lap}") for name in "ab"]
        for copy in copies:
            assert copy.stdout.readline()
        time.sleep(rng.random() / 10)
        for copy in copies:
            assert copy.poll() is None
            copy.kill()
            copy.communicate()
        with closing(History(tmp_path)) as history:
            history.record(poker(10 + lap))
            totals = totals_of(history)
            assert totals.hands == len(kept_hands(history))
            assert totals.mistake == len(history.mistakes(history.ledgers()))
    assert totals.mistake > 15
    assert execute(path, "PRAGMA integrity_check") == [("ok",)]
