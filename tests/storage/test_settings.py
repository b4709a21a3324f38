import json

import msgspec
import pytest

from game.storage.settings import Records, Settings, SettingsFile
from tests.support.games import SAMPLES

SAMPLE = (SAMPLES / "settings-1.json").read_text(encoding="utf-8")


def opened(folder):
    return SettingsFile(folder, pytest.fail)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_version_1_settings_open_whole_however_they_were_stored(encoding, tmp_path):
    (tmp_path / "settings.json").write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert json.loads(SAMPLE).items() <= msgspec.to_builtins(opened(tmp_path).now).items()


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
        (SAMPLE.replace('"version": 1', '"version": 2'), "newer version"),
        (SAMPLE.replace("35", "350"), "<= 100 - at `$.volume`"),
        (SAMPLE.replace("volume", "volmue"), "unknown field 'volmue'"),
        (SAMPLE.replace("ivory", "pink"), "'pink'"),
        (SAMPLE.replace("2015", "9" * 30).replace("Zoë", "memory"), "number"),
        ('{"editor.fontSize": 12}', "some other kind of file"),
    ],
    ids=range(8),
)
def test_bad_settings_are_reported_once_and_never_overwritten(text, cause, tmp_path):
    path, warnings = tmp_path / "settings.json", []
    path.write_bytes(text.encode())
    settings = SettingsFile(tmp_path, warnings.append)
    settings.change(volume=1)
    settings.note_records("Ann", Records(1, 1))
    assert settings.now == Settings(volume=1, records={"Ann": Records(1, 1)})
    assert len(warnings) == 1 and cause in warnings[0]
    assert path.read_bytes() == text.encode()


def test_changes_that_could_not_be_written_are_written_with_the_next(tmp_path):
    (tmp_path / "settings.json").write_text("{")
    settings = SettingsFile(tmp_path, [].append)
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
    first.note_records("Ann", Records(5, 10))
    second.change(felt="red")
    second.note_records("Bob", Records(1, 1))
    second.note_records("Ann", Records(2, 90))
    records = {"Ann": Records(5, 90), "Bob": Records(1, 1)}
    assert opened(tmp_path).now == Settings(volume=1, felt="red", records=records)
