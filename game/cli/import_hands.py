"""`import`: a player's own hands from poker sites and PHH files, into the history."""

import argparse
import os
import time
from pathlib import Path
from typing import NoReturn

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
        description="Keep your own hands from PokerStars, GGPoker, Poker Now or PHH files, each "
        "only once. With no PATH: the new ones in the folders that earlier hands came from.",
    )
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a file, folder or zip")
    parser.add_argument("--player", metavar="NAME", help="you, where the files do not say")
    add_whose_history(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if no hand at all could be used."""
    for path in args.paths:
        if not os.path.lexists(path):
            raise GameError(f"There is no file {path}.")
    done: list[bool] = []
    return with_home(args, lambda home: done.append(_import(args, home))) or int(not any(done))


def _import(args: argparse.Namespace, home: Home) -> bool:
    from game.session.history.importing import Imported, import_hands
    from game.storage.hand_files.folders import HandFolders, new_files, seat_name_in
    from game.storage.hand_files.reading import HandFiles
    from game.terminal.console import watched_job

    player, outcome, began = player_of(args, home), Imported(), int(time.time())
    folders = HandFolders(home.folder, player, home.warn)
    known = [] if args.paths else folders.remembered()
    if not (args.paths or known):
        _say_where_hands_are([folder.path for folder in folders.offered()])
    if not (paths := args.paths or new_files(known)):
        print("There are no new hands in", printable(", ".join(each.path for each in known)))
        return True
    seat = seat_name_in(known) if args.player is None else HandFiles(paths).find_player(args.player)
    finish_upgrade(home)
    try:
        with watched_job() as job:
            import_hands(home.historian, player, paths, job, outcome, seat)
    finally:
        print(outcome.headline)
        for line in outcome.explanations:
            print(" ", printable(line))
    used = outcome.new + outcome.repeated
    if outcome.lacks_owner or (outcome.unclaimed and not used):
        names = ", ".join(name[:40] for name, _ in outcome.unclaimed.most_common(10))
        print(printable(f"Which player are you? Add --player and one of: {names}."))
    if used:
        if args.paths:
            folders.remember(args.paths, seat, began)
        elif not outcome.lacks_owner:
            folders.mark_read(known, seat, began)
        print(printable(f"They count for {player}."), flush=True)
        _show_night(home, player, outcome.keys)
    return used > 0


def _say_where_hands_are(found: list[str]) -> NoReturn:
    from game.storage.hand_files.folders import HOW_TO_DOWNLOAD

    for path in found:
        print(printable(f"PokerStars has saved hands in {path}"))
    for site, how in HOW_TO_DOWNLOAD.items():
        print(f"{site}: {how}")
    raise GameError("Name a file, folder or zip. After that, `import` alone brings in new hands.")


def _show_night(home: Home, player: str, keys: list[str]) -> None:
    from game.session.history.reports import night_of, solve_costliest
    from game.terminal.console import watched_job
    from game.terminal.progress import night_lines

    finish_first_grades(home, player)
    if night := night_of(home.historian.history, player, keys):
        with watched_job() as job:
            grades = solve_costliest(home.historian, night, job)
        print(*night_lines(night, grades), sep="\n")
