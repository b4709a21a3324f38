"""Moved to `game.session.home`."""

from game.session.home import report_crash as report_crash

__all__ = ["report_crash"]
