"""The pictures of After Hours are fit for where the game shows them."""

from itertools import combinations

import numpy as np
import pytest

from tests.support.sprites import GOLD, closest_pair, contrast, luminance, names_in, pixels
from tools.art import after_hours
from tools.art.svg import SPRITES

GOODS = names_in("after-hours/charms") + names_in("after-hours/services")
DECKS = names_in("after-hours/decks")


def test_the_committed_files_are_what_the_script_draws():
    committed = {
        file.relative_to(SPRITES).as_posix(): file.read_text(encoding="utf-8")
        for file in (SPRITES / "after-hours").rglob("*.svg")
    }
    drawn = after_hours.drawings()
    stale = [name for name in drawn | committed if drawn.get(name) != committed.get(name)]
    assert not stale, "run: python -m tools.art.after_hours"


@pytest.mark.parametrize("name", [*GOODS, "after-hours/emblem.svg", "after-hours/tip.svg"])
def test_an_icon_fills_its_square_uncut_and_shows_on_a_dark_mount(name):
    icon = pixels(name, (72, 72))
    solid = icon[..., 3] > 128
    assert solid.shape == (72, 72)
    assert solid.mean() > 0.15
    assert not solid[[0, -1]].any()
    assert not solid[:, [0, -1]].any()
    assert (solid & (luminance(icon) > 0.15)).mean() > 0.05


def test_no_two_goods_look_alike():
    icons = {name: pixels(name, (24, 24)) for name in GOODS}
    on_black = {name: icon[..., :3] * icon[..., 3:] / 255 for name, icon in icons.items()}
    for one, other in combinations(GOODS, 2):
        assert np.abs(on_black[one] - on_black[other]).mean() > 15, (one, other)


@pytest.mark.parametrize("name", ["room", "bar"])
def test_a_backdrop_is_opaque_and_text_can_be_read_below_its_top_quarter(name):
    backdrop = pixels(f"after-hours/{name}.svg", (400, 225))
    assert backdrop.shape[:2] == (400, 225)
    assert backdrop[..., 3].min() >= 250
    assert contrast(GOLD, backdrop[60:340, 66:185]) >= 4.5


@pytest.mark.parametrize("name", DECKS)
def test_a_back_looks_the_same_from_either_end(name):
    back = pixels(name, (250, 350))
    assert (np.abs(back - back[::-1, ::-1]).max(axis=2) > 90).mean() < 0.01


def test_the_decks_differ_from_each_other_and_from_the_hotels_backs():
    difference, *pair = closest_pair(DECKS + names_in("backs"), (50, 70))
    assert difference > 15, pair
