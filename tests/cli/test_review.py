import json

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


def test_a_missing_file_is_named(capsys, tmp_path):
    assert main(["review", str(tmp_path / "gone.phh"), "--player", "Ann"]) == 2
    assert "gone.phh" in capsys.readouterr().err


@pytest.mark.slow
def test_the_coach_agrees_with_a_champion(reference, capsys):
    main(["review", str(reference / "phh" / "pluribus.phhs"), "--player", "Pluribus", "--json"])
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    held_out = [one for one in lines if one["street"] == "preflop" and int(one["hand"]) % 2 == 0]
    assert len(held_out) > 2000
    assert sum(line["played"] == line["advised"] for line in held_out) >= 0.88 * len(held_out)
    assert sum(line["grade"] == "blunder" for line in lines) <= 0.02 * len(lines)
