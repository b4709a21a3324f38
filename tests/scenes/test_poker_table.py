import pytest

from game.engine.cards import PACK
from game.engine.poker.events import Verb
from game.engine.poker.ranking import best_five, rank_hand
from game.engine.poker.rules import PokerRules, Variant
from game.scenes.poker.seats import badge
from game.session.plans import NewPoker
from game.session.session import begin
from tests.support.careers import play_until, reckless
from tests.support.tables import call_down, log_of, my_plays, record_sounds, scene_name, start_poker


def faces(table):
    return [pose.sprite[-2:] for pose in table.felt.cards.poses if pose.sprite.startswith("cards")]


def test_a_whole_hand_by_keyboard_from_the_title(window):
    window.press("P")
    window.write("Zoë")
    window.press("Tab")
    window.write("500")
    window.press("Enter")
    table = window.table
    assert table.game.player == "Zoë"
    assert sum(table.game.view.hand.stacks) + table.game.view.hand.pot == 2000
    while not table.game.finished:
        window.press("F" if table.game.view.mine.to_call else "C")
    window.press("Space")
    assert table.game.view.number == 2
    assert window.home.settings.now.player == "Zoë"


def test_a_whole_hand_by_mouse_from_the_title(window):
    window.click("Poker")
    window.click("Start")
    table = window.table
    while not table.game.finished:
        window.click("Fold" if table.game.view.mine.to_call else "Check")
    window.click("New Round")
    assert table.game.view.number == 2


def test_the_controls_follow_the_turn_and_nothing_shows_early(window):
    window.app.play(
        begin(window.home, NewPoker("Ada", PokerRules(ante=5), bots=("caller",), seed=1))
    )
    table, turns = window.table, 0
    dock, mine = table.dock, None
    while not (dock.ready and table.game.finished):
        window.frame(0.2)
        table.refresh(window.app.display.canvas.area)
        shown = table.felt.view
        my_turn = dock.ready and shown.hand.turn == shown.me
        assert [dock.fold.enabled, dock.call.enabled, dock.raise_.enabled] == [my_turn] * 3
        assert dock.new_round.visible == (dock.ready and shown.hand.is_over)
        assert any("pot of" in line for line in log_of(table)) == bool(shown.hand.awards)
        if len(table.game.view.hand.board) < 5:
            mine = table.game.view.mine
            assert set(faces(table)) <= {str(card) for card in mine.cards + mine.board}
        if my_turn:
            turns += 1
            window.frame(0.6)
            window.tap("C")
    assert turns == 4


def test_the_showdown_lifts_the_winning_five_and_dims_the_rest(window):
    table = start_poker(window)
    window.press("R")
    hand = call_down(window).game.view.hand
    [(winner, _)] = hand.awards[0].shares
    poses = table.felt.cards.poses
    lifted = {pose.sprite[-2:] for pose in poses if pose.glow}
    assert lifted == set(map(str, best_five(hand.board + hand.players[winner].cards)))
    assert len(faces(table)) == 13
    assert all(pose.dim != pose.glow for pose in poses)


def test_a_folded_seat_has_a_marker_and_no_cards(window):
    table = start_poker(window, bots=("waiter", "caller", "caller"))
    window.press("R")
    assert badge(table.felt.view, 1).text == "FOLDED"
    assert len(table.felt.cards.poses) == 3 * 2 + 3


def test_typing_an_amount_raises_by_it(window):
    table = start_poker(window)
    window.press("7", "5", "Enter")
    assert my_plays(table)[0].paid == 75


@pytest.mark.parametrize(("gap", "amount"), [(0, 150), (2, 150), (30, 150)])
def test_an_amount_begun_before_the_turn_keeps_every_digit(window, gap, amount):
    table = start_poker(window)
    window.tap("C")
    for key in ("1", "7", "Backspace"):
        window.tap(key)
    assert not table.dock.ready and table.dock.typed_early == "1"
    window.frame(gap)
    window.tap("Space")
    window.run_until(lambda: table.dock.ready, dt=0.02)
    window.write("50")
    assert table.dock.sizing.field.value == amount


@pytest.mark.parametrize("typed", ["0", "1001", "9999999999999"])
def test_a_refused_raise_says_what_is_allowed(window, typed):
    table = start_poker(window)
    window.write(typed)
    window.press("Enter")
    assert table.dock.refusal.startswith("Raise by 1 to 1,000")
    assert not my_plays(table)


def test_the_amount_follows_fractions_arrows_wheel_and_slider(window):
    table = start_poker(window, ante=25)
    field = table.dock.sizing.field
    assert field.value >= 20
    for label, amount in {"½": 50, "¾": 75, "Pot": 100, "Min": 1, "Max": 975}.items():
        window.click(label)
        assert field.value == amount
    window.press("Down", "Down", "Up")
    assert field.value == 970
    window.wheel(field.rect.center, -2)
    assert field.value == 950
    window.click_at((field.rect.right - 9, field.rect.centery))
    assert field.value == 960
    window.click_at((field.rect.right + 9, field.rect.centery))
    assert field.value == 1


@pytest.mark.parametrize("key", ["A", "F"])
def test_all_in_and_a_needless_fold_take_a_second_press(window, key):
    table = start_poker(window)
    window.tap(key)
    window.frame(0.3)
    window.tap(key)
    assert not my_plays(table), "that was a double press"
    window.frame(0.4)
    window.tap(key)
    [play] = my_plays(table)
    assert play.all_in if key == "A" else play.verb is Verb.FOLD


def test_calling_off_everything_takes_a_second_press(window):
    table = start_poker(window, bots=("shover",))
    while not table.game.view.mine.to_call:
        window.press("C")
    before = len(my_plays(table))
    window.press("C")
    assert len(my_plays(table)) == before
    window.press("C")
    assert my_plays(table)[-1].all_in


def test_the_key_for_the_most_says_so_when_no_raise_can_be_made(window):
    table = start_poker(window)
    window.tap("C")
    window.tap("A")
    assert window.app.guard.ignored == (table.dock.raise_, "Not now")


def test_a_held_key_makes_one_move(open_window):
    window = open_window(speed="instant")
    table = start_poker(window)
    for _ in range(40):
        window.key_down("C")
        window.frame(0.1)
    assert len(my_plays(table)) == 1


def test_a_double_click_makes_one_move(open_window):
    window = open_window(speed="instant")
    table = start_poker(window)
    check = window.button("Check").rect.center
    window.click_at(check)
    window.run_until(lambda: table.dock.ready, dt=0.01)
    window.frame(0.2)
    window.click_at(check)
    assert len(my_plays(table)) == 1


def test_a_press_left_over_from_the_last_turn_makes_no_move(window):
    table = start_poker(window)
    window.tap("C")
    window.run_until(lambda: table.dock.ready)
    window.tap("R")
    assert len(my_plays(table)) == 1


def test_a_double_enter_on_new_round_does_nothing_to_the_new_hand(window):
    start_poker(window)
    table = call_down(window)
    for _ in range(3):
        window.tap("Enter")
        window.frame(0.2)
    window.settle()
    assert table.game.view.number == 2 and not my_plays(table)


def test_a_double_enter_makes_one_move_though_the_focus_has_moved(open_window):
    window = open_window(speed="instant")
    table = start_poker(window, bots=("min-raiser",))
    before = len(my_plays(table))
    window.write("50")
    window.tap("Enter")
    window.run_until(lambda: table.dock.ready, dt=0.005)
    window.frame(0.15)
    window.tap("Enter")
    assert len(my_plays(table)) == before + 1


def test_a_skip_never_also_deals(window):
    table = start_poker(window)
    window.press("C", "C", "C")
    window.tap("C")
    while not table.dock.ready:
        window.tap("Space")
        window.frame(0.05)
    window.tap("Space")
    assert table.game.finished and table.game.view.number == 1


def test_after_folding_space_skips_to_the_end(window):
    table = start_poker(window)
    window.press("F")
    window.tap("F")
    window.frame(1)
    window.frame(1)
    window.tap("Space")
    for _ in range(60):
        window.frame(0.001)
    assert table.felt.view.hand.is_over


def test_the_next_hand_can_deal_itself(open_window):
    window = open_window(auto_deal=True)
    table = start_poker(window)
    call_down(window)
    window.run_until(lambda: table.game.view.number == 2)
    assert not table.game.finished


def test_the_log_has_the_newest_line_on_top_scrolls_and_clears(window):
    start_poker(window)
    table = call_down(window)
    assert log_of(table) == [line.text for line in reversed(table.game.log)]
    window.wheel(table.log.pane.rect.center, -1)
    assert table.log.pane.offset > 0
    window.click("Clear")
    assert log_of(table) == []


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_every_card_and_every_press_is_heard(open_window, speed):
    window = open_window(speed=speed)
    heard = record_sounds(window)
    start_poker(window)
    window.press("C", "C")
    window.click("Check")
    window.frame(1)
    assert heard.count("deal") == 4 * 2 + 5
    assert heard.count("button") == 3


def test_the_end_of_a_game_has_a_summary_and_another_game(window):
    table = start_poker(window)
    window.press("A", "A")
    assert table.game.ended and scene_name(window) == "SummaryDialog"
    window.click("Play again")
    assert window.table.game.view.number == 1 and not window.table.game.ended


def test_a_cash_player_rebuys_and_cashes_out(window):
    table = start_poker(window, Variant.CASH)
    while table.game.view.seats[0].stack >= 1000:
        window.press(
            "Space" if table.game.finished else "F" if table.game.view.mine.to_call else "C"
        )
    call_down(window)
    window.click("Rebuy")
    assert table.game.view.seats[0].stack == 1000
    window.click("Menu")
    window.click("Leave the table")
    window.click("Leave")
    assert window.app.scene.title == "You cashed out"


@pytest.mark.slow
def test_a_cash_player_with_no_chips_is_offered_the_way_out(window):
    table = start_poker(window, Variant.CASH, seats=2)
    play_until(table.session, lambda game: game.finished and not game.view.seats[0].stack, reckless)
    table.session.opening = []
    window.app.play(table.session)
    window.settle()
    window.click("Leave the table")
    window.click("Leave")
    assert window.app.scene.title == "You cashed out"


def test_a_big_win_keeps_its_flourish_while_the_losers_are_told_off(window):
    for seed in range(1, 30):
        table = start_poker(window, Variant.CASH, seats=2, seed=seed)
        window.press("A")
        window.tap("A")
        window.run_until(lambda table=table: table.felt.view.hand.is_over, dt=0.1)
        if table.game.view.seats[0].stack == 2000:
            break
    window.frame(0.5)
    assert "out of chips" in log_of(table)[0] + log_of(table)[1] and table.felt.celebrating


def test_an_all_in_shows_each_players_chance_as_the_board_is_dealt(window):
    table = start_poker(window, Variant.CASH, seats=2)
    window.press("A")
    window.tap("A")
    window.run_until(lambda: len(table.felt.view.hand.board) == 4, dt=0.1)
    view = table.felt.view
    mine, theirs = (view.player_at(seat).cards + view.hand.board for seat in (0, 1))
    rivers = [card for card in PACK if card not in mine + theirs]
    ranks = [(rank_hand((*mine, card)), rank_hand((*theirs, card))) for card in rivers]
    share = sum((me > them) + (me == them) / 2 for me, them in ranks) / 44
    table.felt.spotlight.finish()
    assert table.felt.spotlight.chances(view)[0].text == f"{share:.0%}"


def test_between_hands_there_is_one_way_on(window):
    start_poker(window)
    table = call_down(window)
    below_the_bar = [widget for widget in window.widgets if widget.guarded]
    assert below_the_bar == [table.dock.new_round] and table.dock.new_round.focused


@pytest.mark.parametrize(("chips", "offered"), [(72, 52), (300, 48)])
def test_the_offered_raise_leaves_no_crumbs(window, chips, offered):
    table = start_poker(window, ante=20, chips=chips)
    assert table.dock.sizing.field.value == offered


def test_a_hand_is_played_and_sized_with_a_controller(window):
    table = start_poker(window, ante=25)
    offered = table.dock.sizing.field.value
    window.press_pad("RB", "RB", "LB", "Y")
    assert my_plays(table)[0].paid == offered + 10
    call_down(window, lambda: window.press_pad("X"))
    assert table.dock.new_round.shown_hint == "RT"
    window.press_pad("A")
    assert table.game.view.number == 2


def test_a_waiting_table_draws_nothing(window):
    start_poker(window)
    window.frame(10)
    assert not any(window.frame() for _ in range(30))
