import pytest

from tools.driver import Driver


@pytest.fixture
def open_window(tmp_path):
    """Opens the game on one saves folder, closing the window that was open before."""
    opened = []

    def open_(size=(960, 540), **settings):
        while opened:
            opened.pop().close()
        opened.append(Driver(tmp_path / "saves", size, **{"coach_pointed_out": True} | settings))
        return opened[0]

    yield open_
    while opened:
        opened.pop().close()


@pytest.fixture
def window(open_window):
    return open_window()
