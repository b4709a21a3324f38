"""A few seconds from the middle of an Ogg file, without decoding the rest."""

import io
import struct
from collections.abc import Iterator
from pathlib import Path

import pygame

RATE = 44_100
FRAME_BYTES = 4
"""The mixer's format: two channels of 16 bits."""

_LONGEST_PACKET = 4096
_PAGE_HEADER = struct.Struct("<4s2xq12xB")


def _pages(path: Path) -> Iterator[tuple[int, bytes]]:
    """Each page, after the number of frames decoded by its end: 0 on the codec's own pages."""
    with path.open("rb") as file:
        while len(header := file.read(_PAGE_HEADER.size)) == _PAGE_HEADER.size:
            magic, frames, segments = _PAGE_HEADER.unpack(header)
            if magic != b"OggS":
                return
            sizes = file.read(segments)
            yield frames, header + sizes + file.read(sum(sizes))


def excerpt(path: Path, start: int, frames: int) -> bytes:
    """Samples from `start` frames into the file, as it would sound playing round and round."""
    ends = [end for end, _ in _pages(path)]
    length = max(ends, default=0)
    if length < frames:
        return b""
    start %= length
    stop = min(start + frames, length)
    # The decoder needs a whole page as a run-up, as each packet overlaps the one before.
    run_up = max((end for end in ends if end < start - _LONGEST_PACKET), default=0)
    reached = min(end for end in ends if end >= stop)
    kept = [page for end, page in _pages(path) if end == 0 or run_up <= end <= reached]
    decoded = pygame.mixer.Sound(io.BytesIO(b"".join(kept))).get_raw()
    samples = decoded[(start - reached) * FRAME_BYTES :][: (stop - start) * FRAME_BYTES]
    rest = start + frames - stop
    return samples + excerpt(path, 0, rest) if rest else samples
