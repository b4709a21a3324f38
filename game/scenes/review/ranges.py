"""The ranges, in place of the table: an opponent's likely hands in words, and then as grids."""

from functools import partial

from pygame import FRect

from game.coach.costs import percent
from game.coach.poker.grids import RangeGrids, RangePart, cell_of
from game.engine.cards import known
from game.engine.poker.actions import Play
from game.engine.poker.events import Street
from game.engine.poker.record import HandRecord, parse_action
from game.engine.text import printable
from game.scenes.looks import card_sprite, figure_sprite
from game.scenes.review.grid import MINE, THEIRS, GridWidget, play_looks
from game.scenes.review.streets import StreetEnd, Streets
from game.scenes.review.study import Study
from game.scenes.scene import Context
from game.scenes.table.frame import TableFrame, draw_meter, paint_panel, paint_room
from game.session import coaching
from game.session.phrases import listed
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.controls import Controls
from game.ui.layout import rows
from game.ui.widgets.buttons import Button

_GRID, _MARGIN, _TOP = 388, 22, 46
_KEY = "s: same suit · o: offsuit · T: ten · bright: likely"
_COLOURS = {"ahead": theme.CORAL, "level": theme.SKY, "drawing": theme.AMBER, "behind": theme.MINT}


class RangeBoard:
    def __init__(self, context: Context, controls: Controls) -> None:
        self.shown = self.as_grids = False
        self._context = context
        self._next = controls.add(Button("Next rival", self._next_opponent, "O"))
        self._detail = controls.add(Button("Grids", self._toggle_grids, "D"))
        self.theirs = controls.add(GridWidget(THEIRS))
        self.streets = controls.add(Streets(self._go_to_street))
        self.mine = controls.add(GridWidget(MINE))
        self._panel = FRect()

    def open(self, study: Study[PokerView], record: HandRecord) -> None:
        self._study, self._record = study, record
        self.theirs.grid = self.mine.grid = None
        self.mine.plan = ()
        self.parts: tuple[RangePart, ...] = ()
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

    def _toggle_grids(self) -> None:
        self.as_grids = not self.as_grids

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

    def arrange(self, frame: TableFrame) -> None:
        self.shown &= self.has_ranges
        # Without the player's cards there is nothing to compare with, so only the grids are left.
        in_words = len(self._study.frames[-1].view.mine.cards) == 2
        for widget in (self.theirs, self.streets, self.mine):
            widget.visible = self.shown and (self.as_grids or not in_words)
        self._detail.visible = self.shown and in_words
        self._next.visible = self.shown and len(self._still_in) > 1
        if not self.shown:
            return
        self._panel = panel = FRect(frame.stage.left + 10, frame.stage.top + 48, 1260, 464)
        top = panel.top + _TOP
        self.theirs.rect = FRect(panel.left + _MARGIN, top, _GRID, _GRID)
        self.mine.rect = FRect(panel.right - _MARGIN - _GRID, top, _GRID, _GRID)
        self.streets.rect = FRect(panel.centerx - 190, top, 380, _GRID)
        self._next.rect = FRect(panel.centerx - 190, panel.top + 7, 186, 32)
        self._detail.rect = self._next.rect.move(194, 0)
        self._detail.label = "In words" if self.as_grids else "Grids"
        self._fill()

    def _fill(self) -> None:
        study, opponent = self._study, self.opponent
        index = min(study.index, self._last_frame(opponent))
        self._view = study.frames[index].view
        hand = self._view.hand
        # Until the next answer comes the last one stays up, so that stepping does not flicker.
        if grids := self._grids_at(index):
            self.theirs.grid = grids.theirs[opponent]
            self.mine.grid, self.mine.plan = grids.mine, grids.plan
            self.parts = grids.parts.get(opponent, ())
        for widget, player in (self.theirs, opponent), (self.mine, study.past.finished.player):
            cards = known(hand.players[player].cards)
            widget.held_cell = cell_of(cards) if len(cards) == 2 else None
        self.streets.value = hand.street
        ends = self._last_seen[opponent].items()
        if self.streets.visible:
            self.streets.ends = {street: self._street_end(street, at) for street, at in ends}

    def _street_end(self, street: Street, index: int) -> StreetEnd:
        board, grids = self._study.frames[index].view.hand.board, self._grids_at(index)
        cards = board[street + 1 :] if street > Street.FLOP else board
        sprites = tuple(card_sprite(card, self._context.settings) for card in cards)
        return StreetEnd(sprites, grids.theirs[self.opponent] if grids else None)

    def draw(self, canvas: Canvas, frame: TableFrame) -> None:
        def paint() -> None:
            paint_room(canvas)
            paint_panel(canvas, self._panel)

        canvas.backdrop("ranges", paint)
        y, name = self._panel.top + 23, printable(self._record.setup.names[self.opponent], 24)
        at = (self.theirs.rect.left, y)
        canvas.text(f"{name}’s likely hands", at, theme.HEADING, theme.SKY, width=_GRID)
        if not self.theirs.visible:
            self._draw_matchup(canvas)
            self._draw_parts(canvas, FRect(self._panel.left + 440, y + 34, 780, 390))
            return
        at = (self.streets.rect.centerx, self.streets.rect.bottom + 15)
        canvas.text(_KEY, at, theme.Style(14), theme.MUTED, "centre", self.streets.rect.width, 22)
        if self.mine.plan:
            self._draw_plan_heading(canvas, self.mine.rect.left, y)
        else:
            title, at = "Your range, as the table sees it", (self.mine.rect.left, y)
            canvas.text(title, at, theme.HEADING, theme.GOLD, width=_GRID)

    def _draw_matchup(self, canvas: Canvas) -> None:
        view, settings, (x, top) = self._view, self._context.settings, self.theirs.rect.midtop
        seat = next(seat for seat in view.seats if seat.player == self.opponent)
        canvas.sprite(figure_sprite(seat.portrait, "thinking"), FRect(x - 120, top, 240, 200))
        canvas.box(FRect(x - 180, top + 196, 360, 206), theme.WELL, 14, theme.EDGE)
        for index, card in enumerate(board := view.hand.board):
            at = (x + 66 * (index - (len(board) - 1) / 2), top + 250)
            draw_card(canvas, Pose(card_sprite(card, settings), at, 60))
        if not board:
            canvas.text("Before the flop", (x, top + 250), theme.BODY, theme.MUTED, "centre")
        canvas.text("You hold", (x - 20, top + 348), theme.BODY_BOLD, align="right")
        for index, card in enumerate(view.mine.cards):
            draw_card(
                canvas, Pose(card_sprite(card, settings), (x + 26 + 66 * index, top + 348), 60)
            )

    def _draw_parts(self, canvas: Canvas, area: FRect) -> None:
        if not self.parts:
            canvas.text("Working it out…", area.center, theme.BODY, theme.MUTED, "centre")
            return
        parts = [part for part in self.parts if part.share >= 0.005 or part.standing != "level"]
        area = area.inflate(0, -60 * (4 - len(parts)))
        for part, row in zip(parts, rows(area, len(parts), 0), strict=True):
            colour, (x, y), room = _COLOURS[part.standing], row.midleft, row.width - 130
            share = percent(part.share) if 0 < part.share < 1 else f"{part.share:.0%}"
            canvas.text(share, (x + 112, y - 8), theme.Style(38, "Bold"), colour, "right", 112)
            canvas.text(part.words, (x + 130, y - 28), theme.LARGE, width=room)
            draw_meter(canvas, FRect(x + 130, y - 8, room, 16), part.share, colour)
            kinds = f"Likeliest: {listed(part.commonest)}" if part.commonest else ""
            canvas.text(kinds, (x + 130, y + 25), theme.BODY, theme.MUTED, width=room)

    def _draw_plan_heading(self, canvas: Canvas, x: float, y: float) -> None:
        plan, style = self.mine.plan, theme.Style(14, fixed=True)
        title = "The solver’s play for your range"
        canvas.text(title, (x, y - 9), theme.HEADING, theme.GOLD, "left", _GRID, 22)
        pairs = zip(plan, play_looks(plan), strict=True)
        keys = [(f"{one.words} · {one.share:.0%}", c) for one, c in pairs if one.share >= 0.005]
        if sum(canvas.text_width(words, style) + 20 for words, _ in keys) > _GRID:
            keys = [(words.partition(" ·")[0], look) for words, look in keys]
        widths = [canvas.text_width(words, style) + 20 for words, _ in keys]
        squeeze = min(1, _GRID / sum(widths))
        for (words, look), width in zip(keys, widths, strict=True):
            look.paint(canvas, FRect(x, y + 5, 10, 14))
            canvas.text(words, (x + 13, y + 12), style, width=width * squeeze - 15)
            x += width * squeeze
