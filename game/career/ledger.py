"""Every change to a career's chips, stars and trophies. Each is one whole step, with no file."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.career import climb, keepsakes
from game.career.hotel import BossMatch, Event, HouseGame, hotel
from game.engine.errors import GameError
from game.storage.career import CAREERS, Career, Entry, Star

RICHES = 10_000
MINDS_READ = 3


class Payout(NamedTuple):
    paid: int
    hands: int = 0
    stars: tuple[Star, ...] = ()
    first: bool = False
    played_out: bool = True


def new_career(player: str) -> Career:
    return Career(CAREERS.marker, CAREERS.version, player, hotel().bankroll, hotel().rooms[0].id)


def enter(career: Career, event: Event, reference: str, game_id: str) -> Career:
    if refusal := climb.why_not(career, event):
        raise GameError(refusal)
    entry = Entry(event.id, (game_id,), event.buy_in, event.buy_in)
    if keepsake := keepsakes.taken_to(career, event):
        entry = replace(entry, keepsake=keepsake.id)
    return replace(
        career,
        bankroll=career.bankroll - event.buy_in,
        room=hotel().room_of(event).id,
        entered=career.entered + 1,
        been_broke=career.been_broke or isinstance(event, HouseGame),
        entries=career.entries | {reference: entry},
    )


def amend(career: Career, reference: str, **changes: Any) -> Career:
    entry = replace(career.entries[reference], **changes)
    return replace(career, entries=career.entries | {reference: entry})


def play_on_as(career: Career, reference: str, game_id: str) -> Career:
    others = (line for line in career.entries[reference].lines if line != game_id)
    return amend(career, reference, lines=(*others, game_id))


def cover(career: Career, reference: str, cost: int) -> Career:
    """Bring what an entry has been charged up to `cost`. It may have been already."""
    entry = career.entries[reference]
    due = max(0, cost - entry.charged)
    if due > career.bankroll:
        raise GameError(f"A rebuy costs {due:,}, and your bankroll is {career.bankroll:,}.")
    career = replace(career, bankroll=career.bankroll - due)
    return amend(career, reference, charged=entry.charged + due, worth=entry.worth + due)


def call_off(career: Career, reference: str) -> Career:
    return _close(career, reference, career.entries[reference].worth)


def settle(career: Career, event: Event, reference: str, outcome: Payout) -> Career:
    played = career.played | {event.id: career.played.get(event.id, 0) + 1}
    # Or the way to get rich would be to sit down, use the favour, leave, and sit down again.
    walked_out = career.entries[reference].favour_used and not outcome.played_out
    # Blackjack at the least bet, or a rematch for nothing, would win it back at no cost.
    made_up = outcome.played_out and bool(event.rivals and event.buy_in)
    career = replace(career, favour_resting=walked_out or (career.favour_resting and not made_up))
    career = _close(career, reference, outcome.paid)
    career = replace(career, played=played, hands=career.hands + outcome.hands)
    room = hotel().room_of(event)
    if isinstance(event, BossMatch) and outcome.first and room.id not in career.beaten:
        upstairs = hotel().above(room) or room
        career = replace(career, beaten=(*career.beaten, room.id), room=upstairs.id)
        career = keepsakes.carry(career, room.boss)
    return award_stars(career, event, outcome.stars)


def award_stars(career: Career, event: Event, stars: Iterable[Star]) -> Career:
    held = climb.stars_at(career, event)
    if new := tuple(star for star in stars if star not in held):
        purse = hotel().room_of(event).star_purse * len(new)
        stars_now = career.stars | {event.id: (*held, *new)}
        career = replace(career, stars=stars_now, bankroll=career.bankroll + purse)
    return award_trophies(career)


def award_trophies(career: Career, deeds: Iterable[str] = ()) -> Career:
    """For these deeds, and for whatever the career as a whole has now achieved."""
    rooms = hotel().rooms
    milestones = {
        "mind-reader": sum(rival.guessed for rival in career.rivals.values()) >= MINDS_READ,
        "full-marks": any(climb.stars_in(career, room) == climb.most_stars(room) for room in rooms),
        "rags-to-riches": career.been_broke and career.bankroll >= RICHES,
        "top-floor": climb.has_finished(career),
    }
    done = {*deeds, *(deed for deed, reached in milestones.items() if reached)}
    new = [deed for deed in hotel().trophies if deed in done and deed not in career.trophies]
    return replace(career, trophies=(*career.trophies, *new))


def _close(career: Career, reference: str, paid: int) -> Career:
    entries = {key: entry for key, entry in career.entries.items() if key != reference}
    return replace(career, bankroll=career.bankroll + paid, entries=entries)
