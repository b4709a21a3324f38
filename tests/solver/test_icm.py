from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.solver.icm import IcmValue, prize_shares


def by_every_order(stacks, prizes):
    expected = [0.0] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = np.prod(
            [stacks[p] / sum(stacks[q] for q in order[i:]) for i, p in enumerate(order)]
        )
        for player, prize in zip(order, prizes, strict=False):
            expected[player] += chance * prize
    return expected


@given(
    st.lists(st.integers(1, 10**9), min_size=2, max_size=5),
    st.lists(st.integers(0, 100), min_size=1, max_size=6),
)
def test_shares_are_those_of_every_finishing_order(stacks, prizes):
    assert prize_shares(stacks, prizes) == pytest.approx(by_every_order(stacks, prizes))


def test_a_player_without_chips_takes_the_last_place():
    assert prize_shares([[60, 40, 0]], (50, 30, 20))[0] == pytest.approx([42, 38, 20])


@pytest.mark.parametrize(("start", "prizes"), [((50, 30, 20), (100,)), ((70, 30), (65, 35))])
def test_with_one_prize_to_play_for_a_chip_is_a_chip(start, prizes):
    worth = IcmValue(start, prizes)
    assert not worth.counts_places
    assert worth(start).tolist() == list(start)


def test_on_the_bubble_a_small_pot_is_worth_its_chips_and_a_stack_costs_more_than_it_wins():
    worth = IcmValue((400, 150, 150, 150), (50, 30, 20))
    small, doubled, out = worth([(399, 153, 149, 149), (250, 300, 150, 150), (550, 0, 150, 150)])
    assert small[1] == pytest.approx(3, rel=0.02)
    assert 0 < doubled[1] < 150 < -out[1]


def test_of_two_who_go_out_together_the_larger_stack_finishes_higher():
    worth = IcmValue((500, 100, 60, 300), (50, 30, 20))
    assert worth((660, 0, 0, 300))[2] == pytest.approx(worth((560, 100, 0, 300))[2])
