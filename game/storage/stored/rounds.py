"""A round of blackjack, as saves and the history store it."""

from typing import Literal

from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import BlackjackRules
from game.storage.stored.base import Stored, filled


class StoredBlackjackRules(Stored, frozen=True):
    casino: bool
    decks: int
    hit_soft_17: bool
    double_after_split: bool
    surrender: bool
    pays: Literal["3:2", "6:5"]
    fresh_shoe: bool

    @classmethod
    def of(cls, rules: BlackjackRules) -> "StoredBlackjackRules":
        moves = (rules.hit_soft_17, rules.double_after_split, rules.surrender)
        return cls(rules.casino, rules.decks, *moves, rules.pays, rules.fresh_shoe)

    def live(self) -> BlackjackRules:
        moves = (self.hit_soft_17, self.double_after_split, self.surrender)
        return BlackjackRules(self.casino, self.decks, *moves, self.pays, self.fresh_shoe)


class StoredRoundRecord(Stored, frozen=True):
    rules: StoredBlackjackRules
    bankroll: int
    bet: int
    shoe: tuple[int, ...]
    actions: tuple[str, ...]

    @classmethod
    def of(cls, record: RoundRecord) -> "StoredRoundRecord":
        rules = StoredBlackjackRules.of(record.rules)
        return cls(rules, record.bankroll, record.bet, record.shoe, record.actions)

    def live(self) -> RoundRecord:
        return RoundRecord(self.rules.live(), self.bankroll, self.bet, self.shoe, self.actions)


def upgrade_rules_from_1(raw: object) -> None:
    """Version 1 let any rule be left out."""
    filled(raw, casino=True, decks=6, pays="3:2", fresh_shoe=False)
    filled(raw, hit_soft_17=False, double_after_split=True, surrender=False)


def upgrade_round_from_1(raw: object) -> None:
    upgrade_rules_from_1(filled(raw, actions=[]).get("rules"))
