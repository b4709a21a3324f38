import sys
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.poker.events import Verb
from game.session.game import Tone
from game.session.home import Home
from game.session.practice import try_again
from game.session.session import resume
from game.session.setup import new_game, rematch, restore
from game.storage.saves.folder import load
from tests.support.games import SAMPLES, bot, finish_round, plan, reloaded


def one_hand(name):
    game, _ = new_game(plan("cash", bots=(bot(name),), seats=2))
    while not game.finished:
        game.advance() if game.busy else game.act(game.view.mine.raise_pot(0.5))
    assert reloaded(game, [bot(name)]).saved() == game.saved()
    return game, " ".join(line.text for line in game.log if line.tone is Tone.BAD)


@pytest.mark.parametrize(
    ("name", "cause"), [("Throws", "ZeroDivisionError"), ("Overbets", "illegal raise")]
)
def test_a_bot_that_fails_to_play_checks_or_folds_with_a_message(name, cause):
    game, complaints = one_hand(name)
    theirs = {play.verb for play in game.view.hand.history if play.player != game.view.me}
    assert theirs and theirs <= {Verb.CHECK, Verb.FOLD}
    assert cause in complaints and complaints.isprintable()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Exits", "SystemExit"),
        ("Hoards", "over 32,000 bytes"),
        ("Burrows", "nested more than 16 deep"),
        ("KeepsObjects", "other than JSON"),
        ("NeverStarts", "no model file"),
    ],
)
def test_no_other_fault_stops_the_game_or_spoils_its_save(name, cause):
    game, complaints = one_hand(name)
    assert cause in complaints
    assert game.saved().seats[1].memory == {}


def test_a_save_imports_a_bot_only_if_the_command_line_names_it(home, tmp_path, monkeypatch):
    code = "from tests.support.table_bots import Erratic as Planted\n"
    (tmp_path / "planted.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    saved = load(SAMPLES / "saves" / "cash.json").game
    seats = [replace(seat, bot="planted:Planted", memory={"turns": 7}) for seat in saved.seats[1:]]
    hand = replace(saved.hand, personalities=("", "planted:Planted", "planted:Planted"))
    home.saves.save("theirs", "abc", replace(saved, seats=(saved.seats[0], *seats), hand=hand))

    session = resume(home, home.saves.find("theirs"))
    assert "plays as pro; start with --bots planted:Planted" in home.take_warnings()[0]
    finished = finish_round(session, Random(1))
    finish_round(try_again(finished, 4), Random(1))
    finish_round(new_game(rematch(session.game.saved()))[0], Random(1))
    assert "planted" not in sys.modules
    kept = session.game.saved().seats[1]
    assert (kept.bot, kept.memory) == ("planted:Planted", {"turns": 7})

    trusting = Home(home.folder, ["planted:Planted"])
    finish_round(resume(trusting, home.saves.find("theirs")), Random(1))
    trusting.close()
    assert sys.modules.pop("planted")


def test_an_unknown_personality_has_a_stand_in():
    saved = load(SAMPLES / "saves" / "cash.json").game
    game = restore(replace(saved, seats=(*saved.seats[:2], replace(saved.seats[2], bot="guard"))))
    assert game.notices == ["Priya plays as pro: there is no bot called guard."]
    assert finish_round(game, Random(1))
