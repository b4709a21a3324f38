"""The commands that play: in a window, or with `--text` in the terminal."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.bots.registry import Difficulty, is_custom
from game.cli.new_game import blackjack_plan, poker_plan
from game.cli.options import (
    Commands,
    add_blackjack_table,
    add_bots,
    add_seed,
    add_window_options,
    blinds,
    whole_number,
)
from game.engine.blackjack.rules import CLASSIC
from game.engine.errors import GameError
from game.engine.poker.rules import MAX_CHIPS, MAX_SEATS, MIN_CHIPS, MIN_SEATS, PokerRules, Variant
from game.engine.text import printable
from game.hosts import resume
from game.session.crash import report_crash
from game.session.home import Home
from game.session.plans import NewBlackjack, NewPoker
from game.session.session import Session, begin
from game.session.setup import check_bots
from game.storage.locations import default_saves_folder

Opener = Callable[[argparse.Namespace, Home], Session[Any]]


def add_shared_options(parser: argparse.ArgumentParser, opener: Opener | None) -> None:
    parser.add_argument(
        "--text", action="store_true", default=argparse.SUPPRESS, help="play in the terminal"
    )
    add_window_options(parser)
    add_bots(parser)
    parser.set_defaults(run=_play, opener=opener)


def _add_new_game_options(parser: argparse.ArgumentParser, opener: Opener) -> None:
    parser.add_argument("--name", help="your name at the table")
    chips = whole_number(MIN_CHIPS, MAX_CHIPS)
    parser.add_argument("--chips", type=chips, metavar="N", help="the starting chips")
    add_seed(parser)
    add_shared_options(parser, opener)


def add_to(commands: Commands) -> None:
    blackjack = commands.add_parser("blackjack", help="start a game of blackjack")
    add_blackjack_table(blackjack)
    _add_new_game_options(blackjack, _new_blackjack)

    poker = commands.add_parser("poker", help="start a game of poker")
    add = poker.add_argument
    rules = "extreme, unless --seats or --blinds asks for a cash game"
    add("--rules", type=str.lower, choices=[variant.value for variant in Variant], help=rules)
    add("--seats", type=whole_number(MIN_SEATS, MAX_SEATS), metavar="N", help="yours included")
    add("--blinds", type=blinds, metavar="5/10", help="the small and big blind")
    add("--ante", type=whole_number(0, MAX_CHIPS), default=0, metavar="N", help="from everyone")
    rising = "raise the blinds and ante every N hands"
    add("--level-hands", type=whole_number(0, 1000), metavar="N", help=rising)
    levels, drawn = (
        [level.value for level in Difficulty],
        "of the opponents, unless --bots is given",
    )
    add("--difficulty", type=str.lower, choices=levels, default="normal", help=drawn)
    _add_new_game_options(poker, _new_poker)

    add_shared_options(
        commands.add_parser("continue", help="the latest unfinished game"), _continue
    )
    load = commands.add_parser("load", help="load a save")
    load.add_argument("file", metavar="FILE", help="a path, or a save's name")
    add_shared_options(load, _load)


def _player(args: argparse.Namespace, home: Home) -> str:
    return home.settings.player if args.name is None else str(args.name)


def _begin(args: argparse.Namespace, home: Home, plan: NewBlackjack | NewPoker) -> Session[Any]:
    session = begin(home, plan)
    if args.name is not None:
        home.settings.change(player=session.game.player)
    return session


def _new_blackjack(args: argparse.Namespace, home: Home) -> Session[Any]:
    return _begin(args, home, blackjack_plan(args, _player(args, home)))


def _new_poker(args: argparse.Namespace, home: Home) -> Session[Any]:
    return _begin(args, home, poker_plan(args, _player(args, home), tuple(home.allowed_bots)))


def _continue(args: argparse.Namespace, home: Home) -> Session[Any]:
    return resume(home, home.game_to_continue())


def _load(args: argparse.Namespace, home: Home) -> Session[Any]:
    path = Path(args.file)
    if os.path.isdir(path) or not os.path.lexists(path):  # noqa: PTH112 (this never raises)
        try:
            path = home.saves.find(args.file)
        except GameError:
            # What looks like a path gets the path's own trouble named, by loading it.
            if path.name == args.file and not os.path.lexists(path):
                raise
    return resume(home, path)


def with_home(args: argparse.Namespace, run: Callable[[Home], None]) -> int:
    bots = [name if is_custom(name) else name.lower() for name in getattr(args, "bots", ())]
    check_bots(bots)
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
    front_end = _in_terminal if getattr(args, "text", False) else _in_window
    return with_home(args, lambda home: front_end(args, home))


def _in_terminal(args: argparse.Namespace, home: Home) -> None:
    from game.career.desk import Desk
    from game.terminal.career.lobby import TextLobby
    from game.terminal.console import typed_lines
    from game.terminal.play import TextGame, ask_which_game

    lines, player = typed_lines(), home.settings.player
    if args.opener:
        session = args.opener(args, home)
    else:
        match ask_which_game(lines, can_continue=bool(home.saves.latest_unfinished()[0])):
            case "blackjack":
                session = begin(home, NewBlackjack(player, CLASSIC))
            case "poker":
                session = begin(home, NewPoker(player, PokerRules(), bots=tuple(home.allowed_bots)))
            case "career":
                TextGame(home, TextLobby(Desk(home, player))).run(lines)
                return
            case "continue":
                session = _continue(args, home)
            case _:
                return
    TextGame(home, session).run(lines)


def _in_window(args: argparse.Namespace, home: Home) -> None:
    from game.scenes import launch

    launch.play(home, (lambda: args.opener(args, home)) if args.opener else None)


def replay_in_window(args: argparse.Namespace) -> int:
    from game.scenes import launch

    paths = [Path(file) for file in args.files]
    return with_home(args, lambda home: launch.replay(home, paths, args.player))
