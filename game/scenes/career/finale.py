"""The end of the story: sunrise over the hotel, with everybody there."""

from pygame import FRect

from game.career import briefing, climb
from game.career.hotel import hotel
from game.scenes.career.lobby import open_lobby
from game.scenes.career.parts import (
    BUILDING,
    draw_centred,
    draw_panel,
    draw_rule,
    paint_night,
    stage_of,
)
from game.scenes.looks import portrait_sprite
from game.scenes.scene import Context, Scene
from game.storage.career import Career
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.motion import Timer
from game.ui.tiles import draw_figure
from game.ui.widgets.buttons import Button

_CURTAIN_CALL = 3.0
_DAWN = (
    '<linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">'
    '<stop offset="0" stop-color="#5a7fd0" stop-opacity="0.55"/>'
    '<stop offset="0.45" stop-color="#ff9a8a" stop-opacity="0.6"/>'
    '<stop offset="0.72" stop-color="#ffc870" stop-opacity="0.62"/>'
    '<stop offset="1" stop-color="#8a4a50" stop-opacity="0.3"/></linearGradient>'
    '<rect width="128" height="72" fill="url(#g)"/>'
)


class FinaleScene(Scene):
    music = "lobby"

    def __init__(self, context: Context, career: Career) -> None:
        super().__init__(context)
        self._career = career
        self._bows = Timer(_CURTAIN_CALL * context.pace.motion)
        self._panel = FRect()
        self._go_on = Button("Play on", lambda: open_lobby(context), "Esc", theme.GOLD_SKIN)
        self.controls.add(self._go_on)
        context.audio.play("podium")

    @property
    def animating(self) -> bool:
        return self._bows.running

    def update(self, dt: float) -> None:
        self._bows.update(dt)

    def arrange(self, area: FRect) -> None:
        stage = stage_of(area)
        self._panel = panel = FRect(stage.left + 600, stage.top + 30, 650, 660)
        self._go_on.rect = centred((panel.centerx, panel.bottom - 52), 260, 48)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("dawn", lambda: paint_dawn(canvas))
        panel, career, rooms = self._panel, self._career, hotel().rooms
        x, top = panel.midtop
        draw_panel(canvas, panel)
        canvas.sprite(f"keepsakes/{rooms[-1].boss}", centred((x, top + 78), 120, 120))
        owner = f"{career.player}, Proprietor"
        style = canvas.fitted(owner, theme.BANNER, 580)
        canvas.text(owner, (x, top + 166), style, theme.GOLD, "centre", 580)
        draw_rule(canvas, (x, top + 202), 460)
        draw_centred(
            canvas, briefing.THE_END, centred((x, top + 238), 520, 48), theme.BODY, theme.IVORY
        )
        cast = list(hotel().rivals)
        across = (len(cast) + 2) // 3
        for place, rival in enumerate(cast[: int(len(cast) * self._bows.progress)]):
            row, column = divmod(place, across)
            in_row = min(across, len(cast) - row * across)
            centre = (x + (column - (in_row - 1) / 2) * 76, top + 306 + row * 68)
            canvas.sprite(portrait_sprite(rival, "pleased"), centred(centre, 66, 66))
        stars = sum(climb.stars_in(career, room) for room in rooms)
        figures = (
            ("Hands and rounds", f"{career.hands:,}"),
            ("Stars", f"{stars} of {sum(map(climb.most_stars, rooms))}"),
            ("Trophies", f"{len(career.trophies)} of {len(hotel().trophies)}"),
            ("Bankroll", f"{career.bankroll:,}"),
        )
        cells = columns(centred((x, top + 526), 590, 68), len(figures))
        for cell, (label, value) in zip(cells, figures, strict=True):
            canvas.box(cell, "#ffffff10", 10)
            draw_figure(canvas, cell, label, value)


def paint_dawn(canvas: Canvas) -> None:
    paint_night(canvas)
    canvas.wash(_DAWN, (128, 72))
    canvas.sprite("hotel/building", FRect(stage_of(canvas.area).topleft, BUILDING), keep=False)
