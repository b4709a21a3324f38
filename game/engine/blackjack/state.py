"""The immutable state of one round of blackjack."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto

from msgspec import Struct

from game.engine.blackjack.rules import BlackjackRules
from game.engine.cards import ACE, PACK, Card, Cards, MaybeCards

POINTS = tuple(1 if card.rank == ACE else min(card.rank, 10) for card in PACK)
"""What each card counts, with the ace as 1."""


def count(cards: Iterable[Card | None]) -> tuple[int, bool]:
    """The total of the cards that are face up, and whether it is soft."""
    total, has_ace = 0, False
    for card in cards:
        if card is not None:
            points = POINTS[card]
            total += points
            has_ace = has_ace or points == 1
    return (total + 10, True) if has_ace and total <= 11 else (total, False)


def total_name(cards: Iterable[Card | None]) -> str:
    total, soft = count(cards)
    return f"soft {total}" if soft and total < 21 else str(total)


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    """Insurance, or even money for a natural that pays 3:2."""
    DECLINE = "decline"


class Forfeit(StrEnum):
    """Walking away from a round. It is an action, but no move to be advised or graded."""

    LEAVE = "leave"


class Outcome(StrEnum):
    WON = "won"
    NATURAL = "natural"
    EVEN_MONEY = "even money"
    PUSH = "push"
    LOST = "lost"
    BROKE = "broke"
    SURRENDERED = "surrendered"
    FORFEITED = "forfeited"


class RoundPhase(Enum):
    DEALING = auto()
    """The opening deal, or a card that the active hand is owed."""
    INSURANCE = auto()
    PLAYER = auto()
    DEALER = auto()
    """The dealer must draw."""
    SETTLING = auto()
    """Only ever seen between the events of one action."""
    OVER = auto()


_CARD_IS_DUE = (RoundPhase.DEALING, RoundPhase.DEALER)


class PlayerHand(Struct, frozen=True):
    cards: Cards
    bet: int
    doubled: bool = False
    outcome: Outcome | None = None
    net: int = 0
    free_bet: int = 0
    """The house's chips on a double. They win like the player's own, and cost nothing."""


class Round(Struct, frozen=True):
    rules: BlackjackRules
    bankroll: int
    """The player's chips that are not on the table."""
    hands: tuple[PlayerHand, ...]
    dealer: MaybeCards = ()
    phase: RoundPhase = RoundPhase.DEALING
    active: int = 0
    hole_up: bool = False
    insurance: int = 0
    insurance_net: int = 0

    @property
    def hand(self) -> PlayerHand:
        return self.hands[self.active]

    @property
    def upcard_points(self) -> int:
        """What the dealer's first card counts, with the ace as 1; 0 before it is dealt."""
        return 0 if not self.dealer or self.dealer[0] is None else POINTS[self.dealer[0]]

    @property
    def wants_card(self) -> bool:
        return self.phase in _CARD_IS_DUE

    @property
    def is_over(self) -> bool:
        return self.phase is RoundPhase.OVER

    @property
    def has_natural(self) -> bool:
        cards = self.hands[0].cards
        unsplit = len(self.hands) == 1 and len(cards) == 2
        return self.rules.casino and unsplit and count(cards)[0] == 21

    @property
    def doubles_free(self) -> bool:
        total, soft = count(self.hand.cards)
        return not soft and total in self.rules.house.free_doubles

    @property
    def offers_even_money(self) -> bool:
        return self.has_natural and self.rules.pays == "3:2"

    @property
    def net(self) -> int:
        """The chips won or lost. Classic has no bets, and counts a round as 1, 0 or -1."""
        return sum([hand.net for hand in self.hands], self.insurance_net)

    def hands_with(self, index: int, hand: PlayerHand) -> tuple[PlayerHand, ...]:
        if len(self.hands) == 1:
            return (hand,)
        return (*self.hands[:index], hand, *self.hands[index + 1 :])
