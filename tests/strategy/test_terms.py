"""What each finer term of the model is for. With the term taken out, its test fails."""

import pytest

from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.habits import Answers, Bets, Habits
from game.engine.poker.situations import Situation, Size
from game.engine.poker.view import Background
from game.odds.poker.holdings import CLASS_INDEX, CLASS_OF
from game.strategy.analysis import QUICK, analyse
from game.strategy.boards import has_nothing
from game.strategy.outlook import Outlook
from game.strategy.ranges import likely_hands, reads_of
from tests.support.bots import view_after

TWO = {"stacks": (1000, 1000)}
CHECKED_TO = "r25 c Kd7h2c c"


def mix(script, cards, also=None, **table):
    view = view_after(script, cards, **table)
    return analyse(view, also and view.raise_to(also), QUICK).followed


def first_seat(**counts):
    return {"known": Background(habits=(Habits(200, **counts), Habits()))} | TWO


def folding(share):
    folds = round(200 * share)
    return first_seat(answers={Situation.MEDIUM_BET: Answers(folds, 180 - folds, 20)})


def test_no_play_rules_a_holding_out():
    weights = likely_hands(view_after("r25 f f f f", "5s5d"))[2]
    assert weights[CLASS_INDEX["72o"] == CLASS_OF].max() > weights.max() / 1000


def test_aces_win_far_more_than_their_share_of_the_blinds():
    view = view_after("", "AsAd")
    assert 60 < Outlook(view).prospect(view.raise_to(25)).value < 120


def test_the_small_blind_limps_some_hands():
    assert mix("f f f f", "Td8c").share_of(Call) > 0.25


def test_the_big_blind_bluffs_the_button_with_suited_connectors():
    assert all(mix("f f f r25 f", c).share_of(Raise) > 0.5 for c in ("9s8s", "7s6s", "6s5s"))


def test_a_middling_hand_keeps_more_of_its_equity_in_position():
    def kept(script):
        view = view_after(script, "8s7s", **TWO)
        value, _, equity = Outlook(view).prospect(view.call())
        return (value + 30) / 110 - equity

    assert kept("r25 c Kd7h2c r30") > kept(f"{CHECKED_TO} r30") + 0.05


def test_a_trap_gives_up_less_than_the_pot():
    assert mix(CHECKED_TO, "2s2h", **TWO).loss(Call(1)) < 45


@pytest.mark.parametrize("board", ["Kd7h2c", "9d8d7c", "AdAh2c"])
def test_a_firm_read_is_believed_on_any_board(board):
    view = view_after(f"r25 c {board} c", "4s3s", **folding(0.75))
    folds = Outlook(view, reads_of(view)).prospect(view.raise_to(30)).all_fold
    assert folds == pytest.approx(0.71, abs=0.04)


def test_a_bluffer_who_has_called_a_raise_is_not_taken_to_be_bluffing_as_often():
    bluffer = first_seat(bets={Size.MEDIUM: Bets(200, 100, 70)})
    view = view_after("r25 c Kd7h2c r30 r110 c 2s r170", "Ac7c", **bluffer)
    assert likely_hands(view)[0] @ has_nothing(view.board) < 0.5


def test_overbets_are_for_callers_and_are_not_kept_for_bluffs():
    def overbets(cards, table):
        choices = mix(CHECKED_TO, cards, **table)
        large = [c.frequency for c in choices.choices[2:] if c.play.to > 50]
        return sum(large) / choices.share_of(Raise)

    assert overbets("AsKc", folding(0.1)) > 2 * overbets("AsKc", folding(0.8))
    assert overbets("9s8s", folding(0.8)) < 2 * overbets("AsKc", folding(0.8))


def test_one_who_folds_most_flops_is_not_expected_to_fold_the_turn_after_calling():
    def folds(script):
        view = view_after(script, "4s3s", **folding(0.8))
        return Outlook(view, reads_of(view)).prospect(view.raise_pot(0.6)).all_fold

    assert folds(CHECKED_TO) > 0.7 and folds(f"{CHECKED_TO} r30 c 9s c") < 0.45


def test_giving_up_bets_on_the_flop_does_not_invite_a_bluff_raise_on_the_turn():
    def folds(script, **table):
        view = view_after(script, "4s3s", **table)
        return Outlook(view, reads_of(view)).prospect(view.raise_pot(0.8)).all_fold

    quitter = first_seat(answers={Situation.MEDIUM_RAISED: Answers(95, 5, 0)})
    flop, turn = "r25 c Kd7h2c r30", "r25 c Kd7h2c r30 c 9s r70"
    assert folds(flop, **quitter) > folds(flop, **TWO) + 0.15
    assert folds(turn, **quitter) == pytest.approx(folds(turn, **TWO), abs=0.03)


def test_no_size_makes_a_hopeless_open_pay():
    def loss(total):
        return mix("", "Js7d", also=total).loss(Raise(2, total))

    assert min(map(loss, (25, 30, 40, 50, 85, 200, 410, 1000))) > 2


def test_the_advice_is_of_the_kind_that_is_played_most():
    for cards in ("AhTd", "Js8s", "Qs9s", "5s5d", "7s6s", "4s3s", "Ac4c", "KhQh", "9c8c"):
        for script in (CHECKED_TO, f"{CHECKED_TO} c 9d c"):
            choices = mix(script, cards, **TWO)
            assert choices.share_of(type(choices.best.play)) >= 0.5


def test_a_short_stack_is_not_told_to_limp_against_folders():
    folder = Habits(200, answers=dict.fromkeys(Situation, Answers(170, 25, 5)))
    known = Background(habits=(folder,) * 4, prizes=(65, 35))
    assert type(mix("", "QhQd", stacks=(100,) * 4, known=known).best.play) is Raise


@pytest.mark.parametrize("total", [200, 260, 315, 380])
@pytest.mark.parametrize("cards", ["9d8c", "Kd7c", "Jd4d"])
def test_a_huge_reraise_is_not_answered_by_going_all_in_with_anything(total, cards):
    assert mix(f"r25 f f r{total} f f", cards).share_of(Raise) == 0
    assert mix(f"r25 r{total}", cards, **TWO).share_of(Raise) == 0


def test_one_who_reraises_half_the_time_is_taken_to_do_it_with_poor_hands_too():
    wild = first_seat(answers={Situation.DEFEND: Answers(30, 80, 90)})
    assert mix("r25 r100", "As3d", **TWO).share_of(Fold) > 0.7
    assert mix("r25 r100", "As3d", **wild).share_of(Fold) < 0.2


def test_one_who_plays_only_the_best_hands_and_always_raises_them_is_believed():
    waiter = first_seat(answers={Situation.DEFEND: Answers(390, 0, 10)})
    assert mix("r25 r85", "KsTs", **TWO).share_of(Fold) == 0
    assert mix("r25 r85", "KsTd", **waiter).share_of(Fold) > 0.9


def test_a_good_hand_bets_far_more_than_the_pot_against_one_who_calls_anything():
    advised = mix(CHECKED_TO, "AsKc", **folding(0.05)).best.play
    assert advised.to > 80 and mix(CHECKED_TO, "AsKc", **TWO).best.play.to <= 55
