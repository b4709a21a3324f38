import shutil

import pytest

from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules
from game.engine.poker.rules import PRESETS, PokerRules, Variant
from game.storage.profiles import Profiles
from game.storage.saves.folder import SaveFolder, default_saves_folder, load
from game.storage.settings import SettingsFile
from tests.support.games import ROOT, SAMPLES, bot, holecard
from tests.support.text_mode import run


def started(folder, arguments, typed=()):
    status, _, errors = run(folder, arguments, typed)
    assert (status, errors) == (0, "")
    return load(SaveFolder(folder).entries()[0].path).game


@pytest.mark.parametrize(
    ("arguments", "rules"),
    [
        ("", CLASSIC),
        ("--rules CASINO", CASINO),
        ("--chips 500", CASINO),
        ("--h17", BlackjackRules(hit_soft_17=True)),
        (
            "--decks 2 --no-das --surrender --pays 6:5 --fresh-shoe",
            BlackjackRules(True, 2, False, False, True, "6:5", True),
        ),
    ],
)
def test_blackjack_options_choose_the_rules(arguments, rules, tmp_path):
    assert started(tmp_path, f"blackjack {arguments}").rules.live() == rules


@pytest.mark.parametrize(
    ("arguments", "rules"),
    [
        ("", PRESETS[Variant.EXTREME]),
        ("--chips 2,500 --ante 5", PokerRules(chips=2500, ante=5)),
        ("--seats 3", PokerRules(Variant.CASH, 3, 1000, 5, 10)),
        ("--blinds 25/50 --seats 2", PokerRules(Variant.CASH, 2, 5000, 25, 50)),
        ("--rules tournament --seats 6", PRESETS[Variant.TOURNAMENT]),
        ("--rules cash", PokerRules(Variant.CASH, 2, 1000, 5, 10)),
    ],
)
def test_poker_options_choose_the_rules(arguments, rules, tmp_path):
    assert started(tmp_path, f"poker {arguments} --bots {bot('Calls')}").table.rules.live() == rules


def test_a_seed_repeats_a_game(tmp_path):
    first, second, third = (
        started(tmp_path / str(n), f"poker --difficulty hard --seed {seed}", ["call"])
        for n, seed in enumerate((7, 7, 8))
    )
    assert first == second and first.deck != third.deck


def test_the_name_is_remembered_but_mute_and_size_are_not(tmp_path):
    started(tmp_path, "blackjack --name Zoë --mute --size 1000x600")
    assert started(tmp_path, "blackjack").player == "Zoë"
    settings = SettingsFile(tmp_path, Profiles(tmp_path, pytest.fail), pytest.fail).now
    assert (settings.muted, settings.window_width) == (False, 1280)


def test_the_end_of_input_quits_and_continue_carries_on(tmp_path):
    whole = started(tmp_path / "a", "blackjack --seed 1", ["stand", "deal", "stand"])
    started(tmp_path / "b", "blackjack --seed 1", ["stand", "deal"])
    assert started(tmp_path / "b", "continue", ["stand"]) == whole


def test_text_alone_asks_which_game(tmp_path):
    _, said, _ = run(tmp_path, "", ["chess", "quit"])
    question = "Which game? Type blackjack, poker or quit. For the hotel, type career."
    assert said == [f"{question} For After Hours, type run."] * 2
    assert started(tmp_path, "", ["Poker"]).table.rules.variant == "extreme"
    assert started(tmp_path, "", ["blackjack"]).rules.live() == CLASSIC
    assert started(tmp_path, "", ["continue"]).rules.live() == CLASSIC


def test_load_takes_a_path_or_a_name_and_leaves_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mid").mkdir()
    path = shutil.copy(SAMPLES / "saves" / "casino.json", tmp_path / "mid" / "à moi.txt")
    game = started(tmp_path / "saves", ["load", path], ["save mid", "save a/b"])
    assert path.read_bytes() == (SAMPLES / "saves" / "casino.json").read_bytes()
    for name in ("mid", "mid.json", "a/b"):
        assert started(tmp_path / "saves", ["load", name]) == game


def test_a_saves_folder_that_cannot_be_made_does_not_stop_play(tmp_path):
    (tmp_path / "file").touch()
    status, said, _ = run(tmp_path / "file", "blackjack --seed 1", ["stand"])
    assert status == 0 and any(line.startswith("You stand") for line in said)
    assert sum("not being autosaved" in line for line in said) == 1


def test_a_checkout_keeps_its_saves_beside_it():
    assert default_saves_folder() == ROOT / "saves"


def test_a_crash_leaves_the_autosave_and_says_where_the_report_is(tmp_path, monkeypatch):
    before = started(tmp_path, "blackjack --seed 1")
    monkeypatch.setattr("game.session.blackjack.wording.lines", lambda *_: 1 / 0)
    status, _, errors = run(tmp_path, "continue", ["stand"])
    [report] = tmp_path.glob("holecard-crash-*.txt")
    assert status == 1 and str(report) in errors and "Traceback" not in errors
    assert "ZeroDivisionError" in report.read_text(encoding="utf-8")
    assert load(SaveFolder(tmp_path).latest_unfinished()[0].path).game == before


def test_a_crash_report_goes_elsewhere_if_the_saves_folder_is_no_use(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr("tempfile.gettempdir", lambda: str(tmp_path))
    monkeypatch.setattr("game.session.blackjack.wording.lines", lambda *_: 1 / 0)
    _, _, errors = run(tmp_path / "file", "blackjack")
    assert str(next(tmp_path.glob("holecard-crash-*.txt"))) in errors


def test_text_mode_never_imports_pygame(tmp_path):
    for rule_set in ("cash", "casino"):
        shutil.copy(SAMPLES / "saves" / f"{rule_set}.json", tmp_path)
    status, out, imports = holecard(
        *("load", "cash", "--text", "--saves", tmp_path),
        typed=b"look\ncall\nload casino\nstand\nstand\n",
        python=["-X", "importtime"],
    )
    assert status == 0 and "You call 30." in out and "Dealer turns up" in out
    assert "game.terminal.play" in imports and "pygame" not in imports
