"""The poker coach's panel."""

from concurrent.futures import Future
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.costs import percent, price
from game.scenes.table.coach import CoachPanel, draw_with_basis, take_line
from game.scenes.table.frame import draw_meter
from game.session import coaching
from game.session.poker.showdown import is_all_in
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.coach.poker.advice import PokerAdvice


class PokerCoach(CoachPanel[PokerView, "PokerAdvice"]):
    _solving: Future[None] | None = None

    def advise(self, view: PokerView) -> "PokerAdvice | None":
        return coaching.poker_advice(view) if view.options else None

    def look_ahead(self, view: PokerView) -> None:
        hand, me = view.hand, view.mine.me
        if self._solving:
            self._solving.cancel()
        if hand.board and not (me.folded or me.all_in or hand.awards or is_all_in(hand)):
            self._solving = self.context.ask_coach(
                lambda: coaching.look_ahead(view), lambda _: None
            )

    def working_on(self, view: PokerView) -> str:
        return f"Working out the {view.hand.street.name.lower()}" if view.hand.board else "Thinking"

    def draw_advice(
        self, canvas: Canvas, area: FRect, advice: "PokerAdvice", view: PokerView
    ) -> None:
        line = take_line(canvas, area, theme.HEADING)
        draw_with_basis(canvas, line, advice.move, theme.MINT, advice.basis)
        line = take_line(canvas, area, theme.SMALL_BOLD, 2)
        chance, half = f"{percent(advice.win_chance)} to win", line.width / 2
        canvas.text(chance, line.midleft, theme.SMALL_BOLD, theme.GOLD, "left", half, line.height)
        bar = FRect(area.topleft, (area.width, 7))
        draw_meter(canvas, bar, advice.win_chance, theme.GOLD)
        if advice.needed:
            needs = f"a call needs {price(advice.needed)}"
            canvas.text(needs, line.midright, theme.SMALL, theme.IVORY, "right", half, line.height)
            x = bar.left + bar.width * advice.needed
            canvas.box(FRect(x - 2, bar.top - 3, 5, bar.height + 6), theme.IVORY, 2, theme.INK)
        rest = FRect(area.left, bar.bottom + 5, area.width, area.height - 8)
        mix = f" A mix: {advice.mix}." if advice.mix else ""
        canvas.paragraph(advice.reason + mix, rest)
