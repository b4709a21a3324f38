"""`progress`: a player's results and leaks, in the terminal."""

import argparse
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.cli.front_ends import with_home
from game.cli.options import Commands, add_json
from game.engine.text import printable
from game.session.home import Home
from game.storage.profiles import player_name
from game.storage.text import StorageError

if TYPE_CHECKING:
    from game.session.history.progress import Overview

Result = TypeVar("Result")

_MOST_SOLVED = 20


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


def finish_upgrade(home: Home) -> None:
    from game.terminal.console import watched_job

    with watched_job() as job:
        home.historian.history.upgrade(job)


def finish_first_grades(home: Home, player: str) -> None:
    from game.session.history.grading import cores
    from game.terminal.console import watched_job

    with watched_job() as job:
        home.historian.grader.catch_up(job, player, processes=cores())


def _grade(home: Home, player: str) -> None:
    """A game or two played here are solved too. A long backlog is left for the background."""
    from game.terminal.console import watched_job

    finish_first_grades(home, player)
    history = home.historian.history
    played_here = [ledger for ledger in history.ledgers(player) if not ledger.imported]
    unsolved = history.unsolved(played_here, _MOST_SOLVED + 1)
    if len(unsolved) <= _MOST_SOLVED:
        with watched_job() as job:
            home.historian.grader.solve(unsolved, job)


def _report(args: argparse.Namespace, home: Home) -> None:
    from game.career.manager import report
    from game.session.history.progress import Overview, backlog_note, groups_of
    from game.session.run.store import RunStore
    from game.training.schedule import due_count

    player, history = player_of(args, home), home.historian.history
    finish_upgrade(home)
    # Ctrl+C cuts the grading short, and the figures then say that they are provisional.
    with suppress(KeyboardInterrupt):
        _or_warn(home, lambda: _grade(home, player))
    due = _or_warn(home, lambda: due_count(home, player)) or 0
    career = _or_warn(home, lambda: report(home, player))
    runs = RunStore(home, player).figures()
    ledgers = history.ledgers(player)
    if args.json:
        poker = [each for each in ledgers if each.game == "poker" and not each.imported]
        counted = {
            "hands": poker,
            "rounds": [each for each in ledgers if each.game == "blackjack"],
            "imported": [each for each in ledgers if each.imported],
        }
        found = {name: history.totals(some).hands for name, some in counted.items()}
        accuracy = history.totals(poker).accuracy.share
        modes = {"career": career, "run": runs, "drills": {"due": due}}
        print(json.dumps(found | {"accuracy": accuracy} | modes))
        if note := backlog_note(history.backlog(ledgers)):
            home.warn(f"{note}.")
    else:
        overviews = [Overview.of(history, group) for group in groups_of(ledgers)]
        _print(player, overviews, {ledger.player for ledger in history.ledgers()})
        if career:
            room = str(career["room"]).replace("-", " ").title()
            print(f"Career: a bankroll of {career['bankroll']:,}, in the {room}.")
        if runs["played"]:
            print(
                "After Hours: {won:,} won of {played:,}; best score {best_score:,}.".format(**runs)
            )
        print(f"Drills due: {due:,}." + " `holecard train` plays them." * (due > 0))


def _or_warn(home: Home, find: Callable[[], Result]) -> Result | None:
    """One damaged file must not hide what the others hold."""
    try:
        return find()
    except StorageError as error:
        home.warn(str(error))
        return None


def _print(player: str, overviews: list["Overview"], players: set[str]) -> None:
    from game.terminal.progress import progress_lines

    print(f"Progress of {player}" if overviews else f"{player} has no hands yet.")
    if players and not overviews:
        print(
            printable(f"With --name, there is the progress of {', '.join(sorted(players))}.", 500)
        )
    print(*progress_lines(overviews), "", sep="\n")
