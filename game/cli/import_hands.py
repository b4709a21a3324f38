"""`import`: a player's own hands from poker sites and PHH files, into the history."""

import argparse
import os
from pathlib import Path

from game.cli.front_ends import with_home
from game.cli.options import Commands
from game.cli.progress import add_whose_history, finish_first_grades, finish_upgrade, player_of
from game.engine.errors import GameError
from game.engine.text import printable
from game.session.home import Home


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
        _show_night(home, player, outcome.keys)
    return used


def _show_night(home: Home, player: str, keys: list[str]) -> None:
    from game.session.history.reports import night_of, solve_costliest
    from game.terminal.console import watched_job
    from game.terminal.progress import night_lines

    finish_first_grades(home, player)
    if night := night_of(home.historian.history, player, keys):
        with watched_job() as job:
            grades = solve_costliest(home.historian, night, job)
        print(*night_lines(night, grades), sep="\n")
