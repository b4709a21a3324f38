"""Lines in and lines out."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BufferedReader, TextIOWrapper

from game.engine.text import printable
from game.storage.text import encoding_of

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
    _adopt_pipe_encoding()
    for line in iter(lambda: sys.stdin.readline(MAX_LINE), ""):
        rest = line
        while len(rest) == MAX_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE)
        text = printable(_with_ansi_letters(line))
        # A last scrap with nothing to read, such as DOS's end-of-file mark, must not deal.
        if text or rest.endswith("\n"):
            yield text


def _with_ansi_letters(line: str) -> str:
    """A line that is not UTF-8 is taken for Windows' own ANSI, as a file would be."""
    data = line.encode(errors="surrogateescape")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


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


def _adopt_pipe_encoding() -> None:
    """A script of commands may have come from Notepad or PowerShell, in UTF-16."""
    if isinstance(sys.stdin, TextIOWrapper) and isinstance(sys.stdin.buffer, BufferedReader):
        encoding = encoding_of(sys.stdin.buffer.peek(4)[:4])
        errors = "surrogateescape" if encoding == "utf-8" else "replace"
        sys.stdin.reconfigure(encoding=encoding, errors=errors, newline=None)
