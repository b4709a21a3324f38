"""How far a career has come, what is open to it, and what to do next."""

from typing import NamedTuple

from msgspec.structs import replace

from game.career.hotel import BossMatch, CashTable, Event, HouseGame, Room, hotel, retired_events
from game.cast.rivals import RIVALS
from game.storage.career import Career, Star

STARS: tuple[Star, ...] = ("result", "feat", "accuracy")
STARS_WAIVED = 2
"""By an introduction to the boss."""


def stars_at(career: Career, event: Event) -> tuple[Star, ...]:
    return tuple(star for star in STARS if star in career.stars.get(event.id, ()))


def stars_in(career: Career, room: Room) -> int:
    return sum(len(stars_at(career, event)) for event in room.events)


def most_stars(room: Room) -> int:
    return len(STARS) * len(room.events)


def open_rooms(career: Career) -> tuple[Room, ...]:
    rooms = hotel().rooms
    unbeaten = (floor for floor, room in enumerate(rooms, 1) if room.id not in career.beaten)
    return rooms[: next(unbeaten, len(rooms))]


def top_room(career: Career) -> Room:
    return open_rooms(career)[-1]


def present_room(career: Career) -> Room:
    room = hotel().room(career.room)
    return room if room in open_rooms(career) else top_room(career)


def has_finished(career: Career) -> bool:
    return hotel().rooms[-1].id in career.beaten


def introduction_in(room: Room) -> str:
    return f"introduction-{room.id}"


def stars_for_boss(career: Career, room: Room) -> int:
    return room.boss_at - STARS_WAIVED * (introduction_in(room) in career.bought)


def is_boss_out(career: Career, room: Room) -> bool:
    return room.id in career.beaten or stars_in(career, room) >= stars_for_boss(career, room)


def on_tables(career: Career) -> int:
    return sum(entry.worth for entry in career.entries.values())


def is_broke(career: Career) -> bool:
    """Whether no event of the highest room can be paid for, even with the chips on tables."""
    cheapest = min(event.buy_in for event in top_room(career).events)
    return career.bankroll + on_tables(career) < cheapest


def seat_at(career: Career, event: Event) -> str:
    """The reference of the event's open entry, if it has one."""
    seats = {key: hotel().event(entry.event) for key, entry in career.entries.items()}
    return next((key for key, held in seats.items() if held and held.id == event.id), "")


def as_offered(career: Career, event: Event) -> Event:
    """A boss who has been beaten plays on for honour alone."""
    if not isinstance(event, BossMatch):
        return event
    room = hotel().room_of(event)
    match = event if event in retired_events().values() else room.boss_match
    return replace(match, buy_in=0, prizes=(0,)) if room.id in career.beaten else match


def house_rules_met(career: Career) -> set[str]:
    events = [event for room in hotel().rooms for event in room.every_event]
    return {event.house.name for event in events if event.house and event.id in career.played}


def events_in(career: Career, room: Room) -> list[Event]:
    house = room.house_game
    on_the_house = seat_at(career, house) or (is_broke(career) and room == top_room(career))
    events: list[Event] = [*room.events, as_offered(career, room.boss_match)]
    return [*events, house] if on_the_house else events


def why_not(career: Career, event: Event) -> str:
    """What keeps the player from this event; nothing if they may sit down."""
    room = hotel().room_of(event)
    if seat_at(career, event):
        return ""
    if room not in open_rooms(career):
        return why_locked(room)
    if isinstance(event, BossMatch) and not is_boss_out(career, room):
        held, wanted = stars_in(career, room), stars_for_boss(career, room)
        return f"{RIVALS[room.boss]} comes out for {wanted} stars, and you have {held}."
    if isinstance(event, HouseGame) and not is_broke(career):
        return "The house stakes only those who are broke."
    if event.buy_in > career.bankroll:
        return f"The buy-in is {event.buy_in:,}, and your bankroll is {career.bankroll:,}."
    return ""


def why_locked(room: Room) -> str:
    below = hotel().below(room) or room
    return f"Beat {RIVALS[below.boss]} to open {room.name}."


class Suggestion(NamedTuple):
    event: Event
    why: str


def next_step(career: Career) -> Suggestion:
    """The one thing to do next, which the player can always afford."""
    top = top_room(career)
    for entry in reversed(career.entries.values()):
        if waiting := hotel().event(entry.event):
            return Suggestion(as_offered(career, waiting), "Your seat is waiting")
    if is_broke(career):
        return Suggestion(top.house_game, "The house will stake you")
    if is_boss_out(career, top) and top.id not in career.beaten:
        if not why_not(career, top.boss_match):
            return Suggestion(top.boss_match, f"{RIVALS[top.boss]} is waiting")
        return Suggestion(_earner(career), f"Win the {top.boss_match.buy_in:,} to face the boss")
    rooms = reversed(open_rooms(career)) if has_finished(career) else (top,)
    events = [event for room in rooms for event in room.events if not why_not(career, event)]
    if unfinished := [event for event in events if len(stars_at(career, event)) < len(STARS)]:
        # Fewest stars first, but never the same wall again and again.
        event = min(unfinished, key=lambda e: len(stars_at(career, e)) + career.played.get(e.id, 0))
        return Suggestion(event, _stars_wanted(career, hotel().room_of(event)))
    why = "The house is yours" if has_finished(career) else "Build up your bankroll"
    return Suggestion(_earner(career), why)


def _stars_wanted(career: Career, room: Room) -> str:
    if room.id in career.beaten:
        return f"Stars are still to be won in {room.name}"
    short = stars_for_boss(career, room) - stars_in(career, room)
    stars = "1 more star brings" if short == 1 else f"{short} more stars bring"
    return f"{stars} out {RIVALS[room.boss]}"


def _earner(career: Career) -> Event:
    """The highest cash table that the bankroll covers, or else the cheapest game there is."""
    events = [event for room in open_rooms(career) for event in room.events]
    cash = [e for e in events if isinstance(e, CashTable) and e.buy_in <= career.bankroll]
    return cash[-1] if cash else min(events, key=lambda event: event.buy_in)
