"""From each released version of a save to the next.

What an old version took for granted is written out here, and never follows the game's own code.
"""

from game.storage.documents import Format
from game.storage.saves.format import Save
from game.storage.stored.base import Raw, filled, members
from game.storage.stored.hands import upgrade_hand_from_1
from game.storage.stored.rounds import upgrade_round_from_1, upgrade_rules_from_1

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
