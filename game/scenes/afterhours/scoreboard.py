"""The two displays of a run's table: the way to the target, and the count of a hand."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from game.afterhours.effects import Op
from game.afterhours.hotel import floor_name
from game.afterhours.patterns import Pattern
from game.afterhours.state import FLOORS, TABLES_A_FLOOR, Run
from game.afterhours.words import figure
from game.scenes.afterhours.parts import NEON, OP_SKINS, PLATE, draw_plate, draw_tips
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.motion import Counter, Timer, overshoot
from game.ui.viewport import Point

_SCORE = theme.Style(38, "Bold", serif=True, fixed=True)
_COUNT = theme.Style(28, "Bold", fixed=True)
_POP = theme.Style(21, "Bold", fixed=True)
_POP_SECONDS = 0.8


def draw_progress(
    canvas: Canvas, rect: FRect, run: Run, banked: int, pot: int, hands_left: int, tips: int
) -> None:
    draw_plate(canvas, rect)
    inner = rect.inflate(-32, -16)
    where = f"Floor {run.floor}{f' of {FLOORS}' * (not run.won)} · {floor_name(run.floor)}"
    canvas.text(where, (inner.left, inner.top + 14), theme.BODY_BOLD, theme.MUTED, "left", 280, 26)
    for table in range(TABLES_A_FLOOR):
        boss, size = table == TABLES_A_FLOOR - 1, 12 + 6 * (table == TABLES_A_FLOOR - 1)
        dot = centred((inner.right - 57 + 24 * table, inner.top + 14), size, size)
        fill = (
            (NEON if boss else theme.GOLD) if table <= run.table % TABLES_A_FLOOR else theme.CLEAR
        )
        canvas.box(dot, fill, 4 if boss else 6, NEON if boss else theme.GOLD, 1.5)
    y, colour = inner.top + 52, theme.CORAL if banked < 0 else theme.GOLD
    taken = canvas.text(figure(banked), (inner.left, y), _SCORE, colour, width=190)
    at, room = (inner.left + taken + 10, y + 5), inner.width - taken - 10
    canvas.text(f"of {figure(run.target)}", at, theme.LARGE, width=room, height=32)
    track = FRect(inner.left, inner.top + 80, inner.width, 14)
    canvas.box(track, "#2a2550", 7)
    for points, fill, edge in ((banked + pot, "#ecbd5450", theme.GOLD), (banked, theme.GOLD, None)):
        if points > 0:
            width = max(14, round(track.width * min(1, points / run.target)))
            canvas.box(FRect(track.topleft, (width, track.height)), fill, 7, edge)
    y = inner.bottom - 16
    hands = "Last hand!" if hands_left == 1 else f"{hands_left} hands left"
    colour = theme.CORAL if hands_left <= 2 else theme.IVORY
    canvas.text(hands, (inner.left, y), theme.LARGE, colour, "left", 260, 32)
    draw_tips(canvas, tips, (inner.right - 66, y))


@dataclass
class _Pop:
    words: str
    skin: theme.Skin
    at: Point
    timer: Timer = field(default_factory=lambda: Timer(_POP_SECONDS))


class CountDisplay:
    """Points times mult, and what that makes."""

    def __init__(self, play: Callable[[str], None]) -> None:
        self._play = play
        self.rect = FRect()
        self.pattern: Pattern | None = None
        self.heading = ""
        self.points = self.mult = 0.0
        self.score: Counter | None = None
        self.heat = 0.0
        """The score as a share of the target, which sets the display alight."""
        self._bumps = {Op.POINTS: Timer(), Op.MULT: Timer()}
        self._pops: list[_Pop] = []
        self._ticked = 0.0

    @property
    def moving(self) -> bool:
        rolling = self.score is not None and self.score.timer.running
        return rolling or bool(self._pops) or any(each.running for each in self._bumps.values())

    def show(self, heading: str, pattern: Pattern | None, points: float, mult: float) -> None:
        self.heading, self.pattern, self.points, self.mult = heading, pattern, points, mult
        self.score, self.heat = None, 0

    def bump(self, op: Op, seconds: float) -> None:
        self._bumps[Op.POINTS if op is Op.POINTS else Op.MULT] = Timer(seconds)

    def pop(self, words: str, skin: theme.Skin, at: Point) -> None:
        self._pops = [*(each for each in self._pops if each.at != at), _Pop(words, skin, at)]

    def finish(self) -> None:
        self._pops = []
        for timer in (*self._bumps.values(), *([self.score.timer] if self.score else [])):
            timer.finish()

    def update(self, dt: float) -> None:
        for timer in (*self._bumps.values(), *(pop.timer for pop in self._pops)):
            timer.update(dt)
        self._pops = [pop for pop in self._pops if pop.timer.running]
        if self.score and self.score.timer.running:
            self.score.timer.update(dt)
            self._ticked += dt
            if self._ticked > 0.06:
                self._ticked = 0
                self._play("tick")

    def draw(self, canvas: Canvas) -> None:
        if not self.heading:
            return
        rect = self.rect
        if self.heat >= 0.5:
            for spread in range(3, 8 + round(14 * min(self.heat, 1.5)), 5):
                canvas.box(rect.inflate(2 * spread, 2 * spread), "#ffb06730", 12 + spread)
        draw_plate(canvas, rect, theme.GOLD if self.heat else "#4a4486")
        inner = rect.inflate(-20, -14)
        name, points, times, mult, equals, score = columns(inner, (200, 96, 22, 96, 22, 160), 0)
        room = name.inflate(-12, 0)
        canvas.text(self.heading, room.center, theme.HEADING, theme.IVORY, "centre", *room.size)
        for op, box, value in ((Op.POINTS, points, self.points), (Op.MULT, mult, self.mult)):
            bump, skin = self._bumps[op], OP_SKINS[op]
            swell = 2 * round(5 * math.sin(bump.progress * math.pi)) if bump.running else 0
            canvas.box(box.inflate(swell, swell), skin.top, 8, skin.edge, bottom=skin.bottom)
            canvas.text(figure(value), box.center, _COUNT, skin.text, "centre", box.width - 8)
        canvas.text("×", times.center, _COUNT, theme.MUTED, "centre")
        if self.score:
            canvas.text("=", equals.center, _COUNT, theme.MUTED, "centre")
            canvas.text(
                figure(self.score.value), score.center, _SCORE, theme.GOLD, "centre", score.width
            )

    def draw_pops(self, canvas: Canvas, *, lively: bool) -> None:
        for pop in self._pops:
            rise = 16 * overshoot(min(1, pop.timer.elapsed / 0.2)) * lively
            at = pop.at[0], pop.at[1] - rise
            canvas.pill(pop.words, at, _POP, pop.skin.text, pop.skin.top, PLATE)
