"""What a save file holds. Changing any of this needs a new version and a migration."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import BlackjackRules
from game.engine.poker.habits import Habits
from game.engine.poker.record import HandRecord
from game.engine.poker.table import Table

FORMAT, VERSION = "holecard", 1
LOG_LENGTH = 200
MAX_NAME = 200

Count = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]


class Tone(StrEnum):
    PLAIN = "plain"
    HEADING = "heading"
    TURN = "turn"
    GOOD = "good"
    BAD = "bad"
    TALK = "talk"


class Line(Struct, frozen=True):
    """An entry in the log."""

    text: str
    tone: Tone = Tone.PLAIN


class Tally(Struct, frozen=True):
    """How the player has done in this game."""

    won: Count = 0
    lost: Count = 0
    pushed: Count = 0
    streak: Count = 0
    longest_streak: Count = 0
    biggest_win: Count = 0
    most_chips: Count = 0


class SavedSeat(Struct, frozen=True):
    name: Name
    bot: str
    """A personality or `package.module:Class`; empty for the player, who has seat 0."""
    habits: Habits = Habits()
    memory: dict[str, Any] = {}


class SavedPoker(Struct, frozen=True, tag="poker", tag_field="kind"):
    seed: str
    seats: tuple[SavedSeat, ...]
    table: Table
    dealt_in: tuple[Count, ...]
    """The seat of each player of `hand`."""
    hand: HandRecord
    deck: str
    """The cards still to come."""
    tally: Tally
    left: bool
    """The player has left the table."""
    log: tuple[Line, ...]

    @property
    def player(self) -> str:
        return self.seats[0].name


class SavedBlackjack(Struct, frozen=True, tag="blackjack", tag_field="kind"):
    seed: str
    player: Name
    rules: BlackjackRules
    starting_chips: Count
    round_number: Count
    round: RoundRecord | None
    """None until the first bet."""
    deck: str
    shuffles: Count
    tally: Tally
    left: bool
    log: tuple[Line, ...]


SavedGame = SavedPoker | SavedBlackjack


class Save(Struct, frozen=True):
    format: str
    version: int
    game_id: Annotated[str, Meta(pattern=r"\A[0-9A-Za-z_-]{1,64}\Z")]
    name: str
    saved_at: datetime
    game: SavedGame
