"""The music fades, ducks and falls silent when it should, and never takes the game down."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.ui.assets import SOUNDS
from game.ui.audio import Audio
from game.ui.music import Music
from game.ui.ogg import RATE, excerpt

MUSIC = SOUNDS / "music"
level = pygame.mixer.music.get_volume
streaming = pygame.mixer.music.get_busy


@pytest.fixture
def audio():
    pygame.mixer.quit()
    audio = Audio()
    audio.open()
    audio.music.volume = 1
    yield audio
    pygame.mixer.quit()


def run(audio, seconds, piece="lobby"):
    for _ in range(round(seconds * 50)):
        audio.music.play(piece)
        audio.update(0.02)


def test_it_starts_quiet_and_rises(audio):
    run(audio, 0.2)
    assert streaming() and level() < 0.1
    run(audio, 4)
    assert level() == 1


def test_a_piece_asked_for_before_the_device_opens_starts_afterwards():
    pygame.mixer.quit()
    audio = Audio()
    run(audio, 1)
    assert audio.music.playing is None
    audio.open()
    audio.update(0.02)
    assert audio.music.playing == "lobby"
    pygame.mixer.quit()


def test_without_a_device_all_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    audio = Audio()
    audio.open()
    audio.music.tense = True
    audio.play("win")
    run(audio, 1)
    assert audio.music.playing is None and not audio.pending


def test_a_change_of_piece_fades_the_new_one_in(audio):
    run(audio, 5)
    run(audio, 0.1, "cellar")
    assert audio.music.playing == "cellar" and level() < 0.2
    run(audio, 1.5, "cellar")
    assert level() == 1


def test_it_gives_way_to_cards_and_further_to_results_but_not_to_buttons(audio):
    levels = []
    for name in ("button", "deal", "win"):
        run(audio, 5)
        assert level() == 1
        audio.play(name)
        run(audio, 0.2)
        levels.append(level())
    assert levels == pytest.approx([1, 0.65, 0.4], abs=0.01)


def test_the_tense_layer_comes_and_goes(audio):
    run(audio, 5)
    audio.music.tense = True
    run(audio, 1)
    assert pygame.mixer.get_busy() and level() < 0.5
    audio.music.tense = False
    run(audio, 1)
    assert not pygame.mixer.get_busy() and level() == 1


def test_at_volume_0_nothing_is_open(audio):
    audio.music.tense = True
    for volume in (0, 0.5, 0):
        audio.music.volume = volume
        run(audio, 1)
        assert streaming() == bool(volume) == bool(audio.music.playing)


@pytest.mark.parametrize("kept", [None, 0, 40, 5000, 30_000])
def test_a_missing_or_cut_off_file_does_not_stop_the_next(audio, tmp_path, kept):
    whole = (MUSIC / "lobby-tense.ogg").read_bytes()
    (tmp_path / "sound.ogg").write_bytes(whole)
    if kept is not None:
        for name in ("lobby.ogg", "lobby-tense.ogg"):
            (tmp_path / name).write_bytes(whole[:kept])
    audio.music = Music(tmp_path)
    audio.music.tense = True
    run(audio, 1)
    run(audio, 1, "sound")
    assert audio.music.playing == "sound" and streaming()


@pytest.mark.parametrize("start", [0, 1024, 70_000, 4 * RATE - 500, 9 * RATE])
def test_an_excerpt_is_that_stretch_of_the_loop(audio, start):
    path = MUSIC / "lobby-tense.ogg"
    laps = pygame.mixer.Sound(path).get_raw() * 3
    assert excerpt(path, start, RATE) == laps[4 * start : 4 * (start + RATE)]


CHANGE_OF_SCENE = """
import time
from game.ui.audio import Audio
audio = Audio()
audio.open()
audio.music.volume = 1
audio.music.play("lobby")
audio.update(5)
time.sleep(1)
audio.music.play("cellar")
audio.update(0)
time.sleep(2)
"""


@pytest.mark.slow
def test_the_old_piece_is_heard_fading_after_its_stream_has_gone(audio, tmp_path):
    disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "heard")}
    command = [sys.executable, "-c", CHANGE_OF_SCENE]
    subprocess.run(command, cwd=Path(__file__).parents[2], env=os.environ | disk, check=True)
    heard = np.trim_zeros(np.fromfile(tmp_path / "heard", np.int16)[::2]).astype(float)
    piece = np.frombuffer(excerpt(MUSIC / "lobby.ogg", 0, len(heard)), np.int16)[::2]
    # The new piece stays at nought, so the recording ends with the old one's fade.
    assert 0 < heard[-RATE // 4 :].std() < 0.5 * piece[-RATE // 4 :].std()
