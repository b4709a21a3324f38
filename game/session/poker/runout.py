"""Moved to `game.session.poker.showdown`."""

from game.session.poker.showdown import chances_on as chances_on
from game.session.poker.showdown import hangs_on_river as hangs_on_river
from game.session.poker.showdown import is_all_in as is_all_in
from game.session.poker.showdown import is_open as is_open
from game.session.poker.showdown import outs as outs
from game.session.poker.showdown import runout_chances as runout_chances
from game.session.poker.showdown import turned_up as turned_up

__all__ = [
    "chances_on",
    "hangs_on_river",
    "is_all_in",
    "is_open",
    "outs",
    "runout_chances",
    "turned_up",
]
