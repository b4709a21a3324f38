"""A past hand, position by position, as one of its players knew it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.cards import MaybeCards
from game.engine.poker.actions import Action
from game.engine.poker.record import HandRecord, final_hand, replay
from game.engine.poker.state import Hand


def positions(record: HandRecord, player: int) -> Iterator[tuple[Action | None, Hand]]:
    """The start of the hand, then each action with the hand after it.

    An imported hand may name the player's cards only at the showdown, but they knew them all along.
    """
    cards: MaybeCards = ()
    for action, steps in replay(record):
        hand = steps[-1].hand
        me = hand.players[player]
        if None in me.cards:
            cards = cards or final_hand(record).players[player].cards
            yield action, replace(hand, players=hand.players_with(player, replace(me, cards=cards)))
        else:
            yield action, hand
