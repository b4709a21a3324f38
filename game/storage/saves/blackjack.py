"""A game of blackjack in a save: its fields, and its replay, which refuses the impossible."""

from typing import ClassVar

from game.engine import GameKind
from game.engine.blackjack.record import final_round
from game.engine.blackjack.shoe import composition, full_shoe, on_table
from game.engine.cards import parse_cards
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
    StoredBlackjackRules,
    StoredRoundRecord,
)


class SavedBlackjack(Stored, frozen=True, tag="blackjack", tag_field="kind"):
    game: ClassVar[GameKind] = "blackjack"

    seed: str
    player: Name
    rules: StoredBlackjackRules
    starting_chips: Count
    round_number: Count
    round: StoredRoundRecord | None
    """None until the first bet."""
    deck: str
    shuffles: Count
    tally: SavedTally
    left: bool
    log: tuple[SavedLine, ...]

    def standing(self) -> Standing:
        """Raises `GameError`, naming the cause, if the game could not have happened."""
        return _replayed(self)


def _replayed(game: SavedBlackjack) -> Standing:
    rules, record = game.rules.live(), game.round.live() if game.round else None
    require_names([game.player])
    chips, between_rounds, cards = game.starting_chips, True, parse_cards(game.deck)
    require(bool(record) == bool(game.round_number), "the round's number is wrong")
    expected = full_shoe(rules)
    if record:
        require(record.rules == rules, "the round and the table differ in their rules")
        require(record.bankroll >= 0, "the player has negative chips")
        counts = zip(record.shoe, expected, strict=False)
        counted = len(record.shoe) == 10 and all(0 <= left <= most for left, most in counts)
        require(counted, "the count of the shoe is impossible")
        round_ = final_round(record)
        chips, between_rounds = round_.bankroll, round_.is_over
        cards += on_table(round_)
        # A shoe that ran out during the round was made whole again from its discards.
        if len(on_table(round_)) <= sum(record.shoe):
            expected = record.shoe
    require_at_most(rules.decks, cards)
    require(composition(cards) == expected, "cards are missing from the shoe, or added to it")
    finished = game.left or (between_rounds and rules.is_out_of_chips(chips))
    shown = chips if rules.casino else None
    played = game.round_number > 1 or bool(record and (rules.casino or len(record.actions) > 4))
    number = game.round_number
    moment = (number - 1, len(record.actions)) if record and not between_rounds else (number, 0)
    return Standing(rules.title, game.player, shown, number, finished, played, "round", moment)
