import re
import shutil
import sqlite3
import tomllib
import zipfile
from contextlib import closing

import pytest
from msgspec.structs import replace

from game.engine.errors import GameError
from game.engine.poker.record import final_hand
from game.session.history import FILE_NAME, importing
from game.session.history.exporting import export_hands
from game.session.history.importing import Imported, import_hands
from game.session.history.progress import groups_of
from game.session.history.reports import night_of
from game.session.history.store import History
from game.session.home import Home
from game.session.job import CancelledError, Job
from game.session.past_hands import OutsideHands
from game.storage.hand_files.reading import HandFiles
from game.storage.text import StorageError
from tests.support.history import SAMPLES, STEAL, grade, kept_hands, poker
from tests.support.poker_hands import BOARD, holdem, record_of
from tests.support.poker_now import NIGHT, RESULTS, log_of, unshown
from tools.bare_hands import write_hands
from tools.benchmarks.site_histories import as_pokerstars

RAKED = record_of(holdem(500, 500), "p2 cbr 200, p1 cc", BOARD[0], "p1 cbr 100, p2 f")
"""The first player wins a pot of 400, of which the site takes 20."""


def ledgers(home):
    return home.historian.ask(History.ledgers).result()


def site_file(folder, name="stars.txt", numbers=range(1, 4)):
    (path := folder / name).write_text("".join(as_pokerstars(RAKED, n) for n in numbers), "utf-8")
    return path


def bring(home, *paths, player="Zoë", job=None, outcome=None):
    return import_hands(home.historian, player, paths, job or Job(), outcome or Imported())


def export(home, job=None):
    return export_hands(home.historian, ledgers(home), home.folder, job or Job())


def keep(home, *hands):
    home.historian.ask(lambda history: list(map(history.record, hands))).result()


def cancelling_at(step):
    steps = iter(range(1, 999))
    return Job(lambda job: next(steps) == step and job.cancel())


def test_a_hand_is_kept_once_whatever_file_it_comes_in(home, tmp_path):
    first = site_file(tmp_path)
    with zipfile.ZipFile(archive := tmp_path / "all.zip", "w") as packed:
        packed.write(site_file(tmp_path, "more.txt", range(3, 6)), "more.txt")
    assert bring(home, first).headline == "Imported 3 hands."
    assert bring(home, archive, first).headline == "Imported 2 hands. 4 were already there."
    assert bring(home, first, player="Ada").new == 3


def test_real_money_is_after_the_rake_and_apart_from_play_money(home, tmp_path):
    keep(home, poker(1), replace(poker(2), rules="Hold'em tournament"))
    bring(home, site_file(tmp_path, numbers=[1]))

    def read(history):
        grade(history, kept_hands(history)[-1].id, 20, [])
        books = groups_of(history.ledgers())
        found = {book.title: history.totals(book.ledgers) for book in books}
        return {title: (each.net, round(each.expected, 6)) for title, each in found.items()}

    assert home.historian.ask(read).result() == {
        "All games added up": (30, 30),
        "Hold'em tournament": (15, 15),
        "Hold'em cash game": (15, 15),
        "PokerStars cash games, USD": (1.8, 1.8),
    }


def test_what_cannot_be_used_is_counted_and_explained_and_stops_nothing(home, tmp_path):
    text = site_file(tmp_path).read_text("utf-8").replace("Hold'em No Limit", "Omaha Pot Limit", 2)
    (tmp_path / "stars.txt").write_text(text, "utf-8")
    outcome = bring(home, tmp_path / "gone.txt", tmp_path / "stars.txt")
    assert outcome.headline == "Imported 1 hand. Skipped 3."
    omaha, gone = outcome.explanations
    assert "Omaha" in omaha and omaha.endswith("(And 1 more like it.)") and "gone.txt" in gone


def test_a_hand_with_every_card_face_up_needs_the_players_name(home, tmp_path):
    name = STEAL.setup.names[2]
    text = write_hands([(STEAL, None)])
    for cards in ("AsAd", "KsKd", "QsQd"):
        text = text.replace("????", cards, 1)
    (path := tmp_path / "all.phhs").write_text(text, "utf-8")
    assert "nobody in it is called 'Zoë'" in bring(home, path).explanations[0]
    assert bring(home, path, player=name).new == 1


def test_a_name_settles_only_what_the_file_leaves_open(home, tmp_path):
    (log := tmp_path / "log.csv").write_text(log_of(unshown()), "utf-8")
    paths = [log, site_file(tmp_path)]
    unsure = bring(home, *paths)
    assert (unsure.new, unsure.lacks_owner, set(unsure.unclaimed)) == (3, True, set(RESULTS["1"]))
    told = import_hands(home.historian, "Zoë", paths, Job(), Imported(), "Cy")
    assert (told.new, told.repeated, told.lacks_owner) == (2, 3, False)
    assert totals(home)["Poker Now games"].net == 80


def test_an_onlooker_s_log_counts_a_player_s_every_hand_and_not_only_those_shown(home, tmp_path):
    (log := tmp_path / "log.csv").write_text(log_of(re.sub("Your hand.*\n", "", NIGHT)), "utf-8")
    assert bring(home, log, player="Di").new == 5
    assert totals(home)["Poker Now games"].net == sum(
        nets.get("Di", 0) for nets in RESULTS.values()
    )
    kept = home.historian.history.each_hand(ledgers(home))
    assert [hand.number for hand in kept if hand.graded] == [4, 6]


def test_a_player_is_one_person_in_downloads_that_know_them_by_different_names(home, tmp_path):
    early, late = tmp_path / "early.csv", tmp_path / "late.csv"
    early.write_text(log_of(NIGHT.partition("Game Config")[0]), "utf-8")
    late.write_text(log_of(NIGHT.replace("<Di>", "<Dee=Di>")), "utf-8")
    night = night_of(home.historian.history, "Zoë", bring(home, early, late).keys)
    nets = {each.name: each.net for each in night.players}
    assert nets == {"You": 140, "Ann": 65, "Di": -93, "Bob": -112}


def test_a_hand_that_the_log_s_owner_sat_out_is_nobody_else_s(home, tmp_path):
    early, start, last = NIGHT.partition("-- starting hand #7")
    last = last.replace("<Cy>", "<Eve>").replace("Your hand is 9♣, 3♥\n", "")
    (log := tmp_path / "log.csv").write_text(log_of(early + start + last), "utf-8")
    outcome = bring(home, log, player="Ann")
    assert outcome.new == 5 and "log.csv [7]: You were not dealt in." in outcome.explanations


def totals(home):
    history = home.historian.history
    return {ledger.rules: history.totals([ledger]) for ledger in history.ledgers()}


def all_hands(home):
    history = home.historian.history
    return {hand.key: replace(hand, id=0) for hand in history.each_hand(history.ledgers())}


def test_an_export_gives_the_same_history_in_a_new_folder_and_adds_nothing_here(home, tmp_path):
    (log := tmp_path / "log.csv").write_text(log_of(), "utf-8")
    originals = [SAMPLES / "sites", SAMPLES / "site-cases", log]
    count, path = bring(home, *originals).new, export(home).path
    assert count == 22 and bring(home, path).headline == "Imported 0 hands. 22 were already there."
    with closing(Home(tmp_path / "new")) as new:
        assert bring(new, path).new == count and bring(new, *originals).new == 0
        assert totals(new) == totals(home)
        for key, theirs in all_hands(new).items():
            ours = all_hands(home)[key]
            assert theirs.record.setup == ours.record.setup
            assert final_hand(theirs.record).players == final_hand(ours.record).players
            # A hand with no date has the moment of its import, to the second.
            assert abs(theirs.played_at - ours.played_at).total_seconds() < 1
            assert replace(theirs, record=ours.record, played_at=ours.played_at) == replace(
                ours, imported=replace(ours.imported, number=theirs.imported.number)
            )


def test_an_export_has_real_money_and_the_site_s_own_facts_for_other_programs(home):
    bring(home, SAMPLES / "sites" / "pokerstars.txt")
    hands = tomllib.loads(export(home).path.read_text("utf-8")).values()
    [twice] = [hand for hand in hands if hand.get("currency") == "GBP"]
    assert (twice["venue"], twice["year"], twice["_rake"]) == ("PokerStars", 2024, 0.99)
    assert (twice["starting_stacks"], twice["finishing_stacks"]) == ([40, 40], [39.51, 39.5])


def test_an_export_whose_stacks_were_edited_is_a_mismatch(home):
    bring(home, site_file(home.folder.parent, numbers=[1]))
    path = export(home).path
    path.write_text(path.read_text("utf-8").replace("6.80", "9.80"), "utf-8")
    assert [hand.status for hand in HandFiles([path])] == ["mismatch"]


def test_hands_played_here_keep_their_totals_in_a_new_folder(home, tmp_path):
    keep(home, poker(1, seat=1), poker(2, RAKED, 0))
    with closing(Home(tmp_path / "new")) as new:
        bring(new, export(home).path)
        assert totals(new) == {"Hold'em cash game, imported": totals(home)["Hold'em cash game"]}


def test_a_cancelled_import_counts_what_it_kept(home, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "_BATCH", 2)
    path, outcome = site_file(tmp_path, numbers=range(9)), Imported()
    with pytest.raises(CancelledError):
        bring(home, path, job=cancelling_at(4), outcome=outcome)
    assert (outcome.new, bring(home, path).new) == (4, 5)


def test_an_export_never_replaces_another_and_replays_from_the_players_seat(home):
    keep(home, poker(1, seat=1), poker(2, seat=2))
    first = export(home)
    keep(home, poker(3, seat=0))
    second = export(home)
    assert [len(list(HandFiles([each.path]))) for each in (first, second)] == [2, 3]
    hands = OutsideHands([second.path], None)
    assert [hands.load(position).finished.player for position in range(3)] == [1, 2, 0]
    with pytest.raises(GameError, match=f"no player 'Nobody'.*{STEAL.setup.names[0]}"):
        OutsideHands([second.path], "Nobody").load(0)


def test_an_export_that_comes_home_is_already_there(home, tmp_path):
    keep(home, poker(1, seat=1), poker(2, RAKED, 0))
    bring(home, site_file(tmp_path, numbers=[1]))
    path = export(home).path
    assert bring(home, path).headline == "Imported 0 hands. 3 were already there."
    path.write_text(write_hands([(STEAL, 1)]), "utf-8")
    assert bring(home, path).repeated == 1
    other_bet = record_of(holdem(200, 200, 200), "p3 cbr 40, p1 f, p2 f")
    other_stack = record_of(holdem(200, 200, 300), "p3 cbr 30, p1 f, p2 f")
    path.write_text(write_hands([(other_bet, 1), (other_stack, 1), (STEAL, 2)]), "utf-8")
    assert bring(home, path).headline == "Imported 3 hands."


def test_every_exported_hand_of_a_real_history_is_known_again(home):
    home.folder.mkdir()
    shutil.copy(SAMPLES / "history-1-five-rule-sets.sqlite3", home.folder / FILE_NAME)
    home.historian.history.upgrade(Job())
    played = [ledger for ledger in ledgers(home) if ledger.game == "poker"]
    mine = [ledger for ledger in played if ledger.player == played[0].player]
    exported = export_hands(home.historian, mine, home.folder, Job())
    outcome = bring(home, exported.path, player=mine[0].player)
    assert (outcome.new, outcome.repeated) == (0, exported.hands) and exported.hands > 2


def test_hands_are_kept_during_an_export_and_a_cancelled_one_leaves_no_file(home):
    keep(home, *map(poker, range(5)))

    def play_meanwhile(job):
        if job.share:
            keep(home, poker(9))
            job.cancel()

    with pytest.raises(CancelledError):
        export(home, Job(play_meanwhile))
    assert not list((home.folder / "exports").iterdir())
    assert export(home).hands == 6


def test_a_damaged_hand_is_left_out_of_an_export_and_told(home):
    keep(home, poker(1), poker(2))
    with closing(sqlite3.connect(home.folder / FILE_NAME, isolation_level=None)) as db:
        db.execute("UPDATE hands SET record = '{' WHERE number = 1")
    assert export(home).news.endswith(".phhs Left out 1 damaged hand.")


def test_an_export_that_cannot_be_written_names_the_cause(home):
    keep(home, poker(1))
    (home.folder / "exports").write_text("in the way")
    with pytest.raises(StorageError, match="Cannot export the hands"):
        export(home)
