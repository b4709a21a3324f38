"""The dealer button, which slides on with each hand."""

from game.scenes.poker.seating import slots
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.motion import Timer, along, ease_in_out

_SLIDE, _SIZE = 0.35, 30


class DealerButton:
    def __init__(self, seat: int) -> None:
        self._from = self._to = seat
        self.slide = Timer()

    def move_to(self, seat: int, motion: float) -> None:
        if seat != self._to:
            self._from, self._to, self.slide = self._to, seat, Timer(_SLIDE * motion)

    def draw(self, canvas: Canvas, seats: int) -> None:
        start, end = slots(seats)[self._from].button, slots(seats)[self._to].button
        at = along(start, end, ease_in_out(self.slide.progress))
        canvas.sprite("props/dealer-button", centred(at, _SIZE, _SIZE))
