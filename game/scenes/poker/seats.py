"""The people at the poker table: each one's face, plate and badge.

All of it follows from the view alone, so it gives no cards away.
"""

import math
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import known
from game.engine.poker import events
from game.engine.poker.events import Acted, Verb
from game.engine.poker.habits import Habits
from game.engine.poker.state import Phase
from game.scenes.looks import figure_sprite, portrait_sprite
from game.scenes.poker.seating import Layout, Slot
from game.scenes.scene import Context
from game.scenes.table.felt import Blinks, draw_plate, sized
from game.session.phrases import ordinal
from game.session.poker.showdown import hand_names, net, runner_up, runout_chances, shown_ranks
from game.session.poker.view import PokerView, Tell
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chips import ChipLayer
from game.ui.layout import centred
from game.ui.motion import Timer
from game.ui.pictures import Sprite

CALM, THINKING, PLEASED, STUNG = "", "thinking", "pleased", "stung"
_FOLDED_SHADOW, _OUT_SHADOW = "#666b80", "#454a5c"
_AHEAD, _BEHIND = 0.6, 0.35
_SORE_SHARE = 0.08
"""Losing this much of a stack hurts."""
_HOP_SECONDS, _HOP_HEIGHT, _SLUMP = 0.3, 11, 8


class Badge(NamedTuple):
    text: str
    colour: theme.Colour


def expression_of(view: PokerView, number: int) -> str:
    hand, player = view.hand, view.seats[number].player
    if player is None:
        return STUNG
    sore = -net(hand, player) >= _SORE_SHARE * hand.setup.stacks[player]
    if hand.players[player].folded:
        return STUNG if sore else CALM
    if player in hand.winners:
        return PLEASED if net(hand, player) >= 0 else CALM
    if hand.awards:
        beaten = runner_up(hand, hand.awards[0])
        return STUNG if sore or (beaten and beaten.player == player) else CALM
    if chances := runout_chances(hand):
        share = chances[player]
        behind = share < _BEHIND * 2 / len(chances)
        return PLEASED if share >= _AHEAD else STUNG if behind else THINKING
    if view.seats[number].trouble:
        return STUNG
    return THINKING if hand.turn == player else CALM


def _play_badge(play: Acted) -> Badge:
    """Its amount is that of the chips in front of the seat."""
    if play.verb is Verb.FOLD:
        return Badge("FOLDED", theme.MUTED)
    if play.verb is Verb.CHECK:
        return Badge("CHECK", theme.SKY)
    if play.all_in:
        return Badge(f"ALL-IN {play.total:,}", theme.CORAL)
    if play.verb is Verb.CALL:
        return Badge(f"CALL {play.total:,}", theme.SKY)
    return Badge(f"{'BET' if play.verb is Verb.BET else 'RAISE TO'} {play.total:,}", theme.AMBER)


def badge(view: PokerView, number: int) -> Badge | None:
    hand, seat, player = view.hand, view.seats[number], view.player_at(number)
    if seat.player is None or player is None:
        return None
    if player.folded:
        return Badge("FOLDED", theme.MUTED)
    if player.shown and hand.board:
        rank = shown_ranks(hand).get(seat.player)
        name = hand_names(hand).get(seat.player) if len(hand.board) == 5 else rank and rank.name
        won = seat.player in hand.winners
        return Badge(name, theme.GOLD if won else theme.IVORY) if name else None
    if hand.turn == seat.player and not player.bet:
        return Badge("THINKING" if number else "YOUR TURN", theme.GOLD)
    if hand.awards or hand.is_over or player.shown:
        return None
    if player.all_in:
        return Badge(f"ALL-IN {player.bet:,}" if player.bet else "ALL-IN", theme.CORAL)
    for play in takewhile(lambda play: play.street == hand.street, reversed(hand.history)):
        if play.player == seat.player and play.total == player.bet:
            if play.verb is Verb.CHECK and player.bet:
                break
            return _play_badge(play) if hand.phase is not Phase.SHOWDOWN else None
    if player.bet and not hand.board and (blind := hand.setup.blinds[seat.player]) >= player.bet:
        size = "BIG" if blind >= hand.setup.big_blind else "SMALL"
        return Badge(f"{size} BLIND {player.bet:,}", theme.IVORY)
    return Badge(f"{player.bet:,}", theme.IVORY) if player.bet else None


def _outcome(view: PokerView, number: int) -> Badge | None:
    hand, seat = view.hand, view.seats[number]
    if seat.player is None or (number and hand.is_over and seat.place and not seat.stack):
        return Badge(f"OUT · {ordinal(seat.place)}" if seat.place else "OUT", theme.MUTED)
    if number and seat.player in hand.winners:
        won = hand.won_by(seat.player)
        return Badge(f"WON {won:,}" if won else "WON", theme.GOLD)
    return None


class _SeatLook(NamedTuple):
    """What follows from a view, worked out once for all of its frames."""

    name: str
    face: str
    shadow: str
    """After a fold a face is only in shadow, and still reacts."""
    edge: theme.Colour | None
    badge: Badge | None
    face_up: bool
    outcome: Badge | None
    habits: Habits | None


class Seats:
    def __init__(self, context: Context, reviewing: bool) -> None:
        self._context, self._reviewing = context, reviewing
        self._blinks = Blinks()
        self._telling: set[int] = set()
        self._doing: dict[int | None, Badge] = {}
        """By player: the badge for the event that is being played."""
        self._hopping: list[int] = []
        self._hop = Timer()
        self._worked_out: tuple[object, list[_SeatLook]] = None, []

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
                self._doing = {player: _play_badge(event)}
                if event.paid > event.to_call:
                    self._hopping, self._hop = [player], Timer(_HOP_SECONDS * motion)
            case events.PotAwarded(shares=shares):
                self._telling.clear()
                self._hopping, self._hop = [*dict(shares)], Timer(_HOP_SECONDS * motion)

    def ended(self) -> None:
        self._doing = {}

    def update(self, dt: float, view: PokerView, layout: Layout) -> None:
        canvas = self._context.canvas

        def calm() -> dict[int, Sprite]:
            return {
                number: sized(canvas, figure_sprite(view.seats[number].portrait, "blink"), s.figure)
                for number, s in layout.slots.items()
                if number and _may_blink(view, number)
            }

        self._hop.update(dt)
        if not self._context.settings.reduced_motion and self._blinks.update(dt, canvas, calm):
            self._context.redraw()

    def sprites(self, canvas: Canvas, view: PokerView, layout: Layout) -> list[Sprite]:
        return [sized(canvas, self._face(view, n), slot.figure) for n, slot in layout.slots.items()]

    def draw_rivals(self, canvas: Canvas, view: PokerView, layout: Layout, risen: float) -> None:
        """Behind the table, from which they have `risen` by this share of their height."""
        looks, placed = self._looks(view), []
        for number, slot in layout.slots.items():
            look = looks[number]
            hops = self._hop.running and view.seats[number].player in self._hopping
            drop = (1 - risen) * slot.figure.height + _SLUMP * bool(look.shadow)
            drop -= _HOP_HEIGHT * math.sin(self._hop.progress * math.pi) if hops else 0
            placed += [(look, slot.figure.move(0, drop))] if number else []

        def paint() -> None:
            # Whoever is in the hand has their shoulders in front.
            for look, place in sorted(placed, key=lambda each: not each[0].shadow):
                canvas.sprite(look.face, place, dim=look.shadow == _OUT_SHADOW, tint=look.shadow)

        canvas.steady("rivals", placed, paint)

    def draw_plates(
        self,
        canvas: Canvas,
        view: PokerView,
        layout: Layout,
        chips: ChipLayer,
        chances: dict[int, Badge],
        banner: FRect,
    ) -> None:
        """A plate makes way for the banner, rather than be half covered."""
        looks = self._looks(view)
        for number, slot in layout.slots.items():
            stack = chips.counted(("stack", number))
            all_in = layout.is_line_up and not (stack or view.hand.awards)
            figure = Badge("All-in" if all_in else f"{stack:,}", theme.GOLD)
            seen = slot, looks[number], figure if slot.roomy else chances.get(number, figure)
            plated = not slot.plate.colliderect(banner)
            paint = partial(_draw_seat, canvas, *seen, mine=number == 0, plated=plated)
            canvas.steady(("seat", number), (seen, plated), paint)

    def _looks(self, view: PokerView) -> list[_SeatLook]:
        profile = self._context.home.profiles.of(view.seats[0].name)
        state = view, self._doing, [*self._telling], self._blinks.shut, self._context.settings
        if (state, profile) != self._worked_out[0]:
            looks = [self._look(view, number) for number in range(len(view.seats))]
            self._worked_out = (state, profile), looks
        return self._worked_out[1]

    def _face(self, view: PokerView, number: int) -> str:
        seat, player = view.seats[number], view.player_at(number)
        if number == 0:
            return portrait_sprite(self._context.home.profiles.of(seat.name).portrait)
        if number in self._telling and player and not (player.folded or player.shown):
            return figure_sprite(seat.portrait, "tell")
        blinks = number == self._blinks.shut and _may_blink(view, number)
        return figure_sprite(seat.portrait, "blink" if blinks else expression_of(view, number))

    def _look(self, view: PokerView, number: int) -> _SeatLook:
        seat, hand, player = view.seats[number], view.hand, view.player_at(number)
        in_turn = seat.player is not None and hand.turn == seat.player
        words = badge(view, number)
        if in_turn and self._reviewing and player and not player.bet:
            words = Badge("TO ACT", theme.GOLD)
        studied = number and self._context.settings.seat_statistics and seat.habits.hands
        return _SeatLook(
            seat.name,
            self._face(view, number),
            _OUT_SHADOW if player is None else _FOLDED_SHADOW if player.folded else "",
            theme.GOLD if in_turn or seat.player in hand.winners else None,
            self._doing.get(seat.player, words),
            player is not None and bool(known(player.cards) if number else player.shown),
            _outcome(view, number),
            seat.habits if studied and player and not player.shown else None,
        )


def _may_blink(view: PokerView, number: int) -> bool:
    player = view.player_at(number)
    return player is not None and not player.folded and expression_of(view, number) == CALM


def _short(name: str) -> str:
    """A hand's name as it is said at a table, where the whole of it would not fit."""
    category, _, rest = name.partition(", ")
    if category.endswith("of a kind"):
        return f"{category.split()[0]} {rest}"
    return category if rest else name.split(" with ")[0]


def _draw_seat(
    canvas: Canvas, slot: Slot, look: _SeatLook, figure: Badge, *, mine: bool, plated: bool
) -> None:
    if plated:
        medallion, out = (look.face, slot.figure) if mine else None, bool(look.shadow)
        plate = draw_plate(canvas, slot.plate, look.name, *figure, look.edge, medallion, out=out)
        if outcome := look.outcome:
            at, colours = (plate.centerx, plate.top - 10), (theme.INK, outcome.colour)
            canvas.pill(outcome.text, at, theme.BODY_BOLD, *colours, width=plate.width)
        if look.habits:
            _draw_habits(canvas, slot, look.habits)
    if look.badge:
        place, words = slot.hand_name if look.face_up else slot.badge, look.badge.text
        if canvas.text_width(words, theme.TAG) > place.width - 20:
            words = _short(words)
        canvas.pill(words, place.center, theme.TAG, theme.INK, look.badge.colour, width=place.width)


def _draw_habits(canvas: Canvas, slot: Slot, habits: Habits) -> None:
    line, face = canvas.line_height(theme.TAG) - 2, slot.face
    box = centred((face.centerx, face.top - line), 92 * canvas.text_scale, 2 * line + 6)
    box.width = min(box.width, slot.plate.width)
    if slot.roomy:
        box.midright = slot.plate.move(-16, 0).midleft
    else:
        box.clamp_ip(FRect(slot.plate.left, 44, slot.plate.width, 400))
    canvas.box(box, theme.SHADE, 8)
    for text, drop in ((f"Plays {habits.vpip:.0f}%", -0.5), (f"raises {habits.pfr:.0f}%", 0.5)):
        at = (box.centerx, box.centery + drop * line)
        canvas.text(text, at, theme.Style(14), theme.IVORY, "centre", box.width - 6)
