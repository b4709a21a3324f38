"""The `holecard` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn, get_args

from game import process
from game.cli.front_ends import add_shared_options
from game.cli.output import OutputError, guarded_output
from game.engine.errors import GameError
from game.engine.kinds import GameKind
from game.engine.text import printable
from game.storage.text import cause_of

MISTAKE, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_MODULES = {
    **dict.fromkeys(("blackjack", "poker", "continue", "load"), "play"),
    "career": "career",
    "train": "train",
    "daily": "train",
    "progress": "progress",
    "import": "import_hands",
    "replay": "replay",
    "review": "review",
}
"""The module of `game.cli` that has each command."""
_FOR_EACH_GAME = {
    "odds": "work out the odds of a hand",
    "simulate": "play many hands with no screen",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation in somebody's script would break as soon as an option was added.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(MISTAKE, f"{self.prog}: {printable(message, 500)} (see {self.prog} --help)\n")


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    """With only the command that is asked for, since importing the rest would delay it."""
    shared = _Parser(prog="holecard", add_help=False)
    add_shared_options(shared, None)
    first = next(iter(shared.parse_known_args(argv)[1]), "")
    about = "Blackjack and poker, offline and for play money. With no command: the title scene."
    parser: argparse.ArgumentParser = _Parser(prog="holecard", description=about, parents=[shared])
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    known = first in _MODULES or first in _FOR_EACH_GAME
    wanted = [first] if known or not first else [*_MODULES, *_FOR_EACH_GAME]
    for module in dict.fromkeys(_MODULES[name] for name in wanted if name in _MODULES):
        import_module(f"game.cli.{module}").add_to(commands)
    for name in filter(_FOR_EACH_GAME.__contains__, wanted):
        command = commands.add_parser(name, help=_FOR_EACH_GAME[name])
        games = command.add_subparsers(required=True, metavar="poker|blackjack")
        for game in get_args(GameKind):
            import_module(f"game.cli.{name}_{game}").add_to(games)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    process.tune()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    argv = sys.argv[1:] if argv is None else argv
    try:
        with guarded_output():
            args = _parser(argv).parse_args(argv)
            return int(args.run(args))
    except GameError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OutputError as error:
        if error.pipe_closed:
            return PIPE_CLOSED
        return _refuse(f"Cannot write the output: {cause_of(error.cause)}.")


def _refuse(cause: str) -> int:
    with suppress(OSError):
        print(f"holecard: {printable(cause)}", file=sys.stderr, flush=True)
    return MISTAKE
