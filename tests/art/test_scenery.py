"""The tables, chips, props, title and hotel, as pygame draws them."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from tools.art import hotel, scenery
from tools.art.svg import SPRITES

FOLDERS = ("tables", "chips", "props", "title", "hotel", "rooms")
ROOMS = ("cellar", "palm-court", "ballroom", "library", "penthouse")
FELTS = ("green", "blue", "red", "charcoal", *ROOMS)
IVORY = np.array([0xF4, 0xEF, 0xE2])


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


def contrast_with_ivory(colours):
    return (luminance(IVORY) + 0.05) / (luminance(colours).max() + 0.05)


def names_in(folder, pattern="*.svg"):
    return sorted(f"{folder}/{file.name}" for file in (SPRITES / folder).glob(pattern))


def closest_pair(names, size):
    """The smallest mean difference, out of 255, between any two of the pictures."""
    pictures = {name: pixels(name, size)[..., :3] for name in names}
    return min((np.abs(pictures[a] - pictures[b]).mean(), a, b) for a, b in combinations(names, 2))


def test_the_committed_files_are_what_the_scripts_write():
    drawn = scenery.drawings() | hotel.drawings()
    committed = ["icon.svg", *(name for folder in FOLDERS for name in names_in(folder, "*"))]
    assert sorted(drawn) == sorted(committed)
    stale = [name for name in drawn if (SPRITES / name).read_text(encoding="utf-8") != drawn[name]]
    assert stale == []


def test_chips_differ_at_table_size():
    difference, *pair = closest_pair(names_in("chips", "[0-9]*.svg"), (32, 23))
    assert difference > 15, pair


@pytest.mark.parametrize("felt", FELTS)
def test_ivory_is_legible_anywhere_on_the_poker_felt(felt):
    table = pixels(f"tables/poker-{felt}.svg", (1120, 460))
    x, y = np.indices(table.shape[:2])
    cloth = table[np.hypot(x - x.clip(230, 890), y - 220) < 172]
    assert cloth[:, 3].min() >= 250
    assert contrast_with_ivory(cloth) >= 4.5


@pytest.mark.parametrize("felt", FELTS)
def test_ivory_is_legible_wherever_blackjack_is_dealt(felt):
    cloth = pixels(f"tables/blackjack-{felt}.svg", (1200, 520))[190:1010, 32:400]
    assert cloth[..., 3].min() >= 250
    assert contrast_with_ivory(cloth) >= 4.5


def test_the_backdrop_is_opaque_and_dark_under_the_menu():
    backdrop = pixels("title/backdrop.svg", (1280, 720))
    assert backdrop[..., 3].min() >= 250
    assert contrast_with_ivory(backdrop[:560]) >= 7
