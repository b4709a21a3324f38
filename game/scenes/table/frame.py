"""The parts of the window around a table: the top bar, the stage and the dock's three panels."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.widgets.buttons import Button, QuietButton

STAGE_WIDTH, STAGE_HEIGHT = 1280, 518
BAR_HEIGHT = 42
_LEAST_CAPTION = 80
_DOCK_HEIGHT, _MARGIN, _CONTROLS_WIDTH, _WIDEST_SIDE = 152, 8, 568, 480


class TableFrame(NamedTuple):
    stage: FRect
    log: FRect
    controls: FRect
    side: FRect

    @classmethod
    def of(cls, area: FRect) -> "TableFrame":
        top = area.bottom - _MARGIN - _DOCK_HEIGHT
        middle = FRect(area.centerx - _CONTROLS_WIDTH / 2, top, _CONTROLS_WIDTH, _DOCK_HEIGHT)
        width = min(middle.left - 2 * _MARGIN, _WIDEST_SIDE)
        # A tall window's spare height goes partly to the dock.
        top -= min((top - BAR_HEIGHT - STAGE_HEIGHT) * 0.3, _DOCK_HEIGHT)
        log = FRect(middle.left - _MARGIN - width, top, width, middle.bottom - top)
        side = FRect(middle.right + _MARGIN, top, width, log.height)
        middle.centery = log.centery
        stage = centred((area.centerx, (BAR_HEIGHT + top) / 2), STAGE_WIDTH, STAGE_HEIGHT)
        return cls(stage, log, middle, side)

    def paint_panels(self, canvas: Canvas) -> None:
        middle = self.controls.inflate(0, self.log.height - self.controls.height)
        for panel in (self.log, middle, self.side):
            paint_panel(canvas, panel)


def paint_panel(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PANEL, 12, "#2c3849", bottom=theme.PANEL_FOOT)


def paint_room(canvas: Canvas) -> None:
    """Lamplight on a dark wall."""
    area = canvas.area
    glow = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="80" cy="38" r="88">'
        f'<stop offset="0" stop-color="{theme.LAMPLIGHT}"/>'
        f'<stop offset="1" stop-color="{theme.NIGHT}"/>'
        '</radialGradient><rect width="160" height="90" fill="url(#g)"/>'
    )
    canvas.ground(glow, (160, 90))
    canvas.fill(FRect(0, 0, area.width, BAR_HEIGHT), theme.WELL)
    canvas.fill(FRect(0, BAR_HEIGHT - 1, area.width, 1), "#4a3f22")


class TopBar:
    def __init__(self, buttons: Sequence[Button]) -> None:
        self._buttons = buttons
        self._free = FRect()
        # A quiet button keeps the room of its first label, so that nothing moves as it changes.
        self._quiet: dict[Button, float] = {
            button: 22 + 7 * len(button.label)
            for button in buttons
            if isinstance(button, QuietButton)
        }

    def arrange(self, area: FRect) -> None:
        right = area.right - _MARGIN
        for button in reversed([button for button in self._buttons if button.visible]):
            width = 30 + 7.6 * len(button.label) + (8 + 7 * len(button.hint) if button.hint else 0)
            width = self._quiet.get(button, width)
            button.rect = FRect(right - width, 6, width, 29)
            right -= width + 7
        self._free = FRect(16, 0, right - 22, BAR_HEIGHT)

    def draw(self, canvas: Canvas, caption: str, goal: str = "") -> None:
        """A goal takes the place of the game's name, and room from the caption if it must."""
        lead, style = (goal, theme.BODY_BOLD) if goal else ("Hole Card", theme.HEADING)
        free = self._free
        used = 20 + canvas.text(lead, (free.left, 20), style, theme.GOLD, width=free.width)
        if free.width - used > _LEAST_CAPTION:
            at = (free.left + used, free.centery)
            canvas.text(caption, at, theme.BODY, theme.MUTED, width=free.width - used)
