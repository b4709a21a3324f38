"""House rules in whole games: saved, played by the bots, and left alone by the coach."""

from random import Random

import pytest
from msgspec.structs import replace

from game.bots.registry import make_bot
from game.engine.blackjack.rules import CASINO
from game.engine.house import BLACKJACK_HOUSE_RULES, POKER_HOUSE_RULES
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.view import Background, SeatView
from game.session import coaching
from game.session.game import Tone
from game.session.plans import NewBlackjack, NewPoker
from game.session.setup import new_game
from game.storage.hand_files.hand import Status
from game.storage.hand_files.reading import HandFiles
from game.strategy.outlook import Outlook
from tests.engine.test_house_rules import setup_of, table_of
from tests.support.games import reloaded, step
from tests.support.poker_hands import BOARD, played
from tools.bare_hands import write_hands

BOTS = ("pro", "maniac", "station")
PLANS = {
    **{
        name: NewPoker("Zoë", replace(table_of(name).rules, chips=150), bots=BOTS, seed=3)
        for name in filter(None, POKER_HOUSE_RULES)
    },
    **{
        name: NewBlackjack("Zoë", replace(CASINO, house_rule=name), seed=3)
        for name in filter(None, BLACKJACK_HOUSE_RULES)
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("name", PLANS)
def test_a_game_is_saved_graded_and_exported_under_its_rule(name, tmp_path):
    game, rng, hands = new_game(PLANS[name])[0], Random(name), {}
    while not game.ended and game.number <= 4:
        step(game, rng)
        assert reloaded(game, BOTS).view == game.view
        if game.finished:
            hands[game.number] = game.finished
    assert not [line for line in game.log if line.tone is Tone.BAD and "bot" in line.text]
    assert bool(game.why_uncoached) != game.house.graded
    for number, hand in hands.items():
        assert hand.ordinary == (name == "bomb-pots" and number != 3)
        verdicts = coaching.assess(hand, counting=False, quick=True).verdicts
        assert hand.graded == game.house.graded and (hand.graded or not verdicts)
    if game.kind == "poker":
        path = tmp_path / "hands.phhs"
        path.write_text(write_hands((h.record, h.player) for h in hands.values()), "utf-8")
        read = [(each.status, each.record.house, each.graded) for each in HandFiles([path])]
        assert read == [(Status.OK, h.record.house, h.graded) for h in hands.values()]


def choices(bot, setup, *actions, cards):
    hand = played(setup, *actions, cards=cards)
    view = SeatView.of(hand, hand.turn, Background(starting_chips=1000))
    return [type(make_bot(bot).decide(view, Random(seed)).action) for seed in range(20)]


def test_bots_push_good_hands_and_call_with_better_ones():
    setup = setup_of("all-in-or-fold", 150, 150, 150, 150)
    assert set(choices("pro", setup, cards="2s3d 4s5d Ah8d Ks2c")) == {Call}
    assert set(choices("pro", setup, cards="2s3d 4s5d 9h3c Ks2c")) == {Fold}
    assert set(choices("pro", setup, "p3 cc", cards="2s3d 4s5d Ah8d Ks9c")) == {Fold}
    assert set(choices("pro", setup, "p3 cc", cards="2s3d 4s5d Ah8d QsQc")) == {Call}


def test_even_a_rock_plays_seven_deuce_for_the_bonus():
    cards = "As3d 4s5d 7h2c Ks2d"
    assert Raise not in choices("rock", setup_of(""), cards=cards)
    assert choices("rock", setup_of("seven-deuce"), cards=cards).count(Raise) >= 5


def test_a_bounty_makes_a_call_worth_while():
    for rule, play in (("", Fold), ("bounty", Call)):
        setup = setup_of(rule, 2000, 2000, 200)
        assert set(choices("rock", setup, "p3 cbr 200, p1 f", cards="2s3d 9s8s AhKd")) == {play}


def test_the_leader_runs_out_the_clock_and_the_other_cannot_wait():
    cards = "AsAd 7h2c"
    assert set(choices("rock", setup_of("clock", 1500, 500, number=19), cards=cards)) == {Raise}
    assert set(choices("rock", setup_of("clock", 500, 1500, number=19), cards="7h2c AsAd")) == {
        Fold
    }


def test_bots_see_the_card_that_is_up():
    def equity(cards):
        hand = played(setup_of("face-up", 1000, 1000), "p2 cc, p1 cc", BOARD[0], cards=cards)
        return Outlook(SeatView.of(hand, 0)).equity

    assert equity("AsKd 7d9h") < 0.3 < 0.5 < equity("AsKd 9h7d")
