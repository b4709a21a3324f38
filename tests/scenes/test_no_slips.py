"""No move that was not meant."""

import pytest
from msgspec.structs import replace

from game.engine.blackjack.rules import CLASSIC
from game.engine.poker.actions import Raise
from game.engine.poker.events import Verb
from game.engine.poker.rules import Variant
from game.scenes.poker.dock import question_before
from game.session.plans import NewBlackjack
from tests.support.pressing import SPEEDS, push, tap_away, wait, without_drawing
from tests.support.tables import my_plays, scene_name, start_poker, start_stacked_blackjack

BIG_BETTOR = ("tests.support.pressing:BetsNineHundred",)
WAYS = {
    "key": lambda button: [button.key],
    "enter": lambda button: ["Enter"],
    "click": lambda button: [button.rect.center],
    "wandering clicks": lambda button: [button.rect.move(x, 0).center for x in (0, 30, -25, 11)],
    "key and click in turn": lambda button: [button.key, button.rect.center],
}
EVERY_WAY = [
    way if way in ("key", "click") else pytest.param(way, marks=pytest.mark.slow) for way in WAYS
]
EVERY_SPEED = [
    speed if speed == "normal" else pytest.param(speed, marks=pytest.mark.slow) for speed in SPEEDS
]


@pytest.fixture
def blind(open_window):
    return lambda **settings: without_drawing(open_window(**settings))


def check_to_the_big_bet(window):
    table = start_poker(window, bots=BIG_BETTOR, ante=10)
    while not table.game.view.mine.to_call:
        window.press("C")
    return table


@pytest.mark.parametrize("way", EVERY_WAY)
@pytest.mark.parametrize("speed", EVERY_SPEED)
def test_tapping_through_the_opponents_turn_makes_no_move(blind, speed, way):
    window = blind(speed=speed)
    table = start_poker(window, bots=BIG_BETTOR, ante=10)
    presses = WAYS[way](table.dock.call)
    tap_away(window, presses, 8)
    assert table.dock.ready and len(my_plays(table)) == 1
    assert window.app.guard.ignored[0] is table.dock.call


@pytest.mark.parametrize("way", EVERY_WAY)
@pytest.mark.parametrize("speed", EVERY_SPEED)
def test_a_call_of_most_of_the_stack_is_confirmed_but_not_by_tapping(blind, speed, way):
    window = blind(speed=speed)
    table = check_to_the_big_bet(window)
    assert (table.game.view.mine.to_call, table.game.view.mine.stack) == (900, 990)
    before, presses = len(my_plays(table)), WAYS[way](table.dock.call)
    tap_away(window, presses, 3)
    assert len(my_plays(table)) == before
    wait(window, 0.25)
    push(window, presses[0])
    assert len(my_plays(table)) == before, "that was only a falter"
    wait(window, 0.6)
    push(window, presses[0])
    assert my_plays(table)[before].paid == 900


@pytest.mark.parametrize("key", "CRAF")
def test_tapping_gets_past_no_confirmation(blind, key):
    window = blind()
    table = start_poker(window) if key in "AF" else check_to_the_big_bet(window)
    before = len(my_plays(table))
    tap_away(window, [key], 3)
    assert len(my_plays(table)) == before


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_deliberate_quick_player_is_not_slowed(blind, by_mouse):
    window = blind(speed="instant")
    table = start_poker(window)
    for made in range(1, 5):
        push(window, table.dock.call.rect.center if by_mouse else "C")
        assert len(my_plays(table)) == made
        window.run_until(lambda: table.dock.ready, dt=0.01)
        wait(window, 0.4)


def test_another_key_counts_at_once_after_skipping_ahead(blind):
    window = blind()
    table = start_poker(window)
    window.tap("C")
    while not table.dock.ready:
        window.tap("Space")
    wait(window, 0.15)
    window.tap("R")
    assert [play.verb for play in my_plays(table)] == [Verb.CHECK, Verb.BET]


def test_an_ignored_press_is_seen_and_then_fades(window):
    table = start_poker(window)
    still = window.app.display.window.surface.get_buffer().raw
    window.app.guard.changed()
    window.tap("C")
    assert not my_plays(table) and window.app.display.window.surface.get_buffer().raw != still
    wait(window, 1)
    assert window.app.guard.ignored is None
    window.tap("C")
    window.tap("R")
    assert window.app.guard.ignored == (table.dock.raise_, "Not now")


@pytest.mark.parametrize(
    ("amount", "sized", "asked"),
    [(100, False, False), (600, True, False), (600, False, True), (990, True, True)],
)
def test_a_large_raise_is_questioned_unless_the_player_chose_it(blind, amount, sized, asked):
    mine = start_poker(blind(), ante=10).game.view.mine
    assert bool(question_before(mine, Raise(mine.player, amount), sized=sized)) == asked


@pytest.mark.parametrize(("short_stack", "asked"), [(20, False), (200, True)])
def test_the_most_allowed_is_questioned_only_if_it_is_over_the_pot(blind, short_stack, asked):
    mine = start_poker(blind(), ante=10).game.view.mine
    players = [replace(each, stack=short_stack) for each in mine.hand.players]
    players[mine.player] = mine.me
    mine = replace(mine, hand=replace(mine.hand, players=tuple(players)))
    most = Raise(mine.player, mine.options.max_raise_to)
    assert bool(question_before(mine, most, sized=False)) == asked


@pytest.mark.parametrize("speed", EVERY_SPEED)
@pytest.mark.parametrize("way", EVERY_WAY)
def test_tapping_hit_takes_one_card(blind, speed, way):
    window = blind(speed=speed)
    table = start_stacked_blackjack(window, "2c 9d 3h 9s 2d 2h 2s")
    window.press("Space")
    tap_away(window, WAYS[way](window.button("Hit")), 3)
    assert len(table.game.view.round.hand.cards) == 3


@pytest.mark.parametrize("speed", EVERY_SPEED)
@pytest.mark.parametrize("under", ["Stand", "Deal"])
def test_clicking_on_after_a_dealers_blackjack_bets_nothing(blind, speed, under):
    window = blind(speed=speed)
    table = start_stacked_blackjack(window, "Tc Kd 9h As")
    at = (table.dock.deal if under == "Deal" else table.dock.moves["stand"]).rect.center
    window.click_at(at) if under == "Deal" else window.tap("Space")
    tap_away(window, [at], 5)
    assert table.game.finished and (table.game.number, table.dock.bet.value) == (2, 10)


def test_tapping_space_deals_one_round(blind):
    window = blind(speed="instant")
    window.start(NewBlackjack("Ada", CLASSIC, seed=3))
    window.press("S")
    tap_away(window, ["Space", "S"], 3)
    assert window.table.game.number == 2


@pytest.mark.parametrize("way", ["enter", "key"])
def test_tapping_does_not_dismiss_the_summary(blind, way):
    window = blind(speed="instant")
    start_poker(window)
    window.press("A")
    tap_away(window, ["Enter"] if way == "enter" else ["Enter", "Space"], 5)
    assert scene_name(window) == "SummaryDialog"


def test_tapping_the_key_that_closed_a_dialog_makes_no_move(blind):
    window = blind()
    table = start_stacked_blackjack(window, "Tc Ad 6h 9s")
    window.press("Space", "Esc", "L")
    tap_away(window, ["N"], 2)
    assert window.table is table and "insure" in table.game.view.moves


def tick_check_fold_after_checking(window, last_to_act):
    for seed in range(1, 9):
        table = start_poker(window, Variant.EXTREME, BIG_BETTOR, seed, ante=10)
        if (len(table.game.view.hand.history) == 3) == last_to_act and (
            last_to_act or not table.game.view.hand.history
        ):
            break
    if not last_to_act:
        window.press("C")
    window.tap("C")
    window.tap("X")
    assert table.dock.check_fold.ticked
    window.settle()
    return table


def test_check_fold_acts_on_its_own_street(blind):
    table = tick_check_fold_after_checking(blind(), last_to_act=False)
    assert [play.verb for play in my_plays(table)] == [Verb.CHECK, Verb.CHECK, Verb.FOLD]


@pytest.mark.parametrize("speed", ["normal", "fast"])
def test_check_fold_ends_with_its_street(blind, speed):
    table = tick_check_fold_after_checking(blind(speed=speed), last_to_act=True)
    assert [play.verb for play in my_plays(table)] == [Verb.CHECK]
    assert table.game.view.mine.to_call == 900 and not table.dock.check_fold.ticked
