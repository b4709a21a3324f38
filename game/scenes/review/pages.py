"""Turning from hand to hand. Every press counts, though loading is slower than pressing."""

from collections.abc import Callable

from game.engine.errors import GameError
from game.scenes.scene import Context
from game.session.past_hands import PastHand, PastHands


class Pages:
    def __init__(
        self, context: Context, hands: PastHands, show: Callable[[PastHand], object]
    ) -> None:
        self._context = context
        self._hands = hands
        self._show = show
        self._position = self._wanted = hands.first
        self._loading = False

    def turn(self, by: int) -> None:
        self._wanted += by
        if not self._loading:
            self._load()

    def _load(self) -> None:
        start, goal = self._position, self._wanted
        self._loading = True

        def furthest() -> tuple[int, PastHand | None, str]:
            step = 1 if goal > start else -1
            position, past = start, None
            try:
                while position != goal:
                    past = self._hands.load(position + step)
                    position += step
            except GameError as error:
                return position, past, str(error)
            return position, past, ""

        self._context.ask_coach(furthest, lambda found: self._arrived(*found))

    def _arrived(self, position: int, past: PastHand | None, problem: str) -> None:
        self._position, self._loading = position, False
        if problem:
            self._wanted = position
            self._context.refuse(problem)
        if position != self._wanted:
            self._load()
        if past:
            self._show(past)
