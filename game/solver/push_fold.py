"""Short stacks before the flop: the first one in goes all-in or folds, and the rest call or fold.

Once one player has called, the others are taken to fold.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.betting import options
from game.engine.poker.events import Street, Verb
from game.engine.poker.state import Hand
from game.odds.poker.holdings import CLASS_OF, HOLDING_COUNT
from game.odds.poker.matchups import AVAILABLE, COMBINATIONS, EQUITY, Floats
from game.solver.icm import Chips, Worth
from game.solver.learner import discount, regret_shares
from game.solver.solution import Solution

DEEPEST_PUSH, DEEPEST_CALL = 12, 20
"""In big blinds, of the chips that could be matched."""

_ITERATIONS = 120

_MEETS: Floats = AVAILABLE * COMBINATIONS / (AVAILABLE @ COMBINATIONS)[:, None]
"""The chance that an opponent has the column's class, given the row's."""
_BEATS: Floats = _MEETS * EQUITY
_DEALT: Floats = COMBINATIONS / COMBINATIONS.sum()


class _Table(NamedTuple):
    """The hand before anybody has acted."""

    starting_stacks: tuple[int, ...]
    reach: tuple[int, ...]
    """Each player's chips after the antes."""
    posted: tuple[int, ...]
    antes: int
    big_blind: int
    order: tuple[int, ...]
    prizes: tuple[float, ...]

    def behind(self, player: int) -> tuple[int, ...]:
        return self.order[self.order.index(player) + 1 :]

    def push(self, player: int) -> int:
        """The largest total that anybody still to act could match."""
        return min(self.reach[player], max([self.reach[other] for other in self.behind(player)]))

    def stacks_after(self, winner: int, loser: int | None = None) -> list[int]:
        """The loser has been all-in against the winner; all the others have folded."""
        staked = list(self.posted)
        if loser is None:
            won = sum(staked)
        else:
            matched = min(self.reach[winner], self.reach[loser])
            for player in (winner, loser):
                staked[player] = max(matched, staked[player])
            won = sum([min(chips, staked[winner]) for chips in staked])
        stacks = [reach - chips for reach, chips in zip(self.reach, staked, strict=True)]
        stacks[winner] += won + self.antes
        if loser is not None:
            # Blinds that are more than a very short winner put in.
            stacks[loser] += sum(staked) - won
        return stacks


class _Push(NamedTuple):
    """The equilibrium once it is folded to one player. Rows: the pusher, then each caller."""

    frequencies: Floats
    """(players, 169): how often each class pushes, or calls."""
    gains: Floats
    """The same shape: what doing so gains over folding."""
    worth: Chips
    """What each seat of the table can expect."""


def solve_push_fold(
    hand: Hand, prizes: Sequence[float] = (), also: Play | None = None
) -> Solution | None:
    """The decision of the player in turn, if short stacks have made it one of push or fold.

    That is for the first one in, or against an all-in that nobody has called yet. If `also` is a
    raise that is as good as all-in, it stands for the push.
    """
    choices, table = options(hand), _table_of(hand, tuple(prizes))
    if choices is None or table is None:
        return None
    me, entered = choices.player, [acted for acted in hand.history if acted.verb is not Verb.FOLD]
    pusher = entered[0].player if entered else me
    if len(entered) > 1 or not choices.to_call or pusher == table.order[-1]:
        return None
    total = table.push(pusher)
    if total > (DEEPEST_CALL if entered else DEEPEST_PUSH) * table.big_blind:
        return None
    if entered and entered[0].total < total:
        return None
    staying: Play = Call(me)
    if not entered and choices.can_raise:
        covers = isinstance(also, Raise) and also.to >= total
        staying = also if also and covers else Raise(me, max(total, choices.min_raise_to))
    return _solution(table, pusher, (Fold(me), staying))


def _table_of(hand: Hand, prizes: tuple[float, ...]) -> _Table | None:
    """None unless it is before the flop, and a lone big blind with chips left is last to act."""
    setup, players = hand.setup, hand.players
    if hand.street is not Street.PREFLOP or hand.turn is None:
        return None
    posted = [player.bet for player in players]
    for acted in hand.history:
        posted[acted.player] -= acted.paid
    first = hand.history[0].player if hand.history else hand.turn
    order = tuple((first + step) % len(players) for step in range(len(players)))
    reach = tuple(player.stack + player.bet for player in players)
    if any(posted[player] > setup.big_blind for player in order):
        return None
    if [player for player in order if posted[player] == setup.big_blind] != [order[-1]]:
        return None
    if any(blind == chips for blind, chips in zip(posted, reach, strict=True)):
        return None
    return _Table(setup.stacks, reach, (*posted,), hand.collected, setup.big_blind, order, prizes)


def _solution(table: _Table, pusher: int, plays: tuple[Play, Play]) -> Solution:
    push, players, me = _solved(table, pusher), (pusher, *table.behind(pusher)), plays[0].player
    frequencies, gains = push.frequencies[:, CLASS_OF], push.gains[:, CLASS_OF]
    row, anything = players.index(me), np.ones(HOLDING_COUNT, dtype=np.float32)
    values = np.stack([np.zeros_like(anything), gains[row]])
    mix = np.stack([1 - frequencies[row], frequencies[row]])
    ranges = dict.fromkeys(players[row:], np.full_like(anything, 1 / HOLDING_COUNT))
    if row:
        ranges[pusher] = frequencies[0] / frequencies[0].sum()
        stays = {pusher: anything} | dict.fromkeys(players[row + 1 :], np.zeros_like(anything))
    else:
        stays = dict(zip(players[1:], frequencies[1:], strict=True))
    answers = {player: np.stack([anything, chances]) for player, chances in stays.items()}
    return Solution(plays, values, mix, ranges, answers)


@lru_cache(maxsize=64)
def _solved(table: _Table, pusher: int) -> _Push:
    callers, worth = table.behind(pusher), Worth(table.starting_stacks, table.prizes)
    endings = [table.stacks_after(pusher, caller) for caller in callers]
    endings += [table.stacks_after(caller, pusher) for caller in callers]
    outcomes = worth([*endings, table.stacks_after(pusher)])
    folded = worth(table.stacks_after(table.order[-1]))
    if worth.counts_places:
        # It matters to a player who folds whether the others then knock each other out.
        short = (p for p in callers[:-1] if table.push(p) <= DEEPEST_PUSH * table.big_blind)
        if (following := next(short, None)) is not None:
            folded = _solved(table, following).worth
    game = _Game((outcomes - folded)[:, [pusher, *callers]].astype(np.float32))
    frequencies = game.equilibrium()
    chances = game.chances(frequencies[1:])[0] @ (frequencies[0] * _DEALT)
    gains, met = game.caller_gains(frequencies[0], frequencies[1:])
    gains = np.vstack([game.pusher_gains(frequencies[1:]), gains / np.maximum(met, 1e-30)])
    return _Push(frequencies, gains, folded + chances @ (outcomes - folded))


class _Game:
    """The endings are a win against each caller, a loss to each, and everybody's folding."""

    def __init__(self, outcomes: Floats) -> None:
        """(endings, players): what each ending is worth to the pusher and to each caller."""
        self._callers = count = outcomes.shape[1] - 1
        self._to_pusher, to_callers = outcomes[:, 0], outcomes[:, 1:].T
        self._if_beaten = np.diag(to_callers[:, :count])[:, None]
        self._for_a_win = np.diag(to_callers[:, count:])[:, None] - self._if_beaten
        later = np.triu(np.ones((count, count + 1), dtype=np.float32), 1)
        self._after_a_fold = to_callers * np.hstack([later[:, :-1], later])

    def chances(self, calls: Floats) -> tuple[Floats, Floats]:
        """For each of the pusher's classes: the chance of each ending, and that it gets so far."""
        called, beaten = np.minimum(calls @ _MEETS.T, 0.9999), calls @ _BEATS.T
        reaches = np.ones((self._callers + 1, calls.shape[1]), dtype=np.float32)
        np.cumprod(1 - called, axis=0, out=reaches[1:])
        wins = reaches[:-1] * beaten
        return np.concatenate([wins, reaches[:-1] * called - wins, reaches[-1:]]), reaches

    def pusher_gains(self, calls: Floats) -> Floats:
        gains: Floats = self._to_pusher @ self.chances(calls)[0]
        return gains

    def caller_gains(self, pushes: Floats, calls: Floats) -> tuple[Floats, Floats]:
        """Each caller's gains, times the chance of facing the push; and that chance."""
        endings, reaches = self.chances(calls)
        faced = pushes * reaches[:-1]
        folding = self._after_a_fold @ endings / np.maximum(reaches[1:], 1e-30)
        gains = (faced * (self._if_beaten - folding)) @ _MEETS.T
        return gains + faced @ _BEATS.T * self._for_a_win, faced @ _MEETS.T

    def equilibrium(self) -> Floats:
        regrets = np.zeros((2, self._callers + 1, len(COMBINATIONS)), dtype=np.float32)
        now = np.full_like(regrets[0], 0.5)
        total = np.zeros_like(now)
        for iteration in range(1, _ITERATIONS + 1):
            for rows in (slice(1, None), slice(1)):
                gains = (
                    self.caller_gains(now[0], now[1:])[0]
                    if rows.start
                    else self.pusher_gains(now[1:])
                )
                expected = now[rows] * gains
                discount(regrets[:, rows], np.array([-expected, gains - expected]), iteration)
                now[rows] = regret_shares(regrets[:, rows])[1]
            total += iteration**3 * now
        average: Floats = total / np.float32(sum([n**3 for n in range(1, _ITERATIONS + 1)]))
        return np.minimum(average, 1)
