"""The `run`, `career`, `train` and `daily` commands."""

import argparse
import re
from contextlib import suppress
from datetime import date

from game.cli.front_ends import play_run, with_home
from game.cli.options import Commands, add_seed, add_text, add_window_options
from game.engine.errors import GameError, quoted
from game.session.home import Home
from game.storage.profiles import player_name


def _add_career(commands: Commands) -> None:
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
        from game.career.manager import CareerManager
        from game.terminal.career import TextLobby
        from game.terminal.console import typed_lines
        from game.terminal.play import TextGame

        lobby = TextLobby(CareerManager(home, home.player, args.seed))
        TextGame(home, lobby, args.seed).run(typed_lines())
    else:
        from game.scenes import launch
        from game.scenes.career.lobby import open_lobby

        launch.run(home, open_lobby, args.seed)


def _add_run(commands: Commands) -> None:
    parser = commands.add_parser("run", help="After Hours: win at blackjack, be paid at poker")
    parser.add_argument("--name", help="your name at the table")
    parser.add_argument("--daily", action="store_true", help="today's run, the same for everyone")
    add_text(parser)
    add_seed(parser)
    add_window_options(parser)
    parser.set_defaults(run=lambda args: with_home(args, lambda home: _begin_run(args, home)))


def _begin_run(args: argparse.Namespace, home: Home) -> None:
    from game.session.run.playing import RunSession
    from game.session.run.store import RunStore

    if args.daily and args.seed is not None:
        raise GameError("The daily run has its own seed; leave out --seed or --daily.")
    store = RunStore(home, _player(args, home))
    if args.daily:
        play_run(args, home, lambda: RunSession.daily(store, date.today()))
    else:
        play_run(args, home, lambda: RunSession.begin(store, args.seed))


def add_to(commands: Commands) -> None:
    _add_run(commands)
    _add_career(commands)
    train = commands.add_parser("train", help="today's drills")
    train.set_defaults(run=lambda args: with_home(args, lambda home: _train(args, home)))
    daily = commands.add_parser("daily", help="the daily deal")
    daily.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="another day's (today)")
    daily.set_defaults(run=lambda args: with_home(args, lambda home: _daily(args, home)))
    for parser in (train, daily):
        parser.add_argument("--name", help="your name at the table")
        add_text(parser)
        add_window_options(parser)


def _date(text: str) -> date:
    if written := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip()):
        with suppress(ValueError):
            return date(*map(int, written.groups()))
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date such as 2026-03-14")


def _player(args: argparse.Namespace, home: Home) -> str:
    if args.name is not None:
        home.settings.change(player=player_name(args.name))
    return home.player


def _train(args: argparse.Namespace, home: Home) -> None:
    player = _player(args, home)
    if getattr(args, "text", False):
        from game.terminal.console import typed_lines
        from game.terminal.training import train

        train(home, player, typed_lines())
    else:
        from game.scenes import launch
        from game.scenes.training.hub import open_todays_drills

        launch.run(home, open_todays_drills)


def _daily(args: argparse.Namespace, home: Home) -> None:
    from game.training.schedule import today

    player, day = _player(args, home), args.date or today()
    if getattr(args, "text", False):
        from game.terminal.console import typed_lines
        from game.terminal.training import play_daily

        play_daily(home, player, day, typed_lines())
    else:
        from game.scenes import launch
        from game.scenes.training.daily import open_daily

        launch.run(home, lambda app: open_daily(app, day))
