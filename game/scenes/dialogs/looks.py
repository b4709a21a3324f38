"""Choosing a deck, a card back and a felt, among those that everyone has and those won."""

from collections.abc import Callable, Mapping

from pygame import FRect

from game.engine.cards import parse_cards
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import ASPECT, Pose, draw_card
from game.ui.layout import centred, columns, rows
from game.ui.widgets.choices import Selector

_TABLE_ASPECT = 2.3


class Swatches(Selector[str]):
    """Pictures alone, so that nine are as calm as four. The heading names the one in question."""

    radius = 10.0

    def __init__(
        self,
        options: Mapping[str, str],
        value: str,
        changed: Callable[[str], object],
        paint: Callable[[Canvas, str, FRect], None],
        most_in_a_row: int,
    ) -> None:
        super().__init__(options, value if value in options else next(iter(options)), changed)
        self._paint = paint
        self._rows = -(-len(options) // most_in_a_row)

    @property
    def named(self) -> str:
        return self.options[self.nearest(self.pointer) if self.pointer else self.value]

    def cells(self) -> dict[str, FRect]:
        across = -(-len(self.options) // self._rows)
        cells = [cell for row in rows(self.rect, self._rows, 6) for cell in columns(row, across, 6)]
        return dict(zip(self.options, cells, strict=False))

    def draw_option(self, canvas: Canvas, value: str, cell: FRect, hovered: bool) -> None:
        chosen = value == self.value
        edge = theme.GOLD if chosen else theme.IVORY if hovered else None
        canvas.box(cell, theme.RAISED if chosen else theme.WELL, 10, edge, 2 if chosen else 1)
        self._paint(canvas, value, cell.inflate(-14, -14))


def paint_back(canvas: Canvas, back: str, area: FRect) -> None:
    width = min(area.width, area.height / ASPECT)
    draw_card(canvas, Pose(f"backs/{back}", area.center, width))


def paint_felt(canvas: Canvas, felt: str, area: FRect) -> None:
    place = centred(area.center, area.width, area.width / _TABLE_ASPECT)
    canvas.sprite(f"tables/poker-{felt}", place)


def paint_deck(canvas: Canvas, four_colour: bool, area: FRect) -> None:
    for place, card in enumerate(parse_cards("As Kh Qd Jc")):
        folder = "cards-four-colour" if four_colour and place >= 2 else "cards"
        at = (area.centerx + (place - 1.5) * 46, area.centery)
        draw_card(canvas, Pose(f"{folder}/{card}", at, 58))
