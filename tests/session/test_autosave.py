import errno
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.errors import GameError
from game.session.game import Leave, Rebuy
from game.session.session import begin, resume
from game.storage.saves.common import SavedLine
from game.storage.saves.folder import load
from game.storage.text import StorageError
from tests.support.games import RULE_SETS, plan, play, step


def autosave_of(home, session):
    return home.folder / f"autosave-{session.game_id}.json"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if "history" not in path.name}


def about_saves(home):
    return [warning for warning in home.take_warnings() if "autosav" in warning.lower()]


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_the_autosave_holds_every_action(rule_set, home):
    session, rng = begin(home, plan(rule_set)), Random(1)
    for _ in range(12):
        assert load(home.game_to_continue()).game == session.game.saved()
        step(session, rng)
    session.clear_log()
    assert load(autosave_of(home, session)).game.log == ()


def test_a_refused_action_and_a_named_save_leave_the_game_as_it_is(home):
    session = begin(home, plan("classic"))
    before = session.game.saved()
    with pytest.raises(GameError):
        session.act(Rebuy())
    session.save("mid")
    assert session.game.saved() == before == load(home.folder / "mid.json").game


def test_a_load_is_autosaved_and_becomes_the_game_to_continue(home):
    first = begin(home, plan("classic"))
    first.save("mid")
    play(first, Random(1), 5)
    second = begin(home, plan("extreme"))
    loaded = resume(home, home.folder / "mid.json")
    assert home.game_to_continue() == autosave_of(home, loaded)
    assert load(home.game_to_continue()).game == load(home.folder / "mid.json").game
    assert load(autosave_of(home, second)).game == second.game.saved()


def test_continue_passes_over_finished_games_and_tells_of_damaged_ones(home):
    with pytest.raises(GameError, match="no unfinished game"):
        home.game_to_continue()
    oldest, damaged, finished = (begin(home, plan("classic")) for _ in range(3))
    finished.act(Leave())
    autosave_of(home, damaged).write_text("{")
    os.utime(autosave_of(home, damaged), (4e9, 4e9))
    assert home.game_to_continue() == autosave_of(home, oldest)
    assert home.take_warnings() == [
        f"Cannot load autosave-{damaged.game_id}.json: it is cut short."
    ]


def test_only_our_own_old_temporary_files_are_cleared_away(home):
    home.folder.mkdir()
    for name in (".holecard-1.writing", ".holecard-2.writing", "novel.writing"):
        (home.folder / name).touch()
    for name in (".holecard-1.writing", "novel.writing"):
        os.utime(home.folder / name, (1e9, 1e9))
    begin(home, plan("classic"))
    left = {name for name in contents(home.folder) if name.endswith(".writing")}
    assert left == {".holecard-2.writing", "novel.writing"}


def test_a_failed_load_changes_no_file(home):
    begin(home, plan("classic"))
    (home.folder / "bad.json").write_text("[")
    before = contents(home.folder)
    with pytest.raises(StorageError):
        resume(home, home.folder / "bad.json")
    assert contents(home.folder) == before


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def fill_the_disk(patch):
    patch.setattr(os, "fsync", failing(errno.ENOSPC))


def make_read_only(patch):
    # Permissions do not bind an administrator, who may be running these tests.
    real = Path.open
    patch.setattr(
        Path,
        "open",
        lambda path, mode: (real if mode == "rb" else failing(errno.EACCES))(path, mode),
    )


@pytest.mark.parametrize(
    ("trouble", "cause"), [(fill_the_disk, "no space left"), (make_read_only, "permission denied")]
)
def test_when_nothing_can_be_written_play_goes_on_with_one_warning(trouble, cause, home):
    session, rng = begin(home, plan("classic")), Random(1)
    session.save("mid")
    before = contents(home.folder)
    with pytest.MonkeyPatch.context() as patch:
        trouble(patch)
        play(session, rng, 12)
        with pytest.raises(StorageError, match=f"Cannot save mid: {cause}"):
            session.save("mid")
    assert session.game.view.number > 1
    assert contents(home.folder) == before
    [warning] = about_saves(home)
    assert cause in warning
    step(session, rng)
    assert about_saves(home) == ["Autosaving works again."]
    assert load(autosave_of(home, session)).game == session.game.saved()


def test_a_removed_folder_is_reported_and_made_again(home):
    session, rng = begin(home, plan("classic")), Random(1)
    shutil.rmtree(home.folder)
    play(session, rng, 4)
    [warning] = about_saves(home)
    assert "was removed" in warning
    assert load(autosave_of(home, session)).game == session.game.saved()


def test_deleting_the_autosave_in_the_game_raises_no_alarm(home):
    session = begin(home, plan("classic"))
    home.saves.delete(autosave_of(home, session))
    session.advance()
    assert about_saves(home) == []


def test_a_game_too_large_to_load_does_not_replace_its_autosave(home):
    session = begin(home, plan("classic"))
    huge = replace(session.game.saved(), log=(SavedLine("x" * 3_000_000, "plain"),))
    with pytest.raises(StorageError, match="larger than the limit"):
        home.saves.autosave(session.game_id, huge)
    assert load(autosave_of(home, session)).game == session.game.saved()


@pytest.mark.parametrize(
    "name", ["", "e\u200b\u0301", "\x1b[2J\udcff", "x" * 999, "marlowe", "'; DROP TABLE hands"]
)
def test_any_name_makes_a_game_that_loads(name, home):
    session = begin(home, replace(plan("cash", seats=9), player=name))
    assert resume(home, home.game_to_continue()).game.saved() == session.game.saved()
