"""The cabinet, in words."""

from collections.abc import Iterator

from game.career.prizes import prizes
from game.storage.career import Career


def describe(career: Career) -> Iterator[str]:
    every = prizes(career)
    yield f"You have won {sum(prize.won for prize in every)} of {len(every)}."
    for prize in sorted(every, key=lambda prize: not prize.won):
        yield f"{'Won' if prize.won else 'To win'}: {prize.name} ({prize.kind}). {prize.how}"
