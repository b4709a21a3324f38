"""Argument types and groups that several commands share."""

import argparse
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from game.engine.blackjack.rules import CASINO, CLASSIC, DECK_COUNTS, BlackjackRules
from game.engine.errors import GameError, quoted
from game.engine.poker.rules import MAX_CHIPS
from game.engine.text import typed_amount

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
"""What a command module's `add_to` adds its parser to; it sets `run(args) -> exit status`."""


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        number = typed_amount(text)
        if number is None or not low <= number <= high:
            wanted = f"a whole number from {low:,} to {high:,}"
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not {wanted}")
        return number

    return parse


def add_seed(parser: argparse.ArgumentParser) -> None:
    def seed(text: str) -> int:
        return int(text)

    parser.add_argument("--seed", type=seed, metavar="N", help="repeat the same cards and choices")


def add_cores(parser: argparse.ArgumentParser) -> None:
    about = "processor cores to use (all); the result is the same"
    parser.add_argument("--cores", type=whole_number(1, 256), metavar="N", help=about)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write only JSON to stdout")


def add_bots(parser: argparse.ArgumentParser, *, required: bool = False) -> None:
    parser.add_argument(
        "--bots",
        type=lambda text: tuple(name.strip() for name in text.split(",") if name.strip()),
        required=required,
        default=argparse.SUPPRESS,
        metavar="A,B,...",
        help="personalities such as rock or pro, or your own package.module:Class",
    )


def add_blackjack_table(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=str.lower, choices=("classic", "casino"))
    table = parser.add_argument_group("casino table")
    table.add_argument("--decks", type=int, choices=DECK_COUNTS, help="packs in the shoe (6)")
    table.add_argument("--h17", action="store_true", help="the dealer hits soft 17")
    table.add_argument("--no-das", action="store_true", help="no double after a split")
    table.add_argument("--surrender", action="store_true", help="offer late surrender")
    table.add_argument("--pays", choices=("3:2", "6:5"), help="what a natural pays (3:2)")
    table.add_argument("--fresh-shoe", action="store_true", help="shuffle before every round")


def blackjack_rules(args: argparse.Namespace, *, default_casino: bool) -> BlackjackRules:
    """The rules that `add_blackjack_table`'s arguments ask for."""
    casino_only = args.h17 or args.no_das or args.surrender or args.pays
    if args.rules == "classic":
        if casino_only or args.decks not in (None, 1):
            raise GameError("Classic Blackjack has no table options; use --rules casino.")
        return CLASSIC
    if not (args.rules or casino_only or args.decks or args.fresh_shoe or default_casino):
        return CLASSIC
    return BlackjackRules(
        decks=args.decks or CASINO.decks,
        hit_soft_17=args.h17,
        double_after_split=not args.no_das,
        surrender=args.surrender,
        pays=args.pays or CASINO.pays,
        fresh_shoe=args.fresh_shoe,
    )


def _window_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{1,5})\s*[x×]\s*(\d{1,5})", text.strip().lower())
    if not size or not (960 <= int(size[1]) <= 16384 and 540 <= int(size[2]) <= 16384):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a size from 960x540 up")
    return int(size[1]), int(size[2])


def add_text(parser: argparse.ArgumentParser) -> None:
    about = "play in the terminal"
    parser.add_argument("--text", action="store_true", default=argparse.SUPPRESS, help=about)


def add_window_options(parser: argparse.ArgumentParser) -> None:
    # These may stand before or after the command, so a command must not reset them.
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    add("--saves", type=Path, metavar="DIR", help="the folder for saves, settings and history")
    add("--size", type=_window_size, metavar="WxH", help="the window's size, such as 1280x720")
    add("--mute", action="store_true", help="start without sound")


def blinds(text: str) -> tuple[int, int]:
    small, slash, big = text.partition("/")
    if not (slash and small.strip() and big.strip()):
        # A shell reads the `$1` and `$2` of an unquoted `$1/$2` as its own, and leaves `/`.
        wanted = "a small and big blind, as in 5/10 or, in quotes, '$5/$10'"
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not {wanted}")
    chips = whole_number(1, MAX_CHIPS)
    return chips(small), chips(big)
