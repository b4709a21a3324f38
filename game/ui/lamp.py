"""Dimming the window, but for a pool of light."""

import pygame
from pygame import FRect, Rect, Surface

from game.ui import pictures
from game.ui.canvas import Canvas
from game.ui.theme import mix

_DARK = "#343a4c"
_MASK_SIZE = (200, 96)


def _mask(dark: str) -> Surface:
    markup = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">'
        f'<stop offset="0.3" stop-color="#ffffff"/><stop offset="1" stop-color="{dark}"/>'
        '</radialGradient><rect x="-2" y="-2" width="104" height="104" fill="url(#g)"/>'
    )
    return pictures.drawing(markup, (100, 100), _MASK_SIZE)


def dim_around(canvas: Canvas, lit: FRect, depth: float) -> None:
    """All within the canvas's clip, outside an oval. `depth` runs from 0 to 1."""
    surface, pool = canvas.surface, canvas.pixel_rect(lit)
    whole, dark = surface.get_clip(), mix("#ffffff", _DARK, depth)

    mask = pygame.transform.scale(_mask(dark), pool.size)
    surface.blit(mask, pool, special_flags=pygame.BLEND_RGB_MULT)
    above = Rect(whole.topleft, (whole.width, pool.top - whole.top))
    below = Rect(whole.left, pool.bottom, whole.width, whole.bottom - pool.bottom)
    left = Rect(whole.left, pool.top, pool.left - whole.left, pool.height)
    right = Rect(pool.right, pool.top, whole.right - pool.right, pool.height)
    for part in (above, below, left, right):
        if part.width > 0 and part.height > 0:
            surface.fill(dark, part, pygame.BLEND_RGB_MULT)
