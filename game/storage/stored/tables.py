"""A poker table between hands, as stored."""

from game.engine.errors import ParseError, quoted
from game.engine.poker.rules import PokerRules, Variant
from game.engine.poker.table import Table
from game.storage.stored.base import Count, Stored


class StoredPokerRules(Stored, frozen=True):
    variant: str
    seats: int
    chips: int
    small_blind: int
    big_blind: int
    ante: int
    level_hands: int
    ladder: tuple[Count, ...]

    @classmethod
    def of(cls, rules: PokerRules) -> "StoredPokerRules":
        stakes = (rules.small_blind, rules.big_blind, rules.ante, rules.level_hands, rules.ladder)
        return cls(rules.variant.value, rules.seats, rules.chips, *stakes)

    def live(self) -> PokerRules:
        if self.variant not in list(Variant):
            raise ParseError(f"{quoted(self.variant)} is not a rule set")
        stakes = (self.small_blind, self.big_blind, self.ante, self.level_hands, self.ladder)
        return PokerRules(Variant(self.variant), self.seats, self.chips, *stakes)


class StoredTable(Stored, frozen=True):
    rules: StoredPokerRules
    stacks: tuple[int, ...]
    bought: tuple[int, ...]
    places: tuple[int, ...]
    hand_number: int
    button: int
    small_blind_seat: int
    big_blind_seat: int
    prizes: tuple[Count, ...]

    @classmethod
    def of(cls, table: Table) -> "StoredTable":
        seats = (table.stacks, table.bought, table.places)
        marks = (table.button, table.small_blind_seat, table.big_blind_seat)
        rules = StoredPokerRules.of(table.rules)
        return cls(rules, *seats, table.hand_number, *marks, table.prizes)

    def live(self) -> Table:
        seats = (self.stacks, self.bought, self.places)
        marks = (self.button, self.small_blind_seat, self.big_blind_seat)
        return Table(self.rules.live(), *seats, self.hand_number, *marks, self.prizes)
