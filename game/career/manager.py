"""A player's career, its file and its autosaves, kept in step.

The order of the writes is what keeps chips safe; docs/career.md goes through each kill point.
"""

from concurrent.futures import Future
from contextlib import suppress
from itertools import product
from secrets import token_hex
from typing import Any

from msgspec.structs import replace

from game.career import acquaintance, climb, ledger, settlement
from game.career.contests import contest_of
from game.career.host import HOST, SETTLED, CareerHost
from game.career.hotel import Event, Room, hotel
from game.career.settlement import Deeds, note_missed, settle
from game.coach.grades import Accuracy
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.session import coaching
from game.session.autosave import autosave_of, new_game_id, same_position
from game.session.game import Finished, Game
from game.session.home import Home
from game.session.host import Host
from game.session.session import Session, begin, resume
from game.session.setup import restore
from game.storage.career import Career, Entry, career_file
from game.storage.player_files import RestorableError
from game.storage.profiles import player_name
from game.storage.saves.format import Save
from game.storage.text import StorageError

_EARLIER = (
    "This is an earlier save of {}, so it opens as free play, with new cards to come. "
    "Your seat in the event is as you left it."
)


class CareerManager:
    """Any method may raise `GameError`, and has then changed nothing."""

    def __init__(self, home: Home, player: str, seed: int | None = None) -> None:
        self.home = home
        self.player = player_name(player)
        self.file = career_file(home.profiles.folder_of(self.player))
        self._seed = seed

    @property
    def career(self) -> Career:
        return self.file.read() or ledger.new_career(self.player)

    @property
    def is_new(self) -> bool:
        """Whether the player has yet to sit down. A career that cannot be read is not new."""
        try:
            career = self.file.read()
            return not (career.entered if career else self._has_autosaves())
        except StorageError:
            return False

    def for_player(self, player: str) -> "CareerManager":
        return CareerManager(self.home, player, self._seed)

    def open(self) -> None:
        """Start a career if there is none, and close the entries that cannot be played on."""
        self.home.retry_writes()
        self._open()

    def _open(self) -> None:
        with self.file.locked():
            if self.file.read() is None:
                self._refuse_if_lost()
                self.file.write(ledger.new_career(self.player))
            career, notes = _reconciled(self.home, self.career)
            self.file.change(lambda before: career)
        for note in notes:
            self.home.warn(note)

    def start_afresh(self) -> str:
        """Returns what to tell the player."""
        with self.file.locked():
            kept_as = self.file.set_aside()
            self.file.write(ledger.new_career(self.player))
        kept = f" The old one is kept in the saves folder, as {kept_as}." if kept_as else ""
        return f"A new career begins.{kept}"

    def go_to(self, room: Room) -> None:
        if room not in climb.open_rooms(self.career):
            raise GameError(climb.why_locked(room))
        self.file.change(lambda career: replace(career, room=room.id))

    def enter(self, event: Event) -> Session[Any]:
        """Sit down, or go back to a seat that is already paid for."""
        self.home.retry_writes()
        # Locked until the autosave exists, or another copy would take the entry for a lost one.
        with self.file.locked():
            self._open()
            career = self.career
            if not (reference := climb.seat_at(career, event)):
                return self._begin(career, climb.as_offered(career, event))
        path = self.home.saves.autosave_path(career.entries[reference].lines[-1])
        return resume(self.home, path, find_host)

    def host(self, event: Event, reference: str) -> CareerHost:
        def grade(finished: Finished) -> Future[Accuracy]:
            return self.home.worker.submit(lambda: self._grade(finished))

        return CareerHost(self.file, event, reference, self.home.warn, grade)

    def judge(self, reference: str) -> Accuracy:
        """A settled entry's accuracy. It may wait for the coach, and is safe on any thread."""
        if not (waiting := self.career.ungraded.get(reference)):
            return Accuracy()
        grades = dict(waiting.grades)
        last = _autosaved_game(self.home, reference, waiting.lines[-1])
        if last and last.finished and last.finished.graded and last.number not in grades:
            grades[last.number] = self._grade(last.finished)
        numbers = [number for number in range(1, waiting.hands + 1) if number not in grades]
        rest = [(line, number) for line in waiting.lines for number in numbers]
        return Accuracy.total([*grades.values(), *self._from_history(rest)])

    def note_accuracy(self, reference: str, found: Accuracy) -> None:
        self.file.change(lambda career: settlement.graded(career, reference, found))

    def _grade(self, finished: Finished) -> Accuracy:
        return Accuracy.of(coaching.assess(finished, self.home.settings.now.counting).verdicts)

    def _from_history(self, hands: list[tuple[str, int]]) -> list[Accuracy]:
        """For those that were cut off before their grades, or played in an earlier release."""
        from game.session.history.reports import final_decisions

        made = final_decisions(self.home.historian, hands) if hands else []
        return [Accuracy.of([each.verdict]) for each in made]

    def _has_autosaves(self) -> bool:
        return any(
            entry.host == HOST and entry.standing and entry.standing.player == self.player
            for entry in self.home.saves.autosaves()
        )

    def _refuse_if_lost(self) -> None:
        if self._has_autosaves():
            raise StorageError(f"The file {self.file.name} is missing, though its games are here.")

    def _begin(self, career: Career, event: Event) -> Session[Any]:
        home, reference, game_id = self.home, token_hex(8), new_game_id()
        rivals = tuple(acquaintance.seating(career, event))
        plan = contest_of(event).plan(self.player, rivals, self._seed_for(career))
        self.file.write(ledger.enter(career, event, reference, game_id))
        return begin(home, plan, self.host(event, reference), game_id)

    def _seed_for(self, career: Career) -> int | None:
        if self._seed is None:
            return None
        return derived_rng(self._seed, "entry", career.entered).getrandbits(62)


def find_host(home: Home, save: Save) -> Host | None:
    """The host of a loaded career game. An unreadable career refuses, as its chips are at stake."""
    manager, origin = CareerManager(home, save.game.player), save.lineage.origin
    assert origin is not None
    try:
        career = manager.file.read()
    except RestorableError as error:
        raise StorageError(f"{error.problem} Open the career to restore it.") from None
    if career is None:
        home.warn(f"There is no {manager.file.name}, so this event opens as free play.")
        return None
    entry = career.entries.get(origin.reference)
    if not (entry and (event := hotel().event(entry.event))):
        home.warn(SETTLED)
        return Host()
    if not _is_latest(home, entry, save):
        home.warn(_EARLIER.format(event.name))
        return None
    if home.player != manager.player:
        home.settings.change(player=manager.player)  # so that the lobby, after it, is theirs
    host = manager.host(climb.as_offered(career, event), origin.reference)
    if missed := _missed_deeds(home, event, entry, save.game.standing().number):
        host.recall(missed)
    return host


def _missed_deeds(home: Home, event: Event, entry: Entry, before: int) -> Deeds:
    """The history has the earlier hands that were played while the career could not be written."""
    missed: Deeds = {}
    numbers = [number for number in range(1, before) if number not in entry.deeds]
    with suppress(StorageError):
        for number, line in product(numbers, entry.lines):
            history = home.historian.history
            if hand_id := history.find(line, number):
                hand = history.hand(hand_id)
                missed[number] = contest_of(event).deeds(Finished(number, hand.record, hand.seat))
    return missed


def _is_latest(home: Home, entry: Entry, save: Save) -> bool:
    moment = save.game.standing().moment
    if (held := autosave_of(home, entry.lines[-1])) is None:
        return save.game_id in entry.lines and moment >= (max(entry.deeds, default=0), 0)
    # A named save is ahead of an autosave that could not be written.
    ahead = save.game_id == held.game_id and moment > held.game.standing().moment
    return ahead or same_position(held.game, save.game)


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
            career = note_missed(career, reference, _missed_deeds(home, event, entry, game.number))
            career, result = settle(career, climb.as_offered(career, event), reference, game)
            notes.append(f"{event.name} has been settled, and paid {result.finish.prize:,}.")
    return career, notes


def _autosaved_game(home: Home, reference: str, game_id: str) -> Game[Any] | None:
    save = autosave_of(home, game_id)
    origin = save and save.lineage.origin
    return restore(save.game) if save and origin and origin.reference == reference else None
