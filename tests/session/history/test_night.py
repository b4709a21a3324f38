"""What is told after an import."""

import pytest

from game.session.history.importing import Imported, import_hands
from game.session.history.reports import night_of, solve_costliest
from game.session.job import Job
from game.terminal.progress import night_lines
from tests.support.history import STEAL
from tests.support.poker_hands import BOARD, holdem, record_of
from tools.benchmarks.site_histories import as_pokerstars

ACES_FOLD = record_of(holdem(200, 200, 200), "p3 cbr 200, p1 f, p2 f")
ALL_IN = record_of(holdem(200, 200, 200), "p3 cbr 200, p1 cc, p2 f, p1 sm -, p3 sm -", *BOARD)


def night_after(home, path, *hands):
    path.write_text("".join(as_pokerstars(record, number, 0) for number, record in hands), "utf-8")
    outcome = import_hands(home.historian, "Zoë", [path], Job(), Imported())
    return night_of(home.historian.history, "Zoë", outcome.keys)


def test_the_night_is_of_this_import_alone_and_adds_up(home, tmp_path):
    night_after(home, tmp_path / "earlier.txt", (9, ALL_IN))
    night = night_after(home, tmp_path / "tonight.txt", (1, STEAL), (2, ACES_FOLD), (3, ALL_IN))
    _, second, third = STEAL.setup.names
    # A site takes 5% of a pot that sees a flop: 0.20 of 4.10.
    nets = {"You": -0.05 - 0.05 + 1.90, second: -0.30, third: 0.15 + 0.15 - 2}
    assert {each.name: each.net for each in night.players} == pytest.approx(nets)
    assert [each.name for each in night.players] == list(nets)
    assert [(pot.size, pot.winners) for pot in night.pots][:2] == [
        (4.1, "You won"),
        (0.25, f"{third} won"),
    ]

    home.historian.grader.catch_up(Job())
    grades = solve_costliest(home.historian, night, Job())
    assert [made.verdict.played for made in grades.mistakes] == ["Fold", "Fold"]
    assert grades.mistakes[0].verdict.loss >= grades.mistakes[1].verdict.loss
    # Aces beat queens about 81% of the time, so the other 19% of the pot was luck.
    assert grades.totals.net - grades.totals.expected == pytest.approx(0.19 * 4.1, abs=0.05)
    assert "The cards gave you 0.7" in " ".join(night_lines(night, grades))


def test_an_import_with_no_usable_hand_has_no_night(home, tmp_path):
    assert night_after(home, tmp_path / "empty.txt") is None
