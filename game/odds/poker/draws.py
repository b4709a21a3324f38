"""What a player holds and is drawing to, in words. The table uses this, so it needs no NumPy."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import ACE, PACK, Card, Cards, Suit, rank_name
from game.engine.poker.ranking import Category, rank_hand

_LOW_ACE = 1


class HandDescription(NamedTuple):
    name: str
    draws: tuple[str, ...] = ()
    """Any of "flush draw" and one of "open-ended straight draw", "double gutshot", "gutshot"."""
    outs: Cards = ()
    """The cards that complete a draw. They need not win."""

    @property
    def summary(self) -> str:
        if not self.draws:
            return self.name
        return f"{self.name} · {' and '.join(self.draws)}, {len(self.outs)} outs"


def describe_holding(cards: Sequence[Card], board: Sequence[Card]) -> HandDescription:
    """Name the made hand, and the draws to a better straight or flush that use a hole card."""
    if not cards:
        return HandDescription("")
    made = rank_hand([*cards, *board])
    if not board and len(cards) == 2 and made.category is Category.HIGH_CARD:
        high, low = map(rank_name, made.ranks)
        suits = "suited" if cards[0].suit == cards[1].suit else "offsuit"
        return HandDescription(f"{high.capitalize()}-{low} {suits}")
    if len(board) not in (3, 4):
        return HandDescription(made.name)
    flush_outs = _flush_outs(cards, board) if made.category < Category.FLUSH else []
    straight_outs = _straight_outs(cards, board) if made.category < Category.STRAIGHT else []
    draws = ["flush draw"] if flush_outs else []
    if straight_outs:
        draws.append(_straight_draw_name([*cards, *board], straight_outs))
    return HandDescription(made.name, tuple(draws), tuple(sorted({*flush_outs, *straight_outs})))


def _flush_outs(cards: Sequence[Card], board: Sequence[Card]) -> list[Card]:
    seen = [*cards, *board]
    suits = [card.suit for card in seen]
    for card in cards:
        if suits.count(card.suit) == 4:
            return [out for out in PACK[card.suit :: len(Suit)] if out not in seen]
    return []


def _straight_outs(cards: Sequence[Card], board: Sequence[Card]) -> list[Card]:
    held = {card.rank for card in (*cards, *board)}
    on_board = {card.rank for card in board}
    ranks = [
        rank
        for rank in range(2, ACE + 1)
        if _straight_top(held | {rank}) > _straight_top(on_board | {rank})
    ]
    # A card that puts a flush on the board leaves the straight out of play.
    return [
        out
        for rank in ranks
        for out in PACK[4 * (rank - 2) : 4 * (rank - 1)]
        if rank_hand([*board, out]).category < Category.FLUSH
    ]


def _with_low_ace(ranks: set[int]) -> set[int]:
    return ranks | {_LOW_ACE} if ACE in ranks else ranks


def _straight_top(ranks: set[int]) -> int:
    """The top rank of the best straight, or 0."""
    ranks = _with_low_ace(ranks)
    return max([top for top in ranks if ranks.issuperset(range(top - 4, top))], default=0)


def _straight_draw_name(seen: Sequence[Card], outs: Sequence[Card]) -> str:
    wanted = {card.rank for card in outs}
    if len(wanted) == 1:
        return "gutshot"
    held, ends = _with_low_ace({card.rank for card in seen}), _with_low_ace(wanted)
    if any(low + 5 in ends and held.issuperset(range(low + 1, low + 5)) for low in ends):
        return "open-ended straight draw"
    return "double gutshot"
