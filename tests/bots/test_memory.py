import json

from msgspec.structs import replace

from game.bots.reader import MOST_OPPONENTS, learn, recall
from game.engine.poker.situations import Situation
from game.engine.poker.view import SeatView
from game.strategy.reads import read_of
from tests.support.bots import hand_after, random_hand


def test_a_change_of_gear_is_noticed():
    memory, leans = {}, []
    for script, times in ("f", 400), ("r25 f", 700):
        view = SeatView.of(hand_after(script, stacks=(1000, 1000)), 0)
        for _ in range(times):
            learn(memory, view)
        leans.append(read_of(recall(memory, "B")).lean(Situation.HEADS_UP).stays)
    assert leans[0] < -4 and leans[1] >= 0


def test_memory_stays_small_however_many_come_and_go():
    memory = {}
    for seed in range(60):
        *_, hand = random_hand(seed)
        names = tuple(f"{name}{seed // 40}" for name in hand.setup.names)
        learn(memory, SeatView.of(replace(hand, setup=replace(hand.setup, names=names)), 0))
        assert len(memory) <= MOST_OPPONENTS
    assert max(len(json.dumps(habits)) for habits in memory.values()) < 1500


def test_what_the_first_release_learnt_is_still_known():
    saved = {
        "raises preflop": [80.0, 8.0, 40.5],
        "stays flop bet": [30.0, 27.0, 16.2],
        "raises flop bet": [27.0, 2.0, 4.1],
        "stays turn bet": [10.0, 9.0, 5.0],
    }
    habits = recall({"Ann": saved}, "Ann")
    assert (habits.hands, habits.answers_to(Situation.MEDIUM_BET)) == (80, (4, 34, 2))
    assert read_of(habits).lean(Situation.MEDIUM_BET).stays > 1
