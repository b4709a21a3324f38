"""Versioned JSON files, read strictly and refused with the cause."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.engine.errors import GameError, quoted
from game.engine.text import printable
from game.storage.text import StorageError, read_text, write_atomically

MAX_NAME = 200

Count = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Raw = dict[str, Any]
"""A JSON object that has not been checked yet."""


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    """Part of a file format: any change needs a new version, and an upgrade from the old."""


def filled(raw: object, **defaults: object) -> Raw:
    """The object, given what it lacks. An upgrade leaves anything else for the decoder to name."""
    if not isinstance(raw, dict):
        return dict(defaults)
    for key, value in defaults.items():
        raw.setdefault(key, value)
    return raw


def members(raw: object) -> list[Any]:
    return raw if isinstance(raw, list) else []


MAX_BYTES = 2 * 2**20
MAX_DEPTH = 32
MAX_NUMBER = 10**18

Stamp = tuple[int, int, int]
Document = TypeVar("Document", bound=msgspec.Struct)

_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+(.?)', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1, "": 0}
_UNKNOWN_FIELD = re.compile(r"Object contains unknown field `(.*?)`(?: - at (`.*`))?", re.DOTALL)


class Format(Generic[Document]):
    """A kind of file. Each upgrade changes the data of a version, from 1 up, into the next's."""

    def __init__(
        self,
        marker: str,
        kind: type[Document],
        upgrades: Sequence[Callable[[Raw], None]] = (),
        largest: int = MAX_NUMBER,
    ) -> None:
        self.marker = marker
        self.version = len(upgrades) + 1
        self._kind = kind
        self._upgrades = upgrades
        self._largest = largest

    def read(self, path: Path) -> Document:
        """The file's contents, or a `StorageError` whose message is the bare cause."""
        return self.decode(self.read_raw(path))

    def read_raw(self, path: Path) -> Raw:
        """The file's data in its own version, which is one that can be decoded."""
        raw = parse_json(read_text(path, MAX_BYTES))
        if not isinstance(raw, dict) or raw.get("format") != self.marker:
            raise StorageError(f'it is some other kind of file, not in the format "{self.marker}"')
        _settle_numbers(raw, (), self._largest)
        found = raw.get("version")
        if type(found) is int and found > self.version:
            raise StorageError(f"it is from a newer version of Hole Card (format {str(found)[:9]})")
        if type(found) is not int or found < 1:
            raise StorageError("its format version is missing or damaged")
        return raw

    def decode(self, raw: Raw) -> Document:
        for upgrade in self._upgrades[raw["version"] - 1 :]:
            upgrade(raw)
        try:
            return msgspec.convert(raw | {"version": self.version}, self._kind, str_keys=True)
        except (msgspec.ValidationError, GameError) as error:
            if found := _UNKNOWN_FIELD.fullmatch(str(error)):
                place = printable(found[2] or "`$`", 200)
                raise StorageError(
                    f"it has an unknown field {quoted(found[1])} at {place}"
                ) from None
            raise StorageError(f"it is damaged: {printable(str(error), 200)}") from None


def write_document(path: Path, document: msgspec.Struct) -> None:
    data = msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"
    if len(data) > MAX_BYTES:
        # It could never be read again, so it must not replace a file that can.
        raise StorageError(f"it would be larger than the limit of {MAX_BYTES // 2**20} MB")
    write_atomically(path, data)


def parse_json(text: str, max_depth: int = MAX_DEPTH) -> Any:
    """Plain data from JSON text that keeps to our limit of depth."""
    moves = (_DEPTH_CHANGE[found[1]] for found in _NEXT_BRACKET.finditer(text))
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


def _settle_numbers(holder: Any, way: tuple[str | int, ...], largest: int) -> None:
    """Refuse huge numbers, and take 10.0 for 10, as some programs that reformat JSON write it."""
    for key, value in holder.items() if type(holder) is dict else enumerate(holder):
        kind = type(value)
        if kind is dict or kind is list:
            # What a bot remembers is its own business.
            if key != "memory" or len(way) < 2:
                _settle_numbers(value, (*way, key), largest)
        elif (kind is int or kind is float) and abs(value) > largest:
            steps = [f"[{step}]" if type(step) is int else f".{step}" for step in (*way, key)]
            place = printable("".join(steps), 200)
            raise StorageError(f"it has an impossibly large number at `${place}`")
        elif kind is float and value.is_integer():
            holder[key] = int(value)


def stamp_of(path: Path) -> Stamp | None:
    """What changes whenever the file does; None if there is none."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
