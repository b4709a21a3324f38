"""Where a view of the poker table has its cards and chips."""

from collections.abc import Hashable

from game.engine.cards import Card, known
from game.engine.poker.events import PotAwarded
from game.engine.poker.ranking import best_five
from game.engine.poker.state import Hand
from game.scenes.looks import card_sprite
from game.scenes.poker import seating
from game.scenes.poker.seating import Layout
from game.session.poker.view import Glimpse, PokerView
from game.storage.settings import Settings
from game.ui.cards import Pose
from game.ui.chips import Pile


def award_on_show(hand: Hand) -> PotAwarded | None:
    """Each pot as it is paid, and in the end the main pot."""
    return hand.awards[0 if hand.is_over else -1] if hand.awards else None


def winning_cards(hand: Hand) -> set[Card]:
    award = award_on_show(hand)
    if award is None or award.rank is None:
        return set()
    held = (known(hand.players[winner].cards) for winner, _ in award.shares)
    return {card for cards in held for card in best_five(hand.board + cards)}


def card_poses(
    view: PokerView, layout: Layout, settings: Settings, folded_too: bool
) -> dict[Hashable, Pose]:
    winning, glimpse = winning_cards(view.hand), view.favoured or Glimpse()

    def pose(card: Card | None, x: float, y: float, width: float, angle: float = 0) -> Pose:
        wins = card in winning
        return Pose(
            card_sprite(card, settings), (x, y), width, angle, bool(winning) and not wins, wins
        )

    poses: dict[Hashable, Pose] = {}
    for number, slot in layout.slots.items():
        player = view.player_at(number)
        if player is None or (player.folded and not (folded_too and known(player.cards))):
            continue
        (x, y), width = slot.cards, slot.card_width
        for index, card in enumerate(player.cards):
            side = 2 * index - 1
            right, top = slot.grip or slot.plate.topright
            in_hand = number and not known(player.cards)
            if in_hand and number in glimpse.held:
                held = round(slot.figure.height * 0.21)
                x_up, y_up = right - held * (0.5 - 0.42 * side), top - held * 0.6
                placed = pose(glimpse.held[number][index], x_up, y_up, held, -side * 6)
            elif in_hand:
                # Held up behind the plate, clear of the face.
                held = round(slot.figure.height * 0.2)
                corner = right - held * (0.62 - 0.26 * side)
                placed = pose(card, corner, top - held * 0.12, held, -8 - side * 9)
            else:
                seen = glimpse.held.get(number, player.cards)[index] if card is None else card
                placed = pose(seen, x + side * (width / 2 + 2), y, width)
            poses[view.number, number, index] = placed._replace(dim=placed.dim or player.folded)
    for index, card in enumerate(view.hand.board):
        poses[view.number, index] = pose(card, *seating.board_place(index), seating.BOARD_WIDTH)
    if (coming := glimpse.next_card) is not None:
        # Small and askew, so that it is not taken for a card that has been dealt.
        index = len(view.hand.board)
        poses[view.number, index] = pose(coming, *seating.board_place(index), 58, -12)
    return poses


def chip_piles(view: PokerView, layout: Layout) -> dict[Hashable, Pile]:
    piles: dict[Hashable, Pile] = {"pot": Pile(view.hand.collected, seating.POT_CHIPS)}
    for number, usual in seating.seated(len(view.seats)).slots.items():
        player, slot = view.player_at(number), layout.slots.get(number, usual)
        piles["stack", number] = Pile(view.seats[number].stack, slot.plate.center, counted=True)
        piles["bet", number] = Pile(player.bet if player else 0, slot.bet)
    return piles
