"""A round as its starting position and its actions."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct

from game.engine import GameKind
from game.engine.blackjack.events import RoundStep
from game.engine.blackjack.round import Action, apply, start
from game.engine.blackjack.rules import BlackjackRules
from game.engine.blackjack.shoe import Composition
from game.engine.blackjack.state import Forfeit, Move, Round
from game.engine.cards import parse_cards
from game.engine.errors import GameError, ParseError, quoted
from game.engine.house import HouseRule

_MOVES: dict[str, Move | Forfeit] = {move.value: move for move in (*Move, *Forfeit)}


class RoundRecord(Struct, frozen=True):
    """What saves, the history and the review all hold of a round."""

    game: ClassVar[GameKind] = "blackjack"

    rules: BlackjackRules
    bankroll: int
    """Before the bet."""
    bet: int
    shoe: Composition
    """What was left in the shoe when the round began."""
    actions: tuple[str, ...] = ()
    """Cards such as `As` and moves such as `hit`: `str` of each action."""

    @property
    def house(self) -> HouseRule:
        return self.rules.house


def parse_action(text: str) -> Action:
    if move := _MOVES.get(text):
        return move
    cards = parse_cards(text) if len(text) <= 3 else ()
    if len(cards) != 1:
        raise ParseError(f"{quoted(text)} is neither a card nor a blackjack move")
    return cards[0]


def replay(record: RoundRecord) -> Iterator[tuple[Action | None, list[RoundStep]]]:
    """The start of the round (with no action), then each action with all that followed from it."""
    steps = start(record.rules, record.bankroll, record.bet)
    yield None, steps
    for number, text in enumerate(record.actions, 1):
        try:
            action = parse_action(text)
            steps = apply(steps[-1].round, action)
        except GameError as error:
            raise type(error)(f"action {number}, {quoted(text)}: {error}") from None
        yield action, steps


def final_round(record: RoundRecord) -> Round:
    *_, (_, steps) = replay(record)
    return steps[-1].round
