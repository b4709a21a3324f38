"""The poker coach's panel."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.costs import percent, price
from game.scenes.table.coach import CoachPanel, draw_basis
from game.session import coaching
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.coach.poker.advice import PokerAdvice


class PokerCoach(CoachPanel[PokerView, "PokerAdvice"]):
    def advise(self, view: PokerView) -> "PokerAdvice | None":
        return coaching.poker_advice(view) if view.options else None

    def score(self, view: PokerView) -> Sequence[tuple[str, str]]:
        tally = view.tally
        return (
            ("Hands won", f"{tally.won:,}"),
            ("Streak", f"{tally.streak:,}"),
            ("Best streak", f"{tally.longest_streak:,}"),
            ("Biggest pot", f"{tally.biggest_win:,}"),
            ("Most chips", f"{tally.most_chips:,}"),
            ("Players left", str(sum(not seat.place or seat.place == 1 for seat in view.seats))),
        )

    def draw_advice(
        self, canvas: Canvas, area: FRect, advice: "PokerAdvice", view: PokerView
    ) -> None:
        y = area.top + 8
        used = canvas.text(percent(advice.win_chance), (area.left, y), theme.FIGURE, theme.GOLD)
        canvas.text("to win", (area.left + used + 6, y + 1), theme.SMALL, theme.MUTED)
        bar = FRect(area.left, area.top + 22, area.width, 9)
        canvas.box(bar, theme.WELL, 5, theme.EDGE)
        with canvas.clipped(FRect(bar.topleft, (bar.width * advice.win_chance, bar.height))):
            canvas.box(bar, theme.MINT, 5)
        if advice.needed:
            needs = f"a call needs {price(advice.needed)}"
            canvas.text(needs, (area.right, y + 1), theme.SMALL, theme.IVORY, "right")
            x = bar.left + bar.width * advice.needed
            canvas.box(FRect(x - 2, bar.top - 3, 5, bar.height + 6), theme.IVORY, 2, theme.INK)
        y = area.top + 48
        room = area.width - draw_basis(canvas, (area.right, y), advice.basis) - 6
        style = canvas.fitted(advice.move, theme.HEADING, room)
        canvas.text(advice.move, (area.left, y), style, theme.MINT, width=room)
        rest = FRect(area.left, area.top + 62, area.width, area.height - 58)
        if advice.mix:
            canvas.text(f"A mix: {advice.mix}", (area.left, rest.top + 7), theme.TAG, theme.GOLD)
            rest = FRect(rest.left, rest.top + 16, rest.width, rest.height - 16)
        canvas.paragraph(advice.reason, rest, theme.SMALL)
