"""Histories as each version wrote them."""

import shutil
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from game.engine.poker.rules import EXTREME
from game.session.history.moments import moment_of
from game.storage.history import from_1, games
from game.storage.history.entries import KeptDecision
from game.storage.history.schema import FILE_NAME
from game.storage.history.store import History
from game.storage.text import StorageError
from tests.support.history import SAMPLES, STEAL, kept_hands, poker, progress_of
from tools.benchmarks.old_history import old_history

FIVE = "history-1-five-rule-sets.sqlite3"


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def copy_of(sample, folder):
    return shutil.copyfile(SAMPLES / sample, folder / FILE_NAME)


def tables(path):
    return sorted(str(sql).split() for (sql,) in execute(path, "SELECT sql FROM sqlite_master"))


def test_a_file_of_version_1_is_read_and_added_to(tmp_path):
    copy_of("history-1.sqlite3", tmp_path)
    with closing(History(tmp_path)) as history:
        assert history.hand(1).played.record == STEAL
        [made] = history.decisions.of_hand(1)
        assert (made.played, made.advised, made.loss) == ("p3 cbr 30", "p3 f", 1.25)
        assert history.hand(3).played.record.actions == ("As", "9d", "Kh", "8c")
        assert history.record(poker(1)) is None and history.record(poker(3)) > 3
        found = progress_of(history).results
        assert (found.hands, found.net, found.expected, found.mistake) == (3, 20, 7.5, 1)
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
    History(tmp_path / "new").close()
    assert tables(tmp_path / FILE_NAME) == tables(tmp_path / "new" / FILE_NAME)


def test_all_five_rule_sets_keep_their_hands_results_and_advice(tmp_path):
    path = copy_of(FIVE, tmp_path)
    chips = "sum(iif(rules = 'Classic Blackjack', result, net))"
    before = execute(path, f"SELECT rules, count(*), {chips}, sum(good) FROM hands GROUP BY rules")
    words = execute(path, "SELECT hand, action_index, played, advised, loss, grade FROM decisions")
    with closing(History(tmp_path)) as history:
        after = [(each.rules, history.progress([each]).results) for each in history.ledgers()]
        assert sorted((rules, n.hands, n.net, n.good) for rules, n in after) == sorted(before)
        hands = kept_hands(history) + kept_hands(history, "blackjack")
        moments = [
            moment_of(KeptDecision(0, hand, made))
            for hand in hands
            for made in history.decisions.of_hand(hand.id)
        ]
        assert history.count_waiting(history.ledgers(), 1) == len(hands) == 27
    told = [(m.hand_id, m.action_index, m.played, m.advised, m.loss, m.grade) for m in moments]
    assert sorted(told) == sorted(words)
    extreme = [hand.played.record for hand in hands if hand.played.rules == "EXTREME Poker"]
    assert [record.setup.structure for record in extreme] == [EXTREME] * 3


def test_a_file_of_version_2_has_the_present_tables_records_and_keys(tmp_path):
    path = copy_of("history-2.sqlite3", tmp_path)
    History(tmp_path / "new").close()
    assert tables(path) == tables(tmp_path / "new" / FILE_NAME)
    with closing(History(tmp_path)) as history:
        hands = kept_hands(history) + kept_hands(history, "blackjack")
        assert len(hands) == 20 and not any(history.record(hand.played) for hand in hands)
        nets = {each.rules: history.progress([each]).results.net for each in history.ledgers()}
        assert (nets["EXTREME Poker"], nets["PokerStars cash games, USD"]) == (-47, 29.2)
        spots = history.decisions.by_spot(history.ledgers())
        assert sum(spot.times for spot in spots) == 42
    stored = dict(execute(path, "SELECT id, record FROM hands"))
    assert {hand.id: games.encode(hand.played.record) for hand in hands} == stored


def test_a_damaged_record_comes_along_and_holds_up_no_other(tmp_path):
    execute(copy_of("history-1.sqlite3", tmp_path), "UPDATE hands SET record = '[' WHERE id = 1")
    with closing(History(tmp_path)) as history:
        assert (progress_of(history).results.hands, history.hand(2).played.record) == (2, STEAL)
    assert execute(tmp_path / FILE_NAME, "SELECT record FROM hands WHERE id = 1") == [("[",)]


def test_a_read_only_old_file_is_read_and_left_alone(tmp_path):
    path = Path(copy_of(FIVE, tmp_path))
    path.chmod(0o444)
    with closing(History(tmp_path)) as history:
        assert len(kept_hands(history)) == 15
        with pytest.raises(StorageError, match="read-only"):
            history.record(poker(9))
    assert path.read_bytes() == (SAMPLES / FIVE).read_bytes()


def test_hands_are_kept_while_the_old_ones_move_and_it_goes_on_after_a_restart(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(from_1, "BATCH", 10)
    copy_of(FIVE, tmp_path)
    with closing(History(tmp_path)) as history:
        assert history.hands_to_upgrade == 17
        new = history.record(poker(1))
    with closing(History(tmp_path)) as history:
        assert [history.upgrade_some() for _ in range(3)] == [10, 7, 0]
        assert history.count(history.ledgers()) == 28 and history.hand(new).played == poker(1)


@pytest.mark.parametrize("change", ['"surprise": 1, "setup"', '"setups"'])
def test_a_record_with_an_unknown_field_is_refused(tmp_path, change):
    with closing(History(tmp_path)) as history:
        history.record(poker(1))
        execute(
            tmp_path / FILE_NAME,
            f"""UPDATE hands SET record = replace(record, '"setup"', '{change}')""",
        )
        with pytest.raises(StorageError, match="unknown field"):
            history.hand(1)


UPGRADE = """
import sys
from pathlib import Path
from game.storage.history.store import History
print(flush=True)
history = History(Path(sys.argv[1]))
while history.upgrade_some():
    pass
"""


@pytest.mark.slow
def test_an_upgrade_that_is_killed_again_and_again_loses_nothing(tmp_path):
    path = old_history(tmp_path, 27 * 400)
    before = execute(path, "SELECT count(*), sum(good), sum(mistake) FROM hands")
    decisions, rng, endings = execute(path, "SELECT count(*) FROM decisions"), Random(1), Counter()
    for lap in range(12):
        command = [sys.executable, "-c", UPGRADE, str(tmp_path)]
        with subprocess.Popen(command, cwd=SAMPLES.parents[1], stdout=subprocess.PIPE) as copy:
            copy.stdout.readline()
            time.sleep(rng.random() * lap / 60)
            endings[copy.poll()] += 1
            copy.kill()
    assert endings[None] >= 3 and endings.keys() <= {None, 0}
    with closing(History(tmp_path)) as history:
        while history.upgrade_some():
            pass
        found = history.progress(history.ledgers()).results
    assert [(found.hands, found.good, found.mistake)] == before
    assert execute(path, "SELECT count(*) FROM decisions") == decisions
    assert execute(path, "PRAGMA integrity_check") == [("ok",)]
