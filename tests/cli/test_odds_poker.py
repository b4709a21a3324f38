import json

import pytest

from game.cli.main import main


@pytest.fixture
def odds(capsys):
    def run(*arguments):
        try:
            status = main(["odds", "poker", *arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_an_exact_answer_as_json(odds):
    status, out, err = odds("AsKs", "QhQd", "--json")
    result = json.loads(out)
    share = (787_966 + 6_732 / 2) / 1_712_304
    assert (status, err) == (0, "")
    assert result["equity"] == pytest.approx([share, 1 - share])
    assert (result["exact"], result["trials"], result["ci95"]) == (True, 1_712_304, 0)


def test_a_single_hand_plays_a_random_one(odds):
    _, out, _ = odds("A♠K♠", "--board", "qs 7s 2d")
    lines = [line.split() for line in out.splitlines()]
    assert lines[0] == ["Board:", "Qs", "7s", "2d"]
    assert [line[:2] for line in lines[2:4]] == [["AsKs", "72.68%"], ["random", "27.32%"]]
    assert out.endswith("Exact, over 1,070,190 deals.\n")


def test_a_sampled_answer_says_so_and_a_seed_repeats_it(odds):
    arguments = ("AsKs", "TT+,AQs+", "random", "--trials", "10,000", "--seed")
    first, again, other = (odds(*arguments, seed)[1] for seed in "112")
    assert first == again != other
    assert "Sampled, from 10,000 deals: within 0.98 points" in first
    result = json.loads(odds(*arguments, "1", "--json")[1])
    assert (result["exact"], result["trials"], len(result["equity"])) == (False, 10_000, 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("AsKs AsQd", "As is repeated"),
        ("AsAs QhQd", "As is repeated"),
        ("AsKs QhQd --board As7s2d", "As is repeated"),
        ("AsKx QhQd", "'kx' in 'askx' is not a card"),
        ("AsKs QhQd --board Qs7s1d", "'1d' in 'Qs7s1d' is not a card"),
        ("AsKs QhQd --board Qs7s", "three, four or five cards, not 2"),
        ("AsKs ZZ+", "not a hand or a range"),
        ("AsKs \x1b[2J", "not a hand or a range"),
        ("AA AA AA", "need the same cards"),
        ("AsKs random --trials 0", "not a whole number"),
    ],
)
def test_a_mistake_gets_a_short_message_and_status_2(odds, arguments, cause):
    status, out, err = odds(*arguments.split(), "--json")
    assert (status, out) == (2, "")
    assert cause in err
    assert "\x1b" not in err
