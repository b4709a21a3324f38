import os
import subprocess
import sys

import pytest

from tests.support.games import ROOT, holecard
from tests.support.text_mode import run


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "invalid choice"),
        ("odds", "poker|blackjack"),
        ("poker --chip 50", "unrecognized arguments"),
        ("poker --\x1b[2J", "unrecognized arguments"),
        ("poker --rules stud", "invalid choice"),
        ("poker --seats 10", "from 2 to 9"),
        ("poker --chips lots", "not a whole number"),
        ("poker --chips -5", "from 10 to"),
        ("poker --seed x", "invalid seed"),
        ("poker --blinds 10", "as in 5/10"),
        ("poker --blinds 10/5", "no more than the big blind"),
        ("poker --blinds 50/100 --chips 20", "more than the starting chips"),
        ("poker --ante 5000", "ante must be"),
        ("poker --rules extreme --seats 6", "4 seats"),
        ("poker --rules cash --level-hands 3", "fixed"),
        ("poker --bots nobody", "no bot called 'nobody'"),
        ("poker --bots no_such_module:Bot", "no module no_such_module"),
        ("poker --bots rock,rock,rock,rock", "room for 3 opponents"),
        ("poker --size 10x10", "960x540"),
        ("blackjack --decks 3", "invalid choice"),
        ("blackjack --rules classic --h17", "no table options"),
        ("blackjack --rules classic --chips 50", "no chips"),
        ("continue", "no unfinished game"),
        ("load", "FILE"),
        ("load nothing", "no save called"),
        ("load nowhere/nothing.json", "Cannot load nothing.json"),
        ("load .", "it is a folder"),
    ],
)
def test_a_mistake_gets_one_short_line_and_status_2(arguments, cause, tmp_path):
    status, said, errors = run(tmp_path / "saves", arguments)
    assert (status, said) == (2, [])
    assert cause in errors and errors.removesuffix("\n").isprintable() and len(errors) < 300
    assert not (tmp_path / "saves").exists()


def test_help_lists_the_commands_without_loading_numpy_or_pygame():
    status, out, imports = holecard("--help", python=["-X", "importtime"])
    commands = ("blackjack", "poker", "continue", "load", "replay", "odds", "simulate")
    commands += ("career", "train", "daily", "progress", "import", "review")
    assert status == 0 and all(command in out for command in commands)
    assert (
        "game.engine.poker.rules" in imports and "numpy" not in imports and "pygame" not in imports
    )


def test_ctrl_c_ends_quietly(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.terminal.play.TextGame.run", interrupt)
    assert run(tmp_path, "blackjack") == (130, [], "")


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_closed_pipe_ends_quietly(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, ROOT / "main.py", "blackjack", "--text", "--saves", tmp_path]
    done = subprocess.run(command, input=b"", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always Unicode")
def test_a_save_name_that_the_locale_cannot_spell_is_refused(tmp_path):
    status, out, _ = holecard(
        *("blackjack", "--text", "--saves", tmp_path),
        typed="save Zoë\n".encode(),
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    )
    assert status == 0 and "Cannot save Zo?: that is not a possible file name" in out


def test_a_name_that_the_terminal_cannot_show_does_not_stop_the_game(tmp_path):
    arguments = ("blackjack", "--text", "--saves", tmp_path, "--name", "Зоя")
    status, out, _ = holecard(*arguments, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert status == 0 and "for ???." in out
