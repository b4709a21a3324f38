"""The Hi-Lo count."""

from msgspec import Struct

from game.engine.blackjack.shoe import Composition

_TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
"""What a card of each value adds when it is seen: aces first."""


class HiLoCount(Struct, frozen=True):
    running: int
    true: float
    """The running count for each pack still unseen."""


def hi_lo(unseen: Composition) -> HiLoCount:
    # A whole shoe counts nothing, so the cards seen count the opposite of the rest.
    running = -sum(tag * held for tag, held in zip(_TAGS, unseen, strict=True))
    return HiLoCount(running, running * 52 / sum(unseen) if running else 0.0)
