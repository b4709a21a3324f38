"""Fixed blocks of work on all cores, so that a seed gives one result on any machine."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from tqdm import tqdm

Block = TypeVar("Block")
T = TypeVar("T")


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _results(work: Callable[[Block], T], blocks: Sequence[Block], cores: int) -> Iterator[T]:
    if cores == 1:
        yield from map(work, blocks)
        return
    pool = ProcessPoolExecutor(cores, initializer=_leave_interrupts_to_the_parent)
    try:
        yield from pool.map(work, blocks)
    finally:
        pool.shutdown(cancel_futures=True)


def run_blocks(
    work: Callable[[Block], T],
    blocks: Sequence[Block],
    sizes: Sequence[int],
    unit: str,
    *,
    cores: int | None = None,
    progress: bool = False,
) -> list[T]:
    """Each block's result, in order. `sizes` say how far each moves the bar on stderr."""
    # Windows allows a pool 61 processes at most.
    cores = max(1, min(cores or usable_cores(), len(blocks), 61))
    results = []
    with tqdm(total=sum(sizes), unit=f" {unit}", disable=not progress, leave=False) as bar:
        for result, size in zip(_results(work, blocks, cores), sizes, strict=True):
            results.append(result)
            bar.update(size)
    return results
