import pytest

from tools.layout import faults
from tools.tour import TOURS, tour


@pytest.mark.slow
@pytest.mark.parametrize("walk", TOURS)
def test_every_scene_is_legible_and_within_reach_at_each_text_size(open_window, walk):
    window = open_window((1280, 720))
    found = {stop: faults(window.app) for stop in tour(window, only=[walk])}
    assert found and not {stop: each for stop, each in found.items() if each}
