"""The action trees that the master solves. The first decision has the play that was really made."""

from game.engine.poker.actions import Call, Fold, Play, Raise
from game.solver.postflop.tree import BetSizes, BettingRound, Leaf, Node

PREFLOP_SIZES = BetSizes(((0.5, 0.75, 1.0), (1.0, 1.5), (0.65,)), rounded=True)
_ALIKE = 1.4
"""A size that was played takes the place of those within this ratio of it."""


def round_after(betting: BettingRound, play: Play) -> BettingRound | Leaf:
    """Before the flop a limp leaves the big blind a turn, with the sizes of a re-raise."""
    if isinstance(play, Call) and betting.level and not betting.raises:
        return betting._replace(side=0, bets=(betting.level, betting.level), raises=1)
    return betting.after(play)


def tree_of(betting: BettingRound, sizes: BetSizes, made: Play | None = None) -> Node:
    plays = list(betting.plays(sizes))
    if betting.bets[0] == betting.bets[1]:
        plays = [play for play in plays if not isinstance(play, Fold)]
    if isinstance(made, Raise):
        added = made.to - betting.level
        plays = [
            play
            for play in plays
            if not isinstance(play, Raise)
            or not added / _ALIKE <= play.to - betting.level <= added * _ALIKE
        ]
        plays.append(made)
    following = [round_after(betting, play) for play in plays]
    children = [each if isinstance(each, Leaf) else tree_of(each, sizes) for each in following]
    return Node(betting, tuple(plays), tuple(children))
