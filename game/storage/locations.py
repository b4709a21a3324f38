"""Moved to `game.storage.saves.folder`."""

from game.storage.saves.folder import default_saves_folder as default_saves_folder

__all__ = ["default_saves_folder"]
