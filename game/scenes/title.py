"""The title scene."""

import math
from typing import TYPE_CHECKING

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
from game.ui.layout import centred, columns
from game.ui.motion import ease_out
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.career.prizes import Glance

_FAN = parse_cards("Jc Qh As Kd Js")
_AWAKE_FOR, _SETTLING = 6.0, 1.5
"""The cards come to rest once nobody is there, so that an idle title costs nothing."""


class TitleScene(Scene):
    music = "lobby"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add, large, small = self.controls.add, theme.LARGE, theme.SMALL_BOLD
        self._continue = add(Button("Continue", self._resume, "C", theme.GOLD_SKIN, large))
        self._career = add(Button("Career", self._open_career, "R", theme.GOLD_SKIN, large))
        self._games = [
            add(Button("Blackjack", self._new_blackjack, "B", theme.GREEN_SKIN, theme.FIGURE)),
            add(Button("Poker", self._new_poker, "P", theme.RED_SKIN, theme.FIGURE)),
            add(Button("Train", self._train, "T", theme.BLUE_SKIN, theme.FIGURE)),
        ]
        self._lesson = add(Button("New to cards?", self._offer_lesson, "L"))
        self._lesson.caption = "Take a three-minute lesson"
        self._small = [
            add(Button("Load", lambda: open_saves(context), "Ctrl+O", style=small)),
            add(Button("Progress", context.show_progress, "G", style=small)),
            add(Button("Settings", lambda: open_settings(context), "S", style=small)),
            add(Button("Help", lambda: open_help(context), "F1", style=small)),
            add(Button("Quit", context.quit, style=small)),
        ]
        self._glance: Glance
        self._plate = FRect()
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
        self.context.load(self.context.home.game_to_continue)
        self._looked_for_saves = False

    def _look_for_saves(self) -> None:
        # Not before, as a game that is started from the command line covers the title.
        from game.career.prizes import glance

        home, self._looked_for_saves = self.context.home, True
        latest, unreadable = home.saves.latest_unfinished()
        self._continue.visible = bool(latest or unreadable)
        self._continue.caption = "The autosave cannot be read"
        if stands := latest and latest.standing:
            chips = "" if stands.chips is None else f" · {stands.chips:,} chips"
            self._continue.caption = f"{stands.title}{chips}"
        self._glance = glance(home)
        self._career.caption = self._glance.caption
        self._career.skin = theme.VIOLET_SKIN if self._continue.visible else theme.GOLD_SKIN
        profile = home.profiles.of(home.player)
        has_won = profile.longest_streak or profile.biggest_pot or self._glance.trophies
        self._lesson.visible = not (profile.lesson_offered or has_won)
        self.controls.focus(self._continue if latest else self._career)

    def arrange(self, area: FRect) -> None:
        if not self._looked_for_saves:
            self._look_for_saves()
        self._menu = menu = centred((area.width * 0.225, area.centery - 16), 400, 620)
        row = FRect(menu.left, menu.top + 226, menu.width, 70)
        if self._continue.visible:
            self._continue.rect, row = row, row.move(0, 82)
        self._career.rect, row = row, row.move(0, 82)
        for button, place in zip(self._games, columns(row, 3, 10), strict=True):
            button.rect = place
        self._lesson.rect = row.move(0, 100).inflate(0, -8)
        self._plate = FRect(menu.left, row.bottom + 26, menu.width, 116)
        corner = FRect(max(20, menu.centerx - 288), area.bottom - 54, 576, 34)
        places = columns(corner, (124, 122, 118, 100, 76), 8)
        for button, place in zip(self._small, places, strict=True):
            button.rect = place

    def draw(self, canvas: Canvas) -> None:
        art = title_room.place_in(canvas.area)
        canvas.backdrop("title", lambda: self._paint_room(canvas, art))
        self._draw_fan(canvas, (art.left + art.width * 0.7, art.top + art.height * 0.42))
        if not self._lesson.visible:
            self._draw_records(canvas)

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

    def _draw_records(self, canvas: Canvas) -> None:
        home, plate, won = self.context.home, self._plate, self._glance.trophies
        profile = home.profiles.of(home.player)
        canvas.box(plate, theme.SHADE, 12, "#ecbd5460")
        canvas.sprite(
            won[0] if won else "props/trophy", centred((plate.left + 54, plate.centery), 80, 80)
        )
        left, width = plate.left + 106, plate.width - 120
        count = (
            f"{len(won)} of {self._glance.trophy_count} trophies"
            if self._glance.hint or won
            else ""
        )
        taken = canvas.text(count, (left + width, plate.top + 22), theme.SMALL, theme.GOLD, "right")
        canvas.text(home.player, (left, plate.top + 22), theme.BODY_BOLD, width=width - taken - 10)
        held = f"Longest streak {profile.longest_streak:,} · biggest pot {profile.biggest_pot:,}"
        canvas.text(
            held, (left, plate.top + 47), canvas.fitted(held, theme.SMALL, width), width=width
        )
        hint = f"Next trophy: {self._glance.hint}" if self._glance.hint else ""
        hint = hint or ("" if won else "Trophies are won in the career.")
        canvas.paragraph(hint, FRect(left, plate.top + 64, width, 42), theme.SMALL, theme.MUTED)
