"""The hub's buttons."""

from abc import abstractmethod
from collections.abc import Callable

from pygame import FRect

from game.engine.cards import parse_cards
from game.scenes.looks import card_sprite
from game.scenes.training.hall import draw_panel
from game.storage.settings import Settings
from game.training.themes import Theme
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.layout import centred
from game.ui.widgets.buttons import Button


class Tile(Button):
    def __init__(self, label: str, about: str, action: Callable[[], object], key: str) -> None:
        super().__init__(label, action, key)
        self.about = about
        self.radius = 16

    @abstractmethod
    def draw_face(self, canvas: Canvas, rect: FRect) -> None: ...

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.move(0, (2 if self.held else -3) if self.pointer else 0)
        draw_panel(canvas, rect, theme.GOLD if self.pointer else "#8a7236")
        self._draw_hint(canvas, rect.right - 10, rect.top + 19)
        self.draw_face(canvas, rect)


class Door(Tile):
    """One of the three large ones. Its caption says how things stand."""

    def __init__(
        self, label: str, about: str, action: Callable[[], object], key: str, sprite: str
    ) -> None:
        super().__init__(label, about, action, key)
        self.calls = True
        """Whether its caption stands out, as something to do."""
        self._sprite = sprite

    def draw_face(self, canvas: Canvas, rect: FRect) -> None:
        x = rect.centerx
        canvas.sprite(self._sprite, centred((x, rect.top + 78), 116, 116))
        canvas.text(self.label, (x, rect.top + 162), theme.TITLE, theme.GOLD, "centre")
        about = FRect(rect.left + 26, rect.top + 186, rect.width - 52, 46)
        canvas.paragraph(self.about, about, theme.BODY, theme.MUTED, "centre")
        look = (theme.INK, theme.GOLD) if self.calls else (theme.MINT, theme.WELL)
        if self.caption:
            at = (x, rect.bottom - 32)
            canvas.pill(self.caption, at, theme.BODY_BOLD, *look, width=rect.width - 30)


class ThemeTile(Tile):
    def __init__(
        self, shown: Theme, action: Callable[[], object], key: str, settings: Callable[[], Settings]
    ) -> None:
        super().__init__(shown.title, shown.about, action, key)
        self._cards = parse_cards(shown.cards)
        self._settings = settings

    def draw_face(self, canvas: Canvas, rect: FRect) -> None:
        x, room = rect.centerx, rect.width - 14
        for side, card in zip((-1, 1), self._cards, strict=True):
            at = (x + 19 * side, rect.top + 52)
            draw_card(canvas, Pose(card_sprite(card, self._settings()), at, 50, -9 * side))
        canvas.text(self.label, (x, rect.top + 108), theme.FIGURE, align="centre", width=room)
        style = canvas.fitted(self.about, theme.Style(14), room)
        canvas.text(self.about, (x, rect.top + 131), style, theme.MUTED, "centre", room)
        canvas.text(self.caption, (x, rect.top + 153), theme.TAG, theme.GOLD, "centre", room)


class Strip(Tile):
    def __init__(
        self, label: str, about: str, action: Callable[[], object], key: str, sprite: str
    ) -> None:
        super().__init__(label, about, action, key)
        self._sprite = sprite

    def draw_face(self, canvas: Canvas, rect: FRect) -> None:
        canvas.sprite(self._sprite, centred((rect.left + 46, rect.centery), 58, 58))
        left, room = rect.left + 90, rect.width - 104
        canvas.text(self.label, (left, rect.centery - 13), theme.HEADING, width=room)
        canvas.text(self.about, (left, rect.centery + 14), theme.SMALL, theme.MUTED, width=room)
