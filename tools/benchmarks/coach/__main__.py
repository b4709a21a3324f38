"""The poker coach: beside a champion, beside the solver, on poor styles, and against the clock.

python -m tools.benchmarks.coach [champion] [accuracy] [estimate] [speed] [--scale X] [--fast]

Of the Pluribus match it uses the even-numbered hands, which nothing was fitted to.
"""

import argparse
from collections.abc import Iterable, Iterator
from itertools import islice
from time import process_time

import numpy as np

from game.coach.grades import Accuracy, Basis, Grade, Verdict
from game.coach.poker.grading import assess, graded_decisions
from game.coach.poker.judging import judge
from game.engine.poker.actions import Fold
from game.engine.poker.rules import PRESETS, Variant
from game.solver.postflop.precision import FAST
from game.strategy import solved as solving
from game.strategy.analysis import QUICK, THOROUGH, analyse
from tools.benchmarks.coach.champion import MATCH, agreement, calibration, hands_of_champion
from tools.benchmarks.coach.hands import CHECK_AND_FOLD, Seated, hands_of
from tools.fitting.match import CHAMPION, decisions

STYLES = {
    CHECK_AND_FOLD: "under 50%",
    "caller": "under 50%",
    "station": "well below pro",
    "maniac": "well below pro",
    "pro": "none",
}


def champion(scale: float) -> None:
    plays = list(decisions(MATCH, odd=False))
    early = [played for played in plays if played.name == CHAMPION and not played.view.board]
    folds = np.mean([isinstance(played.play, Fold) for played in early])
    print(
        f"Same play before the flop: {agreement(early):.1%} of {len(early):,} "
        f"(target: 91%; always folding: {folds:.1%})"
    )
    stated, won = calibration(plays)
    brier = np.mean((stated - won) ** 2)
    print(f"Estimated chance facing {len(won)} river bets: Brier {brier:.3f} ({won.var():.3f})")


def accuracy(scale: float) -> None:
    for style, target in STYLES.items():
        hands = islice(hands_of(style, PRESETS[Variant.CASH]), round(150 * scale))
        _report_accuracy(style.split(":")[-1], hands, target)
    _report_accuracy(CHAMPION, islice(hands_of_champion(), round(600 * scale)), "over 85%")


def _report_accuracy(name: str, hands: Iterable[Seated], target: str) -> None:
    verdicts: list[Verdict] = [each for seated in hands for each in assess(*seated).verdicts]
    found, blamed = Accuracy.of(verdicts), np.mean([v.grade is not Grade.GOOD for v in verdicts])
    print(
        f"{name}: accuracy {found.share:.0%} from {found.decisions} of {len(verdicts)} decisions "
        f"(target: {target}); {blamed:.1%} blamed",
        flush=True,
    )


def estimate(scale: float) -> None:
    """Heads-up, where the solver can check it. With more players nothing can."""
    rows = np.array(list(islice(_beside_the_solver(), round(400 * scale))))
    estimated, solved, margin, blamed = rows.T
    over = np.mean(estimated - solved > margin)
    print(
        f"Estimated losses of {len(rows)} plays err by {abs(estimated - solved).mean():.1%} of the "
        f"pot, and overstate by more than their margin in {over:.1%}. "
        f"Blamed: {blamed[solved < 0.025].mean():.1%} of those that lose under 2.5%, "
        f"{blamed[solved > 0.25].mean():.1%} of those that lose over 25%"
    )


def _beside_the_solver() -> Iterator[tuple[float, float, float, bool]]:
    for seated in hands_of_champion():
        for view, *_ in graded_decisions(*seated, QUICK):
            solved = analyse(view, None, THOROUGH)
            if view.board and solved.sound.best.basis is Basis.SOLVED:
                for play, *_ in solved.sound.choices[not view.to_call :]:
                    judged = judge(view, analyse(view, play, QUICK), play)
                    chips = judged.loss, solved.sound.loss(play), judged.margin
                    loss, truth, margin = (each / solved.pot for each in chips)
                    yield loss, truth, margin, judged.grade is not Grade.GOOD


def speed(scale: float) -> None:
    for quick, count, budget in (True, 2000, "8 ms"), (False, 100, "none"):
        hands = list(islice(hands_of_champion(), round(count * scale)))
        began = process_time()
        for seated in hands:
            assess(*seated, quick=quick)
        each = 1000 * (process_time() - began) / len(hands)
        print(f"{'Quick' if quick else 'Full'} grading: {each:.1f} ms a hand (budget: {budget})")


def main() -> None:
    parts = {part.__name__: part for part in (champion, accuracy, estimate, speed)}
    parser = argparse.ArgumentParser(description="Measure the poker coach.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)} (all)")
    parser.add_argument("--scale", type=float, default=1.0, help="multiply the numbers of hands")
    parser.add_argument("--fast", action="store_true", help="solve roughly, with wider margins")
    args = parser.parse_args()
    solving.DEFAULT_PRECISION = FAST if args.fast else solving.DEFAULT_PRECISION
    if unknown := set(args.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    for name in args.parts or parts:
        parts[name](args.scale)


if __name__ == "__main__":
    main()
