"""The `career` command: the hotel's lobby, in a window or in the terminal."""

import argparse

from game.cli.front_ends import with_home
from game.cli.options import Commands, add_seed, add_text, add_window_options
from game.session.home import Home
from game.storage.profiles import player_name


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("career", help="climb the Hotel Meridian")
    parser.add_argument("--name", help="whose career")
    add_text(parser)
    add_seed(parser)
    add_window_options(parser)
    parser.set_defaults(run=lambda args: with_home(args, lambda home: _open_lobby(args, home)))


def _open_lobby(args: argparse.Namespace, home: Home) -> None:
    if args.name is not None:
        home.settings.change(player=player_name(args.name))
    if getattr(args, "text", False):
        from game.career.desk import Desk
        from game.terminal.career.lobby import TextLobby
        from game.terminal.console import typed_lines
        from game.terminal.play import TextGame

        lobby = TextLobby(Desk(home, home.player, args.seed))
        TextGame(home, lobby, args.seed).run(typed_lines())
    else:
        from game.scenes import launch
        from game.scenes.career.lobby import open_lobby

        launch.run(home, open_lobby, args.seed)
