"""A run that is won: sunrise over the hotel, and its five bosses beaten."""

from collections.abc import Callable

from pygame import FRect

from game.afterhours import words
from game.afterhours.hotel import BOSSES
from game.afterhours.state import Run
from game.scenes import moves
from game.scenes.afterhours import parts
from game.scenes.career.finale import paint_dawn
from game.scenes.looks import portrait_sprite
from game.scenes.scene import Context, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.flourish import Banner, Flourishes
from game.ui.layout import centred, columns
from game.ui.motion import Counter, Timer
from game.ui.widgets.buttons import Button

_SCORE = theme.Style(64, "Bold", serif=True, fixed=True)
_CURTAIN_CALL = 2.5


class DawnScene(Scene):
    music = "after-hours-bar"

    def __init__(self, context: Context, run: Run, go_on: Callable[[], None]) -> None:
        super().__init__(context)
        self._run, motion = run, context.pace.motion
        self._bows, self._score = Timer(_CURTAIN_CALL * motion), Counter(0)
        self._score.count_to(run.score, _CURTAIN_CALL * motion)
        self._plate, self._banner_place = FRect(), FRect()
        self._flourishes = Flourishes(self._banner_place, context.audio.play)
        banner = Banner("The night is yours", "", "run-won", effect="chips")
        self._flourishes.add(banner, lively=bool(motion))
        self._go_on = self.controls.add(
            Button("How it went", go_on, moves.RUN_DEAL, theme.GOLD_SKIN, theme.LARGE, guarded=True)
        )

    @property
    def animating(self) -> bool:
        return self._bows.running or self._flourishes.showing is not None

    def update(self, dt: float) -> None:
        for part in (self._bows, self._score.timer, self._flourishes):
            part.update(dt)

    def arrange(self, area: FRect) -> None:
        stage = parts.stage_in(area)
        plate = self._plate = FRect(stage.left + 600, stage.top + 190, 640, 480)
        self._banner_place.update(centred((plate.centerx, stage.top + 100), plate.width, 110))
        self._go_on.rect = centred((plate.centerx, plate.bottom - 54), 300, 60)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("dawn", lambda: paint_dawn(canvas))
        plate, (x, top) = self._plate, self._plate.midtop
        parts.draw_plate(canvas, plate)
        canvas.text("You saw the dawn", (x, top + 46), theme.BANNER, parts.NEON, "centre", 600, 52)
        seats = columns(centred((x, top + 140), 580, 108), len(BOSSES), 10)
        beaten = BOSSES[: int(len(BOSSES) * self._bows.progress)]
        for boss, seat in zip(beaten, seats, strict=False):
            canvas.sprite(portrait_sprite(boss, "stung"), seat)
        score = words.figure(self._score.value)
        canvas.text(score, (x, top + 244), _SCORE, theme.GOLD, "centre", 600)
        for slot, held in enumerate(self._run.charms):
            at = x + 80 * (slot - (len(self._run.charms) - 1) / 2), top + 336
            parts.draw_charm(canvas, held.charm, centred(at, 70, 70), stars=held.stars)
        self._flourishes.draw_debris(canvas)
        self._flourishes.draw(canvas)
