"""After a boss's last word: the keepsake changes hands, and the lift goes up."""

import math
from typing import Any

from pygame import FRect

from game.career import briefing, keepsakes
from game.career.host import CareerHost
from game.career.hotel import Room, hotel
from game.cast.rivals import RIVALS
from game.scenes.career.finale import FinaleScene, paint_dawn
from game.scenes.career.lobby import open_lobby
from game.scenes.career.parts import GILT, SPEECH, RoomScene, draw_centred, draw_panel, draw_rule
from game.scenes.looks import figure_sprite, portrait_sprite
from game.scenes.scene import Context
from game.session.session import Session
from game.storage.career import Career
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.flourish import draw_headline, sunburst
from game.ui.inputs import Input, Key, PointerDown
from game.ui.layout import centred, columns
from game.ui.motion import Timer, between, ease_in_out, overshoot
from game.ui.widgets.buttons import Button

_HANDING_OVER, _KEEPSAKE = 0.8, 270
_DOORS, _RIDE = 0.8, 1.3
_DOOR = (
    '<linearGradient id="g" x1="0%" y1="0%" x2="100%" y2="0%">'
    '<stop offset="0" stop-color="#120d08"/><stop offset="1" stop-color="#3d2a14"/>'
    '</linearGradient><rect width="640" height="720" fill="url(#g)"/>'
    f'<g fill="none" stroke="{GILT}" stroke-width="3">'
    '<path d="M40 30V690H610V30zM637 0V720"/>'
    + "".join(f'<path d="M610 {690 - r}A{r} {r} 0 0 0 {610 - r} 690"/>' for r in (110, 130, 400))
    + "".join(f'<path d="M480 690H210" transform="rotate({10 * n} 610 690)"/>' for n in range(9))
    + "".join(f'<path d="M{x} 30V{620 - x}"/>' for x in (80, 110, 140))
    + "</g>"
)
"""The left one."""


class KeepsakeScene(RoomScene):
    def __init__(self, context: Context, session: Session[Any], host: CareerHost) -> None:
        super().__init__(context, hotel().room_of(host.event))
        assert host.result
        self._keepsake = keepsakes.of_room(self.room)
        news = briefing.news(host.before, host.career)
        self._spoils = [
            ("props/event-cash", f"{host.result.finish.prize:,} chips"),
            *(
                (prize.picture, "The room’s felt" if prize.kind == "felt" else prize.name)
                for prize in news
                if prize.kind != "keepsake"
            ),
        ][:3]
        self._rise = Timer(_HANDING_OVER * context.pace.motion)

        def go_up() -> None:
            context.switch_to(LiftScene(context, self.room, host.career))

        add = self.controls.add
        self._review = add(Button("Review hands", lambda: context.review_game(session), "V"))
        self._lift = add(Button("Take the lift", go_up, "Space", theme.GOLD_SKIN, guarded=True))
        self.controls.focus(self._lift)
        context.audio.play("trophy")

    @property
    def animating(self) -> bool:
        return self._rise.running

    def update(self, dt: float) -> None:
        self._rise.update(dt)

    def arrange(self, area: FRect) -> None:
        x, y = self.stage.centerx, self.stage.top + 678
        self._review.rect = centred((x - 126, y), 240, 46)
        self._lift.rect = centred((x + 126, y), 240, 46)

    def draw(self, canvas: Canvas) -> None:
        (x, top), keepsake = self.stage.midtop, self._keepsake
        canvas.backdrop(("keepsake", self.room.id), lambda: self._paint(canvas))
        beaten = f"{RIVALS[self.room.boss]} is beaten"
        draw_headline(canvas, beaten, centred((x, top + 52), 1000, 54))
        side = canvas.px(_KEEPSAKE)
        picture = canvas.sprite_picture(keepsake.picture, (side, side))
        canvas.picture(picture, (x, top + 236), max(0.05, overshoot(self._rise.progress)))
        panel = centred((x, top + 514), 900, 252)
        draw_panel(canvas, panel)
        canvas.text(keepsake.name, (x, panel.top + 38), theme.TITLE, theme.GOLD, "centre")
        favour, deck = keepsakes.favour_of(keepsake), keepsakes.deck_opened(self.room)
        canvas.text(
            favour, (x, panel.top + 84), theme.Style(20, "Semibold"), align="centre", width=840
        )
        canvas.text(deck, (x, panel.top + 116), theme.BODY, theme.MUTED, "centre", 840)
        draw_rule(canvas, (x, panel.top + 148), 760)
        row = centred((x, panel.top + 198), 220 * len(self._spoils), 70)
        for cell, (sprite, words) in zip(
            columns(row, len(self._spoils)), self._spoils, strict=True
        ):
            canvas.sprite(sprite, FRect(cell.topleft, (70, 70)))
            canvas.text(
                words, (cell.left + 78, cell.centery), theme.BODY_BOLD, width=cell.width - 78
            )

    def _paint(self, canvas: Canvas) -> None:
        canvas.cover(f"rooms/{self.room.id}", 16 / 9)
        canvas.darken()
        sun = centred((self.stage.centerx, self.stage.top + 236), 1100, 1100)
        canvas.shape(sunburst(theme.GOLD), sun, (200, 200))


class LiftScene(RoomScene):
    """The doors close on one room, and open on the next; or, from the top one, on the dawn."""

    def __init__(self, context: Context, room: Room, career: Career) -> None:
        super().__init__(context, room)
        self._career, self._upstairs = career, hotel().above(room)
        self.music = self._upstairs.id if self._upstairs else "lobby"
        motion = context.pace.motion
        self._closing = Timer(_DOORS * motion)
        self._riding = Timer(_RIDE * motion, _DOORS * motion)
        self._opening = Timer(_DOORS * motion, (_DOORS + _RIDE) * motion)
        self._out = Button("Step out", self._step_out, "Space", theme.GOLD_SKIN, guarded=True)
        self.controls.focus(self.controls.add(self._out))
        context.audio.play("lift")

    @property
    def animating(self) -> bool:
        return self._opening.running

    def update(self, dt: float) -> None:
        for timer in (self._closing, self._riding, self._opening):
            timer.update(dt)

    def handle(self, event: Input) -> bool:
        if self.animating and isinstance(event, Key | PointerDown):
            self.update(self._opening.remaining + 1)
            self.context.guard.changed()
            return True
        if isinstance(event, Key) and event.name == "Esc" and not event.repeat:
            self._out.press()
            return True
        return super().handle(event)

    def _step_out(self) -> None:
        if self._upstairs:
            open_lobby(self.context)
        else:
            self.context.switch_to(FinaleScene(self.context, self._career))

    def arrange(self, area: FRect) -> None:
        x = self.stage.centerx if self._upstairs else self.stage.left + 925
        self._out.rect = centred((x, self.stage.top + 668), 240, 46)
        self._out.visible = not self.animating
        self.controls.focus(self._out if self._out.visible else None)

    def draw(self, canvas: Canvas) -> None:
        if self._riding.running:
            self.draw_room(canvas)
        elif self._upstairs:
            self._draw_arrival(canvas, self._upstairs)
        else:
            canvas.backdrop("dawn", lambda: paint_dawn(canvas))
            self._draw_epilogue(canvas, FRect(self.stage.left + 600, self.stage.top + 30, 650, 596))
        if not self.animating:
            return
        shut = ease_in_out(self._closing.progress) - ease_in_out(self._opening.progress)
        area = canvas.area
        door = FRect(0, 0, area.width / 2, area.height)
        canvas.shape(_DOOR, door.move((shut - 1) * door.width, 0), (640, 720))
        mirrored = f'<g transform="matrix(-1 0 0 1 640 0)">{_DOOR}</g>'
        canvas.shape(mirrored, door.move((2 - shut) * door.width, 0), (640, 720))
        self._draw_dial(canvas, area.centerx, between(-30, self.stage.top + 230, shut))

    def _draw_arrival(self, canvas: Canvas, room: Room) -> None:
        x, top = self.stage.midtop
        canvas.backdrop(("room", room.id), lambda: canvas.cover(f"rooms/{room.id}", 16 / 9))
        canvas.sprite(figure_sprite(room.boss), centred((x, top + 290), 408, 340), tint="#000000")
        panel = centred((x, top + 540), 900, 172)
        draw_panel(canvas, panel)
        canvas.text(room.name, (x, panel.top + 44), theme.BANNER, theme.GOLD, "centre")
        draw_rule(canvas, (x, panel.top + 80), 420)
        lesson = centred((x, panel.top + 122), 820, 66)
        draw_centred(canvas, room.lesson, lesson, theme.Style(22, "It", serif=True), theme.IVORY)

    @staticmethod
    def _draw_epilogue(canvas: Canvas, panel: FRect) -> None:
        draw_panel(canvas, panel)
        canvas.text(
            "The Morning After", (panel.centerx, panel.top + 46), theme.TITLE, theme.GOLD, "centre"
        )
        draw_rule(canvas, (panel.centerx, panel.top + 82), 460)
        for row, (boss, words) in enumerate(briefing.EPILOGUE.items()):
            y = panel.top + 146 + 97 * row
            canvas.sprite(portrait_sprite(boss, "pleased"), centred((panel.left + 76, y), 88, 88))
            place = centred((panel.left + 376, y), 480, 84)
            draw_centred(canvas, words, place, SPEECH, theme.IVORY)

    def _draw_dial(self, canvas: Canvas, x: float, y: float) -> None:
        rooms = hotel().rooms
        floor = rooms.index(self.room) + ease_in_out(self._riding.progress)
        face = f'<path d="M4 176A166 166 0 0 1 336 176V196H4z" fill="#16110a" stroke="{GILT}"'
        canvas.shape(f'{face} stroke-width="5"/>', FRect(x - 170, y - 176, 340, 200))

        def angle(stop: float) -> float:
            return math.pi * (0.92 - 0.84 * stop / len(rooms))

        for stop in range(len(rooms) + 1):
            at = (x + 128 * math.cos(angle(stop)), y - 128 * math.sin(angle(stop)))
            lit = abs(stop - floor) < 0.3
            canvas.box(centred(at, 46, 46), theme.GOLD if lit else theme.WELL, 23, GILT)
            if stop == len(rooms):
                canvas.sprite("props/star", centred(at, 32, 32))
            else:
                style, ink = theme.Style(24, "Bold", True, True), theme.INK if lit else theme.GOLD
                canvas.text(str(stop + 1), at, style, ink, "centre")
        turned = f"rotate({-round(math.degrees(angle(floor)))} 100 100)"
        needle = f'<path d="M84 100l16-9 98 9-98 9z" fill="{theme.GOLD}" transform="{turned}"/>'
        canvas.shape(needle, centred((x, y), 200, 200))
