"""What lies over a table: the bar along the top, notes on the left and controls on the right."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.house import HouseRule
from game.scenes.table.scenery import stage_in
from game.session.host import Goal
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.icons import draw_icon
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button

BAR_HEIGHT = 42
NOTES = FRect(10, 430, 340, 280)
CONTROLS = FRect(770, 558, 498, 152)
_PANEL = FRect(880, 556, 390, 154)
"""All on the stage. Play keeps clear of them."""
_MARGIN, _LEAST_CAPTION, _GOAL_WIDTH = 8, 80, 226
_RULE_TITLE, _RULE_WORDS = theme.Style(15, "Bold", fixed=True), theme.Style(14, fixed=True)


class TableFrame(NamedTuple):
    stage: FRect
    log: FRect
    side: FRect
    """For the coach, or whatever takes its place."""
    controls: FRect
    panel: FRect
    """For a scene that puts something of its own in the place of the controls."""

    @classmethod
    def of(cls, canvas: Canvas, *, log: bool = False, side: bool = False) -> "TableFrame":
        """The log and the side panel share one column, if both are open."""
        stage, growth = stage_in(canvas.area), 2 * (canvas.text_scale - 1)
        notes = NOTES.move(stage.topleft)
        spare = min(stage.left, 100)
        notes.update(notes.left - spare, notes.top, notes.width + spare, notes.height)

        def foot(height: float) -> FRect:
            return FRect(notes.left, notes.bottom - height, notes.width, height)

        card = foot(170 + (24 if log else 110) * growth)
        above = FRect(notes.topleft, (notes.width, card.top - notes.top - 6))
        lines = above if side else foot(136 + 70 * growth)
        return cls(stage, lines, card, CONTROLS.move(stage.topleft), _PANEL.move(stage.topleft))


def paint_panel(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PANEL, 12, "#2c3849", bottom=theme.PANEL_FOOT)


def paint_glass(canvas: Canvas, rect: FRect, edge: theme.Colour = "#ecbd5448") -> None:
    """A panel that the table shows through."""
    canvas.box(rect, "#0a0f17ea", 12, edge)


def paint_room(canvas: Canvas) -> None:
    """Lamplight on a dark wall, for scenes without a table."""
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
        # A button keeps the room of its first label, so that nothing moves as it changes.
        self._labels = {button: button.label for button in buttons}
        self.free = FRect()
        """What the buttons leave."""

    def arrange(self, canvas: Canvas) -> None:
        right = canvas.area.right - _MARGIN
        for button, label in reversed(self._labels.items()):
            if button.visible:
                width = canvas.text_width(label, theme.SMALL_BOLD) + button.hint_room(canvas) + 22
                button.rect = FRect(right - width, 5, width, 32)
                right -= width + 2
        self.free = FRect(16, 0, right - 22, BAR_HEIGHT)

    def draw(self, canvas: Canvas, caption: str, title: str = "Hole Card") -> None:
        free = self.free
        room = free.width * (0.55 if caption else 1)
        used = 18 + canvas.text(title, (free.left, 20), theme.HEADING, theme.GOLD, width=room)
        if free.width - used > _LEAST_CAPTION:
            at = (free.left + used, free.centery)
            canvas.text(caption, at, theme.BODY, theme.MUTED, width=free.width - used)

    def draw_goals(self, canvas: Canvas, goals: Sequence[Goal], caption: str) -> None:
        """They take the title's place, and the caption goes under the buttons."""
        wanted = [
            max(_GOAL_WIDTH, canvas.text_width(goal.words, theme.SMALL_BOLD) + 60) for goal in goals
        ]
        width = min(self.free.width, sum(wanted) + 6 * len(goals))
        row = FRect(_MARGIN, 6, width, 2 * canvas.line_height(theme.SMALL) + 10)
        for goal, place in zip(goals, columns(row, wanted, 6), strict=True):
            canvas.stamp(goal, place, partial(_paint_goal, canvas, goal, place))
        if caption:
            room = canvas.area.right - row.right - 2 * _MARGIN
            half = min(canvas.text_width(caption, theme.SMALL) + 26, room) / 2
            at = (canvas.area.right - _MARGIN - half, BAR_HEIGHT + 13)
            canvas.pill(caption, at, theme.SMALL, theme.MUTED, width=room)


def draw_house_rule(canvas: Canvas, house: HouseRule, note: str) -> None:
    """One line under the goals, so that it hides nobody's face."""
    parts = [
        (house.title, _RULE_TITLE, theme.AMBER),
        (house.words, _RULE_WORDS, theme.IVORY),
        (note[:1].upper() + note[1:], _RULE_TITLE, theme.GOLD),
    ]
    parts = [part for part in parts if part[0]]
    width = sum(canvas.text_width(words, style) + 10 for words, style, _ in parts) + 10
    place = FRect(_MARGIN, 2 * canvas.line_height(theme.SMALL) + 20, width, 24)

    def paint() -> None:
        canvas.box(place, "#0a0f17ea", 8, theme.AMBER)
        left = place.left + 10
        for words, style, colour in parts:
            left += canvas.text(words, (left, place.centery), style, colour) + 10

    canvas.stamp((house, note), place, paint)


def _paint_goal(canvas: Canvas, goal: Goal, place: FRect) -> None:
    met, lost = goal.state == "met", goal.state == "lost"
    paint_glass(canvas, place, theme.GOLD if met else "#ecbd5448")
    star = centred((place.left + 23, place.centery), 32, 32)
    canvas.sprite("props/star" if met else "props/star-empty", star)
    if lost:
        draw_icon(canvas, "cross", star.center, theme.CORAL, 22)
    left, room = star.right + 6, place.right - star.right - 16
    upper, lower = place.top + place.height * 0.3, place.top + place.height * 0.71
    colour = theme.MUTED if lost else theme.IVORY
    canvas.text(goal.words, (left, upper), theme.SMALL_BOLD, colour, width=room)
    colour = theme.MUTED if lost else theme.MINT if met else theme.GOLD
    used = canvas.text(goal.progress, (left, lower), theme.SMALL_BOLD, colour, width=room) + 8
    if goal.share is not None and not lost and room - used > 24:
        draw_meter(canvas, FRect(left + used, lower - 3, room - used, 7), goal.share, colour)


def draw_meter(canvas: Canvas, bar: FRect, share: float, colour: theme.Colour) -> None:
    canvas.box(bar, theme.EDGE, bar.height / 2)
    if share > 0:
        with canvas.clipped(FRect(bar.topleft, (bar.width * min(share, 1), bar.height))):
            canvas.box(bar, colour, bar.height / 2)
