"""`progress`: a player's results and leaks, in the terminal."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.cli.front_ends import with_home
from game.cli.options import Commands, add_json
from game.engine.text import printable
from game.session.home import Home
from game.session.phrases import counted
from game.storage.profiles import player_name
from game.storage.text import StorageError

if TYPE_CHECKING:
    from game.session.history.overview import Overview
    from game.storage.history.store import History

Result = TypeVar("Result")


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("progress", help="your results and leaks")
    add_whose_history(parser)
    add_json(parser)
    parser.set_defaults(run=lambda args: with_home(args, lambda home: _report(args, home)))


def add_whose_history(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--name", help="whose; by default, whoever played last")
    folder = "the folder for saves, settings and history"
    parser.add_argument("--saves", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=folder)


def player_of(args: argparse.Namespace, home: Home) -> str:
    return home.player if args.name is None else player_name(args.name)


def waiting_news(waiting: int) -> str:
    verb = "waits" if waiting == 1 else "wait"
    return (
        f"{counted(waiting, 'hand')} {verb} for the coach, who grades them while the game is open."
    )


def finish_upgrade(home: Home) -> None:
    from game.terminal.console import watched_job

    if home.historian.exists:
        with watched_job() as job:
            home.historian.upgrade(job)


def _report(args: argparse.Namespace, home: Home) -> None:
    from game.career.manager import report
    from game.training.schedule import due_count

    player = player_of(args, home)
    finish_upgrade(home)
    # This has the newest hands graded, so it comes before the figures.
    due = _or_warn(home, lambda: due_count(home, player)) or 0
    career = _or_warn(home, lambda: report(home, player))
    overviews: list[Overview] = []
    players: set[str] = set()
    if home.historian.exists:
        overviews, players = home.historian.ask(lambda history: _read(history, player)).result()
    rule_sets = [each for each in overviews if len(each.book.ledgers) == 1]
    if args.json:
        counts = dict.fromkeys(("hands", "rounds", "imported"), 0)
        for book, progress, *_ in rule_sets:
            counts["imported" if book.imported else f"{book.noun}s"] += progress.results.hands
        print(json.dumps(counts | {"career": career, "drills": {"due": due}}))
    else:
        _print(player, overviews, players)
        if career:
            room = str(career["room"]).replace("-", " ").title()
            print(f"Career: a bankroll of {career['bankroll']:,}, in the {room}.")
        print(f"Drills due: {due:,}." + " `holecard train` plays them." * (due > 0))
    if waiting := sum(each.waiting for each in rule_sets):
        (home.warn if args.json else print)(waiting_news(waiting))


def _or_warn(home: Home, find: Callable[[], Result]) -> Result | None:
    """One damaged file must not hide what the others hold."""
    try:
        return find()
    except StorageError as error:
        home.warn(str(error))
        return None


def _read(history: "History", player: str) -> tuple[list["Overview"], set[str]]:
    from game.session.history.books import books_of
    from game.session.history.overview import overview_of

    overviews = [overview_of(history, book) for book in books_of(history.ledgers(player))]
    return overviews, {ledger.player for ledger in history.ledgers()}


def _print(player: str, overviews: list["Overview"], players: set[str]) -> None:
    from game.terminal.progress import progress_lines

    print(f"Progress of {player}" if overviews else f"{player} has no hands yet.")
    if players and not overviews:
        print(
            printable(f"With --name, there is the progress of {', '.join(sorted(players))}.", 500)
        )
    print(*progress_lines(overviews), "", sep="\n")
