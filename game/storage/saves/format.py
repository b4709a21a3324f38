"""What a save file holds. Changing any of this needs a new version and an upgrade."""

from datetime import datetime
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, field

from game.engine import GameKind
from game.storage.documents import Count, Format, Name, Raw, Stored, filled, members
from game.storage.stored import (
    StoredBlackjackRules,
    StoredHabits,
    StoredHandRecord,
    StoredRoundRecord,
    StoredTable,
    upgrade_hand_from_1,
    upgrade_round_from_1,
    upgrade_rules_from_1,
)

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
    settled: bool = False
    """Whether the host has taken in the result. Until then the autosave is never tidied away."""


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

    def first_id(self, game_id: str) -> str:
        """What every line of play that came from one new game has in common."""
        return self.ancestors[0].game_id if self.ancestors else game_id


FREE_PLAY = Lineage(None, ())


class Save(Stored, frozen=True, kw_only=True):
    format: str
    version: int
    game_id: GameId
    name: str
    saved_at: datetime
    order: Count = 0
    """Greater than that of every earlier autosave in the folder, whatever the clock has said."""
    lineage: Lineage
    game: SavedGame


_LADDER_1 = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 100)
_RIVALS_1 = {
    "Marlowe": "marlowe",
    "Odette": "odette",
    "Big Sam": "big-sam",
    "Vesper": "vesper",
    "Kenji": "kenji",
    "Priya": "priya",
    "Augie": "augie",
    "Nadia": "nadia",
    "Tomás": "tomas",
    "Wren": "wren",
}


def _from_1(save: Raw) -> None:
    filled(save, lineage={"origin": None, "ancestors": []})
    game = filled(save.get("game"))
    filled(game.get("tally"), won=0, lost=0, pushed=0, streak=0, longest_streak=0)
    filled(game.get("tally"), biggest_win=0, most_chips=0)
    for line in members(game.get("log")):
        filled(line, tone="plain")
    if game.get("kind") == "poker":
        _poker_from_1(game)
    else:
        upgrade_rules_from_1(game.get("rules"))
        upgrade_round_from_1(game.get("round"))


def _poker_from_1(game: Raw) -> None:
    seats = members(game.get("seats"))
    for number, seat in enumerate(seats):
        rival = _RIVALS_1.get(str(filled(seat).get("name")), "") if number else ""
        filled(seat, rival=rival, quirks=[], habits={}, memory={})
    rules = filled(filled(game.get("table")).get("rules"), variant="extreme", seats=4, chips=1000)
    filled(rules, small_blind=0, big_blind=0, ante=0, level_hands=0, ladder=_LADDER_1)
    prizes = [50, 30, 20] if len(seats) >= 7 else [65, 35] if len(seats) >= 4 else [100]
    prizes = prizes if rules["variant"] == "tournament" else []
    filled(game.get("table"), prizes=prizes)
    paid = prizes[: len(members(game.get("dealt_in")))]
    upgrade_hand_from_1(filled(game.get("hand"), prizes=paid, starting_chips=rules["chips"]))


def _from_2(save: Raw) -> None:
    """Version 3 only adds fields that may be left out."""


SAVES = Format("holecard", Save, (_from_1, _from_2))
