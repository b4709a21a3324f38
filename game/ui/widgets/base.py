"""What every widget is."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import FRect

from game.ui.bindings import Bindings, Shortcut
from game.ui.canvas import Canvas
from game.ui.inputs import Key
from game.ui.viewport import Point


class Widget(ABC):
    """A scene places it and sets its state. Its handlers say whether they used the input."""

    focusable = True
    click_focuses = True
    takes_letters = False
    tracks_pointer = False
    """It looks different depending on where within it the pointer is."""
    adjustable = False
    """Left and Right change its value."""
    turns_pages = False
    scrolls = False
    """Up and Down move within it."""
    repeats = False
    """Holding its key presses it again."""
    guarded = False
    """It makes a move or costs something, so only a press that was meant for it counts."""
    radius = 8.0

    def __init__(self, key: Shortcut | str = "") -> None:
        self.shortcut = key
        self.hint = key
        """The move or key that it shows, which need not be the one that presses it."""
        self.bindings = Bindings()
        self.rect = FRect()
        self.visible = True
        self.enabled = True
        self.focused = False
        self.held = False
        self.composing = ""
        """What an input method has yet to confirm."""
        self.pointer: Point | None = None
        self.click: Callable[[], None] = lambda: None
        self.admits: Callable[[], bool] = lambda: True
        """Whether the present press counts."""

    @property
    def key(self) -> str:
        return self.bindings.key(self.shortcut)

    @property
    def shown_hint(self) -> str:
        return self.bindings.hint(self.hint)

    def answers_to(self, key: Key) -> bool:
        """Start presses a dialog's default button, as Enter does."""
        is_default = key.name == "Pad Start" and self.hint == "Enter"
        return is_default or self.bindings.matches(key, self.shortcut)

    @property
    def usable(self) -> bool:
        return self.visible and self.enabled

    def refresh(self) -> None:
        """For a widget that keeps itself up to date."""
        return

    @property
    def focus_rect(self) -> FRect:
        return self.rect

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def set_focused(self, focused: bool) -> None:
        self.focused = focused

    def press(self) -> None:
        """What its shortcut, a click and Enter do."""
        return

    def on_click(self, at: Point) -> None:
        self.press()

    def on_key(self, key: Key) -> bool:
        return False

    def on_text(self, text: str) -> bool:
        return False

    def on_wheel(self, notches: int) -> bool:
        return False

    def on_grab(self, at: Point) -> None:
        return

    def on_drag(self, at: Point) -> None:
        return
