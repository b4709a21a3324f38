"""The action tree of one street between two players: side 0, who acts first, and side 1."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.words import round_chips

_LARGEST_LAST_RAISE = 16
"""In pots. With stacks so deep that all-in is more, the solution would never settle."""


class BetSizes(NamedTuple):
    """Each size is in pots, as the pot would be after calling."""

    by_raise: tuple[tuple[float, ...], ...]
    """For the bet, the raise and so on."""
    all_in_within: float = 1.5
    """All-in is an extra play when it is no larger."""
    least_behind: float = 0.15
    """A size that would leave less than this share of the called pot becomes all-in."""
    ends_all_in: bool = True
    """Whether one more raise, all-in, can follow those of `by_raise`."""
    rounded: bool = False
    """To amounts that people say."""


class Leaf(NamedTuple):
    bets: tuple[int, int]
    folder: int | None = None


class BettingRound(NamedTuple):
    pot: int
    """As the street began."""
    stack: int
    """The effective stack, as the street began."""
    min_raise: int = 1
    full_raises: bool = True
    """Whether a raise must be as large as the last one."""
    side: int = 0
    bets: tuple[int, int] = (0, 0)
    raises: int = 0

    @property
    def level(self) -> int:
        return max(self.bets)

    @property
    def min_raise_to(self) -> int:
        return min(self.level + self.min_raise, self.stack)

    def after(self, play: Play) -> "BettingRound | Leaf":
        level = self.level
        if isinstance(play, Fold):
            return Leaf(self.bets, self.side)
        if isinstance(play, Call):
            return Leaf((level, level)) if level or self.side else self._replace(side=1)
        return self._replace(
            min_raise=max(self.min_raise, play.to - level) if self.full_raises else self.min_raise,
            side=1 - self.side,
            bets=(level, play.to) if self.side else (play.to, level),
            raises=self.raises + 1,
        )

    def plays(self, sizes: BetSizes) -> tuple[Play, ...]:
        passive = [Fold(self.side), Call(self.side)] if self.level else [Call(self.side)]
        return (*passive, *[Raise(self.side, to) for to in sorted(set(self._totals(sizes)))])

    def _totals(self, sizes: BetSizes) -> Iterator[int]:
        level, stack, pot = self.level, self.stack, self.pot + 2 * self.level
        if level >= stack:
            return
        if self.raises >= len(sizes.by_raise):
            if sizes.ends_all_in and self.raises == len(sizes.by_raise):
                yield min(stack, level + _LARGEST_LAST_RAISE * pot)
            return
        for size in sizes.by_raise[self.raises]:
            more = round_chips(size * pot) if sizes.rounded else round(size * pot)
            total = max(level + more, self.min_raise_to)
            yield stack if stack - total <= sizes.least_behind * (self.pot + 2 * total) else total
        if stack - level <= sizes.all_in_within * pot:
            yield stack


class Node(NamedTuple):
    betting: BettingRound
    plays: tuple[Play, ...]
    children: "tuple[Node | Leaf, ...]"

    @property
    def side(self) -> int:
        return self.betting.side

    def terminals(self) -> Iterator[Leaf]:
        for child in self.children:
            yield from child.terminals() if isinstance(child, Node) else [child]


def build_tree(betting: BettingRound, sizes: BetSizes) -> Node:
    plays = betting.plays(sizes)
    following = [betting.after(play) for play in plays]
    children = [each if isinstance(each, Leaf) else build_tree(each, sizes) for each in following]
    return Node(betting, plays, tuple(children))
