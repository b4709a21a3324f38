"""The `holecard` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from game.cli import (
    odds_blackjack,
    odds_poker,
    play,
    replay,
    review,
    simulate_blackjack,
    simulate_poker,
)
from game.cli.output import OutputError, guarded_output
from game.engine.errors import GameError
from game.engine.text import printable
from game.storage.text import cause_of

MISTAKE, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation in somebody's script would break as soon as an option was added.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(MISTAKE, f"{self.prog}: {printable(message, 500)} (see {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    about = "Blackjack and poker, offline and for play money. With no command: the title scene."
    parser: argparse.ArgumentParser = _Parser(prog="holecard", description=about)
    play.add_shared_options(parser, None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    play.add_to(commands)
    replay.add_to(commands)
    review.add_to(commands)
    odds = commands.add_parser("odds", help="work out the odds of a hand")
    odds_games = odds.add_subparsers(required=True, metavar="poker|blackjack")
    odds_poker.add_to(odds_games)
    odds_blackjack.add_to(odds_games)
    simulate = commands.add_parser("simulate", help="play many hands with no screen")
    simulate_games = simulate.add_subparsers(required=True, metavar="poker|blackjack")
    simulate_poker.add_to(simulate_games)
    simulate_blackjack.add_to(simulate_games)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Our arrays are small: a pool of BLAS threads would only cost memory and spin on the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        with guarded_output():
            args = _parser().parse_args(argv)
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
