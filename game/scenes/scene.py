"""What every scene is, and what it may ask of the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, Protocol, TypeVar

from pygame import FRect

from game.scenes.routes import Routes
from game.session.home import Home
from game.storage.settings import Settings
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.guard import Guard
from game.ui.inputs import Input

Result = TypeVar("Result")


class Pace(NamedTuple):
    """Factors for the length of movements and of pauses."""

    motion: float = 0
    pause: float = 0


class Context(Protocol):
    home: Home
    audio: Audio
    routes: Routes
    guard: Guard
    now: float
    patience: float
    """Seconds that a frame may wait for the game's own thread: none, unless time is simulated."""

    @property
    def settings(self) -> Settings: ...
    @property
    def pace(self) -> Pace: ...
    @property
    def canvas(self) -> Canvas:
        """To measure, and to rasterise ahead of need. A resize replaces it."""

    def push(self, scene: "Scene") -> None: ...

    def switch_to(self, scene: "Scene") -> None:
        """In place of everything above the title."""

    def close(self, scene: "Scene") -> None:
        """Take the scene off the stack, with any above it."""

    def to_title(self) -> None: ...
    def quit(self) -> None: ...
    def notify(self, text: str) -> None: ...
    def refuse(self, text: str) -> None: ...
    def redraw(self) -> None: ...
    def change_settings(self, **changes: Any) -> None: ...

    def spend_press(self) -> None:
        """The letter of the key that is down is not for any field that now has the focus."""

    def ask_coach(
        self, work: Callable[[], Result], then: Callable[[Result], object]
    ) -> Future[Result]:
        """Do the work off the window's thread."""

    def when_done(
        self,
        future: Future[Result],
        then: Callable[[Result], object],
        failed: Callable[[str], object] | None = None,
    ) -> Future[Result]:
        """Hand a worker's result, or the cause of its failure, back between frames."""


class Scene(ABC):
    """Only the top scene of the stack gets input and time; those beneath it are paused."""

    covers_window = True
    music = ""
    """The piece to play; with none, that of the scene beneath goes on."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.controls = Controls(lambda: context.audio.play("button"), context.guard)

    @property
    def animating(self) -> bool:
        """While it is not, the window is redrawn only after input or `context.redraw()`."""
        return False

    def refresh(self, area: FRect) -> None:
        """Runs before input and before drawing."""
        self.controls.refresh()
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

    def between_frames(self) -> None:
        """The time to begin work on another thread, where it slows no frame."""
        return

    def paused(self) -> None:
        """It is about to be covered or closed, perhaps for good."""
        return

    def resumed(self) -> None:
        """The scene above has gone."""
        return

    def restyled(self) -> None:
        """The settings have changed."""
        return
