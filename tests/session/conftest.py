import pytest

from game.session.home import Home
from tests.support.games import ERRATIC


@pytest.fixture
def home(tmp_path, monkeypatch):
    # Only a power cut could tell the difference, and it is most of the time that a save takes.
    monkeypatch.setattr("os.fsync", lambda _: None)
    home = Home(tmp_path / "saves", ERRATIC)
    yield home
    home.close()
