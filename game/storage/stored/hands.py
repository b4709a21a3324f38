"""A hand of poker, as saves and the history store it."""

from game.engine.errors import ParseError, quoted
from game.engine.poker.background import Background
from game.engine.poker.record import HandRecord
from game.engine.poker.state import HandSetup
from game.engine.poker.structure import STRUCTURES
from game.storage.stored.base import Count, Stored, filled
from game.storage.stored.habits import StoredHabits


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

    @classmethod
    def of(cls, setup: HandSetup) -> "StoredSetup":
        forced = (setup.antes, setup.blinds, setup.big_blind)
        rules = (setup.structure.name, setup.late, setup.layers_antes, setup.dead_money)
        return cls(setup.names, setup.stacks, *forced, *rules)

    def live(self) -> HandSetup:
        if self.structure not in STRUCTURES:
            raise ParseError(f"{quoted(self.structure)} is not a way of betting")
        forced = (self.antes, self.blinds, self.big_blind)
        rules = (STRUCTURES[self.structure], self.late, self.layers_antes, self.dead_money)
        return HandSetup(self.names, self.stacks, *forced, *rules)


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
