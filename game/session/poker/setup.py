"""New games of poker."""

from collections.abc import Collection
from itertools import cycle, islice
from random import Random

from game.bots.registry import draw_personalities
from game.cast.rivals import RIVALS, draw_rivals
from game.engine.cards import write_cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.engine.poker.table import new_table, next_hand
from game.session.game import Tally
from game.session.plans import NewPoker, Seating
from game.session.poker.game import PokerGame, PokerUpdate, new_record, shuffled_deck
from game.session.poker.opponent import playable
from game.storage.profiles import player_name
from game.storage.saves.poker import SavedPoker, SavedSeat
from game.storage.stored import StoredHabits, StoredHandRecord, StoredTable


def start(plan: NewPoker, seed: str) -> tuple[PokerGame, list[PokerUpdate]]:
    allowed = (*plan.bots, *(seating.bot for seating in plan.rivals))
    game = PokerGame(_first_hand(plan, seed), allowed)
    return game, game.opening()


def rematch(saved: SavedPoker, allowed_bots: Collection[str]) -> NewPoker:
    seats, rules = saved.seats[1:], saved.table.rules.live()
    bots = tuple(playable(seat.bot, allowed_bots) for seat in seats)
    rivals = [Seating(seat.rival, bot, seat.quirks) for seat, bot in zip(seats, bots, strict=True)]
    all_known = len({seat.rival for seat in seats} & RIVALS.keys()) == len(seats)
    return NewPoker(saved.player, rules, bots=bots, rivals=tuple(rivals) if all_known else ())


def plain_seat(name: str, rival: str = "", bot: str = "") -> SavedSeat:
    return SavedSeat(name, rival, bot, (), StoredHabits(), {})


def _drawn(plan: NewPoker, player: str, rng: Random) -> tuple[Seating, ...]:
    count = plan.rules.seats - 1
    if len(plan.bots) > count:
        raise GameError(f"This table has room for {count} opponents, not {len(plan.bots)}.")
    rivals = draw_rivals(count, player, rng)
    bots = islice(cycle(plan.bots or draw_personalities(plan.difficulty, count, rng)), count)
    return tuple(map(Seating, rivals, bots))


def rival_seat(seating: Seating, player: str) -> SavedSeat:
    name = RIVALS[seating.rival]
    # No two seats may share a name, and the player's is the player's own.
    name = f"{name} Sr" if name.casefold() == player.casefold() else name
    habits = StoredHabits.of(seating.habits)
    return SavedSeat(name, seating.rival, seating.bot, seating.quirks, habits, seating.memory)


def _first_hand(plan: NewPoker, seed: str) -> SavedPoker:
    rules, player, rng = plan.rules, player_name(plan.player), derived_rng(seed, "seating")
    table = next_hand(new_table(rules, rng.randrange(rules.seats)))
    rivals = plan.rivals or _drawn(plan, player, rng)
    seats = (plain_seat(player), *(rival_seat(seating, player) for seating in rivals))
    record = StoredHandRecord.of(new_record(table, seats, [seat.habits.live() for seat in seats]))
    deck = write_cards(shuffled_deck(seed, table.hand_number).to_come, " ")
    tally = Tally(most_chips=rules.chips).saved()
    stored = StoredTable.of(table)
    return SavedPoker(seed, seats, stored, table.seated, record, deck, tally, False, ())
