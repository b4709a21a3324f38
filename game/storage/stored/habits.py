"""A player's counted habits, as stored."""

from msgspec import field

from game.engine.poker.habits import Answers, Bets, Habits
from game.engine.poker.situations import Situation, Size
from game.storage.stored.base import Count, Stored

_Three = tuple[Count, Count, Count]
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
        return Habits(
            **{name: getattr(self, name) for name in _PLAIN},
            answers={key: Answers(*self.answers[key]) for key in Situation if key in self.answers},
            bets={key: Bets(*self.bets[key]) for key in Size if key in self.bets},
        )
