"""What everyone at the table knows beyond the hand itself. The rules of a hand ignore it."""

from msgspec import Struct

from game.engine.poker.habits import Habits


class Background(Struct, frozen=True):
    habits: tuple[Habits, ...] = ()
    """How each player has been seen to play before this hand, if that is known."""
    prizes: tuple[int, ...] = ()
    """In a tournament of which these players are all who remain: what each place pays."""
    starting_chips: int = 0
    """What everyone sat down with; 0 if it is not known."""


UNKNOWN = Background()
