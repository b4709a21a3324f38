"""Everything that can be done in a hand of poker. Dealing is an action too."""

from msgspec import Struct

from game.engine.cards import Cards, MaybeCards


class Fold(Struct, frozen=True):
    player: int


class Call(Struct, frozen=True):
    """A call, or a check when it is free."""

    player: int


class Raise(Struct, frozen=True):
    """A bet or raise. `to` is the player's total for this betting round, in every rule set."""

    player: int
    to: int


class DealHole(Struct, frozen=True):
    player: int
    cards: MaybeCards


class DealBoard(Struct, frozen=True):
    cards: Cards


class Show(Struct, frozen=True):
    """Turn a hand face up. Without `cards`, it is the hand that was dealt."""

    player: int
    cards: MaybeCards = ()


class Muck(Struct, frozen=True):
    player: int


Play = Fold | Call | Raise
Action = Play | DealHole | DealBoard | Show | Muck
