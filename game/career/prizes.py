"""The things that a career wins, and which of them it has."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.career import climb
from game.career.hotel import Room, hotel
from game.cast.rivals import RIVALS
from game.storage.career import Career

PrizeKind = Literal["trophy", "keepsake", "card back", "felt", "portrait", "challenge"]


class Prize(NamedTuple):
    kind: PrizeKind
    id: str
    """As the settings or the profile name it."""
    name: str
    picture: str
    how: str
    won: bool


def prizes(career: Career) -> list[Prize]:
    trophies = [
        Prize("trophy", deed, each.name, f"trophies/{deed}", each.how, deed in career.trophies)
        for deed, each in hotel().trophies.items()
    ]
    return [*(prize for room in hotel().rooms for prize in _of_room(career, room)), *trophies]


def won_since(before: Career, after: Career) -> list[Prize]:
    return [now for then, now in zip(prizes(before), prizes(after), strict=True) if now != then]


def _of_room(career: Career, room: Room) -> Iterator[Prize]:
    stars, name = climb.stars_in(career, room), room.name.removeprefix("The ")
    by_beating = f"Beat {RIVALS[room.boss]}.", room.id in career.beaten

    def by_stars(wanted: int) -> tuple[str, bool]:
        return f"Win {wanted} stars in {room.name}.", stars >= wanted

    portrait = f"player-{room.id}"
    yield Prize("keepsake", room.boss, room.keepsake, f"keepsakes/{room.boss}", *by_beating)
    yield Prize("felt", room.id, name, f"tables/poker-{room.id}", *by_beating)
    yield Prize("card back", room.id, name, f"backs/{room.id}", *by_stars(hotel().back_at))
    yield Prize(
        "portrait", portrait, room.portrait, f"portraits/{portrait}", *by_stars(hotel().portrait_at)
    )
