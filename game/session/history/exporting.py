"""A player's poker hands as a PHH file, without the cards that they never saw."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from time import time
from typing import Any, NamedTuple
from weakref import finalize

from game.engine import GameKind
from game.session.history.historian import Historian
from game.session.history.schema import Ledger
from game.session.job import Job
from game.session.phrases import counted
from game.storage.phh.writer import hand_texts
from game.storage.saves.folder import file_name
from game.storage.text import TEMPORARY_PATTERN, StorageError, cause_of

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
    return game == "poker"


def export_hands(
    historian: Historian, ledgers: Sequence[Ledger], folder: Path, job: Job
) -> Exported:
    """Into a new file in `exports`, which appears whole or not at all."""
    if not can_export(ledgers[0].game):
        raise StorageError(f"{ledgers[0].rules} has no format to export to.")
    history = historian.history
    history.upgrade(job)
    total, written, seen = history.totals(ledgers).hands, 0, 0

    def records() -> Iterator[tuple[Any, int]]:
        nonlocal written, seen
        for hand in history.each_hand(ledgers):
            job.reach(seen / max(total, 1), f"{seen:,} of {counted(total, 'hand')}")
            seen += 1
            if hand:
                written += 1
                yield hand.record, hand.seat

    stem = Path(file_name(ledgers[0].player[:_NAME_LETTERS])).stem
    try:
        path = _write_new(folder / "exports", f"{stem} {date.today()}", hand_texts(records()))
    except (OSError, ValueError) as error:
        raise StorageError(f"Cannot export the hands: {cause_of(error)}.") from None
    return Exported(path, written, seen - written)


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
