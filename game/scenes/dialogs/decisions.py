"""How well a finished game was played, with its best and worst decision a click from review."""

from functools import partial
from typing import Any

from pygame import FRect

from game.scenes.looks import card_sprite
from game.scenes.scene import Context
from game.session.history.hands import PastDecision
from game.session.history.reports import GameReport, game_report
from game.session.past_hands import ChosenDecisions
from game.session.phrases import counted
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.controls import Controls
from game.ui.layout import rows
from game.ui.widgets.buttons import Button

_HEADING, _CARDS = 30, 88


class Decisions:
    def __init__(
        self,
        context: Context,
        controls: Controls,
        session: Session[Any],
        *,
        with_accuracy: bool = True,
    ) -> None:
        self._with_accuracy = with_accuracy
        self._context = context
        self._unit, self._title = session.game.round_word, session.title
        self._note = "The coach is looking back over your play…"
        self._area = FRect()
        self._moments: dict[bool, PastDecision | None] = {}
        """By whether it is the best."""
        self._buttons = {
            best: controls.add(Button("", partial(self._review, best), key, skin))
            for best, key, skin in ((True, "B", theme.GREEN_SKIN), (False, "W", theme.RED_SKIN))
        }
        numbers, historian = range(1, session.game.finished_hands + 1), context.home.historian
        hands = [(session.game_id_of(number), number) for number in numbers]
        context.when_done(
            historian.ask(lambda _: game_report(historian, hands)), self._show, self._say
        )

    def arrange(self, area: FRect) -> None:
        self._area = area
        found = [best for best in self._buttons if self._moments.get(best)]
        for best, button in self._buttons.items():
            button.visible = best in found
        for best, row in zip(found, self._rows, strict=False):
            self._buttons[best].rect = FRect(
                row.left + _CARDS, row.top, row.width - _CARDS, row.height
            )

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        at, style = (area.centerx, area.top + 13), canvas.fitted(self._note, theme.BODY, area.width)
        canvas.text(self._note, at, style, theme.MUTED, "centre", area.width)
        for moment, row in zip(filter(None, self._moments.values()), self._rows, strict=False):
            step = min(40, (_CARDS - 46) / max(1, len(moment.cards) - 1))
            for index, card in enumerate(moment.cards):
                at = (row.left + 19 + index * step, row.centery)
                draw_card(canvas, Pose(card_sprite(card, self._context.settings), at, 38))
        if self._moments.get(True) and not self._moments[False]:
            canvas.text(
                "Not one mistake.", self._rows[1].center, theme.HEADING, theme.MINT, "centre"
            )

    @property
    def _rows(self) -> list[FRect]:
        area = self._area
        return rows(FRect(area.left, area.top + _HEADING, area.width, area.height - _HEADING), 2)

    def _say(self, note: str) -> None:
        self._note = note

    def _show(self, found: GameReport) -> None:
        if (share := found.accuracy.share) is None:
            self._say("There was no clear decision for the coach to grade.")
            return
        accuracy = (
            f"Accuracy: {share:.0%} over {counted(found.accuracy.decisions, 'clear decision')}"
        )
        self._say(accuracy if self._with_accuracy else "")
        self._moments = {True: found.best, False: found.worst}
        for best, button in self._buttons.items():
            if moment := self._moments[best]:
                button.label = f"{'Best' if best else 'Worst'} decision: {moment.verdict.played}"
                button.caption = f"{self._unit} {moment.hand.number:,}  ·  " + (
                    "see it again" if best else f"the coach says {moment.verdict.advised}"
                )

    def _review(self, best: bool) -> None:
        if moment := self._moments.get(best):
            hands = ChosenDecisions.of(self._context.home.historian, [moment])
            hands.title = self._title
            self._context.review(hands)
