"""Moved to `game.terminal.career`."""

from game.terminal.career import HELP as HELP
from game.terminal.career import TextLobby as TextLobby

__all__ = ["HELP", "TextLobby"]
