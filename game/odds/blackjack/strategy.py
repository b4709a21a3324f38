"""Basic strategy and a round's expectation: both from the solver, for a full shoe."""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.blackjack.moves import MAX_HANDS, why_not
from game.engine.blackjack.rules import BlackjackRules
from game.engine.blackjack.shoe import full_shoe
from game.engine.blackjack.state import POINTS, Move, Round, RoundPhase, count
from game.odds.blackjack import draws
from game.odds.blackjack.dealer import Position
from game.odds.blackjack.draws import Total
from game.odds.blackjack.hand import solve, split_value
from game.odds.blackjack.solver import SURRENDER_VALUE, natural_value

Kind = Literal["hard", "soft", "pair"]
Play = tuple[Move, ...]
"""Moves from the best down, as far as a hit or a stand: make the first that is allowed."""


class Holding(NamedTuple):
    """A hand as basic strategy sees it: a total, or the value of a pair's cards (an ace is 1)."""

    kind: Kind
    number: int


_TOTALS = {
    (total, soft): Holding("soft" if soft else "hard", total)
    for total in range(4, 22)
    for soft in (False, True)
}


class _Opening(Struct, frozen=True):
    """Two cards against an upcard."""

    values: tuple[int, int]
    chance: float
    """Of being dealt them, given the upcard."""
    no_natural: float
    stand: float
    hit: float
    double: float

    @property
    def is_pair(self) -> bool:
        return self.values[0] == self.values[1]

    @property
    def total(self) -> Holding:
        pips = sum(self.values)
        return Holding("soft", pips + 10) if 1 in self.values else Holding("hard", pips)


def _position(rules: BlackjackRules, upcard: int, *dealt: int) -> Position:
    gone = (upcard, *dealt)
    left = tuple(held - gone.count(value) for value, held in enumerate(full_shoe(rules), 1))
    return Position(Total.of([upcard]), left, (0,) * 10, rules.hit_soft_17, rules.casino)


@lru_cache(maxsize=20)
def _openings(position: Position) -> tuple[_Opening, ...]:
    worth, left, cards = solve(Total(), position), position.left, sum(position.left)
    openings = []
    for low, high in combinations_with_replacement(range(10), 2):
        ways = left[low] * (left[low] - 1 if low == high else 2 * left[high])
        row = int(draws.AFTER[draws.AFTER[0, low], high])
        chance, no_natural = ways / (cards * (cards - 1)), float(worth.no_natural[row])
        openings.append(_Opening((low + 1, high + 1), chance, no_natural, *worth.moves(row)))
    return tuple(openings)


def _values(rules: BlackjackRules, upcard: int, hand: _Opening, split: bool) -> dict[Move, float]:
    values = {Move.STAND: hand.stand, Move.HIT: hand.hit}
    if rules.casino:
        values[Move.DOUBLE] = hand.double
        if rules.surrender:
            values[Move.SURRENDER] = SURRENDER_VALUE
        if split:
            values[Move.SPLIT] = split_value(
                hand.values[0],
                _position(rules, upcard, *hand.values),
                may_double=rules.double_after_split,
                resplits=MAX_HANDS - 2,
            )
    return values


@lru_cache(maxsize=1024)
def basic_play(rules: BlackjackRules, holding: Holding, upcard: int) -> Play:
    """The moves that do best over the two-card hands of this holding, each by its chance."""
    if holding.number == 21:
        return (Move.STAND,)
    openings, is_pair = _openings(_position(rules, upcard)), holding.kind == "pair"
    if is_pair:
        hands = [hand for hand in openings if hand.values == (holding.number,) * 2]
    else:
        hands = [hand for hand in openings if hand.total == holding]
        if rules.casino:
            # Pairs have their own advice, so they count only for a total that nothing else makes.
            hands = [hand for hand in hands if not hand.is_pair] or hands
    sums: dict[Move, float] = {}
    for hand in hands:
        for move, value in _values(rules, upcard, hand, is_pair).items():
            sums[move] = sums.get(move, 0) + hand.chance * hand.no_natural * value
    ranked = sorted(sums, key=sums.__getitem__, reverse=True)
    return tuple(ranked[: min(ranked.index(Move.HIT), ranked.index(Move.STAND)) + 1])


def holding_of(seen: Round) -> Holding:
    """A pair that may not be split is played by its total."""
    cards = seen.hand.cards
    if len(cards) == 2 and POINTS[cards[0]] == POINTS[cards[1]] and not why_not(seen, Move.SPLIT):
        return Holding("pair", POINTS[cards[0]])
    return _TOTALS[count(cards)]


def basic_move(seen: Round) -> Move:
    if seen.phase is RoundPhase.INSURANCE:
        # Insurance needs a third of the cards to be tens; no full shoe has over 16 in 49.
        return Move.DECLINE
    play = basic_play(seen.rules, holding_of(seen), seen.upcard_points)
    for move in play[:-1]:
        if not why_not(seen, move):
            return move
    return play[-1]


@lru_cache(maxsize=16)
def round_expectation(rules: BlackjackRules) -> float:
    """In bets, before the deal, with a full shoe and the best play of every hand."""
    shoe, expectation = full_shoe(rules), 0.0
    for upcard, held in enumerate(shoe, 1):
        for hand in _openings(_position(rules, upcard)):
            if rules.casino and hand.values == (1, 10):
                value = hand.no_natural * natural_value(rules)
            else:
                best = max(_values(rules, upcard, hand, hand.is_pair).values())
                value = hand.no_natural * best - (1 - hand.no_natural)
            expectation += held / sum(shoe) * hand.chance * value
    return expectation
