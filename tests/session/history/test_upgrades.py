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
from msgspec.structs import replace

from game.engine.poker.rules import EXTREME
from game.session.history import FILE_NAME, upgrades
from game.session.history.importing import Imported, import_hands
from game.session.history.leaks import leaks_of
from game.session.history.store import History
from game.session.job import Job
from game.storage.text import StorageError
from tests.support.history import SAMPLES, STEAL, kept_hands, ledgers_of, poker, totals_of
from tests.support.old_history import old_history

CASH_DROP = SAMPLES / "site-cases/cash-drop.txt"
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
        assert history.hand(1).record == STEAL
        [made] = [each.verdict for each in history.decisions_of([1])]
        assert (made.played, made.advised_action, made.loss) == ("Raise to 30", "p3 f", 1.25)
        assert history.hand(3).record.actions == ("As", "9d", "Kh", "8c")
        assert history.record(poker(1)) is None and history.record(poker(3)) > 3
        found = totals_of(history)
        assert (found.hands, found.net, found.expected, found.mistake) == (3, 20, 7.5, 1)
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
    History(tmp_path / "new").grade([])
    assert tables(tmp_path / FILE_NAME) == tables(tmp_path / "new" / FILE_NAME)


def test_all_five_rule_sets_keep_their_hands_results_and_advice(tmp_path):
    path = copy_of(FIVE, tmp_path)
    chips = "sum(iif(rules = 'Classic Blackjack', result, net))"
    before = execute(path, f"SELECT rules, count(*), {chips}, sum(good) FROM hands GROUP BY rules")
    words = execute(path, "SELECT hand, action_index, played, advised, loss, grade FROM decisions")
    with closing(History(tmp_path)) as history:
        after = [(each.rules, history.totals([each])) for each in history.ledgers()]
        assert sorted((rules, n.hands, n.net, n.good) for rules, n in after) == sorted(before)
        hands = kept_hands(history) + kept_hands(history, "blackjack")
        made = [
            (each.hand.id, each.verdict) for each in history.decisions_of([h.id for h in hands])
        ]
        assert history.backlog(history.ledgers()).waiting == len(hands) == 27
    told = [(hand, v.action_index, v.played, v.advised, v.loss, v.grade) for hand, v in made]
    assert sorted(told) == sorted(words)
    extreme = [hand.record for hand in hands if hand.rules == "EXTREME Poker"]
    assert [record.setup.structure for record in extreme] == [EXTREME] * 3


@pytest.mark.parametrize("version", [2, 3])
def test_a_later_file_keeps_its_hands_keys_results_and_grades(tmp_path, version):
    path = copy_of(f"history-{version}.sqlite3", tmp_path)
    keys = dict(execute(path, "SELECT id, key FROM hands"))
    graded = execute(path, "SELECT hand, action_index, loss, grade, street, fault FROM decisions")
    with closing(History(tmp_path)) as history:
        hands = kept_hands(history) + kept_hands(history, "blackjack")
        assert {hand.id: hand.key for hand in hands} == keys and not any(map(history.record, hands))
        nets = {each.rules: history.totals([each]).net for each in history.ledgers()}
        assert (nets["EXTREME Poker"], nets["PokerStars cash games, USD"]) == (-47, 29.2)
        assert sum(spot.times for spot in history.spot_totals(history.ledgers())) == 42
        made = [(d.hand.id, d.verdict, d) for d in history.decisions_of(list(keys))]
    found = [(n, v.action_index, v.loss, v.grade, d.spot.street, d.fault) for n, v, d in made]
    assert found == sorted(graded) and len(keys) == 20
    History(tmp_path / "new").grade([])
    assert tables(path) == tables(tmp_path / "new" / FILE_NAME)


REPEATS = "history-2-repeats-and-cash-drop.sqlite3"
"""A round played four times by loading, the round after it, and four hands from GGPoker."""


@pytest.mark.parametrize("batch", [1, 300])
def test_a_deal_that_was_stored_many_times_counts_as_it_was_first_played(
    tmp_path, monkeypatch, batch
):
    monkeypatch.setattr(upgrades, "BATCH", batch)
    copy_of(REPEATS, tmp_path)
    with closing(History(tmp_path)) as history:
        history.upgrade(Job())
        ledgers = ledgers_of(history, "blackjack")
        assert [hand.id for hand in kept_hands(history, "blackjack")] == [5, 1]
        assert (history.totals(ledgers).hands, history.totals(ledgers).net) == (2, -2)
        assert (len(history.mistakes(ledgers)), leaks_of(history, ledgers)) == (2, [])
        assert "hit" in history.hand(2).record.actions
        loaded = replace(history.hand(1), game_id="loaded again", first_game_id="first")
        assert history.record(loaded) and history.totals(ledgers).hands == 2


@pytest.mark.slow
def test_a_hand_that_may_lack_a_cash_drop_has_no_grades_until_it_is_imported_again(home):
    home.folder.mkdir()
    copy_of(REPEATS, home.folder)
    history = home.historian.history

    def the_call():
        home.historian.grader.catch_up(Job(), solve=True)
        [hand] = [each for each in kept_hands(history) if each.number == 5100000011]
        assert hand.imported.net == -80
        return [made.verdict.grade for made in history.decisions_of([hand.id])]

    assert (the_call(), history.backlog(history.ledgers()).to_import_again) == ([], 2)
    again = import_hands(home.historian, "Zoë", [CASH_DROP], Job(), Imported())
    assert (again.new, again.repeated) == (0, 1)
    assert (the_call(), history.backlog(history.ledgers()).to_import_again) == (["good"], 1)


def test_a_damaged_record_comes_along_and_holds_up_no_other(tmp_path):
    execute(copy_of("history-1.sqlite3", tmp_path), "UPDATE hands SET record = '[' WHERE id = 1")
    with closing(History(tmp_path)) as history:
        assert (totals_of(history).hands, history.hand(2).record) == (2, STEAL)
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
    monkeypatch.setattr(upgrades, "BATCH", 10)
    copy_of(FIVE, tmp_path)
    with closing(History(tmp_path)) as history:
        assert history.upgraded == pytest.approx(10 / 27)
        new = history.record(poker(1))
    with closing(History(tmp_path)) as history:
        history.upgrade(Job())
        assert history.totals(history.ledgers()).hands == 28
        assert history.hand(new) == replace(poker(1), id=new)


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
from game.session.history.store import History
from game.session.job import Job
from game.session.history import upgrades
upgrades.BATCH = 10
print(flush=True)
History(Path(sys.argv[1])).upgrade(Job())
"""


@pytest.mark.slow
def test_an_upgrade_that_is_killed_again_and_again_loses_nothing(tmp_path):
    path = old_history(tmp_path, 27 * 60)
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
        history.upgrade(Job())
        found = history.totals(history.ledgers(all_hands=True))
    assert [(found.hands, found.good, found.mistake)] == before
    assert execute(path, "SELECT count(*) FROM decisions") == decisions
    assert execute(path, "PRAGMA integrity_check") == [("ok",)]
