"""A file's text a block at a time, so that one of any size is read in little memory."""

import codecs
import io
from collections.abc import Iterator
from typing import IO

from game.storage.text import StorageError, encoding_of

BLOCK_BYTES = 2**19
_ANSI = "holecard-ansi"


def _as_ansi(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


# Letter by letter, as a file joined from several may be partly UTF-8 and partly not.
codecs.register_error(_ANSI, _as_ansi)


def text_blocks(file: IO[bytes]) -> Iterator[str]:
    """Decoded as `text.decode` would. `StorageError` has the bare cause."""
    data = file.read(BLOCK_BYTES)
    encoding = encoding_of(data)
    letters = codecs.getincrementaldecoder(encoding)(_ANSI if encoding == "utf-8" else "replace")
    decoder = io.IncrementalNewlineDecoder(letters, translate=True)
    text = decoder.decode(data, final=len(data) < BLOCK_BYTES)
    if "\0" in text[:200]:
        raise StorageError("it is not a text file")
    if len(data) < BLOCK_BYTES and not text.strip().strip("\ufeff"):
        raise StorageError("it is empty")
    while data:
        # A crash leaves runs of zeros in a file that was being added to.
        yield text.replace("\ufeff", "").replace("\0", "")
        data = file.read(BLOCK_BYTES)
        text = decoder.decode(data, final=len(data) < BLOCK_BYTES)
