"""The few kinds of thing that a charm or a house rule can do."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from math import ceil

import numpy as np

from game.afterhours.cards import CardTest, RunCards
from game.afterhours.hands import Column, Hands
from game.afterhours.state import Ending
from game.afterhours.traits import Traits

Condition = Callable[[Hands], Column]
"""Whether something happens to each hand, or how many times."""


def always(hands: Hands) -> Column:
    return np.ones(len(hands), bool)


class Op(Enum):
    POINTS = "+{} points"
    MULT = "+{} mult"
    TIMES = "×{} mult"

    def wording(self, amount: float) -> str:
        return self.value.format(f"{amount:,.2f}".rstrip("0").rstrip("."))


@dataclass(frozen=True)
class Effect:
    """It fires for `each` of the player's cards that passes a test, or else `when` it is true."""

    op: Op
    amount: float
    when: Condition = always
    each: CardTest | None = None
    gain: float = 0
    """What the amount gains each time that its charm grows."""

    def amount_at(self, growth: float) -> float:
        return self.amount + self.gain * growth

    def polished(self, stars: int) -> "Effect":
        """Each star adds half of what it first gave, rounded up to a figure that reads well."""
        unit = {
            Op.POINTS: 1,
            Op.MULT: 0.25 if self.gain else 0.5,
            Op.TIMES: 0.1 if self.gain else 0.25,
        }[self.op]
        bonus = self.amount - (self.op is Op.TIMES)
        more, faster = (stars * unit * ceil(each / 2 / unit) for each in (bonus, self.gain))
        return replace(self, amount=self.amount + more, gain=self.gain + faster)


@dataclass(frozen=True)
class Trigger:
    """Something that happens after a hand, if it ended in one of these ways."""

    endings: frozenset[Ending]
    when: Condition = always

    def times(self, hand: Hands, ending: Ending) -> int:
        return int(self.when(hand)[0]) if ending in self.endings else 0


class Rarity(IntEnum):
    """The value is the price, in tips."""

    COMMON = 4
    UNCOMMON = 6
    RARE = 8


@dataclass(frozen=True)
class Charm:
    id: str
    name: str
    rarity: Rarity
    sentence: str
    """With `{}` for what the effect gives, or gains as it grows."""
    effect: Effect | None = None
    modifiers: Traits = field(default_factory=Traits)
    repeats: CardTest | None = None
    needs: CardTest | None = None
    """A kind of card without which it does nothing, where its effect does not already say so."""
    copies: bool = False
    spins: bool = False
    """It goes by the hand's lucky total, which must then be shown."""
    grows: Trigger | None = None
    tips: Trigger | None = None
    deed: tuple[str, Trigger] | None = None
    """What unlocks it, in words and as a test."""

    def works_with(self, deck: RunCards) -> bool:
        needed = self.needs or self.repeats or (self.effect.each if self.effect else None)
        return needed is None or any(map(needed, deck))

    @property
    def text(self) -> str:
        effect = self.effect
        return self.sentence.format(effect and effect.op.wording(effect.gain or effect.amount))
