import json
import shutil

from game.session.history import FILE_NAME
from game.session.history.store import History
from tests.support.history import SAMPLES, STEAL, blackjack
from tests.support.text_mode import run
from tools.benchmarks.site_histories import as_pokerstars


def progress(folder, name="Zoë"):
    status, [line], _ = run(folder, ["progress", "--json", "--name", name])
    assert status == 0
    return json.loads(line)


def test_a_newcomer_has_nothing_and_no_history_is_made(tmp_path):
    nothing = {"hands": 0, "rounds": 0, "imported": 0, "accuracy": None}
    nothing |= {"career": None, "drills": {"due": 0}}
    assert progress(tmp_path) == nothing
    assert not (tmp_path / FILE_NAME).exists()


def test_imports_are_counted_once_and_apart_from_an_old_history(tmp_path):
    shutil.copyfile(SAMPLES / "history-1.sqlite3", tmp_path / FILE_NAME)
    (file := tmp_path / "stars.txt").write_text(as_pokerstars(STEAL, 1, 2), "utf-8")
    told = [run(tmp_path, ["import", file, "--name", "Zoë"])[:2] for _ in range(2)]
    assert [(status, lines[0]) for status, lines in told] == [
        (0, "Imported 1 hand."),
        (0, "Imported 0 hands. 1 was already there."),
    ]
    found = progress(tmp_path)
    assert (found["hands"], found["rounds"], found["imported"]) == (2, 1, 1)
    assert "With --name, there is the progress of Zoë." in run(tmp_path, "progress --name Al")[1]


def test_mistakes_made_just_before_quitting_are_due_and_their_leak_is_named(tmp_path):
    history = History(tmp_path)
    for number in range(5):
        history.record(blackjack(number, f"Tc {number + 2}d Kh Ts hit 9c"))
    history.close()
    assert progress(tmp_path)["drills"]["due"] > 0
    lines = run(tmp_path, "progress --name Zoë")[1]
    assert any(line.startswith("  Leak 1. You hit 17 or more too often: 5 times") for line in lines)


def test_an_import_of_nothing_useful_fails_and_says_why(tmp_path):
    (file := tmp_path / "notes.txt").write_text("Buy milk")
    status, lines, _ = run(tmp_path, ["import", file])
    assert status == 1 and "not a hand history" in lines[1]
    status, _, errors = run(tmp_path, ["import", tmp_path / "gone.txt"])
    assert status == 2 and "There is no file" in errors
