"""Cutting a PHH file into one piece of TOML per hand, so that each is read, or fails, alone."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from game.engine.errors import ParseError
from game.storage.text import StorageError, read_text

MAX_FILE_BYTES = 256 * 2**20
MAX_HANDS = 1_000_000
MAX_HAND_LETTERS = 100_000
MAX_DEPTH = 32

Fields = dict[str, Any]

_KEY = r"""(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
# A header that has lost its last bracket still begins a hand, and spares the one before it.
_HEADER = re.compile(rf"\n[ \t]*+\[[ \t]*+({_KEY})[ \t]*+\]?[ \t]*+(?:#.*)?(?=\n|\Z)")
_HAND_FIELD = re.compile(r"""\n[ \t]*+["']?(?:variant|actions|starting_stacks)["']?[ \t]*+=""")
_LONG_STRING = re.compile(rf"""=[ \t]*+('{{3}}|"{{3}})(?:(?!\1|{_HAND_FIELD.pattern})(?s:.))*+\1""")
_DEEP_KEY = re.compile(rf"[\n\[{{,](?:[ \t]*+{_KEY}[ \t]*+\.){{{MAX_DEPTH}}}")
_LINE_NUMBER = re.compile(r"(?<=at line )\d+(?=, column \d+\)$)")


class Section:
    """The text of one hand. It starts with the line end before its first line."""

    def __init__(self, name: str | None, text: str, first_line: int) -> None:
        self.name = name
        """The name of its table, if it has one."""
        self._text = text
        self._first_line = first_line

    def fields(self) -> Fields:
        if len(self._text) > MAX_HAND_LETTERS:
            raise ParseError(f"The hand is longer than the limit of {MAX_HAND_LETTERS:,} letters.")
        too_deep = ParseError("The hand's fields are nested too deeply.")
        # tomllib's memory grows with the square of a dotted key's length.
        if self._text.count(".") >= MAX_DEPTH and _DEEP_KEY.search(self._text):
            raise too_deep
        try:
            fields = tomllib.loads(self._text, parse_float=Decimal)
        except tomllib.TOMLDecodeError as error:
            cause = _LINE_NUMBER.sub(self._line_in_file, str(error))
            raise ParseError(f"This is not valid TOML: {cause}.") from None
        except RecursionError:
            raise too_deep from None
        except (ValueError, ArithmeticError):
            raise ParseError("The hand has a number that is far too long.") from None
        return fields if self.name is None else next(iter(fields.values()))

    def _line_in_file(self, line: re.Match[str]) -> str:
        return str(self._first_line + int(line[0]) - 2)


class Sections:
    """A file's hands, found by what it holds and not by its name. Only the cuts are made now."""

    def __init__(self, path: Path) -> None:
        self._text = "\n" + read_text(path, MAX_FILE_BYTES)
        starts = list(islice(self._table_starts(), MAX_HANDS + 1))
        if len(starts) > MAX_HANDS:
            raise StorageError(f"it holds more than the limit of {MAX_HANDS:,} hands")
        if not starts or not _HAND_FIELD.search(self._text, starts[0]):
            # Any tables that a lone hand has are fields of its own.
            starts = [0]
        elif _HAND_FIELD.search(self._text, 0, starts[0]):
            starts.insert(0, 0)
        self._cuts = [*starts, len(self._text)]

    def _table_starts(self) -> Iterator[int]:
        begin = 0
        if "'''" in self._text or '"""' in self._text:
            for string in _LONG_STRING.finditer(self._text):
                yield from map(re.Match.start, _HEADER.finditer(self._text, begin, string.start()))
                begin = string.end()
        yield from map(re.Match.start, _HEADER.finditer(self._text, begin))

    def __len__(self) -> int:
        return len(self._cuts) - 1

    def __iter__(self) -> Iterator[Section]:
        line = 1 + self._text.count("\n", 0, self._cuts[0])
        for start, end in pairwise(self._cuts):
            header = _HEADER.match(self._text, start)
            text = self._text[start : min(end, start + MAX_HAND_LETTERS + 1)]
            yield Section(header[1].strip("'\"") if header else None, text, line)
            line += self._text.count("\n", start, end)
