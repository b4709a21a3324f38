"""A player's poker hands as a PHH file, without the cards that they never saw."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from time import time
from typing import NamedTuple
from weakref import finalize

from game.engine import GameKind
from game.engine.errors import GameError
from game.engine.poker.record import HandRecord, final_hand
from game.session.history.hands import CHIPS, ImportInfo, PlayedHand
from game.session.history.historian import Historian
from game.session.history.schema import Ledger
from game.session.history.store import History
from game.session.job import Job
from game.session.phrases import counted
from game.storage.hand_files.hand import ExportNotes, ImportedHand, Occasion, Status
from game.storage.hand_files.phh.writer import FIRST_LINE, hand_texts
from game.storage.saves.folder import file_name
from game.storage.text import TEMPORARY_PATTERN, StorageError, cause_of

_SITE_IN_KEY = re.compile(r"(PokerStars|GGPoker) (\w+):")
"""Version 2 of the history kept a hand's site and number only there."""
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
    """Into a new file in the folder's `exports`."""
    exports = folder / "exports"
    stem = f"{Path(file_name(ledgers[0].player[:_NAME_LETTERS])).stem} {date.today()}"
    return _export(historian.history, ledgers, exports, lambda: _claim(exports, stem), job)


def export_to(history: History, ledgers: Sequence[Ledger], path: Path, job: Job) -> Exported:
    """It replaces an earlier export, and no other file."""
    try:
        if path.exists() and not (path.is_file() and _is_export_or_empty(path)):
            raise StorageError(f"{path} exists and is not an export, so it is left as it is.")
        target = path.resolve()
    except (OSError, ValueError, RuntimeError):
        raise StorageError(f"Cannot export the hands: {path} cannot be opened.") from None
    return _export(history, ledgers, target.parent, lambda: target, job)._replace(path=path)


def _is_export_or_empty(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(FIRST_LINE)) in (b"", FIRST_LINE.encode())


def _export(
    history: History, ledgers: Sequence[Ledger], folder: Path, target: Callable[[], Path], job: Job
) -> Exported:
    if not can_export(ledgers[0].game):
        raise StorageError(f"{ledgers[0].rules} has no format to export to.")
    history.upgrade(job)
    total, written, seen = history.totals(ledgers).hands, 0, 0

    def hands() -> Iterator[ImportedHand]:
        nonlocal written, seen
        for hand in history.each_hand(ledgers):
            job.reach(seen / max(total, 1), f"{seen:,} of {counted(total, 'hand')}")
            seen += 1
            if hand and (described := _described(hand)):
                written += 1
                yield described

    try:
        path = _write_whole(folder, target, hand_texts(hands()))
    except (OSError, ValueError) as error:
        raise StorageError(f"Cannot export the hands: {cause_of(error)}.") from None
    return Exported(path, written, seen - written)


def _described(hand: PlayedHand) -> ImportedHand | None:
    """In the importer's terms, so that importing it gives this hand again. None if damaged."""
    record = hand.record
    assert isinstance(record, HandRecord)
    try:
        ending = final_hand(record)
    except GameError:
        return None
    results = [end - start for start, end in zip(record.setup.stacks, ending.stacks, strict=True)]
    info = hand.imported or ImportInfo(hand.key, CHIPS, 1, results[hand.seat], 0)
    results[hand.seat] = info.net
    site, number = info.site, info.number or str(hand.number)
    if not site and (in_key := _SITE_IN_KEY.match(info.key)):
        site, number = in_key.groups()
    currency = "" if info.unit == CHIPS else info.unit
    return ImportedHand(
        *(number, Status.OK),
        record=record,
        scale=info.scale,
        results=info.results or tuple(results),
        ending=ending,
        rake=info.rake,
        hero=hand.seat,
        players=info.players,
        occasion=Occasion(site, hand.played_at, currency=currency, number=number),
        exported=ExportNotes(
            *(info.key, hand.rules if hand.imported else f"{hand.rules}, imported", hand.graded),
            won_showdown=info.won_showdown,
            pot_unknown=info.pot_unknown,
            only_own_result=bool(hand.imported) and not info.results,
            accounts=info.accounts,
            prizes=record.background.prizes,
        ),
    )


def _write_whole(folder: Path, target: Callable[[], Path], texts: Iterator[str]) -> Path:
    """The file appears whole or not at all."""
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
        return temporary.replace(target())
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
