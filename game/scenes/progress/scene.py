"""Progress: results over time, statistics, and the way back to any past hand."""

from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from game.engine.kinds import GameKind
from game.scenes.progress import figures, rows
from game.scenes.scene import Context, Scene
from game.scenes.table.coach import UNITS
from game.scenes.table.frame import BAR_HEIGHT, TopBar, paint_panel, paint_room
from game.session.game import Game
from game.session.past_hands import ChosenDecisions, PlayersHands, export_hands
from game.session.plans import player_name
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Choice, Cycler
from game.ui.widgets.scrolling import ListBox

if TYPE_CHECKING:
    from game.storage.history.entries import HandSummary, Mistake, Progress
    from game.storage.history.store import History

_PAGE = 100
_GAMES: dict[GameKind, str] = {"poker": "Poker", "blackjack": "Blackjack"}


class _Found(NamedTuple):
    game: GameKind
    players: list[str]
    progress: "Progress"
    hands: list["HandSummary"]


class _Panels(NamedTuple):
    graph: FRect
    days: FRect
    totals: FRect
    hands: FRect

    @classmethod
    def of(cls, area: FRect) -> "_Panels":
        top = BAR_HEIGHT + 58
        page = centred(area.center, min(area.width, 1500) - 24, 0)
        left, right = columns(FRect(page.left, top, page.width, area.bottom - top - 12), (3, 2), 10)
        graph = FRect(left.topleft, (left.width, left.height * 0.66))
        days = FRect(left.left, graph.bottom + 10, left.width, left.height * 0.34 - 10)
        totals = FRect(right.topleft, (right.width, 196))
        return cls(graph, days, totals, FRect(right.left, top + 206, right.width, right.h - 206))


class ProgressScene(Scene):
    def __init__(self, context: Context, game: Game[Any] | None = None) -> None:
        super().__init__(context)
        add, small = self.controls.add, theme.SMALL_BOLD
        name = game.player if game else player_name(context.settings.player)
        kind: GameKind = game.kind if game else "poker"
        self._game = add(Choice(_GAMES, kind, lambda _: self._load(0)))
        self._player = add(Cycler({name: name}, name, lambda _: self._load(0)))
        self._which = add(Choice({False: "Costliest mistakes", True: "All hands"}, False))
        self.mistakes = add(ListBox(50, rows.paint_mistake, self._open_mistake, click_opens=True))
        self.hands = add(ListBox(50, rows.paint_hand, self._open_hand, click_opens=True))
        self._newer = add(Button("Newer", partial(self._turn, -1), style=small))
        self._older = add(Button("Older", partial(self._turn, 1), style=small))
        self._days = add(ListBox(33, rows.paint_day, lambda day: None, click_opens=True))
        self._export = add(Button("Export hands as PHH", self._export_hands, "E", style=small))
        self._bar = TopBar(
            [self._export, add(Button("Back", lambda: context.close(self), "Esc", style=small))]
        )
        self.mistakes.empty_text = (
            "No mistakes so far. Those that cost the most will be listed here."
        )
        self.hands.empty_text = "No hands yet."
        self._found: _Found | None = None
        self._message = "Reading the history…"
        self._offset = 0
        self._panels = _Panels.of(context.canvas.area)
        self._load(0, either_game=game is None)

    def _load(self, offset: int, *, either_game: bool = False) -> None:
        player, chosen = self._player.value, self._game.value

        def find(history: "History") -> _Found:
            game = chosen
            if either_game and not history.hands(player, game, 0, 1):
                game = "blackjack" if history.hands(player, "blackjack", 0, 1) else game
            hands = history.hands(player, game, offset, _PAGE)
            return _Found(game, history.players(), history.progress(player, game), hands)

        def show(found: _Found) -> None:
            self._found, self._offset, self._game.value = found, offset, found.game
            self._player.options = {name: name for name in sorted({player, *found.players})}
            self.mistakes.show(found.progress.mistakes)
            self.hands.show(found.hands)
            self._days.show(found.progress.days[::-1])
            self._message = "" if found.hands else "Play a few hands, and your results appear here."

        self.context.when_done(self.context.home.historian.ask(find), show, self._fail)

    def _fail(self, cause: str) -> None:
        self._found, self._message = None, cause

    def _turn(self, pages: int) -> None:
        self._load(max(0, self._offset + pages * _PAGE))

    def _open_mistake(self, mistake: "Mistake") -> None:
        listed = self.mistakes.items
        chosen = [(each.hand_id, each.action_index) for each in listed]
        self.context.routes.review(
            ChosenDecisions(self.context.home.historian, chosen, listed.index(mistake))
        )

    def _open_hand(self, hand: "HandSummary") -> None:
        position = -(self._offset + self.hands.items.index(hand))
        player, game = self._player.value, self._game.value
        self.context.routes.review(
            PlayersHands(self.context.home.historian, player, game, position)
        )

    def _export_hands(self) -> None:
        home = self.context.home
        written = home.historian.ask(
            partial(export_hands, player=self._player.value, folder=home.folder)
        )
        self.context.when_done(written, lambda path: self.context.notify(f"Exported to {path}"))

    def arrange(self, area: FRect) -> None:
        self._panels = panels = _Panels.of(area)
        played = self._found.progress.totals.hands if self._found else 0
        self._export.visible, self._export.enabled = self._game.value == "poker", played > 0
        self._bar.arrange(area)
        self._game.rect = FRect(panels.graph.left, BAR_HEIGHT + 11, 280, 36)
        self._player.rect = FRect(panels.totals.right - 280, BAR_HEIGHT + 11, 280, 36)
        self._player.enabled = len(self._player.options) > 1
        inner, all_hands = panels.hands.inflate(-24, -24), self._which.value
        self._which.rect = FRect(inner.topleft, (inner.width, 34))
        paged = all_hands and played > _PAGE
        listing = FRect(inner.left, inner.top + 44, inner.width + 6, inner.height - 44 - 40 * paged)
        self.mistakes.rect = self.hands.rect = listing
        self.mistakes.visible, self.hands.visible = not all_hands, all_hands
        self._newer.rect = FRect(inner.left, inner.bottom - 30, 110, 30)
        self._older.rect = FRect(inner.right - 110, inner.bottom - 30, 110, 30)
        self._newer.visible = self._older.visible = paged
        self._newer.enabled, self._older.enabled = self._offset > 0, self._offset + _PAGE < played
        days = panels.days
        self._days.rect = FRect(days.left + 12, days.top + 36, days.width - 18, days.height - 46)

    def draw(self, canvas: Canvas) -> None:
        panels, game = self._panels, self._game.value

        def paint() -> None:
            paint_room(canvas)
            for panel in panels:
                paint_panel(canvas, panel)

        canvas.backdrop("progress", paint)
        self._bar.draw(canvas, "Progress")
        headings = columns(self._days.content.inflate(-22, 0), rows.DAY_SHARES)
        for heading, cell in zip(rows.DAY_HEADINGS, headings, strict=True):
            canvas.text(heading, (cell.left, cell.top - 17), theme.SMALL_BOLD, theme.MUTED)
        if self._found:
            figures.draw_totals(canvas, panels.totals, self._found.progress.totals, game)
        if self._message:
            area = centred(panels.graph.center, panels.graph.width - 80, 80)
            canvas.paragraph(self._message, area, theme.Style(19), theme.MUTED, "centre")
        elif self._found:
            figures.draw_results(canvas, panels.graph, self._found.progress.curve, UNITS[game])
        if self._newer.visible:
            span = f"{self._offset + 1:,} to {self._offset + len(self.hands.items):,}"
            at = (panels.hands.centerx, self._newer.rect.centery)
            canvas.text(span, at, theme.SMALL, theme.MUTED, "centre")
