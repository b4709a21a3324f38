"""What both tables do with typed words."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from game.engine.errors import ParseError, quoted
from game.engine.typed_amounts import typed_amount
from game.session.game import Command, View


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
