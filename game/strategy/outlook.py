"""What a call or raise is worth in chips, against the opponents' ranges.

It looks one bet ahead: each opponent folds, calls or re-raises. A pot that is contested is worth
its equity, plus what the betting to come adds or takes away. A fold is worth 0.
"""

from functools import cached_property
from math import log, prod
from typing import NamedTuple

import numpy as np

from game.engine.poker.actions import Call, Raise
from game.engine.poker.betting import betting_is_open
from game.engine.poker.events import Street
from game.engine.poker.pots import winnable_pot
from game.engine.poker.turns import Betting, Spot, betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.matchups import AVAILABLE, EQUITY, Floats, class_of
from game.strategy.boards import ShowdownTable, showdown, study
from game.strategy.models import fitted
from game.strategy.parameters import PARAMETERS
from game.strategy.preflop import dominance, later_terms
from game.strategy.prizes import ResultValues
from game.strategy.ranges import Ranges, Reads, narrowed, public_ranges, read_on

_SELDOM = 0.001
"""A re-raise that is less likely is not worth valuing."""
_ALIKE = 1.5
"""Stacks within about this ratio play alike."""
_AFTER_THE_FLOP = np.array(PARAMETERS.later_gains, np.float32)
_LOTS = np.array([0.0694318442, 0.3300094782, 0.6699905218, 0.9305681558])
_LOT_WEIGHTS = np.array([0.1739274226, 0.3260725774, 0.3260725774, 0.1739274226])
"""Gauss and Legendre's four points for a mean over 0 to 1."""


class Response(NamedTuple):
    """One opponent's likely reply. The ranges are without our cards."""

    player: int
    calls: float
    """The chance of a call, given no re-raise."""
    calling: Floats
    raises: float = 0.0
    raising: Floats | None = None


class Opposition:
    """`available` is 0 for the holdings, or classes, that our own cards rule out."""

    def __init__(self, view: SeatView, reads: Reads, available: Floats) -> None:
        self.view, self.reads, self._available = view, reads, available
        self.betting = betting_of(view.hand)
        self.spot = self.betting.spot(view.player)
        self.ranges = public_ranges(view.hand, reads)
        self._most = self.betting.most(view.player)

    def replies(self, betting: Betting, play: Call | Raise) -> list[Response]:
        """To the play that has led to this betting."""
        hand, ranges = betting.hand, self.ranges
        if hand.turn is None:
            return [self.stays(other) for other in self.spot.opponents]
        if not hand.board:
            # After the flop, a player's strength is judged as the street begins.
            ranges = narrowed(ranges, self.betting.turn(play), self.reads)
        me, replies, gone = self.view.player, [], set[int]()
        for other in sorted(self.spot.opponents, key=lambda other: (other < me, other)):
            them = hand.players[other]
            if not them.stack or (them.acted_at is not None and them.bet >= hand.bet):
                replies.append(self.stays(other))
                continue
            # Each is asked as if those before had folded, which is when the answer matters most.
            spot = betting.spot(other, gone)
            last = len(replies) == len(self.spot.opponents) - 1
            defends = self._defence(play, replies) if last and isinstance(play, Raise) else 0.0
            replies.append(self._reply(ranges, spot, defends))
            if not spot.is_free:
                gone.add(other)
        return replies

    def _defence(self, play: Raise, others: list[Response]) -> float:
        """Sound opponents do not fold so often that any two cards could bluff them."""
        view, total = self.view, min(play.to, self._most)
        called = view.pot + view.to_call + 2 * (total - self.betting.hand.bet)
        # A bluff that is called still wins now and then, unless later betting drives it out.
        kept = PARAMETERS.bluff_equity[self.spot.street] * called / (called + self._most - total)
        risk = max(total - view.me.bet - kept * called, 0.0)
        others_fold = prod([(1 - other.calls) * (1 - other.raises) for other in others])
        folds = risk / (risk + max(view.pot, 1)) / max(others_fold, 1e-9)
        defends = PARAMETERS.defence[self.spot.street] * max(0.0, 1 - folds)
        if view.board or not self.spot.raises:
            return defends
        # Nor do they put in much of a stack before the flop in order to fold.
        committed = self.betting.hand.bet / (PARAMETERS.committed[0] * max(self._most, 1))
        return max(defends, min(committed, PARAMETERS.surest_call))

    def stays(self, player: int) -> Response:
        return Response(player, 1.0, self.ranges[player] * self._available)

    def _reply(self, ranges: Ranges, spot: Spot, defends: float) -> Response:
        player = spot.player
        policy = ranges.policy(spot, read_on(player, self.reads).lean_at(spot), defends)
        weights = ranges[player] * self._available
        calling, raising = weights * policy.calls, weights * policy.raises
        whole, raises = float(weights.sum()), float(raising.sum())
        calls = min(1.0, float(calling.sum()) / max(whole - raises, 1e-9))
        return Response(player, calls, calling, raises / whole, raising)

    @cached_property
    def unbeatable(self) -> list[Response]:
        """On the river, the opponents as far as they hold the best hand there is."""
        if self.spot.street is not Street.RIVER or len(self.spot.opponents) < 2:
            return []
        best = study(self.view.board).better == 0
        ranges = [self.stays(other) for other in self.spot.opponents]
        return [
            Response(player, float(weights @ best / weights.sum()), weights * best)
            for player, _, weights, *_ in ranges
        ]


class Prospect(NamedTuple):
    """What is likely to come of a call or raise."""

    value: float
    all_fold: float
    """The chance of winning the pot there and then."""
    equity_if_called: float


class RoundEnd(NamedTuple):
    """One way for this round of betting to end."""

    chance: float
    value: float
    """But for `later`."""
    least: float
    """What it is worth to give up then, which no betting can make worse."""
    later: Floats | None = None
    """What bears on the betting to come, in chips. `later_weights` makes a value of it."""


class Outlook:
    """One decision, as the seat in turn sees it. More laps judge a flop on more run-outs."""

    def __init__(self, view: SeatView, reads: Reads = (), laps: int = 1) -> None:
        self.view, self.reads = view, reads
        self._worths = ResultValues(view)
        self._reach = [player.stack + player.bet for player in view.hand.players]
        if view.board:
            self._showdown = showdown(view.cards, view.board, laps)
        else:
            mine = class_of(view.cards)
            row = EQUITY[mine : mine + 1]
            self._showdown = ShowdownTable(row, np.ones_like(row), AVAILABLE[mine])
        self._opposition = them = Opposition(view, reads, self._showdown.available)
        self.betting, self.spot, self.ranges = them.betting, them.spot, them.ranges
        self._most = self.betting.most(view.player)

    @cached_property
    def win_chance(self) -> float:
        """The hand's share of the pot, against those who are likely to stay in after a call."""
        if self.view.to_call and len(self.spot.opponents) > 1:
            staying = [
                Response(player, raises + (1 - raises) * calls, calling + raising)
                if raising is not None
                else Response(player, calls, calling)
                for player, calls, calling, raises, raising in self._replies_to_a_call
            ]
            return _mean(self._against(staying))
        return self.equity

    @cached_property
    def equity(self) -> float:
        """Its share if everyone still in stayed to the end."""
        return _mean(
            self._against([self._opposition.stays(other) for other in self.spot.opponents])
        )

    @cached_property
    def pot_after_a_call(self) -> int:
        """What the player could win of it."""
        view = self.view
        return winnable_pot(view.hand, view.player, view.to_call) + view.to_call

    @cached_property
    def call_ends_betting(self) -> bool:
        hand = self._called.hand
        return hand.turn is None and (hand.street is Street.RIVER or not betting_is_open(hand))

    def prospect(self, play: Call | Raise) -> Prospect:
        endings, equity = self.endings(play)
        weights, value = later_weights(self.spot.street), 0.0
        for chance, plain, least, later in endings:
            gain = 0.0 if later is None else float(later @ weights)
            value += chance * max(least, plain + gain)
        return Prospect(value, endings[0].chance, equity)

    def endings(self, play: Call | Raise) -> tuple[list[RoundEnd], float]:
        """Everyone folds, somebody calls, or somebody re-raises; and our equity if called."""
        view = self.view
        if isinstance(play, Raise):
            total = min(play.to, self._most)
            replies = self._opposition.replies(self.betting.after(play), play)
        else:
            total, replies = view.me.bet + view.to_call, self._replies_to_a_call
        all_fold = prod([1 - reply.calls for reply in replies])
        unraised = prod([1 - reply.raises for reply in replies])
        won = self._worths.worth(self._pot(total, []) - total + view.me.bet, self._chief(replies))
        called, equity = self._contested(unraised * (1 - all_fold), total, replies, play)
        endings = [RoundEnd(unraised * all_fold, won, won), called]
        raisers = [reply for reply in replies if reply.raises > _SELDOM]
        raisers = raisers if view.board else self._pooled(raisers)
        raises = sum([raiser.raises for raiser in raisers])
        for raiser in raisers:
            endings.append(
                self._reraised((1 - unraised) * raiser.raises / raises, total, raiser, play)
            )
        return endings, equity

    @cached_property
    def _called(self) -> Betting:
        return self.betting.after(self.view.call())

    @cached_property
    def _replies_to_a_call(self) -> list[Response]:
        return self._opposition.replies(self._called, self.view.call())

    def _pooled(self, raisers: list[Response]) -> list[Response]:
        """Those on the same side of us, with about as many chips, are valued as one for speed."""
        pools: dict[tuple[bool, int], Response] = {}
        for raiser in raisers:
            stack = round(log(1 + min(self._most, self._reach[raiser.player]), _ALIKE))
            key = raiser.player > self.view.player, stack
            assert raiser.raising is not None
            raising = raiser.raising * np.float32(raiser.raises / raiser.raising.sum())
            raises, pool = raiser.raises, pools.get(key)
            if pool and pool.raising is not None:
                raises, raising = raises + pool.raises, raising + pool.raising
            pools[key] = raiser._replace(raises=raises, raising=raising)
        return [*pools.values()]

    def _reraised(
        self, chance: float, total: int, raiser: Response, play: Call | Raise
    ) -> RoundEnd:
        """We give up or call, and the others go who can be beaten."""
        assert raiser.raising is not None
        replies = [Response(raiser.player, 1.0, raiser.raising)]
        replies += [other for other in self._opposition.unbeatable if other.player != raiser.player]
        most = min(self._most, self._reach[raiser.player])
        pot = max(self._pot(total, replies), self.betting.smallest_pot)
        higher = min(most, total + round(PARAMETERS.reraise_pots * pot))
        # The less that would leave behind, the surer it is that the rest goes in too.
        committed = min(1.0, higher / max(PARAMETERS.committed[1] * most, 1))
        higher += round((most - higher) * committed**3)
        giving_up = self._worths.worth(self.view.me.bet - total, raiser.player)
        called, _ = self._contested(chance, higher, replies, play, answered=True)
        return called._replace(least=giving_up)

    def _pot(self, total: int, replies: list[Response], given_a_call: float = 1.0) -> float:
        """The chips that we could win once our bet stands at `total` and has been answered."""
        view, cost = self.view, total - self.view.me.bet
        pot: float = winnable_pot(view.hand, view.player, cost) + cost
        for player, calls, *_ in replies:
            owed = min(total, self._reach[player]) - view.hand.players[player].bet
            pot += max(0, owed) * min(1.0, calls / given_a_call)
        return pot

    @staticmethod
    def _chief(replies: list[Response]) -> int:
        return max(replies, key=lambda reply: reply.calls).player

    def _against(self, replies: list[Response]) -> Floats:
        """Our equity on each run-out, given that at least one of these opponents stays."""
        each = [(reply.calls, self._showdown.equities(reply.calling)) for reply in replies]
        if len(each) == 1:
            return each[0][1]
        all_fold = prod([1 - calls for calls, _ in each])
        someone = max(1 - all_fold, 1e-4)
        if not self.view.board:
            # Multiplying would ignore that a board which beats one opponent tends to beat all.
            odds = sum([calls * (1 / max(float(ours[0]), 0.01) - 1) for calls, ours in each])
            return np.array([1 / (1 + odds / someone)], dtype=np.float32)
        # A tie among n is worth 1/n: as if lots were drawn, and averaged over the lot that we get.
        unbeaten = np.ones((len(_LOTS), 1))
        for reply, (calls, ours) in zip(replies, each, strict=True):
            luck = (_LOTS[:, None] - 0.5) * self._showdown.ties(reply.calling)
            unbeaten = unbeaten * (1 - calls + calls * (ours + luck))
        equities: Floats = np.maximum(_LOT_WEIGHTS @ unbeaten - all_fold, 0) / someone
        return equities

    def _contested(
        self,
        chance: float,
        total: int,
        replies: list[Response],
        play: Call | Raise,
        answered: bool = False,
    ) -> tuple[RoundEnd, float]:
        """We put in this total and somebody matches it; with our equity then."""
        view = self.view
        someone = max(1 - prod([1 - reply.calls for reply in replies]), 1e-4)
        pot, equities = self._pot(total, replies, someone), self._against(replies)
        equity, cost = _mean(equities), total - view.me.bet
        won, lost = (self._worths.worth(net, self._chief(replies)) for net in (pot - cost, -cost))
        value = equity * won + (1 - equity) * lost
        deep = [reply for reply in replies if self._reach[reply.player] >= max(total, 1)]
        if deep and len(deep) < len(replies):
            value += self._side_pot(total, replies, deep, equity)
        deepest = max([self._reach[reply.player] for reply in replies])
        depth = max(0, min(self._most, deepest) - total) / max(pot, 1)
        last = self._acts_last(replies)
        if view.board:
            later = self._later_terms(equities, depth, last, len(replies))
            if total > self.betting.hand.bet:
                # What a bet wins now it cannot win later, and those who call it are on their guard.
                now = max(view.pot + view.to_call, self.betting.smallest_pot)
                later *= min(1.0, now / max(pot, 1)) ** PARAMETERS.catching_up
        else:
            callers = sum([reply.calls for reply in replies]) / someone
            raised, room = isinstance(play, Raise), depth / (depth + PARAMETERS.half_deep)
            hand, raised_last = class_of(view.cards), raised and not answered
            raises = self.spot.raises + raised + answered
            later = room * later_terms(hand, equity, last, callers, raises, raised_last)
            value += pot * dominance(equity, depth, limped=not (raised or self.spot.raises))
        return RoundEnd(chance, value, lost, pot * later), equity

    def _side_pot(
        self, total: int, replies: list[Response], deep: list[Response], equity: float
    ) -> float:
        """What it adds that the opponents who are all-in for less cannot win every chip."""
        players = self.view.hand.players

        def staked(player: int) -> int:
            return players[player].staked - players[player].bet + min(total, self._reach[player])

        with_chips = [reply.player for reply in deep]
        main = max([staked(a.player) for a in replies if a.player not in with_chips])
        above = max(0, staked(self.view.player) - main)
        all_fold = prod([1 - reply.calls for reply in deep])
        called = above * (1 - all_fold + sum([reply.calls for reply in deep]))
        return all_fold * above * (1 - equity) + called * (_mean(self._against(deep)) - equity)

    def _acts_last(self, replies: list[Response]) -> float:
        """The chance of being in position, if the pot is contested."""
        me = self.view.player
        before_us = sum([reply.calls for reply in replies if reply.player < me])
        someone_after = 1 - prod([1 - reply.calls for reply in replies if reply.player > me])
        last = (1 - someone_after) * min(before_us, 1)
        return last / max(last + someone_after, 1e-9)

    def _later_terms(self, equities: Floats, depth: float, last: float, opponents: int) -> Floats:
        """After the flop: being far ahead, being ahead at all, and position."""
        squared, position = equities * equities, (last - PARAMETERS.neutral_position) / opponents
        room = min(PARAMETERS.later_betting[self.spot.street], PARAMETERS.stack_bet * depth)
        return room * np.array([_mean(squared * squared), _mean(equities), position], np.float32)


def later_weights(street: Street) -> Floats:
    return _AFTER_THE_FLOP if street else fitted()["values"]["later"]


def _mean(values: Floats) -> float:
    return float(values.sum()) / len(values)
