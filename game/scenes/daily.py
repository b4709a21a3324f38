"""Today's two challenges, which are the same for everybody."""

from functools import partial

from pygame import FRect

from game.afterhours.words import figure
from game.scenes.afterhours.flow import play_run
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context
from game.scenes.training.daily import DailyScene
from game.session.run.playing import RunSession
from game.session.run.store import RunStore
from game.training import daily
from game.training.schedule import today
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button


class DailyDialog(Dialog):
    def __init__(self, context: Context) -> None:
        day, home = today(), context.home
        super().__init__(context, daily.written(day), (820, 500))
        store, add = RunStore(home, home.player), self.controls.add
        run = partial(play_run, context, partial(RunSession.daily, store, day))
        deal = lambda: context.switch_to(DailyScene(context, day))  # noqa: E731
        self._buttons = [
            add(Button("Daily run", run, "R", theme.VIOLET_SKIN, theme.LARGE)),
            add(Button("Daily deal", deal, "D", theme.RED_SKIN, theme.LARGE)),
        ]
        about = "One run of After Hours, with every charm and the day's deck. The first try counts."
        if played := store.record.read().dailies.get(day.isoformat()):
            about = f"You scored {figure(played.score)} today. Another try is practice."
        self._halves = (
            ("after-hours/emblem", about, store.streak(day)),
            (
                "props/train-daily",
                "Ten hands of poker, judged by how you play them.",
                daily.streak(home, home.player),
            ),
        )

    def arrange_body(self, body: FRect) -> None:
        foot = FRect(body.left, body.bottom - 64, body.width, 64)
        for button, place in zip(self._buttons, columns(foot, 2, 30), strict=True):
            button.rect = place

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        for (picture, about, streak), half in zip(self._halves, columns(body, 2, 30), strict=True):
            canvas.sprite(picture, centred((half.centerx, half.top + 78), 150, 150))
            kept_up = daily.streak_words(streak) or "No streak yet"
            at, colour = (half.centerx, half.top + 182), theme.GOLD if streak else theme.MUTED
            canvas.text(kept_up, at, theme.HEADING, colour, "centre", half.width)
            canvas.paragraph(
                about, FRect(half.left, half.top + 208, half.width, 110), align="centre"
            )
