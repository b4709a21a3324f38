import re
from collections import Counter
from random import Random

import pytest

from game.engine.poker import events
from game.engine.poker.record import final_hand, replay
from game.storage.hand_files import reading
from game.storage.hand_files.reading import HandFiles
from game.storage.hand_files.sites import pokernow, pokernow_rows
from game.storage.text import StorageError
from tests.support.poker_hands import random_record, random_short_stacks
from tests.support.poker_now import HOLDEM, NIGHT, RESULTS, as_csv, log_of, rows_of, unshown

ROWS = rows_of()


def read(text, owner=None):
    return [hand for hand, _ in pokernow.hands_in([text], "log.csv", owner)]


def results(hands):
    return {
        hand.label: {name: net for name, net in zip(hand.players, hand.results, strict=True) if net}
        for hand in hands
        if hand.status == "ok"
    }


def heroes(hands):
    return {None if hand.hero is None else hand.players[hand.hero] for hand in hands if hand.record}


def test_a_night_of_every_house_rule():
    hands = read(log_of())
    assert results(hands) == RESULTS and heroes(hands) == {"Cy"}
    assert "variant Pot Limit Omaha Hi/Lo (8 or Better) is not" in hands[4].message
    assert [hand.label for hand in hands if not hand.graded] == ["3"]
    assert [hand.record.setup.big_blind for hand in hands if hand.record] == [10] * 6
    assert hands[1].record.setup.antes == (0, 0, 5, 0) and hands[1].record.setup.late == (2,)


def test_a_table_in_cents():
    amount = r"(?:(?<=of )|(?<=to )|(?<=calls )|(?<=bets )|(?<=paid )|(?<=ted )|(?<=> \())\d+"
    hands = read(log_of(re.sub(amount, lambda m: f"{int(m[0]) / 100:.2f}", NIGHT)))
    assert results(hands) == RESULTS and {hand.scale for hand in hands if hand.record} == {100}


@pytest.mark.parametrize(
    ("wins", "sign"), [("wins 420", "@"), ("wins 420", "#"), ("collected 420 from pot", "@")]
)
def test_the_wordings_of_2020(wins, sign):
    old = f"""-- starting hand #1 (dealer: <Ann>) --
Players stacks: <Ann> (500) | <Bob> (200) | <Cy> (500)
Your hand is K♠, K♦
<Bob> posts a small blind of 10
<Cy> posts a big blind of 20
<Ann> raises with 60
<Bob> calls with 60
<Cy> folds
flop:  [2♣, 7♥, 9♠]
<Bob> calls with 20
<Ann> raises and all in with 440
<Bob> calls and all in with 140
turn: 2♣, 7♥, 9♠ [3♦]
river: 2♣, 7♥, 9♠, 3♦ [J♠]
<Bob> shows a K♠, K♦.
<Ann> {wins} with Pair, A's (hand: A♠, A♦)\x20
-- ending hand #1 --
-- starting hand #2  (Texas Hold'em) (dealer: <Cy>) --
Players stacks: <Ann> (720) | <Cy> (480)
<Cy> posts a small blind of 10
<Ann> posts a big blind of 20
<Cy> raises with 80
<Ann> folds
<Cy> gained 100
-- ending hand #2 --
-- starting hand #3  ({HOLDEM}) (dealer: <Ann>) --
Player stacks: #1 <Ann> (700) | #4 <Cy> (500)
"""
    hands = read(log_of(old).replace("@", sign))
    assert results(hands) == {
        "1": {"Ann": 220, "Bob": -200, "Cy": -20},
        "2": {"Ann": -20, "Cy": 20},
    }
    assert heroes(hands[:1]) == {"Bob"} and hands[2].status == "unfinished"


def test_a_bomb_pot_that_one_player_cannot_cover():
    entries = f"""-- starting hand #1 (id: a)  {HOLDEM} (dealer: <Ann>) --
Player stacks: #1 <Ann> (20) | #2 <Bob> (200)
<Bob> posts a bet of 50 (bomb pot bet)
<Ann> calls 20 and go all in (bomb pot bet)
Uncalled bet of 30 returned to <Bob>
<Ann> shows a A♠, A♦.
<Bob> shows a K♠, K♦.
Flop:  [2♣, 7♥, 9♠]
Turn: 2♣, 7♥, 9♠ [3♦]
River: 2♣, 7♥, 9♠, 3♦ [J♠]
<Ann> collected 40 from pot with Pair, A's (combination: A♠, A♦, J♠, 9♠, 7♥)
-- ending hand #1 --
"""
    assert results(read(log_of(entries))) == {"1": {"Ann": 20, "Bob": -20}}


def test_a_nit_s_penalty_is_paid_to_each():
    night = re.sub(
        r"(<\w+> paid.*\n)+", "<Di> paid 7 each to <Ann>, <Cy> as the Nit penalty.\n", NIGHT
    )
    assert results(read(log_of(night)))["1"] == {"Ann": 7, "Bob": -20, "Cy": 47, "Di": -34}


@pytest.mark.parametrize(
    ("old", "new", "status", "cause"),
    [
        ("<Bob> paid 30 for the 7-2 bounty to <Cy>\n", "", "mismatch", "Bob with 950; this one"),
        ("<Cy> collected 60", "<Di> collected 60", "mismatch", "The site pays Di"),
        ("<Bob> calls 20", "<Bob> calls 15", "illegal", "It costs 15"),
        ("ending hand #1", "ending hand #9", "unreadable", "has a gap"),
        ("(1000) | #3", "(lots) | #3", "unreadable", "stacks"),
        ("(1000) | #3", f"({'9' * 16}) | #3", "unreadable", "is not an amount"),
        ("<Di> folds", "<Eve> folds", "unreadable", "no seat is listed"),
        ("<Di> folds", "x" * 200_000, "unreadable", "limit of 100,000 letters"),
    ],
    ids=lambda value: "",
)
def test_a_bad_hand_is_explained_and_stops_no_other(old, new, status, cause):
    first, *others = read(log_of(NIGHT.replace(old, new, 1)))
    assert first.status == status and cause in first.message
    assert results(others).keys() == RESULTS.keys() - {"1"}


def test_the_owner_is_asked_for_only_if_nothing_tells():
    hands = read(log_of(unshown()))
    assert heroes(hands) == {None} and hands[0].possible_heroes == ("Ann", "Bob", "Cy", "Di")
    told = read(log_of(unshown()), "cy")
    assert heroes(told) == {"Cy"} and "d dh p2 7c2d" in told[0].record.actions
    assert heroes(read(log_of(), "Ann")) == {"Cy"}


def test_the_order_column_tells_the_owner_where_no_card_is_shown():
    rows = rows_of(unshown())
    for row in rows:
        # The site numbers an entry for each seat's cards, and a download has only its owner's.
        row[2] = str(int(row[2]) + (2 if "Your" in row[0] else 3 if " posts " in row[0] else 0))
    assert heroes(read(as_csv(rows))) == {"Cy"}


def test_namesakes_at_one_table_stay_apart():
    hands = read(log_of(NIGHT.replace("<Di>", "<Ann=Di>")))
    assert set(hands[0].players) == {"Ann", "Ann (2)", "Bob", "Cy"}


@pytest.mark.parametrize("name", ['a" folds', "x @ y", 'q @ r"', "1) | #2", "=1+1", "P", "Ünï, ;"])
def test_a_name_stays_text(name):
    hands = read(as_csv([[row[0].replace('"Cy @', f'"{name} @'), *row[1:]] for row in ROWS]))
    assert heroes(hands) == {name} and len(results(hands)) == 6


def rounded(rows):
    return [[entry, at, "1,77E+14"] for entry, at, _ in rows]


@pytest.mark.parametrize(
    "text",
    [
        as_csv(ROWS[::-1], delimiter=";"),
        as_csv(sorted(ROWS), delimiter="\t"),
        as_csv(ROWS + ROWS[30:]),
        as_csv([[str(n), *row[::-1]] for n, row in enumerate(ROWS)], ["", "order", "at", "entry"]),
        "Friday's game,,\n,,\n" + as_csv([[entry, at, f"{order}.0"] for entry, at, order in ROWS]),
        as_csv(rounded(ROWS), delimiter=";"),
        as_csv(rounded(ROWS[::-1])),
        log_of().replace("T02:", "T04:").replace("Z,", "+02:00,"),
        as_csv(rounded(sorted(ROWS, key=lambda row: row[1]))),
        as_csv([[entry, "2/2/2026 2:40", order] for entry, _, order in ROWS]),
        as_csv([[entry, "2026-02-02 08:10:00", order] for entry, _, order in ROWS]),
        as_csv(sorted([entry, at, f"{int(order):.14E}"] for entry, at, order in ROWS)),
        "\n".join(map("\t".join, ROWS)),
        as_csv([[",".join(row)] for row in ROWS], ["entry,at,order"], delimiter=";"),
        as_csv([[line] for line in log_of().splitlines()], ["Column1"]),
    ],
    ids=lambda value: "",
)
def test_a_log_from_a_spreadsheet_reads_the_same(text):
    assert read(text) == read(log_of())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (log_of().encode("cp1252", "replace"), "suits (♠♥♦♣) were lost"),
        (log_of().encode().decode("cp1252", "replace").encode(), "suits (♠♥♦♣) were lost"),
        (as_csv(sorted(rounded(ROWS))).encode(), "re-sorted"),
        (as_csv([["#NAME?", *r[1:]] if r[0][0] == "-" else r for r in ROWS]).encode(), "formulas"),
        (log_of().replace("--", "#NOM?").replace("ing hand #", "").encode(), "wrote #NOM?"),
        (re.sub("[♠♥♦♣]", "_", log_of()).encode(), "suits (♠♥♦♣) were lost"),
        (as_csv(rounded(ROWS + ROWS[30:])).encode(), "holds hands twice"),
        (b"player_nickname,player_id,session_start_at\n", "Poker Now ledger"),
        (b'{"ohh": {"spec_version": "1.2.2"}}\n\n{"ohh": {}}', "Open Hand History"),
    ],
    ids=lambda value: "",
)
def test_a_file_that_cannot_be_read_names_the_cause_even_in_a_folder(tmp_path, data, cause):
    (tmp_path / "log.csv").write_bytes(data)
    (hand,) = HandFiles([tmp_path])
    assert cause in hand.message


@pytest.mark.parametrize(("name", "mark"), [("a.xlsx", b"PK\3\4"), ("a.XLS", b"\xd0\xcf\x11\xe0")])
def test_a_workbook_is_named(tmp_path, name, mark):
    (tmp_path / name).write_bytes(mark + bytes(range(256)))
    (hand,) = HandFiles([tmp_path / name])
    assert "it is a workbook" in hand.message


def test_overlapping_downloads_give_their_hands_the_same_keys():
    for rows in (ROWS, rows_of(re.sub(r" \(id: \w+\)", "", NIGHT))):
        whole, late, early = (
            {hand.key for hand in read(as_csv(part)) if hand.status == "ok"}
            for part in (rows, rows[:110], rows[30:])
        )
        assert late | early == whole and len(whole) == 6 and len(late & early) == 2


def test_the_limits_of_size_hold(tmp_path, monkeypatch):
    (path := tmp_path / "log.csv").write_text(log_of(), encoding="utf-8")
    monkeypatch.setattr(reading, "MAX_HANDS", 2)
    assert "limit of 2 hands" in list(HandFiles([path]))[2].message
    monkeypatch.setattr(pokernow_rows, "MAX_LOG_LETTERS", 1000)
    assert "larger than the limit" in next(iter(HandFiles([path]))).message


def entries_of(record):
    """A hand in the site's words, from the rules' own events."""
    names = [f"<p{seat}>" for seat in range(len(record.setup.stacks))]
    stacks = [f"#{at + 1} {names[at]} ({stack})" for at, stack in enumerate(record.setup.stacks)]
    yield f"The game's big blind was changed from 1 to {record.setup.big_blind}."
    yield f"-- starting hand #1 (id: a)  {HOLDEM} (dealer: {names[-1]}) --"
    yield f"Player stacks: {' | '.join(stacks)}"
    for step in (step for _, steps in replay(record) for step in steps):
        match event := step.event:
            case events.AntesPosted(amounts):
                yield from (
                    f"{names[at]} posts an ante of {n}" for at, n in enumerate(amounts) if n
                )
            case events.BlindPosted(at, amount):
                due = record.setup.blinds[at] - record.setup.big_blind
                kind = "straddle" if due > 0 else "small blind" if due else "big blind"
                all_in = "" if step.hand.players[at].stack else " and go all in "
                yield f"{names[at]} posts a {kind} of {amount}{all_in}"
            case events.Acted():
                words = {"call": "calls", "bet": "bets", "raise": "raises to"}.get(event.verb)
                said = f"{words} {event.total}" if words else f"{event.verb}s"
                yield f"{names[event.player]} {said}"
            case events.BoardDealt(street, _):
                yield f"{street.name.title()}: [{', '.join(map(repr, step.hand.board))}]"
            case events.BetReturned(at, amount):
                yield f"Uncalled bet of {amount} returned to {names[at]}"
            case events.Shown(at, cards):
                yield f"{names[at]} shows a {', '.join(map(repr, cards))}."
            case events.PotAwarded():
                yield from (f"{names[at]} collected {n} from pot" for at, n in event.shares)
    yield "-- ending hand #1 --"


@pytest.mark.slow
def test_random_short_stacked_hands_read_back_to_the_same_stacks():
    for seed in range(200):
        record = random_record(random_short_stacks(seed, 7), Random(seed))
        (hand,) = read(log_of("\n".join(entries_of(record))))
        assert (hand.status, hand.finishing_stacks) == ("ok", final_hand(record).stacks), seed


def garbled(lines, rng):
    lines, pieces = list(lines), [*'0123456789.,:"[]()#|@ \n\x1b²٣♠', "", "9" * 30, "folds"]
    at = rng.randrange(len(lines))
    line, cut = lines[at], rng.randint(0, len(lines[at]))
    edited = line[:cut] + rng.choice(pieces) + line[cut + rng.randint(0, 3) :]
    lines[at] = rng.choice([edited, edited, line[:cut], "", f"{line}\n{rng.choice(lines)}"])
    return "\n".join(rng.choice([lines, lines, lines, lines[at:], lines[: at + 1]]))


@pytest.mark.parametrize("rounds", [80, pytest.param(600, marks=pytest.mark.slow)])
def test_a_garbled_log_gives_right_results_or_named_refusals(rounds):
    # Without the admin's gift to Ann, which would leave nothing to check her side bet against.
    night = NIGHT.replace("The admin updated", "Later:").replace("<Ann> (1470)", "<Ann> (970)")
    lines = log_of(re.sub(r"(?<=Ann> \(|one> \()15", "10", night)).split("\n")
    right = {
        hand.key: sorted(hand.results) for hand in read("\n".join(lines)) if hand.status == "ok"
    }
    assert len(right) == 6
    rng, statuses = Random(2), Counter()
    for _ in range(rounds):
        try:
            hands = read(garbled(lines, rng))
        except StorageError as error:
            assert re.search("no hand starts or ends|order is lost", str(error))
            continue
        for hand in hands:
            statuses[hand.status] += 1
            assert hand.message.isprintable() and bool(hand.message) == (hand.status != "ok")
            # A log's last hand has no next one to vouch for the side bets that follow its end.
            if hand.status == "ok" and hand.key in right and hand is not hands[-1]:
                assert sorted(filter(None, hand.results)) == list(filter(None, right[hand.key]))
    assert statuses["ok"] > 3 * rounds and len(statuses) >= 5


@pytest.mark.slow
def test_real_logs(reference):
    logs = [list(HandFiles([reference / f"sites/pokernow/log-{n}.csv"])) for n in (1, 2, 3)]
    assert [Counter(hand.status for hand in hands) for hands in logs] == [
        {"ok": 34, "unsupported": 25},
        {"ok": 86},
        {"ok": 82},
    ]
    assert [heroes(hands) for hands in logs] == [{None}, {"Cedar"}, {"Birch"}]
    # Cedar and Birch sat down with 10,000, and neither added to it.
    assert 10_000 + sum(hand.net for hand in logs[1]) == 21_331 - 25
    assert 10_000 + sum(hand.net for hand in logs[2]) == 15_812 - 11_222 + 23_774
