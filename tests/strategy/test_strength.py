"""Seeded floors on the model's strength. Each is well under what it measures over many seeds."""

import pytest
from msgspec.structs import replace

from game.engine.poker.rules import PRESETS, Variant
from game.simulation.poker import simulate

PLAYERS = "tools.benchmarks.opponents.players"

pytestmark = pytest.mark.release


@pytest.mark.parametrize(
    ("variant", "opponents", "hands", "floor"),
    [
        (Variant.EXTREME, ("rock", "maniac", "bluffer"), 1000, 215),
        (Variant.CASH, ("station",), 1000, 100),
        (Variant.CASH, ("shover",), 400, 500),
        (Variant.CASH, ("waiter",), 400, 55),
        (Variant.CASH, ("waiter",) * 5, 1800, 20),
        (Variant.CASH, (f"{PLAYERS}:Bait",), 3000, 20),
        (Variant.CASH, (f"{PLAYERS}:NeverBluffs",), 2000, 20),
        (Variant.CASH, (f"{PLAYERS}:ThinBait",), 2000, 30),
    ],
)
def test_the_pro_wins_at_least(variant, opponents, hands, floor):
    rules = replace(PRESETS[variant], seats=len(opponents) + 1)
    assert simulate(("pro", *opponents), rules, hands, 1, cores=1)[0].bb_per_100 >= floor
