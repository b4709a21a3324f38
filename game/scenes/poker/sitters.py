"""The people round the poker table: each one's face, plate and badge."""

import math
from collections.abc import Iterable

from game.engine.poker import events
from game.scenes.looks import portrait_sprite
from game.scenes.poker import faces, plates
from game.scenes.poker.plates import Badge
from game.scenes.poker.seating import Layout, Slot
from game.scenes.scene import Context
from game.scenes.table.blinks import Blinks
from game.session.poker.showdown import hand_names
from game.session.poker.view import PokerView, Tell
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.motion import Timer

_HOP_SECONDS, _HOP_HEIGHT = 0.28, 9
_SHADOW = "#7d8394"


class Sitters:
    def __init__(self, context: Context, reviewing: bool) -> None:
        self._context, self._reviewing = context, reviewing
        self._blinks = Blinks()
        self._telling: set[int] = set()
        self._doing: dict[int, Badge] = {}
        """By player: the badge for the event that is being played."""
        self._hopping: list[int] = []
        self._hop = Timer()

    @property
    def moving(self) -> bool:
        return self._hop.running

    def begin(self, event: object, motion: float) -> None:
        match event:
            case Tell(seat):
                self._telling.add(seat)
            case events.BoardDealt() | events.HandStarted():
                self._telling.clear()
            case events.Acted(player):
                self._doing = {player: plates.play_badge(event)}
                if event.paid > event.to_call:
                    self._hopping, self._hop = [player], Timer(_HOP_SECONDS * motion)
            case events.BetReturned(player, amount):
                self._doing = {player: Badge(f"{amount:,} BACK, UNCALLED", theme.IVORY)}
            case events.PotAwarded(shares=shares):
                self._telling.clear()
                self._hopping, self._hop = [*dict(shares)], Timer(_HOP_SECONDS * motion)

    def ended(self) -> None:
        self._doing = {}

    def update(self, dt: float, view: PokerView) -> None:
        self._hop.update(dt)
        if self._blinks.due(dt) and not self._context.settings.reduced_motion:
            seats = [n for n in range(1, len(view.seats)) if not _is_out(view, n)]
            self._blinks.blink([n for n in seats if faces.expression(view, n) == faces.CALM])
            self._context.redraw()

    def face(self, view: PokerView, number: int) -> str:
        seat, expression = view.seats[number], faces.expression(view, number)
        if number == 0:
            return portrait_sprite(self._context.home.profiles.of(seat.name).portrait)
        player = view.player_at(number)
        if number in self._telling and player and not (player.folded or player.shown):
            expression = "tell"
        elif number == self._blinks.shut and expression == faces.CALM:
            expression = "blink"
        return portrait_sprite(seat.portrait, expression)

    def prepare(self, staged: Iterable[tuple[PokerView, Layout]]) -> None:
        wanted = {
            (self.face(view, number), slot.face_size, *_shading(view, number))
            for view, layout in staged
            for number, slot in layout.slots.items()
        }
        canvas = self._context.canvas
        for sprite, size, dim, tint in wanted:
            canvas.sprite_picture(sprite, (canvas.px(size), canvas.px(size)), dim=dim, tint=tint)

    def draw(
        self, canvas: Canvas, view: PokerView, number: int, slot: Slot, chips: int, lined_up: bool
    ) -> None:
        seat, hand, out = view.seats[number], view.hand, _is_out(view, number)
        in_turn = seat.player is not None and hand.turn == seat.player
        edge = theme.GOLD if in_turn else theme.MINT if seat.player in hand.winners else None
        stack = "All-in" if lined_up and not (chips or hand.awards) else f"{chips:,}"
        plates.draw_plate(canvas, slot, seat.name, stack, edge=edge, out=out)
        hop = math.sin(self._hop.progress * math.pi) * (seat.player in self._hopping)
        dim, tint = _shading(view, number)
        canvas.sprite(
            self.face(view, number), slot.face.move(0, -_HOP_HEIGHT * hop), dim=dim, tint=tint
        )
        badge, player = self._badge(view, number, lined_up), view.player_at(number)
        if (tag := plates.tag(view, number)) and tag != badge:
            plates.draw_tag(canvas, slot, tag)
        watched = number and self._context.settings.seat_statistics and seat.habits.hands
        if watched and player and not (player.shown or hand.awards):
            plates.draw_habits(canvas, slot, seat.habits)
        if badge:
            plates.draw_badge(canvas, slot, badge)

    def _badge(self, view: PokerView, number: int, lined_up: bool) -> Badge | None:
        hand, player = view.hand, view.seats[number].player
        if player is not None:
            if player in self._doing:
                return self._doing[player]
            if self._reviewing and hand.turn == player:
                return Badge("TO ACT", theme.GOLD)
            if lined_up and len(hand.board) < 5:
                return Badge(hand_names(hand)[player], theme.IVORY) if hand.board else None
        return plates.badge(view, number)


def _shading(view: PokerView, number: int) -> tuple[bool, theme.Colour]:
    """Grey once out of the game, but only in shadow after a fold: the face still reacts."""
    player = view.player_at(number)
    return player is None, _SHADOW if player and player.folded else ""


def _is_out(view: PokerView, number: int) -> bool:
    player = view.player_at(number)
    return player is None or player.folded
