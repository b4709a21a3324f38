from pathlib import Path

import pygame
import pytest

from game.coach.grades import Grade
from game.engine.blackjack.state import Move, Outcome
from game.engine.poker.actions import Raise
from game.engine.poker.events import Street
from game.storage.hand_files.reading import HandFiles
from tests.support.history import totals_of
from tests.support.tables import (
    call_down,
    notices,
    scene_name,
    start_poker,
    start_stacked_blackjack,
)

SAMPLES = Path(__file__).parents[1] / "samples" / "phh"


def face_up(study):
    return sum(pose.sprite.startswith("cards") for pose in study.felt.cards.poses)


def progress(window, game):
    return totals_of(window.home.historian.history, game, "Ada")


def blunder_at_blackjack(window):
    table = start_stacked_blackjack(window, "Tc 6d Kh Ts 9c 8d")
    window.press("Space", "H")
    window.run_until(lambda: progress(window, "blackjack").blunder)
    # The newest round is graded first, so the one before it may still be waiting.
    window.run_until(lambda: not window.home.historian.grade_newest("Ada"))
    return table


@pytest.mark.slow
def test_the_coach_is_off_and_pointed_out_once(open_window):
    window = open_window(coach_pointed_out=False)
    table = start_poker(window)
    assert "Q" in notices(window) and table.coach.advice is None
    window.frame(10)
    window.press("C")
    assert not notices(window)
    window.press("Q")
    assert 0 < table.coach.advice.win_chance < 1


def test_the_blackjack_coach_advises_and_opens_its_chart(window):
    table = start_stacked_blackjack(window, "6c 6d 5h Ts")
    window.press("Q", "Space")
    assert (table.coach.advice.best, table.coach.advice.cell) == (Move.DOUBLE, ("11", "6"))
    window.press("B")
    assert scene_name(window) == "ChartDialog"


@pytest.mark.slow
def test_the_review_steps_both_ways_and_shows_cards_only_when_asked(window):
    start_poker(window, bots=("station", "rock"))
    call_down(window)
    window.press("V")
    study = window.app.scene.study
    assert study.frame.deciding and face_up(study) == 2
    assert study.verdict_at(study.frame) and len(study.chances) > len(study.frames)
    window.press("C")
    assert face_up(study) == 8
    window.press("End")
    assert study.frame.view.hand.is_over
    window.press("Left", "Left", "Right")
    assert study.index == len(study.frames) - 2
    window.press("PgUp")
    assert "first hand" in notices(window)


@pytest.mark.slow
def test_the_ranges_follow_the_review_by_key_and_by_mouse(window):
    start_poker(window, seats=2, ante=50)
    call_down(window)
    window.press("V", "R", "D")
    review = window.app.scene
    board, before_the_flop = review.desk.ranges, review.desk.ranges.theirs.grid
    assert list(board.streets.ends) == list(Street) and not board.mine.plan
    window.click_at(board.streets.cells()[Street.TURN].center)
    window.settle()
    assert review.study.frame.view.hand.street is Street.TURN
    assert board.theirs.grid != before_the_flop
    window.press("Space")
    assert sum(one.share for one in board.mine.plan) == pytest.approx(1)
    window.point((board.theirs.rect.left + 5, board.theirs.rect.top + 5))
    window.frame()
    assert board.theirs.reading().startswith("Pair of aces: ")
    review.controls.focus(board.theirs)
    window.press("Tab", "Up")
    assert board.mine.cell == (board.mine.held_cell - 13) % 169
    window.press("R")
    assert board.mine not in window.widgets


@pytest.mark.slow
def test_the_review_does_not_show_a_hand_that_a_load_has_put_back_in_play(window):
    start_poker(window)
    window.press("F5")
    call_down(window)
    window.press("F9", "V")
    assert scene_name(window) == "TableScene" and "No hand of this game" in notices(window)
    call_down(window)
    window.press("Space", "V")
    assert window.app.scene.study.past.finished.number == 1


@pytest.mark.slow
def test_a_mistake_is_a_click_from_its_review_and_trying_again_changes_nothing(window):
    table = blunder_at_blackjack(window)
    game, totals = table.game.saved(), progress(window, "blackjack")
    files = {path: path.read_bytes() for path in window.home.folder.glob("*.json")}
    window.press("Esc", "G")
    window.click_at(window.app.scene.lists.mistakes.row_rect(0).center)
    window.settle()
    study = window.app.scene.study
    assert study.verdict_at(study.frame).grade is Grade.BLUNDER
    window.click("Try again")
    window.press("S")
    assert window.table.game.view.round.hand.outcome is Outcome.WON
    window.press("Space", "Esc", "Esc", "Esc")
    assert window.table is table and table.game.saved() == game
    assert progress(window, "blackjack") == totals
    assert files == {path: path.read_bytes() for path in window.home.folder.glob("*.json")}


def test_the_review_opens_at_the_costliest_fault(window):
    start_stacked_blackjack(window, "2c 6d 8h Ts Kc 9d 8d")
    window.press("Space", "H", "H", "V")
    study = window.app.scene.study
    assert study.verdict_at(study.frame) == study.assessment.verdicts[1]
    assert study.assessment.verdicts[1].grade is Grade.BLUNDER


def test_practice_grades_only_what_was_tried_again(window):
    start_stacked_blackjack(window, "Tc 6d 8h Ts 2c 9d 8d")
    window.press("Space", "H", "H", "V", "Space", "T", "S")
    [verdict] = window.table.coach.assessment.verdicts
    assert (verdict.played, verdict.grade) == ("Stand", Grade.GOOD)


def test_trying_again_hides_the_answer_until_the_choice_is_made(open_window):
    window = open_window(coach=True)
    start_stacked_blackjack(window, "2c 6d 3h Ts 2d 9d 8d")
    window.press("Space", "S", "V", "T")
    coach = window.table.coach
    assert coach.advice is None and coach.assessment is None
    window.press("H")
    assert coach.advice is None and window.table.game.view.moves
    assert [(v.played, v.grade) for v in coach.assessment.verdicts] == [("Hit", Grade.GOOD)]


def drop_hands(window, tmp_path, count):
    [file] = SAMPLES.rglob("side-pot-shared-by-second-best.phh")
    hands = "".join(f"[{n}]\n{file.read_text(encoding='utf-8')}" for n in range(1, count + 1))
    (tmp_path / "hands.phhs").write_text(hands, encoding="utf-8")
    window.post(pygame.DROPFILE, file=str(tmp_path / "hands.phhs"))
    window.settle()
    window.press("Enter")
    return window.app.scene


@pytest.mark.slow
@pytest.mark.parametrize(("later", "earlier"), [("PgDn", "PgUp"), ("L", "E")])
def test_every_quick_press_turns_a_page_and_the_last_hand_stops_them(
    window, tmp_path, later, earlier
):
    review = drop_hands(window, tmp_path, 6)
    for keys, number in ([later] * 3, 4), ([later] * 9, 6), ([earlier] * 2, 4):
        for key in keys:
            window.post(pygame.KEYUP, key=window.key_down(key), mod=0)
        window.settle()
        assert review.study.past.finished.number == number


@pytest.mark.slow
def test_a_files_hands_can_be_watched_from_any_seat_and_the_choice_is_kept(window, tmp_path):
    review = drop_hands(window, tmp_path, 2)
    name = review.study.past.finished.record.setup.names[2]
    window.press("S")
    window.click(name)
    window.press("L")
    assert (review.study.past.player, review.study.past.finished.player) == (name, 2)
    assert review.study.past.finished.number == 2 and review.study.assessment.verdicts


def test_the_raise_field_takes_the_coachs_size(open_window):
    window = open_window(coach=True)
    for seed in range(60):
        table = start_poker(window, seed=seed, ante=20)
        if isinstance(table.coach.advice.action, Raise):
            break
    assert table.dock.sizing.total == table.coach.advice.action.to


@pytest.mark.slow
def test_exported_hands_hold_no_unseen_cards(window):
    start_poker(window, bots=("waiter", "caller", "caller"))
    window.press("R")
    call_down(window)
    window.press("Esc", "G", "E")
    [file] = (window.home.folder / "exports").glob("Ada *.phhs")
    [hand] = HandFiles([file])
    assert hand.status == "ok"
    assert sum(action.endswith("????") for action in hand.record.actions) == 1


def test_a_dropped_hand_history_opens_in_the_review(window):
    [file] = SAMPLES.rglob("side-pot-shared-by-second-best.phh")
    window.post(pygame.DROPFILE, file=str(file))
    window.settle()
    window.press("Enter", "End")
    assert window.app.scene.study.frame.view.hand.stacks == (400, 150, 350, 100)


def test_a_dropped_file_of_another_kind_gets_a_message(window, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\0\0")
    window.post(pygame.DROPFILE, file=str(tmp_path / "photo.png"))
    window.settle()
    assert scene_name(window) == "TitleScene" and "not a text file" in notices(window)


@pytest.mark.slow
def test_a_damaged_history_is_reported_and_left_alone(open_window, tmp_path):
    (tmp_path / "saves").mkdir()
    file = tmp_path / "saves" / "history.sqlite3"
    file.write_text("not a database, but long enough to be taken for one" * 20)
    before, window = file.read_bytes(), open_window()
    start_poker(window)
    call_down(window)
    window.run_until(lambda: "play on" in notices(window), dt=0)
    window.press("Esc", "G")
    assert scene_name(window) == "ProgressScene" and file.read_bytes() == before
