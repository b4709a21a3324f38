"""The career in text mode: the lobby, the notebook and an event's result."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar, cast

from game.career import acquaintance, briefing, climb, keepsakes, notebook, shop
from game.career.contests import contest_of
from game.career.host import CareerHost
from game.career.hotel import Event, Room, hotel
from game.career.manager import CareerManager
from game.career.notebook import TYPES, Page
from game.career.prizes import prizes, won_since
from game.career.settlement import EventResult
from game.cast.rivals import RIVALS
from game.coach.grades import Accuracy
from game.engine.errors import GameError, ParseError, quoted
from game.session.home import Home
from game.session.phrases import counted, listed
from game.session.poker import favours
from game.session.session import Session
from game.storage.career import Career
from game.storage.player_files import RestorableError
from game.terminal.console import TextHost, expect_nothing_after, say, say_all

Thing = TypeVar("Thing")

HELP = (
    "events: this room's events, by number. enter N: sit down at one.",
    "rooms: the hotel. room N: go to another room. look: where you stand.",
    "notebook, notebook NAME, guess NAME TYPE: what you know of the rivals.",
    "cabinet: what you have won, and what is still to win.",
    "carry, carry N: choose your keepsake. shop, buy N: spend your bankroll.",
    "continue, load NAME, saves: go back to a game.",
    "afresh: start a new career, keeping the old one. quit: stop for now.",
)
_SINGLE_WORDS = ("events", "rooms", "look", "cabinet", "shop", "leave")


class TextCareer(TextHost):
    help = (
        "notebook, guess NAME TYPE: what you know of the rivals.",
        "favour, favour N: see what your keepsake can do, and do it.",
        "lobby: go to the lobby, and keep your seat.",
    )

    def __init__(self, home: Home, session: Session[Any]) -> None:
        super().__init__(home, session)
        self._host = cast(CareerHost, session.host)
        self._manager = CareerManager(home, session.game.player)

    def obey(self, word: str, rest: str) -> bool:
        if word in ("events", "enter"):
            raise GameError("You are at a table. Type leave to finish, or lobby to keep your seat.")
        if word in ("favour", "favor"):
            self._favour(rest)
            return True
        if word in _NOTEBOOK_WORDS:
            _obey_notebook(self._manager, word, rest, self._host.event.rivals)
        return word in _NOTEBOOK_WORDS

    def _favour(self, typed: str) -> None:
        if not (keepsake := self._host.keepsake):
            raise GameError("You have no favour to use at this table.")
        choices = favours.choices(self.session.game.view, keepsake.favour)
        if typed.strip():
            updates = self.session.act(_numbered(choices, typed, "choice", "favour").favour)
            say_all(line.text for update in updates for line in update.lines)
        else:
            say(f"{keepsake.name}: {keepsake.effect} {favours.ONCE_ONLY}")
            say_all(f"favour {n}: {choice.words}." for n, choice in enumerate(choices, 1))

    def conclude(self) -> bool:
        if self._host.result:
            say_result(self._manager, self._host, self._host.result)
        else:
            super().conclude()
        return True


class TextLobby:
    def __init__(self, manager: CareerManager) -> None:
        self.manager = manager
        self._asked_afresh = False

    def introduce(self) -> None:
        """An unreadable career is named, and waits for `afresh`."""
        manager = self.manager
        try:
            manager.open()
        except RestorableError as error:
            manager.home.report(error)
            say_all([*manager.home.take_warnings(), "Or type afresh to start a new career."])
            return
        except GameError as error:
            say(f"{error} Mend the file or put it back, or type afresh.")
            return
        say_all([briefing.WELCOME] * (not manager.career.entered))
        say_all(manager.home.take_warnings())
        for reference in manager.career.ungraded:
            judge_accuracy(manager, reference)
        say_all(self._look())

    def obey(self, word: str, rest: str) -> Session[Any] | None:
        """The game that the player sits down to, if any."""
        manager, asked, self._asked_afresh = self.manager, self._asked_afresh, False
        if word in _SINGLE_WORDS:
            expect_nothing_after(word, rest)
        if word in ("help", "?"):
            say_all(HELP)
        elif word == "afresh":
            self._asked_afresh = True
            say("Start again from the cellar? The old career is kept in a file. Type yes if so.")
        elif asked and word in ("yes", "y"):
            say(manager.start_afresh())
            self.introduce()
        elif asked and word in ("no", "n"):
            say("Your career goes on.")
        elif word == "enter":
            return self.enter(self._event_numbered(rest))
        elif word == "room":
            manager.go_to(_room_called(rest))
            say_all(self._events())
        elif word in ("events", "rooms", "look"):
            say_all({"events": self._events, "rooms": self._rooms, "look": self._look}[word]())
        elif word == "cabinet":
            say_all(_describe_cabinet(manager.career))
        elif word == "carry":
            self._carry(rest)
        elif word == "shop":
            say_all(_describe_shop(manager.career))
        elif word == "buy":
            self._buy(rest)
        elif word == "leave":
            say("You are not at a table. Type quit to stop for now.")
        elif word in _NOTEBOOK_WORDS:
            _obey_notebook(manager, word, rest)
        elif word:
            raise ParseError(
                f"{quoted(word)} is not a command in the lobby. Type help for the list."
            )
        return None

    def enter(self, event: Event) -> Session[Any]:
        before = self.manager.career
        session = self.manager.enter(event)
        if climb.seat_at(before, event):
            say("You go back to your seat.")
            return session
        paid, career = climb.as_offered(before, event).buy_in, self.manager.career
        say_all([f"You pay {paid:,}. Bankroll: {career.bankroll:,}."] * bool(paid))
        if speaker := acquaintance.greeter(before, event):
            speech = briefing.entrance(before, event)
            say_speech(speaker, speech or (acquaintance.greeting(before, speaker),))
        if keepsake := session.host.keepsake:
            say(f"You carry {keepsake.name}: {keepsake.effect} Type favour on your turn.")
        elif event.rivals and before.favour_resting:
            say(keepsakes.RESTING)
        return session

    def _carry(self, typed: str) -> None:
        career = self.manager.career
        if not (owned := keepsakes.owned(career)):
            raise GameError("You have no keepsake yet. Beat a boss, or look in the shop.")
        if typed.strip():
            wanted = _numbered(owned, typed, "keepsake", "carry").id
            career = self.manager.file.change(lambda career: keepsakes.carry(career, wanted))
        for number, each in enumerate(owned, 1):
            carried = " (carried)" * (each == keepsakes.carried(career))
            say(f"{number}. {each.name}{carried}. {keepsakes.favour_of(each)}")

    def _buy(self, typed: str) -> None:
        ware = _numbered(shop.wares(self.manager.career), typed, "item", "buy")
        career = self.manager.file.change(lambda career: shop.buy(career, ware.id))
        say(f"{ware.name} is yours, for {ware.price:,}. Bankroll: {career.bankroll:,}.")
        if ware.id == shop.file_on(room := climb.top_room(career)):
            say_all(_describe(notebook.page(career, room.boss)))

    def _event_numbered(self, typed: str) -> Event:
        career = self.manager.career
        events = climb.events_in(career, climb.present_room(career))
        return _numbered(events, typed, "event", "enter")

    def _look(self) -> Iterator[str]:
        career = self.manager.career
        room, step = climb.present_room(career), climb.next_step(career)
        seated = f", and {climb.on_tables(career):,} on the tables" if career.entries else ""
        stars = f"{climb.stars_in(career, room)} of {climb.most_stars(room)} stars"
        yield f"{room.name}, {stars}. Bankroll: {career.bankroll:,}{seated}."
        there = hotel().room_of(step.event)
        number = [event.id for event in climb.events_in(career, there)].index(step.event.id) + 1
        way = "" if there == room else f"room {hotel().rooms.index(there) + 1}, then "
        yield f"{step.why}. Next: {step.event.name} ({way}enter {number})."

    def _events(self) -> Iterator[str]:
        career = self.manager.career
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
            if event.house:
                yield f"House rule. {event.house}"
            for task in tasks:
                yield f"{'Won' if task.held else 'Star'}: {task.words}."
            if not tasks:
                yield f"{contest.goal}."

    def _rooms(self) -> Iterator[str]:
        career = self.manager.career
        for number, room in enumerate(hotel().rooms, 1):
            boss = RIVALS[room.boss]
            if room not in climb.open_rooms(career):
                state = f"locked. {boss} waits there"
            else:
                waits = f"comes out for {climb.stars_for_boss(career, room)}"
                waits = "is waiting" if climb.is_boss_out(career, room) else waits
                waits = "is beaten" if room.id in career.beaten else waits
                state = f"{counted(climb.stars_in(career, room), 'star')}. {boss} {waits}"
            yield f"{number}. {room.name}: {state}."


def _numbered(things: Sequence[Thing], typed: str, noun: str, command: str) -> Thing:
    by_number = {str(number): thing for number, thing in enumerate(things, 1)}
    if (thing := by_number.get(typed.strip().rstrip("."))) is None:
        raise ParseError(f"Say which {noun}, from 1 to {len(things)}, as in: {command} 1.")
    return thing


def _describe_shop(career: Career) -> Iterator[str]:
    yield f"Bankroll: {career.bankroll:,}. {shop.terms(career)}"
    for number, ware in enumerate(shop.wares(career), 1):
        state = shop.why_not(career, ware) or f"Type buy {number}"
        yield f"{number}. {ware.name}, {ware.price:,}. {ware.words} {state}."


def _room_called(typed: str) -> Room:
    rooms, wanted = hotel().rooms, typed.strip().lower().removeprefix("the ")
    for number, room in enumerate(rooms, 1):
        if wanted in (str(number), room.id, room.name.lower().removeprefix("the ")):
            return room
    raise ParseError(f"Say which room, from 1 to {len(rooms)}, as in: room 1.")


def _describe_cabinet(career: Career) -> Iterator[str]:
    every = prizes(career)
    yield f"You have won {sum(prize.won for prize in every)} of {len(every)}."
    for prize in sorted(every, key=lambda prize: not prize.won):
        words = f"{prize.how} {prize.gives}".rstrip()
        yield f"{'Won' if prize.won else 'To win'}: {prize.name} ({prize.kind}). {words}"


_NOTEBOOK_WORDS = ("notebook", "guess")
_TYPE_WORDS = {word.lower(): bot for bot, name in TYPES.items() for word in (bot, name)}
_CHOICES = listed((name.lower() for name in TYPES.values()), "or")


def _obey_notebook(
    manager: CareerManager, word: str, rest: str, at_table: Sequence[str] = ()
) -> None:
    known = list(dict.fromkeys([*at_table, *notebook.rivals_met(manager.career)]))
    if not known:
        raise GameError("Your notebook is empty: you have not played anybody yet.")
    if word == "guess":
        _guess(manager, rest, known)
        return
    for rival in [_rival_called(rest, known)] if rest else at_table or known:
        say_all(_describe(notebook.page(manager.career, rival)))


def _guess(manager: CareerManager, rest: str, known: Sequence[str]) -> None:
    name, _, type_ = rest.strip().rpartition(" ")
    if not name or type_.lower() not in _TYPE_WORDS:
        raise ParseError(f"Give a name and a type ({_CHOICES}), as in: guess {known[0]} rock.")
    rival, before = _rival_called(name, known), manager.career
    if not notebook.guess(manager.file, rival, _TYPE_WORDS[type_.lower()]):
        say(f"No. Watch {counted(notebook.HANDS_TO_GUESS_AGAIN, 'more hand')}, and guess again.")
        return
    page = notebook.page(manager.career, rival)
    say(f"{page.name} is a {page.type.lower()}. {' '.join(page.advice)}")
    say_all(f"New trophy: {prize.name}." for prize in won_since(before, manager.career))


def _describe(page: Page) -> Iterator[str]:
    yield f"{page.name}. {page.about}"
    yield f"{page.record}"
    yield " ".join(f"{label}: {value}." for label, value in page.figures)
    yield f"{page.tell}"
    if page.type:
        yield f"A {page.type.lower()}. {' '.join(page.advice)}"
    elif page.hands_to_wait:
        yield f"Watch {counted(page.hands_to_wait, 'more hand')} to guess their type."
    else:
        yield f"Type guess {page.rival}, and then {_CHOICES}."


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower().replace("-", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip()


def _rival_called(typed: str, known: Sequence[str]) -> str:
    for rival in known:
        name = _plain(RIVALS[rival])
        if _plain(typed) in (name, *name.split()):
            return rival
    names = listed((RIVALS[rival] for rival in known), "or")
    raise ParseError(f"Your notebook has no page on {quoted(typed)}. Choose from {names}.")


def say_speech(rival: str, speech: Iterable[str]) -> None:
    say_all(f'{RIVALS[rival]}: "{line}"' for line in speech)


def judge_accuracy(manager: CareerManager, reference: str) -> Accuracy | None:
    """If it cannot be judged now, the lobby tries again another time."""
    try:
        accuracy = manager.judge(reference)
        manager.note_accuracy(reference, accuracy)
    except GameError as error:
        say(f"{briefing.STAR_MUST_WAIT} {error}")
        return None
    return accuracy


def say_result(manager: CareerManager, host: CareerHost, result: EventResult) -> None:
    event, before, finish = host.event, host.before, result.finish
    say(f"{finish.headline.rstrip('!')}. Paid in: {result.cost:,}. Paid out: {finish.prize:,}.")
    if speech := briefing.farewell(before, event, result):
        say_speech(event.rivals[0], speech)
    host.wait_for_grades()
    accuracy = judge_accuracy(manager, host.reference)
    after = manager.career if accuracy else host.career
    for mark in briefing.marks(event, result, accuracy):
        star = briefing.star_name(event, mark.star)
        say(f"{'Star' if mark.earned else 'No star'} for {star}: {mark.words}.")
    if purse := briefing.star_purse(before, after, event):
        say(f"The house pays {purse:,} for new stars.")
    for prize in briefing.news(before, after):
        say(f"New {prize.kind}: {prize.name}. {prize.gives}".rstrip())
    if briefing.wins_the_room(before, event, result):
        say("The lift doors close, and you go up.")
        say_all(briefing.EPILOGUE.values() if climb.has_finished(after) else ())
    if event.feat is None:
        say(briefing.outcome_words(before, event, result))
