"""What the scenes of a run share: its colours, its charms on their mounts, and explanations."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.afterhours import words
from game.afterhours.cards import RunCard, card_name, face, finish_of
from game.afterhours.charms import CHARMS, polished
from game.afterhours.effects import Op, Rarity
from game.afterhours.state import Run
from game.scenes.looks import card_sprite, suit_colour
from game.storage.settings import Settings
from game.ui import theme
from game.ui.bindings import Shortcut
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_index
from game.ui.controls import Controls
from game.ui.layout import centred
from game.ui.motion import Timer
from game.ui.viewport import DESIGN_HEIGHT, DESIGN_WIDTH, Point
from game.ui.widgets.buttons import Button

PLATE, BRASS, NEON = "#0e0b24", "#9a7b34", "#ff8ad8"
OP_SKINS = {Op.POINTS: theme.BLUE_SKIN, Op.MULT: theme.RED_SKIN, Op.TIMES: theme.GOLD_SKIN}
_RIMS = {Rarity.COMMON: "#6b6f9e", Rarity.UNCOMMON: "#4fc2a0", Rarity.RARE: NEON}
_TIP_WIDTH = 300
FLOOR_LIGHTS = ("", "#0f7a4a", "#9c1240", "#7a4a0c", "#0b7f9c")
"""The colour of each floor's lamps."""
DAWN = "#ff9d4a"
_LIGHT = (
    '<linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">'
    '<stop offset="0" stop-color="{0}" stop-opacity="0.5"/>'
    '<stop offset="1" stop-color="{0}" stop-opacity="0.25"/>'
    '</linearGradient><rect width="16" height="9" fill="url(#g)"/>'
)


def stage_in(area: FRect) -> FRect:
    """Where a run is laid out. A larger window shows more of the room around it."""
    return centred(area.center, DESIGN_WIDTH, DESIGN_HEIGHT)


def draw_room(canvas: Canvas, name: str, light: str = "") -> None:
    """The picture's counter stays at one height on the stage, where the dealer stands behind it."""

    def paint() -> None:
        stage = stage_in(canvas.area)
        zoom = max(canvas.area.width / stage.width, 1 + stage.top / 176) * 1.002
        art = FRect(0, stage.top + 176 * (1 - zoom), stage.width * zoom, stage.height * zoom)
        canvas.surface.fill(theme.NIGHT)
        canvas.sprite(f"after-hours/{name}", art.move_to(centerx=stage.centerx), keep=False)
        if light:
            canvas.wash(_LIGHT.format(light), (16, 9))

    canvas.backdrop(("after-hours", name, light), paint)


def draw_plate(canvas: Canvas, rect: FRect, edge: str = BRASS) -> None:
    canvas.box(rect, PLATE, 12, edge, 1.5)


def draw_tips(canvas: Canvas, tips: int, left: Point, *, affordable: bool = True) -> None:
    canvas.sprite("after-hours/tip", centred((left[0] + 13, left[1]), 26, 26), dim=not affordable)
    colour = theme.GOLD if affordable else theme.CORAL
    canvas.text(f"{tips:,}", (left[0] + 32, left[1]), theme.LARGE, colour, width=44, height=34)


def draw_charm(
    canvas: Canvas, charm: str, rect: FRect, *, dim: bool = False, stars: int = 0
) -> None:
    rim = theme.EDGE if dim else _RIMS[CHARMS[charm].rarity]
    canvas.box(rect, "#2b2358", rect.width * 0.2, rim, 2, "#130f30")
    canvas.sprite(f"after-hours/charms/{charm}", rect.inflate(-8, -8), dim=dim)
    size = rect.width * 0.3
    for star in range(stars):
        at = rect.centerx + (star - (stars - 1) / 2) * size * 0.9, rect.top + 2
        canvas.sprite("props/star", centred(at, size, size), dim=dim)


def card_pose(card: RunCard, settings: Settings, centre: Point, width: float) -> Pose:
    return Pose(card_sprite(face(card), settings), centre, width)


def draw_finish(canvas: Canvas, card: RunCard, centre: Point, size: float) -> None:
    if finish := finish_of(card):
        badge = centred(centre, size, size)
        canvas.box(badge, "#130f30", size / 2, theme.GOLD, 1.5)
        canvas.sprite(f"after-hours/services/{finish.name.lower()}", badge.inflate(-5, -5))


def draw_small_card(canvas: Canvas, card: RunCard, settings: Settings, rect: FRect) -> None:
    rank, suit = tuple(repr(face(card)))
    draw_index(canvas, rank.replace("T", "10"), suit, suit_colour(face(card), settings), rect)
    draw_finish(canvas, card, (rect.right - 3, rect.bottom - 3), rect.width * 0.6)


class Explanation(NamedTuple):
    title: str
    text: str
    footnote: str = ""


def explain_card(card: RunCard) -> Explanation:
    name = card_name(card)
    return Explanation(name[0].upper() + name[1:], finish_of(card).effect)


def explain_charm(run: Run, slot: int) -> Explanation:
    held = run.charms[slot]
    charm, status = polished(held.charm, held.stars), words.charm_status(run, slot)
    return Explanation(charm.name, charm.text, f"Now: {status}" * bool(status))


class Explained(Button):
    """A part of the picture that says what it is, under the pointer or the focus."""

    click_focuses = False

    def __init__(
        self, action: Callable[[], object] | None = None, key: Shortcut | str = ""
    ) -> None:
        super().__init__("", action or (lambda: None), key)
        self.explanation: Explanation | None = None
        self.acts = action is not None

    def press(self) -> None:
        if self.acts:
            super().press()

    def draw(self, canvas: Canvas) -> None:
        return


class CharmMount(Explained):
    radius = 14.0

    def __init__(self, action: Callable[[], object] | None = None) -> None:
        super().__init__(action)
        self.charm = self.status = ""
        self.off = self.chosen = False
        self.stars = 0
        self.pulse = Timer()

    def show(self, run: Run, slot: int, slots: int, working: bool = True) -> None:
        held = slot < len(run.charms)
        self.visible, self.focusable, self.off = slot < slots, held, not working
        self.charm = run.charms[slot].charm if held else ""
        self.stars = run.charms[slot].stars if held else 0
        self.status = (
            words.charm_status(run, slot).split(" ")[-1 if self._spins else 0] if held else ""
        )
        self.explanation = (
            explain_charm(run, slot)
            if held
            else Explanation("Room for a charm", "The bar sells them, after each table.")
        )

    @property
    def _spins(self) -> bool:
        return CHARMS[self.charm].spins

    def draw(self, canvas: Canvas) -> None:
        if not self.charm:
            canvas.box(self.rect, "#0a082060", self.radius, "#8f86d040", 1.5)
            return
        hop = math.sin(self.pulse.progress * math.pi) if self.pulse.running else 0
        rect = self.rect.move(0, -14 * hop - 3 * bool(self.pointer))
        if hop or self.chosen:
            canvas.box(rect.inflate(8, 8), theme.GOLD, self.radius + 4)
        draw_charm(canvas, self.charm, rect, dim=self.off, stars=self.stars)
        if status := "off" if self.off else self.status:
            style = theme.TAG._replace(fixed=True)
            canvas.pill(
                status,
                (rect.centerx, rect.bottom + 4),
                style,
                edge=BRASS,
                fill=PLATE,
                width=rect.width,
            )


def draw_tooltip(canvas: Canvas, controls: Controls) -> None:
    """For whatever is under the pointer, or else has the focus."""
    asked = [w for w in controls.widgets if isinstance(w, Explained) and w.usable]
    about = next((w for w in asked if w.pointer), None) or next(
        (w for w in asked if w.focused), None
    )
    if about is None or about.explanation is None or not about.explanation.text:
        return
    title, text, footnote = about.explanation
    width = _TIP_WIDTH * canvas.text_scale
    lines = [(title, theme.FIGURE, theme.GOLD)]
    lines += [(line, theme.BODY, theme.IVORY) for line in canvas.wrap(text, theme.BODY, width)]
    lines += [(footnote, theme.BODY_BOLD, theme.MINT)] * bool(footnote)
    height = sum(canvas.line_height(style) for _, style, _ in lines)
    widest = max(canvas.text_width(line, style) for line, style, _ in lines)
    box = FRect(0, 0, widest + 28, height + 20)
    box.midtop = about.rect.centerx, about.rect.bottom + 20
    if about.rect.centery > canvas.area.centery:
        box.bottom = about.rect.top - 12
    box.clamp_ip(canvas.area.inflate(-16, -16))
    canvas.box(box, "#141030", 10, theme.GOLD, 1.5)
    y = box.top + 10
    for line, style, colour in lines:
        canvas.text(line, (box.left + 14, y + canvas.line_height(style) / 2), style, colour)
        y += canvas.line_height(style)
