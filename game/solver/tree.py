"""The betting that can follow on a heads-up river: a few usual sizes, and those really played."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.betting import Options, options
from game.engine.poker.hand import after
from game.engine.poker.state import Hand
from game.engine.poker.words import round_chips

_LARGEST_LAST_RAISE = 16
"""In pots. With stacks so deep that all-in is more, the solution would never settle."""


class Sizes(NamedTuple):
    """Each size is in pots, as the pot would be after calling."""

    by_raise: tuple[tuple[float, ...], ...] = ((0.33, 0.75, 1.5), (0.75,))
    """For the bet, the raise and so on. After those, the only raise is all-in."""
    largest_all_in: float = 4.0
    nearly_all: float = 0.7
    """A size that puts in more than this share of the stack gives way to going all-in."""


class End(NamedTuple):
    paid: tuple[int, int]
    """What each side has in front of it."""
    folder: int | None


class Node(NamedTuple):
    side: int
    """0 for the player who is first to act on the river, and 1 for the other."""
    plays: tuple[Play, ...]
    children: "tuple[Node | End, ...]"


def grow(hand: Hand, line: Sequence[Play], sizes: Sizes, least_pot: int, raises: int = 0) -> Node:
    """The tree from this hand on. It includes the line, whatever its sizes."""
    choices = options(hand)
    assert choices is not None
    me, live = choices.player, hand.live
    usual = set(_usual_totals(hand, choices, sizes, least_pot, raises))
    totals = usual | {play.to for play in line[:1] if isinstance(play, Raise)}
    plays: list[Play] = [Fold(me)] if choices.to_call else []
    plays += [Call(me), *[Raise(me, total) for total in sorted(totals)]]
    children: list[Node | End] = []
    for play in plays:
        following = None if isinstance(play, Fold) else after(hand, play)
        if following and following.turn is not None:
            rest = line[1:] if line and play == line[0] else ()
            made = raises + isinstance(play, Raise)
            if isinstance(play, Raise) and play.to < min(usual, default=play.to + 1):
                # After a string of tiny raises, going all-in must not be the only one left.
                made = min(made, len(sizes.by_raise) - 1)
            children.append(grow(following, rest, sizes, least_pot, made))
        else:
            first, second = (hand.players[player].bet for player in live)
            if following:
                first = second = hand.players[me].bet + choices.to_call
            children.append(End((first, second), None if following else live.index(me)))
    return Node(live.index(me), tuple(plays), tuple(children))


def _all_in(hand: Hand, choices: Options) -> int:
    """The legal raise that is nearest to all that both could put in."""
    most = min([hand.players[player].stack + hand.players[player].bet for player in hand.live])
    return min(max(most, choices.min_raise_to), choices.max_raise_to)


def within_reach(hand: Hand, play: Play) -> Play:
    """The play, without any part of a raise that could only come back uncalled."""
    choices = options(hand)
    if not isinstance(play, Raise) or choices is None:
        return play
    return Raise(play.player, min(play.to, _all_in(hand, choices)))


def _usual_totals(
    hand: Hand, choices: Options, sizes: Sizes, least_pot: int, raises: int
) -> Iterator[int]:
    if not choices.can_raise:
        return
    pot = max(hand.pot + choices.to_call, least_pot)
    all_in = _all_in(hand, choices)
    if raises >= len(sizes.by_raise):
        if raises == len(sizes.by_raise):
            yield min(all_in, choices.level + round_chips(_LARGEST_LAST_RAISE * pot))
        return
    for size in sizes.by_raise[raises]:
        total = max(choices.level + round_chips(size * pot), choices.min_raise_to)
        yield all_in if total > sizes.nearly_all * all_in else total
    if all_in - choices.level <= sizes.largest_all_in * pot:
        yield all_in
