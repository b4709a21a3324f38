"""What is printed on the blackjack felt, and the shoe that stands on it."""

import math

import pygame
from pygame import FRect

from game.engine.blackjack.rules import BlackjackRules
from game.session.blackjack.wording import house_rules
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.viewport import DESIGN_HEIGHT, DESIGN_WIDTH, Viewport

SHOE = FRect(960, 44, 165, 121)
PRINT = FRect(340, 140, 600, 124)

_RADIUS = 1150
_LINES = (
    (theme.Style(25, "Bold", serif=True), 56),
    (theme.Style(16, "Semibold"), 87),
    (theme.Style(15), 112),
)
"""Each line's type, and how far down `PRINT` its middle is."""
_FINE_SCALE = 4
"""Letters are set on a finer grid than the window's, or they would wobble along the arc."""


def _print_on_arc(sheet: Canvas, text: str, style: theme.Style, y: float) -> None:
    widths = [sheet.text_width(letter, style) + style.size * 0.1 for letter in text]
    along = -sum(widths) / 2
    for letter, width in zip(text, widths, strict=True):
        angle = (along + width / 2) / _RADIUS
        along += width
        at = (PRINT.width / 2 + _RADIUS * math.sin(angle), y - _RADIUS * (1 - math.cos(angle)))
        upright = sheet.lettering(letter, style, theme.IVORY)
        sheet.picture(pygame.transform.rotozoom(upright, math.degrees(angle), 1), at)


def print_rules(canvas: Canvas, rules: BlackjackRules) -> None:
    half, middle = PRINT.width / 2 - 20, _LINES[1][1]
    y, arc = middle - _RADIUS + math.sqrt(_RADIUS**2 - half**2), f"A{_RADIUS} {_RADIUS} 0 0"
    band = (
        f"M23 {y - 13:.1f}{arc} 0 {PRINT.width - 23} {y - 13:.1f}a13 13 0 0 1 6 26"
        f"{arc} 1 17 {y + 13:.1f}a13 13 0 0 1 6 -26Z"
    )
    look = f'fill="#000000" fill-opacity="0.16" stroke="{theme.GOLD}" stroke-width="1.4"'
    canvas.shape(f'<path d="{band}" {look}/>', PRINT)
    size = (int(PRINT.width * _FINE_SCALE), int(PRINT.height * _FINE_SCALE))
    design = (DESIGN_WIDTH * _FINE_SCALE, DESIGN_HEIGHT * _FINE_SCALE)
    sheet = Canvas(pygame.Surface(size, pygame.SRCALPHA), Viewport(design, design))
    sheet.surface.fill(theme.IVORY + "00")
    for index, (text, (style, y)) in enumerate(zip(house_rules(rules), _LINES, strict=True)):
        _print_on_arc(sheet, text.upper() if index < 2 else text, style, y)
    printed = pygame.transform.smoothscale(sheet.surface, canvas.pixel_rect(PRINT).size)
    canvas.picture(printed, PRINT.center)


def draw_shoe(canvas: Canvas, rules: BlackjackRules, cards_left: int) -> None:
    """Cards leave at the mouth, on the left; the cut card comes nearer as they do."""
    well = FRect(SHOE.left + 59, SHOE.top + 21, 93, 79)
    per_card = well.width / (52 * rules.decks)
    if cards_left:
        edges = "".join(f"M{x} 0v79" for x in range(2, 93, 3))
        cards = f'<rect width="93" height="79" fill="#efe8d6"/><path d="{edges}" stroke="#a9a08a"/>'
        with canvas.clipped(FRect(well.topleft, (cards_left * per_card, well.height))):
            canvas.shape(cards, well)
    to_cut = cards_left - rules.cut_card
    if rules.fresh_shoe:
        note = "Shuffled every round"
    elif to_cut > 0:
        canvas.box(FRect(well.left + to_cut * per_card - 2, well.top - 6, 5, 91), "#e8372f", 2)
        note = f"{to_cut} cards to the cut"
    else:
        note = "Cut card is out: new shoe next"
    canvas.pill(note, (SHOE.centerx, SHOE.bottom + 12), theme.Style(14))
