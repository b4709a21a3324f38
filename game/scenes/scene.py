"""What every scene is, and what it may ask of the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from pygame import FRect

from game.session.home import Home
from game.storage.settings import Settings
from game.ui.audio import Audio
from game.ui.bindings import Bindings
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.guard import Guard
from game.ui.inputs import Input

if TYPE_CHECKING:
    from game.session.game import Game
    from game.session.past_hands import PastHands
    from game.session.session import Session

Result = TypeVar("Result")


class Pace(NamedTuple):
    """Factors for the length of movements and of pauses."""

    motion: float = 0
    pause: float = 0


class Context(Protocol):
    """A scene opens another by pushing it. Only those that would make a ring of imports are
    opened by name: `play`, `load`, `review` and `show_progress`.
    """

    home: Home
    audio: Audio
    guard: Guard
    bindings: Bindings
    now: float
    seed: int | None
    """The command line's, for games that are begun later from a lobby."""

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

    def play(self, session: "Session[Any]") -> None: ...

    def load(self, path: Callable[[], Path]) -> None:
        """A game that cannot be found or loaded leaves everything as it is."""

    def quick_load(self) -> None: ...

    def review(self, hands: "PastHands") -> None:
        """Opens once the first hand is loaded, unless the player has moved on by then."""

    def review_game(self, session: "Session[Any]") -> None: ...
    def show_progress(self, game: "Game[Any] | None" = None) -> None: ...
    def show_import(self) -> None: ...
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


class HostScenes:
    """What a game's host shows around its table. Each host has a line in `games.HOSTS`."""

    def __init__(self, context: Context, session: "Session[Any]") -> None:
        self.context, self.session = context, session

    def show_result(self) -> None:
        """The game has ended."""

    def open_notebook(self, seat: int) -> None:
        """For a host that `keeps_notebook`."""

    def open_lobby(self) -> None:
        """For a host that has a `room`."""


class Scene(ABC):
    """Only the top scene of the stack gets input and time; those beneath it are paused."""

    covers_window = True
    music = ""
    """The piece to play; with none, that of the scene beneath goes on."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.controls = Controls(
            lambda: context.audio.play("button"), context.guard, context.bindings
        )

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

    def draw_over(self, canvas: Canvas) -> None:
        """What passes over the widgets for a moment, such as a tooltip."""
        return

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
