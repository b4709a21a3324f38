"""What can be done with a hand: the one source of legality, and of what a swap changes."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from game.afterhours.cards import RunCard, card_name, face
from game.afterhours.state import RunHand
from game.afterhours.traits import Traits
from game.engine.blackjack.state import Move, count

FIRST_CARDS = 2


class SwapFor(StrEnum):
    FIRST = auto()
    SECOND = auto()
    UP_CARD = auto()
    NOTHING = auto()
    """The spare is taken as a hit."""


class Swap(NamedTuple):
    target: SwapFor
    spare: int = 0


HandMove = Move | Swap
_PLAIN_MOVES = (Move.STAND, Move.HIT, Move.DOUBLE)


def legal_moves(hand: RunHand, traits: Traits) -> list[HandMove]:
    swaps = [Swap(target, spare) for spare in range(len(hand.spares)) for target in SwapFor]
    moves: list[HandMove] = [*_PLAIN_MOVES, *swaps]
    return [move for move in moves if not why_not(hand, traits, move)]


def why_not(hand: RunHand, traits: Traits, move: HandMove) -> str:
    """The rule that forbids the move now, or nothing if it is allowed."""
    untouched = len(hand.cards) == FIRST_CARDS
    if isinstance(move, Swap):
        if traits.swaps <= 0:
            return "The house rule forbids using the spare."
        if hand.swapped or not untouched:
            return "The spare can be used once in a hand, and only before a hit."
        if not 0 <= move.spare < len(hand.spares):
            return "There is no such spare."
        if move.target is SwapFor.UP_CARD and traits.swaps_up_card <= 0:
            return "Only the Magnet lets you swap the dealer's card."
        if move.target is SwapFor.NOTHING and traits.takes_spare <= 0:
            return "Only the Sugar Tongs let you take the spare."
        return ""
    if move not in _PLAIN_MOVES:
        return f"After Hours has no {move}."
    if move is not Move.STAND and len(hand.cards) >= traits.max_cards:
        return "You can hold no more cards."
    if move is Move.DOUBLE and not untouched and traits.doubles_late <= 0:
        return "You can double only on two cards."
    return ""


def swapped(hand: RunHand, swap: Swap) -> RunHand:
    cards, spares, dealer = list(hand.cards), list(hand.spares), list(hand.dealer)
    if swap.target is SwapFor.NOTHING:
        cards.append(spares.pop(swap.spare))
    else:
        row = dealer if swap.target is SwapFor.UP_CARD else cards
        place = int(swap.target is SwapFor.SECOND)
        row[place], spares[swap.spare] = spares[swap.spare], row[place]
    return replace(
        hand, cards=tuple(cards), spares=tuple(spares), dealer=tuple(dealer), swapped=True
    )


def is_blackjack(hand: RunHand) -> bool:
    return len(hand.cards) == FIRST_CARDS and count(map(face, hand.cards))[0] == 21


def with_card(hand: RunHand, card: RunCard, *, doubled: bool = False) -> RunHand:
    return replace(hand, cards=(*hand.cards, card), next_card=None, doubled=doubled)


def move_name(hand: RunHand, move: HandMove) -> str:
    if not isinstance(move, Swap):
        return str(move)
    spare = card_name(hand.spares[move.spare])
    if move.target is SwapFor.NOTHING:
        return f"take the {spare}"
    given = card_name(swapped(hand, move).spares[move.spare])
    whose = "the dealer's" if move.target is SwapFor.UP_CARD else "the"
    return f"swap {whose} {given} for the {spare}"
