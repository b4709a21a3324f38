"""A game of poker in a save: its fields, and its replay, which refuses the impossible."""

from functools import partial
from typing import Any, ClassVar

from msgspec import field
from msgspec.structs import replace

from game.engine import GameKind
from game.engine.cards import known, parse_cards
from game.engine.poker.record import final_hand
from game.engine.poker.table import Table, hand_setup
from game.storage.documents import Count, Name, Stored
from game.storage.saves.common import (
    SavedLine,
    SavedTally,
    Standing,
    require,
    require_at_most,
    require_names,
)
from game.storage.stored import (
    StoredHabits,
    StoredHandRecord,
    StoredTable,
)


class SavedSeat(Stored, frozen=True):
    name: Name
    rival: str
    """Who of the cast sits here; empty for the player, who has seat 0, and for a stranger."""
    bot: str
    """A personality or `package.module:Class`; empty for the player."""
    quirks: tuple[str, ...]
    habits: StoredHabits
    memory: dict[str, Any]


class SavedFavour(Stored, frozen=True):
    hand: Count
    """The number of the hand that it touched."""
    seen: str = ""
    """The hidden cards that it showed."""


class SavedPoker(Stored, frozen=True, tag="poker", tag_field="kind"):
    game: ClassVar[GameKind] = "poker"

    seed: str
    seats: tuple[SavedSeat, ...]
    table: StoredTable
    dealt_in: tuple[Count, ...]
    """The seat of each player of `hand`."""
    hand: StoredHandRecord
    deck: str
    """The cards still to come."""
    tally: SavedTally
    left: bool
    """The player has left the table."""
    log: tuple[SavedLine, ...]
    said: dict[str, Count] = field(default_factory=dict)
    """The recent table talk, each remark with the number of its hand."""
    favour: SavedFavour | None = None

    @property
    def player(self) -> str:
        return self.seats[0].name

    def standing(self) -> Standing:
        """Raises `GameError`, naming the cause, if the game could not have happened."""
        return _replayed(self)


def _check_table(table: Table, seats: int) -> None:
    sizes = {seats, table.rules.seats, len(table.stacks), len(table.bought), len(table.places)}
    require(len(sizes) == 1, "the numbers of seats, stacks and buy-ins differ")
    require(min(table.stacks + table.bought) >= 0, "a seat has negative chips")
    require(sum(table.stacks) == sum(table.bought), "the chips do not add up to the buy-ins")
    marked = (table.button, table.small_blind_seat, table.big_blind_seat)
    require(all(0 <= seat < seats for seat in marked), "the button or a blind has no seat")
    require(table.hand_number >= 1, "the hand's number is below 1")
    shared = sum(table.prizes) in (0, 100) and len(table.prizes) <= seats
    require(shared and bool(table.prizes) == table.rules.rule_set.pays_prizes, "a prize is wrong")
    house = table.rules.house
    require(len(table.bounties) == seats * house.bounties, "the bounties are not one for each seat")
    require(sum(table.bounties) <= 100 * seats, "more bounties are won than there are")
    timed_out = table.hand_number == house.last_hand and 1 in table.places
    decided = timed_out or len(table.seated) <= house.survivors
    for stack, place in zip(table.stacks, table.places, strict=True):
        placed = not table.rules.rule_set.rebuys and (decided or not stack)
        require(place in (range(1, seats + 1) if placed else (0,)), "a finishing place is wrong")


def _check_settled(table: Table, dealt_in: tuple[int, ...], stacks: tuple[int, ...]) -> None:
    ended_with = dict(zip(dealt_in, stacks, strict=True))
    for seat, stack in enumerate(table.stacks):
        result = ended_with.get(seat, 0)
        rebought = table.rules.rule_set.rebuys and result < stack == table.rules.chips
        require(stack == result or rebought, "the table's chips are not the result of the hand")


def _replayed(game: SavedPoker) -> Standing:
    table, record = game.table.live(), game.hand.live()
    setup = record.setup
    _check_table(table, len(game.seats))
    names = [seat.name for seat in game.seats]
    require_names(names)
    require(all(seat.bot for seat in game.seats[1:]), "an opponent has no personality")
    dealt_in = [names[seat] for seat in game.dealt_in if seat < len(names)]
    matches = tuple(dealt_in) == setup.names and len(set(dealt_in)) == len(game.dealt_in)
    require(matches and 0 in game.dealt_in, "the hand's players are not those at the table")
    same_rules = setup.structure == table.rules.structure
    require(same_rules, "the hand and the table differ in their rules")
    bots = len(game.hand.personalities)
    require(bots in (0, len(dealt_in)), "the hand's personalities are not one for each player")
    habits = len(game.hand.habits)
    require(habits in (0, len(dealt_in)), "the hand's habits are not one for each player")
    require(record.background.prizes == table.prizes[: len(dealt_in)], "the prizes differ")
    hand, me = final_hand(record), game.dealt_in.index(0)
    number, stands = table.hand_number, partial(Standing, table.rules.title, game.player)
    played = number > 1 or any(turn.player == me for turn in hand.history)
    require(not hand.mucked, "a hand is mucked, though every hand at a showdown is shown")
    dealt = [card for player in hand.players for card in player.cards]
    require(None not in dealt, "a player's card is unknown")
    cards = (*known(dealt), *hand.board, *parse_cards(game.deck))
    require_at_most(1, cards)
    require_at_most(1, parse_cards(game.favour.seen if game.favour else ""))
    require(len(cards) == 52, f"there are {len(cards)} cards instead of 52")
    if hand.is_over:
        _check_settled(table, game.dealt_in, hand.stacks)
        finished = game.left or table.places[0] > 0
        return stands(table.stacks[0], number, finished, played, "hand", (number, 0))
    require(game.dealt_in == table.seated, "the hand's players are not those with chips")
    began = tuple(table.stacks[seat] for seat in game.dealt_in)
    require(began == setup.stacks, "the hand's chips are not those of the table")
    # A hand is finished under the rule for short antes that it was dealt with.
    due = replace(hand_setup(table, names), layers_antes=setup.layers_antes)
    require(setup == due, "the hand's stakes are not those of the table")
    chips = hand.stacks[me]
    return stands(chips, number, game.left, played, "hand", (number - 1, len(record.actions)))
