"""The title scene."""

import math

from pygame import FRect

from game.engine.cards import parse_cards
from game.scenes.looks import card_sprite
from game.scenes.scene import Context, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card, draw_moving_card
from game.ui.inputs import Input
from game.ui.layout import centred, columns
from game.ui.motion import ease_out
from game.ui.widgets.buttons import Button

_FAN = parse_cards("Jc Qh As Kd Js")
_AWAKE_FOR, _SETTLING = 6.0, 1.5
"""The cards come to rest once nobody is there, so that an idle title costs nothing."""


class TitleScene(Scene):
    music = "lobby"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add, large = self.controls.add, theme.LARGE
        self._continue = add(Button("Continue", self._resume, "C", theme.GOLD_SKIN, large))
        self._games = [
            add(
                Button(
                    "Blackjack",
                    lambda: context.routes.new_blackjack(),
                    "B",
                    theme.GREEN_SKIN,
                    large,
                )
            ),
            add(Button("Poker", lambda: context.routes.new_poker(), "P", theme.RED_SKIN, large)),
        ]
        self._small = [
            add(Button("Load", lambda: context.routes.saves(), "Ctrl+O")),
            add(Button("Progress", lambda: context.routes.progress(), "G")),
            add(Button("Settings", lambda: context.routes.settings(), "S")),
            add(Button("Help", lambda: context.routes.help(), "F1")),
            add(Button("Quit", context.quit)),
        ]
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

    def _resume(self) -> None:
        self.context.routes.load(self.context.home.game_to_continue)
        self._looked_for_saves = False

    def _look_for_saves(self) -> None:
        self._looked_for_saves = True
        latest, unreadable = self.context.home.saves.latest_unfinished()
        self._continue.enabled = bool(latest or unreadable)
        self._continue.caption = "No game in progress"
        if stands := latest and latest.standing:
            chips = "" if stands.chips is None else f" · {stands.chips:,} chips"
            self._continue.caption = f"{stands.title}{chips}"
        elif unreadable:
            self._continue.caption = "The autosave cannot be read"
        self.controls.focus(self._continue if latest else self._games[0])

    def arrange(self, area: FRect) -> None:
        if not self._looked_for_saves:
            self._look_for_saves()
        self._menu = menu = centred((area.width * 0.225, area.centery), 400, 660)
        self._continue.rect = FRect(menu.left, menu.top + 226, menu.width, 70)
        places = columns(FRect(menu.left, menu.top + 308, menu.width, 70), 2, 12)
        places += columns(FRect(menu.left, menu.top + 398, menu.width, 44), 2, 12)
        places += columns(FRect(menu.left, menu.top + 454, menu.width, 44), 3, 12)
        for button, place in zip((*self._games, *self._small), places, strict=True):
            button.rect = place

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        cover = max(area.width / 1280, area.height / 720)
        art = centred(area.center, 1280 * cover + 2, 720 * cover + 2)
        art.left = (area.width - art.width) * 0.6
        canvas.backdrop("title", lambda: self._paint_room(canvas, art))
        self._draw_fan(canvas, (art.left + art.width * 0.7, art.top + art.height * 0.42))
        self._draw_records(canvas)

    def _paint_room(self, canvas: Canvas, art: FRect) -> None:
        canvas.surface.fill(theme.NIGHT)
        canvas.sprite("title/backdrop", art, keep=False)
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
        name = self.context.home.player
        records = self.context.home.profiles.of(name)
        plate = FRect(self._menu.left, self._menu.top + 530, self._menu.width, 104)
        canvas.box(plate, theme.SHADE, 12, "#ecbd5460")
        canvas.sprite("props/trophy", centred((plate.left + 52, plate.centery), 72, 72))
        figures = FRect(plate.left + 100, plate.top, plate.width - 114, plate.height)
        known = self.context.settings.player
        heading = f"{name}’s records" if known else "Your records"
        canvas.text(heading, (figures.left, plate.top + 22), theme.BODY_BOLD, width=figures.width)
        held = (("Longest streak", records.longest_streak), ("Biggest pot", records.biggest_pot))
        for (label, value), cell in zip(held, columns(figures, 2), strict=True):
            style = canvas.fitted(f"{value:,}", theme.TITLE, cell.width)
            canvas.text(f"{value:,}", (cell.left, plate.top + 55), style, theme.GOLD)
            canvas.text(label, (cell.left, plate.top + 84), theme.SMALL, theme.MUTED)
