"""The ranges, in place of the table: an opponent's likely hands, and the player's own."""

from functools import partial

from pygame import FRect

from game.coach.poker.grids import RangeGrids, cell_of
from game.engine.cards import known
from game.engine.poker.actions import Play
from game.engine.poker.events import Street
from game.engine.poker.record import HandRecord, parse_action
from game.engine.text import printable
from game.scenes.looks import card_sprite
from game.scenes.review.grid import MINE, THEIRS, RangeGrid, play_colours
from game.scenes.review.streets import StreetEnd, Streets
from game.scenes.review.study import Study
from game.scenes.scene import Context
from game.scenes.table.frame import TableFrame, paint_panel, paint_room
from game.session import coaching
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.widgets.buttons import Button

_GRID, _MARGIN, _TOP = 414, 22, 60
_KEY = "s: same suit  ·  o: offsuit  ·  T: ten  ·  bright: likely"


class RangeBoard:
    def __init__(self, context: Context, controls: Controls) -> None:
        self.shown = False
        self._context = context
        self._next = controls.add(Button("Next", self._next_opponent, "O", style=theme.SMALL_BOLD))
        self.theirs = controls.add(RangeGrid(THEIRS))
        self.streets = controls.add(Streets(self._go_to_street))
        self.mine = controls.add(RangeGrid(MINE))
        self._panel = FRect()

    def open(self, study: Study[PokerView], record: HandRecord) -> None:
        self._study, self._record = study, record
        self.theirs.grid = self.mine.grid = None
        self.mine.plan = ()
        self._grids: dict[int, RangeGrids | None] = {}
        self._last_seen: dict[int, dict[Street, int]] = {}
        """For each opponent, the last frame of each street in which they were still playing."""
        me = study.past.finished.player
        for index, frame in enumerate(study.frames):
            hand = frame.view.hand
            for other in hand.live:
                if other != me and all(player.cards for player in hand.players):
                    self._last_seen.setdefault(other, {})[hand.street] = index
        self._wanted = max(self._last_seen, key=self._last_frame, default=me)

    @property
    def has_ranges(self) -> bool:
        return bool(self._last_seen)

    def _last_frame(self, opponent: int) -> int:
        return max(self._last_seen[opponent].values())

    @property
    def _still_in(self) -> list[int]:
        index = min(self._study.index, max(map(self._last_frame, self._last_seen)))
        return [other for other in self._last_seen if self._last_frame(other) >= index]

    @property
    def opponent(self) -> int:
        still_in = self._still_in
        return self._wanted if self._wanted in still_in else max(still_in, key=self._last_frame)

    def _next_opponent(self) -> None:
        still_in = self._still_in
        self._wanted = still_in[(still_in.index(self.opponent) + 1) % len(still_in)]

    def _go_to_street(self, street: Street) -> None:
        self._study.go_to(self._last_seen[self.opponent][street])

    def _grids_at(self, index: int) -> RangeGrids | None:
        """None until the coach has answered."""
        if index not in self._grids:
            frame, self._grids[index] = self._study.frames[index], None
            played = parse_action(self._record.actions[frame.done]) if frame.deciding else None
            work = partial(
                coaching.range_grids, frame.view, played if isinstance(played, Play) else None
            )
            self._study.ask(work, partial(self._grids.__setitem__, index))
        return self._grids[index]

    def arrange(self, stage: FRect) -> None:
        self.shown &= self.has_ranges
        for widget in (self._next, self.theirs, self.streets, self.mine):
            widget.visible = self.shown
        if not self.shown:
            return
        self._panel = panel = stage.inflate(-16, -10)
        top = panel.top + _TOP - 4
        self.theirs.rect = FRect(panel.left + _MARGIN, top, _GRID, _GRID)
        self.mine.rect = FRect(panel.right - _MARGIN - _GRID, top, _GRID, _GRID)
        self.streets.rect = FRect(panel.centerx - 164, top, 328, _GRID)
        self._next.rect = FRect(self.theirs.rect.right - 86, panel.top + 15, 86, 27)
        self._next.visible = len(self._still_in) > 1
        self._fill()

    def _fill(self) -> None:
        study, opponent = self._study, self.opponent
        index = min(study.index, self._last_frame(opponent))
        hand = study.frames[index].view.hand
        # Until the next answer comes the last one stays up, so that stepping does not flicker.
        if grids := self._grids_at(index):
            self.theirs.grid = grids.theirs[opponent]
            self.mine.grid, self.mine.plan = grids.mine, grids.plan
        for widget, player in (self.theirs, opponent), (self.mine, study.past.finished.player):
            cards = known(hand.players[player].cards)
            widget.held_cell = cell_of(cards) if len(cards) == 2 else None
        self.streets.value = hand.street
        ends = self._last_seen[opponent].items()
        self.streets.ends = {street: self._street_end(street, at) for street, at in ends}

    def _street_end(self, street: Street, index: int) -> StreetEnd:
        board, grids = self._study.frames[index].view.hand.board, self._grids_at(index)
        cards = board[street + 1 :] if street > Street.FLOP else board
        sprites = tuple(card_sprite(card, self._context.settings) for card in cards)
        return StreetEnd(sprites, grids.theirs[self.opponent] if grids else None)

    def draw(self, canvas: Canvas, frame: TableFrame) -> None:
        def paint() -> None:
            paint_room(canvas)
            frame.paint_panels(canvas)
            paint_panel(canvas, self._panel)

        canvas.backdrop("ranges", paint)
        y, name = self._panel.top + 29, printable(self._record.setup.names[self.opponent], 24)
        title, room = f"{name}’s likely hands", _GRID - 96 * self._next.visible
        style = canvas.fitted(title, theme.HEADING, room)
        canvas.text(title, (self.theirs.rect.left, y), style, theme.SKY, width=room)
        at = (self.streets.rect.centerx, y + 2)
        canvas.text("After each street", at, theme.SMALL, theme.MUTED, "centre")
        at = (self.streets.rect.centerx, self.streets.rect.bottom + 17)
        canvas.text(_KEY, at, theme.Style(14), theme.MUTED, "centre")
        if self.mine.plan:
            self._draw_plan_heading(canvas, self.mine.rect.left, y)
        else:
            title = "Your range, as the table sees it"
            canvas.text(title, (self.mine.rect.left, y), theme.HEADING, theme.GOLD)

    def _draw_plan_heading(self, canvas: Canvas, x: float, y: float) -> None:
        plan = self.mine.plan
        canvas.text("The solver’s play for your range", (x, y - 10), theme.HEADING, theme.GOLD)
        pairs = zip(plan, play_colours(plan), strict=True)
        keys = [(f"{one.words} · {one.share:.0%}", c) for one, c in pairs if one.share >= 0.005]
        widths = [canvas.text_width(words, theme.Style(13)) + 22 for words, _ in keys]
        squeeze = min(1, _GRID / sum(widths))
        for (words, colour), width in zip(keys, widths, strict=True):
            canvas.box(FRect(x, y + 9, 10, 10), colour, 2)
            shown = words if squeeze == 1 else words.partition(" ·")[0]
            canvas.text(shown, (x + 14, y + 14), theme.Style(13), width=width * squeeze - 16)
            x += width * squeeze
