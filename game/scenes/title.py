"""The title scene."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.engine.cards import parse_cards
from game.scenes import title_room
from game.scenes.dialogs import open_help, open_saves, open_settings
from game.scenes.looks import card_sprite
from game.scenes.scene import Context, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card, draw_moving_card
from game.ui.inputs import Input
from game.ui.layout import centred, columns, rows
from game.ui.motion import ease_out
from game.ui.widgets.buttons import Button

_FAN = parse_cards("Jc Qh As Kd Js")
_AWAKE_FOR, _SETTLING = 6.0, 1.5
"""The cards come to rest once nobody is there, so that an idle title costs nothing."""


class TitleScene(Scene):
    music = "lobby"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add, large, small = self.controls.add, theme.LARGE, theme.SMALL_BOLD
        self._continue = add(Button("Continue", self._resume, "C", theme.GOLD_SKIN, large))
        self._modes = [
            add(Button("After Hours", self._open_after_hours, "A", theme.VIOLET_SKIN, large)),
            add(Button("Career", self._open_career, "R", theme.GOLD_SKIN, large)),
        ]
        self._games = [
            add(Button("Blackjack", self._new_blackjack, "B", theme.GREEN_SKIN, theme.FIGURE)),
            add(Button("Poker", self._new_poker, "P", theme.RED_SKIN, theme.FIGURE)),
            add(Button("Daily", self._open_daily, "D", style=theme.FIGURE)),
            add(Button("Train", self._train, "T", style=theme.FIGURE)),
        ]
        self._lesson = add(Button("New to cards? Take a lesson", self._offer_lesson, "L"))
        self._small = [
            add(Button("Load", lambda: open_saves(context), "Ctrl+O", style=small)),
            add(Button("Progress", context.show_progress, "G", style=small)),
            add(Button("Settings", lambda: open_settings(context), "S", style=small)),
            add(Button("Help", lambda: open_help(context), "F1", style=small)),
            add(Button("Quit", context.quit, style=small)),
        ]
        self._records = ""
        self._kept_run: Callable[[], None] | None = None
        self._clock = 0.0
        self._energy = 1.0
        self._awake = _AWAKE_FOR
        self._menu = FRect()
        self._looked_for_saves = False

    @property
    def animating(self) -> bool:
        return self._energy > 0 and not self.context.settings.reduced_motion

    def resumed(self) -> None:
        self._awake, self._looked_for_saves = _AWAKE_FOR, False

    def handle(self, event: Input) -> bool:
        self._awake = _AWAKE_FOR
        return super().handle(event)

    def update(self, dt: float) -> None:
        self._awake -= dt
        self._energy = min(1, max(0, self._energy + (dt if self._awake > 0 else -dt) / _SETTLING))
        self._clock += dt

    # Each scene is imported when it is chosen, so that the first frame waits for none of them.

    def _open_after_hours(self) -> None:
        from game.scenes.afterhours.flow import open_after_hours

        open_after_hours(self.context)

    def _resume_run(self, path: Path) -> None:
        from game.scenes.afterhours.flow import resume_run

        resume_run(self.context, path)

    def _open_daily(self) -> None:
        from game.scenes.daily import DailyDialog

        self.context.push(DailyDialog(self.context))

    def _open_career(self) -> None:
        from game.scenes.career.lobby import open_lobby

        open_lobby(self.context)

    def _new_blackjack(self) -> None:
        from game.scenes.dialogs.new_blackjack import NewBlackjackDialog

        self.context.push(NewBlackjackDialog(self.context))

    def _new_poker(self) -> None:
        from game.scenes.dialogs.new_poker import NewPokerDialog

        self.context.push(NewPokerDialog(self.context))

    def _train(self) -> None:
        from game.scenes.training.hub import TrainScene

        self.context.push(TrainScene(self.context))

    def _offer_lesson(self) -> None:
        from game.scenes.training.lesson import LessonDialog

        self.context.push(LessonDialog(self.context))

    def _resume(self) -> None:
        if self._kept_run:
            self._kept_run()
        else:
            self.context.load(self.context.home.game_to_continue)
        self._looked_for_saves = False

    def _look_for_saves(self) -> None:
        # Not before, as a game that is started from the command line covers the title.
        from game.career.prizes import glance
        from game.session.run.store import RunStore

        home, self._looked_for_saves = self.context.home, True
        store, career = RunStore(home, home.player), glance(home)
        (latest, unreadable), kept = home.saves.latest_unfinished(), store.to_continue()
        self._kept_run = kept and partial(self._resume_run, kept.path)
        self._continue.visible = bool(kept or latest or unreadable)
        self._continue.caption = "The autosave cannot be read"
        if kept:
            self._continue.caption = f"After Hours · floor {kept.file.run.floor}"
        elif stands := latest and latest.standing:
            chips = "" if stands.chips is None else f" · {stands.chips:,} chips"
            self._continue.caption = f"{stands.title}{chips}"
        after_hours, climb = self._modes
        record = store.record.read()
        won = f"{record.won} won of {record.played}"
        after_hours.caption = won if record.played else "Blackjack, paid as poker"
        climb.caption = career.caption
        climb.skin = theme.BLUE_SKIN if self._continue.visible else theme.GOLD_SKIN
        profile = home.profiles.of(home.player)
        records = (
            f"longest streak {profile.longest_streak:,}" * bool(profile.longest_streak),
            f"biggest pot {profile.biggest_pot:,}" * bool(profile.biggest_pot),
            f"{career.trophies} of {career.trophy_count} trophies" * bool(career.trophies),
        )
        self._records = " · ".join(filter(None, records))
        self._lesson.visible = not (profile.lesson_offered or self._records or record.taught)
        self.controls.focus(self._continue if kept or latest else climb)

    def arrange(self, area: FRect) -> None:
        if not self._looked_for_saves:
            self._look_for_saves()
        self._menu = menu = centred((area.width * 0.235, area.centery - 16), 500, 620)
        top = menu.top + (222 if self._continue.visible else 252)
        if self._continue.visible:
            self._continue.rect, top = FRect(menu.left, top, menu.width, 70), top + 82
        places = columns(FRect(menu.left, top, menu.width, 96), 2, 12)
        for row in rows(FRect(menu.left, top + 108, menu.width, 108), 2, 10):
            places += columns(row, 2, 12)
        for button, place in zip(self._modes + self._games, places, strict=True):
            button.rect = place
        self._lesson.rect = FRect(menu.left + 60, top + 238, menu.width - 120, 42)
        corner = FRect(max(20, menu.centerx - 288), area.bottom - 54, 576, 34)
        places = columns(corner, (124, 122, 118, 100, 76), 8)
        for button, place in zip(self._small, places, strict=True):
            button.rect = place

    def draw(self, canvas: Canvas) -> None:
        art = title_room.place_in(canvas.area)
        canvas.backdrop("title", lambda: self._paint_room(canvas, art))
        self._draw_fan(canvas, (art.left + art.width * 0.7, art.top + art.height * 0.42))
        if self._records:
            told, width = f"{self.context.home.player} · {self._records}", self._menu.width + 60
            canvas.pill(told, self._lesson.rect.center, colour=theme.MUTED, width=width)

    def _paint_room(self, canvas: Canvas, art: FRect) -> None:
        canvas.surface.fill(theme.NIGHT)
        canvas.sprite(title_room.SPRITE, art, keep=False)
        canvas.sprite("title/logo", centred((self._menu.centerx, self._menu.top + 100), 480, 195))

    def _draw_fan(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        settings, width = self.context.settings, 138 * min(canvas.area.width / 1280, 1.15)
        opened = ease_out(min(1, self._clock / 0.9)) if self.animating else 1
        sway = self._energy if self.animating else 0
        for place, card in enumerate(_FAN):
            spread = 14 + 1.6 * sway * math.sin(self._clock * 0.9)
            angle = (place - 2) * spread * opened + 2 * sway * math.sin(self._clock * 0.55)
            reach = width * 2.5 + 9 * sway * math.sin(self._clock * 1.7 - place * 0.9)
            x = centre[0] + reach * math.sin(math.radians(angle))
            y = centre[1] + width * 2.35 - reach * math.cos(math.radians(angle))
            # Cards still hidden in the closed fan need not be rasterised for the first frame.
            if opened or place == len(_FAN) - 1:
                pose = Pose(card_sprite(card, settings), (x, y), width, -angle)
                (draw_moving_card if sway else draw_card)(canvas, pose)
