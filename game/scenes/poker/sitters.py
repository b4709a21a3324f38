"""The people round the poker table: each one's face, plate and badge."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.poker import events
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

_HOP_SECONDS, _HOP_HEIGHT = 0.28, 9


class _Shown(NamedTuple):
    """What follows from a view, worked out once for all of its frames."""

    look: Look
    won: bool
    badge: Badge | None
    tag: Badge | None
    holding: Badge | None

    @classmethod
    def of(cls, view: PokerView, number: int) -> "_Shown":
        hand, player = view.hand, view.seats[number].player
        rank = shown_ranks(hand).get(player) if hand.board and player is not None else None
        badges = plates.badge(view, number), plates.tag(view, number)
        holding = Badge(rank.name, theme.IVORY) if rank else None
        return cls(faces.look_of(view, number), player in hand.winners, *badges, holding)


class Sitters:
    def __init__(self, context: Context, reviewing: bool) -> None:
        self._context, self._reviewing = context, reviewing
        self._blinks = Blinks()
        self._telling: set[int] = set()
        self._doing: dict[int | None, Badge] = {}
        """By player: the badge for the event that is being played."""
        self._hopping: list[int] = []
        self._hop = Timer()
        self._worked_out: tuple[PokerView, list[_Shown]] | None = None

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
            seats = range(1, len(view.seats))
            self._blinks.blink([n for n in seats if faces.look_of(view, n) == Look(faces.CALM)])
            self._context.redraw()

    def prepare(self, staged: Iterable[tuple[PokerView, Layout]]) -> None:
        """Rasterise the faces that these views will need."""
        wanted = {
            (self._face(view, number, look), slot.face_size, look.gone, look.shadow)
            for view, layout in staged
            for number, slot in layout.slots.items()
            for look in [faces.look_of(view, number)]
        }
        canvas = self._context.canvas
        for sprite, size, dim, tint in wanted:
            canvas.sprite_picture(sprite, (canvas.px(size), canvas.px(size)), dim=dim, tint=tint)

    def draw(self, canvas: Canvas, view: PokerView, layout: Layout, chips: ChipLayer) -> None:
        if self._worked_out is None or self._worked_out[0] is not view:
            seats = range(len(view.seats))
            self._worked_out = view, [_Shown.of(view, number) for number in seats]
        for number, slot in layout.slots.items():
            stack = chips.counted(("stack", number))
            self._draw_one(
                canvas, view, number, slot, self._worked_out[1][number], stack, layout.is_line_up
            )

    def _face(self, view: PokerView, number: int, look: Look) -> str:
        seat, expression = view.seats[number], look.expression
        if number == 0:
            return portrait_sprite(self._context.home.profiles.of(seat.name).portrait)
        player = view.player_at(number)
        if number in self._telling and player and not (player.folded or player.shown):
            expression = "tell"
        elif number == self._blinks.shut and expression == faces.CALM:
            expression = "blink"
        return portrait_sprite(seat.portrait, expression)

    def _draw_one(
        self,
        canvas: Canvas,
        view: PokerView,
        number: int,
        slot: Slot,
        shown: _Shown,
        chips: int,
        lined_up: bool,
    ) -> None:
        seat, hand, look = view.seats[number], view.hand, shown.look
        in_turn = seat.player is not None and hand.turn == seat.player
        edge = theme.GOLD if in_turn else theme.MINT if shown.won else None
        stack = "All-in" if lined_up and not (chips or hand.awards) else f"{chips:,}"
        plates.draw_plate(canvas, slot, seat.name, stack, edge=edge, out=look.sits_out)
        hop = math.sin(self._hop.progress * math.pi) * (seat.player in self._hopping)
        place = slot.face.move(0, -_HOP_HEIGHT * hop)
        canvas.sprite(self._face(view, number, look), place, dim=look.gone, tint=look.shadow)
        badge = shown.holding if lined_up and len(hand.board) < 5 else shown.badge
        badge = Badge("TO ACT", theme.GOLD) if in_turn and self._reviewing else badge
        badge = self._doing.get(seat.player, badge)
        if shown.tag and shown.tag != badge:
            plates.draw_tag(canvas, slot, shown.tag)
        elif (
            number
            and self._context.settings.seat_statistics
            and seat.habits.hands
            and not (look.gone or lined_up)
        ):
            plates.draw_habits(canvas, slot, seat.habits)
        if badge:
            plates.draw_badge(canvas, slot, badge)
