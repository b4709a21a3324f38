"""The commands that play: in a window, or with `--text` in the terminal.

The games are imported late, so that the window opens without waiting for them.
"""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.bots.registry import Difficulty
from game.cli.front_ends import Opener, add_shared_options, play_game, play_run, with_home
from game.cli.options import (
    Commands,
    add_blackjack_table,
    add_seed,
    blackjack_rules,
    blinds,
    whole_number,
)
from game.engine.errors import GameError
from game.engine.poker.rules import (
    MAX_CHIPS,
    MAX_SEATS,
    MIN_CHIPS,
    MIN_SEATS,
    PRESETS,
    PokerRules,
    Variant,
)
from game.session.home import Home
from game.session.plans import DEFAULT_BANKROLL, NewBlackjack, NewPoker

if TYPE_CHECKING:
    from game.session.session import Session


def _add_new_game_options(parser: argparse.ArgumentParser, opener: Opener) -> None:
    parser.add_argument("--name", help="your name at the table")
    chips = whole_number(MIN_CHIPS, MAX_CHIPS)
    parser.add_argument("--chips", type=chips, metavar="N", help="the starting chips")
    parser.add_argument(
        "--house-rule", default="", metavar="NAME", help="a twist, as in the career"
    )
    add_seed(parser)
    add_shared_options(parser, opener)


def add_to(commands: Commands) -> None:
    blackjack = commands.add_parser("blackjack", help="start a game of blackjack")
    add_blackjack_table(blackjack)
    _add_new_game_options(blackjack, _new_blackjack)
    blackjack.set_defaults(kind="blackjack")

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
    poker.set_defaults(kind="poker")

    resume = commands.add_parser("continue", help="the latest unfinished game or run")
    add_shared_options(resume, _continue)
    resume.set_defaults(run=lambda args: with_home(args, lambda home: _go_on(args, home)))
    load = commands.add_parser("load", help="load a save")
    load.add_argument("file", metavar="FILE", help="a path, or a save's name")
    add_shared_options(load, _load)


def _player(args: argparse.Namespace, home: Home) -> str:
    return home.settings.player if args.name is None else str(args.name)


def _begin(args: argparse.Namespace, home: Home, plan: NewBlackjack | NewPoker) -> "Session[Any]":
    from game.session.session import begin

    session = begin(home, plan)
    if args.name is not None:
        home.settings.change(player=session.game.player)
    return session


def _resume(home: Home, path: Path) -> "Session[Any]":
    from game.hosts import resume

    return resume(home, path)


def _new_blackjack(args: argparse.Namespace, home: Home) -> "Session[Any]":
    return _begin(args, home, blackjack_plan(args, _player(args, home)))


def _new_poker(args: argparse.Namespace, home: Home) -> "Session[Any]":
    return _begin(args, home, poker_plan(args, _player(args, home), tuple(home.allowed_bots)))


def _go_on(args: argparse.Namespace, home: Home) -> None:
    from game.session.run.store import RunStore

    store = RunStore(home, home.player)
    if kept := store.to_continue():
        from game.session.run.playing import RunSession

        play_run(args, home, lambda: RunSession(store, kept.path))
    else:
        play_game(args, home)


def _continue(args: argparse.Namespace, home: Home) -> "Session[Any]":
    return _resume(home, home.game_to_continue())


def _load(args: argparse.Namespace, home: Home) -> "Session[Any]":
    path = Path(args.file)
    if os.path.isdir(path) or not os.path.lexists(path):  # noqa: PTH112 (this never raises)
        try:
            path = home.saves.find(args.file)
        except GameError:
            # What looks like a path gets the path's own trouble named, by loading it.
            if path.name == args.file and not os.path.lexists(path):
                raise
    return _resume(home, path)


def blackjack_plan(args: argparse.Namespace, player: str) -> NewBlackjack:
    rules = blackjack_rules(args, default_casino=bool(args.chips or args.house_rule))
    rules = replace(rules, house_rule=args.house_rule)
    if args.chips is not None and not rules.casino:
        raise GameError("Classic Blackjack has no chips; use --rules casino.")
    return NewBlackjack(player, rules, args.chips or DEFAULT_BANKROLL, args.seed)


def poker_plan(args: argparse.Namespace, player: str, bots: tuple[str, ...]) -> NewPoker:
    rules = replace(_poker_rules(args, len(bots)), house_rule=args.house_rule)
    return NewPoker(player, rules, Difficulty(args.difficulty), bots, args.seed)


def _poker_rules(args: argparse.Namespace, bots: int) -> PokerRules:
    variant = Variant(args.rules or ("cash" if args.blinds or args.seats else "extreme"))
    preset = PRESETS[variant]
    level_hands = preset.level_hands if args.level_hands is None else args.level_hands
    if preset.rule_set.fixed_seats and args.seats not in (None, preset.seats):
        raise GameError(f"{preset.title} has {preset.seats} seats; use --rules cash.")
    if args.blinds and not preset.structure.has_blinds:
        raise GameError(f"{preset.title} has no blinds; use --rules cash.")
    if preset.rule_set.rebuys and level_hands:
        raise GameError("A cash game's blinds are fixed; use --rules tournament.")
    small, big = args.blinds or (preset.small_blind, preset.big_blind)
    chips = args.chips or preset.chips_for(big)
    seats = args.seats or (bots + 1 if bots and not preset.rule_set.fixed_seats else preset.seats)
    return PokerRules(variant, seats, chips, small, big, args.ante, level_hands)
