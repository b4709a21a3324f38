"""Peak resident memory at 720p, in MB: at a table, then over every scene. Linux only."""

import re
import tempfile
from pathlib import Path

from msgspec.structs import replace

from game.engine.poker.rules import PRESETS, Variant
from game.session.plans import NewPoker
from tools.driver import Driver

HANDS = 25


def _peak() -> float:
    [peak] = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(peak) / 1024


def _play(driver: Driver) -> None:
    """Calling down at nine seats with the coach on, which solves rivers and stages all-ins."""
    rules = replace(PRESETS[Variant.CASH], seats=9)
    driver.start(NewPoker("Zoë", rules, bots=("master", "maniac", "pro"), seed=1))
    while (view := driver.table.game.view).number <= HANDS:
        driver.press("C" if view.options else "Space" if view.seats[0].stack else "B")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), coach=True, coach_pointed_out=True)
        driver.app.finish_starting()
        _play(driver)
        at_table = _peak()
        # Only now, or scenes that no table loads would count towards its figure.
        from tools.tour import tour

        driver.home.settings.override(coach=False)
        list(tour(driver))
        driver.close()
    print(at_table, _peak())
