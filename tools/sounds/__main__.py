"""Write every sound as a 44.1 kHz 16-bit mono WAV file."""

import argparse
import wave
from pathlib import Path

from tools.sounds.acoustics import RATE
from tools.sounds.catalogue import RECIPES, render

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in RECIPES:
        frames = render(name).tobytes()
        with (folder / f"{name}.wav").open("wb") as file, wave.open(file, "wb") as wav:
            wav.setnchannels(1)
            wav.setsampwidth(2)
            wav.setframerate(RATE)
            wav.writeframes(frames)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=SOUNDS, help="default: sounds/")
    folder = parser.parse_args().folder
    try:
        write_sounds(folder)
    except OSError as error:
        parser.error(f"cannot write to {folder}: {error.strerror}")
    print(f"Wrote {len(RECIPES)} sounds to {folder}")


if __name__ == "__main__":
    main()
