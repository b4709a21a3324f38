"""Moved to `game.terminal.console`."""

from game.terminal.console import TextTable as TextTable
from game.terminal.console import amount as amount
from game.terminal.console import expect_nothing_after as expect_nothing_after

__all__ = ["TextTable", "amount", "expect_nothing_after"]
