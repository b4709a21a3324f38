"""How each boss plays when short of chips. Each manner is a function of `game.bots.quirks`."""

from collections.abc import Iterable, Sequence

MANNERS = {
    "lashes-out": "Raises in a temper, with anything",
    "charges": "Stops waiting, and raises with rubbish",
    "goes-quiet": "Stops bluffing: a bet means a hand",
    "sees-tricks": "Suspects every bet, and calls it",
    "presses": "Bets the pot and more",
}
MANNER_OF = {
    "barrow": "lashes-out",
    "ashby": "charges",
    "zaza": "goes-quiet",
    "lucian": "sees-tricks",
    "meridian": "presses",
}
TROUBLE = 1 / 3
"""Under this share of all the chips."""


def is_short(stacks: Sequence[int], player: int) -> bool:
    return stacks[player] < TROUBLE * sum(stacks)


def manner(quirks: Iterable[str], stacks: Sequence[int], player: int) -> str:
    """In words; nothing unless this player is in trouble, and is one to show it."""
    words = next((MANNERS[quirk] for quirk in quirks if quirk in MANNERS), "")
    return words if is_short(stacks, player) else ""
