"""A player's counted habits, as stored."""

from msgspec import field

from game.engine.poker.habits import Answers, Bets, Habits
from game.engine.poker.situations import Situation, Size
from game.storage.stored.base import Count, Stored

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
