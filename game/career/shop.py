"""What the bankroll buys from the concierge."""

from typing import NamedTuple

from msgspec.structs import replace

from game.career import climb, keepsakes
from game.career.hotel import Room
from game.cast.rivals import RIVALS
from game.engine.errors import GameError
from game.storage.career import Career

_CLOVER_PRICE = 750
_FILE_PURSES, _INTRODUCTION_PURSES = 2, 6
"""Prices, in a room's purses for a star."""


class ShopItem(NamedTuple):
    id: str
    name: str
    picture: str
    words: str
    price: int
    needless: str = ""
    """Why it would do nothing for the player."""


def file_on(room: Room) -> str:
    return f"file-{room.id}"


def wares(career: Career) -> list[ShopItem]:
    """Two of them are about the boss who stands in the way."""
    room, clover = climb.top_room(career), keepsakes.CLOVER
    boss, is_out = RIVALS[room.boss], climb.is_boss_out(career, room)
    guessed = room.boss in career.rivals and career.rivals[room.boss].guessed
    favour = f"A keepsake to carry. {keepsakes.favour_of(clover)}"
    return [
        ShopItem(clover.id, clover.name, clover.picture, favour, _CLOVER_PRICE),
        ShopItem(
            file_on(room),
            f"The File on {boss}",
            "after-hours/charms/loupe",
            "Style, habits, how to win, and what changes in trouble. It goes in your notebook.",
            _FILE_PURSES * room.star_purse,
            "Already in your notebook" * guessed,
        ),
        ShopItem(
            climb.introduction_in(room),
            "An Introduction",
            "after-hours/charms/handshake",
            f"{boss} comes out for {room.boss_at - climb.STARS_WAIVED} stars "
            f"instead of {room.boss_at}.",
            _INTRODUCTION_PURSES * room.star_purse,
            "The boss is out already" * is_out,
        ),
    ]


def reserve(career: Career) -> int:
    """What no purchase may touch: enough for any table of the highest room."""
    return max(event.buy_in for event in climb.top_room(career).every_event)


def terms(career: Career) -> str:
    return f"You always keep {reserve(career):,}, enough for any table in this room."


def why_not(career: Career, ware: ShopItem) -> str:
    if ware.id in career.bought:
        return "It is yours"
    short = ware.price + reserve(career) - career.bankroll
    return ware.needless or f"Win {short:,} more first" * (short > 0)


def buy(career: Career, ware_id: str) -> Career:
    ware = next((ware for ware in wares(career) if ware.id == ware_id), None)
    if ware is None:
        raise GameError("That is no longer for sale.")
    if refusal := why_not(career, ware):
        raise GameError(f"{refusal}.")
    bought = (*career.bought, ware.id)
    career = replace(career, bankroll=career.bankroll - ware.price, bought=bought)
    return keepsakes.carry(career, ware.id) if keepsakes.called(career, ware.id) else career
