"""The first three of a tournament, who step up one by one."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.scenes.looks import portrait_sprite
from game.scenes.scene import Context
from game.session.game import Finisher
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.motion import Timer, overshoot
from game.ui.viewport import Point

_WIDTH, _HEIGHT, _HEADROOM = 600, 200, 190
_STEPS = ((300, 2), (106, 48), (494, 84))
"""The middle of the top of each step in the picture, first place first."""
_EACH, _LANDING, _SPARKLE = 0.45, 0.3, 1.4


class Podium:
    def __init__(self, context: Context, finishers: Sequence[Finisher]) -> None:
        self._context, self._finishers = context, finishers
        self._seconds = _EACH * len(finishers) + _SPARKLE
        self._timer = Timer(self._seconds if context.pace.motion else 0)
        if any(finisher.is_player and finisher.prize for finisher in finishers):
            context.audio.play("podium")

    @property
    def moving(self) -> bool:
        return self._timer.running

    def update(self, dt: float) -> None:
        self._timer.update(dt)

    def skip(self) -> None:
        self._timer.finish()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        scale = min(area.width / _WIDTH, area.height / (_HEIGHT + _HEADROOM))
        steps = FRect(0, 0, _WIDTH * scale, _HEIGHT * scale).move_to(midbottom=area.midbottom)
        canvas.sprite("props/podium", steps)
        now = self._timer.progress * self._seconds
        for index, (finisher, (x, y)) in enumerate(zip(self._finishers, _STEPS, strict=False)):
            since = now - _EACH * (len(self._finishers) - 1 - index)
            if since > 0:
                top = (steps.left + x * scale, steps.top + y * scale)
                self._draw_finisher(canvas, finisher, top, scale, min(1, since / _LANDING))
                if finisher.is_player and finisher.prize and self.moving:
                    _draw_sparks(canvas, (top[0], top[1] - 70 * scale), since / _SPARKLE)

    def _draw_finisher(
        self, canvas: Canvas, finisher: Finisher, top: Point, scale: float, landed: float
    ) -> None:
        (x, y), size = top, (146 if finisher.place == 1 else 122) * scale
        face = centred((x, y - size / 2 - 2 - 40 * (1 - overshoot(landed))), size, size)
        canvas.sprite(finisher_sprite(self._context, finisher), face)
        medal = centred((face.right - size / 9, face.bottom - size / 5), size * 0.48, size * 0.48)
        if finisher.settled:
            canvas.sprite(f"props/medal-{min(finisher.place, 3)}", medal)
        colour = theme.GOLD if finisher.is_player else theme.IVORY
        style = canvas.fitted(finisher.name, theme.FIGURE, 180 * scale)
        canvas.text(finisher.name, (x, face.top - 14), style, colour, "centre", 180 * scale)
        if not finisher.settled:
            canvas.pill("still playing", (x, y + 54 * scale), theme.SMALL, width=170 * scale)
        elif finisher.prize:
            prize = f"{finisher.prize:,}"
            canvas.pill(prize, (x, y + 54 * scale), theme.FIGURE, theme.GOLD, width=150 * scale)


def finisher_sprite(context: Context, finisher: Finisher) -> str:
    if finisher.is_player:
        return portrait_sprite(context.home.profiles.of(finisher.name).portrait)
    return portrait_sprite(
        finisher.portrait, "pleased" if finisher.prize and finisher.settled else ""
    )


def _draw_sparks(canvas: Canvas, at: Point, life: float) -> None:
    if life >= 1:
        return
    for index in range(14):
        angle, reach = index * math.tau / 14, (70 + 90 * life) * (1 - index % 2 * 0.25)
        size = 8 + 6 * round(3 * math.sin(life * math.pi))
        place = (at[0] + math.cos(angle) * reach, at[1] + math.sin(angle) * reach * 0.7)
        canvas.sprite("props/spark", centred(place, size, size))
