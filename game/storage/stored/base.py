"""Moved to `game.storage.documents`."""

from game.storage.documents import MAX_NAME as MAX_NAME
from game.storage.documents import Count as Count
from game.storage.documents import Name as Name
from game.storage.documents import Raw as Raw
from game.storage.documents import Stored as Stored
from game.storage.documents import filled as filled
from game.storage.documents import members as members

__all__ = ["MAX_NAME", "Count", "Name", "Raw", "Stored", "filled", "members"]
