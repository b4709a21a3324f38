import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from game import process
from game.solver.postflop.precision import FULL
from game.storage.text import StorageError
from tests.support.precision import ROUGH

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
process.tune()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _rough_solver():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.strategy.solved.DEFAULT_PRECISION", ROUGH)
        yield


@pytest.fixture
def full_precision(monkeypatch):
    """The solver as players have it."""
    monkeypatch.setattr("game.strategy.solved.DEFAULT_PRECISION", FULL)


@pytest.fixture(scope="session")
def reference():
    """The folder of real hands and exact tables beside the checkout, if it is there."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "reference"
    if not folder.is_dir():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("the reference data is not beside this checkout")
    return folder


@pytest.fixture
def full_disk(monkeypatch):
    """Within `with full_disk():`, no save, setting or player's file can be written."""

    def refuse(path, data):
        raise StorageError("no space left on device")

    @contextmanager
    def filled():
        with monkeypatch.context() as patch:
            patch.setattr("game.storage.documents.write_atomically", refuse)
            yield

    return filled
