"""The files behind some paths: themselves, those in folders, and those in zip archives."""

import io
import os
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msgspec import Struct
from msgspec.structs import replace

from game.storage.text import StorageError, cause_of, decoded

MAX_FILES = 100_000
MAX_UNPACKED_BYTES = 2**30
MAX_PIPED_BYTES = 2**28
BLOCK_BYTES = 2**19
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError)

Opener = Callable[[], AbstractContextManager[IO[bytes]]]


class Source(Struct, frozen=True):
    path: str
    size: int
    open: Opener
    chosen: bool = False
    """Whether it was asked for by name, and not just found in a folder or an archive."""
    packing: float = 1.0
    """The bytes on disk for each of its own."""

    @property
    def is_expected(self) -> bool:
        """Whether it ought to hold hands. Folders have pictures and licences too."""
        return self.chosen or self.path.lower().endswith((".phh", ".phhs", ".txt", ".zip"))

    @property
    def name(self) -> str:
        return Path(self.path).name or self.path

    def blocks(self) -> Iterator[str]:
        """Its text. `StorageError` has the bare cause."""
        with _plain_causes(), self.open() as file:
            yield from text_blocks(file)


@contextmanager
def _plain_causes() -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, UnicodeDecodeError):
        raise StorageError("the archive is damaged or cut short") from None
    except (OSError, ValueError) as error:
        raise StorageError(cause_of(error)) from None


def _refusal(path: Path | str, cause: str) -> Source:
    def refuse() -> IO[bytes]:
        raise StorageError(cause)

    return Source(str(path), 0, refuse, chosen=True)


def sources_in(path: Path) -> list[Source]:
    """Never raises: what cannot be read is a source that says why when it is opened."""
    if not os.path.isdir(path):  # noqa: PTH112 - this one is False for any unusable name
        return _file(path, chosen=True)
    found: list[Source] = []

    def note(error: OSError) -> None:
        found.append(_refusal(error.filename, cause_of(error)))

    for folder, folders, names in os.walk(path, onerror=note):
        folders[:] = sorted(name for name in folders if not _is_hidden([name]))
        for name in sorted(names):
            if not _is_hidden([name]):
                found += _file(Path(folder, name), chosen=False)
            if len(found) > MAX_FILES:
                return [_refusal(path, f"it holds more than the limit of {MAX_FILES:,} files")]
    return found


def _is_hidden(parts: Iterable[str]) -> bool:
    return any(part == "__MACOSX" or (part.startswith(".") and part != "..") for part in parts)


def _file(path: Path, *, chosen: bool) -> list[Source]:
    try:
        with _plain_causes():
            facts = path.stat()
            if stat.S_ISREG(facts.st_mode):
                return [Source(str(path), facts.st_size, lambda: path.open("rb"), chosen)]
            if not chosen:
                return []
            # A pipe can be read only once, and a file may be wanted twice.
            with path.open("rb") as pipe:
                data = pipe.read(MAX_PIPED_BYTES + 1)
    except StorageError as error:
        return [_refusal(path, str(error))]
    if len(data) > MAX_PIPED_BYTES:
        return [_refusal(path, f"it is larger than the limit of {MAX_PIPED_BYTES >> 20} MB")]
    return [Source(str(path), len(data), partial(io.BytesIO, data), chosen)]


def unpacked(source: Source) -> Iterator[Source]:
    """The members of a zip, each to be read before the next is asked for; or else the file."""
    try:
        with _plain_causes(), source.open() as file:
            mark = file.read(4) if source.is_expected else b""
            if mark in (*_ZIP_MARKS, _OLD_OFFICE_MARK) and source.path.lower().endswith(_WORKBOOKS):
                raise StorageError("it is a workbook; use the log as it was downloaded, a CSV file")
            if mark in _ZIP_MARKS:
                with ZipFile(file) as archive:
                    yield from _members(archive, source)
                return
    except StorageError as error:
        source = replace(_refusal(source.path, str(error)), size=source.size)
    yield source


def _members(archive: ZipFile, whole: Source) -> Iterator[Source]:
    members = [
        member
        for member in archive.infolist()
        if not member.filename.endswith("/")
        and not _is_hidden(PurePosixPath(member.filename).parts)
    ]
    if len(members) > MAX_FILES:
        raise StorageError(f"it holds more than the limit of {MAX_FILES:,} files")
    # No member is ever read past the size that it declares.
    if (total := sum(member.file_size for member in members)) > MAX_UNPACKED_BYTES:
        raise StorageError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GB")
    for member in sorted(members, key=lambda member: member.filename):
        path = f"{whole.path}/{member.filename}"
        if cause := _why_not_unpacked(member):
            yield _refusal(path, cause)
        else:
            opener = partial(archive.open, member)
            yield Source(path, member.file_size, opener, packing=whole.size / (total or 1))


def _why_not_unpacked(member: ZipInfo) -> str:
    if member.flag_bits & 1:
        return "it is locked with a password; unpack it first"
    # Python unpacks the rarer methods with no bound on memory.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "it is packed by an unusual method; unpack it first"
    if member.filename.lower().endswith(".zip"):
        return "it is an archive inside an archive; unpack the outer one first"
    return ""


def text_blocks(file: IO[bytes]) -> Iterator[str]:
    """A block at a time, so that a file of any size is read in little memory."""
    blocks = iter(lambda: file.read(BLOCK_BYTES), b"")
    is_empty = True
    # A crash leaves runs of zeros in a file that was being added to.
    for block in decoded(data.replace(bytes(8), b"") for data in blocks):
        text = block.replace("\ufeff", "").replace("\0", "")
        # Pasting from a web page leaves no-break spaces.
        text = text.replace("\xa0", " ").replace("\u202f", " ")
        if not (is_empty := is_empty and not text.strip()):
            yield text
    if is_empty:
        raise StorageError("it is empty")
