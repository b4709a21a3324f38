"""A range drawn as the grid of starting hands, with a line beneath on the cell in question."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.coach.poker.grids import CELL_NAMES, SIDE, PlannedPlay, RangeGrid, cell_words
from game.engine.poker.actions import Call, Raise
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Key
from game.ui.theme import Colour, mix
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

_EMPTY, _UNLIT = "#0c1119", "#8795a8"
_FOLD, _CALL, _SMALL_RAISE, _LARGE_RAISE = "#455c89", "#1c7352", "#8c6215", "#b5353f"
THEIRS, MINE = "#2c6aae", "#86621a"
_STEPS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}
_NAME = theme.Style(14, "Semibold", fixed=True)
_WORTH_NAMING = 0.005


class PlayLook(NamedTuple):
    """A play is told by a stripe as well as by its colour."""

    colour: Colour
    above: float = 0
    below: float = 0

    def paint(self, canvas: Canvas, rect: FRect, light: float = 1) -> None:
        canvas.fill(rect, mix(_EMPTY, self.colour, light))
        for top, height in (rect.top, self.above), (rect.bottom - self.below, self.below):
            if height:
                stripe = FRect(rect.left, top, rect.width, height)
                canvas.fill(stripe, mix(_EMPTY, mix(self.colour, theme.IVORY, 0.7), light))


def play_looks(plan: Sequence[PlannedPlay]) -> list[PlayLook]:
    """A call is striped below, and a raise above: the larger, the thicker and redder."""
    raises = [one.play for one in plan if isinstance(one.play, Raise)]

    def look(play: object) -> PlayLook:
        if isinstance(play, Raise):
            size = raises.index(play) / max(len(raises) - 1, 1)
            return PlayLook(mix(_SMALL_RAISE, _LARGE_RAISE, size), above=1 + 6 * size)
        return PlayLook(_CALL, below=2) if isinstance(play, Call) else PlayLook(_FOLD)

    return [look(one.play) for one in plan]


def _cell_rect(area: FRect, cell: int, gap: float) -> FRect:
    size = (area.width + gap) / SIDE
    row, column = divmod(cell, SIDE)
    return FRect(area.left + column * size, area.top + row * size, size - gap, size - gap)


def paint_grid(
    canvas: Canvas, area: FRect, grid: RangeGrid, colour: Colour, plan: Sequence[PlannedPlay] = ()
) -> None:
    """The likelier a hand, the brighter its cell. A small grid has no names."""
    named = area.width > 300
    looks = play_looks(plan) or [PlayLook(colour)]
    for cell, weight in enumerate(grid.weights):
        rect, light = _cell_rect(area, cell, 2 if named else 1), weight**0.55
        shares, done = [one.by_cell[cell] for one in plan] or [1.0], 0.0
        canvas.fill(rect, _EMPTY)
        with canvas.clipped(rect):
            for share, look in zip(shares, looks, strict=True):
                if share >= 0.02:
                    look.paint(canvas, rect.move(done * rect.width, 0), light)
                    done += share
        if named:
            ink = mix(_UNLIT, theme.IVORY, min(1, 2.4 * light))
            canvas.text(CELL_NAMES[cell], rect.center, _NAME, ink, "centre")


class GridWidget(Widget):
    """Pointing at a cell, or moving there with the arrows, spells it out."""

    tracks_pointer = True
    radius = 2

    def __init__(self, colour: Colour) -> None:
        super().__init__()
        self.grid: RangeGrid | None = None
        self.plan: tuple[PlannedPlay, ...] = ()
        self.held_cell: int | None = None
        """That of the hand really held, if it is known."""
        self._colour = colour
        self._cursor: int | None = None

    @property
    def cell(self) -> int | None:
        """The one that is spelt out."""
        if self.pointer:
            return self._cell_at(self.pointer)
        return self._cursor if self.focused else self.held_cell

    def _cell_at(self, at: Point) -> int:
        column, row = ((at[i] - self.rect[i]) * SIDE // self.rect.width for i in (0, 1))
        return int(min(row, SIDE - 1) * SIDE + min(column, SIDE - 1))

    def set_focused(self, focused: bool) -> None:
        super().set_focused(focused)
        self._cursor = self.held_cell or 0

    def on_grab(self, at: Point) -> None:
        self._cursor = self._cell_at(at)

    def on_key(self, key: Key) -> bool:
        if step := _STEPS.get(key.name):
            row, column = divmod(self._cursor or 0, SIDE)
            if key.pad and not (0 <= row + step[0] < SIDE and 0 <= column + step[1] < SIDE):
                return False
            self._cursor = (row + step[0]) % SIDE * SIDE + (column + step[1]) % SIDE
        return step is not None

    def reading(self) -> str:
        cell, grid = self.cell, self.grid
        if grid is None or cell is None:
            return "Point at a hand, or Tab here, to spell it out."
        name, chance = cell_words(cell), grid.chances[cell]
        if not chance and not self.plan:
            return f"{name}: ruled out"
        plays = [
            f"{one.by_cell[cell]:.0%} {one.words.lower()}"
            for one in sorted(self.plan, key=lambda one: -one.by_cell[cell])
            if one.by_cell[cell] >= _WORTH_NAMING
        ]
        share = f"{chance:.1%}" if chance >= 0.0005 else "under 0.1%"
        return f"{name}: {' · '.join(plays) or f'{share} of the range'}"

    def draw(self, canvas: Canvas) -> None:
        rect, grid, plan = self.rect, self.grid, self.plan
        if grid is None:
            canvas.box(rect, _EMPTY, 4)
            return
        key = (grid, plan, self._colour)
        canvas.stamp(key, rect, lambda: paint_grid(canvas, rect, grid, self._colour, plan))
        for cell, line in (self.cell, 1.5), (self.held_cell, 2.5):
            if cell is not None:
                ring = _cell_rect(rect, cell, 2).inflate(5, 5)
                canvas.box(ring.inflate(3, 3), theme.CLEAR, 6, theme.INK, line + 3)
                canvas.box(ring, theme.CLEAR, 5, theme.IVORY, line)
        words = self.reading()
        colour = theme.MUTED if self.cell is None else theme.IVORY
        canvas.text(words, (rect.left, rect.bottom + 15), theme.SMALL, colour, "left", rect.w, 22)
