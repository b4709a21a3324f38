"""Lines in and lines out, and what every table does with typed words."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from typing import Any, ClassVar, Generic, cast

from game.engine.errors import ParseError, quoted
from game.engine.text import printable, typed_amount
from game.session.game import Command, View
from game.session.home import Home
from game.session.job import Job
from game.session.session import Session
from game.storage.text import decoded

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
    yield from _from_pipe()


def _from_pipe() -> Iterator[str]:
    """A script of commands may have come from Notepad or PowerShell, in any encoding."""
    pipe, begun = cast(BufferedReader, sys.stdin.buffer), ""
    # DOS ends a file with Ctrl-Z.
    blocks = (data.rstrip(b"\x1a") for data in iter(pipe.read1, b""))
    # One line of junk must not silence the rest.
    for block in decoded(blocks, if_binary="utf-8"):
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


_STEPS = 1000
_SHAPE = "{desc} {percentage:3.0f}%|{bar}| {remaining} left"


@contextmanager
def watched_job() -> Iterator[Job]:
    from tqdm import tqdm

    # A log keeps every redrawing.
    pause = 0.1 if sys.stderr and sys.stderr.isatty() else 2
    with tqdm(total=_STEPS, bar_format=_SHAPE, delay=1, mininterval=pause, leave=False) as bar:

        def show(job: Job) -> None:
            bar.set_description_str(job.note, refresh=False)
            bar.update(int(job.share * _STEPS) - bar.n)

        yield Job(show)


def amount(text: str, example: str) -> int:
    chips = typed_amount(text)
    if chips is None or chips < 0:
        cause = f"{quoted(text)} is not a whole number of chips" if text else "Say how many chips"
        raise ParseError(f"{cause}, as in: {example}.")
    return chips


def expect_nothing_after(word: str, rest: str) -> None:
    """Words left over may mean something else: `deal 50` must not quietly bet 10."""
    if rest:
        raise ParseError(f"Type {word} on its own, without {quoted(rest)}.")


class TextTable(ABC, Generic[View]):
    """One game's share of text mode."""

    help: ClassVar[tuple[str, ...]]

    @abstractmethod
    def command(self, word: str, rest: str, view: View) -> Command | None:
        """What the words ask for; None if they are not this game's."""

    @abstractmethod
    def prompt(self, view: View) -> str:
        """What can be typed now."""

    @abstractmethod
    def look(self, view: View) -> list[str]: ...

    @abstractmethod
    def hint(self, view: View, counting: bool) -> list[str]: ...


class TextHost:
    """A host's share of text mode. This one is free play's."""

    help: ClassVar[tuple[str, ...]] = ()

    def __init__(self, home: Home, session: Session[Any]) -> None:
        self.home, self.session = home, session

    def obey(self, word: str, rest: str) -> bool:
        """Whether the words were the host's."""
        return False

    def conclude(self) -> bool:
        """Say how the game went. Returns whether the player goes back to the lobby."""
        host = self.session.host
        say_all(host.summary(self.session.game).lines(styles=not host.keeps_notebook))
        return False
