"""A bad file is refused with its cause, at little cost, and is left as it is."""

import json
import tracemalloc
from pathlib import Path

import pytest

from game.session.setup import restore
from game.storage.documents import MAX_BYTES, MAX_DEPTH
from game.storage.saves.folder import SaveFolder, load
from game.storage.text import StorageError
from tests.support.games import SAMPLES, sample

GOOD = (SAMPLES / "saves" / "cash.json").read_bytes()
GONE = object()


def edited(rule_set, changes):
    save = sample(rule_set)
    for place, value in changes.items():
        *way, last = [int(key) if key.lstrip("-").isdigit() else key for key in place.split(".")]
        holder = save
        for key in way:
            holder = holder[key]
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value(holder[last]) if callable(value) else value
    return json.dumps(save).encode()


def refusal(tmp_path, data):
    path = tmp_path / "bad.json"
    path.write_bytes(data)
    with pytest.raises(StorageError, match=r"^Cannot load bad\.json: ") as caught:
        load(path)
    assert path.read_bytes() == data
    assert str(caught.value).isprintable() and len(str(caught.value)) < 400
    return str(caught.value)


BROKEN = {
    "empty": (b"", "it is empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "it is empty"),
    "truncated": (GOOD[:900], "cut short"),
    "truncated in a letter": (GOOD[: GOOD.index("ë".encode()) + 1], "cut short"),
    "zeroed": (bytes(500), "not a text file"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    "prose": (b"Dear diary", "not valid JSON"),
    "a lost comma": (GOOD.replace(b",", b"", 1), "on line 3"),
    "written twice": (GOOD + GOOD, "not valid JSON"),
    "a list": (b"[1, 2]", "some other kind of file"),
    "settings": ((SAMPLES / "settings-1.json").read_bytes(), "some other kind of file"),
    "not a number": (GOOD.replace(b"980", b"NaN", 1), "not valid JSON"),
    "5,000 digits": (GOOD.replace(b"980", b"9" * 5000, 1), "impossibly large number"),
    "an exponent": (GOOD.replace(b"980", b"1e999", 1), "impossibly large number"),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_file_is_refused_with_the_cause(kind, tmp_path):
    data, cause = BROKEN[kind]
    assert cause in refusal(tmp_path, data)


@pytest.mark.parametrize(
    ("rule_set", "changes", "cause"),
    [
        ("cash", {"version": 4}, "newer version of Hole Card (format 4)"),
        ("cash", {"version": "1"}, "format version is missing or damaged"),
        ("cash", {"game_id": "../../x"}, "$.game_id"),
        ("cash", {"saved_at": "0000-13-01T00:00:00Z"}, "saved_at"),
        ("cash", {"game.deck": GONE}, "missing required field `deck`"),
        ("cash", {"game.kind": "bridge"}, "bridge"),
        ("cash", {"game.tally.wno": 1}, "unknown field 'wno' at `$.game.tally`"),
        ("cash", {"game.\x1b[2J": 1}, "unknown field"),
        ("cash", {"game.table.stacks.0": "many"}, "Expected `int`, got `str`"),
        ("cash", {"game.tally.won": 10**19}, "impossibly large number at `$.game.tally.won`"),
        ("cash", {"game.table.stacks": [-20, 1960, 1060]}, "negative chips"),
        ("cash", {"game.table.stacks.0": 981}, "do not add up"),
        ("cash", {"game.table.stacks": [990, 950, 1060]}, "chips are not those of the table"),
        ("cash", {"game.table.button": 3}, "has no seat"),
        ("cash", {"game.table.places.1": 2}, "finishing place"),
        ("cash", {"game.table.rules.seats": 40}, "2 to 9 seats"),
        ("cash", {"game.table.rules.big_blind": 20}, "stakes are not those of the table"),
        ("cash", {"game.deck": lambda deck: "8h" + deck[2:]}, "eight of hearts appears 2 times"),
        ("cash", {"game.deck": lambda deck: deck[3:]}, "51 cards instead of 52"),
        ("cash", {"game.deck": lambda deck: "Zz" + deck[2:]}, "is not a card"),
        ("cash", {"game.hand.actions.1": "d dh p2 8h5d"}, "eight of hearts is dealt twice"),
        ("cash", {"game.hand.actions.1": "d dh p2 ????"}, "card is unknown"),
        ("cash", {"game.hand.actions.3": "p1 cc"}, "action 4, 'p1 cc': Zoë cannot act"),
        ("cash", {"game.hand.actions.-1": "p3 cbr 3"}, "below the minimum"),
        ("cash", {"game.hand.actions": lambda a: [*a, "p1 cc", "p2 cc", "p2 sm"]}, "mucked"),
        ("cash", {"game.hand.actions": lambda a: [*a, "p1 f", "p2 f"]}, "result of the hand"),
        ("cash", {"game.hand.personalities": ["pro"]}, "personalities"),
        ("cash", {"game.dealt_in": [1, 2, 0]}, "players are not those at the table"),
        ("cash", {"game.seats.1.name": "Priya"}, "same name"),
        ("cash", {"game.seats.1.bot": ""}, "no personality"),
        ("casino", {"game.player": "Zo\x1b[2J"}, "control characters"),
        ("casino", {"game.round.bankroll": -5}, "negative chips"),
        ("casino", {"game.round.bet": 15}, "multiple of 10"),
        ("casino", {"game.round.actions.4": "insure"}, "Insurance is not on offer"),
        ("casino", {"game.round.shoe.0": 99}, "count of the shoe"),
        ("casino", {"game.rules.decks": 3}, "1, 2, 4, 6 or 8 packs"),
        ("casino", {"game.rules.pays": "6:5"}, "differ in their rules"),
        ("casino", {"game.round_number": 0}, "round's number"),
        ("classic", {"game.deck": lambda deck: "3h" + deck[2:]}, "three of hearts appears 2 times"),
        ("classic", {"game.deck": ""}, "missing from the shoe"),
        ("classic", {"game.round.shoe.0": 0}, "missing from the shoe, or added"),
    ],
)
def test_impossible_contents_are_refused_with_the_cause(rule_set, changes, cause, tmp_path):
    assert cause in refusal(tmp_path, edited(rule_set, changes))


def test_a_missing_file_or_a_folder_is_named_as_such(tmp_path):
    with pytest.raises(StorageError, match=r"(?i)no such file|cannot find"):
        load(tmp_path / "nothing.json")
    with pytest.raises(StorageError, match="it is a folder"):
        load(tmp_path)


def test_a_file_that_is_replaced_as_it_is_opened_is_read_whole(tmp_path, monkeypatch):
    path, real = tmp_path / "a.json", Path.open
    path.write_bytes(b"shorter")

    def replace_and_open(self, mode):
        with real(self, "wb") as file:
            file.write(GOOD)
        return real(self, mode)

    monkeypatch.setattr(Path, "open", replace_and_open)
    assert load(path).name == "cash"


def peak_of_refusing(path, cause):
    tracemalloc.start()
    try:
        with pytest.raises(StorageError, match=cause):
            load(path)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_file_over_the_size_limit_is_not_read_at_all(tmp_path):
    path = tmp_path / "big.json"
    path.write_bytes(GOOD.ljust(MAX_BYTES))
    assert load(path).name == "cash"
    path.write_bytes(GOOD.ljust(MAX_BYTES + 1))
    assert peak_of_refusing(path, "larger than the limit of 2 MB") < 200_000


@pytest.mark.parametrize("opening", [b"[", b'{"a":'])
def test_a_file_over_the_depth_limit_is_not_parsed(opening, tmp_path):
    path = tmp_path / "deep.json"
    path.write_bytes(opening * (MAX_BYTES // len(opening)))
    assert peak_of_refusing(path, f"nested more than {MAX_DEPTH} deep") < 3 * MAX_BYTES


def test_brackets_in_text_are_not_depth(tmp_path):
    (tmp_path / "a.json").write_bytes(edited("cash", {"name": '\\"' + "[" * 99}))
    assert load(tmp_path / "a.json").name.endswith("[[[")


def test_a_log_from_a_file_cannot_steer_a_terminal_or_flood_the_screen(tmp_path):
    log = [{"text": "a\x1b[2J\nb" + "c" * 3000}] * 201
    (tmp_path / "a.json").write_bytes(edited("classic", {"game.log": log}))
    game = restore(load(tmp_path / "a.json").game)
    assert [line.text for line in game.log] == ["a[2J b".ljust(2000, "c")] * 200


def test_bad_files_do_not_hide_the_good_one(tmp_path):
    for number, (data, _) in enumerate(BROKEN.values()):
        (tmp_path / f"bad {number}.json").write_bytes(data)
    (tmp_path / "folder.json").mkdir()
    (tmp_path / "good.json").write_bytes(GOOD)
    entries = SaveFolder(tmp_path).entries()
    assert [entry.name for entry in entries if entry.standing] == ["good"]
    assert sum(bool(entry.problem) for entry in entries) == len(BROKEN)
