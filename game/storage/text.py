"""Reading a text file as people really save one, and writing one that is never half there."""

import codecs
import contextlib
import os
import time
from pathlib import Path

from game.engine.errors import GameError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
TEMPORARY_PATTERN = ".holecard-*.writing"


class StorageError(GameError):
    """A file could not be read or written. It is as it was before."""


def cause_of(error: OSError | ValueError) -> str:
    if not isinstance(error, OSError):
        return "that is not a possible file name on this system"
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:]


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our formats begin with ASCII, so a zero byte beside it gives unmarked UTF-16 away.
    if len(data) >= 2 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 with or without a mark, else Windows' own ANSI; any line ends."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or error.reason == "unexpected end of data":
            raise StorageError("it is cut short or damaged in the middle of a letter") from None
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise StorageError("it is not a text file")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text, or a `StorageError` whose message is the bare cause."""
    try:
        if path.is_dir():
            raise StorageError("it is a folder")
        with path.open("rb") as file:
            # Of the open file: by now another copy of the game may have replaced the named one.
            size = os.fstat(file.fileno()).st_size
            # A pipe has no size, so the limit must hold for the reading too.
            data = file.read(size or max_bytes + 1) if size <= max_bytes else b""
    except (OSError, ValueError) as error:
        raise StorageError(cause_of(error)) from None
    if max(size, len(data)) > max_bytes:
        raise StorageError(f"it is larger than the limit of {max_bytes // 2**20} MB")
    text = decode(data)
    if not text.strip():
        raise StorageError("it is empty")
    return text


def write_atomically(path: Path, data: bytes) -> None:
    """Leave either the old file or the whole new one, whenever the process dies."""
    temporary = path.parent / TEMPORARY_PATTERN.replace("*", os.urandom(8).hex())
    try:
        with contextlib.suppress(FileExistsError):  # opening says it better: "not a directory"
            path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    except (OSError, ValueError) as error:
        with contextlib.suppress(OSError, ValueError):
            temporary.unlink()
        raise StorageError(cause_of(error)) from None


def _replace(source: Path, target: Path) -> None:
    # Windows refuses while a virus scanner or another copy of the game has the target open.
    for pause in (0.01, 0.02, 0.04, 0.08, 0.1, 0.15, 0.2, 0.4):
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
