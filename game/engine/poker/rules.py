"""The poker rule sets, each a small value, and the betting structures that they use."""

from enum import StrEnum

from msgspec import Struct

from game.engine.errors import IllegalActionError
from game.engine.house import POKER_HOUSE_RULES, PokerHouseRule, rule_called


class Structure(Struct, frozen=True, cache_hash=True):
    name: str
    """What files know it by, so it never changes."""
    has_blinds: bool = True
    """Without them, the big blind is only a yardstick: 1% of the starting chips."""
    capped_by_shortest: bool = False
    """Nobody may bet more than everyone still in can match, so there are no side pots."""
    full_raises: bool = True
    """A raise is at least the last one, or else it does not reopen the betting."""
    ante_shrinks: bool = False
    """The ante is no more than the shortest stack."""
    shows_at_end: bool = False
    """Hands stay face down until the hand ends; then all still in play are shown, called or not."""
    raises_by: bool = False
    """A raise is entered and told as the amount on top of the call, and not as the total."""

    @property
    def raise_word(self) -> str:
        return "by" if self.raises_by else "to"

    def raise_base(self, level: int) -> int:
        """What a raise, as it is entered and told, is counted from."""
        return level if self.raises_by else 0


NO_LIMIT = Structure("no-limit")
EXTREME = Structure(
    "extreme",
    has_blinds=False,
    capped_by_shortest=True,
    full_raises=False,
    ante_shrinks=True,
    shows_at_end=True,
    raises_by=True,
)
ANY_RAISE = Structure("any-raise", full_raises=False)
"""For hands from poker sites, which reopen the betting after some short all-ins."""
STRUCTURES = {structure.name: structure for structure in (NO_LIMIT, EXTREME, ANY_RAISE)}


MIN_CHIPS, MAX_CHIPS = 10, 1_000_000_000
MIN_SEATS, MAX_SEATS = 2, 9
LADDER = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 100)
_TOP_LEVEL = 50
"""Long before it a blind is more than all the chips, so the numbers stop growing there."""


class Variant(StrEnum):
    EXTREME = "extreme"
    CASH = "cash"
    TOURNAMENT = "tournament"


class RuleSet(Struct, frozen=True):
    title: str
    structure: Structure
    rebuys: bool = False
    """Nobody is ever out, so there are no places, and the stakes never rise."""
    pays_prizes: bool = False
    fixed_seats: bool = False


RULE_SETS = {
    Variant.EXTREME: RuleSet("EXTREME Poker", EXTREME, fixed_seats=True),
    Variant.CASH: RuleSet("Hold'em cash game", NO_LIMIT, rebuys=True),
    Variant.TOURNAMENT: RuleSet("Hold'em tournament", NO_LIMIT, pays_prizes=True),
}


def why_unfit(house: PokerHouseRule, variant: Variant, seats: int) -> str:
    """Why this house rule cannot be played at such a table; nothing if it can."""
    rule_set = RULE_SETS[variant]
    if house.needs_blinds and not rule_set.structure.has_blinds:
        return f"The house rule “{house.title}” needs a game with blinds."
    if house.needs_places and rule_set.rebuys:
        return f"The house rule “{house.title}” needs a game without rebuys."
    if seats < house.least_seats:
        return f"The house rule “{house.title}” needs {house.least_seats} seats or more."
    return ""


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
    ladder: tuple[int, ...] = LADDER
    """Each level's stakes, in first stakes. The last rung is the first of the next lap."""
    house_rule: str = ""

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
        rungs = self.ladder
        if not (2 <= len(rungs) <= _TOP_LEVEL and rungs[0] == 1 and list(rungs) == sorted(rungs)):
            return f"The ladder of stakes must rise from 1, in 2 to {_TOP_LEVEL} rungs."
        if misfit := why_unfit(self.house, self.variant, self.seats):
            return misfit
        if not self.structure.has_blinds:
            return f"{self.title} has no blinds." if self.small_blind or self.big_blind else ""
        if not 0 < self.small_blind <= self.big_blind:
            return "The small blind must be at least 1, and no more than the big blind."
        if self.big_blind > self.chips:
            return f"The big blind cannot be more than the starting chips, {self.chips:,}."
        return ""

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.variant]

    @property
    def structure(self) -> Structure:
        return self.rule_set.structure

    @property
    def title(self) -> str:
        return self.rule_set.title

    @property
    def house(self) -> PokerHouseRule:
        return rule_called(self.house_rule, POKER_HOUSE_RULES)

    @property
    def hands_a_level(self) -> int:
        return self.house.level_hands or self.level_hands

    @property
    def prizes(self) -> tuple[int, ...]:
        """What the places of a new game pay, first place first, in per cent of the buy-ins."""
        if not self.rule_set.pays_prizes:
            return ()
        if (survivors := self.house.survivors) > 1:
            return (100 // survivors,) * survivors
        return (50, 30, 20) if self.seats >= 7 else (65, 35) if self.seats >= 4 else (100,)

    def chips_for(self, big_blind: int) -> int:
        """A stack as deep as these rules', at another big blind."""
        if not self.big_blind:
            return self.chips
        return min(self.chips * big_blind // self.big_blind, MAX_CHIPS)

    def stakes(self, hand_number: int) -> Stakes:
        """The blinds and ante of a hand; the first hand is number 1."""
        level = max(0, hand_number - 1) // self.hands_a_level if self.hands_a_level else 0
        laps, rung = divmod(min(level, _TOP_LEVEL), len(self.ladder) - 1)
        factor = self.ladder[rung] * self.ladder[-1] ** laps
        return Stakes(self.small_blind * factor, self.big_blind * factor, self.ante * factor)


PRESETS = {
    Variant.EXTREME: PokerRules(),
    Variant.CASH: PokerRules(Variant.CASH, 6, 1000, 5, 10),
    Variant.TOURNAMENT: PokerRules(Variant.TOURNAMENT, 6, 1500, 10, 20, level_hands=10),
}
