import pytest
from pygame import FRect

from game.scenes.scene import Scene
from game.ui import theme
from tools.layout import control_faults, faults
from tools.tour import TOURS, tour


@pytest.mark.slow
@pytest.mark.parametrize("walk", TOURS)
def test_every_scene_is_legible_and_within_reach_at_each_text_size(open_window, walk):
    window = open_window((1280, 720))
    found = {stop: faults(window.app) for stop in tour(window, only=[walk])}
    assert found and not {stop: each for stop, each in found.items() if each}


@pytest.mark.release
@pytest.mark.parametrize("size", [(1024, 768), (2560, 1080), (3840, 2160)])
def test_every_scene_draws_at_other_sizes_with_the_longest_name(open_window, size):
    window = open_window(size)
    for stop in tour(window, "李明Дмитрий" * 22):
        assert not list(control_faults(window.app, window.app.canvas.area)), stop


class Sample(Scene):
    def __init__(self, context, paint):
        super().__init__(context)
        self._paint = paint

    def arrange(self, area):
        pass

    def draw(self, canvas):
        canvas.fill(canvas.area, "#ffffff")
        self._paint(canvas)


def write(canvas, y=100, colour="#000000", **room):
    canvas.text(f"Some words at {y}", (100, y), theme.BODY, colour, **room)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "paint"),
    [
        # WebAIM gives these two greys 4.54 and 4.48 on white.
        ("", lambda canvas: write(canvas, colour="#767676")),
        ("at 100%, contrast", lambda canvas: write(canvas, colour="#777777")),
        ("at 100%, cut short", lambda canvas: write(canvas, width=60)),
        ("at 150%, overlap", lambda canvas: (write(canvas), write(canvas, 116))),
        ("at 100%, covered", lambda c: (write(c), c.fill(FRect(90, 90, 50, 20), "#ffffff"))),
        ("at 150%, outside", lambda c: (c.box(FRect(95, 80, 150, 40), "#ffffff"), write(c))),
    ],
)
def test_the_check_finds_each_kind_of_fault(open_window, fault, paint):
    app = open_window((1280, 720)).app
    app.push(Sample(app, paint))
    found = faults(app)
    assert any(each.startswith(fault) for each in found) if fault else not found


@pytest.mark.parametrize("style", [theme.Style(1), theme.TAG, theme.Style(1, "It", serif=True)])
def test_no_capital_is_under_nine_pixels_high_at_1280_by_800(open_window, style):
    canvas = open_window((1280, 800)).app.canvas
    assert canvas.lettering("H", style, theme.IVORY).get_bounding_rect(100).height >= 9
