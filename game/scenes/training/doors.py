"""The ways into training, for the routes and the commands."""

from datetime import date
from typing import TYPE_CHECKING

from game.scenes.scene import Context
from game.scenes.training.daily import DailyScene
from game.scenes.training.drills import FindingScene
from game.scenes.training.hub import TrainScene
from game.scenes.training.lesson import LessonDialog
from game.training.drills import leak_drills
from game.training.schedule import Schedule

if TYPE_CHECKING:
    from game.coach.leaks import Leak


def open_hub(context: Context) -> None:
    context.push(TrainScene(context))


def offer_lesson(context: Context) -> None:
    context.push(LessonDialog(context))


def open_todays_drills(context: Context) -> None:
    context.push(hub := TrainScene(context))
    hub.drill()


def open_leak(context: Context, player: str, leak: "Leak") -> None:
    home = context.home
    context.push(FindingScene(context, leak_drills(home, Schedule(home, player), leak)))


def open_daily(context: Context, day: date) -> None:
    context.push(page := DailyScene(context, day))
    page.play()
