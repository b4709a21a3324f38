import json
import shlex

import pytest

from game.cli.main import main


@pytest.fixture
def odds(capsys):
    def run(line):
        assert main(["odds", "blackjack", *shlex.split(line), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_values_and_the_best_move(odds):
    # From Eric Farmer's analyser.
    values = {"stand": -0.101014602, "hit": -0.108385605, "double": -0.357778420}
    assert odds("A,7 --dealer A --decks 1") == {"ev": pytest.approx(values), "best": "stand"}


@pytest.mark.parametrize(
    "hand", ["10 6", "'10 6'", "K,6", "t6", "106", "6, Q", "Ts,6d", "10H6S", "J♠️,6♦", "[T,6]"]
)
def test_cards_as_people_write_them(odds, hand):
    assert odds(f"{hand} --dealer k") == odds("T,6 --dealer 10")


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("8,8 --surrender", {"hit", "stand", "double", "split", "surrender"}),
        ("K,Q", {"hit", "stand", "double", "split"}),
        ("4,4,8 --surrender", {"hit", "stand"}),
        ("8,8 --rules classic", {"hit", "stand"}),
        ("A,K --rules classic", {"hit", "stand"}),
        ("7,7,7", {"stand"}),
    ],
)
def test_only_legal_moves_are_valued(odds, line, moves):
    assert set(odds(f"{line} --dealer 9")["ev"]) == moves


def test_a_natural_is_worth_what_it_pays(odds):
    assert odds("A,K --dealer A --pays 6:5") == {"ev": {"stand": 1.2}, "best": "stand"}


def test_cards_seen_leave_the_shoe(odds):
    assert odds("T,6 --dealer T")["best"] == "hit"
    assert odds("T,6 --dealer T --seen 5,5 4 --seen 5,4")["best"] == "stand"


def test_text_lists_the_best_move_first(capsys):
    assert main(["odds", "blackjack", "T,6", "--dealer", "T", "--surrender"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Casino Blackjack: 16 against a 10"
    assert lines[2].split() == ["surrender", "-0.500000", "best"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("T --dealer 5", "at least two cards"),
        ("16 --dealer 5", "'16' is not a card"),
        ("T,X --dealer 5", "'X' is not a card"),
        ("T,6 --dealer 11", "'11' is not a card"),
        ("T,6 --dealer 5,5", "one card"),
        ("T,6 --dealer ''", "one card"),
        ("T,6,9 --dealer 5", "makes 25"),
        ("2,2,2,2 --dealer 2 --decks 1", "5 twos, but one pack holds only 4"),
        ("As,7d --dealer As --rules classic", "2 of the ace of spades"),
        ("K,K --dealer K --seen KK --decks 1", "5 kings"),
        (f"T,T --dealer T --seen {'T' * 14} --decks 1", "17 cards that count ten"),
        ("T,6 --dealer T --rules classic --h17", "no table options"),
    ],
)
def test_an_impossible_hand_is_explained(capsys, line, message):
    assert main(["odds", "blackjack", *shlex.split(line)]) == 2
    output = capsys.readouterr()
    assert message in output.err and not output.out
