from random import Random
from statistics import stdev

import pytest
from msgspec.structs import replace

from game.engine.poker.rules import PRESETS, Variant
from game.simulation import poker
from game.simulation.poker import simulate
from game.simulation.poker_hand import expected_stacks
from tests.support.bots import hand_after

BROKEN = "tests.support.bots:Broken"


def match(names, hands, seed=1, variant=Variant.CASH, cores=1, **rules):
    names = tuple(names.split(","))
    rules = replace(PRESETS[variant], seats=len(names), **rules)
    return simulate(names, rules, hands, seed, cores=cores)


def test_a_seed_gives_one_result_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(poker, "BLOCK_HANDS", 20)
    alone = match("pro,maniac,rock", 61)
    assert match("pro,maniac,rock", 61, cores=2) == alone
    assert match("pro,maniac,rock", 61, seed=2) != alone


@pytest.mark.parametrize("variant", Variant)
def test_every_hand_is_played_and_no_chip_is_made(variant):
    standings = match("pro,shover,station,waiter", 43, variant=variant, ante=2)
    assert [standing.statistics.hands for standing in standings] == [43] * 4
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


def test_an_all_in_is_scored_at_its_equity_pot_by_pot():
    # Of the 42 rivers, 2 give the short stack a set, and 2 others give the queens theirs.
    cards = {0: "AsAd", 1: "QsQd", 2: "JsJd"}
    hand = hand_after("r100 c c 2c7h8d c c 3h r400 c", cards, stacks=(500, 500, 100))
    expected = [(38 * 1100 + 2 * 800) / 42, 2 * 1100 / 42, 2 * 300 / 42]
    assert expected_stacks(hand, Random(0)) == pytest.approx(expected)


def test_an_all_in_before_the_flop_is_sampled():
    hand = hand_after("r1000 c", {0: "AsKs", 1: "QhQd"}, stacks=(1000, 1000))
    samples = [expected_stacks(hand, Random(seed))[0] for seed in range(30)]
    exact = 2000 * (787_966 + 6732 / 2) / 1_712_304
    assert sum(samples) / 30 == pytest.approx(exact, abs=30)
