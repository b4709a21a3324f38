"""What a save file holds. Changing any of this needs a new version and an upgrade."""

from datetime import datetime
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, field

from game.engine.kinds import GameKind
from game.storage.stored.base import Count, Name, Stored
from game.storage.stored.habits import StoredHabits
from game.storage.stored.hands import StoredHandRecord
from game.storage.stored.rounds import StoredBlackjackRules, StoredRoundRecord
from game.storage.stored.tables import StoredTable

GameId = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z_-]{1,64}\Z")]


class SavedLine(Stored, frozen=True):
    text: str
    tone: Literal["plain", "heading", "turn", "good", "bad", "talk"]


class SavedTally(Stored, frozen=True):
    won: Count
    lost: Count
    pushed: Count
    streak: Count
    longest_streak: Count
    biggest_win: Count
    most_chips: Count


class SavedSeat(Stored, frozen=True):
    name: Name
    rival: str
    """Who of the cast sits here; empty for the player, who has seat 0, and for a stranger."""
    bot: str
    """A personality or `package.module:Class`; empty for the player."""
    quirks: tuple[str, ...]
    habits: StoredHabits
    memory: dict[str, Any]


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

    @property
    def player(self) -> str:
        return self.seats[0].name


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


SavedGame = SavedPoker | SavedBlackjack


class Origin(Stored, frozen=True):
    """Who started a game that is not free play."""

    host: str
    reference: str
    """What the host knows the game by."""
    title: str


class Ancestor(Stored, frozen=True):
    """A game that this one branched from, with the hands that the two have in common."""

    game_id: GameId
    hands: Count
    actions: Count
    """Those of the hand in play that they have in common too."""


class Lineage(Stored, frozen=True):
    origin: Origin | None
    ancestors: tuple[Ancestor, ...]
    """Earliest first."""


FREE_PLAY = Lineage(None, ())


class Save(Stored, frozen=True):
    format: str
    version: int
    game_id: GameId
    name: str
    saved_at: datetime
    lineage: Lineage
    game: SavedGame
