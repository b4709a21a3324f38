"""Frame times at 1080p in real time, at a nine-seat table, beside a plain frame. Prints JSON."""

import json
import statistics
import tempfile
import time
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.engine.cards import PACK
from game.engine.poker.rules import PRESETS, Variant
from game.session.plans import NewPoker
from game.session.session import begin
from game.ui import pictures, text, theme
from game.ui.window import Window
from tools.driver import FRAME, Driver

SECONDS = 75


class PlainFrame:
    """Felt, 20 cards and 30 labels, all rasterised beforehand."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._felt = window.surface.copy()
        self._pieces = [pictures.sprite(f"cards/{card}", (117, 164)) for card in PACK[:20]]
        self._pieces += [text.render(f"Label {n}", theme.BODY, 26, theme.IVORY) for n in range(30)]

    def time(self) -> float:
        began, surface = time.perf_counter(), self._window.surface
        pygame.event.pump()
        surface.blit(self._felt, (0, 0))
        for place, piece in enumerate(self._pieces):
            surface.blit(piece, (100 + place % 10 * 170, 80 + place // 10 * 190))
        self._window.show()
        return time.perf_counter() - began


def _percentiles(times: list[float]) -> dict[str, float]:
    cuts = statistics.quantiles(times, n=100)
    return {"count": len(times), "median": cuts[49], "p99": cuts[98], "worst": max(times)}


def measure(driver: Driver) -> dict[str, dict[str, float]]:
    rules = replace(PRESETS[Variant.CASH], seats=9)
    driver.app.finish_starting()
    driver.app.play(
        begin(driver.home, NewPoker("Zoë", rules, bots=("master", "maniac", "pro"), seed=1))
    )
    driver.settle()
    driver.patience = 0
    plain, table = PlainFrame(driver.app.display.window), driver.table
    drawn: list[float] = []
    undrawn: list[float] = []
    baseline = []
    for number in range(round(SECONDS / FRAME)):
        began = time.perf_counter()
        waiting = table.dock.ready and not table.animating
        if waiting and number % 40 == 0:
            view = table.game.view
            key = driver.key_down("C" if view.options else "Space" if view.seats[0].stack else "B")
            driver.post(pygame.KEYUP, key=key, mod=0)
        drew = driver.frame()
        (drawn if drew else undrawn).append(time.perf_counter() - began)
        if waiting and not drew:
            baseline.append(plain.time())
        time.sleep(max(0.001, FRAME - (time.perf_counter() - began)))
    # A long turn of the loop that draws nothing still keeps a press waiting.
    stalls = [taken for taken in undrawn if taken > statistics.median(baseline)]
    return {"played": _percentiles(drawn + stalls), "plain": _percentiles(baseline)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        playing = Driver(Path(folder), (1920, 1080), coach=True, coach_pointed_out=True)
        print(json.dumps(measure(playing)))
        playing.close()
