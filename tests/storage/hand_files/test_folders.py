import time
from pathlib import Path

import pytest

from game.storage.hand_files.folders import FILE_NAME, HandFolders, new_files
from tests.support.poker_now import log_of

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def folders(tmp_path):
    return HandFolders(tmp_path / "saves", "Zoë", pytest.fail)


def test_pokerstars_folders_are_offered_until_they_are_remembered(tmp_path, monkeypatch, folders):
    windows = tmp_path / "Local" / "PokerStars.UK" / "HandHistory"
    mac = tmp_path / "Library" / "Application Support" / "PokerStarsEU" / "HandHistory"
    for path in (windows, mac, tmp_path / "Local" / "Other" / "HandHistory"):
        path.mkdir(parents=True)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert [Path(each.path) for each in folders.offered()] == [windows, mac]
    folders.mark_read(folders.offered()[:1], None, 1)
    assert [Path(each.path) for each in folders.offered()] == [mac]
    assert len(HandFolders(tmp_path / "saves", "Al", pytest.fail).offered()) == 2


def test_only_files_that_changed_since_are_new(tmp_path, monkeypatch, folders):
    (log := tmp_path / "hands" / "deep" / "log.csv").parent.mkdir(parents=True)
    log.write_text(log_of(), "utf-8")
    now = int(time.time())
    folders.remember([tmp_path / "hands"], None, now - 60)
    folders.remember([log], None, now + 60)
    assert new_files(folders.remembered()) == [log] and len(folders.remembered()) == 1
    folders.mark_read(folders.remembered(), None, now + 60)
    assert new_files(folders.remembered()) == [log], "the clock was ahead"
    monkeypatch.setattr(time, "time", lambda: now + 120)
    assert new_files(folders.remembered()) == []


def test_the_sample_opens_and_a_damaged_file_is_reported_and_left_alone(tmp_path):
    [folder] = HandFolders(SAMPLES, "Zoë", pytest.fail).remembered()
    assert (folder.suffix, folder.seat_name) == (".csv", "Cy")
    (path := tmp_path / FILE_NAME).parent.mkdir()
    path.write_text("{")
    warnings = []
    HandFolders(tmp_path, "Zoë", warnings.append).remember([tmp_path], None, 1)
    assert "cut short" in warnings[0] and path.read_text() == "{"
