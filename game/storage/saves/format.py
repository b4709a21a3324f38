"""What a save file holds. Changing any of this needs a new version and an upgrade."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from game.storage.documents import Count, Format, Raw, Stored, filled, members
from game.storage.saves.blackjack import SavedBlackjack
from game.storage.saves.poker import SavedPoker
from game.storage.stored import (
    upgrade_hand_from_1,
    upgrade_round_from_1,
    upgrade_rules_from_1,
)

GameId = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z_-]{1,64}\Z")]


SavedGame = SavedPoker | SavedBlackjack
"""A game registers here."""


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
    """What an old version took for granted is written out, and never follows the game's code."""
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
