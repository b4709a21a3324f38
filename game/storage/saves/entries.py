"""Moved to `game.storage.saves.folder`."""

from game.storage.saves.folder import SaveEntry as Entry
from game.storage.saves.folder import date_of as date_of
from game.storage.saves.folder import entry_of as entry_of
from game.storage.saves.folder import is_ahead as is_ahead
from game.storage.saves.folder import listed as listed
from game.storage.saves.folder import load as load
from game.storage.saves.folder import modified as modified
from game.storage.saves.folder import recency as recency

__all__ = ["Entry", "date_of", "entry_of", "is_ahead", "listed", "load", "modified", "recency"]
