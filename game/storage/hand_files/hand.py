"""A hand from a file, good or bad, in the same terms whatever its format."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import Annotated
from unicodedata import normalize

from msgspec import Meta, Struct

from game.engine.errors import GameError, IllegalActionError
from game.engine.poker.record import HandRecord
from game.engine.poker.state import Hand
from game.engine.text import printable
from game.storage.hand_files.amounts import amount_text, as_written

MAX_HAND_LETTERS = 100_000
TOO_LONG = f"The hand is longer than the limit of {MAX_HAND_LETTERS:,} letters."
MAX_NAME = 40
MAX_FULL_NAME = 400
SITES = ("PokerStars", "GGPoker", "ClubGG", "Poker Now")
CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "CNY", "₹": "INR", "C$": "CAD", "R$": "BRL"}


class Status(StrEnum):
    OK = "ok"
    MISMATCH = "mismatch"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"
    UNSUPPORTED = "unsupported"
    UNREADABLE = "unreadable"


class UnsupportedError(GameError):
    """A hand that may be sound, of a kind that the game does not play."""


class Occasion(Struct, frozen=True):
    """Where, when and for what a hand was played, as far as its file says."""

    site: str = ""
    played_at: datetime | None = None
    """By the file's own clock, with no time zone."""
    stakes: str = ""
    """The blinds, fit to show: `$0.50/$1`, or `40/80` in chips."""
    currency: str = ""
    """Such as `USD`. In a tournament it is the buy-in's, and the amounts are chips."""
    play_money: bool = False
    tournament: bool = False
    number: str = ""
    """The site's for the hand, such as `RC5100000011`."""


class ExportNotes(Struct, frozen=True, omit_defaults=True, rename=lambda name: f"_{name}"):
    """What the history knows of a hand and PHH has no field for. Only our own exports have it."""

    key: str
    title: str
    """Of its page in Progress."""
    graded: bool = True
    won_showdown: bool = False
    pot_unknown: bool = False
    only_own_result: bool = False
    accounts: tuple[str, ...] = ()
    prizes: tuple[Annotated[int, Meta(ge=0, le=10**15)], ...] = ()


class ImportedHand(Struct, frozen=True):
    """Amounts are whole units, and each tuple has an entry for each player of the record."""

    label: str
    """The site's number for the hand, the name of its PHH table, or else that of its file."""
    status: Status
    message: str = ""
    record: HandRecord | None = None
    """As much of the hand as is legal, in clean notation. Of several boards, it has the first."""
    scale: int = 1
    """Units per chip as written: 100 for a hand with cents."""
    finishing_stacks: tuple[int | None, ...] | None = None
    """If the hand was played to its end. An entry is None where the file gives no stack."""
    results: tuple[int, ...] | None = None
    """What each really won or lost, after the rake, cash-outs and every board."""
    ending: Hand | None = None
    """With `results`: the record's last position, which saves replaying it."""
    winners: tuple[int, ...] = ()
    """Those whom the rules give a pot, on any board."""
    rake: int = 0
    """All that the house took from the pot, jackpot fees included."""
    hero: int | None = None
    """The seat of the player whose history this is."""
    possible_heroes: tuple[str, ...] = ()
    """If the file gives somebody's cards and not whose they are: those who could be told so."""
    hero_sat_out: bool = False
    """The file is known to be somebody's who is not in this hand."""
    graded: bool = True
    """False for a bomb pot or a double board, which the coach would take for another game."""
    players: tuple[str, ...] = ()
    """The names in full. The record's are cut short and made distinct."""
    accounts: tuple[str, ...] = ()
    """The site's ids for them, where a name may change from one file to the next."""
    key: str = ""
    """The same for a hand whatever file it comes from. Empty if it has no record."""
    occasion: Occasion = Occasion()
    source: str = ""
    """Its file, fit to show. One inside an archive is `hands.zip/monday.txt`."""
    exported: ExportNotes | None = None

    @property
    def net(self) -> int | None:
        """The hero's result."""
        return None if self.hero is None or self.results is None else self.results[self.hero]

    def chips(self, units: int) -> str:
        """An amount as the file would write it."""
        return amount_text(as_written(units, self.scale))


Measured = Iterator[tuple[ImportedHand, int]]
"""Hands, good or bad, each with the length of its text, for the progress."""


def moment(year: int, month: int, day: int, *clock: int) -> datetime | None:
    """None for a time that does not exist, or that not every system's clock can hold."""
    hour, minute, second = clock or (0, 0, 0)
    try:
        return datetime(year, month, day, hour, minute, second) if 1970 < year < 3000 else None
    except (ValueError, OverflowError):
        return None


def status_of(error: GameError) -> Status:
    if isinstance(error, UnsupportedError):
        return Status.UNSUPPORTED
    return Status.ILLEGAL if isinstance(error, IllegalActionError) else Status.UNREADABLE


def refused(label: str, error: GameError) -> ImportedHand:
    return ImportedHand(label, status_of(error), printable(str(error), 300))


@lru_cache(maxsize=4096)
def _tidy(name: str) -> str:
    return printable(name, MAX_FULL_NAME)


def full_names(written: Iterable[str]) -> tuple[str, ...]:
    """Printable and composed. A blank one becomes `p2`."""
    return tuple(
        [_tidy(name[: 4 * MAX_FULL_NAME]) or f"p{seat}" for seat, name in enumerate(written, 1)]
    )


def table_names(full: Iterable[str]) -> tuple[str, ...]:
    """Short, and distinct in any letter case."""
    names: dict[str, str] = {}
    for seat, whole in enumerate(full, 1):
        name = whole[:MAX_NAME].rstrip()
        while name.casefold() in names:
            name = f"{name} (p{seat})"
        names[name.casefold()] = name
    return tuple(names.values())


def _folded(name: str) -> str:
    return normalize("NFKC", name.casefold())


def places_of(wanted: str, names: Sequence[str]) -> list[int]:
    """Where a typed name stands. Letter case matters only if it tells two players apart."""
    wanted = _tidy(wanted)
    if wanted in names:
        return [names.index(wanted)]
    folded = _folded(wanted)
    return [place for place, name in enumerate(names) if _folded(name) == folded]


def seat_of(hand: ImportedHand, player: str | None = None) -> int | None:
    """The named player's seat, or with no name the hero's. None if the hand has no such player."""
    if hand.record is None or player is None:
        return hand.hero
    places = places_of(player, hand.players) or places_of(player, hand.record.setup.names)
    return places[0] if places else None
