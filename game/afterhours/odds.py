"""Exact odds for this deck and these charms: what the table shows, and what each move is worth.

Every hand that the cards could become is scored at once, by the rules that pay. A move's value is
the points that it brings on average, counted only as far as the target. On a table's last hand
nothing else matters, so there it is the chance of reaching the target.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from game.afterhours.hands import NO_CARD, Column, Hands, by_card, pips, weights
from game.afterhours.moves import HandMove, Swap, legal_moves, swapped, with_card
from game.afterhours.patterns import Pattern
from game.afterhours.scoring import Build
from game.afterhours.state import Ending, Run, RunHand
from game.afterhours.traits import Traits
from game.engine.blackjack.state import Move
from game.odds.blackjack.dealer import Position, dealer_chances
from game.odds.blackjack.draws import Total

_MOST_DRAWS, _VALUES = 3, 10
ENDS = 23
"""A dealer's bust, the totals to 21, and one for whatever the player has above that."""


class Preview(NamedTuple):
    """Standing now, or taking one more card."""

    total: int
    soft: bool
    pattern: Pattern
    pattern_places: set[int]
    points: float
    mult: float
    score: int
    pays: int
    """The pot, if standing wins."""
    tie_pays: int
    win: float
    push: float
    bust: float
    improves: float
    """The chance that a hit makes a better pattern without busting."""
    double_wins: float
    double_pays: int
    """The smallest pot that a winning double can make."""


def preview(run: Run, hand: RunHand) -> Preview:
    """For the hand in play, or for what a swap would make of it."""
    build = Build(run)
    now, counted = build.hands([hand]), build.count_out(hand)
    win, push, _ = ending_chances(now, dealer_ends(build.traits, hand, shoe_of(run.unseen)[None]))
    coming = run.unseen if hand.next_card is None else (hand.next_card,)
    after = build.hands([with_card(hand, card, doubled=True) for card in coming])
    shoes = shoe_of(run.unseen) - np.eye(_VALUES, dtype=np.intp) * (hand.next_card is None)
    ends = dealer_ends(build.traits, hand, np.maximum(shoes, 0))
    doubles, _, _ = ending_chances(after, ends, by_card(pips).take(coming) - 1)
    pots, _ = build.payout(Ending.WON, build.scores(after), after.doubled)
    mults = np.array(build.mults)
    better = mults[build.patterns(after)] > mults[counted.pattern]
    score = np.array([float(counted.score)])
    pot, tied = (build.payout(each, score, now.doubled)[0] for each in (Ending.WON, Ending.PUSH))
    return Preview(
        total=int(now.total[0]),
        soft=bool(now.soft[0]),
        pattern=counted.pattern,
        pattern_places=build.places_in(hand, counted.pattern),
        points=counted.points,
        mult=counted.mult,
        score=counted.score,
        pays=int(pot[0]),
        tie_pays=int(tied[0]),
        win=float(win[0]),
        push=float(push[0]),
        bust=float(after.bust.mean()),
        improves=float((better & ~after.bust).mean()),
        double_wins=float(doubles.mean()),
        double_pays=int(min(pots[doubles > 1e-12], default=0)),
    )


def shoe_of(cards: Sequence[int]) -> Column:
    return np.bincount(by_card(pips).take(cards) - 1, minlength=_VALUES)


def dealer_ends(traits: Traits, hand: RunHand, shoes: Column) -> Column:
    """For each shoe, a row: the chance that the dealer busts, then of standing on 1, 2, 3..."""
    start = Total(0, False).plus([pips(card) for card in hand.dealer])
    position = Position(start, (), (), False, casino=False, stands_on=traits.dealer_stands_on)
    chances = dealer_chances(position, shoes)
    ends = np.zeros((len(shoes), ENDS))
    ends[:, 0], ends[:, traits.dealer_stands_on : 22] = chances[-1], chances[:-1].T
    return np.maximum(ends, 0)


def ending_chances(hands: Hands, ends: Column, rows: Column | int = 0) -> tuple[Column, ...]:
    """Of a win, a push and a loss to the dealer, where each hand faces its row of `ends`."""
    traits, alive = hands.traits, ~hands.bust
    total = hands.total.clip(1, ENDS - 1)
    tie, win = ends[rows, total], ends.cumsum(axis=1)[rows, total - 1]
    win, push = win + tie * (traits.ties > 0), tie * (traits.ties == 0)
    if traits.five_cards_win > 0:
        win, push = np.where(hands.size == 5, 1, win), push * (hands.size < 5)
    return win * alive, push * alive, (1 - win - push) * alive


def standing_value(run: Run, points: Column) -> Column:
    """What it is worth to end the hand with so many points, banked and in the pot."""
    target = float(run.target)
    return target * (points >= target) if run.hands_left == 1 else np.minimum(points, target)


class _Draws(NamedTuple):
    """Every set of so many cards out of those unseen, by their places."""

    places: Column
    parents: Column
    """For each card of a set, which of the smaller sets is left without it."""


@lru_cache(maxsize=16)
def _draws(unseen: int, size: int) -> _Draws:
    places = np.array([*combinations(range(unseen), size)], np.intp).reshape(
        -1 if size else 1, size
    )
    if size == 0:
        return _Draws(places.T, places.T)
    digits = unseen ** np.arange(size - 1)[::-1]
    smaller = digits @ _draws(unseen, size - 1).places
    parents = [np.searchsorted(smaller, np.delete(places, at, 1) @ digits) for at in range(size)]
    return _Draws(places.T.copy(), np.array(parents))


@cache
def _drawn_values() -> tuple[Column, Column]:
    """The dealer's odds depend only on the values drawn: each such set, and its place by value."""
    sets = [*combinations_with_replacement(range(_VALUES + 1), _MOST_DRAWS)]
    place = {values: at for at, values in enumerate(sets)}
    orders = product(range(_VALUES + 1), repeat=_MOST_DRAWS)
    counts = [np.bincount(values, minlength=_VALUES + 1)[1:] for values in sets]
    return np.array(counts), np.array([place[tuple(sorted(order))] for order in orders])


class _Layer(NamedTuple):
    """The hands that one start becomes after so many draws."""

    start: int
    size: int
    doubled: bool
    sets: Column


class _Tree:
    """The values of standing, hitting and doubling from each of some starts."""

    def __init__(self, build: Build, starts: Sequence[RunHand]) -> None:
        self._build, self._traits, self._starts = build, build.traits, starts
        self._unseen = np.array(build.run.unseen)
        self._weight = weights(build.traits)
        sizes = range(max(map(self._draws_left, starts)) + 1)
        self._drawn = [self._unseen[_draws(len(self._unseen), size).places] for size in sizes]
        self._added = [self._weight.take(cards) for cards in self._drawn]
        self._layers = [layer for at in range(len(starts)) for layer in self._layers_of(at)]
        edges = np.cumsum([len(layer.sets) for layer in self._layers])[:-1]
        self._stands = np.split(self._standing_values(), edges)

    def _draws_left(self, hand: RunHand) -> int:
        bust = self._weight.take(hand.cards).sum() > self._traits.max_total
        if bust or hand.doubled or hand.next_card is not None:
            return 0
        return self._traits.max_cards - len(hand.cards)

    def _layers_of(self, start: int) -> list[_Layer]:
        hand, traits = self._starts[start], self._traits
        room = traits.max_total - self._weight.take(hand.cards).sum()
        layers = [_Layer(start, 0, hand.doubled, np.zeros(1, np.intp))]
        for size in range(1, self._draws_left(hand) + 1):
            added = self._added[size]
            # A bust that pays nothing needs no score. One that pays is reached from a live hand.
            last = added.max(axis=0) if traits.bust_percent else 0
            sets = np.flatnonzero(added.sum(axis=0) - last <= room)
            layers.append(_Layer(start, size, False, sets))
            if len(hand.cards) + size == 3 or traits.doubles_late > 0:
                layers.append(_Layer(start, size, True, sets))
        return layers

    def _standing_values(self) -> Column:
        build, layers = self._build, self._layers
        lengths = [len(layer.sets) for layer in layers]
        start = np.repeat([layer.start for layer in layers], lengths)
        starts = build.hands(self._starts)
        cards = np.full((self._traits.max_cards, len(start)), NO_CARD)
        cards[: len(starts.cards)] = starts.cards[:, start]
        drawn = np.zeros(len(start), np.intp)
        for layer, end in zip(layers, np.cumsum(lengths), strict=True):
            span, held = slice(end - len(layer.sets), end), len(self._starts[layer.start].cards)
            for place, row in enumerate(self._drawn[layer.size][:, layer.sets], held):
                cards[place, span] = row
                drawn[span] = drawn[span] * (_VALUES + 1) + by_card(pips).take(row)
        doubled = np.repeat([layer.doubled for layer in layers], lengths)
        beside = starts.spares[:, start], starts.up_card[start], starts.swapped[start]
        hands = Hands(self._traits, build.now, cards, *beside, doubled)
        chances = (*ending_chances(hands, *self._dealer_ends(start, drawn)), hands.bust)
        scores = build.scores(hands)
        endings = (Ending.WON, Ending.PUSH, Ending.LOST, Ending.BUST)
        values = [self._value(ending, scores, doubled) for ending in endings]
        return sum(map(np.multiply, chances, values), start=np.zeros(1))

    def _dealer_ends(self, start: Column, drawn: Column) -> tuple[Column, Column]:
        counts, place = _drawn_values()
        dealers = [hand.dealer for hand in self._starts]
        dealer = np.array([dealers.index(each) for each in dealers])[start]
        keys = dealer * len(counts) + place[drawn]
        used = np.bincount(keys) > 0
        dealer, values = np.divmod(np.flatnonzero(used), len(counts))
        shoes = shoe_of(self._build.run.unseen) - counts[values]
        ends = [
            dealer_ends(self._traits, self._starts[each], shoes[dealer == each])
            for each in sorted(set(dealer.tolist()))
        ]
        return np.vstack(ends), (used.cumsum() - 1)[keys]

    def _value(self, ending: Ending, scores: Column, doubled: Column) -> Column:
        run = self._build.run
        pot, banked = self._build.payout(ending, scores, doubled)
        return standing_value(run, float(run.banked) + banked + pot)

    def values(self, start: int) -> dict[Move, float]:
        """Works back from the longest hands, each of which takes its best move."""
        layers = [
            each for each in zip(self._layers, self._stands, strict=True) if each[0][0] == start
        ]
        onward: dict[tuple[int, Move], Column] = {}
        for layer, value in reversed(layers[1:]):
            if not layer.doubled:
                room = self._traits.max_total - self._weight.take(self._starts[start].cards).sum()
                alive = self._added[layer.size][:, layer.sets].sum(axis=0) <= room
                for move in (Move.HIT, Move.DOUBLE):
                    if (layer.size, move) in onward:
                        best = np.maximum(value, onward[layer.size, move][layer.sets])
                        value = np.where(alive, best, value)
            onward[layer.size - 1, Move.DOUBLE if layer.doubled else Move.HIT] = self._mean(
                layer, value
            )
        first = {move: float(value[0]) for (size, move), value in onward.items() if size == 0}
        return {Move.STAND: float(layers[0][1][0]), **first}

    def _mean(self, layer: _Layer, values: Column) -> Column:
        """For each set of one card fewer, the average over its next card."""
        unseen = len(self._unseen)
        bust = self._value(Ending.BUST, np.zeros(1), np.array([layer.doubled]))
        parents = _draws(unseen, layer.size).parents[:, layer.sets].ravel()
        sums = np.bincount(
            parents, np.tile(values - bust, layer.size), self._drawn[layer.size - 1].shape[1]
        )
        return bust + sums / (unseen - layer.size + 1)


def move_values(run: Run) -> dict[HandMove, float]:
    """Each legal move of the hand in play, followed by the best moves."""
    assert run.hand
    build = Build(run)
    moves = legal_moves(run.hand, build.traits)
    swaps = [move for move in moves if isinstance(move, Swap)]
    hands = [run.hand, *(swapped(run.hand, swap) for swap in swaps)]
    starts = list(hands)
    known: dict[tuple[int, Move], int] = {}
    for at, hand in enumerate(hands):
        for move in (Move.HIT, Move.DOUBLE):
            if hand.next_card is not None and _may_draw(build, hand, move):
                known[at, move] = len(starts)
                starts.append(with_card(hand, hand.next_card, doubled=move is Move.DOUBLE))
    tree = _Tree(build, starts)
    values = [tree.values(at) for at in range(len(starts))]
    for (at, move), after in known.items():
        values[at][move] = max(values[after].values())
    return {
        move: max(values[1 + swaps.index(move)].values())
        if isinstance(move, Swap)
        else values[0][move]
        for move in moves
    }


def _may_draw(build: Build, hand: RunHand, move: Move) -> bool:
    alive = weights(build.traits).take(hand.cards).sum() <= build.traits.max_total
    return bool(alive) and move in legal_moves(hand, build.traits)
