"""Render the scores as Ogg Vorbis loops. Needs fluidsynth, oggenc and the FluidR3 soundfont."""

import argparse
import subprocess
from pathlib import Path

from tools.music.pieces import MUSIC, PIECES
from tools.music.studio import record

SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.music", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=MUSIC, help="default: sounds/music")
    parser.add_argument("--only", nargs="+", choices=PIECES, default=list(PIECES))
    parser.add_argument("--soundfont", type=Path, default=SOUNDFONT, help="default: %(default)s")
    options = parser.parse_args()
    if not options.soundfont.is_file():
        parser.error(f"no soundfont at {options.soundfont}: install fluid-soundfont-gm")
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        for name in options.only:
            record(name, PIECES[name], options.soundfont, options.folder)
            print(f"Wrote {name}: {PIECES[name].title}, {PIECES[name].seconds:.0f} s")
    except OSError as error:
        parser.error(f"{error.filename}: {error.strerror}")
    except subprocess.CalledProcessError as error:
        parser.error(f"{error.cmd[0]} failed: {error.stderr.decode(errors='replace').strip()}")


if __name__ == "__main__":
    main()
