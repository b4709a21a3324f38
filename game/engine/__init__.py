"""The rules: pure values and functions, with no screen, clock, file or global random source."""

from typing import Literal

GameKind = Literal["poker", "blackjack"]
