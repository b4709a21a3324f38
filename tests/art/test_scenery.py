"""The tables, chips, props, title and hotel, as pygame draws them."""

import numpy as np
import pytest

from tests.support.sprites import GOLD, IVORY, ROOMS, closest_pair, contrast, names_in, pixels
from tools.art import hotel, scenery
from tools.art.svg import SPRITES

FOLDERS = ("tables", "chips", "props", "title", "hotel", "rooms", "trophies", "keepsakes")
FELTS = ("green", "blue", "red", "charcoal", *ROOMS)


def test_the_committed_files_are_what_the_scripts_write():
    drawn = scenery.drawings() | hotel.drawings()
    backs = (f"backs/{room}.svg" for room in ROOMS)
    committed = [
        "icon.svg",
        *backs,
        *(name for folder in FOLDERS for name in names_in(folder, "*")),
    ]
    assert sorted(drawn) == sorted(committed)
    stale = [name for name in drawn if (SPRITES / name).read_text(encoding="utf-8") != drawn[name]]
    assert stale == []


def test_chips_differ_at_table_size():
    difference, *pair = closest_pair(names_in("chips", "[0-9]*.svg"), (32, 23))
    assert difference > 15, pair


@pytest.mark.slow
@pytest.mark.parametrize("felt", FELTS)
def test_ivory_is_legible_anywhere_on_the_poker_felt(felt):
    table = pixels(f"tables/poker-{felt}.svg", (1120, 460))
    x, y = np.indices(table.shape[:2])
    cloth = table[np.hypot(x - x.clip(230, 890), y - 220) < 172]
    assert cloth[:, 3].min() >= 250
    assert contrast(IVORY, cloth) >= 4.5
    assert contrast(GOLD, cloth) >= 3 or felt not in ROOMS


@pytest.mark.slow
@pytest.mark.parametrize("felt", FELTS)
def test_ivory_is_legible_wherever_blackjack_is_dealt(felt):
    cloth = pixels(f"tables/blackjack-{felt}.svg", (1200, 520))[190:1010, 32:400]
    assert cloth[..., 3].min() >= 250
    assert contrast(IVORY, cloth) >= 4.5
    assert contrast(GOLD, cloth) >= 3 or felt not in ROOMS


def test_the_backdrop_is_opaque_and_dark_under_the_menu():
    backdrop = pixels("title/backdrop.svg", (1280, 720))
    assert backdrop[..., 3].min() >= 250
    assert contrast(IVORY, backdrop[:560]) >= 7
