"""The five rooms, from the bottom up. Each is drawn whole, and in small for the building.

A table hides the middle of a room, so that is where its brightest light goes. The upper corners
always show, and carry its character.
"""

from tools.art.hotel.light import picture
from tools.art.hotel.rooms import ballroom, cellar, library, palm_court, penthouse

ROOMS = {
    "cellar": cellar,
    "palm-court": palm_court,
    "ballroom": ballroom,
    "library": library,
    "penthouse": penthouse,
}


def drawings() -> dict[str, str]:
    return {f"rooms/{name}.svg": picture(1280, 720, room.whole()) for name, room in ROOMS.items()}
