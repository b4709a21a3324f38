"""The blackjack rule sets, each a small value."""

from typing import Literal

from msgspec import Struct

from game.engine.errors import IllegalActionError
from game.engine.house import BLACKJACK_HOUSE_RULES, BlackjackHouseRule, rule_called

BET_STEP = 10
"""Bets are multiples of this, so that every payout is whole."""
MAX_BANKROLL = 1_000_000_000
DECK_COUNTS = (1, 2, 4, 6, 8)
PENETRATION = 0.75


class BlackjackRules(Struct, frozen=True):
    casino: bool = True
    """Without it there are no bets, naturals, doubles, splits, insurance or peek."""
    decks: int = 6
    hit_soft_17: bool = False
    double_after_split: bool = True
    surrender: bool = False
    pays: Literal["3:2", "6:5"] = "3:2"
    fresh_shoe: bool = False
    """Shuffle before every round, instead of at the cut card."""
    house_rule: str = ""

    def __post_init__(self) -> None:
        if self.decks not in DECK_COUNTS:
            raise IllegalActionError("A shoe holds 1, 2, 4, 6 or 8 packs.")
        if self.house and not self.casino:
            raise IllegalActionError("Classic Blackjack has no house rules.")

    @property
    def house(self) -> BlackjackHouseRule:
        return rule_called(self.house_rule, BLACKJACK_HOUSE_RULES)

    @property
    def natural_odds(self) -> str:
        return "1 to 1" if self.house.ties_lose else self.pays.replace(":", " to ")

    @property
    def title(self) -> str:
        return "Casino Blackjack" if self.casino else "Classic Blackjack"

    @property
    def cut_card(self) -> int:
        """How many cards lie behind the cut card."""
        return round(52 * self.decks * (1 - PENETRATION))

    def is_out_of_chips(self, bankroll: int) -> bool:
        return self.casino and bankroll < BET_STEP

    def natural_win(self, bet: int) -> int:
        if self.house.ties_lose:
            return bet
        return bet * 3 // 2 if self.pays == "3:2" else bet * 6 // 5


CASINO = BlackjackRules()
CLASSIC = BlackjackRules(casino=False, decks=1, double_after_split=False, fresh_shoe=True)
