"""Text mode: a command a line in, the log's own words out."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from game.career.manager import CareerManager
from game.engine import GameKind
from game.engine.blackjack.rules import CLASSIC
from game.engine.errors import GameError, ParseError, quoted
from game.engine.poker.rules import PokerRules
from game.hosts import resume
from game.session.game import Deal, Leave, Line, Tone, Update
from game.session.home import Home
from game.session.phrases import counted
from game.session.plans import NewBlackjack, NewPoker
from game.session.session import Session, begin
from game.session.setup import rematch
from game.storage.saves.folder import QUICKSAVE, SaveEntry, SaveFolder, listed
from game.terminal.blackjack import BlackjackText
from game.terminal.career import TextCareer, TextLobby
from game.terminal.console import (
    TextHost,
    TextTable,
    expect_nothing_after,
    say,
    say_all,
    typed_lines,
)
from game.terminal.poker import PokerText

_HELP = (
    "deal, or an empty line: the next round.",
    "look: describe the table. hint: ask the coach.",
    "save NAME, load NAME: named saves. saves: list them.",
    "leave: finish this game for good, giving up any bet, and see its summary.",
    "quit: stop for now; the game is autosaved, and continue resumes it.",
)
TABLES: dict[GameKind, TextTable[Any]] = {"poker": PokerText(), "blackjack": BlackjackText()}
_HOSTS: dict[str, type[TextHost]] = {"career": TextCareer}
_QUIT = ("quit", "q", "exit")
_SINGLE_WORDS = ("look", "hint", "saves", "new", "deal", "leave", "lobby", "continue", "restore")
_RECENT_LINES = 6


def ask_which_game(lines: Iterator[str], can_continue: bool) -> str | None:
    """The answer, or None if the player quits."""
    games = ["blackjack", "poker", *(["continue"] if can_continue else [])]
    question = f"Which game? Type {', '.join(games)} or quit. For the hotel, type career."
    question += " For After Hours, type run."
    say(question)
    for line in lines:
        for number, game in enumerate(games, 1):
            if line.lower() in (game, game[0], str(number)):
                return game
        if line.lower() in ("career", "run"):
            return line.lower()
        if line.lower() in _QUIT:
            break
        say(question)
    return None


class TextGame:
    """The player is either at a table or in a career's lobby."""

    def __init__(
        self, home: Home, place: Session[Any] | TextLobby, seed: int | None = None
    ) -> None:
        self._home = home
        self._place = place
        self._seed = seed
        self._summarised = False
        self._warned = False
        self._goals: list[str] = []

    def run(self, lines: Iterator[str]) -> None:
        self._go_to(self._place)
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

    def _manager(self, session: Session[Any]) -> CareerManager:
        return CareerManager(self._home, session.game.player, self._seed)

    def _hosted(self, session: Session[Any]) -> TextHost:
        origin = session.host.origin
        return (_HOSTS[origin.host] if origin else TextHost)(self._home, session)

    def _go_to(self, place: Session[Any] | TextLobby) -> None:
        self._place, self._summarised, self._warned, self._goals = place, False, False, []
        if isinstance(place, TextLobby):
            place.introduce()
            return
        game = place.game
        say(f"{place.title}, for {game.player}. Type help for the commands.")
        self._say_house_rule(place)
        if place.opening:
            self._tell(place.opening)
        else:
            self._say_log(list(game.log)[-_RECENT_LINES:])
            self._let_others_act(place)
            say_all(TABLES[game.kind].look(game.view))

    @staticmethod
    def _say_house_rule(session: Session[Any]) -> None:
        if house := session.game.house:
            say(f"House rule. {house}")

    def _let_others_act(self, session: Session[Any]) -> None:
        while session.game.busy:
            self._tell(session.advance())

    def _await_player(self) -> None:
        self._home.retry_writes()
        if isinstance(self._place, Session):
            self._await_at_table(self._place)
        if isinstance(self._place, TextLobby):
            say_all(self._home.take_warnings())
            say("Type events, enter N, help or quit.")

    def _await_at_table(self, session: Session[Any]) -> None:
        game, host = session.game, session.host
        self._let_others_act(session)
        say_all(self._home.take_warnings())
        if not game.ended:
            goals = [f"{goal}." for goal in host.goals(game, wait=True)]
            say_all(goal for goal in goals if goal not in self._goals)
            self._goals = goals
            table = BlackjackText(host.bet_limit) if host.bet_limit else TABLES[game.kind]
            say(table.prompt(game.view))
        elif not self._summarised and self._hosted(session).conclude():
            self._go_to(TextLobby(self._manager(session)))
        else:
            self._summarised = True
            say("Type new for a new game, or quit.")

    def _obey(self, word: str, rest: str) -> None:
        home, place = self._home, self._place
        if word in _SINGLE_WORDS:
            expect_nothing_after(word, rest)
        if word == "restore":
            say_all(home.restore())
            if isinstance(place, TextLobby):
                place.introduce()
        elif word == "saves":
            say_all(describe_saves(home.saves))
        elif word == "load":
            session = resume(home, home.saves.find(rest or QUICKSAVE))
            say(f"Loaded {rest or QUICKSAVE}.")
            self._go_to(session)
        elif isinstance(place, Session):
            self._obey_at_table(place, word, rest)
        elif word == "continue":
            self._go_to(resume(home, home.game_to_continue()))
        elif seated := place.obey(word, rest):
            self._go_to(seated)

    def _obey_at_table(self, session: Session[Any], word: str, rest: str) -> None:
        home, game, host = self._home, session.game, session.host
        table, hosted = TABLES[game.kind], self._hosted(session)
        if word in ("help", "?"):
            say_all((*table.help, *_HELP, *hosted.help))
        elif word == "look":
            self._goals = []
            self._say_house_rule(session)
            say_all(table.look(game.view))
        elif word == "save":
            say(session.save(rest or QUICKSAVE))
        elif word == "lobby":
            self._go_to(TextLobby(self._manager(session)))
        elif hosted.obey(word, rest):
            return
        elif word == "new":
            if not game.ended:
                raise GameError("This game is not over. Type leave to finish it first.")
            self._go_to(begin(home, rematch(game.saved(), home.allowed_bots)))
        elif game.ended:
            raise GameError("This game is over.")
        elif word == "hint" and game.why_uncoached:
            say(game.why_uncoached)
        elif word == "hint":
            advice = table.hint(game.view, home.settings.now.counting)
            if (cost := host.advice_costs()) and not self._warned:
                self._warned = True
                raise GameError(f"{cost} Type hint again to have it.")
            host.advised()
            say_all(advice)
        elif word in ("deal", "", "leave"):
            self._tell(session.act(Leave() if word == "leave" else Deal()))
        elif command := table.command(word, rest.lower(), game.view):
            self._tell(session.act(command))
        else:
            raise ParseError(
                f"{quoted(word)} is not a command in this game. Type help for the list."
            )

    def _tell(self, updates: list[Update[Any]]) -> None:
        self._say_log(line for update in updates for line in update.lines)

    def _say_log(self, lines: Iterable[Line]) -> None:
        talk = self._home.settings.now.table_talk
        say_all(line.text for line in lines if talk or line.tone is not Tone.TALK)


def describe_saves(saves: SaveFolder) -> list[str]:
    from tqdm import tqdm

    paths = tqdm(saves.paths(), "Reading", unit=" saves", delay=1, leave=False)
    return [_describe(entry) for entry in listed(list(map(saves.entry, paths)))] or [
        "No saves yet."
    ]


def _describe(entry: SaveEntry) -> str:
    name = entry.path.stem if entry.is_autosave else entry.name
    if entry.standing is None:
        return f"{name}: cannot be loaded, as {entry.problem}."
    stands = entry.standing
    chips = "" if stands.chips is None else f", {counted(stands.chips, 'chip')}"
    when = datetime.fromtimestamp(entry.when)
    over = ", finished" if stands.finished else ""
    return f"{name}: {stands.title}, {stands.player}{chips}{over}, {when:%Y-%m-%d %H:%M}."


def play(home: Home, session: Session[Any] | None) -> None:
    """Without a game, ask for one."""
    lines, player = typed_lines(), home.settings.player
    if session is None:
        from game.session.run.playing import RunSession
        from game.session.run.store import RunStore
        from game.terminal.run import play_run

        store = RunStore(home, home.player)
        kept = store.to_continue()
        match ask_which_game(lines, can_continue=bool(kept or home.saves.latest_unfinished()[0])):
            case "run":
                play_run(RunSession.begin(store), lines)
                return
            case "continue" if kept:
                play_run(RunSession(store, kept.path), lines)
                return
            case "blackjack":
                session = begin(home, NewBlackjack(player, CLASSIC))
            case "poker":
                session = begin(home, NewPoker(player, PokerRules(), bots=tuple(home.allowed_bots)))
            case "career":
                TextGame(home, TextLobby(CareerManager(home, player))).run(lines)
                return
            case "continue":
                session = resume(home, home.game_to_continue())
            case _:
                return
    TextGame(home, session).run(lines)
