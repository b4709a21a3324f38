"""An all-in: the board is dealt out with every hand face up, and nothing is left to decide."""

from collections import defaultdict
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from game.engine.cards import PACK, Card, Cards
from game.engine.poker.betting import betting_is_open
from game.engine.poker.hand import may_show
from game.engine.poker.ranking import rank_hand
from game.engine.poker.state import Hand
from game.session.poker.showdown import before_awards, contenders, shown_cards

_TRIALS = 20_000


def is_all_in(hand: Hand) -> bool:
    """Whether an all-in has been called, and has ended the betting."""
    live = hand.live
    if len(live) < 2 or not (may_show(hand) or any(hand.players[n].shown for n in live)):
        return False
    return not betting_is_open(before_awards(hand))


def turned_up(hand: Hand) -> Hand:
    """An all-in as it is watched, with every hand face up from the moment the betting ends.

    Under every rule set these hands are bound to be shown, and nobody has a decision left, so
    this gives nothing away. The record keeps the order of showing that the rules lay down.
    """
    if not is_all_in(hand):
        return hand
    players = [player if player.folded else replace(player, shown=True) for player in hand.players]
    return replace(hand, players=tuple(players))


def _face_up(hand: Hand) -> dict[int, Cards]:
    held = shown_cards(hand)
    return held if len(held) == len(hand.live) > 1 else {}


def chances_on(hand: Hand, board: Cards) -> dict[int, float]:
    """Each player's share of the main pot with only this board dealt; empty unless all is shown."""
    held = _face_up(hand)
    return dict(zip(held, _shares(tuple(held.values()), board), strict=True)) if held else {}


def runout_chances(hand: Hand) -> dict[int, float]:
    """By player, from an all-in until the first pot is paid; empty at any other time."""
    return chances_on(hand, hand.board) if not hand.awards and is_all_in(hand) else {}


def is_open(hand: Hand) -> bool:
    """Whether, in an all-in, the cards to come may yet change who wins a pot."""
    if len(hand.board) >= 4:
        return hangs_on_river(hand)
    return len(contenders(hand)) > 1 or max(runout_chances(hand).values(), default=1) < 1


def outs(hand: Hand, pot: int = 0) -> dict[tuple[int, ...], Cards]:
    """The next cards that would change who leads a pot, by who would lead it then."""
    held = _face_up(hand)
    if not held or len(hand.board) not in (3, 4):
        return {}
    return _outs(tuple(held.items()), hand.board, contenders(hand)[pot])


def hangs_on_river(hand: Hand) -> bool:
    """Whether the river is due, and can still change who wins any pot."""
    return len(hand.board) == 4 and any(outs(hand, pot) for pot in range(len(contenders(hand))))


@lru_cache(maxsize=16)
def _outs(
    held: tuple[tuple[int, Cards], ...], board: Cards, eligible: tuple[int, ...]
) -> dict[tuple[int, ...], Cards]:
    def leaders(*more: Card) -> tuple[int, ...]:
        ranks = {n: rank_hand(cards + board + more) for n, cards in held if n in eligible}
        best = max(ranks.values())
        return tuple(n for n, rank in ranks.items() if rank == best)

    seen, now = {*board, *(card for _, cards in held for card in cards)}, leaders()
    found: dict[tuple[int, ...], Cards] = defaultdict(tuple)
    for card in reversed(PACK):
        if card not in seen and (then := leaders(card)) != now:
            found[then] += (card,)
    return dict(found)


@lru_cache(maxsize=8)
def _shares(hands: tuple[Cards, ...], board: Cards) -> tuple[float, ...]:
    from game.odds.poker.equity import equity

    return tuple(equity(hands, board, rng=Random(0), trials=_TRIALS, exact_limit=_TRIALS).shares)
