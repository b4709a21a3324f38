"""The hotel in cross-section: its floors, who waits on each, and the player in the lift."""

import json
from collections.abc import Callable

from pygame import FRect

from game.career import climb
from game.career.hotel import Room, hotel
from game.scenes.career.parts import draw_star
from game.scenes.looks import portrait_sprite
from game.storage.career import Career
from game.ui import theme
from game.ui.assets import SPRITES
from game.ui.canvas import Canvas
from game.ui.inputs import Key
from game.ui.layout import centred
from game.ui.motion import Timer, between, ease_in_out
from game.ui.viewport import Point
from game.ui.widgets.base import Widget

_SHAFT = 78


class Building(Widget):
    """A click on a floor goes there, and so do Up and Down."""

    click_focuses = False
    tracks_pointer = True

    def __init__(self, career: Career, room: Room, chose: Callable[[Room], object]) -> None:
        super().__init__()
        self.career, self.room = career, room
        self.portrait = "player"
        self.lift = Timer()
        self._from = self._to = room
        self._chose = chose
        self._floors = json.loads((SPRITES / "hotel" / "floors.json").read_text(encoding="utf-8"))

    def floor(self, room: Room) -> FRect:
        return FRect(self._floors[room.id]).move(self.rect.topleft)

    def send_lift(self, room: Room, seconds: float) -> None:
        self._from, self._to, self.lift = self._to, room, Timer(seconds)

    @property
    def focus_rect(self) -> FRect:
        return self.floor(self.room).inflate(6, 6)

    def on_key(self, key: Key) -> bool:
        if by := {"Up": 1, "Down": -1}.get(key.name, 0):
            rooms = hotel().rooms
            self._chose(rooms[min(max(rooms.index(self.room) + by, 0), len(rooms) - 1)])
        return bool(by)

    def on_click(self, at: Point) -> None:
        if room := self._room_at(at):
            self._chose(room)

    def draw(self, canvas: Canvas) -> None:
        hovered = self.pointer and self._room_at(self.pointer)
        for room in hotel().rooms:
            floor = self.floor(room)
            self._draw_floor(canvas, room, floor)
            if room in (self.room, hovered):
                edge = theme.GOLD if room == self.room else theme.IVORY
                canvas.box(floor.inflate(6, 6), theme.CLEAR, 5, edge, 3 if room == self.room else 1)
        start, end = self.floor(self._from).centery, self.floor(self._to).centery
        y = between(start, end, ease_in_out(self.lift.progress))
        car = centred((self.rect.left + _SHAFT - 8, y), 66, 66)
        canvas.box(car.inflate(8, 8), "#ffd97a70", 40)
        canvas.sprite(portrait_sprite(self.portrait), car)

    def _room_at(self, at: Point) -> Room | None:
        rooms = hotel().rooms
        return next((r for r in rooms if self.floor(r).inflate(130, 12).collidepoint(at)), None)

    def _draw_floor(self, canvas: Canvas, room: Room, floor: FRect) -> None:
        career = self.career
        is_open, beaten = room in climb.open_rooms(career), room.id in career.beaten
        if not is_open:
            canvas.box(floor, "#060912b4", 0)
            canvas.sprite("props/lock", centred((floor.centerx, floor.centery - 8), 38, 38))
        boss = centred((floor.right - 40, floor.centery), 68, 68)
        if beaten:
            canvas.box(boss, theme.SHADE, 34, theme.GOLD)
            canvas.sprite(f"keepsakes/{room.boss}", boss.inflate(-10, -10))
        else:
            lit = is_open and climb.is_boss_out(career, room)
            canvas.sprite(portrait_sprite(room.boss), boss, tint="" if lit else "#8a8fa8")
        style, y = theme.SMALL_BOLD, floor.bottom - 16
        width = canvas.text_width(room.name, style)
        stars = f"{climb.stars_in(career, room)}/{climb.most_stars(room)}"
        beyond = 49 + canvas.text_width(stars, style) if is_open else 20
        plate = FRect(floor.left + 5, y - 13, width + beyond, 26)
        canvas.box(plate, theme.SHADE, 12)
        canvas.text(room.name, (plate.left + 10, y), style, theme.IVORY if is_open else theme.MUTED)
        if is_open:
            draw_star(canvas, (plate.left + width + 27, y), 18, won=True)
            canvas.text(stars, (plate.left + width + 39, y), style, theme.GOLD)
