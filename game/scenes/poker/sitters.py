"""The people round the poker table: each one's face, plate and badge."""

import math
from functools import partial
from typing import NamedTuple

from game.engine.poker import events
from game.engine.poker.habits import Habits
from game.scenes.looks import portrait_sprite
from game.scenes.poker import faces, plates
from game.scenes.poker.faces import Look
from game.scenes.poker.plates import Badge
from game.scenes.poker.seating import Layout, Slot
from game.scenes.scene import Context
from game.scenes.table.blinks import Blinks
from game.session.poker.showdown import shown_ranks
from game.session.poker.view import PokerView, Tell
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chips import ChipLayer
from game.ui.motion import Timer
from game.ui.pictures import Sprite

_HOP_SECONDS, _HOP_HEIGHT = 0.28, 9


class _Shown(NamedTuple):
    """What follows from a view, worked out once for all of its frames."""

    name: str
    face: str
    look: Look
    edge: theme.Colour | None
    badge: Badge | None
    tag: Badge | None
    habits: Habits | None


class Sitters:
    def __init__(self, context: Context, reviewing: bool) -> None:
        self._context, self._reviewing = context, reviewing
        self._blinks = Blinks()
        self._telling: set[int] = set()
        self._doing: dict[int | None, Badge] = {}
        """By player: the badge for the event that is being played."""
        self._hopping: list[int] = []
        self._hop = Timer()
        self._worked_out: tuple[object, list[_Shown]] = None, []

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

    def update(self, dt: float, view: PokerView, layout: Layout) -> None:
        canvas = self._context.canvas

        def calm() -> dict[int, Sprite]:
            return {
                number: _sized(canvas, portrait_sprite(view.seats[number].portrait, "blink"), slot)
                for number, slot in layout.slots.items()
                if number and faces.look_of(view, number) == Look(faces.CALM)
            }

        self._hop.update(dt)
        if not self._context.settings.reduced_motion and self._blinks.update(dt, canvas, calm):
            self._context.redraw()

    def sprites(self, canvas: Canvas, view: PokerView, layout: Layout) -> list[Sprite]:
        return [
            _sized(canvas, self._face(view, number, faces.look_of(view, number)), slot)
            for number, slot in layout.slots.items()
        ]

    def draw(
        self,
        canvas: Canvas,
        view: PokerView,
        layout: Layout,
        chips: ChipLayer,
        chances: dict[int, Badge],
    ) -> None:
        settings, profiles = self._context.settings, self._context.home.profiles
        lined_up, doing = layout.is_line_up, (self._doing, [*self._telling], self._blinks.shut)
        state = view, lined_up, doing, settings, profiles.of(view.seats[0].name)
        if state != self._worked_out[0]:
            seats = range(len(view.seats))
            self._worked_out = state, [self._shown(view, number, lined_up) for number in seats]
        for number, slot in layout.slots.items():
            shown, stack = self._worked_out[1][number], chips.counted(("stack", number))
            hops = self._hop.running and view.seats[number].player in self._hopping
            lift = _HOP_HEIGHT * math.sin(self._hop.progress * math.pi) if hops else 0
            all_in = lined_up and not (stack or view.hand.awards)
            figure = Badge("All-in" if all_in else f"{stack:,}", theme.GOLD)
            seen = slot, shown, chances.get(number, figure) if slot.is_column else figure, lift
            canvas.steady(("seat", number), seen, partial(_draw, canvas, *seen))

    def _face(self, view: PokerView, number: int, look: Look) -> str:
        seat, expression = view.seats[number], look.expression
        if number == 0:
            return portrait_sprite(self._context.home.profiles.of(seat.name).portrait)
        player = view.player_at(number)
        if number in self._telling and player and not (player.folded or player.shown):
            expression = "tell"
        elif number == self._blinks.shut and look == Look(faces.CALM):
            expression = "blink"
        return portrait_sprite(seat.portrait, expression)

    def _shown(self, view: PokerView, number: int, lined_up: bool) -> _Shown:
        seat, hand, look = view.seats[number], view.hand, faces.look_of(view, number)
        in_turn = seat.player is not None and hand.turn == seat.player
        edge = theme.GOLD if in_turn else theme.MINT if seat.player in hand.winners else None
        badge, tag = plates.badge(view, number), plates.tag(view, number)
        if lined_up and len(hand.board) < 5:
            rank = (
                shown_ranks(hand).get(seat.player)
                if hand.board and seat.player is not None
                else None
            )
            badge = Badge(rank.name, theme.IVORY) if rank else None
        badge = Badge("TO ACT", theme.GOLD) if in_turn and self._reviewing else badge
        badge = self._doing.get(seat.player, badge)
        studied = number and self._context.settings.seat_statistics and seat.habits.hands
        habits = seat.habits if studied and not (look.gone or lined_up) else None
        face = self._face(view, number, look)
        return _Shown(seat.name, face, look, edge, badge, tag if tag != badge else None, habits)


def _sized(canvas: Canvas, portrait: str, slot: Slot) -> Sprite:
    return portrait, (canvas.px(slot.face_size), canvas.px(slot.face_size))


def _draw(canvas: Canvas, slot: Slot, shown: _Shown, figure: Badge, lift: float) -> None:
    look = shown.look
    plates.draw_plate(canvas, slot, shown.name, figure, edge=shown.edge, out=look.sits_out)
    canvas.sprite(shown.face, slot.face.move(0, -lift), dim=look.gone, tint=look.shadow)
    if shown.tag and not slot.is_column:
        plates.draw_tag(canvas, slot, shown.tag)
    elif shown.habits:
        plates.draw_habits(canvas, slot, shown.habits)
    if shown.badge:
        plates.draw_badge(canvas, slot, shown.badge)
