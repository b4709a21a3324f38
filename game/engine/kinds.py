"""The games that there are."""

from typing import Literal

GameKind = Literal["poker", "blackjack"]
