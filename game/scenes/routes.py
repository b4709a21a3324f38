"""Where a scene may lead, without knowing the scene that it leads to. `wiring` knows."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from game.coach.leaks import Leak
    from game.session.game import Game
    from game.session.past_hands import PastHands
    from game.session.session import Session

Ending = Callable[["Session[Any]"], object]
"""What follows a game's end."""


class Routes(Protocol):
    def play(self, session: "Session[Any]", ending: Ending | None = None) -> None:
        """Without an ending, the game's host supplies it."""

    def load(self, path: Callable[[], Path]) -> None:
        """A game that cannot be found or loaded leaves everything as it is."""

    def quick_load(self) -> None: ...
    def open_files(self, paths: Sequence[Path]) -> None: ...
    def new_blackjack(self) -> None: ...
    def new_poker(self) -> None: ...
    def saves(self, to_save: "Session[Any] | None" = None) -> None: ...
    def settings(self) -> None: ...
    def help(self, game: "Game[Any] | None" = None) -> None: ...
    def progress(self, game: "Game[Any] | None" = None) -> None: ...

    def review(self, hands: "PastHands") -> None:
        """Opens once the first hand is loaded, unless the player has moved on by then."""

    def review_latest(self, session: "Session[Any]") -> None: ...
    def notebook(self, session: "Session[Any]", seat: int) -> None: ...

    def career(self, seed: int | None = None, event: str = "") -> None:
        """The lobby, and with `event` the way to that table. A seed holds for this run."""

    def train(self) -> None: ...
    def lesson(self) -> None: ...
    def drill_leak(self, player: str, leak: "Leak") -> None: ...
