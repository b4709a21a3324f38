"""Moved to `game.session.poker.showdown`."""

from game.session.poker.showdown import BadBeat as BadBeat
from game.session.poker.showdown import bad_beat as bad_beat
from game.session.poker.showdown import bluffer as bluffer
from game.session.poker.showdown import came_back as came_back
from game.session.poker.showdown import knocked_out as knocked_out
from game.session.poker.showdown import net as net

__all__ = ["BadBeat", "bad_beat", "bluffer", "came_back", "knocked_out", "net"]
