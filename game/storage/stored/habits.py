"""A player's counted habits, as stored."""

from game.engine.poker.habits import Habits
from game.storage.stored.base import Count, Stored


class StoredHabits(Stored, frozen=True, omit_defaults=True):
    """A count that is left out is 0."""

    hands: Count = 0
    entered: Count = 0
    raised_preflop: Count = 0
    bets_after_flop: Count = 0
    calls_after_flop: Count = 0

    @classmethod
    def of(cls, habits: Habits) -> "StoredHabits":
        return cls(*[getattr(habits, name) for name in cls.__struct_fields__])

    def live(self) -> Habits:
        return Habits(**{name: getattr(self, name) for name in self.__struct_fields__})
