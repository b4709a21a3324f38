import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PLAY_A_HAND = """
import sys
from game.cli import main
from game.scenes.app import App
from game.ui.assets import SOUNDS, SPRITES

def run(app):
    app.finish_starting()
    while not app.scene.dock.ready:
        app.frame(1, ())
    print(SPRITES, len(list(SOUNDS.glob("*.wav"))), app.home.folder, sep="\\n")

App.run = run
sys.exit(main(["poker", "--bots", "pro"]))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the user's data folder is Linux's here")
def test_the_installed_wheel_runs_from_any_folder_with_its_art_and_sound(tmp_path):
    site = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, ROOT]
    subprocess.run(install, check=True)
    environment = os.environ | {"PYTHONPATH": str(site), "XDG_DATA_HOME": str(tmp_path / "data")}

    def run(*command):
        options = {"cwd": tmp_path, "env": environment, "text": True, "timeout": 120}
        return subprocess.check_output(command, input="hint\n", **options)

    sprites, sounds, saves = run(sys.executable, "-c", PLAY_A_HAND).splitlines()
    assert Path(sprites).is_relative_to(site)
    assert int(sounds) == len(list((ROOT / "sounds").glob("*.wav")))
    assert Path(saves) == tmp_path / "data" / "holecard" / "saves"
    assert "EXTREME Poker" in run(site / "bin" / "holecard", "continue", "--text")
