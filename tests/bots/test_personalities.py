from collections import Counter
from itertools import islice
from random import Random

import pytest

from game.bots.amateurs import what_frightens
from game.bots.registry import PERSONALITIES, make_bot
from game.engine.cards import parse_cards
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.rules import PRESETS, Variant
from game.simulation.poker import simulate
from tests.support.bots import taught, view_after
from tools.benchmarks.opponents.games import play_game

HEADS_UP = {"stacks": (1000, 1000)}
EXTREME = {"stacks": (1000,) * 4, "extreme": True}


def plays(bot, view, times=30):
    bot = make_bot(bot) if isinstance(bot, str) else bot
    return [bot.decide(view, Random(seed)).action for seed in range(times)]


def share(kind, bot, view):
    return sum(isinstance(play, kind) for play in plays(bot, view)) / 30


@pytest.mark.parametrize("name", PERSONALITIES)
class TestEveryPersonality:
    def test_never_folds_aces_or_the_best_hand(self, name):
        assert share(Fold, name, view_after("r1000", "AsAd")) == 0
        river = "r25 c Qs7s2d c c 9s c c 3h r975"
        assert share(Fold, name, view_after(river, "AsKs", **HEADS_UP)) == 0

    def test_never_folds_a_sure_split(self, name):
        river = "r25 c AsKdQh c c Jc c c Ts r975"
        assert share(Call, name, view_after(river, "3c2d", **HEADS_UP)) == 1

    def test_does_not_call_off_a_stack_with_nothing(self, name):
        assert share(Fold, name, view_after("r1000", "9s4d")) == 1
        river = "r25 c Qs7s2d c c 9s c c Kh r975"
        assert share(Fold, name, view_after(river, "5c4c", **HEADS_UP)) == 1

    def test_is_not_moved_by_a_single_chip(self, name):
        view = view_after("r100 c c c Qs7s2d r1", "9c8c", **EXTREME)
        assert share(Fold, name, view) == 0
        capped = {"stacks": (110, 1300, 1300, 1290), "extreme": True}
        assert share(Fold, name, view_after("r1", "7c2d", **capped)) == 0

    def test_opens_an_empty_pot_for_a_round_and_real_amount(self, name):
        chosen = plays(name, view_after("", "KsKd", **EXTREME))
        bets = [play.to for play in chosen if isinstance(play, Raise)]
        assert len(bets) >= 15 and len(set(bets)) >= 3
        assert all(bet >= 20 and bet % 5 == 0 for bet in bets)

    def test_plays_for_everything_with_a_tenth_of_its_chips(self, name):
        table = {"stacks": (100, 1300, 1300, 1300), "extreme": True}
        assert set(plays(name, view_after("", "Kd9c", **table))) == {Raise(0, 100)}

    def test_learns_to_call_someone_who_always_goes_all_in(self, name):
        view = view_after("r1000", "Ks9s", **HEADS_UP)
        assert share(Fold, name, view) == 1
        assert share(Call, taught(make_bot(name), "r1000 f", 0, **HEADS_UP), view) == 1


def test_only_the_bluffer_and_the_maniac_bet_a_frightening_board_with_nothing():
    view = view_after("r25 c Qs7s2s c", "9d4c", **HEADS_UP)
    assert share(Raise, "rock", view) == share(Raise, "station", view) == 0
    assert share(Raise, "bluffer", view) > 0.5 and share(Raise, "maniac", view) > 0.4


def test_the_bluffer_needs_a_draw_or_a_fright():
    dry = "r25 c Qs7h2d c"
    assert share(Raise, "bluffer", view_after(dry, "9d4c", **HEADS_UP)) == 0
    assert share(Raise, "bluffer", view_after("r25 c Qs7h6d c", "5d4c", **HEADS_UP)) > 0.7


@pytest.mark.parametrize(
    ("board", "fright"),
    [
        ("Qs7s2s", "a flush is possible"),
        ("As2d3h4c", "one card makes a straight"),
        ("7s7d2h", "the board is paired"),
        ("9s5d2hAc", "an ace has just come"),
        ("As9d5h7c", ""),
    ],
)
def test_what_frightens(board, fright):
    assert what_frightens(parse_cards(board)) == fright


def test_the_station_calls_where_the_rock_folds():
    view = view_after("r25 c Qs9h4d c r50", "Kc7c", **HEADS_UP)
    assert share(Call, "station", view) == share(Fold, "rock", view) == 1


class TestPro:
    def test_opens_more_hands_on_the_button(self):
        assert share(Fold, "pro", view_after("", "Kd9c")) == 1
        assert share(Raise, "pro", view_after("f f f", "Kd9c")) == 1

    @pytest.mark.parametrize("script", ["", "f f f", "f f f f"])
    def test_pushes_or_folds_when_short(self, script):
        views = [view_after(script, c, stacks=(90,) * 6) for c in ("AsJd", "5s5d", "Td8d", "8c2d")]
        chosen = [make_bot("pro").decide(view, Random(0)).action for view in views]
        assert chosen[0].to == 90 and isinstance(chosen[-1], Fold)
        assert all(isinstance(play, Fold) or play.to == 90 for play in chosen)

    def test_steals_from_someone_who_always_folds(self):
        view = view_after("", "7d2c", **HEADS_UP)
        assert share(Fold, "pro", view) == 1
        assert share(Raise, taught(make_bot("pro"), "r25 f", 1, **HEADS_UP), view) == 1

    def test_stops_bluffing_someone_who_always_calls(self):
        view = view_after("r25 c Ks8h3d c r30 c 2c c r80 c Qh c", "7d6d", **HEADS_UP)
        calls_down = "r25 c Ks8h3d c r30 c 2c c r80 c Qh c r200 c"
        assert share(Raise, "pro", view) > 0.5
        assert share(Raise, taught(make_bot("pro"), calls_down, 1, **HEADS_UP), view) == 0

    def test_calls_down_someone_who_always_overbets_the_river(self):
        line = "r25 c Ks8h3d c c 2c c c Qh r90"
        view = view_after(line, "4d3c", **HEADS_UP)
        assert share(Fold, "pro", view) > 0.5
        assert share(Fold, taught(make_bot("pro"), f"{line} f", 1, **HEADS_UP), view) < 0.2

    def test_bluffs_and_strong_hands_share_their_sizes(self):
        def sizes(cards):
            view = view_after("r25 c Ks8h3d c", cards, **HEADS_UP)
            return Counter(play.to for play in plays("pro", view, 100) if isinstance(play, Raise))

        strong, bluff = sizes("AdKc"), sizes("7h6h")
        assert len(strong.keys() & bluff.keys()) >= 2


@pytest.mark.release
def test_the_personalities_keep_to_their_bands():
    names = ("rock", "station", "maniac", "bluffer", "pro", "pro")
    bands = [(10, 16, 7, 13), (40, 55, 3, 12), (50, 70, 35, 50), (28, 36, 20, 30)]
    bands += [(22, 30, 16, 23)] * 2
    for standing, band in zip(simulate(names, PRESETS[Variant.CASH], 6000, 1), bands, strict=True):
        assert band[0] <= standing.habits.vpip <= band[1]
        assert band[2] <= standing.habits.pfr <= band[3]


@pytest.mark.parametrize("variant", [Variant.EXTREME, Variant.TOURNAMENT])
@pytest.mark.parametrize(
    "seed",
    [pytest.param(n, marks=pytest.mark.release if n else pytest.mark.slow) for n in range(6)],
)
def test_whole_games_end_with_every_chip_in_one_stack(variant, seed):
    rules = PRESETS[variant]
    bots = [make_bot(name) for name in Random(seed).choices(list(PERSONALITIES), k=rules.seats)]
    *_, last = islice(play_game(bots, rules, seed), 400)
    assert max(last.stacks) == rules.seats * rules.chips
