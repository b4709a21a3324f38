"""Moved to `game.terminal.career`."""

__all__ = []
