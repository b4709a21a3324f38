"""The `holecard` command."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import import_module
from typing import Any, NoReturn, TextIO

from game import process
from game.cli.front_ends import add_shared_options
from game.engine.errors import GameError
from game.engine.text import printable
from game.storage.text import cause_of

MISTAKE, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_MODULES = {
    **dict.fromkeys(("blackjack", "poker", "continue", "load"), "play"),
    **dict.fromkeys(("run", "career", "train", "daily"), "modes"),
    "progress": "progress",
    "import": "import_hands",
    "export": "export",
    "replay": "replay",
    "review": "review",
    "solve": "solve",
    "odds": "odds",
    "simulate": "simulate",
}
"""The module of `game.cli` that has each command."""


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
    wanted = [first] if first in _MODULES or not first else _MODULES
    for module in dict.fromkeys(_MODULES[name] for name in wanted if name in _MODULES):
        import_module(f"game.cli.{module}").add_to(commands)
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


class OutputError(BaseException):
    """Nothing more can be written. Like an interrupt, it is no failure of the game's to report."""

    def __init__(self, cause: OSError) -> None:
        self.cause = cause
        # Windows calls a closed pipe an invalid argument.
        self.pipe_closed = isinstance(cause, BrokenPipeError) or cause.errno == errno.EINVAL


class _Guarded:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise OutputError(error) from None

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise OutputError(error) from None


def _spell_every_name(stream: object) -> None:
    """A name that the terminal's encoding lacks must not stop the game."""
    if isinstance(stream, io.TextIOWrapper):
        # Windows would write pipes and files in a code page of 256 letters.
        narrow = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
        stream.reconfigure(encoding="utf-8" if narrow else None, errors="replace")


@contextmanager
def guarded_output() -> Iterator[None]:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # a Windows program with no console
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        _spell_every_name(getattr(sys, name))
    guarded = _Guarded(sys.stdout)
    try:
        with redirect_stdout(guarded):
            try:
                yield
            finally:
                guarded.flush()
    except OutputError:
        # Or Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), guarded.fileno())
        raise
