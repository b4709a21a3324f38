"""From a command to the window or the terminal. It imports little, for the first frame's sake."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli.options import add_bots, add_text, add_window_options
from game.engine.errors import GameError
from game.engine.text import printable
from game.session.home import Home, report_crash
from game.storage.saves.folder import default_saves_folder

if TYPE_CHECKING:
    from game.session.run.playing import RunSession
    from game.session.session import Session

Opener = Callable[[argparse.Namespace, Home], "Session[Any]"]


def add_shared_options(parser: argparse.ArgumentParser, opener: Opener | None) -> None:
    add_text(parser)
    add_window_options(parser)
    add_bots(parser)
    parser.set_defaults(run=_play, opener=opener)


def with_home(args: argparse.Namespace, run: Callable[[Home], None]) -> int:
    if bots := getattr(args, "bots", ()):
        from game.session.setup import checked_bots

        bots = checked_bots(bots)
    folder = Path(os.path.expanduser(getattr(args, "saves", None) or default_saves_folder()))  # noqa: PTH111
    home = Home(folder, bots)
    if getattr(args, "mute", False):
        home.settings.override(muted=True)
    if size := getattr(args, "size", None):
        home.settings.override(window_width=size[0], window_height=size[1], full_screen=False)
    try:
        run(home)
    except GameError:
        raise
    except Exception as error:
        print(report_crash(error, folder), file=sys.stderr)
        return 1
    finally:
        home.close()
        for warning in home.take_warnings():
            print(printable(warning), file=sys.stderr)
    return 0


def _play(args: argparse.Namespace) -> int:
    return with_home(args, lambda home: play_game(args, home))


def play_game(args: argparse.Namespace, home: Home) -> None:
    if getattr(args, "text", False):
        from game.terminal.play import play

        play(home, args.opener(args, home) if args.opener else None)
    else:
        from game.scenes import launch

        first_game = (lambda: args.opener(args, home)) if args.opener else None
        launch.play(home, first_game, getattr(args, "kind", ""))


def play_run(args: argparse.Namespace, home: Home, opener: Callable[[], "RunSession"]) -> None:
    if getattr(args, "text", False):
        from game.terminal import run
        from game.terminal.console import typed_lines

        run.play_run(opener(), typed_lines())
    else:
        from game.scenes import launch
        from game.scenes.afterhours.flow import show_run

        launch.run(home, lambda app: show_run(app, opener()))


def replay_in_window(args: argparse.Namespace) -> int:
    from game.scenes import launch

    paths = [Path(file) for file in args.files]
    return with_home(args, lambda home: launch.replay(home, paths, args.player))
