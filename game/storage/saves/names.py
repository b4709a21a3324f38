"""Moved to `game.storage.saves.folder`."""

from game.storage.saves.folder import AUTOSAVE_PREFIX as AUTOSAVE_PREFIX
from game.storage.saves.folder import MAX_SAVE_NAME as MAX_SAVE_NAME
from game.storage.saves.folder import QUICKSAVE as QUICKSAVE
from game.storage.saves.folder import clean_name as clean_name
from game.storage.saves.folder import file_name as file_name
from game.storage.saves.folder import name_of as name_of

__all__ = ["AUTOSAVE_PREFIX", "MAX_SAVE_NAME", "QUICKSAVE", "clean_name", "file_name", "name_of"]
