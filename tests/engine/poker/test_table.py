from random import Random

import pytest
from msgspec.structs import replace

from game.engine.errors import IllegalActionError
from game.engine.poker.rules import PRESETS, Stakes, Variant
from game.engine.poker.table import hand_setup, new_table, next_hand, rebuy, settle
from tests.support.poker_hands import NAMES, played

CASH, TOURNAMENT = PRESETS[Variant.CASH], PRESETS[Variant.TOURNAMENT]


def first_hand(rules, seats):
    """The button is in the last seat, so seats and players have the same numbers."""
    return next_hand(new_table(replace(rules, seats=seats), seats - 1))


def without(table, *seats):
    return settle(table, [0 if seat in seats else table.stacks[seat] for seat in table.seated])


def posted(table):
    setup = hand_setup(table, NAMES)
    return {name: blind for name, blind in zip(setup.names, setup.blinds, strict=True) if blind}


@pytest.mark.parametrize("seats", range(2, 10))
def test_the_first_hand_has_the_button_where_it_was_asked_for(seats):
    rules = replace(CASH, seats=seats)
    assert [next_hand(new_table(rules, seat)).button for seat in range(seats)] == [*range(seats)]


def test_the_small_blind_is_dead_after_the_big_blind_goes_out_and_then_the_button():
    table = next_hand(without(first_hand(TOURNAMENT, 5), 1))
    assert (table.button, posted(table)) == (0, {"Cy": 20})
    table = next_hand(table)
    assert (table.button, posted(table)) == (1, {"Cy": 10, "Di": 20})
    assert table.seated == (2, 3, 4, 0)


@pytest.mark.parametrize("out", range(3))
def test_heads_up_the_button_posts_the_small_blind_and_acts_first(out):
    table = next_hand(without(first_hand(TOURNAMENT, 3), out))
    setup = hand_setup(table, NAMES)
    assert posted(table)[NAMES[table.button]] == 10
    assert setup.names[played(setup).turn] == NAMES[table.button]
    assert table.big_blind_seat == (0 if out == 2 else 2)


@pytest.mark.parametrize("seats", range(2, 10))
def test_nobody_skips_the_big_blind_or_posts_it_twice_as_players_go_out(seats):
    for seed in range(40):
        rng = Random(seed)
        table = first_hand(replace(TOURNAMENT, level_hands=0), seats)
        due = 0 if seats == 2 else 1
        while True:
            blinds = posted(table)
            assert [name for name in blinds if blinds[name] == 20] == [NAMES[due]]
            leaving = min(rng.choice([0, 0, 1, 1, 2]), len(table.seated) - 1)
            table = without(table, *rng.sample(table.seated, leaving))
            if len(table.seated) == 1:
                break
            last, due = due, min(table.seated, key=lambda seat: (seat - due - 1) % seats)
            table = next_hand(table)
            if table.stacks[last]:
                assert posted(table)[NAMES[last]] == 10


@pytest.mark.parametrize("away", range(3))
@pytest.mark.parametrize("hands_away", [1, 2])
def test_the_blinds_follow_the_button_when_a_third_player_buys_back_in(away, hands_away):
    table = without(first_hand(CASH, 3), away)
    for _ in range(hands_away):
        table = next_hand(table)
    assert hand_setup(next_hand(rebuy(table, away)), NAMES).blinds == (5, 10, 0)


def test_of_two_players_out_in_one_hand_the_one_who_began_with_more_places_higher():
    table = replace(first_hand(TOURNAMENT, 4), stacks=(300, 4000, 900, 800))
    table = settle(table, (0, 5200, 0, 800))
    assert table.places == (4, 0, 3, 0)
    assert without(next_hand(table), 3).places == (4, 1, 3, 2)


def test_players_out_together_with_equal_stacks_share_a_place():
    assert settle(first_hand(TOURNAMENT, 3), (0, 4500, 0)).places == (2, 1, 2)


def test_a_cash_game_has_no_places():
    assert settle(first_hand(CASH, 2), (2000, 0)).places == (0, 0)


def test_a_rebuy_tops_up_to_the_starting_chips_and_is_counted():
    table = rebuy(settle(first_hand(CASH, 2), (1700, 300)), 1)
    assert (table.stacks, table.bought) == ((1700, 1000), (1000, 1700))
    with pytest.raises(IllegalActionError, match="only tops a stack up to 1,000"):
        rebuy(table, 0)


@pytest.mark.parametrize("variant", [Variant.TOURNAMENT, Variant.EXTREME])
def test_only_a_cash_game_has_rebuys(variant):
    with pytest.raises(IllegalActionError, match="Only a cash game"):
        rebuy(without(first_hand(PRESETS[variant], 3), 0), 0)


def test_tournament_blinds_rise_every_so_many_hands():
    table, big_blinds = new_table(replace(TOURNAMENT, level_hands=2), 0), []
    for _ in range(5):
        table = next_hand(table)
        big_blinds.append(hand_setup(table, NAMES).big_blind)
    assert big_blinds == [20, 20, 40, 40, 60]


def test_levels_only_go_up_and_stay_within_what_a_file_can_hold():
    big_blinds = [TOURNAMENT.stakes(number).big_blind for number in range(1, 2000, 10)]
    assert big_blinds == sorted(big_blinds)
    assert 9 * 10**9 < big_blinds[-1] < 10**15


def test_cash_blinds_are_fixed():
    assert CASH.stakes(5000) == Stakes(5, 10, 0)
