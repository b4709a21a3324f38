"""Public ranges: weights over what each player may hold, narrowed by each thing that they do.

They follow from the plays, the board and the reads, and from nobody's hole cards.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.cards import Cards, known
from game.engine.poker.events import Street
from game.engine.poker.situations import Situation
from game.engine.poker.state import Hand
from game.engine.poker.turns import Spot, Turn, betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import CLASS_OF, HOLDING_COUNT, blocked
from game.odds.poker.matchups import COMBINATIONS, Floats
from game.strategy import postflop, preflop
from game.strategy.boards import has_nothing, study
from game.strategy.models import calibrated, chances, logit, score, share_of
from game.strategy.parameters import PARAMETERS
from game.strategy.postflop import Strength
from game.strategy.reads import SOUND, USUAL, Lean, Read, ReadBias, read_of
from game.strategy.starting_hands import equity_against

Reads = tuple[Read, ...]
"""By player; none at all if everyone is taken to be sound."""


class Policy(NamedTuple):
    """For each hand, the chance of each play."""

    folds: Floats
    calls: Floats
    raises: Floats

    @classmethod
    def of(cls, staying: Floats | None, raising: Floats | None) -> "Policy":
        """From log-odds. With none, everyone stays or nobody raises."""
        some = raising if staying is None else staying
        assert some is not None
        stays = np.ones_like(some) if staying is None else chances(staying)
        raises = np.zeros_like(some) if raising is None else stays * chances(raising)
        return cls(1 - stays, stays - raises, raises)


class Ranges:
    """Everyone's range at one moment: over the 169 classes before the flop, then over holdings.

    It is shared, and so are its arrays: do not change them.
    """

    def __init__(self, weights: Mapping[int, Floats], board: Cards, start: "Ranges | None") -> None:
        self._weights, self.board = weights, board
        self._start = start
        self._strengths: dict[tuple[int, ...], Strength] = {}
        self._equities: dict[int, Floats] = {}

    def __getitem__(self, player: int) -> Floats:
        if player in self._weights:
            return self._weights[player]
        return study(self.board).unblocked if self.board else COMBINATIONS

    @property
    def at_start_of_street(self) -> "Ranges":
        return self._start or self

    def by_holding(self, player: int) -> Floats:
        return self[player] if self.board else (self[player] / COMBINATIONS)[CLASS_OF]

    def with_range(self, player: int, weights: Floats) -> "Ranges":
        return Ranges({**self._weights, player: weights / weights.max()}, self.board, self._start)

    def on(self, board: Cards) -> "Ranges":
        unblocked = study(board).unblocked
        weights = {player: self.by_holding(player) * unblocked for player in self._weights}
        if len(board) == 5:
            weights = {player: each**PARAMETERS.river_blur for player, each in weights.items()}
        return Ranges(weights, board, None)

    def after(self, turn: Turn, slant: ReadBias) -> "Ranges":
        spot, player = turn.spot, turn.spot.player
        policy = self.policy(spot, slant.lean)
        likelihood = self._raising(turn, slant, policy.raises) if turn.size else policy.calls
        likelihood = likelihood / max(float(likelihood.max()), 1e-30)
        if not (turn.size or spot.street or spot.raises or spot.situation is Situation.FREE):
            likelihood = np.maximum(likelihood, PARAMETERS.traps * policy.raises)
        weights = self[player] * (likelihood + PARAMETERS.surprise[spot.street])
        by_player = {**self._weights, player: weights / weights.max()}
        return Ranges(by_player, self.board, self.at_start_of_street)

    def strength(self, spot: Spot) -> Strength:
        start, key = self.at_start_of_street, (spot.player, *spot.opponents)
        if key not in start._strengths:
            own, others = start[spot.player], [start[other] for other in spot.opponents]
            start._strengths[key] = Strength.of(own, others, self.board)
        return start._strengths[key]

    def equities(self, spot: Spot) -> dict[int, Floats]:
        """Before the flop: each class's equity against each opponent who has put in the bet."""
        players = spot.matched or spot.opponents
        for player in players:
            if player not in self._equities:
                self._equities[player] = equity_against(self[player])
        return {player: self._equities[player] for player in players}

    def log_odds(self, spot: Spot) -> tuple[Floats | None, Floats]:
        """That a sound player stays in with each hand, unless that is free, and then raises."""
        if spot.street:
            return postflop.log_odds(spot, self.strength(spot), self.board)
        return _log_odds_before_the_flop(self, spot)

    def policy(self, spot: Spot, lean: Lean, defends: float = 0.0) -> Policy:
        """What the player does here with each hand, going by how they lean.

        But for that lean, at least the share `defends` of the range stays in.
        """
        (staying, raising), weights = self.log_odds(spot), self[spot.player]
        usually_stays, usually_raises = USUAL[spot.situation]
        if (lean.stays or defends) and staying is not None:
            usual = usually_stays if spot.street else None
            staying = _leaning(staying, weights, lean.stays, usual, defends)
        if not spot.can_raise:
            return Policy.of(np.full_like(raising, np.inf) if staying is None else staying, None)
        if lean.raises:
            weights = weights if staying is None else weights * chances(staying)
            usual = usually_raises if spot.street else None
            raising = _leaning(raising, weights, lean.raises, usual)
        if lean.raises < 0 and spot.street:
            # What a timid player leaves out first is the bluffs and the thin bets.
            share = share_of(raising, weights)
            timid = raising - PARAMETERS.timidity * lean.raises * self.strength(spot).ahead[0]
            raising = calibrated(timid.astype(np.float32), weights, lambda _: share)
        return Policy.of(staying, raising)

    def _raising(self, turn: Turn, slant: ReadBias, raises: Floats) -> Floats:
        """How well a raise of this size suits each hand, given its chance of raising at all."""
        spot, weights = turn.spot, self[turn.spot.player]
        if not spot.street:
            if spot.raises == 1 and slant.lean.raises > 0:
                surplus = float(raises @ weights / weights.sum()) - PARAMETERS.wide_reraise
                raises = raises + max(surplus, 0.0) * (1 - raises)
            if turn.size <= 1:
                return raises
            return raises * preflop.so_large(turn.size, weights * raises + 1e-12, slant.huge)
        raises = raises * postflop.so_large(turn.size, spot, self.strength(spot), slant.huge)
        if spot.street is Street.RIVER:
            raises = raises**PARAMETERS.river_polarity
        if bounds := slant.bluffs:
            nothing, betting = has_nothing(self.board), weights * raises
            bluffs = logit(float(betting @ nothing) / max(float(betting.sum()), 1e-30))
            # Whoever bluffs a lot still cannot do so with hands that they have already folded.
            more = min(bounds.nearest(bluffs) - bluffs, PARAMETERS.most_bluffing)
            raises = raises * np.exp(nothing * np.float32(more))
        return raises


def _leaning(
    log_odds: Floats, weights: Floats, lean: float, usual: float | None, least: float = 0.0
) -> Floats:
    def wanted(share: float) -> float:
        share = max(share, logit(least))
        if usual is not None:
            # The habit was counted over the player's real hands, so it says how good those are.
            pull = PARAMETERS.anchoring * min(abs(lean), 1) * (logit(usual) - share)
            share += max(pull, 0.0) if lean > 0 else pull
        return share + lean

    return calibrated(log_odds, weights, wanted)


# The same few openings come up hand after hand, and their ranges are small.
_after_before_the_flop = lru_cache(maxsize=512)(Ranges.after)
_after_on_a_board, _on = lru_cache(maxsize=32)(Ranges.after), lru_cache(maxsize=6)(Ranges.on)
ANY_CARDS = Ranges({}, (), None)


@lru_cache(maxsize=2048)
def _log_odds_before_the_flop(ranges: Ranges, spot: Spot) -> tuple[Floats | None, Floats]:
    if not spot.raises:
        return preflop.unraised(spot)
    defends, reraises = preflop.defence_terms(spot, ranges.equities(spot))
    staying = score("defends", defends)
    if spot.situation is Situation.RERAISED and len(spot.opponents) == 1:
        # The fit saw no range as wide as a heads-up open, and would give up too much of one.
        theirs = ranges[spot.opponents[0]]
        width = float(theirs.sum() / (theirs / COMBINATIONS).max()) / HOLDING_COUNT
        least = PARAMETERS.defence[0] / (1 + spot.size) * min(1.0, width / PARAMETERS.tight_reraise)
        staying = calibrated(staying, ranges[spot.player], lambda share: max(share, logit(least)))
    return staying, score("reraises", reraises)


def forget() -> None:
    """For when the models have changed."""
    for cached in _after_before_the_flop, _after_on_a_board, _on, _log_odds_before_the_flop:
        cached.cache_clear()


def read_on(player: int, reads: Reads) -> Read:
    return reads[player] if reads else SOUND


def narrowed(ranges: Ranges, turn: Turn, reads: Reads) -> Ranges:
    after = _after_on_a_board if ranges.board else _after_before_the_flop
    return after(ranges, turn, read_on(turn.spot.player, reads).slant(turn))


def public_ranges(hand: Hand, reads: Reads = (), preflop: Ranges | None = None) -> Ranges:
    """`preflop` is what the betting before the flop has left, where that was solved."""
    ranges = preflop or ANY_CARDS
    for turn in betting_of(hand).turns:
        if turn.spot.street and len(ranges.board) < turn.spot.street + 2:
            ranges = _on(ranges, hand.board[: turn.spot.street + 2])
        if not turn.folded and (turn.spot.street or not preflop):
            ranges = narrowed(ranges, turn, reads)
    ranges = ranges if ranges.board == hand.board else _on(ranges, hand.board)
    return _with_cards_up(ranges, hand) if hand.setup.house.cards_up else ranges


_TRACE = 1e-4
"""Of the holdings that a face-up card rules out, so that no other holding faces an empty range."""


def _with_cards_up(ranges: Ranges, hand: Hand) -> Ranges:
    for player in hand.live:
        holds = blocked(known(hand.players[player].cards[:1])) + _TRACE
        possible = holds if hand.board else np.bincount(CLASS_OF, holds) / COMBINATIONS
        ranges = ranges.with_range(player, ranges[player] * possible.astype(np.float32))
    return ranges


def reads_of(view: SeatView, overlooks: float = 0.0) -> Reads:
    """On the others, from the habits that the table has counted."""
    habits = enumerate(view.background.habits)
    return tuple(
        [SOUND if player == view.player else read_of(seen, overlooks) for player, seen in habits]
    )


def likely_hands(view: SeatView, preflop: Ranges | None = None) -> dict[int, Floats]:
    """For each opponent still in, the chance of each of the 1,326 holdings as this seat sees it."""
    ranges, available = public_ranges(view.hand, reads_of(view), preflop), ~blocked(view.cards)
    weights = {player: ranges.by_holding(player) * available for player in view.opponents}
    return {player: each / each.sum() for player, each in weights.items()}
