import json

from tests.support.careers import CELLAR, START
from tests.support.text_mode import run


def career_of(folder):
    [path] = folder.glob("players/*/career.json")
    return json.loads(path.read_bytes())


def test_events_are_numbered_and_the_first_is_the_cash_table(tmp_path):
    status, said, errors = run(tmp_path, "career --seed 1", ["events", "enter 1", "quit"])
    assert (status, errors) == (0, "")
    assert [line[:2] for line in said if line[0].isdigit() and line[1] == "."] == [
        f"{number}." for number in range(1, 6)
    ]
    assert "1. The Barrel Table: Cash table, buy-in 500." in said
    assert career_of(tmp_path)["bankroll"] == START - 500
    _, said, _ = run(tmp_path, "continue", ["leave", "events"])
    assert f"Bankroll: {career_of(tmp_path)['bankroll']:,}." in " ".join(said)
    assert START - 5 <= career_of(tmp_path)["bankroll"] <= START + 7


def test_a_seed_repeats_a_career_but_not_the_cards_of_one_event_in_the_next(tmp_path):
    typed = ["enter 1", "leave", "enter 1", "leave"]
    said = run(tmp_path / "a", "career --seed 5", typed)[1]
    assert said == run(tmp_path / "b", "career --seed 5", typed)[1]
    assert len({line for line in said if line.startswith("Your cards")}) == 2


def test_what_cannot_be_done_is_named_and_changes_nothing(tmp_path):
    typed = ["enter", "enter 9", "enter x", "enter 5", "room 2", "room attic", "notebook", "fold"]
    said = " ".join(run(tmp_path, "career", [*typed, "", "leave", "continue", "yes"])[1])
    for cause in ("from 1 to 5", "comes out for", "Beat Ma Barrow", "notebook is empty"):
        assert cause in said
    assert career_of(tmp_path)["bankroll"] == START and not career_of(tmp_path)["entered"]


def test_afresh_asks_first(tmp_path):
    run(
        tmp_path, "career --name Zoë", ["enter 2", "leave", "afresh", "look", "yes", "afresh", "no"]
    )
    assert career_of(tmp_path)["bankroll"] == START - 200
    run(tmp_path, "career", ["afresh", "yes"])
    assert career_of(tmp_path)["bankroll"] == START
    assert len(list(tmp_path.glob("players/zoe-*/career*.json"))) == 2


def test_a_damaged_career_is_named_and_can_be_started_afresh(tmp_path):
    run(tmp_path, "career", [])
    [path] = tmp_path.glob("players/*/career.json")
    path.write_text("{")
    _, said, _ = run(tmp_path, "career", ["events", "enter 1", "afresh", "yes"])
    assert sum("cut short" in line for line in said) == 3
    assert path.with_name("career-earlier-1.json").read_text() == "{"
    assert career_of(tmp_path)["bankroll"] == START


def test_a_hint_costs_the_star_for_accuracy_and_the_lobby_keeps_a_seat(tmp_path):
    typed = ["enter 1", "hint", "hint", "notebook DOT", "guess big sam caller", "lobby"]
    typed += ["enter 1", "leave"]
    said = " ".join(run(tmp_path, "career --seed 1", typed)[1])
    for words in (
        "switchboard",
        "20 more hands first",
        "You go back to your seat",
        "coach was on",
        "gives up this visit’s star for accuracy. Type hint again",
        "accuracy: coach used",
    ):
        assert words in said


def test_a_keepsake_is_bought_carried_and_used_once(tmp_path):
    typed = ["carry", "shop", "buy 1", "buy 3", "buy x", "carry 1", "enter 1", "favour", "favour 2"]
    status, said, errors = run(
        tmp_path, "career --seed 1", [*typed, "favour 1", "hint", "favour 1"]
    )
    said = " ".join(said)
    assert (status, errors) == (0, "") and said.count("You use your favour. Out:") == 1
    for words in ("no keepsake yet", "more first", "from 1 to 3", "(carried)", "no favour to use"):
        assert words in said
    assert "neither advises nor grades" in said
    assert career_of(tmp_path)["bankroll"] == START - 750 - CELLAR.events[0].buy_in
