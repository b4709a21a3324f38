from statistics import stdev

import pytest
from msgspec.structs import replace

from game.engine.poker.rules import PRESETS, Variant
from game.simulation import poker
from game.simulation.poker import simulate

BROKEN = "tests.support.bots:Broken"


def match(names, hands, seed=1, variant=Variant.CASH, cores=1, **rules):
    names = tuple(names.split(","))
    rules = replace(PRESETS[variant], seats=len(names), **rules)
    return simulate(names, rules, hands, seed, cores=cores)


@pytest.mark.slow
def test_a_seed_gives_one_result_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(poker, "BLOCK_HANDS", 20)
    alone = match("pro,maniac,rock", 61)
    assert match("pro,maniac,rock", 61, cores=2) == alone
    assert match("pro,maniac,rock", 61, seed=2) != alone


@pytest.mark.slow
@pytest.mark.parametrize("variant", Variant)
def test_every_hand_is_played_and_no_chip_is_made(variant):
    standings = match("pro,shover,station,waiter", 43, variant=variant, ante=2)
    assert [standing.habits.hands for standing in standings] == [43] * 4
    assert sum(standing.bb_per_100 for standing in standings) == pytest.approx(0, abs=1e-6)
    assert any(standing.bb_per_100 for standing in standings)


def test_duplicate_deals_cancel_the_cards_between_equals():
    for standing in match("pot-odds,pot-odds,pot-odds", 60):
        assert standing.bb_per_100 == pytest.approx(0, abs=1e-6)


def test_a_bot_that_always_fails_loses_exactly_its_blinds():
    broken, raiser = match(f"{BROKEN},min-raiser", 40)
    assert (broken.bb_per_100, broken.ci95, raiser.bb_per_100) == (-75, 0, 75)
    assert broken.faults == 40 and "returned None" in broken.first_fault


@pytest.mark.slow
def test_the_interval_matches_the_spread_between_seeds():
    results = [match("waiter,caller", 400, seed)[1] for seed in range(80)]
    claimed = (sum((result.ci95 / 1.96) ** 2 for result in results) / len(results)) ** 0.5
    assert claimed == pytest.approx(stdev(result.bb_per_100 for result in results), rel=0.25)
