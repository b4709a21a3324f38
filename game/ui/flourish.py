"""A burst of sparks and a banner, for a big win or a streak."""

import math
from random import Random

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.motion import Timer, ease_out
from game.ui.viewport import Point

_SPARK_SIZES = (10, 14, 18, 24, 30)


class Flourish:
    def __init__(self, words: str, at: Point, duration: float, sparks: bool) -> None:
        self.timer = Timer(duration)
        self._words = words
        self._at = at
        rng = Random(words)
        self._sparks = [
            (rng.uniform(0, math.tau), rng.uniform(0.35, 1), rng.uniform(0, 0.3))
            for _ in range(44 * sparks)
        ]

    def draw(self, canvas: Canvas) -> None:
        if not self.timer.running:
            return
        progress, (x, y) = self.timer.progress, self._at
        for angle, reach, delay in self._sparks:
            life = (progress - delay) / 0.7
            if 0 < life < 1:
                spread = ease_out(life) * reach
                at = (x + math.cos(angle) * 430 * spread, y + math.sin(angle) * 200 * spread)
                size = _SPARK_SIZES[int(math.sin(life * math.pi) * reach * 4.99)]
                canvas.sprite("props/spark", centred((at[0], at[1] + 60 * life**2), size, size))
        rise = 14 * (1 - ease_out(min(1, progress * 6))) if self._sparks else 0
        plate = centred((x, y + rise), canvas.text_width(self._words, theme.TITLE) + 70, 50)
        canvas.box(plate.move(0, 3), "#00000080", 25)
        skin = theme.GOLD_SKIN
        canvas.box(plate, skin.top, 25, skin.edge, 2, skin.bottom)
        canvas.text(self._words, plate.center, theme.TITLE, skin.text, "centre")
