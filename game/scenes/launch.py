"""Opening the window."""

import gc
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pygame

from game.engine import GameKind
from game.engine.errors import GameError
from game.scenes import title_room
from game.session.home import Home, report_crash
from game.ui import screen
from game.ui.window import NoDisplayError, Window, start_display

if TYPE_CHECKING:
    from game.scenes.app import App
    from game.session.session import Session


def open_app(home: Home, ahead: GameKind | Literal["title", ""] = "") -> "App":
    """A window on the title scene. The pictures for what lies `ahead` are begun at once."""
    try:
        start_display()
        size = (home.settings.now.window_width, home.settings.now.window_height)
        window = Window("Hole Card", size)
    except NoDisplayError as error:
        raise GameError(f"Cannot open a window: {error}. Add --text to play here.") from None
    if ahead == "title":
        title_room.begin_painting(window.viewport)
    elif ahead:
        from game.scenes.table import scenery
        from game.ui.canvas import Canvas

        scenery.begin_painting(
            Canvas(window.surface, window.viewport), ahead, "", home.settings.now
        )
    from game.scenes.app import App
    from game.scenes.title import TitleScene

    # Or a busy coach would hold the interpreter for a third of a frame at a time.
    sys.setswitchinterval(0.0005)
    app = App(home, window)
    app.push(TitleScene(app))
    if not screen.fits(size) and home.settings.overridden("window_width"):
        app.notify("The window is {} by {}: the screen has no room for more.".format(*window.size))
    return app


def run(
    home: Home,
    prepare: Callable[["App"], None] | None = None,
    seed: int | None = None,
    kind: GameKind | Literal[""] = "",
) -> None:
    """`prepare` puts the first scene on top of the title: if `kind`, that game's free play."""
    # Starting makes no garbage, and a search for it would delay the first frame.
    gc.disable()
    try:
        app = open_app(home, kind if prepare else "title")
        app.seed = seed
        try:
            if prepare:
                prepare(app)
            _run_or_report(app)
        finally:
            app.shut_down()
            pygame.quit()
    finally:
        gc.enable()


def _run_or_report(app: "App") -> None:
    try:
        app.run()
    except Exception as error:
        told = report_crash(error, app.home.folder)
        # The player may have no terminal in sight.
        if pygame.display.get_driver() not in ("dummy", "offscreen"):
            with suppress(pygame.error):
                pygame.display.message_box("Hole Card", told, "error")
        raise SystemExit(told) from None


def play(
    home: Home, first_game: Callable[[], "Session[Any]"] | None, kind: GameKind | Literal[""] = ""
) -> None:
    def sit_down(app: "App") -> None:
        from game.scenes.table import scenery

        assert first_game is not None
        session = first_game()
        scenery.begin_painting(app.canvas, session.game.kind, session.host.room, app.settings)
        app.play(session)

    run(home, sit_down if first_game else None, kind=kind)


def replay(home: Home, paths: Sequence[Path], player: str | None) -> None:
    from game.scenes.review.scene import ReviewScene
    from game.session.past_hands import OutsideHands

    hands = OutsideHands(paths, player)
    first = hands.load(hands.first)
    run(home, lambda app: app.push(ReviewScene(app, hands, first)))
