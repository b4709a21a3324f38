"""Every hand in some files, folders and archives, read one at a time."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from game.engine.errors import GameError, quoted
from game.engine.text import printable
from game.storage.hand_files.hand import (
    ImportedHand,
    Measured,
    UnsupportedError,
    places_of,
    refused,
    table_names,
)
from game.storage.hand_files.phh import reader as phh
from game.storage.hand_files.sites import pokernow, pokerstars
from game.storage.hand_files.sources import Source, sources_in, unpacked
from game.storage.text import StorageError

MAX_HANDS = 1_000_000
MOST_NAMES_LISTED = 10


class HandFormat(Protocol):
    """What the module of a site or a file format offers."""

    def recognises(self, opening: str) -> bool: ...

    def hands_in(self, blocks: Iterable[str], file_name: str, owner: str | None) -> Measured:
        """`owner` is who the player says they are, for a file that leaves it open."""

    def players_in(self, blocks: Iterable[str]) -> Iterator[tuple[str, ...]]:
        """The names at each hand, with nothing replayed."""


FORMATS: tuple[HandFormat, ...] = (phh, pokerstars, pokernow)
_NOT_READ = {
    r'\A\s*\[?\s*\{\s*"ohh"|"spec_version"': "an Open Hand History file, which is not read",
    r"player_nickname\W+player_id": "a Poker Now ledger, which holds no hands; download the log",
    r'"handVersion"': "Poker Now's hands as JSON, which is not read; download the log, a CSV file",
}


def _opened(source: Source) -> tuple[HandFormat, Iterator[str]]:
    blocks = source.blocks()
    first = next(blocks)
    by_name = phh if source.path.lower().endswith((".phh", ".phhs")) else None
    if found := next((each for each in FORMATS if each.recognises(first)), by_name):
        return found, chain([first], blocks)
    for mark, what in _NOT_READ.items():
        if re.search(mark, first):
            raise UnsupportedError(f"it is {what}")
    raise StorageError("it is not a hand history from PokerStars, GGPoker or Poker Now, nor PHH")


class HandFiles:
    """Reads nothing until it is asked, and raises nothing: a bad file is one unreadable hand."""

    def __init__(self, paths: Iterable[Path], owner: str | None = None) -> None:
        self._paths = list(paths)
        self._owner = owner
        self.progress = 0.0
        """How much of the files the latest pass over them has read, from 0 to 1."""

    @cached_property
    def _sources(self) -> list[list[Source]]:
        return [sources_in(path) for path in self._paths]

    def __iter__(self) -> Iterator[ImportedHand]:
        total, done = sum(source.size for source in chain(*self._sources)) or 1, 0.0
        self.progress = 0.0
        for path, sources in zip(self._paths, self._sources, strict=True):
            is_empty = True
            for source in chain.from_iterable(map(unpacked, sources)):
                read = 0
                for hand, size in _hands_of(source, self._owner):
                    is_empty, read = False, min(read + size, source.size)
                    self.progress = min(1.0, (done + read * source.packing) / total)
                    yield hand
                done += source.size * source.packing
            if is_empty:
                yield _refused_file(
                    str(path), path.name, StorageError("it holds no hand histories")
                )
        self.progress = 1.0

    def _tables(self) -> Iterator[tuple[str, ...]]:
        for source in chain.from_iterable(map(unpacked, chain(*self._sources))):
            try:
                kind, blocks = _opened(source)
                yield from kind.players_in(blocks)
            except GameError:
                continue

    def names(self) -> Counter[str]:
        """How many hands each player sat at. No hand is replayed, so this is quick."""
        return Counter(chain.from_iterable(self._tables()))

    def find_player(self, wanted: str) -> str:
        """The name as the files spell it, or a `GameError` that lists those they have."""
        seen: Counter[str] = Counter()
        shortened: dict[str, None] = {}
        typed = printable(wanted)
        for names in self._tables():
            if typed in names:
                return typed
            seen.update(names)
            shortened.update(dict.fromkeys(table_names(names)))
        for known in (list(seen), list(shortened)):
            if len(places := places_of(wanted, known)) == 1:
                return known[places[0]]
        if not seen:
            raise GameError(f"There is no hand to read. {next(iter(self)).message}".strip())
        listed = ", ".join(name[:60] for name, _ in seen.most_common(MOST_NAMES_LISTED))
        if (more := len(seen) - MOST_NAMES_LISTED) > 0:
            listed += f" and {more:,} more"
        place = "this file. It has" if len(self._paths) == 1 else "these files. They have"
        raise GameError(f"There is no player {quoted(wanted)} in {place} {listed}.")


def holds_hands(path: Path) -> bool:
    """Whether a file, or anything in a zip, is in a format that is read."""
    for source in chain.from_iterable(map(unpacked, sources_in(path))):
        with suppress(GameError):
            return bool(_opened(source))
    return False


def _hands_of(source: Source, owner: str | None) -> Measured:
    shown, is_ours = printable(source.path), False
    try:
        kind, blocks = _opened(source)
        is_ours = True
        hands = kind.hands_in(blocks, printable(source.name, 80), owner)
        for count, (hand, size) in enumerate(hands, 1):
            if count > MAX_HANDS:
                raise StorageError(f"it holds more than the limit of {MAX_HANDS:,} hands")
            yield replace(hand, source=shown), size
    except (StorageError, UnsupportedError) as error:
        if is_ours or source.is_expected or isinstance(error, UnsupportedError):
            yield _refused_file(source.path, source.name, error), source.size


def _refused_file(path: str, name: str, cause: GameError) -> ImportedHand:
    error = type(cause)(f"Cannot read {printable(path, 200)}: {cause}.")
    return replace(refused(printable(name, 80), error), source=printable(path))
