"""Setting up the process for many small arrays. Every way in calls it first."""

import gc
import os
import sys
from contextlib import suppress

_OBJECTS_PER_COLLECTION = 10_000
# The numbers of glibc's `mallopt`.
_SPARE_BEFORE_TRIMMING, _LEAST_TO_MAP, _MOST_HEAPS = -1, -3, -8


def tune() -> None:
    # A pool of BLAS threads would only cost memory, and make the solver many times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Starting makes many objects and no garbage, so early collections would only delay it.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            _tune_glibc()


def give_back_memory() -> None:
    """What is free in the middle of the heap, which glibc would otherwise keep for good."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def _tune_glibc() -> None:
    import ctypes

    mallopt = ctypes.CDLL(None).mallopt
    # Or each thread would keep room for a solved river of its own.
    mallopt(_MOST_HEAPS, 1)
    # Or the solver's arrays would go back to the system, and be fetched again, every iteration.
    mallopt(_LEAST_TO_MAP, 2 * 2**20)
    mallopt(_SPARE_BEFORE_TRIMMING, 6 * 2**20)
