"""Each player is recorded alone, and oggenc presses the mix."""

import subprocess
from pathlib import Path
from random import Random

import numpy as np

from tools.music import tension
from tools.music.band import Instrument
from tools.music.mixing import mix_down
from tools.music.notation import Note
from tools.music.performance import perform
from tools.music.sampler import play
from tools.music.score import Piece
from tools.sounds.acoustics import RATE, Signal, samples


def _press(channels: Signal, title: str, path: Path) -> None:
    pcm = np.round(channels.T * np.iinfo(np.int16).max).astype("<i2").tobytes()
    options = f"--quiet --raw --raw-rate {RATE} --raw-chan {len(channels)} --quality 1.5 --serial 1"
    command = ["oggenc", *options.split(), "--title", title, "--output", str(path), "-"]
    subprocess.run(command, input=pcm, check=True, capture_output=True)


def record(name: str, piece: Piece, soundfont: Path, folder: Path) -> None:
    """Write the piece and its tense layer."""

    def take(
        parts: dict[Instrument, list[Note]], tempo: int, swing: float, seconds: float
    ) -> Signal:
        rng = Random(piece.title)
        stems = (
            (player, play(player, perform(player, notes, tempo, swing, rng), soundfont))
            for player, notes in parts.items()
        )
        return mix_down(stems, samples(seconds), piece.reverberation)

    music = take(piece.parts(), piece.tempo, piece.swing, piece.seconds)
    _press(music, piece.title, folder / f"{name}.ogg")
    layer = take(tension.tense_parts(piece), 60, 0.5, tension.SECONDS)
    # The game decodes the layer whole, between two frames, and mono halves the wait.
    _press(
        layer.mean(axis=0, keepdims=True), f"{piece.title} (all in)", folder / f"{name}-tense.ogg"
    )
