import tracemalloc

import pytest

from game.engine.poker.record import HandRecord, replay
from tests.support.poker_hands import extreme


def war(raises):
    bets = [f"p{1 + number % 2} cbr {number + 1}" for number in range(raises)]
    return HandRecord(extreme(10**6, 10**6), ("d dh p1 AsAd", "d dh p2 KsKd", *bets))


def every_state(record):
    tracemalloc.start()
    states = [steps[-1].hand for _, steps in replay(record)]
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return states, held


@pytest.mark.slow
def test_every_state_of_a_war_of_raises_takes_memory_in_proportion_to_its_length():
    (_, short), (states, long) = every_state(war(1000)), every_state(war(4000))
    assert long < 4.5 * short
    assert [turn.total for turn in states[-1].history] == list(range(1, 4001))
    assert [len(hand.history) for hand in states[2:300]] == list(range(298))
