from concurrent.futures import Future

import pytest

from game.career.manager import CareerManager
from game.coach.grades import Accuracy
from game.session.home import Home


def not_graded(work):
    future = Future()
    future.set_result(Accuracy())
    return future


@pytest.fixture
def open_copy(tmp_path, monkeypatch):
    """Each call is another run of the game on the same saves folder."""
    monkeypatch.setattr("os.fsync", lambda _: None)
    homes = []

    def open_(seed=1, folder="saves", history=False):
        homes.append(Home(tmp_path / folder))
        if not history:
            homes[-1].historian.record = lambda *_: None
            homes[-1].worker.submit = not_graded
        return CareerManager(homes[-1], "Zoë", seed)

    yield open_
    for home in homes:
        home.close()


@pytest.fixture
def manager(open_copy):
    manager = open_copy()
    manager.open()
    return manager
