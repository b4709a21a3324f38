"""Real processes: killed, sharing a folder, or unable to write."""

import os
import subprocess
import sys
import time
from collections import Counter
from random import Random

import pytest

from game.session.history.store import History
from game.session.session import Session
from game.session.setup import new_game
from game.storage.profiles import Profiles
from game.storage.saves.folder import SaveFolder, load
from game.storage.settings import SettingsFile
from tests.support import endless_game
from tests.support.games import ROOT, holecard
from tests.support.history import ledgers_of


@pytest.fixture(autouse=True)
def _bots_as_the_script_finds_them(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tests" / "support")


def prepared(folder, kind):
    """An autosave for a process to play on, and the same game for us to follow it by."""
    shadow = Session(new_game(endless_game.PLANS[kind])[0])
    SaveFolder(folder).autosave(kind, shadow.game.saved())
    return folder / f"autosave-{kind}.json", shadow


def launch(*arguments):
    command = [sys.executable, endless_game.__file__, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    return subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, **pipes)


def numbers_in_history(folder, player, kind):
    history = History(folder)
    numbers = [hand.number for hand in history.hands(ledgers_of(history, kind, player), 0, 10**6)]
    history.close()
    return sorted(numbers)


def kill_again_and_again(folder, kind, kills):
    (path, shadow), rng = prepared(folder, kind), Random(kills)
    for _ in range(kills):
        with launch(path) as child:
            assert child.stdout.readline(), child.stderr.read()
            # The first actions are slow with imports, so some kills wait for later ones.
            awaited = rng.randrange(4)
            assert all(child.stdout.readline() for _ in range(awaited))
            time.sleep(rng.uniform(0, 0.12))
            child.kill()
            finished_actions = awaited + child.stdout.read().count(b"\n")
        for _ in range(finished_actions):
            endless_game.step(shadow)
        assert SaveFolder(folder).latest_unfinished()[0].path == path
        if load(path).game != shadow.game.saved():
            endless_game.step(shadow)  # saved, but killed before it could say so
        assert load(path).game == shadow.game.saved()
    SettingsFile(folder, Profiles(folder, pytest.fail), pytest.fail)
    return shadow.game


def test_a_killed_process_continues_from_its_last_action(tmp_path):
    kill_again_and_again(tmp_path, "poker", 3)


@pytest.mark.release
@pytest.mark.parametrize("kind", ["poker", "blackjack"])
def test_a_hundred_kills_of_each_game_lose_nothing(kind, tmp_path):
    game = kill_again_and_again(tmp_path, kind, 100)
    assert list(tmp_path.glob("*.writing")), "no kill came in the middle of a write"
    numbers = numbers_in_history(tmp_path, game.player, kind)
    assert numbers and len(set(numbers)) == len(numbers)


@pytest.mark.parametrize(
    ("kinds", "steps"),
    [
        (("poker", "blackjack"), 30),
        pytest.param(("poker", "blackjack"), 400, marks=pytest.mark.slow),
        pytest.param(("poker", "poker"), 400, marks=pytest.mark.slow),
    ],
)
def test_two_copies_on_one_folder_corrupt_nothing(kinds, steps, tmp_path):
    games = {kind: prepared(tmp_path, kind) for kind in kinds}
    for kind, (_, shadow) in games.items():
        SaveFolder(tmp_path).save(kind, kind, shadow.game.saved())
    children = [launch(tmp_path / f"{kind}.json", steps) for kind in kinds]
    while any(child.poll() is None for child in children):
        assert [entry.problem for entry in SaveFolder(tmp_path).entries() if entry.problem] == []
        time.sleep(0.02)
    for child in children:
        lines = child.communicate()[1].decode().lower().splitlines()
        # Two copies that play the same game go their own ways, and say so. One that catches up
        # with the other takes over its autosave, which the other then writes again.
        usual = ("the list of saves", "autosaved anew") * (len(games) == 1)
        warnings = "".join(one for one in lines if not any(words in one for words in usual))
        assert child.returncode == 0
        assert not any(file in warnings for file in ("save", "settings", "history"))
    SettingsFile(tmp_path, Profiles(tmp_path, pytest.fail), pytest.fail)
    kept = [load(entry.path).game for entry in SaveFolder(tmp_path).autosaves()]
    for kind, (_, shadow) in games.items():
        for _ in range(steps):
            endless_game.step(shadow)
        assert shadow.game.saved() in kept
        played = shadow.game.view.number - (not shadow.game.finished)
        times = Counter(numbers_in_history(tmp_path, shadow.game.player, kind))
        assert list(times) == [*range(1, played + 1)] and max(times.values()) <= kinds.count(kind)


def test_writes_that_the_system_cuts_short_harm_no_file(tmp_path):
    resource = pytest.importorskip("resource")
    path, _ = prepared(tmp_path, "blackjack")
    before = path.read_bytes()
    status, out, _ = holecard(
        *("continue", "--text", "--saves", tmp_path),
        typed=b"deal\nno\nstand\nsave mid\n",
        python=["-B"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert status == 0 and "Dealer turns up" in out
    assert out.count("not being autosaved: file too large") == 1 and "Cannot save mid" in out
    assert path.read_bytes() == before
    assert not list(tmp_path.glob("*.writing")) and not (tmp_path / "mid.json").exists()
