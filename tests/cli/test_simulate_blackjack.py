import json

import pytest

from game.cli.main import main
from game.engine.blackjack.rules import CLASSIC, BlackjackRules
from game.simulation.blackjack import simulate


@pytest.fixture
def output(capsys):
    def run(line):
        assert main(["simulate", "blackjack", *line.split()]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "rules"), [("", CLASSIC), ("--pays 6:5 --cores 1", BlackjackRules(pays="6:5"))]
)
def test_json_gives_percentages_for_the_table(output, table, rules):
    result = simulate(rules, 500, 3)
    assert json.loads(output(f"--rounds 500 --seed 3 {table} --json")) == {
        "rounds": 500,
        "player_ev_percent": pytest.approx(100 * result.mean),
        "ci95": pytest.approx(196 * result.standard_error),
        "seed": 3,
    }


def test_the_seed_that_is_shown_repeats_the_run(output):
    first = output("--rounds 200")
    assert output(f"--rounds 200 --seed {first.splitlines()[0].split()[-1]}") == first


def test_one_round_has_no_margin(output):
    assert json.loads(output("--rounds 1 --json"))["ci95"] is None
    assert "give or take" not in output("--rounds 1")


@pytest.mark.parametrize("line", ["--rounds 0", "--rounds many", "--rounds 5 --cores 0"])
def test_a_bad_number_is_refused(capsys, line):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "blackjack", *line.split()])
    assert "is not a whole number" in capsys.readouterr().err
