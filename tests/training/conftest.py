import pytest

from game.session.home import Home


@pytest.fixture
def open_home(tmp_path, monkeypatch):
    """Each call is another copy of the game, on one saves folder."""
    monkeypatch.setattr("os.fsync", lambda _: None)
    opened = []

    def open_():
        opened.append(Home(tmp_path))
        return opened[-1]

    yield open_
    for home in opened:
        home.close()


@pytest.fixture
def home(open_home):
    return open_home()
