"""What happens in a round of blackjack. Cards are in the state that comes with each event."""

from msgspec import Struct

from game.engine.blackjack.state import Move, Round


class RoundStarted(Struct, frozen=True):
    pass


class PlayerDealt(Struct, frozen=True):
    hand: int


class DealerDealt(Struct, frozen=True):
    pass


class Moved(Struct, frozen=True):
    move: Move
    hand: int


class Peeked(Struct, frozen=True):
    """The dealer looked under an ace or ten. Any insurance is settled by this."""

    natural: bool


class HoleTurned(Struct, frozen=True):
    pass


class HandSettled(Struct, frozen=True):
    hand: int


class RoundEnded(Struct, frozen=True):
    pass


Event = (
    RoundStarted
    | PlayerDealt
    | DealerDealt
    | Moved
    | Peeked
    | HoleTurned
    | HandSettled
    | RoundEnded
)


class RoundStep(Struct, frozen=True):
    """An event, and the round just after it."""

    event: Event
    round: Round
