"""The portraits, as pygame draws them."""

from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.cast.remarks import FOLDER, tell
from tools.art import portraits
from tools.art.portraits.brushes import cropped
from tools.art.svg import SPRITES

CAST = sorted(file.stem for file in FOLDER.glob("*.toml"))
SITTERS = [*CAST, "dealer"]
EXPRESSIONS = ("thinking", "pleased", "stung")
ROOMS = ("cellar", "palm-court", "ballroom", "library", "penthouse")
STILLS = ["player", "robot", "guest", *(f"player-{room}" for room in ROOMS)]
FIGURES = list((SPRITES / "figures").glob("*.svg"))
FILES = {file.stem: file for file in (SPRITES / "portraits").glob("*.svg")}


@cache
def pixels(name, size=80):
    """Red, green, blue and alpha, indexed by x and then y."""
    picture = pygame.image.load_sized_svg(FILES[name], (size, size))
    alpha = pygame.surfarray.array_alpha(picture)
    return np.dstack([pygame.surfarray.array3d(picture), alpha]).astype(np.int16)


def changed(name, other):
    """Which pixels plainly differ, at the size of a seat."""
    return np.abs(pixels(name) - pixels(other)).max(axis=2) > 40


def test_every_picture_that_the_game_asks_for_exists():
    wanted = {
        *STILLS,
        *SITTERS,
        *(f"{sitter}-{look}" for sitter in SITTERS for look in (*EXPRESSIONS, "blink")),
        *(f"{rival}-tell" for rival in CAST if tell(rival)),
    }
    assert set(FILES) == wanted
    assert {file.stem for file in FIGURES} == {name for name in wanted if "player" not in name}


@pytest.mark.slow
def test_the_committed_files_are_what_the_scripts_write():
    drawn = portraits.drawings()
    assert set(drawn) == {f"{file.parent.name}/{file.name}" for file in (*FILES.values(), *FIGURES)}
    stale = [name for name in drawn if (SPRITES / name).read_text(encoding="utf-8") != drawn[name]]
    assert stale == []


@pytest.mark.slow
def test_each_fills_its_circle_and_no_more():
    radius = np.hypot(*(np.indices((200, 200)) - 99.5))
    alphas = {name: pixels(name, 200)[..., 3] for name in FILES}
    assert [name for name, alpha in alphas.items() if alpha[radius < 98].min() < 250] == []
    assert [name for name, alpha in alphas.items() if alpha[radius > 101].any()] == []


def test_people_differ_at_their_smallest():
    difference, *pair = min(
        (np.abs(pixels(a, 40) - pixels(b, 40))[..., :3].mean(), a, b)
        for a, b in combinations([*SITTERS, *STILLS], 2)
    )
    assert difference > 20, pair


@pytest.mark.parametrize("sitter", SITTERS)
def test_expressions_differ_in_the_face_itself(sitter):
    for pair in combinations([sitter, *(f"{sitter}-{look}" for look in EXPRESSIONS)], 2):
        assert changed(*pair)[28:52, 28:58].mean() > 0.1, pair


@pytest.mark.parametrize("sitter", SITTERS)
def test_a_blink_shows_and_moves_only_the_eyes(sitter):
    across, down = changed(sitter, f"{sitter}-blink").nonzero()
    assert len(across) >= 8
    assert np.ptp(across) < 30
    assert np.ptp(down) < 12


@pytest.mark.parametrize("rival", [rival for rival in CAST if tell(rival)])
def test_a_tell_is_big_enough_to_notice(rival):
    assert changed(rival, f"{rival}-tell").sum() > 200


def test_files_stay_small():
    assert [name for name, file in FILES.items() if file.stat().st_size > 24_000] == []


def test_cropping_leaves_a_shape_inside_the_medallion_alone():
    assert cropped("M80 80L120 80L100 120Z") == "M80 80 120 80 100 120Z"
