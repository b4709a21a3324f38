"""Estimates, then solutions, on this thread or in other processes."""

import multiprocessing
from contextlib import closing

import pytest

from game.coach.grades import Assessment
from game.engine.blackjack.rules import CLASSIC
from game.session import coaching
from game.session.history import grading
from game.session.history.grading import Grader
from game.session.history.schema import row_of
from game.session.history.store import History
from game.session.job import CancelledError, Job
from tests.support.history import blackjack, poker, verdict


@pytest.fixture
def history(tmp_path):
    with closing(History(tmp_path)) as history:
        yield history


def test_all_are_estimated_before_any_is_solved_and_the_costliest_is_solved_first(
    history, monkeypatch
):
    asked, losses = [], {1: 2.0, 2: 0.0, 3: 7.0, 4: 1.0}

    def assess(finished, counting, quick):
        asked.append((finished.number, quick))
        made = verdict("mistake", losses[finished.number])
        return Assessment((made,), 0.0, provisional=quick and finished.number != 4)

    monkeypatch.setattr(coaching, "assess", assess)
    history.record_rows(row_of(poker(number)) for number in losses)
    grader = Grader(history, pytest.fail)
    grader.catch_up(Job())
    assert history.backlog(history.ledgers()) == (4, 0, 3, 0)
    grader.catch_up(Job(), solve=True)
    assert asked == [(n, True) for n in (4, 3, 2, 1)] + [(n, False) for n in (3, 1, 2)]


def test_a_cancelled_grading_keeps_what_it_has_done(history, monkeypatch):
    monkeypatch.setattr(coaching, "assess", lambda *_, quick: Assessment((), 0.0))
    history.record_rows(row_of(poker(number)) for number in range(10))
    with pytest.raises(CancelledError):
        Grader(history, pytest.fail).catch_up(Job(lambda job: job.share >= 0.3 and job.cancel()))
    assert history.backlog(history.ledgers()).waiting == 6


@pytest.mark.slow
@pytest.mark.parametrize("killed", [False, True])
def test_other_processes_give_the_same_grades_and_none_is_left_behind(
    tmp_path, monkeypatch, killed
):
    monkeypatch.setattr(grading, "MANY_TO_ESTIMATE", 5)
    monkeypatch.setattr(grading, "_ESTIMATES_A_TASK", 1)
    before, seen, found = set(multiprocessing.active_children()), set(), []

    def watch(job):
        for process in set(multiprocessing.active_children()) - before:
            seen.add(process)
            if killed:
                process.kill()

    for processes in (0, 2):
        with closing(History(tmp_path / str(processes))) as history:
            rounds = (blackjack(n, f"Tc {n % 8 + 2}d Kh Ts hit 9c", CLASSIC) for n in range(20))
            history.record_rows(map(row_of, rounds))
            Grader(history, pytest.fail).catch_up(Job(watch), processes=processes)
            found.append(history.decisions_of(list(range(1, 21))))
    assert len(found[0]) == 20 and found[0] == found[1]
    assert seen and not any(process.is_alive() for process in seen)
