"""An all-in, staged: the lights go down, the hands line up, and the chances swing."""

from pygame import FRect

from game.engine.cards import Card
from game.scenes.looks import suit_colour
from game.scenes.poker import seating
from game.scenes.poker.plates import Badge
from game.scenes.poker.seating import Layout, Slot
from game.session.poker.showdown import chances_on, outs
from game.session.poker.view import PokerView
from game.storage.settings import Settings
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import draw_index
from game.ui.layout import centred
from game.ui.motion import Counter, Timer, along, ease_out, overshoot

_CHANGE, _SWING = 0.3, 0.55
_TITLE = centred((640, 30), 240, 50)


class Spotlight:
    def __init__(self) -> None:
        self._change = Timer()
        self._from = self._to = Layout({})
        self._chances: dict[int, Counter] = {}
        """In per cent, by seat."""

    @property
    def on(self) -> bool:
        return self._to.is_line_up

    @property
    def moving(self) -> bool:
        return self._change.running or any(c.timer.running for c in self._chances.values())

    @property
    def layout(self) -> Layout:
        """With the seats part of the way to their places."""
        if not self._change.running:
            return self._to
        share, slots = ease_out(self._change.progress), {}
        for seat, slot in self._to.slots.items():
            start = self._from.slots.get(seat, slot).centre
            slots[seat] = slot._replace(centre=along(start, slot.centre, share))
        return self._to._replace(slots=slots, pot=along(self._from.pot, self._to.pot, share))

    @property
    def destination(self) -> Layout:
        return self._to

    def chances(self, view: PokerView) -> dict[int, Badge]:
        """By seat, as they are on show: once the hands have lined up, and until a pot is paid."""
        if self._change.running or view.hand.awards:
            return {}
        best = max((counter.value for counter in self._chances.values()), default=0)
        return {
            number: Badge(f"{counter.value}%", theme.MINT if counter.value == best else theme.CORAL)
            for number, counter in self._chances.items()
        }

    def switch(self, layout: Layout, motion: float) -> None:
        if layout.is_line_up != self.on:
            self._change, self._chances, self._from = Timer(_CHANGE * motion), {}, self._to
        self._to = layout

    def swing_to(self, view: PokerView, motion: float) -> None:
        if not self.on:
            return
        chances = chances_on(view.hand, view.hand.board)
        for number, seat in enumerate(view.seats):
            if seat.player is not None and seat.player in chances:
                counter = self._chances.setdefault(number, Counter(100 // len(chances)))
                counter.count_to(_per_cent(chances[seat.player]), _SWING * motion)

    def update(self, dt: float) -> None:
        self._change.update(dt)
        for counter in self._chances.values():
            counter.timer.update(dt)

    def finish(self) -> None:
        self.update(self._change.remaining + 2 * _SWING)

    def draw(self, canvas: Canvas, view: PokerView, settings: Settings) -> None:
        title = canvas.lettering("A L L   I N", theme.BANNER, theme.GOLD)
        canvas.picture(title, _TITLE.center, overshoot(self._change.progress))
        if self._change.running or view.hand.awards:
            return
        room = self._to.caption
        canvas.steady("outs", (view, settings), lambda: _draw_outs(canvas, view, settings, room))
        for number, chance in self.chances(view).items():
            # A column has no room beside it, so its plate says the chance.
            if not (slot := self._to.slots[number]).is_column:
                _draw_chance(canvas, slot, self._chances[number].value, chance)

    @property
    def taken(self) -> list[FRect]:
        """What is written on, besides the seats."""
        layout = self._to
        middle = [centred(layout.pot, 460, 44), centred(layout.pot_chips, 170, 90)]
        middle.append(layout.board.inflate(8, 16))
        if layout.is_line_up:
            return [*middle, _TITLE, layout.caption, *map(_chance_place, layout.slots.values())]
        caption = layout.caption.inflate(-280, -10)
        return [*middle, caption, seating.BANNER.inflate(-180, 0), *seating.CORNERS]


def _per_cent(share: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def _chance_place(slot: Slot) -> FRect:
    return centred((slot.face.centerx, slot.face.top - 34), slot.face_size - 10, 58)


def _draw_chance(canvas: Canvas, slot: Slot, per_cent: int, chance: Badge) -> None:
    place, colour = _chance_place(slot), chance.colour
    canvas.box(place, theme.SHADE, 12)
    at = (place.centerx, place.top + 22)
    canvas.text(chance.text, at, theme.Style(32, "Bold"), colour, "centre")
    meter = FRect(place.left + 10, place.bottom - 14, place.width - 20, 6)
    canvas.fill(meter, theme.EDGE)
    if per_cent:
        canvas.fill(FRect(meter.topleft, (meter.width * per_cent / 100, meter.height)), colour)


def _outs_label(view: PokerView, leaders: tuple[int, ...]) -> str:
    if len(leaders) > 1:
        return "To split"
    return "Your outs" if leaders[0] == view.me else f"{view.hand.setup.names[leaders[0]]}’s outs"


def _draw_outs(canvas: Canvas, view: PokerView, settings: Settings, room: FRect) -> None:
    groups: dict[str, list[Card]] = {}
    for leaders, cards in sorted(outs(view.hand).items(), key=lambda out: len(out[0])):
        groups.setdefault(_outs_label(view, leaders), []).extend(cards)
    if not groups:
        return
    widths = {label: canvas.text_width(label, theme.BODY_BOLD) + 26 for label in groups}
    count = sum(map(len, groups.values()))
    step = max(12, min(0.65 * room.height, (room.width - sum(widths.values())) // count))
    strip = centred(room.center, sum(widths.values()) + count * step + 8, room.height)

    def paint() -> None:
        canvas.box(strip, theme.SHADE, 12)
        x = strip.left
        for label, cards in groups.items():
            canvas.text(label, (x + 14, strip.centery), theme.BODY_BOLD)
            x += widths[label]
            for card in cards:
                rank, suit = str(card)[0].replace("T", "10"), str(card)[1]
                place = FRect(x, 0, step - 3, 0.8 * room.height).move_to(centery=room.centery)
                draw_index(canvas, rank, suit, suit_colour(card, settings), place)
                x += step

    canvas.stamp((str(groups), settings.four_colour), strip, paint)
