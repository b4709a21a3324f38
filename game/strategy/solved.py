"""From a hand in play to the solution of its heads-up flop, turn or river.

No hole card is used. The first heads-up street starts from the estimated public ranges, and each
solved street hands its ranges to the next.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.engine.poker.actions import Call, Play, Raise
from game.engine.poker.events import Acted, Street, Verb
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import blocked
from game.odds.poker.matchups import Floats
from game.solver.icm import IcmValue
from game.solver.postflop.precision import FULL, Precision
from game.solver.postflop.subgame import (
    USUAL_SIZES,
    Subgame,
    Tournament,
    pack,
    ranges_after,
    solve,
)
from game.solver.postflop.tree import BettingRound
from game.solver.solution import Solution
from game.strategy.ranges import public_ranges
from game.strategy.short_stacks import preflop_ranges

DEFAULT_PRECISION = FULL

_LEAST_POT = 2
"""In big blinds. People play for an empty pot as if it held something, so the solver does too."""
LONGEST_LINE = 6
"""A street of more plays than this is a raising war, and is not solved."""


class _SolvedLine(NamedTuple):
    subgame: Subgame
    plays: tuple[Play, ...]


def is_solvable(hand: Hand) -> bool:
    """Whether somebody is in turn on a flop, turn or river that just two players began."""
    two_left = hand.turn is not None and len(hand.live) == 2
    return two_left and hand.setup.house.solvable and is_heads_up(hand, hand.street)


def _turns_on(hand: Hand, street: int) -> list[Acted]:
    return [acted for acted in hand.history if acted.street == street]


def is_heads_up(hand: Hand, street: int) -> bool:
    """For a street up to the present one, with two left now."""
    turns = _turns_on(hand, street)
    calm = len(turns) <= LONGEST_LINE and all(acted.verb is not Verb.FOLD for acted in turns)
    return street > Street.PREFLOP and calm


def _ranges_at(
    hand: Hand, street: int, prizes: Sequence[float], precision: Precision
) -> list[Floats]:
    """As a street began, the first to act first."""
    if is_heads_up(hand, street - 1):
        return ranges_after(*_line_on(hand, street - 1, prizes, precision))
    earlier = tuple(acted for acted in hand.history if acted.street < street)
    began = replace(hand, street=Street(street), board=hand.board[: street + 2])
    began = replace(began, earlier_turns=(), latest_turns=earlier)
    ranges = public_ranges(began, (), preflop_ranges(began, prizes))
    return [ranges[seat] for seat in hand.live]


def _line_on(hand: Hand, street: int, prizes: Sequence[float], precision: Precision) -> _SolvedLine:
    ranges = _ranges_at(hand, street, prizes, precision)
    subgame = subgame_of(hand, street, ranges, prizes, precision)
    return _SolvedLine(subgame, plays_on(hand, street, subgame.betting.stack))


def subgame_of(
    hand: Hand, street: int, ranges: Sequence[Floats], prizes: Sequence[float], precision: Precision
) -> Subgame:
    """A heads-up street as it began."""
    board, seats = hand.board[: street + 2], hand.live
    stacks, pot = list(hand.stacks), hand.pot
    for acted in hand.history:
        if acted.street >= street:
            stacks[acted.player] += acted.paid
            pot -= acted.paid
    setup, stack = hand.setup, min(stacks[seat] for seat in seats)
    imagined = max(0, _LEAST_POT * setup.big_blind - pot)
    full_raises = setup.structure.full_raises
    betting = BettingRound(
        pot + imagined, stack, setup.big_blind if full_raises else 1, full_raises
    )
    tournament = None
    if IcmValue(setup.stacks, prizes).counts_places:
        tournament = Tournament(tuple(prizes), setup.stacks, tuple(stacks), tuple(seats))
    sizes = USUAL_SIZES[len(board)]._replace(rounded=True)
    return Subgame(board, pack(ranges), betting, sizes, precision, imagined, tournament)


def plays_on(hand: Hand, street: int, stack: int) -> tuple[Play, ...]:
    """Of a heads-up street, by side, and as far as the effective stack can match them."""
    return tuple(
        Raise(hand.live.index(acted.player), min(acted.total, stack))
        if acted.verb in (Verb.BET, Verb.RAISE)
        else Call(hand.live.index(acted.player))
        for acted in _turns_on(hand, street)
    )


def prepare(hand: Hand, prizes: Sequence[float] = (), precision: Precision | None = None) -> None:
    """Solve the decision in turn, if it is solvable, so that it is ready when asked for."""
    if is_solvable(hand):
        solve(*_line_on(hand, hand.street, prizes, precision or DEFAULT_PRECISION))


def solution_for(
    view: SeatView, also: Play | None = None, precision: Precision | None = None
) -> Solution | None:
    """The decision of the player in turn, if it is solvable.

    `also` is a raise to value after the usual plays, which it leaves as they are.
    """
    hand, prizes, seats = view.hand, view.background.prizes, view.hand.live
    if not is_solvable(hand):
        return None
    subgame, line = _line_on(hand, hand.street, prizes, precision or DEFAULT_PRECISION)
    wanted = None
    if isinstance(also, Raise):
        wanted = Raise(len(line) % 2, min(also.to, subgame.betting.stack))
    found = solve(subgame, line, wanted)

    def seated(play: Play) -> Play:
        return replace(play, player=seats[play.player])

    # All that the opponent could match may be less than the least that the rules allow.
    plays = [view.raise_to(p.to) if isinstance(p, Raise) else seated(p) for p in found.plays]
    rows, frequencies = list(range(len(plays))), found.frequencies
    if also and wanted and also not in plays:
        # A bet of more than can be called is the all-in under another name.
        rows.append(found.plays.index(wanted))
        plays.append(also)
        frequencies = np.vstack([frequencies, np.zeros_like(frequencies[0])])
    assert found.equities is not None and found.equity_if_called is not None
    replies = [found.replies[row] for row in rows]
    return Solution(
        tuple(plays),
        found.values[rows],
        frequencies,
        {seats[side]: weights for side, weights in found.ranges.items()},
        {seats[side]: stays[rows] for side, stays in found.stays.items()},
        found.margin,
        {seats[side]: equities for side, equities in found.equities.items()},
        found.equity_if_called[rows],
        tuple(each and each._replace(plays=tuple(map(seated, each.plays))) for each in replies),
    )


def starting_ranges(view: SeatView) -> tuple[Floats, ...]:
    """What a solvable decision's street was solved from, the first to act first."""
    hand, prizes = view.hand, view.background.prizes
    subgame, _ = _line_on(hand, hand.street, prizes, DEFAULT_PRECISION)
    unblocked = ~blocked(hand.board)
    return tuple(np.frombuffer(weights, np.float32) * unblocked for weights in subgame.ranges)
