"""What is printed on the blackjack felt, and the shoe that stands on it."""

import math

import pygame
from pygame import FRect

from game.engine.blackjack.rules import BlackjackRules
from game.session.blackjack.wording import house_rules
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.viewport import DESIGN_HEIGHT, DESIGN_WIDTH, Viewport

SHOE = FRect(1010, 300, 120, 88)
_PRINT = FRect(300, 394, 680, 72)
_RADIUS, _MIDDLE = 2600, 53
_STYLE = theme.Style(16, "Semibold", fixed=True)
_FINE_SCALE = 3
"""Letters are set on a finer grid than the window's, or they would wobble along the arc."""


def _print_on_arc(sheet: Canvas, text: str, style: theme.Style, y: float) -> None:
    widths = [sheet.text_width(letter, style) + style.size * 0.1 for letter in text]
    along = -sum(widths) / 2
    for letter, width in zip(text, widths, strict=True):
        angle = (along + width / 2) / _RADIUS
        along += width
        at = (_PRINT.width / 2 + _RADIUS * math.sin(angle), y - _RADIUS * (1 - math.cos(angle)))
        upright = sheet.lettering(letter, style, theme.IVORY)
        sheet.picture(pygame.transform.rotozoom(upright, math.degrees(angle), 1), at)


def print_rules(canvas: Canvas, rules: BlackjackRules) -> None:
    half = _PRINT.width / 2 - 50
    y, arc = _MIDDLE - _RADIUS + math.sqrt(_RADIUS**2 - half**2), f"A{_RADIUS} {_RADIUS} 0 0"
    band = (
        f"M52 {y - 13:.1f}{arc} 0 {_PRINT.width - 52} {y - 13:.1f}a13 13 0 0 1 4 26"
        f"{arc} 1 48 {y + 13:.1f}a13 13 0 0 1 4 -26Z"
    )
    look = f'fill="#000000" fill-opacity="0.2" stroke="{theme.GOLD}" stroke-width="1.4"'
    canvas.shape(f'<path d="{band}" {look}/>', _PRINT)
    size = (int(_PRINT.width * _FINE_SCALE), int(_PRINT.height * _FINE_SCALE))
    design = (DESIGN_WIDTH * _FINE_SCALE, DESIGN_HEIGHT * _FINE_SCALE)
    sheet = Canvas(pygame.Surface(size, pygame.SRCALPHA), Viewport(design, design))
    sheet.surface.fill(theme.IVORY + "00")
    *main, small_print = house_rules(rules)
    _print_on_arc(sheet, "  ·  ".join(main).upper(), _STYLE, _MIDDLE)
    printed = pygame.transform.smoothscale(sheet.surface, canvas.pixel_rect(_PRINT).size)
    canvas.picture(printed, _PRINT.center)
    beside = FRect(115, 374, 320, 38)
    canvas.paragraph(small_print, beside, theme.Style(14, fixed=True), theme.IVORY, "centre")


def draw_shoe(canvas: Canvas, rules: BlackjackRules, cards_left: int) -> None:
    """Cards leave at the mouth, on the left; the cut card comes nearer as they do."""
    canvas.sprite("props/shoe", SHOE)
    well = FRect(SHOE.left + 43, SHOE.top + 15, 68, 58)
    per_card = well.width / (52 * rules.decks)
    if cards_left:
        edges = "".join(f"M{x} 0v58" for x in range(2, 68, 3))
        cards = f'<rect width="68" height="58" fill="#efe8d6"/><path d="{edges}" stroke="#a9a08a"/>'
        with canvas.clipped(FRect(well.topleft, (cards_left * per_card, well.height))):
            canvas.shape(cards, well)
    to_cut = cards_left - rules.cut_card
    if rules.fresh_shoe:
        note = "Shuffled every round"
    elif to_cut > 0:
        canvas.box(FRect(well.left + to_cut * per_card - 2, well.top - 5, 4, 68), "#e8372f", 2)
        note = f"{to_cut} cards to the cut"
    else:
        note = "New shoe next"
    canvas.pill(note, (SHOE.centerx, SHOE.top - 10), theme.Style(14), width=220)
