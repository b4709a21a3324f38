"""Each game's own part of the review. Poker has cards to reveal, ranges, and a choice of seat."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine.cards import known
from game.engine.poker.record import HandRecord, final_hand
from game.engine.text import printable
from game.scenes.blackjack.felt import BlackjackFelt
from game.scenes.dialogs.dialog import Dialog
from game.scenes.poker.felt import PokerFelt
from game.scenes.review.ranges import RangeBoard
from game.scenes.review.study import Desk, Study
from game.scenes.scene import Context
from game.scenes.table.frame import TableFrame
from game.session import coaching
from game.session.blackjack.view import BlackjackView
from game.session.past_hands import PastHand
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.layout import columns
from game.ui.widgets.buttons import Button, Checkbox, QuietButton

_ROW, _GAP, _NOTE = 56, 10, 34


class PokerDesk(Desk[PokerView]):
    def __init__(self, context: Context, controls: Controls) -> None:
        super().__init__(context, controls)
        add, style = controls.add, theme.SMALL_BOLD
        self._reveal = add(Checkbox("Reveal", self._revealed, key="C"))
        self._seat = add(QuietButton("Seat", self._choose_seat, "S"))
        self.links = [self._seat]
        self._toggle = add(Button("Ranges", self._toggle_ranges, "R", style=style))
        self.ranges = RangeBoard(context, controls)
        self._chosen_name: str | None = None

    @property
    def _record(self) -> HandRecord:
        record = self.study.past.finished.record
        assert isinstance(record, HandRecord)
        return record

    @property
    def shows_table(self) -> bool:
        return not self.ranges.shown

    @property
    def guide(self) -> str:
        if not self.ranges.shown:
            return super().guide
        return (
            "A range is all the hands that a player might hold, given their play. "
            "Step through the hand to watch it narrow."
        )

    def open(self, past: PastHand) -> None:
        record = past.finished.record
        assert isinstance(record, HandRecord)
        if (name := self._chosen_name) and name in record.setup.names:
            finished = replace(past.finished, player=record.setup.names.index(name))
            past = replace(past, finished=finished, player=name)
        felt = partial(PokerFelt, self.context, reviewing=True)
        self.study = study = Study(self.context, past, felt, self._reveal.ticked)
        if len(study.frames[-1].view.mine.cards) < 2:
            name = printable(past.player, 30)
            study.ungraded = f"The file does not give {name}’s cards, so nothing is graded."
        self.ranges.open(study, record)
        self._ask_chances()

    def arrange(self, frame: TableFrame, row: FRect) -> None:
        self._reveal.rect, self._toggle.rect = columns(row, (132, 116), 5)
        # Only a hand from a file does not say who was the person and who were the bots.
        self._seat.visible = not self._record.personalities
        self.ranges.arrange(frame)
        self._toggle.label = "Table" if self.ranges.shown else "Ranges"
        self._toggle.enabled = self.ranges.has_ranges

    def draw(self, canvas: Canvas, frame: TableFrame) -> None:
        if self.ranges.shown:
            self.ranges.draw(canvas, frame)
        else:
            super().draw(canvas, frame)

    def _toggle_ranges(self) -> None:
        self.ranges.shown = not self.ranges.shown

    def _revealed(self, ticked: bool) -> None:
        self.study.reveal(ticked)
        self._ask_chances()

    def _ask_chances(self) -> None:
        study = self.study

        def found(chances: tuple[float, ...]) -> None:
            study.chances = chances

        if not study.ungraded:
            player = study.past.finished.player
            study.ask(partial(coaching.win_chances, self._record, player, study.revealed), found)

    def _choose_seat(self) -> None:
        names, players = self._record.setup.names, final_hand(self._record).players
        seats = {name: len(known(p.cards)) == 2 for name, p in zip(names, players, strict=True)}
        current = names[self.study.past.finished.player]
        self.context.push(SeatDialog(self.context, seats, current, self._watch_from))

    def _watch_from(self, name: str) -> None:
        self._chosen_name = name
        self.study.put_away()
        self.open(self.study.past)


class BlackjackDesk(Desk[BlackjackView]):
    def open(self, past: PastHand) -> None:
        def felt(view: BlackjackView) -> BlackjackFelt:
            return BlackjackFelt(self.context, view, past.player, reviewing=True)

        self.study = Study(self.context, past, felt)


class SeatDialog(Dialog):
    def __init__(
        self,
        context: Context,
        cards_known: Mapping[str, bool],
        current: str,
        chosen: Callable[[str], object],
    ) -> None:
        rows = (len(cards_known) + 1) // 2
        super().__init__(context, "Whose seat?", (600, 100 + _NOTE + rows * (_ROW + _GAP)))
        self._chosen = chosen
        self._buttons = []
        for name, is_known in cards_known.items():
            skin = theme.GOLD_SKIN if name == current else theme.PLAIN_SKIN
            button = Button(printable(name, 40), partial(self._choose, name), skin=skin)
            button.caption = "cards known" if is_known else "cards not given"
            self._buttons.append(self.controls.add(button))
            if name == current:
                self.controls.focus(button)

    def _choose(self, name: str) -> None:
        self.close()
        self._chosen(name)

    def arrange_body(self, body: FRect) -> None:
        for place, button in enumerate(self._buttons):
            top = body.top + _NOTE + place // 2 * (_ROW + _GAP)
            button.rect = columns(FRect(body.left, top, body.width, _ROW), 2, _GAP)[place % 2]

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        note = "The review follows this player through every hand that they are in."
        canvas.text(note, (body.left, body.top + 8), theme.SMALL, theme.MUTED)
