"""The lobby's cards: one for each event, and a wide one for the boss."""

from collections.abc import Callable

from pygame import FRect

from game.career import climb
from game.career.contests import contest_of
from game.career.hotel import Event, hotel
from game.cast.rivals import RIVALS
from game.scenes.career.parts import GILT, draw_centred, draw_stars, emblem_of
from game.storage.career import Career
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.viewport import Point
from game.ui.widgets.buttons import Button

_NAME = theme.Style(18, "Bold", serif=True)


class EventCard(Button):
    radius = 12.0

    def __init__(self, career: Career, event: Event, chose: Callable[[Event], object]) -> None:
        super().__init__(event.name, lambda: chose(self.event))
        self.career, self.event = career, event
        self.suggested = False

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.move(0, (1 if self.held else -3) if self.pointer else 0)
        edge = theme.IVORY if self.pointer else theme.GOLD if self.suggested else "#6b5a34"
        canvas.box(self.rect.move(0, 3), "#00000080", self.radius)
        canvas.box(rect, "#222c44", self.radius, edge, 2 if self.suggested else 1, "#10151f")
        self._draw_contents(canvas, rect)

    @property
    def _is_shut(self) -> bool:
        return hotel().room_of(self.event) not in climb.open_rooms(self.career)

    def _price(self) -> tuple[str, theme.Colour]:
        buy_in = self.event.buy_in
        if climb.seat_at(self.career, self.event):
            return "Your seat waits", theme.MINT
        short = buy_in > self.career.bankroll
        colour = theme.FAINT if self._is_shut else theme.CORAL if short else theme.GOLD
        return f"{'You need' if short else 'Buy-in'} {buy_in:,}" if buy_in else "Free", colour

    def _draw_house_rule(self, canvas: Canvas, centre: Point, room: float) -> None:
        title, style = self.event.house.title, theme.Style(14, "Bold", fixed=True)
        ribbon = centred(centre, min(room, canvas.text_width(title, style) + 20), 22)
        canvas.box(ribbon, theme.FAINT if self._is_shut else theme.AMBER, 6)
        canvas.text(title, centre, style, theme.INK, "centre", room - 8)

    def _draw_contents(self, canvas: Canvas, rect: FRect) -> None:
        event, x, room = self.event, rect.centerx, rect.width - 16
        canvas.sprite(emblem_of(event), centred((x, rect.top + 46), 76, 76), dim=self._is_shut)
        kind = contest_of(event).kind.upper()
        canvas.text(kind, (x, rect.top + 103), theme.TAG, theme.MUTED, "centre", room)
        if event.house:
            self._draw_house_rule(canvas, (x, rect.top + 79), room)
        draw_centred(canvas, event.name, centred((x, rect.top + 137), room, 46), _NAME, theme.IVORY)
        held = len(climb.stars_at(self.career, event))
        draw_stars(canvas, (x, rect.top + 179), 30, [place < held for place in range(3)])
        price, colour = self._price()
        canvas.text(price, (x, rect.bottom - 21), theme.SMALL_BOLD, colour, "centre", room)


class BossCard(EventCard):
    def _draw_contents(self, canvas: Canvas, rect: FRect) -> None:
        career, room = self.career, hotel().room_of(self.event)
        is_out, left = climb.is_boss_out(career, room), rect.left + 122
        portrait = centred((rect.left + 60, rect.centery), 92, 92)
        canvas.sprite(emblem_of(self.event), portrait, tint="" if is_out else "#9a9fb4")
        used = canvas.text(RIVALS[room.boss], (left, rect.top + 30), theme.Style(25, "Bold", True))
        self._draw_house_rule(canvas, (left + used + 80, rect.top + 31), 140)
        if is_out:
            beaten = room.id in career.beaten
            words = "Beaten, and glad of a rematch" if beaten else "Waiting for you, heads-up"
            canvas.text(words, (left, rect.top + 60), theme.BODY, theme.MUTED)
            price, colour = self._price()
            canvas.text(price, (left, rect.top + 85), theme.SMALL_BOLD, colour)
        else:
            held, wanted = climb.stars_in(career, room), climb.stars_for_boss(career, room)
            words = f"Comes out for {wanted} stars"
            canvas.text(words, (left, rect.top + 57), theme.BODY, theme.MUTED)
            middle = (left + wanted * 13.5, rect.top + 85)
            draw_stars(canvas, middle, 26, [place < held for place in range(wanted)])
        keepsake = centred((rect.right - 66, rect.top + 44), 66, 66)
        canvas.fill(FRect(rect.right - 132, rect.top + 16, 1, rect.height - 32), GILT)
        canvas.sprite(f"keepsakes/{room.boss}", keepsake, dim=not is_out)
        won = "Yours" if room.id in career.beaten else "To be won"
        canvas.text(won, (keepsake.centerx, rect.bottom - 20), theme.SMALL, theme.MUTED, "centre")
