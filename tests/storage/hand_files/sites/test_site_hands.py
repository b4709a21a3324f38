"""The samples were written for these tests, and their results worked out apart from the reader."""

import re
from collections import Counter
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from game.engine.poker.record import final_hand
from game.storage.hand_files.hand import Occasion
from game.storage.hand_files.reading import HandFiles
from game.storage.hand_files.sites.pokerstars import hands_in
from tests.support.poker_hands import random_record, random_short_stacks
from tools.benchmarks.site_histories import as_pokerstars

SAMPLES = Path(__file__).parents[3] / "samples" / "sites"
TEXTS = [
    text
    for name in ("pokerstars.txt", "ggpoker.txt")
    for text in re.split(r"\n{3,}", (SAMPLES / name).read_text(encoding="utf-8").strip())
]
ODD_NAMES, BOUNTY, HOME, CASH_OUT, TWICE, DROP, STRADDLES, COMPLETED = TEXTS


def read(*blocks):
    return [hand for hand, _ in hands_in(blocks, "file.txt")]


def results(hand):
    assert (hand.status, hand.message) == ("ok", "")
    return {name: net for name, net in zip(hand.players, hand.results, strict=True) if net}


@pytest.mark.parametrize(
    ("text", "hero", "rake", "expected"),
    [
        (
            ODD_NAMES,
            "Al [1]",
            100,
            {"Zoë :)": -50, "Seat 9: x": -100, "Al [1]": 1050, "Al": -950, "Di: folds": -50},
        ),
        (BOUNTY, "Di", 0, {"Ann": -900, "Bob": -400, "Cy": 120, "Di": 1180}),
        (HOME, "Cy", 0, {"Ann": -50, "Bob": -100, "Cy": 150}),
        (CASH_OUT, "Bob", 200, {"Ann": -3218, "Bob": 2920}),
        (TWICE, "Ann", 99, {"Ann": -50, "Bob": -49}),
        (DROP, "Hero", 113, {"Hero": 952, "a1b2c3": -1000, "d4e5f6": -25}),
        (STRADDLES, "Hero", 200, {"a1b2c3": -100, "d4e5f6": -400, "Hero": -1900, "0a0b0c": 2200}),
        (COMPLETED, "Hero", 0, {"Hero": 5500, "a1b2c3": -2750, "d4e5f6": -2750}),
    ],
    ids=lambda value: "",
)
def test_each_player_s_real_result(text, hero, rake, expected):
    (hand,) = read(text)
    assert results(hand) == expected
    assert (hand.players[hand.hero], hand.net, hand.rake) == (hero, expected[hero], rake)
    assert final_hand(hand.record).is_over


def test_where_when_and_for_what():
    hands = read("\n".join(TEXTS))
    played = datetime(2024, 3, 1, 20, 15)
    assert hands[0].occasion == Occasion(
        "PokerStars", played, "€0.50/€1", "EUR", number="200000000001"
    )
    assert (hands[0].key, hands[5].key) == ("PokerStars 200000000001", "GGPoker RC900000001")
    occasions = [hand.occasion for hand in hands[1:]]
    assert [(o.stakes, o.currency, o.play_money, o.tournament) for o in occasions] == [
        ("400/800", "USD", False, True),
        ("50/100", "", True, False),
        ("$1/$2", "USD", False, False),
        ("£1/£2", "GBP", False, False),
        ("$0.10/$0.25", "USD", False, False),
        ("¥1/¥2", "CNY", False, False),
        ("1,000/2,000", "USD", False, True),
    ]


@pytest.mark.parametrize(
    ("buy_in", "is_play"), [("9000+1000", True), ("Freeroll ", False), ("100 FPP", False)]
)
def test_a_tournament_is_play_money_by_its_buy_in(buy_in, is_play):
    (hand,) = read(BOUNTY.replace("$4.90+$4.90+$1.20 USD", buy_in))
    assert (hand.status, hand.occasion.play_money) == ("ok", is_play)


@pytest.mark.parametrize(
    ("name", "net", "rake"),
    [
        ("cash-drop.txt", -80, 8),
        ("clubgg-ring.txt", 75, 0),
        ("converted-an-ante-of.txt", 170, 0),
        ("converted-texas-holdem.txt", 75, 0),
        ("converted-total-pot-colon.txt", 30, 0),
        ("gg-tax-cent.txt", 95, 17),
        ("gg-uneven-split.txt", -15, 45),
        ("pasted.phh", -10, 0),
    ],
)
def test_sound_hands_in_other_wordings(name, net, rake):
    (hand,) = HandFiles([SAMPLES.parent / "site-cases" / name])
    assert (hand.status, hand.net, hand.rake) == ("ok", net, rake)


CONVERTED = """\
PokerStars Hand #20260305201500018: No Limit Texas Hold'em ($1.0/$2.0 USD) - 2026/03/05 20:15:00 CET
Table 'Poker Now' 10-max Seat #1 is the button
Seat 1: Ann ($40 in Chips)
Seat 3: Bob ($40 in Chips)
Seat 4: Cy ($10 in Chips)
Bob: posts small blind $1
Cy: posts big blind $2
*** HOLE CARDS ***
Ann: calls $2
Bob: folds
Cy: checks
*** FLOP *** [2c 7h 9s]
Cy: bets $8
Ann: calls $8
Ann: shows [Ad Qh]
Cy: shows [Kd Kh]
*** TURN *** [2c 7h 9s] [3d]
*** RIVER *** [2c 7h 9s 3d] [Js]
*** TURN *** (second run) [2c 7h 9s] [As]
*** RIVER *** (second run) [2c 7h 9s As] [4c]
*** SHOW DOWN ***
Cy collected $11 from pot
Ann collected $10 from pot
*** SUMMARY ***
Total pot $21.0 | Rake $0
"""


@pytest.mark.parametrize(
    ("old", "new"), [("", ""), ("Seat #1", "Seat #3"), ("$21.0", "$21.000000000000004")]
)
def test_a_converter_s_whole_chips_second_run_dead_button_and_floats(old, new):
    (hand,) = read(CONVERTED.replace(old, new))
    assert results(hand) == {"Bob": -100, "Cy": 100}


def test_a_converted_bomb_pot_is_named():
    (hand,) = read(CONVERTED.replace("$1.0/$2.0", "$0.00/$0.00"))
    assert hand.status == "unsupported" and "bomb pot" in hand.message


def test_a_cash_drop_is_in_the_pot_that_a_call_can_win():
    (hand,) = HandFiles([SAMPLES.parent / "site-cases" / "cash-drop.txt"])
    call = hand.ending.history[-1]
    assert (call.paid, call.pot + call.paid) == (70, 265)


def test_a_cap_limits_the_play_but_not_the_stacks():
    (hand,) = read(TWICE)
    assert (hand.record.setup.stacks, hand.finishing_stacks) == ((4000, 4000), (24951, 29950))


def test_mucked_cards_that_the_summary_gives_are_kept_face_down():
    al = final_hand(read(ODD_NAMES)[0].record).players[3]
    assert (str(al.cards), al.shown) == ("(7h, 6h)", False)


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        (HOME, {"Uncalled bet (200) returned to Cy\n": ""}),
        (HOME, {"Uncalled bet (200) returned to Cy\n": "", "ed 250": "ed 450", "t 250": "t 450"}),
        (HOME, {" Seat #3 is the button": ""}),
        (HOME, {"\n": "  \n\n\t"}),
        (ODD_NAMES, {".50": ",50"}),
        (
            DROP,
            {"TURN *** [2c 3c 7h]": "TURN *** [7h 2c 3c]", "[2c 3c 7h 8h] [": "[3c 7h 2c 8h] ["},
        ),
        (HOME, {"Hold'em No Limit": "NL Texas Holdem", " in chips": "", "Total pot 250": "Pot"}),
        (HOME, {"small blind 50": "a small blind of 50", "bet (200)": "bet of 200"}),
        (HOME, {"Cy collected 250 from pot": "Cy: collected (250) from the pot"}),
        (
            STRADDLES,
            {"missed blind": "a missing small blind of", "c: straddle": "c: posts straddle"},
        ),
        (DROP, {"pot $22.75": "pot $20.25"}),
        (BOUNTY, {"Hold'em No Limit": "Mixed NLH/PLO (Hold'em No Limit)"}),
        (HOME, {"Hold'em No Limit (": "8-Game (Hold'em No Limit, "}),
        (BOUNTY, {"(400/800)": "(400/800) - Match Round I"}),
        (STRADDLES, {"Hero: bets": "Hero: Bet & Muck", "Hero: folds": "Hero: Bet & Muck folds"}),
    ],
    ids=lambda value: "",
)
def test_other_ways_to_write_the_same_hand(text, edits):
    (clean,) = read(text)
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new)
    assert results(read(text)[0]) == results(clean)


def test_a_file_that_begins_in_mid_hand_counts_that_hand():
    assert [hand.status for hand in read(f"{HOME[300:]}\n{DROP}")] == ["unreadable", "ok"]


def test_insurance_is_paid_for():
    premium = "Hero: pay premium of all-in insurance ($1)"
    assert read(DROP.replace("Hero: Pays Cashout Risk ($2.1)", premium))[0].net == 1162 - 200


def test_a_big_blind_whose_ante_took_everything_must_still_be_called():
    text = BOUNTY.replace("Bob (400", "Bob (100").replace(
        "Bob: posts big blind 300 and is all-in", ""
    )
    text = text.replace("1000 from", "1600 from").replace("1080", "180").replace("2240", "1940")
    assert results(read(text)[0]) == {"Ann": -900, "Bob": -100, "Cy": 120, "Di": 880}


def test_an_absent_player_is_folded_even_when_all_in():
    text = HOME.replace("Bob (10000", "Bob (20").replace("blind 100", "blind 20 and is all-in")
    text = text.replace("Ann: folds", "").replace("Bob: folds", "Ann: calls 250\nBob: folds")
    text = text.replace(
        "Uncalled", "*** FLOP *** [2c 3c 7h]\nAnn: checks\nCy: bets 200\nAnn: folds\nUncalled"
    )
    text = text.replace("ed 250", "ed 620").replace("pot 250", "pot 620")
    assert results(read(text)[0]) == {"Ann": -300, "Bob": -20, "Cy": 320}


def test_a_pot_may_be_split_in_nickels():
    text = CASH_OUT.replace("Qs Qd", "Kh Kc").replace("Rake $2", "Rake $2.05")
    text = re.sub(
        "Bob cashed.*\n.*", "Bob collected $49 from pot\nAnn collected $48.95 from pot", text
    )
    assert results(read(text)[0]) == {"Ann": -105, "Bob": -100}
    assert read(text.replace("$49 ", "$59 ").replace("$48.95", "$38.95"))[0].status == "mismatch"


@pytest.mark.parametrize(
    ("text", "old", "new", "status", "cause"),
    [
        (ODD_NAMES, "\nAl [1] collected", "\nAl collected", "mismatch", "pays Al 19.50; before"),
        (TWICE, "Ann collected", "Bob collected", "mismatch", "the rules pay Bob 40, Ann 40"),
        (BOUNTY, "Di collected 1080", "Cy collected 1080", "mismatch", "The site pays"),
        (HOME, "pot 250", "pot 260", "mismatch", "pot is 260; the bets come to 250"),
        (HOME, "collected 250", "collected 240", "mismatch", "pot less the rake is 250"),
        (HOME, "200 to 300", "50 to 150", "illegal", "below the minimum"),
        (ODD_NAMES, "calls €3", "calls €2", "illegal", "'Al: calls €2': It costs 3"),
        (ODD_NAMES, "Al: calls €5", "Al: checks", "illegal", "It costs 5"),
        (ODD_NAMES, "Al: calls €5\n", "", "illegal", "board is dealt while it is Al's turn"),
        (ODD_NAMES, "[7h 6h]", "[As 6h]", "illegal", "ace of spades is dealt twice"),
        (ODD_NAMES, "2d] [9h]", "2h] [9h]", "unreadable", "board has changed"),
        (HOME, "Bob: folds", "Bo: folds", "unreadable", "no seat is listed for 'Bo'"),
        (HOME, "(50/100) ", "", "unreadable", "does not give the blinds"),
        (DROP, "Poker Hand", "ker Hand", "unreadable", "first line is missing or damaged"),
        (HOME, "to 300", "to lots", "unreadable", "'lots' is not an amount"),
        (HOME, "Bob: folds", "", "unreadable", "Bob's turn"),
        (HOME, "Bob: folds", "Hand cancelled", "unfinished", "cancelled"),
        (HOME, HOME[HOME.index("*** SUM") :], "", "unfinished", "cut short before its end"),
        (HOME, HOME[HOME.index("Cy: raises") :], "", "unfinished", "Cy's turn"),
        (HOME, "Ann leaves", "x" * 400_000, "unreadable", "limit of 100,000 letters"),
        (HOME, "Hold'em No Limit", "Omaha Pot Limit", "unsupported", "variant Omaha Pot Limit is"),
        (HOME, "Hold'em No Limit", "Hold'em Limit", "unsupported", "variant Hold'em Limit is"),
        (HOME, "Hold'em", "6+ Hold'em", "unsupported", "variant 6+ Hold'em No Limit is"),
        (BOUNTY, "No Limit", "Pot Limit Pre-Flop, No Limit Post-Flop", "unsupported", "Pre-Flop"),
        (DROP, "Hold'em No Limit", "PLO-5", "unsupported", "variant PLO-5 is"),
        (DROP, "Hold'em", "ShortDeck", "unsupported", "ShortDeck"),
        (COMPLETED, "Hold'em No Limit", "Omaha Pot Limit", "unsupported", "Omaha Pot Limit is"),
        (HOME, "\nSeat", "\nPlatz", "unsupported", "in German"),
        (HOME, "PokerStars Home Game Hand #", "Main PokerStars n°", "unsupported", "language"),
        (HOME, "PokerStars Home Game Hand #", "Раздача PokerStars №", "unsupported", "language"),
        (DROP, "Poker Hand", "CoinPoker Hand", "unsupported", "from CoinPoker"),
        (HOME, "PokerStars Home", "Full Tilt Poker Game #1234", "unsupported", "Full Tilt Poker"),
        (HOME, "PokerStars Home Game", "Winamax Poker - ", "unsupported", "from Winamax"),
        (HOME, HOME, "PokerStars Tournament #3000000001, No Limit", "unsupported", "summary"),
    ],
    ids=lambda value: "",
)
def test_a_bad_hand_is_explained_and_stops_no_other(text, old, new, status, cause):
    assert old in text
    hands = read(f"{DROP}\n\n{text.replace(old, new)}\n\n{BOUNTY}")
    assert [hand.status for hand in hands] == ["ok", status, "ok"]
    assert cause in hands[1].message


@pytest.mark.parametrize("between", ["", "\n", "\n\n*********** # 2 **************\n"])
@pytest.mark.parametrize("block", [97, 10**6])
def test_hands_are_found_however_they_are_joined_and_wherever_a_block_ends(between, block):
    text = "Here are the hands that you asked for.\n" + between.join(TEXTS)
    blocks = [text[at : at + block] for at in range(0, len(text), block)]
    assert read(*blocks) == [read(one)[0] for one in TEXTS]


@pytest.mark.parametrize("count", [150, pytest.param(1200, marks=pytest.mark.slow)])
def test_random_short_stacked_hands_read_back_to_the_same_ending(count):
    for seed in range(count):
        record = random_record(random_short_stacks(seed, 7), Random(seed))
        (hand,) = read(as_pokerstars(record, seed))
        assert hand.status == "ok", (seed, hand.message)
        ours, theirs = final_hand(hand.record), final_hand(record)
        assert (ours.stacks, ours.history) == (theirs.stacks, theirs.history), seed
        assert sum(hand.results) == -hand.rake


def mangled(text, rng):
    pieces = [*"0123456789.,:[]()#$-/ \n\x1b²٣", "", "9" * 30, "folds", "Hero", "*** ", "FIRST "]
    lines = text.split("\n")
    for _ in range(rng.randint(1, 3)):
        line = lines[at := rng.randrange(len(lines))]
        cut = rng.randint(0, len(line))
        edited = line[:cut] + rng.choice(pieces) + line[cut + rng.randint(0, 3) :]
        foreign = rng.choice(rng.choice(TEXTS).split("\n"))
        lines[at] = rng.choice([edited, edited, "", f"{line}\n{rng.choice(lines)}", foreign])
    return "\n".join(lines)


@pytest.mark.parametrize("rounds", [1000, pytest.param(6000, marks=pytest.mark.slow)])
def test_mangled_hands_get_a_status_and_a_record_that_replays(rounds):
    rng, statuses = Random(1), set()
    for _ in range(rounds):
        for hand in read(mangled(rng.choice(TEXTS), rng)):
            statuses.add(hand.status)
            assert hand.message.isprintable() and bool(hand.message) == (hand.status != "ok")
            if hand.record:
                assert final_hand(hand.record).is_over or hand.results is None
    assert len(statuses) == 6


def test_real_hands_replay_and_only_the_broken_do_not(reference):
    hands = list(HandFiles(path for path in (reference / "sites").glob("*/*.txt")))
    faults = {Path(hand.source).stem.split("-")[-1]: hand for hand in hands if hand.status != "ok"}
    assert {name: hand.status for name, hand in faults.items()} == {
        "888": "unsupported",
        "partypoker": "unsupported",
        "winamax": "unsupported",
        # These were edited by their authors: pots that are not the sum of the bets, names that
        # change in mid-hand, a card that is dealt twice, and a hand with no end.
        "MultiplePosts": "mismatch",
        "UncontestedWinnerFlash": "mismatch",
        "AnteTable": "mismatch",
        "WithSittingOut": "unreadable",
        "River": "illegal",
        "InValidHand_1": "unfinished",
    }
    assert all(name in faults[name].message.lower() for name in ("888", "partypoker", "winamax"))
    assert Counter(hand.status for hand in hands)["ok"] == 124
