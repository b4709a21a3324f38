import unicodedata
import zipfile
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.errors import GameError
from game.storage.hand_files import reading, sources
from game.storage.hand_files.hand import seat_of
from game.storage.hand_files.reading import HandFiles

SAMPLES = Path(__file__).parents[2] / "samples"
STARS = (SAMPLES / "sites" / "pokerstars.txt").read_text(encoding="utf-8")
GG = (SAMPLES / "sites" / "ggpoker.txt").read_text(encoding="utf-8")
PHH = (SAMPLES / "phh" / "as-they-come" / "rake.phh").read_text(encoding="utf-8")


def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def only_message(path):
    (hand,) = HandFiles([path])
    assert hand.status == "unreadable" and path.name in hand.message
    return hand.message


def test_folders_and_zips_are_read_in_order_by_content_and_left_as_they_are(tmp_path):
    saved(tmp_path / "a" / "stars.phh", STARS)
    saved(tmp_path / "b" / "hand", PHH)
    saved(tmp_path / "b" / "cover.png", b"\x89PNG\0\0")
    saved(tmp_path / ".git" / "old.txt", STARS)
    zipped(tmp_path / "week.zip", {"../gg.log": GG, "__MACOSX/._gg.txt": "\0", "LICENSE": "Free"})
    before, files = sorted(tmp_path.rglob("*")), HandFiles([tmp_path])
    seen = [(Path(hand.source).name, hand.status, files.progress) for hand in files]
    assert [name for name, _, _ in seen] == ["gg.log"] * 3 + ["stars.phh"] * 5 + ["hand"]
    assert {status for _, status, _ in seen} == {"ok"}
    progress = [fraction for _, _, fraction in seen]
    assert progress == sorted(set(progress)) and 0 < progress[0] < 0.3 and progress[-1] > 0.95
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    "encoded",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: text.encode() + b"\0" * 99,
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
)
def test_any_encoding_reads_as_utf_8_does(tmp_path, monkeypatch, encoded):
    clean = list(HandFiles([saved(tmp_path / "hands.txt", STARS)]))
    monkeypatch.setattr(sources, "BLOCK_BYTES", 1001)
    assert list(HandFiles([saved(tmp_path / "hands.txt", encoded(STARS))])) == clean


def test_a_file_is_read_no_further_than_it_is_looked_at(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "BLOCK_BYTES", 4000)
    taken, whole = [], sources.text_blocks
    monkeypatch.setattr(sources, "text_blocks", lambda f: (taken.append(b) or b for b in whole(f)))
    assert next(iter(HandFiles([saved(tmp_path / "long.txt", STARS * 100)]))).status == "ok"
    assert len(taken) == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.txt", " \n", "it is empty"),
        ("picture.phh", b"\x89PNG\0\0", "not a text file"),
        ("letter.txt", "Dear Dot,", "not a hand history from PokerStars, GGPoker or Poker Now"),
        ("broken.zip", b"PK\x03\x04 and no more", "archive is damaged"),
        ("nothing.zip", b"PK\x05\x06" + bytes(18), "holds no hand histories"),
    ],
)
def test_a_file_without_hands_says_why(tmp_path, name, content, cause):
    assert cause in only_message(saved(tmp_path / name, content))


def test_a_missing_file_or_an_empty_folder_says_so(tmp_path):
    assert "holds no hand histories" in only_message(tmp_path)
    assert "Cannot read" in only_message(tmp_path / "gone.txt")


def test_an_archive_s_limits_are_named(tmp_path, monkeypatch):
    inner = zipped(tmp_path / "inner.zip", {"gg.txt": GG})
    outer = zipped(tmp_path / "outer.zip", {"inner.zip": inner.read_bytes()})
    assert "archive inside an archive" in only_message(outer)
    odd = zipped(tmp_path / "odd.zip", {"gg.txt": GG}, zipfile.ZIP_BZIP2)
    assert "unusual method" in only_message(odd)
    locked = bytearray(inner.read_bytes())
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    assert "password" in only_message(saved(tmp_path / "locked.zip", bytes(locked)))
    monkeypatch.setattr(sources, "MAX_UNPACKED_BYTES", len(GG) - 1)
    assert "unpacks to more than the limit" in only_message(inner)
    monkeypatch.setattr(sources, "MAX_FILES", 0)
    assert "limit of 0 files" in only_message(inner)


def test_a_file_past_the_limit_of_hands_is_cut_off_there(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MAX_HANDS", 2)
    hands = list(HandFiles([saved(tmp_path / "gg.txt", GG)]))
    assert [hand.status for hand in hands] == ["ok", "ok", "unreadable"]
    assert "limit of 2 hands" in hands[2].message


def test_a_damaged_archive_never_raises(tmp_path):
    whole, rng = zipped(tmp_path / "a.zip", {"é.txt": GG, "b.phh": PHH}).read_bytes(), Random(1)
    statuses = set()
    for _ in range(300):
        data = bytearray(whole)
        data[rng.choice([rng.randrange(len(data)), -rng.randint(1, 130)])] = rng.randrange(256)
        statuses |= {hand.status for hand in HandFiles([saved(tmp_path / "a.zip", bytes(data))])}
    assert statuses == {"ok", "unreadable"}


LONG = "Wilhelmina Featherstonehaugh-Cholmondeley"


@pytest.mark.parametrize(
    ("typed", "seat"),
    [("Zoe\u0308", 0), (" ZOË ", 0), (f"{LONG} I", 1), (f"{LONG} ii", 2), (LONG[:40], 1)],
)
def test_a_name_is_found_as_it_is_typed(tmp_path, typed, seat):
    path = saved(tmp_path / "a.phh", f"{PHH}players = ['Zoë', '{LONG} I', \"{LONG} II\"]")
    files = HandFiles([path])
    (hand,) = files
    assert seat_of(hand, typed) == seat_of(hand, files.find_player(typed)) == seat
    assert seat_of(hand, "Zoe") is None and seat_of(replace(hand, hero=2)) == 2


def test_a_mistyped_name_lists_the_players_with_nothing_replayed(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.hand_files.sites.pokerstars.replay_transcript", None)
    monkeypatch.setattr("game.storage.hand_files.phh.reader._PhhReplay", None)
    files = HandFiles([saved(tmp_path / "gg.txt", GG), saved(tmp_path / "a.phh", PHH)])
    with pytest.raises(GameError, match=r"no player 'Hreo'.* Hero, a1b2c3, d4e5f6, 0a0b0c, p1, p2"):
        files.find_player("Hreo")
