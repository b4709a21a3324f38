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


class PictureTile(Tile):
    """Its caption says how things stand."""

    def __init__(
        self, label: str, about: str, action: Callable[[], object], key: str, sprite: str
    ) -> None:
        super().__init__(label, about, action, key)
        self.calls = True
        """Whether its caption stands out, as something to do."""
        self._sprite = sprite

    def draw_face(self, canvas: Canvas, rect: FRect) -> None:
        x, room = rect.centerx, rect.width - 30
        canvas.sprite(self._sprite, centred((x, rect.top + 116), 164, 164))
        canvas.text(self.label, (x, rect.top + 234), theme.TITLE, theme.GOLD, "centre", room)
        about = FRect(rect.left + 22, rect.top + 266, rect.width - 44, 124)
        canvas.paragraph(self.about, about, theme.BODY, theme.MUTED, "centre")
        look = (theme.INK, theme.GOLD) if self.calls else (theme.MINT, theme.WELL)
        if self.caption:
            canvas.pill(self.caption, (x, rect.bottom - 38), theme.BODY_BOLD, *look, width=room)


class ThemeTile(Tile):
    def __init__(
        self, shown: Theme, action: Callable[[], object], key: str, settings: Callable[[], Settings]
    ) -> None:
        super().__init__(shown.title, shown.about, action, key)
        self._cards = parse_cards(shown.cards)
        self._settings = settings

    def draw_face(self, canvas: Canvas, rect: FRect) -> None:
        x, room = rect.centerx, rect.width - 24
        for side, card in zip((-1, 1), self._cards, strict=True):
            at = (x + 30 * side, rect.top + 84)
            draw_card(canvas, Pose(card_sprite(card, self._settings()), at, 80, -9 * side))
        canvas.text(self.label, (x, rect.top + 178), theme.TITLE, theme.GOLD, "centre", room)
        canvas.text(self.about, (x, rect.top + 218), theme.BODY, theme.MUTED, "centre", room)
        canvas.text(self.caption, (x, rect.top + 252), theme.BODY_BOLD, theme.MINT, "centre", room)
