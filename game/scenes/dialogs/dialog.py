"""A panel over a dimmed scene."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.scenes.scene import Context, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key
from game.ui.layout import centred
from game.ui.widgets.buttons import Button

_PADDING, _HEADER = 30, 78
_WIDENING = 0.6
"""The share of the text's growth by which a panel widens."""
BUTTON_HEIGHT = 46


class Dialog(Scene):
    covers_window = False

    def __init__(self, context: Context, title: str, size: tuple[float, float]) -> None:
        super().__init__(context)
        self.title = title
        self.panel, self._width = FRect((0, 0), size), size[0]
        self.close_button = self.controls.add(Button("Close", self.close, icon="cross"))
        self.close_button.focusable, self.close_button.hint = False, "Esc"

    @abstractmethod
    def arrange_body(self, body: FRect) -> None: ...

    @abstractmethod
    def draw_body(self, canvas: Canvas, body: FRect) -> None: ...

    @property
    def body(self) -> FRect:
        panel = self.panel
        size = (panel.width - 2 * _PADDING, panel.height - _HEADER - _PADDING + 6)
        return FRect((panel.left + _PADDING, panel.top + _HEADER), size)

    def close(self) -> None:
        self.context.close(self)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and event.name == "Esc":
            if not event.repeat:
                self.close_button.press()
            return True
        return super().handle(event)

    def place(self, area: FRect) -> None:
        self.panel.center = area.center

    def arrange(self, area: FRect) -> None:
        growth = 1 + (self.context.canvas.text_scale - 1) * _WIDENING
        self.panel.width = max(self._width, min(self._width * growth, area.width - 2 * _PADDING))
        self.place(area)
        self.close_button.rect = centred((self.panel.right - 36, self.panel.top + 34), 34, 34)
        self.arrange_body(self.body)

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel
        canvas.box(panel, theme.PANEL, 18, "#8a7236", 1.5, theme.PANEL_FOOT)
        at, room = (panel.left + _PADDING, panel.top + 34), panel.width - 2 * _PADDING - 40
        canvas.text(self.title, at, theme.TITLE, theme.GOLD, width=room)
        canvas.fill(
            FRect(panel.left + _PADDING, panel.top + 63, panel.width - 2 * _PADDING, 1), "#4a3f22"
        )
        self.draw_body(canvas, self.body)


def place_buttons(body: FRect, buttons: Sequence[Button], width: float = 160) -> None:
    """In a row at the bottom right."""
    for place, button in enumerate(reversed(buttons), 1):
        left = body.right - place * (width + 12) + 12
        button.rect = FRect(left, body.bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT)
