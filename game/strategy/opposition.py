"""How the opponents are likely to answer a call or raise: each folds, calls or re-raises."""

from functools import cached_property
from math import prod
from typing import NamedTuple

from game.engine.poker.actions import Call, Raise
from game.engine.poker.events import Street
from game.engine.poker.turns import Betting, Spot, betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.matchups import Floats
from game.strategy.boards import study
from game.strategy.parameters import PARAMETERS
from game.strategy.ranges import Ranges, Reads, narrowed, public_ranges, read_on


class Reply(NamedTuple):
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

    def replies(self, betting: Betting, play: Call | Raise) -> list[Reply]:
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

    def _defence(self, play: Raise, others: list[Reply]) -> float:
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

    def stays(self, player: int) -> Reply:
        return Reply(player, 1.0, self.ranges[player] * self._available)

    def _reply(self, ranges: Ranges, spot: Spot, defends: float) -> Reply:
        player = spot.player
        policy = ranges.policy(spot, read_on(player, self.reads).lean_at(spot), defends)
        weights = ranges[player] * self._available
        calling, raising = weights * policy.calls, weights * policy.raises
        whole, raises = float(weights.sum()), float(raising.sum())
        calls = min(1.0, float(calling.sum()) / max(whole - raises, 1e-9))
        return Reply(player, calls, calling, raises / whole, raising)

    @cached_property
    def unbeatable(self) -> list[Reply]:
        """On the river, the opponents as far as they hold the best hand there is."""
        if self.spot.street is not Street.RIVER or len(self.spot.opponents) < 2:
            return []
        best = study(self.view.board).better == 0
        ranges = [self.stays(other) for other in self.spot.opponents]
        return [
            Reply(player, float(weights @ best / weights.sum()), weights * best)
            for player, _, weights, *_ in ranges
        ]
