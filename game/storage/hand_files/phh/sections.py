"""Cutting a PHH file into one piece of TOML per hand, so that each is read, or fails, alone."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, pairwise
from typing import Any

from game.engine.errors import ParseError
from game.storage.hand_files.hand import MAX_HAND_LETTERS, TOO_LONG

MAX_DEPTH = 32

Fields = dict[str, Any]

_KEY = r"""(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
# A header that has lost its last bracket still begins a hand, and spares the one before it.
_HEADER = re.compile(rf"\n[ \t]*+\[[ \t]*+({_KEY})[ \t]*+\]?[ \t]*+(?:#.*)?(?=\n|\Z)")
_HAND_FIELD = re.compile(r"""\n[ \t]*+["']?(?:variant|actions|starting_stacks)["']?[ \t]*+=""")
_LONG_STRING = re.compile(rf"""=[ \t]*+('{{3}}|"{{3}})(?:(?!\1|{_HAND_FIELD.pattern})(?s:.))*+\1""")
_DEEP_KEY = re.compile(rf"[\n\[{{,](?:[ \t]*+{_KEY}[ \t]*+\.){{{MAX_DEPTH}}}")
_PLAIN_TEXT = re.compile(r"""'[^'\n]*+'|"[^"\\\n]*+\"""")
_PLAYERS = re.compile(rf"\nplayers *= *\[((?:\s*+(?:{_PLAIN_TEXT.pattern}),?)++)\s*+\]")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_LINE_NUMBER = re.compile(r"(?<=at line )\d+(?=, column \d+\)$)")


class Section:
    """The text of one hand. It starts with the line end before its first line."""

    def __init__(self, text: str, first_line: int) -> None:
        header = _HEADER.match(text)
        self.name = header[1].strip("'\"") if header else None
        """The name of its table, if it has one."""
        self._text = text
        self._first_line = first_line

    def __len__(self) -> int:
        return len(self._text)

    def players(self) -> object:
        """The `players` field, found without reading the others where it is written plainly."""
        if plain := _PLAYERS.search(self._text, 0, MAX_HAND_LETTERS):
            return [name[1:-1] for name in _PLAIN_TEXT.findall(plain[1])]
        return self.fields().get("players")

    def fields(self) -> Fields:
        if len(self._text) > MAX_HAND_LETTERS:
            raise ParseError(TOO_LONG)
        too_deep = ParseError("The hand's fields are nested too deeply.")
        # tomllib's memory grows with the square of a dotted key's length.
        if self._text.count(".") >= MAX_DEPTH and _DEEP_KEY.search(self._text):
            raise too_deep
        try:
            fields = tomllib.loads(self._text, parse_float=Decimal)
        except tomllib.TOMLDecodeError as error:
            cause = _LINE_NUMBER.sub(self._line_in_file, str(error))
            if re.search("[=,[] *[“”‘’]", self._text):
                cause += "; it has curly quotation marks, where straight ones are needed"
            raise ParseError(f"This is not valid TOML: {cause}.") from None
        except RecursionError:
            raise too_deep from None
        except (ValueError, ArithmeticError):
            raise ParseError("The hand has a number that is far too long.") from None
        return fields if self.name is None else next(iter(fields.values()))

    def _line_in_file(self, line: re.Match[str]) -> str:
        return str(self._first_line + int(line[0]) - 2)


def sections(blocks: Iterable[str]) -> Iterator[Section]:
    """A file's hands, found by what it holds and not by its name."""
    text, line, is_first = "\n", 1, True
    for block, following in pairwise(chain(blocks, [None])):
        assert block is not None
        # Pasting from a chat leaves its code fence.
        text += _FENCE.sub("", block) if "```" in block else block
        if is_first and following is not None and len(text) <= MAX_HAND_LETTERS:
            continue
        cuts = list(_table_starts(text))
        if is_first and (not cuts or not _HAND_FIELD.search(text, cuts[0])):
            # Any tables that a lone hand has are fields of its own.
            cuts = [0]
        elif not cuts or (cuts[0] and (not is_first or _HAND_FIELD.search(text, 0, cuts[0]))):
            cuts.insert(0, 0)
        is_first = False
        if following is None:
            cuts.append(len(text))
        else:
            # The last few may lie in a string, or on a line, that the next block finishes.
            cuts = [cuts[0], *[cut for cut in cuts[1:] if cut < len(text) - MAX_HAND_LETTERS]]
        line += text.count("\n", 0, cuts[0])
        for start, end in pairwise(cuts):
            yield Section(text[start:end], line)
            line += text.count("\n", start, end)
        text = text[cuts[-1] :]
        if len(text) > 4 * MAX_HAND_LETTERS:
            # It will be refused for its length, so its middle need not be kept.
            line += text.count("\n", 2 * MAX_HAND_LETTERS, -2 * MAX_HAND_LETTERS)
            text = text[: 2 * MAX_HAND_LETTERS] + text[-2 * MAX_HAND_LETTERS :]


def _table_starts(text: str) -> Iterator[int]:
    begin = 0
    if "'''" in text or '"""' in text:
        for string in _LONG_STRING.finditer(text):
            yield from map(re.Match.start, _HEADER.finditer(text, begin, string.start()))
            begin = string.end()
    yield from map(re.Match.start, _HEADER.finditer(text, begin))
