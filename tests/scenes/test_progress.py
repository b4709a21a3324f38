from threading import Event

import pygame
from msgspec.structs import replace

from game.coach.grades import COACH_VERSION
from game.engine.blackjack.rules import CLASSIC
from game.scenes.dialogs.job import JobDialog
from game.scenes.progress.dropped import ImportDialog
from game.session.history.schema import Totals
from game.terminal.progress import progress_lines
from tests.support.history import STEAL, blackjack, grade, poker, verdict
from tests.support.poker_now import log_of, unshown
from tests.support.tables import notices, scene_name
from tools.benchmarks.site_histories import as_pokerstars


def open_progress(window, *hands, graded=False):
    def keep(history):
        for hand in hands:
            hand_id = history.record(hand)
            if graded:
                grade(history, hand_id, 0, [], COACH_VERSION)

    window.home.settings.override(player="Zoë")
    window.home.historian.ask(keep).result()
    window.app.show_progress()
    window.settle()
    return window.app.scene


def headline(scene):
    return scene.page.overview.group.title, *next(iter(scene.page.overview.figures[0].items()))


def test_each_rule_set_has_its_own_results_and_a_loser_sees_no_gain(window):
    lost = blackjack(9, "Ts Td 7h Tc stand")
    rounds = [blackjack(number, "Ts 9d Kh 8c stand", CLASSIC) for number in range(3)]
    rounds += [blackjack(number, "As 9d Kh 8c") for number in range(4, 8)]
    scene = open_progress(
        window, *rounds, replace(lost, record=replace(lost.record, bet=500)), graded=True
    )
    assert headline(scene) == ("Casino Blackjack", "Chips", "-380")
    window.press("Tab", "Right")
    assert headline(scene) == ("Classic Blackjack", "Net wins", "+3")


def test_it_opens_on_the_last_rule_set_and_the_pool_says_what_it_adds_up(window):
    scene = open_progress(window, replace(poker(1), rules="Tournament"), poker(2), graded=True)
    assert headline(scene) == ("Hold'em cash game", "Chips", "+15")
    assert "different games" not in "".join(progress_lines([scene.page.overview]))
    window.press("Tab", "Right", "Right")
    assert headline(scene) == ("All games added up", "Mixed chips", "+30")
    assert "chips of different games" in "".join(progress_lines([scene.page.overview]))


def test_a_mistake_names_its_street_and_chips_are_whole(window):
    def keep(history):
        grade(history, history.record(poker(1)), 0, [verdict("mistake", 0.97)], COACH_VERSION)

    window.home.historian.ask(keep).result()
    found = open_progress(window).page
    book = found.overview.group
    assert [book.signed(book.expected(Totals(expected=n))) for n in (9.7, -2.2, 0.3)] == [
        "+10",
        "-2",
        "0",
    ]
    no_blinds = replace(book, ledgers=(replace(book.ledgers[0], stake=""),))
    assert [no_blinds.lost(0, cost) for cost in (9.7, 0.3)] == ["10 chips", "1 chip"]
    assert found.mistakes[0].played_when == "Raise to 30 before the flop"


def test_a_leak_appears_as_the_hands_are_graded_and_is_a_click_from_them(window):
    scene = open_progress(window, *[blackjack(number, "Tc 6d Kh Ts hit 9c") for number in range(5)])
    window.run_until(lambda: scene.leaks.named or window.home.historian.grade_newest("Zoë", 60))
    window.settle()
    window.click("Hands")
    study = window.app.scene.study
    assert study.verdict_at(study.frame).played == "Hit"
    window.press("Esc")
    window.click("Drill")
    assert window.table.session.practice


def test_rounds_of_blackjack_offer_no_export(window):
    open_progress(window, blackjack(1, "As 9d Kh 8c"), graded=True)
    window.press("E")
    assert not (window.home.folder / "exports").exists() and not notices(window)


def test_the_export_says_where_it_went(window):
    open_progress(window, poker(1), graded=True)
    window.press("E")
    [file] = (window.home.folder / "exports").iterdir()
    assert scene_name(window) == "ProgressScene" and file.name in notices(window)


def test_a_dropped_history_is_imported_or_reviewed_from_its_owner_s_seat(window, tmp_path):
    (file := tmp_path / "stars.txt").write_text(as_pokerstars(STEAL, 1, 2), "utf-8")
    window.post(pygame.DROPFILE, file=str(file))
    window.settle()
    window.press("I")
    assert [each.net for each in window.app.scene.night.players] == [0.15, -0.05, -0.1]
    window.press("G")
    assert headline(window.app.scene) == ("PokerStars cash games, USD", "USD", "+0.15")
    window.post(pygame.DROPFILE, file=str(file))
    window.settle()
    window.press("R")
    assert window.app.scene.study.past.finished.player == 2


def test_a_log_asks_whose_it_is_once_and_one_press_brings_in_the_next(window, tmp_path):
    (downloads := tmp_path / "Downloads").mkdir()
    (file := downloads / "monday.csv").write_text(log_of(unshown()), "utf-8")
    window.post(pygame.DROPFILE, file=str(file))
    window.settle()
    window.press("Up", "Right", "Right", "I")
    assert window.app.scene.night.players[0][:2] == ("You", 80)
    file.unlink()
    (downloads / "friday.csv").write_text(log_of(unshown().replace("bbb3", "ccc3")), "utf-8")
    window.app.push(ImportDialog(window.app))
    window.settle()
    window.press("N")
    history = window.home.historian.history
    assert scene_name(window) == "NightScene" and history.totals(history.ledgers()).net == 120


def test_the_nights_costliest_decision_is_one_press_from_its_review(window, tmp_path):
    (file := tmp_path / "stars.txt").write_text(as_pokerstars(STEAL, 1, 0), "utf-8")
    window.post(pygame.DROPFILE, file=str(file))
    window.settle()
    window.press("I")
    night = window.app.scene
    window.run_until(lambda: night.mistakes.items and not night.grades.backlog.unsolved)
    window.press("Enter")
    study = window.app.scene.study
    shown, [listed] = study.verdict_at(study.frame), night.mistakes.items
    assert (shown.played, shown.loss) == ("Fold", listed.verdict.loss)


def test_little_history_shows_no_empty_list_and_none_shows_no_lists_at_all(window):
    lists = open_progress(window).lists
    assert not any(box.visible for box in (lists.mistakes, lists.hands, lists.days))
    lists = open_progress(window, poker(1), graded=True).lists
    assert lists.hands.visible and lists.hands.items and not lists.mistakes.visible


def endless(window, told):
    over = Event()

    def work(job):
        while not over.wait(0.001):
            job.reach(0.5, "Half")
        return "whole"

    window.app.push(JobDialog(window.app, "Working", work, told.append, told.append))
    window.frame(0.6)
    return over


def test_a_job_stops_when_cancelled_and_goes_on_when_hidden(window):
    told = []
    endless(window, told)
    window.press("Esc")
    over = endless(window, told)
    window.tap("H")
    window.frame()
    assert (scene_name(window), told) == ("TitleScene", ["Cancelled."])
    over.set()
    window.settle()
    assert told == ["Cancelled.", "whole"]
