"""Reading a text file as people really save one, and writing one that is never half there."""

import codecs
import contextlib
import io
import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.engine.errors import GameError

ENCODINGS = (
    *("utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
TEMPORARY_PATTERN = ".holecard-*.writing"


class StorageError(GameError):
    """A file could not be read or written. It is as it was before."""


def cause_of(error: OSError | ValueError) -> str:
    if not isinstance(error, OSError):
        return "that is not a possible file name on this system"
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:]


def decoded(blocks: Iterable[bytes], if_binary: str | None = None) -> Iterator[str]:
    """The text of a file or a pipe, a block at a time, with every line end made a newline.

    What does not look like text is refused, or else read in the encoding `if_binary`.
    """
    letters: codecs.IncrementalDecoder | None = None
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for data in blocks:
        # Plain ASCII has no encoding to find, so launching with it never loads chardet.
        if letters is None and (not data.isascii() or 0 in data):
            import chardet

            found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data))
            if not (encoding := found["encoding"] or if_binary):
                raise StorageError("it is not a text file")
            letters = codecs.getincrementaldecoder(encoding)("replace")
        yield line_ends.decode(letters.decode(data) if letters else data.decode())
    if last := line_ends.decode("", final=True):
        yield last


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
    text = "".join(decoded([data])).lstrip("\ufeff")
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
