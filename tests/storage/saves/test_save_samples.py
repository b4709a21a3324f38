"""Version 1 files must open for ever, however they have been stored. Never rewrite the samples."""

import codecs
import json
import unicodedata
from random import Random

import msgspec
import pytest
from msgspec.structs import astuple, replace

from game.cast.rivals import RIVALS
from game.engine.cards import parse_cards
from game.engine.poker.pots import winnable_pot
from game.engine.poker.rules import Stakes
from game.session.setup import restore
from game.storage.saves.folder import SaveFolder, load
from tests.support.games import SAMPLES, finish_round, sample

STANDINGS = {
    "classic": ("Classic Blackjack", "Zoë", None, 3, False),
    "casino": ("Casino Blackjack", "Zoë", 960, 3, False),
    "extreme": ("EXTREME Poker", "Zoë", 907, 3, False),
    "cash": ("Hold'em cash game", "Zoë", 970, 3, False),
    "tournament": ("Hold'em tournament", "Zoë", 1968, 3, False),
    "late-tournament": ("Hold'em tournament", "Zoë", 4184, 41, False),
    "custom-bot": ("Hold'em cash game", "Zoë", 985, 6, False),
}


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole.get(key, 0), value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def spelt_as_version_1(saved):
    game = json.loads(msgspec.json.encode(saved))
    if hand := game.get("hand"):
        hand["setup"] |= {
            "extreme": hand["setup"]["structure"] == "extreme",
            "habits": hand["habits"],
        }
    return game


@pytest.mark.parametrize("rule_set", STANDINGS)
def test_a_version_1_save_opens_whole_and_plays_on(rule_set):
    save = load(SAMPLES / "saves" / f"{rule_set}.json")
    game = restore(save.game)
    assert astuple(save.game.standing())[:5] == STANDINGS[rule_set]
    assert holds(spelt_as_version_1(game.saved()), sample(rule_set)["game"])
    assert finish_round(game, Random(1)).number == STANDINGS[rule_set][3]


def test_a_save_keeps_its_own_ladder_and_prizes():
    saved = load(SAMPLES / "saves" / "late-tournament.json").game
    assert restore(saved).view.stakes == Stakes(80, 160, 16)
    assert restore(saved).table.prizes == (50, 30, 20)
    rules = replace(saved.table.rules, ladder=(1, 2, 3, 5, 8, 9, 10))
    other = replace(saved, table=replace(saved.table, rules=rules))
    assert other.standing() == saved.standing()
    assert restore(other).view.next_level.stakes == Stakes(90, 180, 18)


def test_the_cast_of_a_version_1_save_is_known_by_id():
    seats = load(SAMPLES / "saves" / "late-tournament.json").game.seats
    assert [RIVALS[seat.rival] for seat in seats[1:]] == [seat.name for seat in seats[1:]]


def test_the_samples_show_the_cards_that_were_saved():
    poker = restore(load(SAMPLES / "saves" / "extreme.json").game).view
    assert (poker.mine.cards, poker.hand.board) == (parse_cards("6d4s"), parse_cards("4cQd9c"))
    assert (poker.hand.pot, poker.options.to_call) == (163, 67)
    split = restore(load(SAMPLES / "saves" / "casino.json").game).view.round
    assert [hand.cards for hand in split.hands] == [parse_cards("Tc9d"), parse_cards("Kd")]


FORMS = {
    "one line": lambda text: json.dumps(json.loads(text)).encode(),
    "sorted, with tabs": lambda text: json.dumps(
        json.loads(text), indent="\t", sort_keys=True
    ).encode(),
    "10.0 for 10": lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "unmarked UTF-16": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "ANSI": lambda text: text.encode("cp1252"),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_save_loads_the_same_however_it_was_stored(form, tmp_path):
    clean = SAMPLES / "saves" / "tournament.json"
    folder = tmp_path / "mes parties à moi"
    folder.mkdir()
    (folder / "Rénamed copy.JSON").write_bytes(FORMS[form](clean.read_text(encoding="utf-8")))
    assert load(SaveFolder(folder).find("rénamed COPY")) == load(clean)


def test_accents_stored_apart_from_their_letters_are_not_damage(tmp_path):
    text = (SAMPLES / "saves" / "cash.json").read_text(encoding="utf-8")
    (tmp_path / "a.json").write_bytes(unicodedata.normalize("NFD", text).encode())
    assert load(tmp_path / "a.json").game.standing().chips == 970


@pytest.mark.parametrize("name", ["branched-tournament", "forfeited-round", "career-event"])
def test_a_version_2_save_opens_whole_and_plays_on(name):
    path = SAMPLES / "saves-2" / f"{name}.json"
    save, written = load(path), json.loads(path.read_bytes())
    game = restore(save.game)
    assert holds(json.loads(msgspec.json.encode(game.saved())), written["game"])
    assert holds(json.loads(msgspec.json.encode(save.lineage)), written["lineage"])
    assert finish_round(game, Random(1)).number == save.game.standing().number


@pytest.mark.parametrize("name", ["settled-event", "short-ante"])
def test_a_version_3_save_opens_whole(name):
    path = SAMPLES / "saves-3" / f"{name}.json"
    assert json.loads(msgspec.json.encode(load(path))) == json.loads(path.read_bytes())


def test_a_hand_with_a_short_ante_is_finished_under_the_rule_that_it_was_dealt_with(tmp_path):
    raw = json.loads((SAMPLES / "saves-3" / "short-ante.json").read_bytes())
    won = {}
    for version, layered in ((2, False), (3, True)):
        raw["version"], raw["game"]["hand"]["setup"]["layers_antes"] = version, layered
        (tmp_path / "a.json").write_text(json.dumps(raw))
        game = restore(load(tmp_path / "a.json").game)
        won[version] = winnable_pot(game.view.hand, game.view.me)
    assert won == {2: 51, 3: 6}
