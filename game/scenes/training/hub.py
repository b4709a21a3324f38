"""What lies behind the Train button."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenes.scene import Context
from game.scenes.training.daily import DailyScene
from game.scenes.training.drills import FindingScene
from game.scenes.training.hall import Hall
from game.scenes.training.lesson import LessonDialog
from game.scenes.training.tiles import PictureTile, ThemeTile
from game.session.phrases import counted, signed
from game.training.daily import HANDS, TITLE, DailyScore, attempt_on
from game.training.drills import SET_SIZE, left_today, theme_drills, todays_drills
from game.training.lesson import LESSONS
from game.training.schedule import Schedule, today
from game.training.themes import THEMES
from game.ui.inputs import Input, Typed
from game.ui.layout import columns, rows
from game.ui.widgets.buttons import QuietButton

_GRADING_SECONDS, _COUNTS = 0.5, 6
"""In short turns, so that a first count comes soon and a drill never queues behind one."""


class TrainScene(Hall):
    def __init__(self, context: Context) -> None:
        links = [
            QuietButton("Your leaks", lambda: context.show_progress(), "G"),
            QuietButton("Your online hands", context.show_import, "I"),
        ]
        super().__init__(context, f"Train  ·  {context.home.player}", links)
        self._schedule = schedule = Schedule(context.home, context.home.player)

        def tile(
            label: str, about: str, action: Callable[[], object], key: str, picture: str
        ) -> PictureTile:
            return self.controls.add(PictureTile(label, about, action, key, f"props/{picture}"))

        push, about = context.push, "A few guided hands of poker, and of blackjack."
        self._lesson = tile(
            "First lesson", about, lambda: push(LessonDialog(context)), "L", "train-lesson"
        )
        about = "Five minutes. Your own mistakes come back until they stick."
        self._drills = tile("Today’s drills", about, self.drill, "T", "train-drills")
        about = "Flops, re-jams, the count and more, for as long as you like."
        themes = tile(
            "Pick a theme", about, lambda: push(ThemesScene(context, schedule)), "P", "event-cash"
        )
        themes.calls, themes.caption = False, counted(len(THEMES), "theme")
        about = "Ten hands, the same for everyone. Can you match the master?"
        self._daily = tile(
            TITLE, about, lambda: push(DailyScene(context, today())), "D", "train-daily"
        )
        self._tiles = [self._lesson, self._drills, themes, self._daily]
        self._stale = self._on_top = True
        new = not context.home.profiles.of(context.home.player).lesson_offered
        new = new and self._schedule.file.read().day is None
        self.controls.focus(self._lesson if new else self._drills)

    def drill(self) -> None:
        drills = todays_drills(self.context.home, self._schedule)
        self.context.push(FindingScene(self.context, drills))

    def resumed(self) -> None:
        self._stale = self._on_top = True

    def paused(self) -> None:
        self._on_top = False

    def _catch_up(self) -> None:
        self._stale = False
        kept, day = self._schedule.file.read(), today()
        left = [lesson for lesson in LESSONS if lesson not in kept.lessons]
        offered = self.context.home.profiles.of(self._schedule.player).lesson_offered
        self._lesson.calls = not offered
        self._lesson.caption = f"Next: {left[0]}" if left else "Both done"
        if not kept.lessons:
            self._lesson.caption = (
                "Whenever you like" if offered else "New to the cards? Start here"
            )
        attempt = attempt_on(self.context.home, self._schedule.player, day)
        self._daily.calls, self._daily.caption = not attempt.scores, "Today’s deal is waiting"
        if attempt.scores:
            self._daily.caption = f"{signed(DailyScore(day, attempt.scores).chips)} chips today"
        elif attempt.hands:
            self._daily.caption = f"At hand {len(attempt.hands)} of {HANDS}"
        self._count(_COUNTS)

    def _count(self, turns: int) -> None:
        due = partial(self._schedule.due, today(), _GRADING_SECONDS)
        self.context.ask_coach(lambda: len(due()), partial(self._counted, turns - 1))

    def _counted(self, turns: int, due: int) -> None:
        if turns and self._schedule.ungraded and self._on_top:
            self._count(turns)
        left = left_today(self._schedule)
        self._drills.calls = left > 0
        if not left:
            self._drills.caption = "Done for today" + (f" · {due:,} more waiting" if due else "")
        elif left < SET_SIZE:
            self._drills.caption = f"{left} of {SET_SIZE} to go"
        else:
            self._drills.caption = (
                f"{counted(due, 'mistake')} due" if due else f"{SET_SIZE} fresh spots"
            )

    def arrange_page(self, page: FRect) -> None:
        if self._stale:
            self._catch_up()
        row = page.inflate(0, -170)
        for tile, place in zip(self._tiles, columns(row, len(self._tiles), 18), strict=True):
            tile.rect = place


class ThemesScene(Hall):
    def __init__(self, context: Context, schedule: Schedule) -> None:
        super().__init__(context, "Pick a theme")
        self._schedule = schedule
        self._tiles = {
            word: self.controls.add(
                ThemeTile(each, partial(self._drill, word), str(key), lambda: context.settings)
            )
            for key, (word, each) in enumerate(THEMES.items(), 1)
        }
        self.controls.focus(next(iter(self._tiles.values())))
        self.resumed()

    def resumed(self) -> None:
        best_runs = self._schedule.file.read().best_runs
        for word, tile in self._tiles.items():
            tile.caption = f"Best run: {best_runs[word]}" if best_runs.get(word) else ""

    def handle(self, event: Input) -> bool:
        for tile in self._tiles.values():
            if isinstance(event, Typed) and tile.key == event.text:
                tile.press()
                return True
        return super().handle(event)

    def _drill(self, word: str) -> None:
        self.context.push(FindingScene(self.context, theme_drills(self._schedule, word)))

    def arrange_page(self, page: FRect) -> None:
        places = [
            cell for row in rows(page.inflate(-120, -40), 2, 18) for cell in columns(row, 3, 18)
        ]
        for tile, place in zip(self._tiles.values(), places, strict=True):
            tile.rect = place


def open_todays_drills(context: Context) -> None:
    context.push(hub := TrainScene(context))
    hub.drill()
