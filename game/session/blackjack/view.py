"""The blackjack table as the player sees it."""

from msgspec import Struct

from game.engine.blackjack.moves import largest_bet, legal_moves
from game.engine.blackjack.rules import BET_STEP, BlackjackRules
from game.engine.blackjack.shoe import Composition
from game.engine.blackjack.state import Move, Round
from game.session.game import Tally


class BlackjackView(Struct, frozen=True):
    rules: BlackjackRules
    number: int
    round: Round | None
    """None until the first bet."""
    bankroll: int
    last_bet: int
    shoe_at_start: Composition
    """What a player who has counted every card knows of the shoe, as this round began."""
    cards_left: int
    tally: Tally

    @property
    def between_rounds(self) -> bool:
        return self.round is None or self.round.is_over

    @property
    def moves(self) -> tuple[Move, ...]:
        return legal_moves(self.round) if self.round else ()

    @property
    def max_bet(self) -> int:
        # Without a table limit, a run of doubled bankrolls would outgrow what a save can hold.
        return largest_bet(self.bankroll)

    @property
    def usual_bet(self) -> int:
        """The last bet again, or as much of it as the bankroll covers."""
        return min(self.last_bet or BET_STEP, self.max_bet) if self.rules.casino else 0


class Shuffled(Struct, frozen=True):
    pass
