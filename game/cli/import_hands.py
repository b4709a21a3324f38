"""`import`: a player's own hands from poker sites and PHH files, into the history."""

import argparse
import os
from pathlib import Path

from game.cli.front_ends import with_home
from game.cli.options import Commands
from game.cli.progress import add_whose_history, finish_upgrade, player_of, waiting_news
from game.engine.errors import GameError
from game.engine.text import printable
from game.session.home import Home

_GRADING_SECONDS = 1.5


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "import",
        help="add your online hands to Progress, leaks and drills",
        description="Keep your own hands from PokerStars, GGPoker or PHH files, each only once.",
    )
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file, folder or zip")
    add_whose_history(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if no hand at all could be used."""
    for path in args.paths:
        if not os.path.lexists(path):
            raise GameError(f"There is no file {path}.")
    used: list[int] = []
    return with_home(args, lambda home: used.append(_import(args, home))) or int(not any(used))


def _import(args: argparse.Namespace, home: Home) -> int:
    from game.session.history.importing import Imported, import_hands
    from game.terminal.console import watched_job

    player, historian, outcome = player_of(args, home), home.historian, Imported()
    finish_upgrade(home)
    try:
        with watched_job() as job:
            import_hands(historian, player, args.paths, job, outcome)
    finally:
        print(outcome.headline)
        for line in outcome.explanations:
            print(" ", printable(line))
    if used := outcome.new + outcome.repeated:
        print(printable(f"They count for {player}."), flush=True)
        if waiting := historian.grade_newest(player, _GRADING_SECONDS):
            print(waiting_news(waiting))
    return used
