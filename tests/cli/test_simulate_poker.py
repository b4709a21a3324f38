import json
import re
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.engine.poker.rules import PokerRules, Variant
from game.simulation.poker import simulate


@pytest.fixture
def output(capsys):
    def run(line, status=0):
        assert main(["simulate", "poker", *line.split()]) == status
        return capsys.readouterr()

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "rules"),
    [
        ("", PokerRules(Variant.CASH, 3, 1000, 5, 10)),
        ("--blinds 50/100", PokerRules(Variant.CASH, 3, 10_000, 50, 100)),
        ("--rules EXTREME --ante 5 --chips 500", PokerRules(Variant.EXTREME, 3, 500, ante=5)),
        ("--rules tournament", PokerRules(Variant.TOURNAMENT, 3, 1500, 10, 20, level_hands=10)),
    ],
)
def test_json_has_each_bot_in_order(output, table, rules):
    found = json.loads(output(f"--bots maniac,rock,maniac --hands 20 --seed 4 {table} --json").out)
    assert found["hands"] == 20
    assert found["bots"] == [
        {
            "name": standing.name,
            "bb_per_100": standing.bb_per_100,
            "ci95": standing.ci95,
            "vpip": standing.habits.vpip,
            "pfr": standing.habits.pfr,
            "aggression": standing.habits.aggression,
            "faults": 0,
        }
        for standing in simulate(("maniac", "rock", "maniac"), rules, 20, 4)
    ]


def test_the_seed_that_is_shown_repeats_the_run(output):
    first = output("--bots rock,caller --hands 10").out
    seed = first.splitlines()[0].split()[-1]
    assert output(f"--bots rock,caller --hands 10 --seed {seed}").out == first


def test_one_hand_has_no_interval(output):
    assert json.loads(output("--bots rock,pro --hands 1 --json").out)["bots"][0]["ci95"] is None
    assert "1 hand," in output("--bots rock,pro --hands 1").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--bots pro", "2 to 9"),
        ("--bots " + "pro," * 10, "2 to 9"),
        ("--bots pro,shark", "no bot called 'shark'"),
        ("--bots pro,nowhere:Bot", "no module nowhere"),
        ("--bots pro,pro --rules extreme --blinds 5/10", "no blinds"),
        ("--bots pro,pro --blinds 10/5", "small blind"),
    ],
)
def test_mistakes_are_explained(output, line, cause):
    out, err = output(f"{line} --hands 10", status=2)
    assert not out and cause in err


def test_a_noisy_broken_bot_is_reported_and_leaves_the_json_alone(output):
    out, err = output("--bots tests.support.bots:Broken,min-raiser --hands 4 --json")
    assert json.loads(out)["bots"][0]["faults"] == 4
    assert "went wrong 4 times" in err and "returned None" in err


def test_the_example_in_the_manual_plays_and_wins(output, tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "writing-a-bot.md").read_text(encoding="utf-8")
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1], "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    command = re.search(r"simulate poker (.*)", page)[1]
    mine = json.loads(output(f"{command} --hands 400 --seed 1 --json").out)["bots"][0]
    assert mine["faults"] == 0 and mine["bb_per_100"] > 0
