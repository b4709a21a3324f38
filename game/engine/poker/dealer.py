"""The dealer's part: the actions that nobody has to decide."""

from game.engine.deck import Deck
from game.engine.poker.actions import Action, DealBoard, DealHole, Show
from game.engine.poker.hand import may_show
from game.engine.poker.state import Hand, Phase


def dealer_action(hand: Hand, deck: Deck) -> Action | None:
    """What is due next, with its cards drawn; None on a player's turn or after the hand."""
    if hand.phase is Phase.DEALING:
        index = next(index for index, player in enumerate(hand.players) if not player.cards)
        return DealHole(index, (deck.deal(), deck.deal()))
    if hand.phase not in (Phase.BOARD, Phase.SHOWDOWN):
        return None
    if may_show(hand) and (hand.phase is Phase.SHOWDOWN or not hand.setup.structure.shows_at_end):
        for index in hand.live:
            if not hand.players[index].shown:
                return Show(index, hand.players[index].cards)
    return DealBoard(tuple([deck.deal() for _ in range(1 if hand.board else 3)]))
