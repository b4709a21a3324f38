"""The lobby, in words."""

from collections.abc import Iterator
from typing import Any

from game.career import acquaintance, briefing, climb
from game.career.contests import contest_of
from game.career.desk import Desk
from game.career.hotel import Event, Room, hotel
from game.cast.rivals import RIVALS
from game.engine.errors import GameError, ParseError, quoted
from game.session.phrases import counted, listed
from game.session.session import Session
from game.terminal.career import cabinet, notebook
from game.terminal.career.result import judge_accuracy, say_speech
from game.terminal.console import say, say_all
from game.terminal.words import expect_nothing_after

HELP = (
    "events: this room's events, by number. enter N: sit down at one.",
    "rooms: the hotel. room N: go to another room. look: where you stand.",
    "notebook, notebook NAME, guess NAME TYPE: what you know of the rivals.",
    "cabinet: what you have won, and what is still to win.",
    "continue, load NAME, saves: go back to a game.",
    "afresh: start a new career, keeping the old one. quit: stop for now.",
)
_SINGLE_WORDS = ("events", "rooms", "look", "cabinet", "leave")


class TextLobby:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._asked_afresh = False

    def introduce(self) -> None:
        """An unreadable career is named, and waits for `afresh`."""
        desk = self.desk
        try:
            desk.open()
        except GameError as error:
            say(f"{error} Mend or restore the file, or type afresh.")
            return
        say_all([briefing.WELCOME] * (not desk.career.entered))
        say_all(desk.home.take_warnings())
        for reference in desk.career.ungraded:
            judge_accuracy(desk, reference)
        say_all(self._look())

    def obey(self, word: str, rest: str) -> Session[Any] | None:
        """The game that the player sits down to, if any."""
        desk, asked, self._asked_afresh = self.desk, self._asked_afresh, False
        if word in _SINGLE_WORDS:
            expect_nothing_after(word, rest)
        if word in ("help", "?"):
            say_all(HELP)
        elif word == "afresh":
            self._asked_afresh = True
            say("Start again from the cellar? The old career is kept in a file. Type yes if so.")
        elif asked and word in ("yes", "y"):
            say(desk.start_afresh())
            self.introduce()
        elif asked and word in ("no", "n"):
            say("Your career goes on.")
        elif word == "enter":
            return self.enter(self._event_numbered(rest))
        elif word == "room":
            desk.go_to(_room_called(rest))
            say_all(self._events())
        elif word in ("events", "rooms", "look"):
            say_all({"events": self._events, "rooms": self._rooms, "look": self._look}[word]())
        elif word == "cabinet":
            say_all(cabinet.describe(desk.career))
        elif word == "leave":
            say("You are not at a table. Type quit to stop for now.")
        elif word in notebook.WORDS:
            notebook.obey(desk, word, rest)
        elif word:
            raise ParseError(
                f"{quoted(word)} is not a command in the lobby. Type help for the list."
            )
        return None

    def enter(self, event: Event) -> Session[Any]:
        before = self.desk.career
        session = self.desk.enter(event)
        if climb.seat_at(before, event):
            say("You go back to your seat.")
            return session
        paid, career = climb.as_offered(before, event).buy_in, self.desk.career
        say_all([f"You pay {paid:,}. Bankroll: {career.bankroll:,}."] * bool(paid))
        if speaker := acquaintance.greeter(before, event):
            speech = briefing.entrance(before, event)
            say_speech(speaker, speech or (acquaintance.greeting(before, speaker),))
        return session

    def _event_numbered(self, typed: str) -> Event:
        career = self.desk.career
        events = climb.events_in(career, climb.present_room(career))
        by_number = {str(number): event for number, event in enumerate(events, 1)}
        if (event := by_number.get(typed.strip().rstrip("."))) is None:
            raise ParseError(f"Say which event, from 1 to {len(events)}, as in: enter 1.")
        return event

    def _look(self) -> Iterator[str]:
        career = self.desk.career
        room, step = climb.present_room(career), climb.next_step(career)
        seated = f", and {climb.on_tables(career):,} on the tables" if career.entries else ""
        stars = f"{climb.stars_in(career, room)} of {climb.most_stars(room)} stars"
        yield f"{room.name}, {stars}. Bankroll: {career.bankroll:,}{seated}."
        there = hotel().room_of(step.event)
        number = [event.id for event in climb.events_in(career, there)].index(step.event.id) + 1
        way = "" if there == room else f"room {hotel().rooms.index(there) + 1}, then "
        yield f"{step.why}. Next: {step.event.name} ({way}enter {number})."

    def _events(self) -> Iterator[str]:
        career = self.desk.career
        room = climb.present_room(career)
        yield f"{room.name}. {room.lesson}"
        for number, event in enumerate(climb.events_in(career, room), 1):
            contest, tasks = contest_of(event), briefing.tasks(career, event)
            price = f"buy-in {event.buy_in:,}" if event.buy_in else "free"
            state = "Your seat is waiting." if climb.seat_at(career, event) else ""
            heading = f"{number}. {event.name}: {contest.kind}, {price}."
            yield f"{heading} {state or climb.why_not(career, event)}".rstrip()
            company = [RIVALS[rival] for rival in event.rivals]
            yield f"{contest.terms}" + (f" With {listed(company)}." if company else "")
            for task in tasks:
                yield f"{'Won' if task.held else 'Star'}: {task.words}."
            if not tasks:
                yield f"{contest.goal}."

    def _rooms(self) -> Iterator[str]:
        career = self.desk.career
        for number, room in enumerate(hotel().rooms, 1):
            boss = RIVALS[room.boss]
            if room not in climb.open_rooms(career):
                state = f"locked. {boss} waits there"
            else:
                waits = f"comes out for {room.boss_at}"
                waits = "is waiting" if climb.is_boss_out(career, room) else waits
                waits = "is beaten" if room.id in career.beaten else waits
                state = f"{counted(climb.stars_in(career, room), 'star')}. {boss} {waits}"
            yield f"{number}. {room.name}: {state}."


def _room_called(typed: str) -> Room:
    rooms, wanted = hotel().rooms, typed.strip().lower().removeprefix("the ")
    for number, room in enumerate(rooms, 1):
        if wanted in (str(number), room.id, room.name.lower().removeprefix("the ")):
            return room
    raise ParseError(f"Say which room, from 1 to {len(rooms)}, as in: room 1.")
