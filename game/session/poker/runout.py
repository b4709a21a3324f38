"""Each player's chance while the board is dealt out with every hand face up."""

from functools import lru_cache
from random import Random

from game.engine.cards import Cards, known
from game.engine.poker.state import Hand, Phase

_TRIALS = 20_000


def runout_chances(hand: Hand) -> dict[int, float]:
    """By player; empty at any other time."""
    if hand.phase is not Phase.BOARD:
        return {}
    held = {index: known(hand.players[index].cards) for index in hand.live}
    if not all(hand.players[index].shown and len(cards) == 2 for index, cards in held.items()):
        return {}
    return dict(zip(held, _shares(tuple(held.values()), hand.board), strict=True))


@lru_cache(maxsize=8)
def _shares(hands: tuple[Cards, ...], board: Cards) -> tuple[float, ...]:
    from game.odds.poker.equity import equity

    return tuple(equity(hands, board, rng=Random(0), trials=_TRIALS, exact_limit=_TRIALS).shares)
