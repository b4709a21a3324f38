"""`export`: a player's poker hands, out of the history and into a PHH file."""

import argparse
from pathlib import Path

from game.cli.front_ends import with_home
from game.cli.options import Commands
from game.cli.progress import add_whose_history, finish_upgrade, player_of
from game.engine.errors import GameError, quoted
from game.engine.text import printable
from game.session.home import Home


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "export",
        help="write your poker hands to a PHH file",
        description="Write all your poker hands, played here or imported, to a file that "
        "`import` and other poker programs read.",
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="such as hands.phhs")
    add_whose_history(parser)
    parser.set_defaults(run=lambda args: with_home(args, lambda home: _export(args, home)))


def _export(args: argparse.Namespace, home: Home) -> None:
    from game.session.history.exporting import can_export, export_to
    from game.terminal.console import watched_job

    player, history = player_of(args, home), home.historian.history
    finish_upgrade(home)
    if not (ledgers := [each for each in history.ledgers(player) if can_export(each.game)]):
        raise GameError(f"There are no poker hands of {quoted(player)} to export.")
    with watched_job() as job:
        print(printable(export_to(history, ledgers, args.file, job).news))
