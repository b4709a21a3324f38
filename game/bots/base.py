"""What every opponent is: the interface that `--bots package.module:Class` implements too."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any

from msgspec import Struct

from game.engine.poker.actions import Play
from game.engine.poker.view import SeatView


class Decision(Struct, frozen=True):
    action: Play
    reason: str = ""
    """Short, true and in plain words. The review shows it once the hand is over."""


class Bot(ABC):
    """One seat's player for a whole game. It is made with no arguments."""

    memory: dict[str, Any]
    """JSON data that is saved with the game. Nothing else about a bot survives a load."""

    def __init__(self) -> None:
        self.memory = {}

    @abstractmethod
    def decide(self, view: SeatView, rng: Random) -> Decision:
        """Choose a play. Take all randomness from `rng`, so that a saved game repeats."""

    def observe(self, view: SeatView) -> None:  # noqa: B027 (learning is optional)
        """Learn from a finished hand that this seat was dealt into."""
