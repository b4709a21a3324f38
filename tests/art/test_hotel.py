"""The hotel and its prizes are fit for what the game lays on them."""

import json
from itertools import combinations, pairwise

import numpy as np
import pygame
import pytest

from tests.support.sprites import (
    GOLD,
    IVORY,
    ROOMS,
    closest_pair,
    contrast,
    luminance,
    names_in,
    pixels,
)
from tools.art.hotel.light import across
from tools.art.svg import SPRITES

BOSSES = ("barrow", "ashby", "zaza", "lucian", "meridian")
PRIZES = names_in("trophies") + names_in("keepsakes")
EMBLEMS = [
    name
    for kind in ("event", "train", "medal", "star", "lock")
    for name in names_in("props", f"{kind}*")
]


def layout(name):
    return json.loads((SPRITES / "hotel" / f"{name}.json").read_text(encoding="utf-8"))


def part(picture, box):
    x, y, width, height = box
    return picture[x : x + width, y : y + height]


def test_the_floors_are_stacked_from_the_cellar_up_and_each_has_its_own_colour():
    floors = layout("floors")
    assert tuple(floors) == ROOMS
    for lower, upper in pairwise(map(pygame.Rect, floors.values())):
        assert upper.bottom <= lower.top
    building = pixels("hotel/building.svg", (560, 720))
    assert building[[0, -1], :500, 3].max() == 0
    rooms = [part(building, box) for box in floors.values()]
    assert all(room[..., 3].min() >= 250 and len(room[0]) > 64 for room in rooms)
    for one, other in combinations(rooms, 2):
        assert np.abs(one.mean(axis=(0, 1)) - other.mean(axis=(0, 1))).max() > 8


@pytest.mark.slow
@pytest.mark.parametrize("name", [*(f"rooms/{room}.svg" for room in ROOMS), "hotel/skyline.svg"])
def test_a_backdrop_is_opaque_and_dark_where_the_blinds_are_written(name):
    backdrop = pixels(name, (1280, 720))
    assert backdrop.shape[:2] == (1280, 720)
    assert backdrop[..., 3].min() >= 250
    assert luminance(backdrop[::4, ::4]).mean() < 0.08
    if name.startswith("rooms"):
        assert contrast(IVORY, backdrop[10:120, 48:88]) >= 4.5


@pytest.mark.slow
@pytest.mark.parametrize(("game", "size"), [("poker", (1120, 460)), ("blackjack", (1200, 520))])
def test_the_rooms_tables_differ_but_cover_what_the_green_one_does(game, size):
    names = [f"tables/{game}-{felt}.svg" for felt in ("green", *ROOMS)]
    green, *others = (pixels(name, size)[..., 3] > 200 for name in names)
    for table in others:
        assert (table != green).mean() < 0.002
    difference, *pair = closest_pair(names, (120, 52))
    assert difference > 10, pair


@pytest.mark.parametrize("room", ROOMS)
def test_a_back_looks_the_same_from_either_end(room):
    back = pixels(f"backs/{room}.svg", (250, 350))
    assert (np.abs(back - back[::-1, ::-1]).max(axis=2) > 90).mean() < 0.01


def test_every_boss_has_a_keepsake():
    assert names_in("keepsakes") == sorted(f"keepsakes/{boss}.svg" for boss in BOSSES)


def test_prizes_differ_when_small():
    difference, *pair = closest_pair(PRIZES, (64, 64))
    assert difference > 20, pair


@pytest.mark.parametrize("name", PRIZES + EMBLEMS)
def test_an_icon_fills_its_square_and_is_not_cut_off(name):
    solid = pixels(name, (128, 128))[..., 3] > 128
    assert solid.shape == (128, 128)
    assert solid.mean() > 0.15
    assert not solid[[0, -1]].any()
    assert not solid[:, [0, -1]].any()


def test_the_cabinet_has_room_for_every_prize():
    shelves = [pygame.Rect(box) for box in layout("shelves")]
    assert len(shelves) * 7 >= len(PRIZES)
    for upper, lower in pairwise(shelves):
        assert upper.bottom <= lower.top
    cabinet = pixels("hotel/cabinet.svg", (900, 520))
    for shelf in shelves:
        assert min(shelf.width / 7, shelf.height) >= 96
        assert part(cabinet, shelf)[..., 3].min() >= 250


def test_the_podium_runs_second_first_third_with_blank_faces():
    podium = pixels("props/podium.svg", (600, 200))
    second, first, third = (np.argmax(podium[x, :, 3] > 128) for x in (106, 300, 494))
    assert first < second < third
    for x, top in ((106, second), (300, first), (494, third)):
        assert contrast(GOLD, podium[x - 64 : x + 64, top + 32 : 174]) >= 4.5


def test_a_paint_too_long_for_the_rasteriser_is_refused():
    with pytest.raises(ValueError, match="too many colours"):
        across(*["#123456"] * 9)
