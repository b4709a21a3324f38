"""The shoe: when it is shuffled, and what a player who counts can know of it."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from game.engine.blackjack.rules import BlackjackRules
from game.engine.blackjack.state import POINTS, Round
from game.engine.cards import PACK, Card, Cards, known
from game.engine.deck import StandardDeck
from game.engine.errors import EmptyDeckError

Composition = tuple[int, ...]
"""How many cards there are of each value: aces first, then twos, up to the tens."""
_HI_LO_TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
"""What a card of each value adds when it is seen: aces first."""


def composition(cards: Iterable[Card]) -> Composition:
    counts = Counter(POINTS[card] for card in cards)
    return tuple(counts[points] for points in range(1, 11))


def full_shoe(rules: BlackjackRules) -> Composition:
    return (4 * rules.decks,) * 9 + (16 * rules.decks,)


def needs_shuffle(rules: BlackjackRules, cards_left: int) -> bool:
    """Between rounds: whether the next round begins with a new shoe."""
    return rules.fresh_shoe or cards_left <= rules.cut_card


def on_table(round_: Round) -> Cards:
    return known(round_.dealer) + tuple(card for hand in round_.hands for card in hand.cards)


def draw(deck: StandardDeck, round_: Round) -> Card:
    """The next card. A shoe that has run out mid-round reshuffles its discards."""
    try:
        return deck.deal()
    except EmptyDeckError:
        discards = Counter(PACK * round_.rules.decks) - Counter(on_table(round_))
        deck.restock(discards.elements())
        deck.shuffle()
        return deck.deal()


def unseen(shoe_at_start: Composition, seen: Round) -> Composition:
    """The cards that the player has not seen, given the player's view of the round."""
    dealt = len(seen.dealer) + sum(len(hand.cards) for hand in seen.hands)
    shoe = full_shoe(seen.rules) if dealt > sum(shoe_at_start) else shoe_at_start
    gone = composition(on_table(seen))
    return tuple(had - used for had, used in zip(shoe, gone, strict=True))


class HiLoCount(Struct, frozen=True):
    running: int
    true: float
    """The running count for each pack still unseen."""


def hi_lo(unseen: Composition) -> HiLoCount:
    # A whole shoe counts nothing, so the cards seen count the opposite of the rest.
    running = -sum(tag * held for tag, held in zip(_HI_LO_TAGS, unseen, strict=True))
    return HiLoCount(running, running * 52 / sum(unseen) if running else 0.0)
