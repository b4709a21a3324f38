"""Players' names: made fit for a table, and found again from what somebody types."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from unicodedata import normalize

from game.engine.text import printable

MAX_NAME = 40
MAX_FULL_NAME = 400


@lru_cache(maxsize=4096)
def _tidy(name: str) -> str:
    return printable(name, MAX_FULL_NAME)


def full_names(written: Iterable[str]) -> tuple[str, ...]:
    """Printable and composed. A blank one becomes `p2`."""
    return tuple(
        [_tidy(name[: 4 * MAX_FULL_NAME]) or f"p{seat}" for seat, name in enumerate(written, 1)]
    )


def table_names(full: Iterable[str]) -> tuple[str, ...]:
    """Short, and distinct in any letter case."""
    names: dict[str, str] = {}
    for seat, whole in enumerate(full, 1):
        name = whole[:MAX_NAME].rstrip()
        while name.casefold() in names:
            name = f"{name} (p{seat})"
        names[name.casefold()] = name
    return tuple(names.values())


def _folded(name: str) -> str:
    return normalize("NFKC", name.casefold())


def places_of(wanted: str, names: Sequence[str]) -> list[int]:
    """Where a typed name stands. Letter case matters only if it tells two players apart."""
    wanted = _tidy(wanted)
    if wanted in names:
        return [names.index(wanted)]
    folded = _folded(wanted)
    return [place for place, name in enumerate(names) if _folded(name) == folded]
