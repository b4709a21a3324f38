"""What the scenes of training that have no table share: the library behind them, and a way back."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.scenes.looks import room_sprite
from game.scenes.scene import Context, Scene
from game.scenes.table.frame import BAR_HEIGHT, TopBar, paint_room
from game.scenes.training.table import MUSIC
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.widgets.buttons import Button, QuietButton

_PAGE = (1180, 626)


class Hall(Scene):
    music = MUSIC

    def __init__(self, context: Context, caption: str, links: Sequence[Button] = ()) -> None:
        super().__init__(context)
        self.caption = caption
        self.back = self.controls.add(QuietButton("Back", self.leave, "Esc"))
        self._bar = TopBar([*map(self.controls.add, links), self.back])
        self.page = FRect()

    @abstractmethod
    def arrange_page(self, page: FRect) -> None: ...

    def draw_page(self, canvas: Canvas, page: FRect) -> None:
        return

    def leave(self) -> None:
        self.context.close(self)

    def arrange(self, area: FRect) -> None:
        self._bar.arrange(self.context.canvas)
        self.page = centred((area.centerx, (area.height + BAR_HEIGHT) / 2), *_PAGE)
        self.arrange_page(self.page)

    def draw(self, canvas: Canvas) -> None:
        def paint() -> None:
            paint_room(canvas)
            with canvas.clipped(canvas.area.move(0, BAR_HEIGHT)):
                canvas.cover(room_sprite("library"), 16 / 9)
                canvas.darken()

        canvas.backdrop("training", paint)
        self._bar.draw(canvas, self.caption)
        self.draw_page(canvas, self.page)


def draw_panel(canvas: Canvas, rect: FRect, edge: theme.Colour = "#8a7236") -> None:
    canvas.box(rect.move(0, 4), "#00000060", 16)
    canvas.box(rect, theme.PANEL, 16, edge, 1.5, theme.PANEL_FOOT)
