"""Where a view of the poker table has its cards and chips."""

from collections.abc import Hashable

from game.engine.cards import Card, known
from game.engine.poker.events import PotAwarded
from game.engine.poker.ranking import best_five
from game.engine.poker.state import Hand
from game.scenes.looks import card_sprite
from game.scenes.poker.seating import BOARD_CARD_WIDTH, POT_CHIPS, board_place, slots
from game.session.poker.view import PokerView
from game.storage.settings import Settings
from game.ui.cards import Pose
from game.ui.chips import Pile

_LIFT = 8


def award_on_show(hand: Hand) -> PotAwarded | None:
    """Each pot as it is paid, and in the end the main pot."""
    return hand.awards[0 if hand.is_over else -1] if hand.awards else None


def winning_cards(hand: Hand) -> set[Card]:
    award = award_on_show(hand)
    if award is None or award.rank is None:
        return set()
    held = (known(hand.players[winner].cards) for winner, _ in award.shares)
    return {card for cards in held for card in best_five(hand.board + cards)}


def card_poses(view: PokerView, settings: Settings, folded_too: bool) -> dict[Hashable, Pose]:
    winning = winning_cards(view.hand)

    def pose(card: Card | None, x: float, y: float, width: float, angle: float = 0) -> Pose:
        wins = card in winning
        place = (x, y - _LIFT * wins)
        return Pose(
            card_sprite(card, settings), place, width, angle, bool(winning) and not wins, wins
        )

    poses: dict[Hashable, Pose] = {}
    for number, slot in enumerate(slots(len(view.seats))):
        player = view.player_at(number)
        if player is None or (player.folded and not (folded_too and known(player.cards))):
            continue
        x, top = slot.centre[0], slot.plate.top
        for index, card in enumerate(player.cards):
            side = 2 * index - 1
            if number == 0:
                placed = pose(card, x + side * 39, top - 35, 88, -side * 4)
            elif card is None:
                placed = pose(card, x + side * 15, top - 12, 50, -side * 8)
            else:
                placed = pose(card, x + side * 30, top - 13, 58)
            poses[view.number, number, index] = placed._replace(dim=placed.dim or player.folded)
    for index, card in enumerate(view.hand.board):
        poses[view.number, index] = pose(card, *board_place(index), BOARD_CARD_WIDTH)
    return poses


def chip_piles(view: PokerView) -> dict[Hashable, Pile]:
    piles: dict[Hashable, Pile] = {"pot": Pile(view.hand.collected, POT_CHIPS)}
    for number, slot in enumerate(slots(len(view.seats))):
        player = view.player_at(number)
        piles["stack", number] = Pile(view.seats[number].stack, slot.centre)
        piles["bet", number] = Pile(player.bet if player else 0, slot.bet)
    return piles
