import json
from itertools import islice

import numpy as np
import pytest
from msgspec.structs import replace

from game.bots.strategy.reading import read_ranges
from game.bots.strategy.spots import Kind, betting_of
from game.bots.strategy.tendencies import MOST_OPPONENTS, Tendencies
from game.engine.cards import parse_cards
from game.engine.poker.habits import Habits
from game.engine.poker.record import replay
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import blocked, holding_index
from game.storage.phh.reader import read_hands
from tests.support.bots import hand_after, random_hand, view_after

HEADS_UP = {"stacks": (1000, 1000)}


def weight(weights, cards):
    return weights[holding_index(*parse_cards(cards))]


def learnt(*scripts):
    """What the big blind makes of the button after 400 of each of these hands in turn."""
    tendencies = Tendencies({})
    for script in scripts:
        view = SeatView.of(hand_after(script, **HEADS_UP), 0)
        for _ in range(400):
            tendencies.learn(view)
    return tendencies


@pytest.mark.parametrize(
    ("script", "kind", "size"),
    [
        ("f", Kind.OPEN, 0),
        ("c f f f f", Kind.FREE, 0),
        ("r30", Kind.COLD, 2),
        ("r30 f f f f", Kind.DEFEND, 0.8),
        ("r1000", Kind.HUGE, 1000 / 15),
        ("r30 r90 f f f f", Kind.RERAISED, 0.8),
        ("r30 f f f f c Ks7d2c", Kind.LEAD, 0),
        ("r30 f f f f c Ks7d2c c", Kind.CONTINUE, 0),
        ("r30 f f f f c Ks7d2c c c 3h", Kind.STAB, 0),
        ("r30 f f f f c Ks7d2c r65", Kind.BET, 1),
    ],
)
def test_spots(script, kind, size):
    hand = hand_after(script)
    spot = betting_of(hand).spot(hand.turn)
    assert (spot.kind, spot.size) == (kind, pytest.approx(size))


def test_retraced_betting_agrees_with_the_engine():
    for seed in range(60):
        for hand in list(random_hand(seed))[:-1]:
            betting = betting_of(hand)
            assert (betting.collected, betting.live) == (hand.collected, hand.live)
            assert betting.bets == [player.bet for player in hand.players]
            assert betting.reach == [player.stack + player.bet for player in hand.players]


def test_a_long_raising_war_can_be_read():
    script = " ".join(f"r{total}" for total in range(1, 1200))
    view = view_after(script, "AsKd", stacks=(5000, 5000), extreme=True)
    assert read_ranges(view, Tendencies())[0].sum() == pytest.approx(1)


def test_a_range_leaves_out_the_cards_in_sight_and_nothing_else():
    view = view_after("r25 c Ks7d2c c r30", "AsQd", **HEADS_UP)
    weights = read_ranges(view, Tendencies())[1]
    assert weights.sum() == pytest.approx(1)
    assert np.array_equal(weights == 0, blocked(view.cards + view.board))


def test_an_early_raise_means_more_than_a_late_one():
    early = read_ranges(view_after("r25 f f f f", "3s2d"), Tendencies())[2]
    late = read_ranges(view_after("f f f r25 f", "3s2d"), Tendencies())[5]
    assert weight(early, "AhAd") > 1.5 * weight(late, "AhAd")
    assert weight(early, "Kh9d") < weight(late, "Kh9d")


def test_a_raise_from_someone_who_always_raises_means_nothing():
    weights = read_ranges(view_after("r25", "3s2d", **HEADS_UP), learnt("r25 f"))[1]
    assert weight(weights, "8h4d") > 0.9 * weight(weights, "AhAd")


def test_a_change_of_gear_is_noticed():
    spot = betting_of(hand_after("", **HEADS_UP)).spot(1)
    assert learnt("f").habit("B", spot).stays < 0.05
    assert learnt("f", "r25 f").habit("B", spot).stays > 0.8


def test_memory_stays_small_however_many_come_and_go():
    memory = {}
    for seed in range(150):
        *_, hand = random_hand(seed)
        names = tuple(f"{name}{seed // 100}" for name in hand.setup.names)
        Tendencies(memory).learn(
            SeatView.of(replace(hand, setup=replace(hand.setup, names=names)), 0)
        )
        assert len(memory) <= MOST_OPPONENTS
    assert max(len(json.dumps(tallies)) for tallies in memory.values()) < 3000


def test_statistics():
    hand = hand_after("r30 c f f f c Ks7d2c c r50 c f 3h r100 f")
    assert Habits.of(hand.history, 2) == Habits(1, 1, 1, 2, 0)
    assert Habits.of(hand.history, 3) == Habits(1, 1, 0, 0, 1)
    assert Habits.of(hand.history, 0) == Habits(hands=1)
    both = Habits.of(hand.history, 2) + Habits.of(hand.history, 3)
    assert (both.vpip, both.pfr, both.aggression) == (100, 50, 2)


def test_reads_favour_what_professionals_really_held(reference):
    gains = []
    for imported in islice(read_hands(reference / "phh" / "pluribus.phhs"), 1, 800, 2):
        hands = [steps[-1].hand for _, steps in replay(imported.record)]
        for hand in [hand for hand in hands if hand.turn is not None and hand.board][-1:]:
            for player, weights in read_ranges(SeatView.of(hand, hand.turn), Tendencies()).items():
                held = weights[holding_index(*hand.players[player].cards)]
                gains.append(np.log2(held * np.count_nonzero(weights)))
    assert np.mean(gains) > 1, "the true holding should be over twice as likely as by chance"
