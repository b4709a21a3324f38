"""Lines in and lines out."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BufferedReader
from typing import cast

from game.engine.text import printable
from game.storage.text import StorageError, decoded

MAX_LINE = 4096


def say(text: str) -> None:
    print(printable(text), flush=True)


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def typed_lines() -> Iterator[str]:
    """What is typed or piped in, a line at a time, until the input ends."""
    if sys.stdin is None:
        return
    if sys.stdin.isatty():
        yield from _from_keyboard()
        return
    try:
        yield from _from_pipe()
    except StorageError as error:
        say(f"The input cannot be read: {error}.")


def _from_pipe() -> Iterator[str]:
    """A script of commands may have come from Notepad or PowerShell, in any encoding."""
    pipe, begun = cast(BufferedReader, sys.stdin.buffer), ""
    # DOS ends a file with Ctrl-Z.
    for block in decoded(data.rstrip(b"\x1a") for data in iter(pipe.read1, b"")):
        *lines, begun = [line[:MAX_LINE] for line in (begun + block).split("\n")]
        yield from map(printable, lines)
    # A last scrap with nothing to read must not deal.
    if last := printable(begun):
        yield last


def _from_keyboard() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401 (gives input() line editing and history)
    while True:
        try:
            typed = input("> ")
        except EOFError:
            print()
            return
        except UnicodeDecodeError:
            typed = "\0"
        if printable(typed) or not typed.strip():
            yield printable(typed)
        else:
            # It must not pass for an empty line, which deals.
            say("That could not be read as text.")
