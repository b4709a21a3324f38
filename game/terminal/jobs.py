"""A job's progress as a bar on stderr, once it has lasted a second."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from game.session.job import Job

_STEPS = 1000
_SHAPE = "{desc} {percentage:3.0f}%|{bar}| {remaining} left"


@contextmanager
def watched_job() -> Iterator[Job]:
    # A log keeps every redrawing.
    pause = 0.1 if sys.stderr and sys.stderr.isatty() else 2
    with tqdm(total=_STEPS, bar_format=_SHAPE, delay=1, mininterval=pause, leave=False) as bar:

        def show(job: Job) -> None:
            bar.set_description_str(job.note, refresh=False)
            bar.update(int(job.share * _STEPS) - bar.n)

        yield Job(show)
