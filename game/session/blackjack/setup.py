"""Moved to `game.session.blackjack.game`."""

from game.session.blackjack.game import rematch as rematch

__all__ = ["rematch"]
