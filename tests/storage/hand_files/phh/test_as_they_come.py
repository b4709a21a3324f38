"""PHH as online logs and other programs write it."""

from datetime import datetime
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.poker.record import final_hand
from game.storage.hand_files.hand import Occasion
from game.storage.hand_files.phh.reader import hands_in
from game.storage.hand_files.reading import HandFiles
from tests.support.poker_hands import BOARD, holdem, random_record, record_of
from tools.bare_hands import write_hands

SAMPLES = Path(__file__).parents[3] / "samples" / "phh" / "as-they-come"
HEAD = """variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [5, 10, 0]
min_bet = 10
starting_stacks = [100, 100, 40]
"""
DEALS = ["d dh p1 QsQd", "d dh p2 KsKd", "d dh p3 AsAd"]
PLAYS = ["p3 cbr 40", "p1 cbr 100", "p2 cc", "p1 sm -", "p2 sm -", "p3 sm -"]
# The third wins a main pot of 120, and the second a side pot of 120.
SIDE_POT = f"{HEAD}actions = {[*DEALS, *PLAYS, *BOARD]}\n"


def read(text):
    return [hand for hand, _ in hands_in([text], "file.phh")]


@pytest.mark.parametrize(
    ("name", "stacks", "results", "rake"),
    [
        ("rake", (99, 90, 110), (-1, -10, 10), 1),
        ("late-post", (99, 98, 100, 103), (-1, -2, 0, 3), 0),
        ("unknown-stacks", (None, None, None), (-1, -2, 3), 0),
    ],
)
def test_sound_online_hands_are_ok(name, stacks, results, rake):
    (hand,) = HandFiles([SAMPLES / f"{name}.phh"])
    assert (hand.status, hand.finishing_stacks) == ("ok", stacks)
    assert (hand.results, hand.rake) == (results, rake)


@pytest.mark.parametrize(
    ("stated", "rake"),
    [
        ("finishing_stacks = [0, 114, 114]", "12"),
        ("finishing_stacks = [0, 120, 119.65]", "0.35"),
        ("finishing_stacks = [1.4e-14, 119.89999999999999, 120.0]", "0.10"),
        ("winnings = [0, 120, 117.5]", "2.5"),
        ("winnings = [0, 0, 0]", "0"),
        ("finishing_stacks = [0, 80, 80]\nwinnings = [0, 80, 80]", "80"),
        ("finishing_stacks = [0, 80, 80]", None),
        ("finishing_stacks = [114, 0, 114]", None),
        ("finishing_stacks = [0, 0, 228]", None),
        ("finishing_stacks = [0, 100, 130]", None),
        ("finishing_stacks = [2, 114, 114]", None),
        ("finishing_stacks = [0, 121, 120]", None),
        ("winnings = [114, 0, 114]", None),
    ],
)
def test_a_rake_is_allowed_for_but_a_wrong_payment_is_not(stated, rake):
    (hand,) = read(SIDE_POT + stated)
    assert hand.status == ("ok" if rake else "mismatch")
    assert float(hand.chips(hand.rake)) == float(rake or 0)
    assert sum(hand.results) == -hand.rake


@pytest.mark.parametrize(("stacks", "status"), [("79, 79", "ok"), ("80, 70", "mismatch")])
def test_equal_winners_bear_the_rake_alike(stacks, status):
    text = SIDE_POT.replace("QsQd", "KhKc").replace("100", "80").replace("AsAd", "5s9d")
    text = text.replace("80, 80, 40", "60, 60, 40").replace("cbr 80", "cbr 60")
    assert read(f"{text}finishing_stacks = [{stacks}, 0]")[0].status == status


def test_an_unknown_stack_covers_any_bet_and_a_known_one_is_still_checked():
    text = SIDE_POT.replace("100, 100", "inf, inf").replace("cbr 100", "cbr 5000")
    text = text.replace("'p1 sm -', 'p2 sm -', 'p3 sm -'", "'d db 2c3c7h', 'p1 f'")
    text = text.replace("'d db 2c3c7h', 'd db 8h'", "'p2 sm -', 'p3 sm -', 'd db 8h'")
    (hand,) = read(text + "finishing_stacks = [inf, inf, 120]")
    assert (hand.status, hand.results) == ("ok", (-5000, 4920, 80))
    assert read(text + "finishing_stacks = [inf, inf, 0]")[0].status == "mismatch"


def test_cards_dealt_one_at_a_time_make_the_same_hand():
    singly = [f"{deal[:8]}{deal[at : at + 2]}" for at in (8, 10) for deal in DEALS]
    board = ["d db 2c", "d db 3c", "d db 7h", *BOARD[1:]]
    assert read(f"{HEAD}actions = {[*singly, *PLAYS, *board]}") == read(SIDE_POT)
    for short in ([*singly[:-1], *PLAYS], [*singly, "d dh p1 2d"]):
        assert read(f"{HEAD}actions = {short}")[0].status == "illegal"


def test_float_noise_makes_the_same_hand():
    clean = SIDE_POT.replace("40", "40.1")
    noisy = clean.replace("40.1]", "40.100000000000001]").replace("r 40.1", "r 40.099999999999994")
    assert read(noisy.replace("= 10\n", "= 10.000000000000002\n")) == read(clean)


def test_a_short_ante_wins_only_its_share_where_the_file_says_so():
    text = SIDE_POT.replace("[0, 0, 0]", "[50, 50, 50]").replace("'p3 cbr 40', ", "")
    text = text.replace("cbr 100", "cbr 50")
    assert read(text)[0].finishing_stacks == (0, 100, 140)
    assert read(text + "ante_trimming_status = true")[0].finishing_stacks == (0, 120, 120)


def test_a_late_post_survives_an_export():
    setup = replace(holdem(99, 99, 99, 99, blinds=(5, 10, 0, 10)), late=(3,))
    record = record_of(setup, "p3 f, p4 cc, p1 f, p2 f")
    assert final_hand(read(write_hands([(record, 0)]))[0].record).stacks == (94, 89, 99, 114)


@pytest.mark.parametrize("mark", ["_hero", "_unmarked"])
def test_an_export_is_seen_from_its_owner_s_seat(mark):
    exported = []
    for seed in range(40):
        names = ["Ann", "Bob", "Cy"]
        names.insert(seat := (seed + 2) % 4, "Me")
        setup = replace(holdem(20, 20, 20, 20), names=tuple(names))
        exported.append((random_record(setup, Random(seed)), seat))
    hands = read(write_hands(exported).replace("_hero", mark))
    assert [hand.hero for hand in hands] == [seat for _, seat in exported]
    assert len({hand.key for hand in hands}) == 40


def test_where_and_when_a_hand_was_played():
    facts = "venue = 'Club'\ncurrency_symbol = '€'\ntime = 20:15:00\nday = 2\nmonth = 3\nyear = "
    played = datetime(2024, 3, 2, 20, 15)
    assert read(f"{SIDE_POT}{facts}2024")[0].occasion == Occasion("Club", played, "€5/€10", "EUR")
    for year in ("1", "'MMXXIV'", "2024.0"):
        assert read(SIDE_POT + facts + year)[0].occasion.played_at is None


def test_nobody_is_the_hero_where_every_card_is_known():
    assert read(SIDE_POT)[0].hero is None


def test_a_key_is_the_hand_s_and_not_its_file_s():
    one, again, later = read(f"[1]\n{SIDE_POT}[x]\n# Again\n{SIDE_POT}[3]\n{SIDE_POT}hand = 3")
    assert one.key == again.key != later.key


def test_where_a_block_ends_makes_no_difference():
    hand = f"{SIDE_POT}_note = '''\n[not a hand]\n{'x' * 9000}'''\n"
    text = "".join(f"[{number}]\n{hand}" for number in range(40)) + "[last]\nvariant = NT"
    blocks = [text[at : at + 30_011] for at in range(0, len(text), 30_011)]
    assert [hand for hand, _ in hands_in(blocks, "file.phh")] == read(text)
    assert len(read(text)) == 41
