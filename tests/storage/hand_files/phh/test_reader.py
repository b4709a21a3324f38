from random import Random

import pytest

from game.engine.poker.record import final_hand
from game.storage.hand_files.reading import HandFiles

FIELDS = {
    "variant": "'NT'",
    "antes": "[0, 0, 0]",
    "blinds_or_straddles": "[5, 10, 0]",
    "min_bet": "10",
    "starting_stacks": "[200, 200, 200]",
    "players": "['Zoë', 'Bob', 'Cy']",
}
DEALS = ["d dh p1 AsTh", "d dh p2 KsKd", "d dh p3 ????"]
FOLDS = ["p3 cbr 30", "p1 f", "p2 f"]
BOARD = ["d db 2c3c7h", "d db 8h", "d db Jd"]
CENTS = {"blinds_or_straddles": "[0.05, 0.10, 0]", "min_bet": "0.10"}


def hand_text(*plays, **changes):
    fields = FIELDS | {"actions": str([*DEALS, *(plays or FOLDS)])} | changes
    return "".join(f"{key} = {value}\n" for key, value in fields.items() if value is not None)


@pytest.fixture
def read(tmp_path):
    def hands(content):
        path = tmp_path / "my hánds.phh"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(HandFiles([path]))

    return hands


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r").rstrip(),
        lambda text: text.replace("AsTh", "AS 10h").replace("'NT'", "'nt'"),
        lambda text: text.replace("'p1 f'", "' P1  F # too weak', '', '# a pause'"),
        lambda text: text.replace("200", "200.00").replace("cbr 30", "cbr 30.0"),
        lambda text: "# A remark\n\n" + text + "_time = 00:01:12\n[_notes]\nmood = 'fine'\n",
        lambda text: "_notes = '''\n[1]\n'''\n" + text,
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(read, saved):
    (clean,) = read(hand_text())
    assert (clean.label, clean.finishing_stacks) == ("my hánds.phh", (195, 190, 215))
    assert read(saved(hand_text())) == [clean]


def test_decimals_become_whole_units(read):
    (hand,) = read(hand_text("p3 cbr 0.3", "p1 f", "p2 f", **CENTS))
    assert (hand.scale, hand.finishing_stacks) == (100, (19995, 19990, 20015))
    assert hand.record.actions[3] == "p3 cbr 30"


def test_a_decimal_that_only_a_bet_has_sets_the_scale(read):
    (hand,) = read(hand_text("p3 cbr 30.5", "p1 f", "p2 f"))
    assert (hand.status, hand.scale, hand.record.setup.big_blind) == ("ok", 10, 100)


def test_messages_give_amounts_as_the_file_does(read):
    assert "from 0.20 to 200." in read(hand_text("p3 cbr 0.19", **CENTS))[0].message
    (hand,) = read(hand_text(finishing_stacks="[199.95, 199.9, 200.16]", **CENTS))
    assert hand.status == "mismatch"
    assert "199.95, 199.9, 200.16; the rules give 199.95, 199.90, 200.15" in hand.message


@pytest.mark.parametrize(("stack", "status"), [("215.5", "ok"), ("216", "mismatch")])
def test_a_difference_under_one_chip_is_a_match(read, stack, status):
    assert read(hand_text(finishing_stacks=f"[195, 190, {stack}]"))[0].status == status


def test_a_hand_that_stops_early_is_unfinished(read):
    (hand,) = read(hand_text("p3 cc"))
    assert (hand.status, hand.finishing_stacks) == ("unfinished", None)
    assert "Zoë's turn" in hand.message


@pytest.mark.parametrize(
    ("checks", "status"),
    [([], "ok"), (["p2 cc"], "ok"), (["p2 cc"] * 2, "illegal"), (["p3 cc"], "illegal")],
)
def test_a_lone_player_may_make_one_pointless_check(read, checks, status):
    plays = ["p3 cc", "p1 f", *checks, "p3 sm AhAd", *BOARD, "p2 sm -"]
    (hand,) = read(hand_text(*plays, starting_stacks="[200, 200, 10]"))
    assert hand.status == status
    assert "p2 cc" not in hand.record.actions


def test_cards_that_are_first_shown_as_unknown_still_win(read):
    plays = ["p3 cbr 200", "p1 f", "p2 cc", "p2 sm -", "p3 sm ????", *BOARD, "p3 sm AhAd"]
    assert read(hand_text(*plays))[0].finishing_stacks == (195, 0, 405)


def test_names_are_printable_and_distinct(read):
    (hand,) = read(hand_text(players='["Al\\u001b[2J", "al[2j", " "]'))
    assert hand.record.setup.names == ("Al[2J", "al[2j (p2)", "p3")


@pytest.mark.parametrize(
    ("changes", "status", "cause"),
    [
        ({"variant": "'FT'", "min_bet": None}, "unsupported", "fixed-limit Texas"),
        ({"variant": "7"}, "unreadable", "'variant' must be text"),
        ({"min_bet": None}, "unreadable", "no 'min_bet'"),
        ({"min_bet": "'ten'"}, "unreadable", "'min_bet' holds something that is not a number"),
        ({"min_bet": "true"}, "unreadable", "not a number"),
        ({"min_bet": "nan"}, "unreadable", "not a number"),
        ({"min_bet": "1e999999999"}, "unreadable", "too large"),
        ({"min_bet": "1e" + "9" * 30}, "unreadable", "too long"),
        ({"min_bet": "9" * 5000}, "unreadable", "too long"),
        ({"min_bet": "0.123456789"}, "unreadable", "decimal places"),
        ({"antes": "[0, 0]"}, "unreadable", "list of 3 numbers"),
        ({"players": "['Al']"}, "unreadable", "list of 3 names"),
        ({"actions": "[1]"}, "unreadable", "list of texts"),
        ({"actions": "['d dh p1 AsXx']"}, "unreadable", "is not a card"),
        ({"actions": "['p1 cbr 1,5']"}, "unreadable", "not an amount"),
        ({"actions": "['d dh p1 AsAs']"}, "illegal", "dealt twice"),
        ({"actions": "['d db ??????']"}, "unsupported", "board card"),
        ({"starting_stacks": "[200, -1, 200]"}, "illegal", "must start the hand with chips"),
        ({"_x": "[" * 5000}, "unreadable", "nested too deeply"),
        ({"a." * 20_000 + "a": "1"}, "unreadable", "nested too deeply"),
        ({"_x": repr("x" * 100_000)}, "unreadable", "limit of 100,000 letters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_hand_names_its_cause_and_stops_no_other(read, changes, status, cause):
    hands = read(f"[1]\n{hand_text()}[2]\n{hand_text(**changes)}[3]\n{hand_text()}")
    assert [hand.status for hand in hands] == ["ok", status, "ok"]
    assert cause in hands[1].message


@pytest.mark.parametrize("broken", ["[b]\nx = [1, 2", "[b]\nx = '''open", "[b\nx = 1"])
def test_broken_toml_spoils_only_its_own_hand(read, broken):
    good = hand_text(_note="'''\nfine\n'''")
    hands = read(f"[a]\n{good}\n{broken}\n\n[ 'c d' ]  # last\n{good}")
    assert [hand.label for hand in hands] == ["a", "b", "c d"]
    assert [hand.status for hand in hands] == ["ok", "unreadable", "ok"]


def test_a_toml_error_gives_its_line_in_the_file(read):
    text = f"# Two hands\n[1]\n{hand_text()}\n[2]\n{hand_text(min_bet='ten')}"
    line = text.splitlines().index("min_bet = ten") + 1
    assert f"line {line}," in read(text)[1].message


def test_files_joined_end_to_end_keep_every_hand(read):
    assert [hand.status for hand in read(hand_text() + f"[1]\n{hand_text()}" * 2)] == ["ok"] * 3


@pytest.mark.parametrize("rounds", [600, pytest.param(15_000, marks=pytest.mark.slow)])
def test_mangled_hands_get_a_status_and_a_record_that_replays(read, rounds):
    plays = ["p3 cbr 200", "p1 cc", "p2 cc", "p2 sm -", "p3 sm AhAd", *BOARD, "p1 sm"]
    text = hand_text(*plays, finishing_stacks="[0, 0, 600]", _rules="'holdem'")
    pieces = [*"0123456789.-[]{}'\"#,=? \n\x1b²", "", "inf", "1e9", "p2", "sm", "cc", "????", "0x"]
    rng, statuses = Random(1), set()
    for _ in range(rounds):
        words = text.replace("holdem", rng.choice(["holdem", "extreme"])).split(" ")
        for _ in range(rng.randint(1, 2)):
            word = words[at := rng.randrange(len(words))]
            cut = rng.randint(0, len(word))
            edited = word[:cut] + rng.choice(pieces) + word[cut + rng.randint(0, 2) :]
            words[at] = rng.choice([edited, edited, rng.choice(words)])
        for hand in read(" ".join(words)):
            statuses.add(hand.status)
            assert hand.message.isprintable() and bool(hand.message) == (hand.status != "ok")
            if hand.record:
                final = final_hand(hand.record)
                if hand.results:
                    ends = map(sum, zip(final.setup.stacks, hand.results, strict=True))
                    raked = [stack - end for stack, end in zip(final.stacks, ends, strict=True)]
                    assert sum(raked) == hand.rake
                    assert {at for at, taken in enumerate(raked) if taken} <= set(final.winners)
    assert statuses >= {"ok", "illegal", "unreadable", "mismatch"}
