"""The players of the daily deal, who must play alike on every machine and in every release.

The game's other bots rest on floating point, whose last digits vary with the processor. These use
whole numbers, the rules' own ranking of hands, and `Random.random`, whose stream Python promises.
"""

from functools import cache, partial
from random import Random
from typing import NamedTuple

from game.bots.base import Bot, Decision
from game.engine.cards import PACK, Card, Cards
from game.engine.poker.events import Verb
from game.engine.poker.ranking import rank_hand
from game.engine.poker.view import SeatView

_BETS = (Verb.BET, Verb.RAISE)
_MOST_CANDIDATES = 10
_SHARES = 12
"""A pot that two, three or four can split in whole numbers."""


class DailyStyle(NamedTuple):
    """In per cent. An edge is how far a hand's equity is from a fair share towards all."""

    opens: int
    limps: int
    """The edges that they want for each, before the flop."""
    bets: int
    """The edge that they want for a value bet."""
    caution: int
    """The equity that they want beyond the price of a call."""
    bluffs: int
    size: int
    """Of the pot."""
    samples: int = 100


STYLES = {
    "rock": DailyStyle(11, 6, 38, 10, 2, 55),
    "station": DailyStyle(20, -8, 48, -14, 2, 45),
    "maniac": DailyStyle(-4, -8, 0, -5, 50, 100),
    "bluffer": DailyStyle(2, 0, 25, 4, 45, 70),
    "pro": DailyStyle(3, 3, 22, 4, 18, 65),
    "master": DailyStyle(2, 2, 18, 0, 12, 75, samples=300),
}


class DailyBot(Bot):
    def __init__(self, style: str) -> None:
        super().__init__()
        self._style = STYLES[style]

    def decide(self, view: SeatView, rng: Random) -> Decision:
        style, hand, owed = self._style, view.hand, view.to_call
        raises = sum(turn.verb in _BETS for turn in hand.history if turn.street is hand.street)
        in_for_it = [p for p in view.opponents if hand.players[p].bet == hand.bet]
        against = in_for_it if raises and in_for_it else view.opponents
        equity = _equity(view, against, style.samples, rng)
        edge = (equity * (len(against) + 1) - 100) // len(against)
        bet = view.raise_to(hand.bet + (view.pot + owed) * style.size // 500 * 5)
        about = f"Expected to win about {equity}% of the time"
        if not (view.board or raises):
            if edge >= style.opens:
                return Decision(view.raise_to(view.pot + 15), f"{about}; raised.")
            stays = edge >= style.limps
        elif edge >= style.bets + 18 * raises - 15 * (not view.board):
            return Decision(bet, f"{about}; bet for value.")
        elif _below(rng, 100 * len(against) * (1 + 4 * raises)) < style.bluffs:
            return Decision(bet, f"{about}; bluffed.")
        else:
            stays = (equity - style.caution) * (view.pot + owed) >= 100 * owed
        if stays or not owed:
            return Decision(view.call(), f"{about}; {'called' if owed else 'checked'}.")
        return Decision(view.fold(), f"{about}; folded.")


def _equity(view: SeatView, against: list[int], samples: int, rng: Random) -> int:
    """In per cent. The more an opponent has bet, the more random hands theirs is the best of."""
    board, history = view.board, view.hand.history
    unseen = [card for card in PACK if card not in (*view.cards, *board)]
    shown = [
        sum(2 if t.verb in _BETS else t.verb is Verb.CALL for t in history if t.player == player)
        for player in against
    ]
    won, merit = 0, cache(partial(_merit, board=board))
    for _ in range(samples):
        pack, theirs = unseen.copy(), []
        for strength in shown:
            tries = [_pair(pack, rng) for _ in range(min(1 + strength, _MOST_CANDIDATES))]
            theirs.append(best := max(tries, key=merit))
            for card in best:
                pack.remove(card)
        full = (*board, *(pack.pop(_below(rng, len(pack))) for _ in range(5 - len(board))))
        mine, *others = ranks = [rank_hand((*cards, *full)) for cards in (view.cards, *theirs)]
        if mine >= max(others):
            won += _SHARES // ranks.count(mine)
    return 100 * won // (_SHARES * samples)


def _merit(cards: Cards, board: Cards) -> tuple[int, ...]:
    if board:
        rank = rank_hand((*cards, *board))
        return rank.category, *rank.ranks
    low, high = sorted(card.rank for card in cards)
    return (2 * high + low + 18 * (low == high) + 3 * (cards[0].suit == cards[1].suit),)


def _pair(pack: list[Card], rng: Random) -> Cards:
    size = len(pack)
    apart, first = divmod(_below(rng, size * (size - 1)), size)
    return pack[first], pack[(first + 1 + apart) % size]


def _below(rng: Random, limit: int) -> int:
    return int(rng.random() * 2**53) * limit >> 53
