"""The game as a Windows program under Wine, and both downloads. They need `-n 0`."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.games import ROOT
from tests.support.poker_now import log_of
from tests.support.real_game import RealGame
from tools import xvfb

WINE = ROOT / ".ci" / "wine"
DEPEND_ON_THE_SYSTEM = """
    storage/saves storage/test_settings.py storage/test_text.py
    storage/hand_files/test_hand_files.py storage/hand_files/test_folders.py
    session/test_autosave.py session/test_processes.py session/test_custom_bots.py
    session/history/test_database.py session/history/test_store.py
    session/history/test_historian.py session/history/test_import_and_export.py
    cli/test_main.py cli/test_output.py cli/test_play.py terminal/test_text_play.py
    scenes/test_window.py scenes/test_saving.py ui/test_drawing.py
"""
"""The tests of paths, locks, clocks, pipes, processes, fonts and the window."""
EXAMPLE_BOT = (ROOT / "docs/writing-a-bot.md").read_text("utf-8").split("```")[1][len("python") :]


def on_drive_z(path):
    return "Z:" + str(path).replace("/", "\\")


def run(display, *command, typed="", cwd=ROOT):
    options = {"env": display, "cwd": cwd, "encoding": "utf-8", "timeout": 2400}
    done = subprocess.run(command, input=typed, stdout=subprocess.PIPE, **options)
    assert done.returncode == 0, done.stdout[-6000:]
    return done.stdout


@contextmanager
def windows(size="1920x1080", scale=1.0):
    with xvfb.virtual_display(size) as display:
        display |= {"SDL_VIDEODRIVER": "windows"}
        key = (r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f")
        run(display, WINE, "--wine", "reg", "add", *key, "/d", str(round(96 * scale)))
        run(display, WINE, "--wait")
        yield display
        run(display, WINE, "--wait")


@pytest.mark.parametrize(
    "paths",
    [
        pytest.param(DEPEND_ON_THE_SYSTEM.split(), marks=pytest.mark.systems, id="of the system"),
        pytest.param([""], marks=pytest.mark.release, id="all"),
    ],
)
def test_the_quick_tests_pass_on_windows(paths):
    options = ["-q", "-n", "0", "-p", "no:cacheprovider", *(f"tests/{path}" for path in paths)]
    with windows() as display:
        told = run(display, WINE, "-m", "pytest", *options)
    assert " passed" in told


@pytest.mark.systems
@pytest.mark.parametrize(("size", "scale"), [("1366x768", 1.5), ("1920x1080", 1.5)])
def test_the_window_fits_a_scaled_screen_with_room_for_its_title_bar(size, scale, tmp_path):
    with windows(size, scale) as display:
        game = RealGame(display, tmp_path, (WINE, on_drive_z(ROOT / "main.py")), on_drive_z)
        with game.running():
            left, top, width, height = game.geometry()
    across, down = map(int, size.split("x"))
    assert left >= 0 and left + width <= across
    assert top >= 20 and 0.85 * down < top + height <= down


def unzipped(system, folder):
    [archive] = (ROOT / "dist").glob(f"*-{system}-*.zip")
    subprocess.run(["unzip", "-q", archive, "-d", folder / "là"], check=True)
    [download] = (folder / "là").iterdir()
    licences = {file.stem for file in (download / "licences").iterdir()}
    assert {"python", "pygame-ce", "numpy", "fsrs", "chardet", "SDL2", "FluidR3"} <= licences
    assert not list(download.rglob("freesansbold*"))
    return download


def check_commands(display, program, folder, spelt):
    (folder / "mybot.py").write_text(EXAMPLE_BOT, encoding="utf-8")
    match = ("simulate", "poker", "--bots", "mybot:MyBot,pro", "--hands", "40", "--json")
    told = run(display, *program, *match, "--cores", "1", cwd=folder)
    assert json.loads(told.splitlines()[-1])["hands"] == 40
    player = ("--text", "--name", "李明", "--saves", spelt(folder / "text"))
    assert "李明" in run(display, *program, "career", *player, typed="enter 1\nhint\n", cwd=folder)
    (folder / "log.csv").write_text(log_of(), encoding="utf-16")
    told = run(display, *program, "import", "log.csv", *player[1:], cwd=folder)
    assert "Imported 6 hands." in told
    assert "Traceback" not in run(display, *program, "train", *player, cwd=folder)


@pytest.mark.release
def test_the_linux_download_plays_from_another_folder(tmp_path):
    shutil.rmtree(ROOT / "dist", ignore_errors=True)
    with xvfb.virtual_display() as display:
        run(display, sys.executable, "-m", "tools.package")
        program = [unzipped("linux", tmp_path) / "holecard"]
        check_commands(display, program, tmp_path, str)
        RealGame(display, tmp_path, program).save_mid_hand_and_carry_on()


@pytest.mark.release
def test_the_windows_download_plays_from_another_folder(tmp_path):
    with windows("1366x768", 1.25) as display:
        run(display, WINE, "-m", "tools.package")
        download = unzipped("windows", tmp_path)
        check_commands(
            display, (WINE, "--wine", download / "holecard-text.exe"), tmp_path, on_drive_z
        )
        program = (WINE, "--wine", download / "holecard.exe")
        game = RealGame(display, tmp_path, program, on_drive_z)
        with game.running():
            left, top, width, height = game.geometry()
            assert left + width <= 1366 and top + height <= 768
        game.save_mid_hand_and_carry_on()
    assert opens_a_console(download / "holecard-text.exe")
    assert not opens_a_console(download / "holecard.exe")


def opens_a_console(program):
    header = program.read_bytes()[:1024]
    subsystem_at = int.from_bytes(header[60:64], "little") + 92
    return header[subsystem_at] == 3
