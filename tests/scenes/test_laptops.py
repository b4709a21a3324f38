"""Small screens, other keyboards and other scripts."""

import pygame
import pytest
from pygame import Rect

from game.ui import screen, text, theme
from game.ui.text import from_left_to_right
from tests.support.tables import notices, scene_name, start_poker


def use_screen(monkeypatch, pixels, scale):
    """As Windows has it: sizes in points, a task bar below and a title bar above."""
    width, height = (int(length / scale) for length in pixels)
    room = Rect(0, 32, width, height - 40 - 32)
    monkeypatch.setattr(screen, "room", lambda: room)
    return room


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1, 1.25, 1.5])
@pytest.mark.parametrize("pixels", [(1366, 768), (1920, 1080)])
def test_every_window_size_fits_the_screen(open_window, monkeypatch, pixels, scale):
    room = use_screen(monkeypatch, pixels, scale)
    window = open_window((16384, 16384))
    assert "no room for more" in notices(window)
    sizes = [window.app.display.window.size, screen.least_size(), screen.fitted((1280, 720))]
    assert all(width <= room.width and height <= room.height for width, height in sizes)
    assert screen.fitted((1280, 720))[1] == min(720, room.height)


@pytest.mark.slow
@pytest.mark.parametrize("event", [pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN])
def test_a_window_that_the_system_enlarged_is_not_remembered(window, monkeypatch, event):
    window.app.display.window.resize((1440, 900))
    if event != pygame.WINDOWMAXIMIZED:
        use_screen(monkeypatch, (1440, 900), 1)
    window.post(event)
    window.post(pygame.WINDOWSIZECHANGED, x=1440, y=900)
    window.frame(0.2)
    window.frame(0.2)
    assert window.app.display.viewport.window == (1440, 900)
    assert window.app.settings.window_width == 960


@pytest.mark.parametrize("keys", ["250", "ěřé"])
def test_the_number_row_types_an_amount_whatever_its_letters(window, keys):
    table = start_poker(window)
    for key, digit, letter in zip(keys, "250", "é(à", strict=True):
        window.post(pygame.KEYDOWN, key=ord(key), scancode=getattr(pygame, f"KSCAN_{digit}"), mod=0)
        window.post(pygame.TEXTINPUT, text=letter)
        window.post(pygame.KEYUP, key=ord(key), mod=0)
        window.frame()
    assert table.dock.sizing.field.value == 250


@pytest.mark.slow
@pytest.mark.parametrize("key_comes_first", [True, False])
def test_a_word_is_seen_as_it_is_composed_and_its_enter_starts_nothing(window, key_comes_first):
    window.press("P")
    dialog, surface = window.app.scene, window.app.display.window.surface
    empty = pygame.image.tobytes(surface, "RGB")
    window.post(pygame.TEXTEDITING, text="li ming", start=7, length=0)
    window.frame()
    assert pygame.image.tobytes(surface, "RGB") != empty and dialog.name.text == ""
    if key_comes_first:
        window.key_down("Enter")
    window.post(pygame.TEXTINPUT, text="李明")
    if not key_comes_first:
        window.key_down("Enter")
    window.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    window.settle()
    assert window.app.scene is dialog
    window.press("Enter")
    assert window.table.game.player == "李明"


def test_keys_that_a_laptop_lacks_have_stand_ins(window):
    table = start_poker(window)
    window.press("Ctrl+K")
    assert (window.home.folder / "quicksave.json").exists()
    window.press("Cmd+L")
    assert window.table is not table
    window.press("Cmd+I")
    assert scene_name(window) == "HelpDialog"


def test_quick_load_waits_while_a_dialog_is_open(window):
    start_poker(window)
    window.press("F5", "Ctrl+S", "F9")
    assert scene_name(window) == "SavesDialog"


def test_a_leftward_name_keeps_its_place_in_the_line():
    pieces = [piece for piece in from_left_to_right("To אבי 12 כהן: 500") if piece[0]]
    assert pieces == [("To ", ""), (" כהן", "Hebr"), ("12", ""), ("אבי ", "Hebr"), (": 500", "")]


def ink(words):
    return pygame.mask.from_surface(text.render(words, theme.BODY, 40, theme.IVORY))


def test_hebrew_begins_on_the_right_and_arabic_is_joined(window):
    if not text.width_of("ש", theme.BODY, 40) > text.width_of("?", theme.BODY, 40):
        pytest.skip("this system has no font for Hebrew")
    left, right = sorted(ink("יש").get_bounding_rects(), key=lambda letter: letter.left)
    assert left.width > 2 * right.width, "the narrow yod is first, so on the right"
    assert len(ink("محمد").connected_components()) == 1
