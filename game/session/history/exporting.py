"""A player's poker hands as a PHH file, without the cards that they never saw."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from time import time
from typing import Any, NamedTuple
from weakref import finalize

from game.engine import GameKind
from game.session.historian import Historian
from game.session.job import Job
from game.session.phrases import counted
from game.storage.history.entries import Ledger
from game.storage.history.games import KEEPING
from game.storage.history.store import BEFORE_ALL, History, Place
from game.storage.saves.folder import file_name
from game.storage.text import TEMPORARY_PATTERN, StorageError, cause_of

_BATCH = 200
_NAME_LETTERS = 40
_ABANDONED_AFTER = 3600


class Exported(NamedTuple):
    path: Path
    hands: int
    damaged: int

    @property
    def news(self) -> str:
        left_out = f" Left out {counted(self.damaged, 'damaged hand')}." if self.damaged else ""
        return f"Exported {counted(self.hands, 'hand')} to {self.path}{left_out}"


def can_export(game: GameKind) -> bool:
    return KEEPING[game].export is not None


def export_hands(
    historian: Historian, ledgers: Sequence[Ledger], folder: Path, job: Job
) -> Exported:
    """Into a new file in `exports`, which appears whole or not at all."""
    if (texts_of := KEEPING[ledgers[0].game].export) is None:
        raise StorageError(f"{ledgers[0].rules} has no format to export to.")
    historian.upgrade(job)
    total = historian.ask(lambda history: history.count(ledgers)).result()
    written = seen = 0

    def records() -> Iterator[tuple[Any, int]]:
        nonlocal written, seen
        place = BEFORE_ALL
        while True:
            job.reach(seen / max(total, 1), f"{seen:,} of {counted(total, 'hand')}")
            places, batch = historian.ask(partial(_batch, ledgers=ledgers, after=place)).result()
            if not places:
                return
            yield from batch
            written, seen, place = written + len(batch), seen + len(places), places[-1]

    stem = Path(file_name(ledgers[0].player[:_NAME_LETTERS])).stem
    try:
        path = _write_new(folder / "exports", f"{stem} {date.today()}", texts_of(records()))
    except (OSError, ValueError) as error:
        raise StorageError(f"Cannot export the hands: {cause_of(error)}.") from None
    return Exported(path, written, seen - written)


def _batch(
    history: History, ledgers: Sequence[Ledger], after: Place
) -> tuple[list[Place], list[tuple[Any, int]]]:
    places, found = history.after(ledgers, after, _BATCH), []
    for _, hand_id in places:
        with suppress(StorageError):
            played = history.hand(hand_id).played
            found.append((played.record, played.seat))
    return places, found


def _write_new(folder: Path, stem: str, texts: Iterator[str]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(TEMPORARY_PATTERN):
        with suppress(OSError):
            if time() - old.stat().st_mtime > _ABANDONED_AFTER:
                old.unlink()
    temporary = folder / TEMPORARY_PATTERN.replace("*", os.urandom(8).hex())
    # This also runs if the window is closed meanwhile.
    discard = finalize(texts, _remove, temporary)
    try:
        with temporary.open("x", encoding="utf-8", newline="\n") as file:
            file.writelines(texts)
            file.flush()
            os.fsync(file.fileno())
        return temporary.replace(_claim(folder, stem))
    finally:
        discard()


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _claim(folder: Path, stem: str) -> Path:
    """A name that no file had, and no other copy of the game can now take."""
    for copy in count(1):
        path = folder / (f"{stem}.phhs" if copy == 1 else f"{stem} ({copy}).phhs")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path
