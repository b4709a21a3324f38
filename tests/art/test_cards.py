"""The deck, judged by the pixels that pygame makes of it."""

import io
from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest

from tests.support.sprites import ROOMS
from tools.art.cards.courts import wallpaper
from tools.art.cards.deck import drawings
from tools.art.cards.palette import BLACK
from tools.art.svg import SPRITES, document

RANKS = "23456789TJQKA"
COURTS = [rank + suit for rank in "JQK" for suit in "cdhs"]
BACKS = [f"backs/{name}" for name in ("crimson", "midnight", "emerald", "ivory", *ROOMS)]
SIGNS = [f"suits/{suit}" for suit in "cdhs"]
INKS = {
    ("cards", "c"): "black",
    ("cards", "d"): "red",
    ("cards", "h"): "red",
    ("cards", "s"): "black",
    ("cards-four-colour", "c"): "green",
    ("cards-four-colour", "d"): "blue",
}
FACES = {f"{deck}/{rank}{suit}": ink for (deck, suit), ink in INKS.items() for rank in RANKS}
SIZE = (125, 175)
SMALLEST = (46, 64)


@cache
def picture(name, size=SIZE):
    return pygame.image.load_sized_svg(SPRITES / f"{name}.svg", size)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def index_of(card):
    width, height = card.get_size()
    return pixels(card)[1 : int(width * 0.26), 1 : int(height * 0.37)]


def ink_colour(area):
    red, green, blue = np.median(area[area.min(axis=2) < 80], axis=0)
    levels = {"red": red, "green": green, "blue": blue}
    *_, second, first = sorted(levels, key=levels.get)
    return first if levels[first] - levels[second] > 40 else "black"


def share_that_differs(first, second):
    return (np.abs(first - second).max(axis=2) > 24).mean()


def light_and_dark(surface):
    """The drawing without its colours, so that a mere recolouring compares as the same."""
    brightness = pixels(surface).sum(axis=2)
    return brightness > brightness.mean()


def test_the_committed_files_are_the_whole_deck_as_the_script_draws_it():
    folders = ("cards", "cards-four-colour", "backs", "suits")
    committed = {
        f"{folder}/{file.name}": file.read_text(encoding="utf-8")
        for folder in folders
        for file in (SPRITES / folder).glob("*.svg")
    }
    assert set(committed) == {f"{name}.svg" for name in [*FACES, *BACKS, *SIGNS]}
    stale = [name for name, drawing in drawings().items() if committed[name] != drawing]
    assert not stale, "run: python -m tools.art.cards"


@pytest.mark.slow
@pytest.mark.parametrize(("name", "ink"), FACES.items())
def test_both_indices_are_in_the_suits_colour(name, ink):
    card = picture(name)
    assert ink_colour(index_of(card)) == ink
    assert ink_colour(index_of(pygame.transform.rotate(card, 180))) == ink


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in FACES if name[-2] in "23456789T"])
def test_a_number_card_shows_that_many_pips_in_the_suits_colour(name):
    middle = picture(name, (250, 350)).subsurface((63, 0, 124, 350))
    inked = pygame.mask.from_threshold(middle, (0, 0, 0), (215, 150, 215))
    assert len(inked.connected_components(300)) == RANKS.index(name[-2]) + 2
    assert ink_colour(pixels(middle)) == FACES[name]


@pytest.mark.slow
@pytest.mark.parametrize("name", [*FACES, *BACKS])
def test_a_card_fills_its_box_but_for_the_rounded_corners(name):
    card = picture(name, (250, 350))
    assert card.get_size() == (250, 350)
    alpha = pygame.surfarray.array_alpha(card)
    x, y = np.indices(alpha.shape) + 0.5
    from_corner_centre = np.hypot(x - x.clip(18, 232), y - y.clip(18, 332))
    assert (alpha[from_corner_centre > 19] == 0).all()
    assert (alpha[from_corner_centre < 17] > 250).all()


def test_every_index_differs_on_the_smallest_card():
    corners = {
        name: index_of(picture(name, SMALLEST)) for name in FACES if name.startswith("cards/")
    }
    for first, second in combinations(corners, 2):
        assert share_that_differs(corners[first], corners[second]) > 0.05, (first, second)


def assert_different_drawings(surfaces):
    for (first, one), (second, other) in combinations(surfaces.items(), 2):
        assert share_that_differs(pixels(one), pixels(other)) > 0.5, (first, second)
        assert (light_and_dark(one) != light_and_dark(other)).mean() > 0.15, (first, second)


def test_the_courts_are_twelve_different_figures():
    figure = (42, 10, 48, 150)
    assert_different_drawings(
        {card: picture(f"cards/{card}").subsurface(figure) for card in COURTS}
    )


def test_the_courts_have_twelve_different_backgrounds():
    def swatch(card):
        file = io.BytesIO(document(250, 350, wallpaper(card, BLACK)).encode())
        return pygame.image.load_sized_svg(file, SIZE).subsurface((88, 8, 30, 90))

    assert_different_drawings({card: swatch(card) for card in COURTS})


def test_the_backs_are_all_different_designs():
    assert_different_drawings(
        {name: picture(name).subsurface((12, 12, 101, 151)) for name in BACKS}
    )


@pytest.mark.parametrize("name", SIGNS)
def test_a_suit_sign_is_white_so_that_it_can_be_tinted(name):
    sign = picture(name, (100, 100))
    solid = pygame.surfarray.array_alpha(sign) == 255
    assert 0.25 < solid.mean() < 0.75
    assert (pixels(sign)[solid] == 255).all()
