"""Games of one hand or one round, dealt from cards that are chosen beforehand."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import BlackjackRules
from game.engine.blackjack.shoe import full_shoe
from game.engine.cards import PACK, Cards, write_cards
from game.engine.errors import GameError
from game.engine.poker.habits import Habits
from game.engine.poker.record import HandRecord, final_hand
from game.engine.poker.rules import PRESETS, Variant
from game.engine.poker.table import Table, new_table, next_hand
from game.session.game import Command, Deal, Leave, Rebuy, Tally, Update
from game.session.plans import DEFAULT_BANKROLL, Seating
from game.session.poker.game import new_record
from game.session.poker.setup import plain_seat, rival_seat
from game.session.session import Session
from game.storage.saves.blackjack import SavedBlackjack
from game.storage.saves.poker import SavedPoker, SavedSeat
from game.storage.stored import StoredHandRecord, StoredRoundRecord, StoredTable


class OneHand(Session[Any]):
    """It is never saved as a game, and whoever dealt it says what comes next."""

    practice = True

    def act(self, command: Command) -> list[Update[Any]]:
        refuse_unless_a_move(command)
        return super().act(command)


def refuse_unless_a_move(command: Command) -> None:
    if isinstance(command, Deal | Rebuy | Leave):
        raise GameError("In training, the hand that is dealt is the one to play.")


def seats_for(player: str, rivals: Sequence[tuple[str, str]]) -> tuple[SavedSeat, ...]:
    """The player, then each rival with their bot."""
    return plain_seat(player), *(rival_seat(Seating(*rival), player) for rival in rivals)


class PokerDeal(NamedTuple):
    """A hand of Hold'em at 5/10, with fresh stacks and the player in seat 0."""

    seed: str
    number: int
    seats: tuple[SavedSeat, ...]
    button: int
    cards: Cards
    """Two for each seat in turn, and then the board."""
    chips: int = 1000

    @property
    def table(self) -> Table:
        rules = replace(PRESETS[Variant.CASH], seats=len(self.seats), chips=self.chips)
        return replace(next_hand(new_table(rules, self.button)), hand_number=self.number)

    @property
    def position(self) -> int:
        """The player's, in the hand."""
        return self.table.seated.index(0)

    @property
    def deck(self) -> Cards:
        """The cards in the order that they are dealt."""
        held = [card for seat in self.table.seated for card in self.cards[2 * seat : 2 * seat + 2]]
        return (*held, *self.cards[len(held) :])

    def record(self, actions: tuple[str, ...] = ()) -> HandRecord:
        blank = new_record(self.table, self.seats, [Habits()] * len(self.seats))
        return replace(blank, actions=actions)

    def saved(self, actions: tuple[str, ...] = ()) -> SavedPoker:
        """Raises `GameError` if the actions cannot be played."""
        table, record = self.table, self.record(actions)
        hand = final_hand(record)
        dealt = len(hand.board) + sum(len(player.cards) for player in hand.players)
        stored = (StoredTable.of(table), table.seated, StoredHandRecord.of(record))
        to_come = write_cards(self.deck[dealt:])
        return SavedPoker(self.seed, self.seats, *stored, to_come, Tally().saved(), False, ())


def blackjack_deal(player: str, rules: BlackjackRules, number: int, cards: Cards) -> SavedBlackjack:
    """A round whose bet is down, and whose shoe begins with these cards."""
    shoe = list(PACK * rules.decks)
    for card in cards:
        shoe.remove(card)
    chips, bet = (DEFAULT_BANKROLL, 50) if rules.casino else (0, 0)
    stored = StoredRoundRecord.of(RoundRecord(rules, chips, bet, full_shoe(rules)))
    deck, tally = write_cards((*cards, *shoe)), Tally().saved()
    return SavedBlackjack(
        "training", player, stored.rules, chips, number, stored, deck, 0, tally, False, ()
    )
