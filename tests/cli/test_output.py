import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.text import write_atomically
from tests.support.games import ROOT, holecard

COMMANDS = ["--help", "odds poker AsKs QhQd --board Qs7s2d --json", "blackjack --text --saves {}"]


def launch(command, folder, stdout):
    arguments = [word.format(folder) for word in command.split()]
    streams = {"stdin": subprocess.PIPE, "stdout": stdout, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, ROOT / "main.py", *arguments], **streams)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a disk that is always full")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_is_named(command, tmp_path):
    with Path("/dev/full").open("w") as full, launch(command, tmp_path, full) as process:
        told = process.communicate()[1].decode()
    assert told == "holecard: Cannot write the output: no space left on device.\n"
    assert process.returncode == 2 and not list(tmp_path.glob("*crash*"))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe_ends_the_program_quietly(command, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    with launch(command, tmp_path, writing) as process:
        os.close(writing)
        assert process.communicate()[1] == b""
    assert process.returncode == 141 and not list(tmp_path.glob("*crash*"))


def test_a_name_goes_down_a_pipe_whole(tmp_path):
    plain = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    arguments = ("blackjack", "--text", "--name", "李明", "--saves", tmp_path)
    assert "for 李明." in holecard(*arguments, env=plain | {"LC_ALL": "C.UTF-8"})[1]


def test_a_write_outwaits_a_scanner_that_holds_the_file(tmp_path, monkeypatch):
    waited, replace = [], Path.replace

    def held_for_half_a_second(source, target):
        if sum(waited) < 0.5:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr("time.sleep", waited.append)
    monkeypatch.setattr(Path, "replace", held_for_half_a_second)
    write_atomically(tmp_path / "a", b"new")
    assert (tmp_path / "a").read_bytes() == b"new"
