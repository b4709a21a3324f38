import pytest

from tools.monkey import Monkey, roam_from_each_stop
from tools.tour import TOURS


@pytest.fixture
def monkey(tmp_path):
    yield (monkey := Monkey(tmp_path, seed=1))
    monkey.driver.close()


@pytest.mark.parametrize(
    ("events", "places"),
    [
        (150, 2),
        pytest.param(1500, 8, marks=pytest.mark.slow),
        pytest.param(6000, 12, marks=pytest.mark.release),
    ],
)
def test_random_input_meets_no_exception_and_no_dead_end(monkey, events, places):
    monkey.run(events)
    assert len(monkey.seen) >= places


@pytest.mark.slow
@pytest.mark.parametrize("walk", TOURS)
def test_random_input_in_each_kind_of_scene(monkey, walk):
    monkey.revisit(walk, 25)
    assert len(monkey.seen) > 1


@pytest.mark.release
@pytest.mark.parametrize("walk", TOURS)
def test_random_input_from_each_stop_of_the_tours(walk):
    assert len(roam_from_each_stop(walk, 60, seed=1)) > 2
