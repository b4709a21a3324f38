"""A file's text a block at a time, so that one of any size is read in little memory."""

from collections.abc import Iterator
from typing import IO

from game.storage.text import StorageError, decoded

BLOCK_BYTES = 2**19


def text_blocks(file: IO[bytes]) -> Iterator[str]:
    """`StorageError` has the bare cause."""
    blocks = iter(lambda: file.read(BLOCK_BYTES), b"")
    is_empty = True
    # A crash leaves runs of zeros in a file that was being added to.
    for block in decoded(data.replace(bytes(8), b"") for data in blocks):
        text = block.replace("\ufeff", "").replace("\0", "")
        if not (is_empty := is_empty and not text.strip()):
            yield text
    if is_empty:
        raise StorageError("it is empty")
