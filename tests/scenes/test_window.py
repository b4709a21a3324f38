import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.profiles import Profiles
from game.storage.settings import SettingsFile
from tests.support.tables import call_down, record_sounds, scene_name, start_poker

ROOT = Path(__file__).parents[2]


def test_tab_reaches_every_control_of_a_table(window):
    start_poker(window)
    controls = window.app.scene.controls
    wanted = {widget for widget in controls.widgets if widget.usable and widget.focusable}
    reached = set()
    for _ in wanted:
        window.tap("Tab")
        reached.add(controls.focused)
    assert reached == wanted and len(wanted) > 15


def test_resizing_keeps_the_hand_and_the_mouse_true_and_is_remembered(window):
    table = start_poker(window)
    window.tap("C")
    window.resize((1400, 600))
    window.settle()
    call_down(window, lambda: window.click("Check"))
    assert table.game.finished
    kept = SettingsFile(
        window.home.folder, Profiles(window.home.folder, pytest.fail), pytest.fail
    ).now
    assert (kept.window_width, kept.window_height) == (1400, 600)


def test_settings_take_effect_and_are_kept(open_window):
    window = open_window()
    start_poker(window)
    window.press("Esc", "S", "Tab", "Left", *["Tab"] * 6, "Space")
    window.press("Tab", "Right", "Tab", "Right")
    window.press("Shift+Tab", "Right", "Tab", "Tab", "Right", "Tab", "Right")
    window.press("Esc", "Esc", "M")
    assert "backs/midnight" in [pose.sprite for pose in window.table.felt.cards.poses]
    now = open_window().app.settings
    assert (now.volume, now.speed, now.reduced_motion) == (65, "fast", True)
    assert (now.felt, now.back, now.muted) == ("blue", "midnight", True)


def test_letter_keys_are_off_while_a_name_is_typed(window):
    window.press("P", "M", "A", "Space", "Q")
    assert window.app.scene.name.text == "ma q" and not window.app.settings.muted


def test_a_new_game_that_cannot_be_says_why(window):
    heard = record_sounds(window)
    window.press("P", "Tab", "3", "Enter")
    assert scene_name(window) == "NewPokerDialog" and "refuse" in heard


def test_the_title_comes_to_rest(window):
    assert window.frame()
    for _ in range(10):
        window.frame(1)
    assert not any(window.frame() for _ in range(10))


def run_python(tmp_path, *arguments, **variables):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in displays}
    command = [sys.executable, *arguments, "--saves", str(tmp_path)]
    return subprocess.run(
        command, cwd=ROOT, env=environment | variables, capture_output=True, text=True, timeout=60
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_text_mode(tmp_path):
    done = run_python(tmp_path, "main.py", "poker", XDG_RUNTIME_DIR=str(tmp_path))
    assert done.returncode == 2 and "--text" in done.stderr and "Traceback" not in done.stderr
    assert not list(tmp_path.glob("autosave-*"))


PATCHED = """
import sys
from game.cli import main
from game.scenes.app import App
frame = App.frame
def patched(app, dt, events):
    {}
App.frame = patched
sys.exit(main())
"""


@pytest.mark.parametrize("command", [[], ["poker"]])
def test_the_first_frame_needs_no_numpy_and_no_sound_device(tmp_path, command):
    script = PATCHED.format("frame(app, dt, events); print('numpy' in sys.modules); app.quit()")
    done = run_python(
        tmp_path, "-c", script, *command, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none"
    )
    assert (done.returncode, done.stdout) == (0, "False\n")


def test_something_unforeseen_leaves_the_autosave_and_names_the_report(tmp_path):
    done = run_python(tmp_path, "-c", PATCHED.format("1 / 0"), "poker", SDL_VIDEODRIVER="dummy")
    [report] = tmp_path.glob("*crash*")
    assert done.returncode == 1 and str(report) in done.stderr and "Traceback" not in done.stderr
    assert "ZeroDivisionError" in report.read_text() and list(tmp_path.glob("autosave-*"))
