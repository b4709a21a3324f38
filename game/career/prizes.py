"""The things that a career wins, and what the title and the settings show of them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.career import climb, keepsakes
from game.career.hotel import Room, hotel
from game.cast.rivals import RIVALS
from game.session.home import Home
from game.storage.career import Career, career_file
from game.storage.text import StorageError

PrizeKind = Literal["trophy", "keepsake", "card back", "felt", "portrait", "challenge"]


class Prize(NamedTuple):
    kind: PrizeKind
    id: str
    """As the settings or the profile name it."""
    name: str
    picture: str
    how: str
    won: bool
    gives: str = ""
    """What it is good for."""


def prizes(career: Career) -> list[Prize]:
    trophies = [
        Prize("trophy", deed, each.name, f"trophies/{deed}", each.how, deed in career.trophies)
        for deed, each in hotel().trophies.items()
    ]
    clover = keepsakes.CLOVER
    bought = "Buy it from the concierge.", clover.id in career.bought, keepsakes.favour_of(clover)
    return [
        *(prize for room in hotel().rooms for prize in _of_room(career, room)),
        Prize("keepsake", clover.id, clover.name, clover.picture, *bought),
        *trophies,
    ]


def won_since(before: Career, after: Career) -> list[Prize]:
    return [now for then, now in zip(prizes(before), prizes(after), strict=True) if now != then]


def _of_room(career: Career, room: Room) -> Iterator[Prize]:
    stars, name = climb.stars_in(career, room), room.name.removeprefix("The ")
    by_beating = f"Beat {RIVALS[room.boss]}.", room.id in career.beaten

    def by_stars(wanted: int) -> tuple[str, bool]:
        return f"Win {wanted} stars in {room.name}.", stars >= wanted

    portrait = f"player-{room.id}"
    keepsake = keepsakes.of_room(room)
    gives = f"{keepsakes.favour_of(keepsake)} {keepsakes.deck_opened(room)}"
    yield Prize("keepsake", keepsake.id, keepsake.name, keepsake.picture, *by_beating, gives)
    yield Prize("felt", room.id, name, f"tables/poker-{room.id}", *by_beating)
    yield Prize("card back", room.id, name, f"backs/{room.id}", *by_stars(hotel().back_at))
    yield Prize(
        "portrait", portrait, room.portrait, f"portraits/{portrait}", *by_stars(hotel().portrait_at)
    )


class Glance(NamedTuple):
    caption: str
    trophies: int = 0
    trophy_count: int = 0
    """How many there are to win."""


class Looks(NamedTuple):
    felts: dict[str, str]
    backs: dict[str, str]
    """Each one's label, by id."""


def glance(home: Home) -> Glance:
    try:
        career = _read(home)
    except StorageError:
        return Glance("Your career cannot be read")
    if career is None:
        return Glance("Climb the Hotel Meridian")
    won = [prize.won for prize in prizes(career) if prize.kind == "trophy"]
    return Glance(f"{climb.top_room(career).name} · {career.bankroll:,} chips", sum(won), len(won))


def looks_won(home: Home) -> Looks:
    try:
        career = _read(home)
    except StorageError:
        career = None
    won = [prize for prize in prizes(career) if prize.won] if career else []

    def of(kind: PrizeKind) -> dict[str, str]:
        return {prize.id: prize.name for prize in won if prize.kind == kind}

    return Looks(of("felt"), of("card back"))


def _read(home: Home) -> Career | None:
    return career_file(home.profiles.folder_of(home.player)).read()
