"""A boss's entrance or exit: a speech, a line at a time."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.career.hotel import Room
from game.cast.rivals import RIVALS
from game.scenes.career.parts import RoomScene, draw_centred, draw_panel, draw_rule
from game.scenes.looks import portrait_sprite
from game.scenes.scene import Context
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, PointerDown
from game.ui.layout import centred
from game.ui.motion import Timer, ease_out
from game.ui.widgets.buttons import Button

_WALK_ON = 0.9
_SPOTLIGHT = (
    '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="64" cy="26" r="52">'
    '<stop offset="0" stop-color="#ffe2a0" stop-opacity="0.4"/>'
    '<stop offset="0.45" stop-color="#05060c" stop-opacity="0.3"/>'
    '<stop offset="1" stop-color="#05060c" stop-opacity="0.82"/></radialGradient>'
    '<rect width="128" height="72" fill="url(#g)"/>'
)


class SpeechScene(RoomScene):
    def __init__(
        self,
        context: Context,
        room: Room,
        speech: Sequence[str],
        expression: str,
        then: Callable[[], object],
    ) -> None:
        super().__init__(context, room)
        self._speech, self._expression, self._then = speech, expression, then
        self._line = 0
        self._walk = Timer(_WALK_ON * context.pace.motion)
        self._skip = self.controls.add(Button("Skip", then, "Esc"))
        self._next = self.controls.add(
            Button("Next", self._go_on, "Space", theme.GOLD_SKIN, guarded=True)
        )
        self.controls.focus(self._next)

    @property
    def animating(self) -> bool:
        return self._walk.running

    def update(self, dt: float) -> None:
        self._walk.update(dt)

    def handle(self, event: Input) -> bool:
        used = super().handle(event)
        if not used and isinstance(event, PointerDown) and self._next.admits():
            self._next.press()
        return used

    def _go_on(self) -> None:
        self._walk.finish()
        if self._line + 1 < len(self._speech):
            self._line += 1
        else:
            self._then()

    def arrange(self, area: FRect) -> None:
        x, y = self.stage.centerx, self.stage.top + 668
        self._skip.rect = centred((x - 96, y), 180, 46)
        self._next.rect = centred((x + 96, y), 180, 46)
        self._next.label = "Next" if self._line + 1 < len(self._speech) else "Go on"

    def draw(self, canvas: Canvas) -> None:
        boss, (x, top) = self.room.boss, self.stage.midtop
        canvas.backdrop(("spotlight", boss), lambda: self._paint(canvas))
        aside = (canvas.area.width / 2 + 200) * (1 - ease_out(self._walk.progress))
        portrait = centred((x + aside, top + 232), 380, 380)
        canvas.sprite(portrait_sprite(boss, self._expression), portrait)
        panel = centred((x, top + 530), 900, 196)
        draw_panel(canvas, panel)
        canvas.text(RIVALS[boss], (x, panel.top + 36), theme.TITLE, theme.GOLD, "centre")
        draw_rule(canvas, (x, panel.top + 66), 420)
        words = centred((x, panel.top + 122), panel.width - 90, 84)
        line, style = self._speech[self._line], theme.Style(26, "It", serif=True)
        draw_centred(canvas, line, words, style, theme.IVORY)
        for number in range(len(self._speech)):
            dot = centred(
                (x + (number - (len(self._speech) - 1) / 2) * 16, panel.bottom - 18), 7, 7
            )
            canvas.box(dot, theme.GOLD if number == self._line else theme.EDGE, 4)

    def _paint(self, canvas: Canvas) -> None:
        canvas.cover(f"rooms/{self.room.id}", 16 / 9)
        canvas.wash(_SPOTLIGHT, (128, 72))
