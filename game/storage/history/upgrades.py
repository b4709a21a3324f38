"""The chain of upgrades, each from one version of the history to the next.

An upgrade begins by setting the old tables aside, which takes no time, so that new hands can be
kept at once. The old hands then move over a batch at a time, each batch in one transaction: at
every moment a hand is in exactly one of the two places.
"""

from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from game.storage.history import from_1


class Upgrade(NamedTuple):
    begin: Callable[[Connection], None]
    remaining: Callable[[Connection], int]
    move_some: Callable[[Connection], int]
    """Says how many it moved. With the last of them, the old tables go."""


UPGRADES = (Upgrade(from_1.begin, from_1.remaining, from_1.move_some),)


def begin(db: Connection, version: int) -> None:
    """Bring the tables up from this version. Only the last upgrade may leave hands to move."""
    for reached, upgrade in enumerate(UPGRADES[version - 1 :], version + 1):
        while move_some(db):
            pass
        upgrade.begin(db)
        db.execute(f"PRAGMA user_version = {reached}")
    move_some(db)


def remaining(db: Connection) -> int:
    return sum(upgrade.remaining(db) for upgrade in UPGRADES)


def move_some(db: Connection) -> int:
    return sum(upgrade.move_some(db) for upgrade in UPGRADES)
