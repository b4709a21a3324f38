import json
from pathlib import Path

import pytest

from game.cli.main import main

SAMPLES = Path(__file__).parents[1] / "samples" / "phh"
LEGAL = SAMPLES / "legal" / "wheel-is-a-straight.phh"
ILLEGAL = SAMPLES / "illegal" / "raise-below-minimum.phh"
CENTS = """
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.05, 0.10]
min_bet = 0.10
starting_stacks = [1.10, 2.05]
actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f']
"""


@pytest.fixture
def check(capsys):
    def run(*arguments):
        status = main(["replay", *map(str, arguments), "--check"])
        return status, *capsys.readouterr()

    return run


def test_json_has_a_line_per_hand_with_amounts_as_written(check, tmp_path):
    (path := tmp_path / "cents.phhs").write_text(f"[1]{CENTS}[2]{CENTS.replace('p2 f', 'p2 cc')}")
    status, out, _ = check(path, "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [(line["hand"], line["status"], line["finishing_stacks"]) for line in lines] == [
        ("1", "ok", [1.15, 2]),
        ("2", "unfinished", None),
    ]


def test_an_illegal_hand_is_named_with_its_action_and_rule(check, tmp_path):
    (path := tmp_path / "two.phhs").write_text(f"[7]\n{ILLEGAL.read_text()}\n[8]{CENTS}")
    status, out, _ = check(path)
    assert status == 1
    assert "two.phhs [7]: illegal. Action 6, 'p4 cbr 49': That raise is below the minimum" in out
    assert out.endswith("2 hands: 1 illegal, 1 ok\n")


def test_an_unreadable_file_does_not_stop_the_others(check, tmp_path):
    (empty := tmp_path / "empty.phh").touch()
    status, out, _ = check(empty, LEGAL, "--json")
    first, second = map(json.loads, out.splitlines())
    assert (status, first["status"], second["finishing_stacks"]) == (1, "unreadable", [400, 0])
    assert "it is empty" in first["message"]


def test_a_missing_file_is_a_mistake_and_the_others_are_still_checked(check, tmp_path):
    status, out, err = check(tmp_path / "gone\x1b.phh", LEGAL)
    assert status == 2
    assert "gone.phh" in err and "Finishing stacks: 400, 0" in out


def test_json_needs_check(capsys):
    assert main(["replay", str(LEGAL), "--json"]) == 2
    assert "--check" in capsys.readouterr().err


def test_json_gives_the_rake_and_null_for_a_stack_that_is_not_known(check):
    status, out, _ = check(LEGAL.parents[1] / "as-they-come", "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [(line["hand"], line["finishing_stacks"], line["rake"]) for line in lines] == [
        ("late-post.phh", [99, 98, 100, 103], 0),
        ("rake.phh", [99, 90, 110], 1),
        ("unknown-stacks.phh", [None, None, None], 0),
    ]


def test_a_folder_of_site_histories_is_checked(check):
    assert check(LEGAL.parents[2] / "sites")[:2] == (0, "8 hands: 8 ok\n")


def test_a_mistyped_player_is_refused_before_any_window_opens(capsys):
    assert main(["replay", str(LEGAL.parents[2] / "sites" / "ggpoker.txt"), "--player", "Her"]) == 2
    assert "It has Hero, a1b2c3" in capsys.readouterr().err
