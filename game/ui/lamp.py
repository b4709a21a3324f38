"""Dimming the window, but for a pool of light."""

import pygame
from pygame import FRect, Rect

from game.ui import pictures
from game.ui.canvas import Canvas

_DARK = "#343a4c"
_POOL = (
    '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">'
    f'<stop offset="0.3" stop-color="#ffffff"/><stop offset="1" stop-color="{_DARK}"/>'
    '</radialGradient><rect x="-2" y="-2" width="104" height="104" fill="url(#g)"/>'
)


def dim_around(canvas: Canvas, lit: FRect, within: FRect) -> None:
    """All outside an oval. For a backdrop, as it works on the pixels."""
    surface, pool, whole = canvas.surface, canvas.pixel_rect(lit), canvas.pixel_rect(within)
    light = pygame.transform.scale(pictures.drawing(_POOL, (100, 100), (320, 150)), pool.size)
    seen = pool.clip(whole)
    surface.blit(light, seen, seen.move(-pool.left, -pool.top), pygame.BLEND_RGB_MULT)
    above = Rect(whole.topleft, (whole.width, pool.top - whole.top))
    below = Rect(whole.left, pool.bottom, whole.width, whole.bottom - pool.bottom)
    left = Rect(whole.left, pool.top, pool.left - whole.left, pool.height)
    right = Rect(pool.right, pool.top, whole.right - pool.right, pool.height)
    for part in (above, below, left, right):
        if part.width > 0 and part.height > 0:
            surface.fill(_DARK, part.clip(whole), pygame.BLEND_RGB_MULT)
