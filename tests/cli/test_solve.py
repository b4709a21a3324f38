"""The `solve` command."""

import json

import pytest

from game.cli.main import main

RIVER = ["solve", "Ts9s,Qh4h", "AdAh", "--board", "2c3d7h8sJc", "--pot", "100", "--stack", "100"]


def solved(capsys, *options):
    assert main([*RIVER, *options, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_json_has_each_hand_of_the_range_with_its_mix_and_values(capsys):
    found = solved(capsys, "--bets", "100")
    assert found["plays"] == ["check", "bet 100"]
    assert found["hands"].keys() == {"Ts9s", "Qh4h"}
    assert found["hands"]["Qh4h"]["mix"] == pytest.approx([0.5, 0.5], abs=0.03)
    assert found["hands"]["Ts9s"]["ev"][1] == pytest.approx(150, abs=3)


def test_a_line_leads_to_the_other_player_at_any_size(capsys):
    found = solved(capsys, "--line", " Bet 20 ")
    assert found["plays"] == ["fold", "call", "raise 100"]
    assert list(found["hands"]) == ["AhAd"] and found["hands"]["AhAd"]["ev"][0] == 0


def test_a_raise_is_named_by_its_total(capsys):
    spot = ["--board", "Ks7d2c9h", "--pot", "1,000", "--stack", "4k", "--line", "check,bet 330"]
    assert solved(capsys, *spot)["plays"] == ["fold", "call", "raise 1575"]


def test_the_grid_has_suited_hands_above_the_diagonal(capsys):
    assert main([*RIVER, "--bets", "100%"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert any(line.split()[:5] == ["A", "bet", "100", "(all-in)", "75%"] for line in lines)
    tens = next(line for line in lines if line.startswith("T  ")).split()[1:]
    assert tens == ["."] * 5 + ["A100"] + ["."] * 7
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--board", "Ks7d"], "not 2"),
        (["--board", "KsKs2d"], "repeated"),
        (["--board", "Ad7d2c"], "second range has no hand"),
        (["--line", "call"], "no bet to answer"),
        (["--line", "bet 30,check"], "cannot answer a bet"),
        (["--line", "bet 30,raise 40"], "from 60 to 100"),
        (["--line", "bet 1,000"], "from 1 to 100"),
        (["--line", "bet"], "needs a total"),
        (["--line", "allin,raise 100"], "cannot follow an all-in"),
        (["--line", "check,check"], "ends the betting"),
        (["--line", "dance"], "not a play"),
    ],
)
def test_a_mistake_is_named(capsys, options, cause):
    assert main([*RIVER, *options]) == 2
    assert cause in capsys.readouterr().err


def test_ranges_that_always_share_a_card_are_refused(capsys):
    assert main(["solve", "AsKs", "AsQs", *RIVER[3:]]) == 2
    assert "cannot be dealt together" in capsys.readouterr().err


@pytest.mark.parametrize("bets", ["", "0", "nan", "half", "10,20,30,40,50", "5000", "0.33"])
def test_sizes_that_make_no_sense_are_refused(capsys, bets):
    with pytest.raises(SystemExit):
        main([*RIVER, "--bets", bets])
    assert "percent of the pot" in capsys.readouterr().err
