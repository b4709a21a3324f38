import json

import msgspec
import pytest

from game.storage.profiles import PROFILES, Profiles
from game.storage.settings import SETTINGS, Settings, SettingsFile
from tests.support.games import SAMPLES

SAMPLE = (SAMPLES / "settings-1.json").read_text(encoding="utf-8")


def opened(folder, warn=pytest.fail):
    return SettingsFile(folder, Profiles(folder, warn), warn)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_version_1_settings_open_whole_however_they_were_stored(encoding, tmp_path):
    (tmp_path / "settings.json").write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    written = json.loads(SAMPLE) | {"version": 3}
    del written["records"]
    assert written.items() <= msgspec.to_builtins(opened(tmp_path).now).items()
    assert records_of(tmp_path, "Zoë") == (4, 2015)


def records_of(folder, name):
    profile = Profiles(folder, pytest.fail).of(name)
    return profile.longest_streak, profile.biggest_pot


def test_records_stay_in_the_settings_until_a_profile_holds_them(tmp_path):
    (tmp_path / "settings.json").write_text(SAMPLE, encoding="utf-8")
    (tmp_path / "players").write_text("in the way")
    settings = opened(tmp_path, [].append)
    settings.change(volume=1)
    assert (tmp_path / "settings.json").read_text(encoding="utf-8") == SAMPLE
    (tmp_path / "players").unlink()
    settings.change(volume=2)
    assert "records" not in (tmp_path / "settings.json").read_text(encoding="utf-8")
    assert records_of(tmp_path, "Zoë") == (4, 2015)


def test_every_name_has_a_profile_of_its_own(tmp_path):
    names = ["Ann", "ann", "../..", "CON", "名前", "x" * 200]
    for number, name in enumerate(names, 1):
        Profiles(tmp_path, pytest.fail).note_records(name, number, 0)
    assert [records_of(tmp_path, name)[0] for name in names] == [1, 2, 3, 4, 5, 6]
    assert len({path.name.lower() for path in (tmp_path / "players").iterdir()}) == 6


def test_what_is_not_written_has_its_default(tmp_path):
    assert opened(tmp_path).now == Settings()
    text = '{"format": "holecard-settings", "version": 1, "volume": 5}'
    (tmp_path / "settings.json").write_text(text)
    assert opened(tmp_path).now == Settings(volume=5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        (SAMPLE[:60], "cut short"),
        (SAMPLE.replace('"version": 1', '"version": 4'), "newer version"),
        (SAMPLE.replace("35", "350"), "<= 100 - at `$.volume`"),
        (SAMPLE.replace("volume", "volmue"), "unknown field 'volmue'"),
        (SAMPLE.replace("ivory", "../x"), "$.back"),
        (SAMPLE.replace("2015", "9" * 30).replace("Zoë", "memory"), "number"),
        ('{"editor.fontSize": 12}', "some other kind of file"),
    ],
    ids=range(8),
)
def test_bad_settings_are_reported_once_and_never_overwritten(text, cause, tmp_path):
    path, warnings = tmp_path / "settings.json", []
    path.write_bytes(text.encode())
    settings = opened(tmp_path, warnings.append)
    settings.change(volume=1)
    assert settings.now == Settings(volume=1)
    assert len(warnings) == 1 and cause in warnings[0]
    assert path.read_bytes() == text.encode()


def test_changes_that_could_not_be_written_are_written_with_the_next(tmp_path):
    (tmp_path / "settings.json").write_text("{")
    settings = opened(tmp_path, [].append)
    settings.change(volume=1)
    (tmp_path / "settings.json").unlink()
    settings.change(felt="red")
    assert opened(tmp_path).now == Settings(volume=1, felt="red")


def test_a_choice_for_this_run_never_reaches_the_file(tmp_path):
    settings = opened(tmp_path)
    settings.override(muted=True)
    settings.change(volume=1, window_width=500)
    assert settings.now == Settings(volume=1, muted=True, window_width=500)
    assert opened(tmp_path).now == Settings(volume=1)


def test_two_copies_keep_each_others_changes_and_records(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    first.change(volume=1)
    second.change(felt="red")
    assert opened(tmp_path).now == Settings(volume=1, felt="red")
    first, second = Profiles(tmp_path, pytest.fail), Profiles(tmp_path, pytest.fail)
    second.of("Ann")
    first.note_records("Ann", 5, 10)
    second.note_records("Ann", 2, 90)
    assert records_of(tmp_path, "Ann") == (5, 90)


@pytest.mark.parametrize(
    ("name", "kind"), [("settings-2", SETTINGS), ("settings-3", SETTINGS), ("profile-1", PROFILES)]
)
def test_later_samples_open_whole(name, kind):
    path = SAMPLES / f"{name}.json"
    written = json.loads(path.read_bytes()) | {"version": kind.version}
    assert written.items() <= msgspec.to_builtins(kind.read(path)).items()
