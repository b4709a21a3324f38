"""A player's career, in one file that several copies of the game may share."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from game.storage.documents import Count, Format, Name, Raw, Stored, filled
from game.storage.player_files import PlayerFile
from game.storage.saves.format import GameId
from game.storage.stored import StoredAccuracy, StoredHabits

FILE_NAME = "career.json"

Star = Literal["result", "accuracy", "feat"]
"""Where the coach does not grade, a second feat wins the star that is kept as "accuracy"."""
Lines = Annotated[tuple[GameId, ...], Meta(min_length=1)]


class Entry(Stored, frozen=True):
    """A seat at an event that has been paid for, and not yet paid out."""

    event: str
    lines: Lines
    """The game ids that it has been played under. Only the last one's autosave counts."""
    charged: Count
    """All that the bankroll has paid in, on whichever line paid most."""
    worth: Count
    """What goes back to the bankroll if that autosave is lost."""
    coached: bool = False
    deeds: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """By the number of each finished hand or round."""
    grades: dict[int, StoredAccuracy] = field(default_factory=dict)
    """The same, once the coach has graded it."""
    keepsake: str = ""
    """The one that was carried to the table."""
    favour_used: bool = False


class Ungraded(Stored, frozen=True):
    """A settled entry whose accuracy is still to be judged."""

    event: str
    lines: Lines
    hands: Annotated[int, Meta(ge=0, le=100_000)]
    grades: dict[int, StoredAccuracy] = field(default_factory=dict)


class Acquaintance(Stored, frozen=True, omit_defaults=True):
    """What the player and one rival know of each other."""

    won: Count = 0
    lost: Count = 0
    """Events in which the player finished ahead of them, and behind."""
    last: Literal["", "won", "lost"] = ""
    habits: StoredHabits = StoredHabits()
    tells: Count = 0
    true_tells: Count = 0
    """Of the tells whose cards the player then saw."""
    folds: Count = 0
    calls: Count = 0
    raises: Count = 0
    """The player's own plays, as the rival has seen them."""
    guessed: bool = False
    guessed_wrong_at: Count = 0
    """How many hands had been seen at the last wrong guess."""
    memory: dict[str, Any] = field(default_factory=dict)


class Career(Stored, frozen=True):
    format: str
    version: int
    player: Name
    bankroll: Count
    """Without the chips on any table."""
    room: str
    """Where the player stands."""
    entered: Count = 0
    hands: Count = 0
    played: dict[str, Count] = field(default_factory=dict)
    """How often each event has been settled."""
    stars: dict[str, tuple[Star, ...]] = field(default_factory=dict)
    beaten: tuple[str, ...] = ()
    """The rooms whose boss has been beaten."""
    trophies: tuple[str, ...] = ()
    """In the order that they were won."""
    been_broke: bool = False
    rivals: dict[str, Acquaintance] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    ungraded: dict[str, Ungraded] = field(default_factory=dict)
    """Both by the reference that an entry's saves carry."""
    bought: tuple[str, ...] = ()
    carried: str = ""
    """The keepsake that goes to the next table."""
    favour_resting: bool = False
    """The player walked out after a favour, and has not played an event to its end since."""


_REPLACED_1 = {
    "palm-court-extreme": "palm-court-seven-deuce",
    "ballroom-extreme": "ballroom-bomb-pots",
    "library-tournament": "library-straddle",
    "penthouse-blackjack": "penthouse-satellite",
}


def _from_1(career: Raw) -> None:
    """Stars pass to the event in the old one's place, and an open seat keeps its old event."""
    for name in ("stars", "played"):
        if isinstance(by_event := career.get(name), dict):
            career[name] = {_REPLACED_1.get(key, key): each for key, each in by_event.items()}
    for name in ("entries", "ungraded"):
        for seat in map(filled, filled(career.get(name)).values()):
            if isinstance(event := seat.get("event"), str) and not event.endswith("-house"):
                seat["event"] = f"{event}@1"


CAREERS = Format("holecard-career", Career, (_from_1,))


def career_file(folder: Path) -> PlayerFile[Career]:
    return PlayerFile(folder / FILE_NAME, CAREERS)
