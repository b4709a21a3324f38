"""An all-in, staged: the lights go down, those who are in rise to face you, the chances swing."""

from pygame import FRect

from game.engine.cards import Card
from game.scenes.looks import suit_colour
from game.scenes.poker.seating import CAPTION, Layout, Slot
from game.scenes.poker.seats import Badge
from game.scenes.table.frame import draw_meter
from game.session.poker.showdown import chances_on, outs
from game.session.poker.view import PokerView
from game.storage.settings import Settings
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import draw_index
from game.ui.flourish import headline
from game.ui.layout import centred
from game.ui.motion import Counter, Timer, ease_out, overshoot

_CHANGE, _SWING = 0.35, 0.55
_TITLE = (1020, 678)
"""Where the moves were."""
_OUTS = FRect(CAPTION.left, CAPTION.top, 900, CAPTION.height)
_CHANCE = theme.Style(34, "Bold", fixed=True)


class Spotlight:
    def __init__(self) -> None:
        self.layout = Layout({})
        self._change = Timer()
        self._chances: dict[int, Counter] = {}
        """In per cent, by seat."""

    @property
    def moving(self) -> bool:
        return self._change.running or any(c.timer.running for c in self._chances.values())

    @property
    def risen(self) -> float:
        """Rivals who change places come up from behind the table, so that none crosses it."""
        return ease_out(self._change.progress)

    def chances(self, view: PokerView) -> dict[int, Badge]:
        """By seat, as they are on show: until a pot is paid."""
        if view.hand.awards:
            return {}
        best = max((counter.value for counter in self._chances.values()), default=0)
        return {
            number: Badge(f"{counter.value}%", theme.MINT if counter.value == best else theme.CORAL)
            for number, counter in self._chances.items()
        }

    def switch(self, layout: Layout, motion: float) -> None:
        if layout.is_line_up != self.layout.is_line_up:
            self._chances = {}
            self._change = Timer(_CHANGE * motion * (layout.slots != self.layout.slots))
        self.layout = layout

    def swing_to(self, view: PokerView, motion: float) -> None:
        if not self.layout.is_line_up:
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
        canvas.picture(headline(canvas, "ALL IN", 66), _TITLE, overshoot(self._change.progress))
        canvas.steady("outs", (view, settings), lambda: _draw_outs(canvas, view, settings))
        for number, chance in self.chances(view).items():
            # In a crowd there is no room for it, so the plate says the chance.
            if (slot := self.layout.slots[number]).roomy:
                _draw_chance(canvas, slot, self._chances[number].value, chance)


def _per_cent(share: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def _draw_chance(canvas: Canvas, slot: Slot, per_cent: int, chance: Badge) -> None:
    place = centred((slot.bet[0], slot.bet[1] + (4 if slot.bet[1] > 500 else -14)), 116, 52)
    canvas.box(place, theme.SHADE, 12)
    canvas.text(chance.text, (place.centerx, place.top + 20), _CHANCE, chance.colour, "centre")
    meter = FRect(place.left + 10, place.bottom - 12, place.width - 20, 6)
    draw_meter(canvas, meter, per_cent / 100, chance.colour)


def _outs_label(view: PokerView, leaders: tuple[int, ...]) -> str:
    if len(leaders) > 1:
        return "To split"
    name = view.hand.setup.names[leaders[0]][:15]
    return "Your outs" if leaders[0] == view.me else f"{name}’s outs"


def _draw_outs(canvas: Canvas, view: PokerView, settings: Settings) -> None:
    groups: dict[str, list[Card]] = {}
    for leaders, cards in sorted(outs(view.hand).items(), key=lambda out: len(out[0])):
        groups.setdefault(_outs_label(view, leaders), []).extend(cards)
    if not groups:
        return
    style = theme.Style(17, "Semibold", fixed=len(groups) > 2)
    widths = {label: canvas.text_width(label, style) + 24 for label in groups}
    count = sum(map(len, groups.values()))
    step = max(12, min(27, (_OUTS.width - sum(widths.values())) // count))
    strip = centred(CAPTION.center, sum(widths.values()) + count * step + 6, 38).clamp(_OUTS)

    def paint() -> None:
        canvas.box(strip, theme.SHADE, 10)
        x = strip.left
        for label, cards in groups.items():
            canvas.text(label, (x + 12, strip.centery), style)
            x += widths[label]
            for card in cards:
                rank, suit = str(card)[0].replace("T", "10"), str(card)[1]
                place = FRect(x, strip.top + 2, step - 3, strip.height - 4)
                draw_index(canvas, rank, suit, suit_colour(card, settings), place)
                x += step

    canvas.stamp((str(groups), settings.four_colour), strip, paint)
