"""What is printed on the blackjack felt, and the shoe that stands on it."""

import math

import pygame
from pygame import FRect

from game.engine.blackjack.rules import BlackjackRules
from game.session.blackjack.wording import house_rules
from game.ui import theme
from game.ui.canvas import Canvas

_ARC_CENTRE = (640, -760)
_LINES = ((theme.Style(25, "Bold", serif=True), 192), (theme.Style(16, "Semibold"), 221))
_SMALL_PRINT = (theme.Style(15), 246)
SHOE = FRect(960, 44, 165, 121)


def _print_on_arc(canvas: Canvas, text: str, style: theme.Style, y: float) -> None:
    radius, spacing = y - _ARC_CENTRE[1], style.size * 0.1
    widths = [canvas.text_width(letter, style) + spacing for letter in text]
    along = -sum(widths) / 2
    for letter, width in zip(text, widths, strict=True):
        angle = (along + width / 2) / radius
        along += width
        # Twice the size and scaled down, which keeps turned letters crisp and evenly set.
        large = canvas.lettering(letter, style._replace(size=2 * style.size), theme.IVORY)
        at = (_ARC_CENTRE[0] + radius * math.sin(angle), _ARC_CENTRE[1] + radius * math.cos(angle))
        turned = pygame.transform.rotozoom(large, math.degrees(angle), 1)
        canvas.picture(pygame.transform.smoothscale_by(turned, 0.5), at)


def print_rules(canvas: Canvas, rules: BlackjackRules) -> None:
    band = '<path d="M6 8Q330 121 654 8M0 32Q330 146 660 32" fill="none" stroke="{}" {}/>'
    look = 'stroke-width="1.5" stroke-opacity="0.7"'
    canvas.shape(band.format(theme.GOLD, look), FRect(310, 145, 660, 100))
    for index, (text, (style, y)) in enumerate(
        zip(house_rules(rules), (*_LINES, _SMALL_PRINT), strict=True)
    ):
        _print_on_arc(canvas, text.upper() if index < 2 else text, style, y)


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
