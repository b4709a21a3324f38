import json
from pathlib import Path

import pytest

from game.cli.main import main

HAND = """
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.05, 0.10]
min_bet = 0.10
starting_stacks = [10, 10]
players = ['Ann', 'Bob']
actions = ['d dh p1 AsAd', 'd dh p2 ????', 'p2 cbr 0.35', 'p1 f']
"""
CALLED = HAND.replace("'p1 f'", "'p1 cc', 'd db Ah7c2s', 'p1 cc'")


@pytest.fixture
def review(capsys, tmp_path):
    def run(text, *arguments):
        (path := tmp_path / "hands.phhs").write_text(text, encoding="utf-8")
        return main(["review", str(path), *arguments]), *capsys.readouterr()

    return run


def test_json_has_a_line_per_decision(review):
    status, out, _ = review(f"[7]{HAND}[8]{CALLED}", "--player", "Ann", "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [(line["hand"], line["street"], line["played"]) for line in lines] == [
        ("7", "preflop", "fold"),
        ("8", "preflop", "call"),
        ("8", "flop", "call"),
    ]
    assert (lines[0]["advised"], lines[0]["grade"]) == ("raise", "blunder")
    assert lines[0]["loss_bb"] >= 2


def test_text_explains_faults_in_the_files_own_money_and_sums_up(review):
    status, out, _ = review(f"[7]{HAND}[8]{CALLED}", "--player", "ann")
    assert status == 0
    assert "Hand 7, preflop, As Ad: Fold. Blunder. Coach: Raise to 1." in out
    assert "pair of aces" in out
    assert "Call 0.25" in out
    assert "Ann. Hands: 2. Decisions graded: 3." in out


def test_many_hands_come_out_in_order(review):
    text = "".join(f"[{number}]{HAND}" for number in range(130))
    _, out, _ = review(text, "--player", "Ann", "--json")
    assert [json.loads(line)["hand"] for line in out.splitlines()] == list(map(str, range(130)))


def test_faulty_hands_are_reported_and_the_rest_graded(review):
    illegal = CALLED.replace("Ah7c2s", "As7c2s")
    status, out, err = review(
        f"[1]\nvariant = \n[2]{illegal}[3]{HAND}", "--player", "Ann", "--json"
    )
    assert (status, [json.loads(line)["hand"] for line in out.splitlines()]) == (0, ["2", "3"])
    assert "Hand 1 is left out" in err
    assert "Hand 2 is graded only up to a fault" in err


@pytest.mark.parametrize(
    ("text", "player", "message"),
    [
        (HAND, "Zed", "It has Ann, Bob."),
        (HAND.replace("Ann", "A\\u001bnn").replace("'", '"'), "Zed", "nn, Bob."),
        (HAND, "Bob", "no decision with cards that are known"),
        ("not poker", "Ann", "no hand to review"),
        ("", "Ann", "hands.phhs"),
    ],
)
def test_a_mistake_gets_a_message(review, text, player, message):
    status, out, err = review(text, "--player", player, "--json")
    assert (status, out) == (2, "")
    assert message in err
    assert "\x1b" not in err


RIVER = HAND.replace(
    "'p1 f'",
    "'p1 cc', 'd db Kh7c2s', 'p1 cc', 'p2 cc', 'd db 9d', 'p1 cc', 'p2 cc', 'd db 4d', 'p1 cc'",
).replace("[10, 10]", "[5, 5]")
BUBBLE = """
variant = 'NT'
antes = [0, 0, 0, 0]
blinds_or_straddles = [50, 100, 0, 0]
min_bet = 100
starting_stacks = [4000, 1500, 100, 1500]
actions = ['d dh p1 ????', 'd dh p2 AsQd', 'd dh p3 ????', 'd dh p4 ????',
           'p3 f', 'p4 f', 'p1 cbr 4000', 'p2 f']
"""


def lines_of(review, text, *arguments):
    status, out, _ = review(text, "--json", *arguments)
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


def test_a_solved_river_has_ranges_if_asked_and_they_know_nobodys_cards(review):
    *early, river = lines_of(review, RIVER, "--ranges")
    assert [line["basis"] for line in (*early[1:], river)] == ["solved"] * 3
    assert river["sure"] is True and 0 < river["margin_bb"] < 5
    assert not any("ranges" in line for line in (*early, *lines_of(review, RIVER)))
    assert 0.8 < river["win_chance"] <= 1
    first, second = river["ranges"]
    assert len(first) == len(second) == 1081 and first != second and "AsAd" in second
    other = lines_of(review, RIVER.replace("AsAd", "5c3c"), "--ranges")[-1]
    assert other["ranges"] == river["ranges"]


@pytest.mark.parametrize("prizes", ["50,30,20", "$450, $270, $180", "50% 30% 20%", "0.5/0.3/0.2"])
def test_prizes_turn_a_call_on_the_bubble_into_a_fold(review, prizes):
    [chips], [places] = lines_of(review, BUBBLE), lines_of(review, BUBBLE, "--prizes", prizes)
    assert (chips["advised"], places["advised"], places["grade"]) == ("call", "fold", "good")


@pytest.mark.parametrize("prizes", ["", "a,b", "20,80", "0,0", "1,000,500", "50,-5", "nan"])
def test_prizes_that_make_no_sense_are_refused(review, prizes, capsys):
    try:
        status, _, err = review(BUBBLE, f"--prizes={prizes}")
    except SystemExit as leaving:
        status, err = leaving.code, capsys.readouterr().err
    assert status == 2 and "--prizes" in err


def test_with_every_hand_face_up_a_player_must_be_named(review):
    status, _, err = review(HAND.replace("????", "KsKd"))
    assert status == 2 and "--player: Ann, Bob" in err


@pytest.mark.slow
def test_a_sites_file_is_graded_for_the_player_who_was_dealt_to(capsys):
    for file in (Path(__file__).parents[1] / "samples" / "sites").glob("*.txt"):
        assert main(["review", str(file)]) == 0
    assert "Decisions graded" in capsys.readouterr().out


def test_a_missing_file_is_named(capsys, tmp_path):
    assert main(["review", str(tmp_path / "gone.phh"), "--player", "Ann"]) == 2
    assert "gone.phh" in capsys.readouterr().err


@pytest.mark.release
def test_the_coach_agrees_with_a_champion(reference, capsys):
    main(["review", str(reference / "phh" / "pluribus.phhs"), "--player", "Pluribus", "--json"])
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    held_out = [one for one in lines if one["street"] == "preflop" and int(one["hand"]) % 2 == 0]
    assert len(held_out) > 2000
    assert sum(line["played"] == line["advised"] for line in held_out) >= 0.91 * len(held_out)
    assert sum(line["grade"] == "blunder" for line in lines) <= 0.02 * len(lines)
