from types import SimpleNamespace

import pytest

from game.session.setup import new_game
from game.storage.saves.folder import SaveFolder, load
from game.terminal.console import typed_lines
from tests.support.games import POKER, RULE_SETS, SAMPLES, bot, plan, stacked
from tests.support.text_mode import run

CALLS = bot("Calls")


def autosaved(folder):
    return load(next(each.path for each in SaveFolder(folder).entries() if each.is_autosave)).game


def typed_into(folder, game, *lines):
    """What is said from the first prompt on, and the game as it was left."""
    SaveFolder(folder).save("start", "abc", game.saved())
    status, said, errors = run(folder, f"load start --bots {CALLS}", lines)
    assert (status, errors, said[-1]) == (0, "", "Goodbye.")
    prompt = next(n for n, line in enumerate(said) if n and "Type " in line)
    return said[prompt:-1], autosaved(folder)


def casino(cards):
    return stacked(plan("casino"), cards)


def poker(rule_set):
    return new_game(plan(rule_set, bots=(CALLS,)))[0]


def at_a_decision(rule_set):
    return poker(rule_set) if rule_set in POKER else stacked(plan(rule_set), "Ts 9h 6s 8d")


def test_a_round_of_classic_reads_in_order(tmp_path):
    said, _ = typed_into(tmp_path, stacked(plan("classic"), "5s 9h 6s 8d 9c"), "HIT", " Stand ")
    assert said == [
        "Type hit or stand.",
        "You hit.",
        "You get the nine of clubs: 20.",
        "Your turn: 20 against 9.",
        "Type hit or stand.",
        "You stand on 20.",
        "Dealer turns up the eight of diamonds: 17.",
        "You won: 20 against 17.",
        "Won 1, lost 0, pushed 0.",
        "Type deal for the next round, or quit.",
    ]


@pytest.mark.parametrize(
    ("cards", "lines", "expected"),
    [
        ("6s 9h 5s 8d", ["double down"], "You double to 200."),
        ("8s 9h 8h 8d 2c", ["split", "look"], "Hand 1, in play: eight of spades and two of clubs"),
        ("Ts 9h 6s 8d", ["surrender"], "You lost 50, half the bet."),
        ("Ts Ah 6s Kd", ["yes"], "Insurance pays 100."),
        ("Ts Ah 6s 5d", ["hit", "no"], "You decline insurance."),
        ("Ts 9h Qs 8d", ["stand", "bet $1,100"], "Round 2. You bet 1,100."),
        ("Ts 9h Qs 8d", ["stand", ""], "Round 2. You bet 100."),
        ("Ts 6h Qs 8d", ["hint"], "Coach: Stand."),
    ],
)
def test_casino_commands(cards, lines, expected, tmp_path):
    said, _ = typed_into(tmp_path, casino(cards), *lines)
    assert any(line.startswith(expected) for line in said), said


@pytest.mark.parametrize(
    ("rule_set", "lines", "expected"),
    [
        ("extreme", ["check"], "You check."),
        ("extreme", ["raise 30"], "You bet 30."),
        ("extreme", ["allin"], "You bet 1,000, all-in."),
        ("extreme", ["fold", "deal"], "Hand 2."),
        ("cash", ["Raise 45"], "You raise to 45."),
        ("cash", ["raise by 45"], "You raise to 55."),
        ("cash", ["raise 45", "fold", "rebuy"], "You buy 45 chips."),
        ("tournament", ["all in"], "You raise to 1,500, all-in."),
        ("tournament", ["fold", ""], "Hand 2."),
    ],
)
def test_poker_commands(rule_set, lines, expected, tmp_path):
    said, _ = typed_into(tmp_path, poker(rule_set), *lines)
    assert expected in said
    assert ("by N" if rule_set == "extreme" else "to N") in said[0]


@pytest.mark.parametrize(
    ("rule_set", "line", "expected"),
    [
        ("extreme", "raise 10", "You raise by 10, to 77."),
        ("extreme", "call 67", "You call 67."),
        ("extreme", "call 100", "A call costs 67. To add more, raise."),
        ("cash", "call", "You call 30."),
        ("cash", "check", "You cannot check: it costs 30 to call."),
    ],
)
def test_facing_a_bet(rule_set, line, expected, tmp_path):
    assert expected in run(tmp_path, ["load", SAMPLES / "saves" / f"{rule_set}.json"], [line])[1]


def test_a_poker_hint_names_the_coachs_move(tmp_path):
    said, _ = typed_into(tmp_path, poker("cash"), "hint")
    assert "Chance to win" in said[1] and said[2].startswith("Coach: ")


EVERYWHERE = {
    "dance": "'dance' is not a command",
    "deal": "Finish this",
    "": "Finish this",
    "deal 50": "on its own",
    "leave me alone": "on its own",
    "new": "not over",
    "load nothing": 'no save called "nothing"',
    "save " + "x" * 61: "60 letters",
}
AT_BLACKJACK = {"fold": "not a command", "yes": "not on offer", "hit 2": "on its own"}
AT_POKER = {
    "hit": "not a command",
    "raise": "Say how many",
    "raise -5": "not a whole number",
    "raise 1.500": "not a whole number",
    "raise " + "9" * 5000: "not a whole number",
    "raise 99999": "1,",
    "a pony": "on its own",
    "rebuy 3": "on its own",
}
REFUSALS = {
    "classic": AT_BLACKJACK | {"double": "only hit and stand", "bet 10": "no bets"},
    "casino": AT_BLACKJACK | {"split": "equal value", "bet 10": "Finish this round"},
    "extreme": AT_POKER | {"raise 0": "Raise by 1 to 1,000", "rebuy": "Only a cash game"},
    "cash": AT_POKER | {"raise 11": "from 20 to 1,000", "rebuy": "Finish this hand"},
    "tournament": AT_POKER | {"rebuy": "Only a cash game"},
}


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_command_that_does_not_apply_says_why_and_changes_nothing(rule_set, tmp_path):
    refusals = EVERYWHERE | REFUSALS[rule_set]
    _, before = typed_into(tmp_path, at_a_decision(rule_set))
    said, after = typed_into(tmp_path, at_a_decision(rule_set), *refusals)
    assert after == before and len(set(said[::2])) == 1
    for cause, answer in zip(refusals.values(), said[1::2], strict=True):
        assert cause in answer


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_help_look_save_load_and_quit(rule_set, tmp_path):
    move = "fold" if rule_set in POKER else "stand"
    lines = ["help", "look", "save My Game", move, "saves", "load my game", "QUIT", move]
    said, game = typed_into(tmp_path, at_a_decision(rule_set), *lines)
    assert game == load(tmp_path / "My Game.json").game
    for start in ("save NAME", "Your cards: ", "Saved as My Game.", "My Game: ", "Loaded my game."):
        assert any(line.startswith(start) for line in said)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_leaving_gives_one_summary_and_offers_a_new_game(rule_set, tmp_path):
    move = "call" if rule_set in POKER else "hit"
    said, game = typed_into(tmp_path, at_a_decision(rule_set), "leave", move, "hint", "new")
    assert sum("Longest streak" in line for line in said) == 1
    assert said.count("This game is over.") == 2 and not game.left


def test_every_line_of_the_log_is_said_in_its_order(tmp_path):
    _, said, _ = run(tmp_path, f"poker --seed 4 --bots {CALLS}", ["raise 9", *["check"] * 3])
    log = [line.text for line in autosaved(tmp_path).log]
    assert [line for line in said[:-1] if "Type " not in line] == log


def test_look_names_no_hidden_card(tmp_path):
    _, said, _ = run(tmp_path, ["load", SAMPLES / "saves" / "cash.json"], ["look"])
    assert "Your cards: eight of hearts and four of clubs." in " ".join(said)
    assert not any("seven of hearts" in line or "queen of clubs" in line for line in said)


def test_a_bad_load_leaves_the_game_in_progress(tmp_path):
    (tmp_path / "bad.json").write_text("[")
    said, game = typed_into(tmp_path, at_a_decision("classic"), "load bad", "saves", "stand")
    assert "Cannot load bad.json: it is cut short." in said
    assert "bad: cannot be loaded, as it is cut short." in said and game.tally.lost == 1


def test_at_a_keyboard_only_a_truly_empty_line_counts_as_one(monkeypatch, capsys):
    keys = ["\x1b", " ", "hit\udcff"]

    def next_line(_):
        if not keys:
            raise EOFError
        return keys.pop(0)

    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", next_line)
    assert list(typed_lines()) == ["", "hit"]
    assert capsys.readouterr().out.count("could not be read") == 1


SCRIPT = "stand\n\nsave Zoë\nlook"


@pytest.mark.parametrize(
    "data",
    [
        SCRIPT.replace("\n", "\r\n").encode("utf-8-sig"),
        SCRIPT.replace("\n", "\r").encode(),
        SCRIPT.replace("\n", " \t\r\n").encode("utf-16"),
        SCRIPT.encode("utf-16-be"),
        SCRIPT.encode("cp1252") + b"\r\n\x1a",
        SCRIPT.replace(" ", "\xa0").replace("ë", "e\u0308").encode(),
    ],
    ids=range(6),
)
def test_a_script_gives_the_same_game_however_it_was_stored(data, tmp_path):
    clean = run(tmp_path / "a", "blackjack --seed 1", SCRIPT.encode())
    assert "Saved as Zoë." in clean[1]
    assert run(tmp_path / "b", "blackjack --seed 1", data) == clean
