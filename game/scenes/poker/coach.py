"""The poker coach's panel."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.scenes.table.coach import CoachPanel
from game.session import coaching
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.coach.poker.advice import Advice


class PokerCoach(CoachPanel[PokerView, "Advice"]):
    def advise(self, view: PokerView) -> "Advice | None":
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

    def draw_advice(self, canvas: Canvas, area: FRect, advice: "Advice", view: PokerView) -> None:
        y = area.top + 8
        used = canvas.text(f"{advice.win_chance:.0%}", (area.left, y), theme.FIGURE, theme.GOLD)
        canvas.text("to win (estimate)", (area.left + used + 6, y + 1), theme.SMALL, theme.MUTED)
        bar = FRect(area.left, area.top + 22, area.width, 9)
        canvas.box(bar, theme.WELL, 5, theme.EDGE)
        with canvas.clipped(FRect(bar.topleft, (bar.width * advice.win_chance, bar.height))):
            canvas.box(bar, theme.MINT, 5)
        if advice.needed:
            price = f"a call needs {advice.needed:.0%}"
            canvas.text(price, (area.right, y + 1), theme.SMALL, theme.IVORY, "right")
            x = bar.left + bar.width * advice.needed
            canvas.box(FRect(x - 2, bar.top - 3, 5, bar.height + 6), theme.IVORY, 2, theme.INK)
        canvas.text(advice.move, (area.left, area.top + 48), theme.HEADING, theme.MINT)
        canvas.paragraph(
            advice.reason, FRect(area.left, area.top + 62, area.width, 74), theme.SMALL
        )
