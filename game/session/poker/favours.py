"""Favours: small breaches of the rules, which a host may grant the player once in a game.

One that changes a card rewrites the deal in the hand's record, so the record stays a legal hand.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.cards import Card, Cards, known
from game.engine.errors import IllegalActionError
from game.engine.poker.actions import DealBoard, DealHole
from game.engine.poker.record import HandRecord, parse_action, write_action
from game.engine.poker.state import Hand
from game.session.game import Favour, FavourKind
from game.session.phrases import card_names
from game.session.poker.view import Glimpse, PokerView

ONCE_ONLY = "Once in this event. The coach will not grade the hand."
NOT_COACHED = "You have used a favour in this hand, so the coach neither advises nor grades it."


class FavourChoice(NamedTuple):
    """One way to use a favour."""

    favour: Favour
    words: str
    card: Card | None = None
    """The one that would be replaced."""
    portrait: str = ""


def choices(view: PokerView, kind: FavourKind) -> list[FavourChoice]:
    """Raises `IllegalActionError` if there is none just now."""
    hand, mine = view.hand, view.mine.cards
    if view.options is None:
        raise IllegalActionError("A favour is used on your turn.")
    match kind:
        case "see one" | "see both":
            found = [
                FavourChoice(Favour(kind, seat.player), seat.name, portrait=seat.portrait)
                for seat in view.seats
                if seat.player in hand.live and None in hand.players[seat.player].cards
            ]
            refusal = "There is no hidden card to look at."
        case "see next":
            found = [FavourChoice(Favour(kind), "Look")] * (len(hand.board) < 5)
            refusal = "The last card is already out."
        case "new hand":
            has_acted = any(play.player == view.me for play in hand.history)
            found = [FavourChoice(Favour(kind), "Take two new cards")] * (not has_acted)
            refusal = "New cards come only before your first move of a hand."
        case "new hole card" | "new board card":
            cards = mine if kind == "new hole card" else hand.board
            found = [FavourChoice(Favour(kind, n), card.name, card) for n, card in enumerate(cards)]
            refusal = "There is no card on the board yet."
    if not found:
        raise IllegalActionError(refusal)
    return found


def check(view: PokerView, favour: Favour) -> None:
    if favour not in [choice.favour for choice in choices(view, favour.kind)]:
        raise IllegalActionError("The favour cannot be used on that.")


class Granted(NamedTuple):
    record: HandRecord
    to_come: Cards
    seen: Cards
    """Hidden cards that the player now knows."""
    words: str


def grant(
    favour: Favour, view: PokerView, hand: Hand, record: HandRecord, to_come: Cards
) -> Granted:
    """`hand` has every card in it, and `view` only those that the player sees."""
    check(view, favour)
    kind, target, mine = favour.kind, favour.target, view.mine.cards
    if kind == "see next":
        words = f"The next card will be the {to_come[0].name}."
        return Granted(record, to_come, to_come[:1], words)
    if kind in ("see one", "see both"):
        in_sight = view.hand.players[target].cards
        hidden = tuple(card for card in known(hand.players[target].cards) if card not in in_sight)
        seen = hidden[:1] if kind == "see one" else hidden
        words = f"{hand.setup.names[target]} holds: {card_names(seen)}."
        return Granted(record, to_come, seen, words)
    among = hand.board if kind == "new board card" else mine
    old = mine if kind == "new hand" else among[target : target + 1]
    # From the bottom of the deck, so that the rest of the board comes as it would have.
    rest, new = to_come[: -len(old)], to_come[-len(old) :]
    swapped = _with_cards(record, dict(zip(old, new, strict=True)))
    return Granted(swapped, rest + old, (), f"Out: {card_names(old)}. In: {card_names(new)}.")


def glimpse(seen: Cards, hand: Hand, dealt_in: Sequence[int], to_come: Cards) -> Glimpse:
    held = {
        seat: tuple(card if card in seen else None for card in player.cards)
        for seat, player in zip(dealt_in, hand.players, strict=True)
        if seat and not set(seen).isdisjoint(player.cards)
    }
    is_next = to_come[0] in seen and not hand.is_over
    return Glimpse(held, to_come[0] if is_next else None)


def _with_cards(record: HandRecord, instead: dict[Card, Card]) -> HandRecord:
    def rewritten(text: str) -> str:
        action = parse_action(text)
        if not isinstance(action, DealHole | DealBoard):
            return text
        cards = tuple(instead.get(card, card) for card in known(action.cards))
        return write_action(replace(action, cards=cards))

    return replace(record, actions=tuple(map(rewritten, record.actions)))
