"""The forms in which the engine's values are stored. No engine class is ever written as it is."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import BlackjackRules
from game.engine.errors import ParseError, quoted
from game.engine.house import POKER_HOUSE_RULES, rule_called
from game.engine.poker.habits import Answers, Bets, Habits
from game.engine.poker.record import HandRecord
from game.engine.poker.rules import STRUCTURES, PokerRules, Variant
from game.engine.poker.situations import Situation, Size
from game.engine.poker.state import HandSetup
from game.engine.poker.table import Table
from game.engine.poker.view import Background
from game.storage.documents import Count, Stored, filled

_Weight = Annotated[float, Meta(ge=0)]
StoredAccuracy = tuple[_Weight, _Weight, Count]
"""The weight of the good decisions, the weight of all, and how many had any."""
_Three = tuple[Count, Count, Count]
_SITUATIONS = {each.value: each for each in Situation}
_SIZES = {each.value: each for each in Size}
_PLAIN = ("hands", "entered", "raised_preflop", "bets_after_flop", "calls_after_flop", "shoves")


class StoredHabits(Stored, frozen=True, omit_defaults=True):
    """A count that is left out is 0."""

    hands: Count = 0
    entered: Count = 0
    raised_preflop: Count = 0
    bets_after_flop: Count = 0
    calls_after_flop: Count = 0
    shoves: Count = 0
    answers: dict[str, _Three] = field(default_factory=dict)
    """Folds, calls and raises, by the name of the situation."""
    bets: dict[str, _Three] = field(default_factory=dict)
    """Those made, those shown and the bluffs among them, by the name of the size."""

    @classmethod
    def of(cls, habits: Habits) -> "StoredHabits":
        return cls(
            **{name: getattr(habits, name) for name in _PLAIN},
            answers={key.value: (a, b, c) for key, (a, b, c) in habits.answers.items()},
            bets={key.value: (a, b, c) for key, (a, b, c) in habits.bets.items()},
        )

    def live(self) -> Habits:
        """Counts under a name that is no longer kept are dropped."""
        answers = self.answers
        return Habits(
            **{name: getattr(self, name) for name in _PLAIN},
            answers={_SITUATIONS[k]: Answers(*n) for k, n in answers.items() if k in _SITUATIONS},
            bets={_SIZES[k]: Bets(*n) for k, n in self.bets.items() if k in _SIZES},
        )


class StoredSetup(Stored, frozen=True, omit_defaults=True):
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    antes: tuple[int, ...]
    blinds: tuple[int, ...]
    big_blind: int
    structure: str
    late: tuple[Count, ...]
    layers_antes: bool
    dead_money: Count = 0
    house_rule: str = ""
    hands_left: Count = 0

    @classmethod
    def of(cls, setup: HandSetup) -> "StoredSetup":
        seats = (setup.names, setup.stacks, setup.antes, setup.blinds, setup.big_blind)
        posts = (setup.late, setup.layers_antes, setup.dead_money)
        return cls(*seats, setup.structure.name, *posts, setup.house.name, setup.hands_left)

    def live(self) -> HandSetup:
        if self.structure not in STRUCTURES:
            raise ParseError(f"{quoted(self.structure)} is not a way of betting")
        seats = (self.names, self.stacks, self.antes, self.blinds, self.big_blind)
        posts = (self.late, self.layers_antes, self.dead_money)
        house = rule_called(self.house_rule, POKER_HOUSE_RULES)
        return HandSetup(*seats, STRUCTURES[self.structure], *posts, house, self.hands_left)


class StoredHandRecord(Stored, frozen=True):
    setup: StoredSetup
    actions: tuple[str, ...]
    """In the notation of PHH files."""
    reasons: dict[int, str]
    personalities: tuple[str, ...]
    habits: tuple[StoredHabits, ...]
    prizes: tuple[Count, ...]
    starting_chips: Count

    @classmethod
    def of(cls, record: HandRecord) -> "StoredHandRecord":
        known = record.background
        habits = tuple(map(StoredHabits.of, known.habits))
        played = (record.actions, record.reasons, record.personalities)
        return cls(
            StoredSetup.of(record.setup), *played, habits, known.prizes, known.starting_chips
        )

    def live(self) -> HandRecord:
        habits = tuple([each.live() for each in self.habits])
        known = Background(habits, self.prizes, self.starting_chips)
        return HandRecord(self.setup.live(), self.actions, self.reasons, self.personalities, known)


def upgrade_hand_from_1(raw: object) -> None:
    """Version 1 had a flag for EXTREME, and kept the habits in the setup."""
    hand = filled(raw, actions=[], reasons={}, personalities=[], prizes=[], starting_chips=0)
    setup = filled(hand.get("setup"), extreme=False, habits=[], late=[], layers_antes=False)
    hand["habits"] = setup.pop("habits")
    if isinstance(setup["extreme"], bool):
        setup["structure"] = "extreme" if setup.pop("extreme") else "no-limit"


class StoredPokerRules(Stored, frozen=True, omit_defaults=True):
    variant: str
    seats: int
    chips: int
    small_blind: int
    big_blind: int
    ante: int
    level_hands: int
    ladder: tuple[Count, ...]
    house_rule: str = ""

    @classmethod
    def of(cls, rules: PokerRules) -> "StoredPokerRules":
        stakes = (rules.small_blind, rules.big_blind, rules.ante, rules.level_hands, rules.ladder)
        return cls(rules.variant.value, rules.seats, rules.chips, *stakes, rules.house_rule)

    def live(self) -> PokerRules:
        if self.variant not in list(Variant):
            raise ParseError(f"{quoted(self.variant)} is not a rule set")
        stakes = (self.small_blind, self.big_blind, self.ante, self.level_hands, self.ladder)
        return PokerRules(Variant(self.variant), self.seats, self.chips, *stakes, self.house_rule)


class StoredTable(Stored, frozen=True, omit_defaults=True):
    rules: StoredPokerRules
    stacks: tuple[int, ...]
    bought: tuple[int, ...]
    places: tuple[int, ...]
    hand_number: int
    button: int
    small_blind_seat: int
    big_blind_seat: int
    prizes: tuple[Count, ...]
    bounties: tuple[Count, ...] = ()

    @classmethod
    def of(cls, table: Table) -> "StoredTable":
        seats = (table.stacks, table.bought, table.places)
        marks = (table.button, table.small_blind_seat, table.big_blind_seat)
        rules = StoredPokerRules.of(table.rules)
        return cls(rules, *seats, table.hand_number, *marks, table.prizes, table.bounties)

    def live(self) -> Table:
        seats = (self.stacks, self.bought, self.places)
        marks = (self.button, self.small_blind_seat, self.big_blind_seat)
        return Table(
            self.rules.live(), *seats, self.hand_number, *marks, self.prizes, self.bounties
        )


class StoredBlackjackRules(Stored, frozen=True, omit_defaults=True):
    casino: bool
    decks: int
    hit_soft_17: bool
    double_after_split: bool
    surrender: bool
    pays: Literal["3:2", "6:5"]
    fresh_shoe: bool
    house_rule: str = ""

    @classmethod
    def of(cls, rules: BlackjackRules) -> "StoredBlackjackRules":
        moves = (rules.hit_soft_17, rules.double_after_split, rules.surrender)
        return cls(
            rules.casino, rules.decks, *moves, rules.pays, rules.fresh_shoe, rules.house_rule
        )

    def live(self) -> BlackjackRules:
        moves = (self.hit_soft_17, self.double_after_split, self.surrender)
        return BlackjackRules(
            self.casino, self.decks, *moves, self.pays, self.fresh_shoe, self.house_rule
        )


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
