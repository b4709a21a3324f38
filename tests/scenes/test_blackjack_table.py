import pytest
from msgspec.structs import replace

from game.engine.blackjack.rules import CASINO, CLASSIC
from game.engine.blackjack.state import Move, Outcome
from game.session.plans import NewBlackjack
from tests.support.tables import log_of, scene_name, start_stacked_blackjack


def rounds_played(table):
    tally = table.game.tally
    return tally.won + tally.lost + tally.pushed


def outcomes(table):
    return [hand.outcome for hand in table.game.view.round.hands]


@pytest.mark.slow
def test_a_round_by_keyboard_from_the_title(window):
    window.press("B", "Enter")
    table = window.table
    assert table.game.player == "Player", "the B that opened the dialog is not part of the name"
    assert [pose.sprite.startswith("backs") for pose in table.felt.cards.poses].count(True) == 1
    window.press("S")
    assert rounds_played(table) == 1
    assert not any(pose.sprite.startswith("backs") for pose in table.felt.cards.poses)
    window.press("Space")
    assert table.game.view.number == 2


@pytest.mark.slow
def test_a_round_by_mouse_from_the_title(window):
    window.click("Blackjack")
    window.click("Start")
    table = window.table
    while not table.game.finished:
        window.click("Hit")
    assert outcomes(table) == [Outcome.BROKE]
    assert "You broke (over 21)." in log_of(table)
    assert not table.dock.moves[Move.HIT].visible
    window.click("New Round")
    assert table.game.view.number == 2


def test_tab_and_enter_are_enough(window):
    window.start(NewBlackjack("Ada", CLASSIC, seed=3))
    window.press("Tab", "Enter")
    assert rounds_played(window.table) == 1
    window.press("Enter")
    assert window.table.game.view.number == 2


@pytest.mark.slow
def test_betting_by_chips_and_by_typing_and_repeating(window):
    table = start_stacked_blackjack(window, "Tc 9d Th 9s  Td 9c Ts 9h  Kc 8d Kh 9s")
    for chip in ("100", "50", "10"):
        window.click_at(table.dock.chips[int(chip)].rect.center)
    window.frame(1)
    window.click("Deal")
    assert table.game.view.last_bet == 160
    window.press("S", "Space")
    assert (table.game.view.number, table.game.view.last_bet) == (3, 160)
    window.press("S", "2", "5", "Enter")
    assert table.dock.refusal.startswith("Bet a multiple of 10")
    window.press("3", "0", "Enter")
    assert table.game.view.last_bet == 30


@pytest.mark.slow
def test_splitting_and_doubling(window):
    table = start_stacked_blackjack(window, "8c 6d 8h Ts  3c Kd  Qh  Tc")
    before = table.game.view.bankroll
    window.press("Space", "P", "D", "S")
    assert outcomes(table) == [Outcome.WON] * 2
    assert table.felt.chips.counted("bankroll") == before + 30


@pytest.mark.slow
def test_insurance_and_surrender(window):
    table = start_stacked_blackjack(window, "Tc Ad 6h 9s", replace(CASINO, surrender=True))
    window.press("Space", "H")
    assert table.game.view.moves == (Move.INSURE, Move.DECLINE)
    window.press("Y", "U")
    assert table.game.view.round.net == -10


@pytest.mark.slow
def test_a_move_that_the_bankroll_cannot_cover_is_disabled_and_losing_all_ends_the_game(window):
    table = start_stacked_blackjack(window, "8c Td 8h Ts")
    window.write(str(table.game.view.max_bet))
    window.press("Enter")
    assert not window.button("Double").enabled and not window.button("Split").enabled
    window.press("S")
    assert (scene_name(window), window.app.scene.title) == ("SummaryDialog", "Out of chips")


def test_a_round_is_bet_and_played_with_a_controller(window):
    table = start_stacked_blackjack(window, "8c 6d 8h Ts  3c Kd  Qh  Tc")
    window.press_pad("RB", "RT", "LB", "RB", "Y")
    assert table.game.view.last_bet == 20 and outcomes(table) == [Outcome.WON] * 2
