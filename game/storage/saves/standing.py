"""Replay a saved game through the rules: refuse the impossible, and say where it stands."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.engine import GameKind
from game.engine.blackjack.record import final_round
from game.engine.blackjack.shoe import composition, full_shoe, on_table
from game.engine.cards import Card, known, parse_cards
from game.engine.errors import GameError
from game.engine.poker.record import final_hand
from game.engine.poker.table import Table, hand_setup
from game.engine.text import printable
from game.storage.saves.format import SavedBlackjack, SavedGame, SavedPoker


class Standing(Struct, frozen=True):
    title: str
    player: str
    chips: int | None
    """None in Classic Blackjack, which has no bets."""
    number: int
    finished: bool
    played: bool
    """Whether the player has got further than looking at the first cards."""
    noun: str
    moment: tuple[int, int]
    """How many hands are over, and how many actions the one in play has had."""


def standing(game: SavedGame) -> Standing:
    """Raises `GameError`, naming the cause, if the game could not have happened."""
    return _STANDING[game.game](game)


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise GameError(problem)


def _require_names(names: list[str]) -> None:
    letters = set("".join(names)) - {" "}
    _require(all(map(printable, letters)), "a name has control characters")
    _require(len(set(names)) == len(names), "two seats have the same name")


def _require_at_most(copies: int, cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).most_common(1):
        _require(count <= copies, f"the {card.name} appears {count} times")


def _check_table(table: Table, seats: int) -> None:
    sizes = {seats, table.rules.seats, len(table.stacks), len(table.bought), len(table.places)}
    _require(len(sizes) == 1, "the numbers of seats, stacks and buy-ins differ")
    _require(min(table.stacks + table.bought) >= 0, "a seat has negative chips")
    _require(sum(table.stacks) == sum(table.bought), "the chips do not add up to the buy-ins")
    marked = (table.button, table.small_blind_seat, table.big_blind_seat)
    _require(all(0 <= seat < seats for seat in marked), "the button or a blind has no seat")
    _require(table.hand_number >= 1, "the hand's number is below 1")
    shared = sum(table.prizes) in (0, 100) and len(table.prizes) <= seats
    _require(shared and bool(table.prizes) == table.rules.rule_set.pays_prizes, "a prize is wrong")
    alone = len(table.seated) == 1
    for stack, place in zip(table.stacks, table.places, strict=True):
        placed = not table.rules.rule_set.rebuys and (alone or not stack)
        _require(place in (range(1, seats + 1) if placed else (0,)), "a finishing place is wrong")


def _check_settled(table: Table, dealt_in: tuple[int, ...], stacks: tuple[int, ...]) -> None:
    ended_with = dict(zip(dealt_in, stacks, strict=True))
    for seat, stack in enumerate(table.stacks):
        result = ended_with.get(seat, 0)
        rebought = table.rules.rule_set.rebuys and result < stack == table.rules.chips
        _require(stack == result or rebought, "the table's chips are not the result of the hand")


def _poker(game: SavedPoker) -> Standing:
    table, record = game.table.live(), game.hand.live()
    setup = record.setup
    _check_table(table, len(game.seats))
    names = [seat.name for seat in game.seats]
    _require_names(names)
    _require(all(seat.bot for seat in game.seats[1:]), "an opponent has no personality")
    dealt_in = [names[seat] for seat in game.dealt_in if seat < len(names)]
    matches = tuple(dealt_in) == setup.names and len(set(dealt_in)) == len(game.dealt_in)
    _require(matches and 0 in game.dealt_in, "the hand's players are not those at the table")
    same_rules = setup.structure == table.rules.structure
    _require(same_rules, "the hand and the table differ in their rules")
    bots = len(game.hand.personalities)
    _require(bots in (0, len(dealt_in)), "the hand's personalities are not one for each player")
    habits = len(game.hand.habits)
    _require(habits in (0, len(dealt_in)), "the hand's habits are not one for each player")
    _require(record.background.prizes == table.prizes[: len(dealt_in)], "the prizes differ")
    hand, me = final_hand(record), game.dealt_in.index(0)
    number, stands = table.hand_number, partial(Standing, table.rules.title, game.player)
    played = number > 1 or any(turn.player == me for turn in hand.history)
    _require(not hand.mucked, "a hand is mucked, though every hand at a showdown is shown")
    dealt = [card for player in hand.players for card in player.cards]
    _require(None not in dealt, "a player's card is unknown")
    cards = (*known(dealt), *hand.board, *parse_cards(game.deck))
    _require_at_most(1, cards)
    _require(len(cards) == 52, f"there are {len(cards)} cards instead of 52")
    if hand.is_over:
        _check_settled(table, game.dealt_in, hand.stacks)
        finished = game.left or table.places[0] > 0
        return stands(table.stacks[0], number, finished, played, "hand", (number, 0))
    _require(game.dealt_in == table.seated, "the hand's players are not those with chips")
    began = tuple(table.stacks[seat] for seat in game.dealt_in)
    _require(began == setup.stacks, "the hand's chips are not those of the table")
    # A hand is finished under the rule for short antes that it was dealt with.
    due = replace(hand_setup(table, names), layers_antes=setup.layers_antes)
    _require(setup == due, "the hand's stakes are not those of the table")
    chips = hand.stacks[me]
    return stands(chips, number, game.left, played, "hand", (number - 1, len(record.actions)))


def _blackjack(game: SavedBlackjack) -> Standing:
    rules, record = game.rules.live(), game.round.live() if game.round else None
    _require_names([game.player])
    chips, between_rounds, cards = game.starting_chips, True, parse_cards(game.deck)
    _require(bool(record) == bool(game.round_number), "the round's number is wrong")
    expected = full_shoe(rules)
    if record:
        _require(record.rules == rules, "the round and the table differ in their rules")
        _require(record.bankroll >= 0, "the player has negative chips")
        counts = zip(record.shoe, expected, strict=False)
        counted = len(record.shoe) == 10 and all(0 <= left <= most for left, most in counts)
        _require(counted, "the count of the shoe is impossible")
        round_ = final_round(record)
        chips, between_rounds = round_.bankroll, round_.is_over
        cards += on_table(round_)
        # A shoe that ran out during the round was made whole again from its discards.
        if len(on_table(round_)) <= sum(record.shoe):
            expected = record.shoe
    _require_at_most(rules.decks, cards)
    _require(composition(cards) == expected, "cards are missing from the shoe, or added to it")
    finished = game.left or (between_rounds and rules.is_out_of_chips(chips))
    shown = chips if rules.casino else None
    played = game.round_number > 1 or bool(record and (rules.casino or len(record.actions) > 4))
    number = game.round_number
    moment = (number - 1, len(record.actions)) if record and not between_rounds else (number, 0)
    return Standing(rules.title, game.player, shown, number, finished, played, "round", moment)


_STANDING: dict[GameKind, Callable[[Any], Standing]] = {"poker": _poker, "blackjack": _blackjack}
