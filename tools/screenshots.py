"""Render every scene and dialog to PNG: `python -m tools.screenshots [FOLDER] [--size WxH]`."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from tools.driver import Driver
from tools.tour import TOURS, tour


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("screenshots"))
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--name", default="Zoë")
    parser.add_argument("--only", nargs="+", metavar="PICTURE", help="keep just these")
    parser.add_argument("--tours", nargs="+", default=(), choices=TOURS)
    parser.add_argument("--text-size", type=int, default=100)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    width, height = map(int, args.size.split("x"))
    args.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as saves:
        driver = Driver(Path(saves), (width, height), text_size=args.text_size)
        try:
            for picture in tour(driver, args.name, args.tours):
                if not args.only or picture in args.only:
                    driver.app.display.toasts.showing.clear()
                    driver.app.redraw()
                    driver.frame(0)
                    path = args.folder / f"{picture}.png"
                    pygame.image.save(driver.app.display.window.surface, path)
                    print(path)
        finally:
            driver.close()


if __name__ == "__main__":
    main()
