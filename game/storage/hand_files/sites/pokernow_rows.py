"""The rows of a Poker Now log, in order, however a spreadsheet has saved them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice, pairwise
from operator import attrgetter
from typing import NamedTuple

from game.storage.hand_files.hand import MAX_HAND_LETTERS
from game.storage.text import StorageError

MAX_LOG_LETTERS = 2**28

_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\S*")
_ORDER = re.compile(r"(\d{3}(?:\D?\d{3}){3,4}|\d{12,18}|\d[.,]\d{14}(?=[Ee]))(?:[.,]0+|[Ee]\+?14)?")
_ZONE = re.compile(r"(?:Z|[+-]\d\d(?::?\d\d)?)$")
# A spreadsheet that expects semicolons takes a whole row for one cell.
_WHOLE_ROW = re.compile(r'(?:"((?:[^"]|"")*+)"|(.*)),(\d{4}-[^,]{15,30}),(\d{12,18})')
_SAMPLE = re.compile(r'ing hand #|" folds|[Ff]lop:')
_INTACT = re.compile(r'-- .* --|".*[^"]" folds|[Ff]lop: .*\]')
_SPOILED_SUIT = re.compile(r"(?:\[|shows a |hand is )(?:10|[2-9JQKA])[^\d♠♥♦♣shdcSHDC]")
_FORMULA_ERROR = re.compile(r"#¿?[^\W\d]{3,8}[?!]|Err:5\d\d")


class LogRow(NamedTuple):
    entry: str
    at: str
    """An ISO time, or nothing if a spreadsheet has rewritten it."""
    order: int
    """The time in hundredths of a millisecond, which counts entries too; 0 if it was rounded."""

    @property
    def time(self) -> datetime | None:
        with suppress(ValueError, OverflowError, OSError):
            # A time with no zone may be a spreadsheet's local one.
            if self.at and (_ZONE.search(self.at) or not self.order):
                when = datetime.fromisoformat(self.at).replace(microsecond=0)
                when = when.replace(tzinfo=when.tzinfo or UTC).astimezone(UTC)
            else:
                when = datetime.fromtimestamp(self.order // 100_000, UTC)
            return when if 2000 < when.year < 3000 else None
        return None


def rows_in(blocks: Iterable[str]) -> list[LogRow]:
    """Oldest first, each once."""
    kept, size = [], 0
    for block in blocks:
        kept.append(block)
        if (size := size + len(block)) > MAX_LOG_LETTERS:
            raise StorageError(f"it is larger than the limit of {MAX_LOG_LETTERS >> 20} MB")
    lines = "".join(kept).split("\n")
    dialect, column = _layout(lines)
    rows: list[LogRow] = []
    for line in lines:
        cells = dialect.cells(line)
        if len(line) > MAX_HAND_LETTERS:
            rows.append(LogRow(line, *rows[-1][1:]) if rows else LogRow(line, "", 0))
        elif len(cells) > column and (entry := cells.pop(column)):
            at = next(filter(_TIME.fullmatch, cells), "")
            order = next(filter(None, map(_ORDER.fullmatch, cells)), None)
            rows.append(LogRow(entry, at, int(re.sub(r"\D", "", order[1])) if order else 0))
    dealt = [row.entry for row in rows if "[" in row.entry or "Your hand" in row.entry]
    if 2 * sum(bool(_SPOILED_SUIT.search(entry)) for entry in dealt) > len(dealt):
        raise StorageError(
            "its suits (♠♥♦♣) were lost when it was saved in another encoding; "
            "use the log as it was downloaded, or save it as CSV UTF-8"
        )
    return _in_order(rows)


class _Dialect(NamedTuple):
    delimiter: str
    is_quoted: bool = True

    def cells(self, line: str) -> list[str]:
        # Line by line, so that a lost quotation mark spoils one row and not all that follow.
        line = line[:MAX_HAND_LETTERS]
        if self.is_quoted:
            cells = next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True), [])
        else:
            cells = line.split(self.delimiter)
        if len(cells) == 1 and (whole := _WHOLE_ROW.fullmatch(cells[0].strip())):
            cells = [(whole[1] or "").replace('""', '"') or whole[2] or "", whole[3], whole[4]]
        return [cell.strip().lstrip("'=") for cell in cells]


_DIALECTS = (*map(_Dialect, ",;\t|"), _Dialect("\t", is_quoted=False))


def _layout(lines: list[str]) -> tuple[_Dialect, int]:
    """The dialect and the entries' column, which a spreadsheet may have changed."""
    if not any("ing hand #" in line for line in lines):
        if error := next(filter(None, map(_FORMULA_ERROR.search, lines)), None):
            raise StorageError(
                "a spreadsheet took its '-- starting hand' entries for formulas and wrote "
                f"{error[0]}; use the log as it was downloaded"
            )
        raise StorageError("it is a Poker Now log in which no hand starts or ends")
    sample = list(islice(filter(_SAMPLE.search, lines), 100))
    found = Counter(
        (dialect, column)
        for dialect in _DIALECTS
        for line in sample
        for column, cell in enumerate(dialect.cells(line))
        if _INTACT.fullmatch(cell)
    )
    if not found:
        raise StorageError("it holds a Poker Now log, but not as CSV; use it as it was downloaded")
    return found.most_common(1)[0][0]


def _in_order(rows: list[LogRow]) -> list[LogRow]:
    numbered = list(dict.fromkeys(row for row in rows if row.order))
    orders = len({row.order for row in numbered})
    if orders > 0.9 * len(numbered) and 3 * orders >= len(set(rows)):
        return sorted(numbered, key=attrgetter("order"))
    # A spreadsheet has rounded the order, and entries of one instant have only their places.
    marks = [row for row in rows if lists_stacks(row.entry) or "ing hand #" in row.entry[:30]]
    starts = [row for row in marks if row.entry.startswith("-- s")]
    if len(set(starts)) < len(starts):
        raise StorageError(
            "it holds hands twice and its 'order' column was rounded or removed, so they cannot "
            "be told apart; use the logs as they were downloaded"
        )
    steps = Counter(
        (first.entry[:4], second.entry[:4])
        for first, second in pairwise(marks)
        if first.at == second.at
    )
    if steps["Play", "-- s"] > steps["-- s", "Play"]:
        rows = rows[::-1]
    dated = [row._replace(order=0) for row in rows if row.at]
    if 2 * len(dated) > len(rows):
        rises = [one.at < other.at for one, other in pairwise(dated) if one.at != other.at]
        if min(sum(rises), len(rises) - sum(rises)) <= len(rises) // 10:
            return sorted(dated, key=attrgetter("at"))
    elif steps["Play", "-- s"] + steps["-- s", "Play"] > len(marks) // 4:
        return [row._replace(order=0) for row in rows]
    raise StorageError(
        "its rows were re-sorted and its 'order' column was rounded or removed, so their order "
        "is lost; use the log as it was downloaded"
    )


def lists_stacks(entry: str) -> bool:
    return entry.startswith(("Player stacks:", "Players stacks:"))
