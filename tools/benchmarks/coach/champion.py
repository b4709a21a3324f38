"""The coach beside Pluribus, on the half of its hands that nothing was fitted to."""

from pathlib import Path
from statistics import fmean

from game.coach.grades import Basis, Grade
from game.coach.poker.grading import Graded, graded_decisions
from game.engine.poker.actions import Call, Fold
from game.storage.hand_files.hand import seat_of
from game.storage.hand_files.reading import HandFiles

HANDS = Path(__file__).parents[4] / "shared" / "reference" / "phh" / "pluribus.phhs"


def report() -> None:
    if not HANDS.is_file():
        print(f"Beside a champion: left out, as there is no {HANDS}")
        return
    early: list[Graded] = []
    late: list[Graded] = []
    for hand in HandFiles([HANDS]):
        seat = seat_of(hand, "Pluribus")
        if hand.record and seat is not None and int(hand.label) % 2 == 0:
            for graded in graded_decisions(hand.record, seat):
                (late if graded.view.board else early).append(graded)
    print("Beside Pluribus, on the even hands")
    for when, part, plain in (
        ("before the flop (target: 91%)", early, Fold),
        ("after it", late, Call),
    ):
        same = fmean(type(one.played) is type(one.advised) for one in part)
        baseline = fmean(isinstance(one.played, plain) for one in part)
        always = f"always {plain.__name__.lower()}ing {baseline:.1%}"
        print(f"  Same play {when}: {same:.1%} of {len(part):,}; {always}")
    solved = [one for one in late if one.verdict.basis is Basis.SOLVED]
    for which, part in ("before the flop", early), ("after it", late), ("where solved", solved):
        grades = [one.verdict.grade for one in part]
        shares = ", ".join(f"{grade} {grades.count(grade) / len(part):.1%}" for grade in Grade)
        print(f"  Grades {which}: {shares} of {len(part):,}")
