"""Things to press."""

from collections.abc import Callable

from pygame import FRect

from game.ui import theme
from game.ui.bindings import Shortcut
from game.ui.canvas import Canvas
from game.ui.icons import draw_hint, draw_icon, hint_size
from game.ui.inputs import Key
from game.ui.layout import centred, rows
from game.ui.theme import Skin, Style, mix
from game.ui.widgets.base import Widget

_TALL = 52


class Button(Widget):
    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        key: Shortcut | str = "",
        skin: Skin = theme.PLAIN_SKIN,
        style: Style = theme.BODY_BOLD,
        icon: str = "",
        *,
        guarded: bool = False,
    ) -> None:
        super().__init__(key)
        self.guarded = guarded
        self.label = label
        self.caption = ""
        """A second, smaller line."""
        self.skin = skin
        self._style = style
        self._icon = icon
        self._action = action

    @property
    def _on_pad(self) -> bool:
        return self.bindings.on_controller

    def hint_room(self, canvas: Canvas) -> float:
        """The width that its hint takes beside the label."""
        return hint_size(canvas, self.shown_hint)[0] if self.shown_hint else 0

    def press(self) -> None:
        if self.admits():
            self.click()
            self._action()

    def on_key(self, key: Key) -> bool:
        if key.name == "Enter" and (self.repeats or not key.repeat):
            self.press()
        return key.name == "Enter"

    def draw(self, canvas: Canvas) -> None:
        words = (self.label, self.caption, self.shown_hint, self._icon, self._style)
        look = (words, self.skin, self.enabled, bool(self.pointer), self.held, self._on_pad)
        canvas.stamp(look, self.rect.inflate(2, 6), lambda: self._paint(canvas))

    def _paint(self, canvas: Canvas) -> None:
        skin = self.skin if self.enabled else theme.DISABLED_SKIN
        top, bottom, edge, rect = skin.top, skin.bottom, skin.edge, self.rect
        if self.enabled:
            canvas.box(rect.move(0, 2), "#00000070", self.radius)
        if self.pointer and self.held:
            top, rect = bottom, rect.move(0, 2)
        elif self.pointer:
            bottom, edge, rect = top, mix(edge, theme.IVORY, 0.55), rect.move(0, -1)
        canvas.box(rect, top, self.radius, edge, bottom=bottom)
        if self._icon and self._on_pad and self.shown_hint:
            draw_hint(canvas, self.shown_hint, rect.center, pad=True)
        elif self._icon:
            draw_icon(canvas, self._icon, rect.center, skin.text)
        elif rect.height >= _TALL:
            self._draw_tall_face(canvas, rect, skin)
        else:
            self._draw_face(canvas, rect, skin)

    def _draw_face(self, canvas: Canvas, rect: FRect, skin: Skin) -> None:
        room = rect.inflate(-14, -2)
        room.width -= self._draw_hint(canvas, rect.right - 6, rect.centery)
        canvas.text(self.label, room.center, self._style, skin.text, "centre", *room.size)

    def _draw_tall_face(self, canvas: Canvas, rect: FRect, skin: Skin) -> None:
        hint = self._draw_hint(canvas, rect.right - 4, rect.top + 4 + hint_size(canvas, "")[1] / 2)
        room = rect.inflate(-14, -6)
        lines = rows(room, (4, 3), 0) if self.caption else [room]
        if self.caption:
            spare = max(0, room.height - 48 * canvas.text_scale) / 4
            lines = [lines[0].move(0, spare), lines[1].move(0, -spare)]
            canvas.text(
                self.caption, lines[1].center, theme.SMALL, skin.text, "centre", *lines[1].size
            )
        line, style = lines[0], self._style
        if canvas.text_width(self.label, style) > line.width - 2 * hint:
            # Off centre rather than under the hint.
            line.width -= hint
        canvas.text(self.label, line.center, style, skin.text, "centre", *line.size)

    def _draw_hint(self, canvas: Canvas, right: float, y: float) -> float:
        """Returns the width that it takes from the label."""
        if not (hint := self.shown_hint):
            return 0
        centre = right - hint_size(canvas, hint)[0] / 2, y
        return draw_hint(canvas, hint, centre, pad=self._on_pad).width + 1


class QuietButton(Button):
    """Only a word, until the pointer or the focus comes to it. Then it shows its key as well."""

    click_focuses = False

    def __init__(self, label: str, action: Callable[[], object], key: Shortcut | str = "") -> None:
        super().__init__(label, action, key, style=theme.SMALL_BOLD)
        self.lit = False

    def hint_room(self, canvas: Canvas) -> float:
        return 0

    def draw(self, canvas: Canvas) -> None:
        rect, attended = self.rect, bool(self.pointer or self.focused)
        if attended:
            canvas.box(rect, theme.WELL if self.held else theme.RAISED, self.radius, theme.EDGE)
        colour = theme.GOLD if self.lit else theme.IVORY if attended else theme.MUTED
        canvas.text(self.label, rect.center, self._style, colour, "centre", *rect.size)
        if attended and self.shown_hint:
            below = (rect.centerx, rect.bottom + 17)
            draw_hint(canvas, self.shown_hint, below, pad=self._on_pad)


class PictureButton(Button):
    """A round sprite, such as a chip, with its label in the middle."""

    def __init__(self, sprite: str, label: str, action: Callable[[], object]) -> None:
        super().__init__(label, action, guarded=True)
        self._sprite = sprite
        self.radius = 40

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.move(0, (2 if self.held else -3) if self.pointer else 0)
        canvas.sprite(self._sprite, rect, dim=not self.enabled)
        colour = theme.INK if self.enabled else "#000000"
        canvas.text(self.label, rect.center, theme.TAG._replace(fixed=True), colour, "centre")


class Checkbox(Button):
    def __init__(
        self,
        label: str,
        changed: Callable[[bool], object],
        ticked: bool = False,
        key: Shortcut | str = "",
    ) -> None:
        super().__init__(label, self._toggle, key)
        self.ticked = ticked
        self._changed = changed

    def _toggle(self) -> None:
        self.ticked = not self.ticked
        self._changed(self.ticked)

    def on_key(self, key: Key) -> bool:
        # A box with a key of its own lives on a table, where Space has other work.
        toggles = key.name == "Space" and not self.shortcut
        return super().on_key(key._replace(name="Enter") if toggles else key)

    def draw(self, canvas: Canvas) -> None:
        square = centred((self.rect.left + 13, self.rect.centery), 20, 20)
        edge = theme.IVORY if self.pointer else theme.FAINT
        canvas.box(square, theme.GOLD if self.ticked else theme.WELL, 5, edge)
        if self.ticked:
            draw_icon(canvas, "tick", square.center, theme.INK, 16)
        room = self.rect.width - 32 - self._draw_hint(canvas, self.rect.right - 3, square.centery)
        at, colour = (
            (square.right + 8, square.centery),
            theme.IVORY if self.enabled else theme.FAINT,
        )
        canvas.text(self.label, at, theme.BODY, colour, "left", room - 4, self.rect.height)
