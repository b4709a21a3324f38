"""The best play and the house's edge under a house rule, for an endless shoe and one split."""

from functools import cache

from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.rules import BlackjackRules
from game.engine.blackjack.state import POINTS, Move, Round, RoundPhase, count
from game.engine.cards import known

_DRAWS = [(points, 4 / 13 if points == 10 else 1 / 13) for points in range(1, 11)]
Total = tuple[int, bool]


def _plus(hand: Total, *cards: int) -> Total:
    total, soft = hand
    pips, has_ace = total - 10 * soft + sum(cards), soft or 1 in cards
    return (pips + 10, True) if has_ace and pips <= 11 else (pips, False)


@cache
def _dealer_ends(rules: BlackjackRules, hand: Total, peeked: bool = False) -> dict[int, float]:
    if hand[0] > 17 or (hand[0] == 17 and not (hand[1] and rules.hit_soft_17)):
        return {hand[0]: 1.0}
    draws = [(p, chance) for p, chance in _DRAWS if not (peeked and _plus(hand, p)[0] == 21)]
    ends, whole = dict[int, float](), sum(chance for _, chance in draws)
    for points, chance in draws:
        for end, share in _dealer_ends(rules, _plus(hand, points)).items():
            ends[end] = ends.get(end, 0) + chance / whole * share
    return ends


def _stand(rules: BlackjackRules, total: int, dealer: Total, win: int = 1, loss: int = 1) -> float:
    house = rules.house

    def result(end: int) -> int:
        if (end == 22 and house.pushes_22) or (end == total and not house.ties_lose):
            return 0
        if end > 21 or total > end:
            return win * (house.drawn_21_pays if total == 21 else 1)
        return -loss

    ends = _dealer_ends(rules, dealer, not house.dealer_shows)
    return -loss if total > 21 else sum(share * result(end) for end, share in ends.items())


@cache
def _values(rules: BlackjackRules, hand: Total, cards: int, dealer: Total) -> dict[Move, float]:
    if cards == rules.house.charlie and hand[0] <= 21:
        return {Move.STAND: 1.0}
    values = {Move.STAND: _stand(rules, hand[0], dealer)}
    if hand[0] >= 21:
        return values
    drawn = [(_plus(hand, points), chance) for points, chance in _DRAWS]
    values[Move.HIT] = sum(c * max(_values(rules, h, cards + 1, dealer).values()) for h, c in drawn)
    if cards == 2:
        loss = 1 if not hand[1] and hand[0] in rules.house.free_doubles else 2
        values[Move.DOUBLE] = sum(c * _stand(rules, h[0], dealer, 2, loss) for h, c in drawn)
    return values


def _opening(rules: BlackjackRules, first: int, second: int, dealer: Total) -> dict[Move, float]:
    values = _values(rules, _plus((0, False), first, second), 2, dealer)
    if first != second:
        return values
    each = [(_values(rules, _plus((0, False), first, p), 2, dealer), c) for p, c in _DRAWS]
    split = sum(c * (v[Move.STAND] if first == 1 else max(v.values())) for v, c in each)
    return values | {Move.SPLIT: 2 * split}


def best_move(seen: Round) -> Move:
    if seen.phase is RoundPhase.INSURANCE:
        return Move.DECLINE
    cards, dealer = seen.hand.cards, count(known(seen.dealer))
    values = _values(seen.rules, count(cards), len(cards), dealer)
    if len(cards) == 2:
        values = _opening(seen.rules, POINTS[cards[0]], POINTS[cards[1]], dealer)
    return max(filter(values.__contains__, legal_moves(seen)), key=values.__getitem__)


def house_edge(rules: BlackjackRules) -> float:
    pairs = [(a, b, first * second) for a, first in _DRAWS for b, second in _DRAWS]
    natural, won = rules.natural_win(10) / 10, 0.0
    for up, hole, dealer_chance in pairs:
        dealer = _plus((0, False), up, hole)
        seen = dealer if rules.house.dealer_shows else _plus((0, False), up)
        for a, b, chance in pairs:
            if {a, b} == {1, 10}:
                value = natural * (dealer[0] < 21 or rules.house.ties_lose)
            else:
                value = -1 if dealer[0] == 21 else max(_opening(rules, a, b, seen).values())
            won += dealer_chance * chance * value
    return -won
