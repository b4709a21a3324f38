"""Making the player's view of a game of poker."""

from collections.abc import Sequence

from game.bots.registry import is_custom
from game.cast.rivals import portrait_of
from game.engine.poker.background import Background
from game.engine.poker.habits import Habits
from game.engine.poker.state import Hand
from game.engine.poker.table import Table
from game.engine.poker.view import seen_by
from game.session.poker.runout import runout_chances, turned_up
from game.session.poker.view import NextLevel, PokerView, Seat
from game.session.tally import Tally
from game.storage.saves.format import SavedSeat


def view_of(
    table: Table,
    hand: Hand,
    background: Background,
    sitters: Sequence[SavedSeat],
    habits: Sequence[Habits],
    dealt_in: Sequence[int],
    tally: Tally,
    left: bool,
) -> PokerView:
    rules, seats = table.rules, []
    for number, sitter in enumerate(sitters):
        player = dealt_in.index(number) if number in dealt_in else None
        stack = (
            table.stacks[number] if player is None or hand.is_over else hand.players[player].stack
        )
        portrait = _portrait(sitter) if number else "player"
        place = table.places[number]
        seats.append(
            Seat(sitter.name, portrait, stack, player, place, habits[number], sitter.rival)
        )
    can_rebuy = rules.rule_set.rebuys and hand.is_over and not left
    seen = seen_by(turned_up(hand), dealt_in.index(0))
    # They are cached, so the window's thread need not stop for them.
    runout_chances(seen)
    return PokerView(
        table.hand_number,
        seen,
        tuple(seats),
        table.button,
        rules.stakes(table.hand_number),
        _next_level(table),
        max(0, rules.chips - table.stacks[0]) if can_rebuy else 0,
        tally,
        background,
    )


def _portrait(sitter: SavedSeat) -> str:
    return "robot" if is_custom(sitter.bot) else portrait_of(sitter.rival)


def _next_level(table: Table) -> NextLevel | None:
    rules, number = table.rules, table.hand_number
    if not rules.level_hands:
        return None
    wait = rules.level_hands - (number - 1) % rules.level_hands
    stakes = rules.stakes(number + wait)
    return NextLevel(wait, stakes) if stakes != rules.stakes(number) else None
