import json
import shutil

import pytest

from game.session.history import FILE_NAME
from game.session.history.store import History
from tests.support.history import SAMPLES, STEAL, blackjack
from tests.support.poker_now import log_of, unshown
from tests.support.text_mode import run
from tools.benchmarks.site_histories import as_pokerstars


def progress(folder, name="Zoë"):
    status, [line], _ = run(folder, ["progress", "--json", "--name", name])
    assert status == 0
    return json.loads(line)


def test_a_newcomer_has_nothing_and_no_history_is_made(tmp_path):
    nothing = {"hands": 0, "rounds": 0, "imported": 0, "accuracy": None}
    nothing |= {"career": None, "drills": {"due": 0}}
    nothing["run"] = {"played": 0, "won": 0, "best_score": 0}
    assert progress(tmp_path) == nothing
    assert not (tmp_path / FILE_NAME).exists()


@pytest.mark.slow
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


def test_import_asks_who_the_player_is_and_then_brings_in_only_new_files(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.hand_files.folders._CLOCK_SLACK", 0)
    saves, downloads = tmp_path / "saves", tmp_path / "Downloads"
    (downloads / "deeper").mkdir(parents=True)
    (first := downloads / "monday.csv").write_text(log_of(unshown()), "utf-8")
    status, lines, _ = run(saves, ["import", first])
    assert (status, lines[-1]) == (
        1,
        "Which player are you? Add --player and one of: Ann, Bob, Cy, Di.",
    )
    assert run(saves, ["import", first, "--player", "cy"])[1][0] == "Imported 2 hands."
    later = log_of(unshown().replace("bbb", "ccc"))
    (downloads / "friday.csv").write_text(later, "utf-8")
    (downloads / "deeper" / "other.csv").write_text(later.replace("ccc", "ddd"), "utf-8")
    (downloads / "bank.csv").write_text("date,amount\n", "utf-8")
    status, lines, _ = run(saves, "import")
    assert status == 0 and lines[0].startswith("Imported 2 hands.") and "Skipped" not in lines[0]


def test_import_alone_says_where_hands_are(tmp_path, monkeypatch):
    (folder := tmp_path / "PokerStars.EU" / "HandHistory").mkdir(parents=True)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    status, lines, errors = run(tmp_path / "saves", "import")
    assert status == 2 and str(folder) in lines[0] and "Name a file" in errors


def test_export_writes_a_file_that_import_reads_and_replaces_only_an_export(tmp_path):
    saves, out = tmp_path / "saves", tmp_path / "out.phhs"
    status, _, errors = run(saves, ["export", out])
    assert status == 2 and "no poker hands" in errors and not out.exists()
    (file := tmp_path / "stars.txt").write_text(text := as_pokerstars(STEAL, 1, 2), "utf-8")
    run(saves, ["import", file])
    for _ in range(2):
        assert run(saves, ["export", out])[:2] == (0, [f"Exported 1 hand to {out}"])
    assert run(tmp_path / "new", ["import", out])[1][0] == "Imported 1 hand."
    status, _, errors = run(saves, ["export", file])
    assert status == 2 and "is not an export" in errors and file.read_text("utf-8") == text
