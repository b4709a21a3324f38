"""Measure the rendered pieces with FFmpeg, which shares no code with the mixer."""

import re
import subprocess
from pathlib import Path

import numpy as np

from tools.music.pieces import MUSIC, PIECES
from tools.sounds.acoustics import RATE, Signal


def seam(stereo: Signal) -> float:
    """The step from the last sample to the first, over the largest in the 50 ms either side."""
    steps = np.abs(np.diff(np.roll(stereo, RATE // 20, axis=0)[: RATE // 10], axis=0)).max(axis=1)
    return float(steps[RATE // 20 - 1] / np.delete(steps, RATE // 20 - 1).max())


def _row(path: Path) -> str:
    options = "-af ebur128=peak=true:framelog=verbose -ar 44100 -f f32le -"
    done = subprocess.run(["ffmpeg", "-i", path, *options.split()], capture_output=True, check=True)
    stereo = np.frombuffer(done.stdout, np.float32).reshape(-1, 2).astype(np.float64)
    loudness, spread, peak = re.findall(r" (?:I|LRA|Peak): +(\S+)", done.stderr.decode())[-3:]
    size = f"{len(stereo) / RATE:.0f} | {path.stat().st_size / 1e6:.2f}"
    return f"| `{path.stem}` | {size} | {loudness} | {spread} | {peak} | {seam(stereo):.2f} |"


def main() -> None:
    print("| Piece | Seconds | MB | LUFS | Range, LU | True peak, dB | Seam |")
    print("|---" * 7 + "|")
    for name in PIECES:
        print(_row(MUSIC / f"{name}.ogg"))


if __name__ == "__main__":
    main()
