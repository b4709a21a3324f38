"""The README's moving picture, from the real scenes: `python -m tools.trailer`. It needs Pillow."""

import os
import tempfile
from collections.abc import Callable
from itertools import chain
from pathlib import Path

import pygame
from PIL import Image

from game.engine.poker.rules import Variant
from tools.driver import Driver
from tools.tours import after_hours, career, career_bosses, review, stage

PATH = Path(__file__).parents[1] / "docs" / "pictures" / "trailer.gif"
SIZE = (960, 540)
_STEP = 0.08


class Film:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._frames: list[Image.Image] = []
        self._seconds: list[float] = []

    def still(self, seconds: float) -> None:
        self._shoot([self._frame()], seconds)

    def roll(self, until: Callable[[], bool], then: float) -> None:
        frames = []
        while not until():
            self._driver.frame(_STEP)
            frames.append(self._frame())
        for _ in range(round(then / _STEP)):
            self._driver.frame(_STEP)
            frames.append(self._frame())
        self._shoot(frames, _STEP)

    def save(self) -> None:
        first, *rest = self._frames
        durations = [round(1000 * seconds) for seconds in self._seconds]
        first.save(PATH, save_all=True, append_images=rest, duration=durations, loop=0)

    def _frame(self) -> Image.Image:
        app = self._driver.app
        app.display.toasts.showing.clear()
        app.redraw()
        self._driver.frame(0)
        return Image.frombytes("RGB", SIZE, pygame.image.tobytes(app.display.window.surface, "RGB"))

    def _shoot(self, frames: list[Image.Image], seconds: float) -> None:
        """One palette for the whole shot, so that only what moves has to be stored."""
        samples = frames[:: max(1, len(frames) // 6)]
        sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for place, frame in enumerate(samples):
            sheet.paste(frame, (0, SIZE[1] * place))
        palette = sheet.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
        self._frames += [
            frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
        ]
        self._seconds += [seconds] * len(frames)


def _shoot(driver: Driver, film: Film) -> None:
    for stop in after_hours.tour(driver):
        if stop == "run-sevens":
            film.still(1.5)
            driver.tap("S")
            film.roll(lambda: not driver.app.scene.animating, then=0.2)
            break
    driver.app.to_title()
    for stop in chain(career.tour(driver), career_bosses.tour(driver)):
        if stop in ("career-lobby", "career-boss-table"):
            film.still(2.5)
    hands = ("9s8s", "AhAd", "KcQd")
    stage.deal_poker(driver, "Zoë", Variant.TOURNAMENT, hands, "Ts 7s 2d 3c 6h", "ballroom")
    film.still(0.8)
    felt = driver.table.felt
    stage.shove(driver)
    film.roll(lambda: felt.celebrating, then=1.6)
    driver.app.to_title()
    for stop in review.tour(driver):
        if stop == "review-solver":
            film.still(3)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as saves:
        driver = Driver(Path(saves), SIZE)
        film = Film(driver)
        try:
            _shoot(driver, film)
        finally:
            driver.close()
    film.save()
    print(f"{PATH}: {PATH.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
