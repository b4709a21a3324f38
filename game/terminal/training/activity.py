"""What the lesson, the drills and the daily deal have in common in text mode."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from game.engine.errors import GameError, ParseError, quoted
from game.session.game import Command, Update
from game.session.home import Home
from game.session.log import Line, Tone
from game.session.session import Session
from game.terminal.console import say
from game.terminal.play import TABLES
from game.terminal.words import TextTable


class Activity(ABC):
    session: Session[Any] | None = None
    """The table, while there is one."""

    def __init__(self, home: Home) -> None:
        self.home = home

    @abstractmethod
    def prompt(self) -> str:
        """What can be typed now."""

    @abstractmethod
    def obey(self, word: str, rest: str) -> None:
        """Raises `GameError` for words that cannot be followed."""

    def close(self) -> None:
        return

    @property
    def table(self) -> TextTable[Any]:
        return TABLES[self.seated.game.kind]

    @property
    def seated(self) -> Session[Any]:
        if self.session is None:
            raise GameError("No hand is being played. Type help for the commands.")
        return self.session

    def look(self) -> None:
        for line in self.table.look(self.seated.game.view):
            say(line)

    def move(self, word: str, rest: str) -> Command:
        if command := self.table.command(word, rest, self.seated.game.view):
            return command
        raise ParseError(f"{quoted(word)} is not a command here. Type help for the list.")

    def play_on(self, updates: Iterable[Update[Any]]) -> None:
        """Tell these, and what follows until the game waits for the player."""
        self.tell(line for update in updates for line in update.lines)
        while self.seated.game.busy:
            self.tell(line for update in self.seated.advance() for line in update.lines)

    def tell(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if self.home.settings.now.table_talk or line.tone is not Tone.TALK:
                say(line.text)
