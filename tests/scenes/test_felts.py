"""Big moments on the felt: what is shown, what is kept clear, and what it costs."""

from itertools import combinations
from threading import current_thread

import pytest
from pygame import FRect

from game.engine.blackjack.state import Move
from game.engine.poker.events import PotAwarded
from game.engine.poker.rules import Variant
from game.scenes.blackjack import results
from game.scenes.looks import card_sprite, portrait_sprite, table_sprite
from game.scenes.poker import seating, seats
from game.scenes.poker.favour import FAVOUR_PLACE
from game.scenes.poker.markings import award_label
from game.scenes.table.dealer import DEALER
from game.scenes.table.felt import BANNER
from game.scenes.table.frame import CONTROLS, NOTES
from game.scenes.table.scenery import STAGE_HEIGHT, STAGE_WIDTH
from game.session.game import Deal, Leave, Rebuy
from game.session.poker.view import Said
from game.storage.settings import Settings
from game.ui import pictures
from game.ui.chips import chips_for
from tests.support.pressing import without_drawing
from tests.support.tables import record_sounds, scene_name
from tools.tours.stage import NINE_HANDS, check_down, deal_blackjack, deal_poker, shove

STAGE = FRect(0, 0, STAGE_WIDTH, STAGE_HEIGHT)
SEATS = range(2, 11)
LAYOUTS = [*map(seating.seated, SEATS), *(seating.lined_up(10, (*range(1, n),)) for n in SEATS)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_shown_hand_is_whole_and_nothing_covers_it(layout):
    slots = layout.slots.values()
    cards = [*(slot.shown_cards for slot in slots), seating.BOARD]
    plates, faces = [slot.plate for slot in slots], [slot.face for slot in slots]
    others = [*plates, *faces, BANNER, NOTES, CONTROLS, seating.DEALER_FACE]
    assert all(STAGE.inflate(-48, 0).contains(rect) for rect in cards + plates + faces)
    for alike in cards, plates, faces:
        assert not any(one.colliderect(other) for one, other in combinations(alike, 2))
    assert [rect for rect in cards if rect.collidelist(others) >= 0] == []


def test_the_fewer_the_rivals_the_larger_they_are():
    heights = [seating.seated(seats).slots[1].figure.height for seats in SEATS]
    assert heights == sorted(set(heights), reverse=True) and heights[-1] > 150


def test_a_heap_grows_with_the_amount_and_adds_up_to_it():
    values = (25000, 5000, 1000, 100, 25, 5, 1)
    heaps = {amount: chips_for(amount, values, 10) for amount in (10, 60, 300, 1015, 4000)}
    assert all(sum(heap) == amount for amount, heap in heaps.items())
    assert all(len(more) >= 1.5 * len(less) for less, more in combinations(heaps.values(), 2))


def test_a_look_that_is_not_drawn_falls_back():
    settings = Settings(back="tartan", felt="tartan")
    assert card_sprite(None, settings) == "backs/crimson"
    assert table_sprite("poker", "", settings) == "tables/poker-green"
    assert table_sprite("poker", "cellar", settings) == "tables/poker-cellar"
    assert portrait_sprite("robot", "stung") == "portraits/robot"
    assert portrait_sprite("../icon") == portrait_sprite("nobody") == "portraits/player"


@pytest.mark.parametrize(("theirs", "slow"), [("KsKd", True), ("7s2d", False)])
def test_an_all_in_is_staged_and_only_a_river_that_matters_is_slow(window, theirs, slow):
    deal_poker(
        window,
        "Ada",
        Variant.EXTREME,
        ("AhAd", theirs),
        "Ac 9h 4s Jd 3h" if not slow else "Qc 9h 4s Jd Kh",
    )
    felt, heard = window.table.felt, record_sounds(window)
    shove(window)
    window.run_until(lambda: len(felt.view.hand.board) == 3, dt=0.4)
    assert felt.dimmed and window.app.audio.music.tense
    assert [pose.sprite[:5] for pose in felt.cards.poses if pose.width > 75] == ["cards"] * 7
    window.run_until(lambda: felt.celebrating, dt=0.4)
    assert not felt.dimmed and not window.app.audio.music.tense
    assert "all-in" in heard and ("heartbeat" in heard) == slow
    assert felt.flourishes.showing.title == ("Bad beat" if slow else "Victory!")
    assert seats.expression_of(felt.view, 1) == ("pleased" if slow else "stung")


@pytest.mark.slow
def test_an_all_in_of_nine_lines_up_with_every_chance(window):
    deal_poker(window, "Ada", Variant.CASH, NINE_HANDS, "Ac 9h 8s 2c Kh")
    felt = window.table.felt
    shove(window)
    window.run_until(lambda: len(felt.view.hand.board) == 4, dt=0.4)
    felt.spotlight.finish()
    assert all(pose.sprite.startswith("cards") for pose in felt.cards.poses[:18])
    chances = [chance.text for chance in felt.spotlight.chances(felt.view).values()]
    # Of 30 rivers, six give the 7-6 the best straight, five the J-10, and two the 5-3.
    assert chances == ["0%", "0%", "57%", "20%", "17%", "0%", "0%", "7%", "0%"]


@pytest.mark.slow
def test_play_rasterises_no_card_or_face_on_the_windows_thread(window, monkeypatch):
    deal_poker(window, "Ada", Variant.CASH, ("AhAd", "9s8s", "KcQd"), "Ts 7s 2d 3c 6h")
    rasterise, made = pictures._rasterised, {}

    def noted(name, size):
        made[name, size] = current_thread()
        return rasterise(name, size)

    monkeypatch.setattr(pictures, "_rasterised", noted)
    shove(window)
    window.run_until(lambda: window.table.felt.view.hand.awards, dt=0.1)
    slow = [
        by
        for (name, _), by in made.items()
        if name.startswith(("cards/", "portraits/", "figures/"))
    ]
    assert len(slow) > 9 and current_thread() not in slow


def test_one_press_skips_an_all_in_and_a_menu_ends_its_tension(window):
    deal_poker(window, "Ada", Variant.CASH, ("AhAd", "KsKd"), "Qc 9h 4s Jd 2h")
    felt = window.table.felt
    shove(window)
    window.run_until(lambda: felt.dimmed, dt=0.3)
    window.tap("Esc")
    window.frame()
    assert not window.app.audio.music.tense
    window.tap("Esc")
    window.frame(0.5)
    window.tap("Space")
    began = window.app.now
    window.run_until(lambda: felt.view.hand.is_over, dt=0.02)
    assert window.app.now - began < 0.5 and not felt.dimmed


def test_reduced_motion_keeps_the_moments_and_moves_nothing(open_window):
    window = open_window(reduced_motion=True)
    deal_poker(window, "Ada", Variant.CASH, ("AhAd", "KsKd"), "Qc 9h 4s Jd 2h")
    felt, dimmed = window.table.felt, []
    shove(window)
    while not felt.celebrating:
        window.frame(0.3)
        dimmed.append(felt.dimmed)
        assert not (felt.spotlight.moving or felt.chips.moving or felt.flourishes.moving)
    assert any(dimmed)


@pytest.mark.slow
def test_a_showdown_of_nine_names_each_hand_and_talk_keeps_clear(open_window):
    window = open_window(speed="instant")
    deal_poker(window, "Ada", Variant.CASH, NINE_HANDS, "Ac 9h 8s 2c Kh")
    check_down(window)
    felt, view = window.table.felt, window.table.game.view
    names = [seats.badge(view, seat).text for seat in range(4)]
    assert names == [
        "Two pair, aces and kings",
        "Pair of aces",
        "Three of a kind, nines",
        "Ace high",
    ]
    kept_clear = [pose.rect for pose in felt.cards.poses] + [
        s.plate for s in seating.seated(9).slots.values()
    ]
    for seat in range(1, 9):
        felt.bubbles.clear()
        felt.finish(
            Said(seat, "It had trouble written on both sides, I say."), view, window.app.pace
        )
        [bubble] = felt.bubbles.rects
        assert bubble.collidelist(kept_clear) < 0 and STAGE.contains(bubble)
        assert felt.seat_at(felt.faces()[seat].center) == seat
    other = (view.me + 1) % 9
    split = PotAwarded(0, 1, 60, ((other, 30), (view.me, 30)), None)
    assert (
        award_label(view.hand, split, view.me) == f"You and {view.hand.setup.names[other]} split 60"
    )


def test_the_dealer_speaks_clear_of_the_favour(window):
    deal_poker(window, "Ada", Variant.EXTREME, NINE_HANDS[:4], "Ac 9h 8s 2c Kh")
    felt = window.table.felt
    felt.bubbles.clear()
    felt.bubbles.say(DEALER, "Make yourself at home. Good luck!")
    felt.place_bubbles()
    [bubble] = felt.bubbles.rects
    assert not bubble.colliderect(FAVOUR_PLACE)


def test_a_waiting_table_draws_only_to_blink(window):
    deal_poker(window, "Ada", Variant.EXTREME, NINE_HANDS[:4], "Ac 9h 8s 2c Kh")
    window.frame(10)
    assert 4 <= sum(window.frame(1 / 30) for _ in range(20 * 30)) <= 22


def test_the_summary_leads_to_the_review_of_a_decision(open_window):
    window = open_window(speed="instant")
    deal_blackjack(window, "Ada", "Ts 6d Kc Th Qd")
    window.table.act(Move.HIT)
    window.settle()
    round_ = window.table.game.view.round
    assert results.headline(round_) == "Bust!"
    window.table.act(Leave())
    window.settle()
    assert window.button("Worst decision").label == "Worst decision: Hit"
    window.click("Worst decision")
    assert "Review" in scene_name(window)


@pytest.mark.slow
def test_after_an_all_in_no_seat_crosses_the_board(window):
    deal_poker(window, "Ada", Variant.CASH, NINE_HANDS[:6], "Ac 9h 8s 2c Kh")
    felt = without_drawing(window).table.felt
    shove(window)
    while felt.view.number == 1:
        if window.table.dock.ready:
            window.table.act(Deal() if felt.view.seats[0].stack else Rebuy())
        window.frame(0.1)
        plates = [slot.plate for slot in felt.spotlight.layout.slots.values()]
        assert seating.BOARD.collidelist(plates) < 0


def banner_after(window, *commands):
    for command in commands:
        window.table.act(command)
        window.run_until(lambda: window.table.dock.ready, dt=0.1)
    return window.table.felt.flourishes.showing


def test_a_poker_win_is_as_loud_as_it_is_large(open_window):
    window, weights = without_drawing(open_window(speed="instant")), []
    for raise_to in (20, 300, 500, 999):
        deal_poker(window, "Ada", Variant.CASH, ("AhAd", "7s2d"), "Ac 9h 4s Jd 3h")
        game = window.table.game
        banner = banner_after(window, game.view.mine.raise_to(raise_to))
        while not game.finished:
            banner = banner_after(window, game.view.mine.call())
        weights.append(banner.weight if banner else 0)
    assert weights[0] == 0 and weights == sorted(set(weights))


@pytest.mark.parametrize(
    ("cards", "moves", "title", "says"),
    [
        ("2s 9d 3c 8c 4h 5d 7h", [Move.HIT] * 3, "Five-card 21!", "hard way"),
        ("Ts 9d 6c 8c Kh", [Move.HIT], None, "Too many"),
        ("Ts 9d 8c Tc", [Move.STAND], None, "whisker"),
    ],
)
def test_the_dealer_remarks_on_what_has_happened(open_window, cards, moves, title, says):
    window = without_drawing(open_window(speed="instant"))
    deal_blackjack(window, "Ada", cards)
    banner = banner_after(window, *moves)
    assert (banner and banner.title) == title and says in window.table.felt.bubbles.said[DEALER]


def test_the_dealer_is_silent_without_table_talk(open_window):
    window = without_drawing(open_window(speed="instant", table_talk=False))
    deal_blackjack(window, "Ada", "Ts 9d 6c 8c Kh")
    banner_after(window, Move.HIT)
    assert not window.table.felt.bubbles.said
