"""The table and the cards of a day's ten hands. They follow from the date, and never change."""

from collections.abc import Iterable
from datetime import date
from hashlib import sha256
from itertools import count
from typing import TypeVar

from game.engine.cards import ACE, PACK, Cards
from game.training.deals import PokerDeal, seats_for

HANDS = 10
_SEATS = 4
_HANDS_LEFT_TO_CHANCE = 3
"""In the others the player has cards worth playing, or a day could be ten folds."""
_RIVALS = ("marlowe", "odette", "big-sam", "vesper", "kenji", "priya", "augie", "nadia", "wren")
_BOTS = ("rock", "station", "maniac", "bluffer", "pro")

Item = TypeVar("Item")


def _shuffled(items: Iterable[Item], *purpose: object) -> list[Item]:
    """By a hash, since Python does not promise that its own shuffle stays the same."""
    return sorted(items, key=lambda item: sha256(repr((*purpose, item)).encode()).digest())


def is_playable(cards: Cards) -> bool:
    """A pair, two big cards, a good or suited ace, or suited cards that are close."""
    low, high = sorted(card.rank for card in cards)
    suited = cards[0].suit == cards[1].suit
    good_ace = high == ACE and (suited or low >= 8)
    return low == high or low >= 10 or good_ace or (suited and low >= 5 and high - low <= 2)


def deals_of(day: date, player: str) -> list[PokerDeal]:
    seed = f"daily/{day.isoformat()}"
    rivals = zip(_shuffled(_RIVALS, seed), _shuffled(_BOTS, seed)[: _SEATS - 1], strict=False)
    seats, numbers = seats_for(player, list(rivals)), range(1, HANDS + 1)
    by_chance = _shuffled(numbers, seed)[:_HANDS_LEFT_TO_CHANCE]
    deals = []
    for number in numbers:
        packs = (tuple(_shuffled(PACK, seed, number, again)) for again in count())
        cards = next(pack for pack in packs if number in by_chance or is_playable(pack[:2]))
        deals.append(PokerDeal(seed, number, seats, (number - 1) % _SEATS, cards))
    return deals
