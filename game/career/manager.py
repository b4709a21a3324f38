"""A player's career, its file and its autosaves, kept in step.

The order of the writes is what keeps chips safe; docs/career.md goes through each kill point.
"""

from collections.abc import Callable
from secrets import token_hex
from typing import Any

from msgspec.structs import replace

from game.career import acquaintance, climb, ledger, settlement
from game.career.contests import contest_of
from game.career.host import SETTLED, CareerHost
from game.career.hotel import Event, Room, hotel
from game.career.settlement import Accuracy, settle
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.session.autosave import new_game_id
from game.session.game import Game
from game.session.home import Home
from game.session.host import Host
from game.session.session import Session, begin, resume
from game.session.setup import restore
from game.storage.career import Career, CareerFile
from game.storage.profiles import player_name
from game.storage.saves.folder import load
from game.storage.saves.format import Origin
from game.storage.text import StorageError


class CareerManager:
    """Any method may raise `GameError`, and has then changed nothing."""

    def __init__(self, home: Home, player: str, seed: int | None = None) -> None:
        self.home = home
        self.player = player_name(player)
        self.file = CareerFile(home.profiles.folder_of(self.player))
        self._seed = seed

    @property
    def career(self) -> Career:
        return self.file.read() or ledger.new_career(self.player)

    @property
    def is_new(self) -> bool:
        """Whether the player has yet to sit down. A career that cannot be read is not new."""
        try:
            return not self.career.entered
        except StorageError:
            return False

    def for_player(self, player: str) -> "CareerManager":
        return CareerManager(self.home, player, self._seed)

    def open(self) -> None:
        """Start a career if there is none, and close the entries that cannot be played on."""
        with self.file.held():
            if self.file.read() is None:
                self.file.write(ledger.new_career(self.player))
            career, notes = _reconciled(self.home, self.career)
            self.file.change(lambda before: career)
        for note in notes:
            self.home.warn(note)

    def start_afresh(self) -> str:
        """Returns what to tell the player."""
        with self.file.held():
            kept_as = self.file.keep_a_copy() if self.file.path.exists() else ""
            self.file.write(ledger.new_career(self.player))
        kept = f" The old one is kept in the saves folder, as {kept_as}." if kept_as else ""
        return f"A new career begins.{kept}"

    def go_to(self, room: Room) -> None:
        if room not in climb.open_rooms(self.career):
            raise GameError(climb.why_shut(room))
        self.file.change(lambda career: replace(career, room=room.id))

    def enter(self, event: Event) -> Session[Any]:
        """Sit down, or go back to a seat that is already paid for."""
        # Held until the autosave exists, or another copy would take the entry for a lost one.
        with self.file.held():
            self.open()
            career = self.career
            if not (reference := climb.seat_at(career, event)):
                return self._begin(career, climb.as_offered(career, event))
        path = self.home.saves.autosave_path(career.entries[reference].lines[-1])
        return resume(self.home, path, find_host)

    def grader(self, reference: str) -> Callable[[], Accuracy]:
        """The slow part of judging a settled entry, which is safe on any thread."""
        waiting = self.career.ungraded.get(reference)
        return lambda: settlement.judge(self.home.historian, waiting) if waiting else Accuracy(0, 0)

    def note_accuracy(self, reference: str, found: Accuracy) -> None:
        self.file.change(lambda career: settlement.graded(career, reference, found))

    def _begin(self, career: Career, event: Event) -> Session[Any]:
        home, reference, game_id = self.home, token_hex(8), new_game_id()
        rivals = tuple(acquaintance.seating(career, event))
        plan = contest_of(event).plan(self.player, rivals, self._seed_for(career))
        self.file.write(ledger.enter(career, event, reference, game_id))
        return begin(home, plan, CareerHost(self.file, event, reference, home.warn), game_id)

    def _seed_for(self, career: Career) -> int | None:
        if self._seed is None:
            return None
        return derived_rng(self._seed, "entry", career.entered).getrandbits(62)


def find_host(home: Home, origin: Origin, game: Game[Any]) -> Host:
    """The host of a loaded career game. An unreadable career refuses, as its chips are at stake."""
    file = CareerManager(home, game.player).file
    career = file.read()
    entry = career.entries.get(origin.reference) if career else None
    if not (career and entry and (event := hotel().event(entry.event))):
        home.warn(SETTLED)
        return Host()
    if home.player != game.player:
        home.settings.change(player=game.player)  # so that the lobby, after it, is theirs
    return CareerHost(file, climb.as_offered(career, event), origin.reference, home.warn)


def report(home: Home, player: str) -> dict[str, object] | None:
    """The career as the lobby would find it. Nothing is written."""
    if (career := CareerManager(home, player).file.read()) is None:
        return None
    career, _ = _reconciled(home, career)
    return {"bankroll": career.bankroll, "room": climb.top_room(career).id}


def _reconciled(home: Home, career: Career) -> tuple[Career, list[str]]:
    """The career without the entries whose game is lost or over, and a note on each."""
    notes = []
    for reference, entry in career.entries.items():
        event = hotel().event(entry.event)
        lines, game = entry.lines, None
        while lines and not (game := _autosaved_game(home, reference, lines[-1])):
            lines = lines[:-1]
        if not (event and game):
            career = ledger.call_off(career, reference)
            name = event.name if event else "an event"
            back = f"{entry.worth:,} chips are back in your bankroll"
            notes.append(f"The autosave of {name} is missing or damaged, so it is off: {back}.")
            continue
        lost = entry.lines[len(lines) :]
        career = ledger.amend(career, reference, lines=(*lost, *lines))
        if game.ended:
            career, result = settle(career, climb.as_offered(career, event), reference, game)
            notes.append(f"{event.name} has been settled, and paid {result.finish.prize:,}.")
    return career, notes


def _autosaved_game(home: Home, reference: str, game_id: str) -> Game[Any] | None:
    try:
        save = load(home.saves.autosave_path(game_id))
    except StorageError:
        return None
    origin = save.lineage.origin
    return restore(save.game) if origin and origin.reference == reference else None
