import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.saves.folder import SaveFolder, clean_name, file_name, load, name_of
from game.storage.text import StorageError
from tests.support.games import SAMPLES

GAME = load(SAMPLES / "saves" / "classic.json").game
AWKWARD = [
    *("../x", "..\\x", "a/b", "a%2Fb", "/etc/x", "C:\\x", "C:x", ".", "..", "._x", "x.", "~"),
    *("CON", "nul.txt", "aux .x", "Com1", "LPT¹", "conin$", 'a<>"|?*'),
    *("settings", "SETTINGS.json", "autosave-abc", "Autosave-abc", "🂡" * 60, "Партия 1"),
]
WINDOWS_DEVICE = r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])"


def assert_safe_everywhere(name):
    assert name.endswith(".json") and len(name.encode()) <= 255
    assert not re.search(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f]', name)
    assert not re.fullmatch(WINDOWS_DEVICE, name.partition(".")[0].rstrip().lower())
    assert not name.casefold().startswith((".", "autosave-"))
    assert name.casefold() != "settings.json"


@pytest.mark.parametrize("typed", AWKWARD)
def test_an_awkward_name_stays_in_the_folder_and_comes_back(typed, tmp_path):
    folder = SaveFolder(tmp_path / "saves")
    kept, _ = folder.save(typed, "abc", GAME)
    [path] = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert path.parent == folder.path
    assert_safe_everywhere(path.name)
    assert kept == typed.removesuffix(".json")
    assert [(entry.name, entry.is_autosave) for entry in folder.entries()] == [(kept, False)]
    assert folder.find(typed) == path


@given(st.text(max_size=30) | st.lists(st.sampled_from(AWKWARD[:-2]), max_size=3).map("".join))
def test_any_name_is_safe_and_has_a_file_of_its_own(typed):
    try:
        name = clean_name(typed)
    except StorageError as error:
        assert "name" in str(error)
    else:
        assert_safe_everywhere(file_name(name))
        assert name_of(file_name(name).removesuffix(".json")) == name


def test_plain_names_are_plain_files_and_case_does_not_matter(tmp_path):
    folder = SaveFolder(tmp_path)
    for typed in ("mid", " MID ", "mid.json", "Mid .JSON", "m\x1bi\u202ed"):
        folder.save(typed, "abc", GAME, supersedes=lambda old: True)
    assert [path.name for path in tmp_path.iterdir()] == ["mid.json"]


@pytest.mark.parametrize(
    ("typed", "cause"), [("", "needs"), (" \x07", "needs"), ("\u200d", "needs"), ("x" * 61, "60")]
)
def test_no_name_or_a_long_one_is_refused(typed, cause, tmp_path):
    with pytest.raises(StorageError, match=cause):
        SaveFolder(tmp_path).save(typed, "abc", GAME)
    assert not list(tmp_path.iterdir())


def test_a_file_is_found_by_the_name_that_the_list_shows(tmp_path):
    (tmp_path / "my%20game%1B.json").write_bytes((SAMPLES / "saves" / "cash.json").read_bytes())
    [entry] = SaveFolder(tmp_path).entries()
    assert entry.name == "my game"
    assert SaveFolder(tmp_path).find("my game") == entry.path


def test_an_unreadable_file_is_replaced_only_once_it_is_deleted(tmp_path):
    folder, path = SaveFolder(tmp_path), tmp_path / "mid.json"
    path.write_text('{"format": "holecard", "version": 7}')
    with pytest.raises(StorageError, match="not replaced: it is from a newer version"):
        folder.save("mid", "abc", GAME)
    assert "7" in path.read_text()
    folder.delete(path)
    folder.save("mid", "abc", GAME)
    assert load(path).game == GAME
