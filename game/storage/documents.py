"""Versioned JSON files, read strictly and refused with the cause."""

import re
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.engine.errors import GameError, quoted
from game.engine.text import printable
from game.storage.text import StorageError, read_text, write_atomically

MAX_BYTES = 2 * 2**20
MAX_DEPTH = 32
MAX_NUMBER = 10**18

Document = TypeVar("Document", bound=msgspec.Struct)

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_document(path: Path, kind: type[Document], marker: str, version: int) -> Document:
    """The file's contents, or a `StorageError` whose message is the bare cause."""
    raw = _with_whole_numbers(parse_json(read_text(path, MAX_BYTES)))
    if not isinstance(raw, dict) or raw.get("format") != marker:
        raise StorageError(f'it is some other kind of file, not in the format "{marker}"')
    found = raw.get("version")
    if type(found) is int and found > version:
        raise StorageError(f"it is from a newer version of Hole Card (format {str(found)[:9]})")
    if type(found) is not int or found < 1:
        raise StorageError("its format version is missing or damaged")
    try:
        document = msgspec.convert(raw, kind, str_keys=True)
    except (msgspec.ValidationError, GameError) as error:
        raise StorageError(f"it is damaged: {printable(str(error), 200)}") from None
    _check_against(raw, msgspec.to_builtins(document), "$")
    return document


def write_document(path: Path, document: msgspec.Struct) -> None:
    data = msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"
    if len(data) > MAX_BYTES:
        # It could never be read again, so it must not replace a file that can.
        raise StorageError(f"it would be larger than the limit of {MAX_BYTES // 2**20} MB")
    write_atomically(path, data)


def parse_json(text: str, max_depth: int = MAX_DEPTH) -> Any:
    """Plain data from JSON text that keeps to our limit of depth."""
    moves = (_DEPTH_CHANGE.get(found[0], 0) for found in _STRING_OR_BRACKET.finditer(text))
    if any(depth > max_depth for depth in accumulate(moves)):
        raise StorageError(f"it is nested more than {max_depth} deep")
    try:
        return msgspec.json.decode(text)
    except msgspec.ValidationError:
        raise StorageError("it has an impossibly large number") from None
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise StorageError("it is cut short") from None
        raise StorageError(f"it is not valid JSON: {_by_line(str(error), text)}") from None


def _by_line(complaint: str, text: str) -> str:
    """An editor can go to a line, but seldom to a byte."""
    if found := re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", complaint):
        line = text.encode().count(b"\n", 0, int(found[2])) + 1
        complaint = f"{found[1]} on line {line}"
    return printable(complaint, 200)


def _with_whole_numbers(raw: Any) -> Any:
    """Some programs that reformat JSON write 10 as 10.0. Only a bot's memory has fractions."""
    if isinstance(raw, dict):
        return {k: v if k == "memory" else _with_whole_numbers(v) for k, v in raw.items()}
    if isinstance(raw, list):
        return [_with_whole_numbers(value) for value in raw]
    return int(raw) if isinstance(raw, float) and raw.is_integer() else raw


def _check_against(raw: Any, understood: Any, path: str) -> None:
    """Refuse huge numbers, and mistyped keys, which would silently fall back to a default."""
    if isinstance(raw, dict):
        by_name = {str(key): value for key, value in understood.items()}
        for key, value in raw.items():
            if key not in by_name:
                raise StorageError(f"it has an unknown field {quoted(key)} at `{path}`")
            # What a bot remembers is its own business.
            if not (key == "memory" and path.startswith("$.game.")):
                _check_against(value, by_name[key], f"{path}.{printable(key, 40)}")
    elif isinstance(raw, list):
        for index, (value, known) in enumerate(zip(raw, understood, strict=True)):
            _check_against(value, known, f"{path}[{index}]")
    elif isinstance(raw, int) and abs(raw) > MAX_NUMBER:
        raise StorageError(f"it has an impossibly large number at `{path}`")
