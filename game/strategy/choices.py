"""What the model says of a decision. Light enough to import anywhere."""

from enum import Enum, StrEnum, auto
from math import hypot
from random import Random
from typing import NamedTuple

from game.engine.poker.actions import Play, Raise

_NOISE = 0.005
"""What a solver leaves over in a chance."""
_OFTEN = 0.2


class Basis(StrEnum):
    SOLVED = "solved"
    ESTIMATE = "estimate"


class Method(Enum):
    RIVER = auto()
    FLOP_OR_TURN = auto()
    PREFLOP = auto()
    PUSH_OR_FOLD = auto()
    ESTIMATE = auto()


class Choice(NamedTuple):
    play: Play
    value: float
    """In chips from now on, so a fold is worth 0. With prizes, in chips' worth of them."""
    frequency: float
    basis: Basis
    all_fold: float = 0.0
    """The chance of winning the pot there and then."""
    equity_if_called: float = 0.0
    error: float = 0.0
    """How far the value may be out, in chips."""
    range_share: float = 0.0
    """In a solution, how much of the whole range makes this play."""
    customary: bool = False
    """Before the flop, whether experts often play this hand so, whatever the estimate says."""

    def margin(self, other: "Choice") -> float:
        """The same for the difference of two values. A solver states that itself."""
        if self.basis is other.basis is Basis.SOLVED:
            return max(self.error, other.error)
        return hypot(self.error, other.error)


class Mix(NamedTuple):
    """A way to play a decision: a fold, a check or call, and the raises worth a thought."""

    choices: tuple[Choice, ...]
    method: Method
    win_chance: float
    """The hand's share of the pot, against those who are likely to stay in."""

    @property
    def best(self) -> Choice:
        """The play to advise, of the kind that is made most. Mixed plays are worth much alike."""
        made = [choice for choice in self.choices if choice.frequency]
        best = max(made, key=lambda choice: (self._backing(choice), *_familiarity(choice)))
        # A raise that nobody folds to, with a hand that can only tie, is a call by another name.
        tied = abs(best.equity_if_called - 0.5) < _NOISE and best.all_fold < _NOISE * 4
        return self.choices[1] if tied and self.method is Method.RIVER else best

    def _backing(self, choice: Choice) -> float:
        """A bluff that breaks even at best is advised only when it is made nine times in ten."""
        bluff = isinstance(choice.play, Raise) and self.method is Method.RIVER
        bluff = bluff and max(choice.equity_if_called, self.win_chance) < 0.5
        return self.share_of(type(choice.play)) / (9 if bluff else 1)

    def share_of(self, kind: type[Play]) -> float:
        """How often it folds, or calls, or raises by any amount."""
        return sum([choice.frequency for choice in self.choices if type(choice.play) is kind])

    def of(self, play: Play) -> Choice:
        return next(choice for choice in self.choices if choice.play == play)

    def loss(self, play: Play) -> float:
        return max(0.0, self.best.value - self.of(play).value)

    def draw(self, rng: Random) -> Choice:
        return rng.choices(self.choices, [choice.frequency for choice in self.choices])[0]


def _familiarity(choice: Choice) -> tuple[float, float]:
    """Of the sizes that a hand often uses, the one to learn is the one that its range uses most."""
    return choice.range_share * (choice.frequency >= _OFTEN), choice.frequency


class Trait(Enum):
    NEVER_BLUFFS = auto()
    """Or hardly ever. Counted in bets after the flop whose cards were later shown."""
    BLUFFS = auto()
    FOLDS = auto()
    """Counted in turns that had something to pay."""
    CALLS = auto()
    AGGRESSIVE = auto()
    """Counted in turns that were not folds."""
    PASSIVE = auto()


class Note(NamedTuple):
    """A firm read, with its evidence: the `times` that the player bluffed, folded or raised."""

    player: int
    trait: Trait
    times: int
    out_of: int
