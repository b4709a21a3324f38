"""Measures of a sprite, taken from the pixels that pygame makes of it."""

from itertools import combinations

import numpy as np
import pygame

from tools.art.svg import SPRITES

IVORY = np.array([0xF4, 0xEF, 0xE2])
GOLD = np.array([0xE6, 0xB5, 0x48])
ROOMS = ("cellar", "palm-court", "ballroom", "library", "penthouse")


def pixels(name, size):
    """Red, green, blue and alpha, indexed by x and then y."""
    picture = pygame.image.load_sized_svg(SPRITES / name, size)
    alpha = pygame.surfarray.array_alpha(picture)
    return np.dstack([pygame.surfarray.array3d(picture), alpha]).astype(float)


def luminance(colours):
    """Relative luminance as WCAG 2 defines it."""
    channels = colours[..., :3] / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def contrast(ink, colours):
    return (luminance(ink) + 0.05) / (luminance(colours).max() + 0.05)


def names_in(folder, pattern="*.svg"):
    return sorted(f"{folder}/{file.name}" for file in (SPRITES / folder).glob(pattern))


def closest_pair(names, size):
    """The smallest mean difference, out of 255, between any two of the pictures."""
    pictures = {name: pixels(name, size)[..., :3] for name in names}
    return min((np.abs(pictures[a] - pictures[b]).mean(), a, b) for a, b in combinations(names, 2))
