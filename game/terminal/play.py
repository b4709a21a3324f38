"""Text mode: a command a line in, the log's own words out."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.engine.errors import GameError, ParseError, quoted
from game.engine.kinds import GameKind
from game.hosts import resume
from game.session.game import Deal, Leave, Update
from game.session.home import Home
from game.session.log import Line, Tone
from game.session.session import Session, begin
from game.session.setup import rematch
from game.storage.saves.names import QUICKSAVE
from game.terminal.blackjack import BlackjackText
from game.terminal.console import say
from game.terminal.poker import PokerText
from game.terminal.saves import describe_saves
from game.terminal.words import TextTable, expect_nothing_after

_HELP = (
    "deal, or an empty line: the next round.",
    "look: describe the table. hint: ask the coach.",
    "save NAME, load NAME: named saves. saves: list them.",
    "leave: finish this game for good, giving up any bet, and see its summary.",
    "quit: stop for now; the game is autosaved, and continue resumes it.",
)
TABLES: dict[GameKind, TextTable[Any]] = {"poker": PokerText(), "blackjack": BlackjackText()}
_QUIT = ("quit", "q", "exit")
_SINGLE_WORDS = ("look", "hint", "saves", "new", "deal", "leave")
_RECENT_LINES = 6


def ask_which_game(lines: Iterator[str], can_continue: bool) -> str | None:
    """The answer, or None if the player quits."""
    games = ["blackjack", "poker", *(["continue"] if can_continue else [])]
    question = f"Which game? Type {', '.join(games)} or quit."
    say(question)
    for line in lines:
        for number, game in enumerate(games, 1):
            if line.lower() in (game, game[0], str(number)):
                return game
        if line.lower() in _QUIT:
            break
        say(question)
    return None


class TextGame:
    def __init__(self, home: Home, session: Session[Any]) -> None:
        self._home = home
        self._session = session
        self._summarised = False

    def run(self, lines: Iterator[str]) -> None:
        self._introduce()
        self._await_player()
        for line in lines:
            word, _, rest = line.partition(" ")
            if word.lower() in _QUIT:
                break
            try:
                self._obey(word.lower(), rest)
            except GameError as error:
                say(str(error))
            self._await_player()
        say("Goodbye.")

    @property
    def _table(self) -> TextTable[Any]:
        return TABLES[self._session.game.kind]

    def _introduce(self) -> None:
        game = self._session.game
        self._summarised = False
        say(f"{self._session.title}, for {game.player}. Type help for the commands.")
        if self._session.opening:
            self._tell(self._session.opening)
        else:
            self._say_log(list(game.log)[-_RECENT_LINES:])
            self._let_others_act()
            self._say_all(self._table.look(game.view))

    def _let_others_act(self) -> None:
        while self._session.game.busy:
            self._tell(self._session.advance())

    def _await_player(self) -> None:
        game = self._session.game
        self._let_others_act()
        self._say_all(self._home.take_warnings())
        if not game.ended:
            say(self._table.prompt(game.view))
            return
        if not self._summarised:
            self._summarised = True
            summary = game.summary()
            say(f"{summary.headline.rstrip('!')}. {summary.detail}")
            say(". ".join(f"{label}: {value}" for label, value in summary.figures) + ".")
        say("Type new for a new game, or quit.")

    def _obey(self, word: str, rest: str) -> None:
        home, session, table = self._home, self._session, self._table
        view = session.game.view
        if word in _SINGLE_WORDS:
            expect_nothing_after(word, rest)
        if word in ("help", "?"):
            self._say_all((*table.help, *_HELP))
        elif word == "look":
            self._say_all(table.look(view))
        elif word == "save":
            say(session.save(rest or QUICKSAVE))
        elif word == "saves":
            self._say_all(describe_saves(home.saves))
        elif word == "load":
            self._session = resume(home, home.saves.find(rest or QUICKSAVE))
            say(f"Loaded {rest or QUICKSAVE}.")
            self._introduce()
        elif word == "new":
            if not session.game.ended:
                raise GameError("This game is not over. Type leave to finish it first.")
            self._session = begin(home, rematch(session.game.saved(), home.allowed_bots))
            self._introduce()
        elif session.game.ended:
            raise GameError("This game is over.")
        elif word == "hint":
            self._say_all(table.hint(view, home.settings.now.counting))
            session.host.advised()
        elif word in ("deal", "", "leave"):
            self._tell(session.act(Leave() if word == "leave" else Deal()))
        elif command := table.command(word, rest.lower(), view):
            self._tell(session.act(command))
        else:
            raise ParseError(
                f"{quoted(word)} is not a command in this game. Type help for the list."
            )

    def _tell(self, updates: list[Update[Any]]) -> None:
        self._say_log(line for update in updates for line in update.lines)

    def _say_log(self, lines: Iterable[Line]) -> None:
        talk = self._home.settings.now.table_talk
        self._say_all(line.text for line in lines if talk or line.tone is not Tone.TALK)

    @staticmethod
    def _say_all(lines: Iterable[str]) -> None:
        for line in lines:
            say(line)
