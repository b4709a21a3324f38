import tracemalloc

import pytest

from game.engine.poker import turns
from game.engine.poker.actions import Raise
from game.engine.poker.habits import Habits, habits_in
from game.engine.poker.hand import after
from game.engine.poker.situations import Situation, Size
from game.engine.poker.turns import betting_of
from game.storage.stored import StoredHabits
from tests.support.bots import habits_from, hand_after, random_hand

RAISED = "r30 f f f f c Ks7d2c"


@pytest.mark.parametrize(
    ("script", "situation", "size"),
    [
        ("f", Situation.EARLY, 0),
        ("f f f", Situation.LATE, 0),
        ("c f f f f", Situation.FREE, 0),
        ("r30", Situation.COLD, 2),
        ("r30 f f f f", Situation.DEFEND, 0.8),
        ("r1000", Situation.SHOVED, 1000 / 15),
        ("r30 r90 f f f f", Situation.RERAISED, 0.8),
        (RAISED, Situation.LEAD, 0),
        (f"{RAISED} c", Situation.CONTINUE, 0),
        (f"{RAISED} c c 3h", Situation.STAB, 0),
        (f"{RAISED} c c 3h c c 4h", Situation.RIVER_STAB, 0),
        (f"{RAISED} r65", Situation.LARGE_BET, 1),
        (f"{RAISED} r65 c 3h r195", Situation.LARGE_AGAIN, 1),
        (f"{RAISED} r65 c 3h c r195", Situation.LARGE_BET, 1),
        (f"{RAISED} r10 r95", Situation.TINY_RAISED, 1),
    ],
)
def test_spots(script, situation, size):
    hand = hand_after(script)
    spot = betting_of(hand).spot(hand.turn)
    assert (spot.situation, spot.size) == (situation, pytest.approx(size))


def test_the_betting_is_the_same_from_scratch_as_turn_by_turn():
    for seed in range(25):
        hands = list(random_hand(seed))
        in_turn = [betting_of(hand) for hand in hands]
        for hand, betting in zip(hands[:-1], in_turn, strict=False):
            turns._recent.clear()
            assert betting_of(hand) == betting
            assert (betting.hand.stacks, betting.hand.turn) == (hand.stacks, hand.turn)


def test_a_war_of_raises_is_played_through_once_and_remembered_in_brief(monkeypatch):
    hand, replayed = hand_after("", stacks=(5000, 5000), extreme=True), []
    monkeypatch.setattr(turns, "after", lambda *args: replayed.append(1) or after(*args))
    tracemalloc.start()
    for total in range(1, 601):
        hand = after(hand, Raise(hand.turn, total))
        betting = betting_of(hand)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(replayed) <= 602 and len(betting.turns) == 8 and peak < 600 * 1000


def test_statistics():
    hand = hand_after("r30 c f f f c Ks7d2c c r50 c f 3h r100 f")
    assert Habits.of(hand.history, 2) == Habits(1, 1, 1, 2, 0)
    assert Habits.of(hand.history, 3) == Habits(1, 1, 0, 0, 1)
    assert Habits.of(hand.history, 0) == Habits(hands=1)
    both = habits_in(hand, 2) + habits_in(hand, 3)
    assert (both.vpip, both.pfr, both.aggression) == (100, 50, 2)
    assert both.answers_to(Situation.CONTINUE) == (0, 0, 2)
    assert both.answers_to(Situation.MEDIUM_BET) == (0, 1, 0)
    assert both.answers_to(Situation.MEDIUM_AGAIN) == (1, 0, 0)
    assert StoredHabits.of(both).live() == both


def test_a_bluff_is_counted_only_if_it_is_shown_and_by_the_board_at_the_time():
    cards, table = {0: "6d5d", 1: "AcAd"}, {"stacks": (1000, 1000)}
    line = "r25 c Ks8h3d r10 c 6c r70"
    shown = habits_from(f"{line} c Qh c c", 0, cards, **table)
    assert shown.bets == {Size.TINY: (1, 1, 1), Size.LARGE: (1, 1, 0)}
    assert shown.all_bets == (2, 2, 1)
    assert habits_from(f"{line} f", 0, cards, **table).all_bets == (2, 0, 0)
