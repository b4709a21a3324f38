import pytest

from tools.monkey import Monkey, roam_from_stops
from tools.tour import TOURS


@pytest.mark.parametrize(
    ("events", "places"), [(300, 2), pytest.param(6000, 12, marks=pytest.mark.slow)]
)
def test_random_input_meets_no_exception_and_no_dead_end(tmp_path, events, places):
    monkey = Monkey(tmp_path, seed=1)
    try:
        monkey.run(events)
    finally:
        monkey.driver.close()
    assert len(monkey.seen) >= places


@pytest.mark.parametrize(
    "every",
    [pytest.param(False, marks=pytest.mark.slow), pytest.param(True, marks=pytest.mark.release)],
)
@pytest.mark.parametrize("walk", TOURS)
def test_random_input_from_the_stops_of_the_tours(walk, every):
    assert len(roam_from_stops(walk, 60, seed=1, every=every)) > 1
