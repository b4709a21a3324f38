"""What every scene is."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.inputs import Input

if TYPE_CHECKING:
    from game.scenes.app import App


class Scene(ABC):
    """Only the top scene of the stack gets input and time; those beneath it are paused."""

    covers_window = True

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(lambda: app.audio.play("button"))

    @property
    def animating(self) -> bool:
        """While it is not, the window is redrawn only after input or `app.redraw()`."""
        return False

    def refresh(self, area: FRect) -> None:
        """Runs before input and before drawing."""
        self.arrange(area)
        self.controls.keep_focus_visible()

    @abstractmethod
    def arrange(self, area: FRect) -> None:
        """Place the widgets and bring their state up to date."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """All but the widgets, which are drawn on top. Drawing changes nothing."""

    def handle(self, event: Input) -> bool:
        """Whether the input was used."""
        return self.controls.handle(event)

    def update(self, dt: float) -> None:
        return

    def resumed(self) -> None:
        """The scene above has gone."""
        return

    def restyled(self) -> None:
        """The settings have changed."""
        return
