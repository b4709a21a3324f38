"""The poker rule sets, each a small value."""

from enum import StrEnum

from msgspec import Struct

from game.engine.errors import IllegalActionError

MIN_CHIPS, MAX_CHIPS = 10, 1_000_000_000
MIN_SEATS, MAX_SEATS = 2, 9
_LEVEL_STEPS = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80)


class Variant(StrEnum):
    EXTREME = "extreme"
    CASH = "cash"
    TOURNAMENT = "tournament"


class Stakes(Struct, frozen=True):
    small_blind: int
    big_blind: int
    ante: int


class PokerRules(Struct, frozen=True):
    variant: Variant = Variant.EXTREME
    seats: int = 4
    chips: int = 1000
    small_blind: int = 0
    big_blind: int = 0
    ante: int = 0
    level_hands: int = 0
    """The blinds and ante rise after this many hands; 0 keeps them fixed."""

    def __post_init__(self) -> None:
        if problem := self._problem():
            raise IllegalActionError(problem)

    def _problem(self) -> str:
        if not MIN_CHIPS <= self.chips <= MAX_CHIPS:
            return f"Starting chips must be from {MIN_CHIPS} to {MAX_CHIPS:,}."
        if not MIN_SEATS <= self.seats <= MAX_SEATS:
            return f"A table has {MIN_SEATS} to {MAX_SEATS} seats."
        if not 0 <= self.ante <= self.chips:
            return f"The ante must be from 0 to the starting chips, {self.chips:,}."
        if not 0 <= self.level_hands <= 1000:
            return "A level lasts up to 1,000 hands."
        if self.extreme:
            return "EXTREME poker has no blinds." if self.small_blind or self.big_blind else ""
        if not 0 < self.small_blind <= self.big_blind:
            return "The small blind must be at least 1, and no more than the big blind."
        if self.big_blind > self.chips:
            return f"The big blind cannot be more than the starting chips, {self.chips:,}."
        return ""

    @property
    def extreme(self) -> bool:
        return self.variant is Variant.EXTREME

    @property
    def title(self) -> str:
        return TITLES[self.variant]

    def chips_for(self, big_blind: int) -> int:
        """A stack as deep as these rules', at another big blind."""
        return (
            self.chips if self.extreme else min(self.chips * big_blind // self.big_blind, MAX_CHIPS)
        )

    def stakes(self, hand_number: int) -> Stakes:
        """The blinds and ante of a hand; the first hand is number 1."""
        level = max(0, hand_number - 1) // self.level_hands if self.level_hands else 0
        # Long before level 50 a blind is more than all the chips; stop the numbers growing.
        laps, step = divmod(min(level, 50), len(_LEVEL_STEPS))
        factor = _LEVEL_STEPS[step] * 100**laps
        return Stakes(self.small_blind * factor, self.big_blind * factor, self.ante * factor)


TITLES = {
    Variant.EXTREME: "EXTREME Poker",
    Variant.CASH: "Hold'em cash game",
    Variant.TOURNAMENT: "Hold'em tournament",
}

PRESETS = {
    Variant.EXTREME: PokerRules(),
    Variant.CASH: PokerRules(Variant.CASH, 6, 1000, 5, 10),
    Variant.TOURNAMENT: PokerRules(Variant.TOURNAMENT, 6, 1500, 10, 20, level_hands=10),
}
