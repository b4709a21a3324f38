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
from game.scenes.poker import faces, plates, seating
from game.scenes.poker.pots import award_label
from game.scenes.table.frame import STAGE_HEIGHT, STAGE_WIDTH
from game.session.game import Leave
from game.session.poker.view import Said
from game.storage.settings import Settings
from game.ui import pictures
from game.ui.chips import chips_for
from game.ui.layout import centred
from tests.support.tables import record_sounds, scene_name
from tools.tours.stage import NINE_HANDS, check_down, deal_blackjack, deal_poker, shove

STAGE = FRect(0, 0, STAGE_WIDTH, STAGE_HEIGHT)
LAYOUTS = [
    *map(seating.seated, range(2, 11)),
    *(seating.lined_up(tuple(range(n))) for n in range(2, 11)),
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_shown_hand_is_whole_and_nothing_covers_it(layout):
    slots = layout.slots.values()
    cards = [centred(s.cards, 2 * s.card_width + 4, 1.4 * s.card_width) for s in slots]
    cards.append(layout.board)
    others = [
        part for slot in slots for part in (slot.words, slot.face.inflate(-4, -4), slot.label)
    ]
    others += [] if layout.is_line_up else [seating.BANNER]
    assert all(STAGE.contains(rect) for rect in cards + others)
    assert not any(one.colliderect(other) for one, other in combinations(cards, 2))
    assert [rect for rect in cards if rect.collidelist(others) >= 0] == []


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
    assert [(pose.width, pose.sprite[:5]) for pose in felt.cards.poses] == [(88, "cards")] * 7
    window.run_until(lambda: felt.celebrating, dt=0.4)
    assert not felt.dimmed and not window.app.audio.music.tense
    assert "all-in" in heard and ("heartbeat" in heard) == slow
    assert felt.flourishes.showing.title == ("Bad beat" if slow else "Victory!")
    assert faces.look_of(felt.view, 1).expression == ("pleased" if slow else "stung")


def test_an_all_in_of_nine_lines_up_with_every_chance(window):
    deal_poker(window, "Ada", Variant.CASH, NINE_HANDS, "Ac 9h 8s 2c Kh")
    felt = window.table.felt
    shove(window)
    window.run_until(lambda: len(felt.view.hand.board) == 4, dt=0.4)
    felt.spotlight.finish()
    assert len({pose.centre[1] for pose in felt.cards.poses[:18]}) == 1
    chances = [chance.text for chance in felt.spotlight.chances(felt.view).values()]
    # Of 30 rivers, six give the 7-6 the best straight, five the J-10, and two the 5-3.
    assert chances == ["0%", "0%", "57%", "20%", "17%", "0%", "0%", "7%", "0%"]


def test_play_rasterises_no_card_or_face_on_the_windows_thread(window, monkeypatch):
    deal_poker(window, "Ada", Variant.CASH, ("AhAd", "9s8s", "KcQd"), "Ts 7s 2d 3c 6h")
    rasterise, made = pictures._rasterised, {}

    def noted(name, size):
        made[name, size] = current_thread()
        return rasterise(name, size)

    monkeypatch.setattr(pictures, "_rasterised", noted)
    shove(window)
    window.run_until(lambda: window.table.felt.view.hand.awards, dt=0.1)
    slow = [by for (name, _), by in made.items() if name.startswith(("cards/", "portraits/"))]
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


def test_a_showdown_of_nine_names_each_hand_and_talk_keeps_clear(open_window):
    window = open_window(speed="instant")
    deal_poker(window, "Ada", Variant.CASH, NINE_HANDS, "Ac 9h 8s 2c Kh")
    check_down(window)
    felt, view = window.table.felt, window.table.game.view
    names = [plates.badge(view, seat).text for seat in range(4)]
    assert names == [
        "Two pair, aces and kings",
        "Pair of aces",
        "Three of a kind, nines",
        "Ace high",
    ]
    kept_clear = [pose.rect for pose in felt.cards.poses] + [s.words for s in seating.slots(9)]
    for seat in range(1, 9):
        felt.bubbles.clear()
        felt.finish(
            Said(seat, "It had trouble written on both sides, I say."), view, window.app.pace
        )
        [bubble] = felt.bubbles.rects
        assert bubble.collidelist(kept_clear) < 0 and STAGE.contains(bubble)
        assert felt.seat_at(felt.portrait_place(seat).center) == seat
    other = (view.me + 1) % 9
    split = PotAwarded(0, 1, 60, ((other, 30), (view.me, 30)), None)
    assert (
        award_label(view.hand, split, view.me) == f"You and {view.hand.setup.names[other]} split 60"
    )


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
    assert results.headline(round_) == "Over 21: lost 100"
    window.table.act(Leave())
    window.settle()
    assert window.button("Worst decision").label == "Worst decision: Hit"
    window.click("Worst decision")
    assert "Review" in scene_name(window)
