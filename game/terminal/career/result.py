"""Moved to `game.terminal.career`."""

from game.terminal.career import judge_accuracy as judge_accuracy
from game.terminal.career import say_result as say_result
from game.terminal.career import say_speech as say_speech

__all__ = ["judge_accuracy", "say_result", "say_speech"]
