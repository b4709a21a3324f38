"""The cast. An id names a rival in saves, careers and pictures, so it never changes."""

from random import Random

RIVALS = {
    "marlowe": "Marlowe",
    "odette": "Odette",
    "big-sam": "Big Sam",
    "vesper": "Vesper",
    "kenji": "Kenji",
    "priya": "Priya",
    "augie": "Augie",
    "nadia": "Nadia",
    "tomas": "Tomás",
    "wren": "Wren",
    "dot": "Dot",
    "pemberton": "Pemberton",
    "ines": "Inés",
    "felix": "Felix",
    "okoro": "Dr Okoro",
    "barrow": "Ma Barrow",
    "ashby": "Colonel Ashby",
    "zaza": "Zaza",
    "lucian": "Lucian Vane",
    "meridian": "Madame Meridian",
}
"""Each one's name, by id."""
FREE_PLAY = tuple(RIVALS)[:10]
"""The others are met in a career. A seed's table depends on this order."""
_BY_NAME = {name: rival for rival, name in RIVALS.items()}


def draw_rivals(count: int, player: str, rng: Random) -> list[str]:
    others = [rival for rival in FREE_PLAY if RIVALS[rival].casefold() != player.casefold()]
    return rng.sample(others, count)


def rival_called(name: str) -> str:
    """The id, or nothing for a stranger. A past hand knows its players only by name."""
    return _BY_NAME.get(name, "")


def portrait_of(rival: str) -> str:
    return rival if rival in RIVALS else "guest"
