"""Whether the grades tell good play from bad."""

from itertools import islice
from statistics import stdev

from game.coach.grades import Grade
from game.coach.poker.grading import assess
from game.engine.poker.record import final_hand
from game.engine.poker.rules import PRESETS, Variant
from tools.benchmarks.coach.hands import hands_of

STYLES = ("pro", "rock", "bluffer", "station", "maniac", "caller")
HANDS = 200


def report() -> None:
    for variant in Variant.CASH, Variant.EXTREME:
        print(
            f"{PRESETS[variant].title}, {HANDS:,} hands (target: loose styles lose more than pro)"
        )
        for style in STYLES:
            _report_style(style, variant)


def _report_style(style: str, variant: Variant) -> None:
    hands = list(islice(hands_of(style, PRESETS[variant]), HANDS))
    assessed = [assess(*seated) for seated in hands]
    verdicts = [verdict for assessment in assessed for verdict in assessment.verdicts]
    loss = 100 * sum(verdict.loss for verdict in verdicts) / HANDS
    grades = [verdict.grade for verdict in verdicts]
    good, blunders = (grades.count(g) / len(grades) for g in (Grade.GOOD, Grade.BLUNDER))
    won = [
        (final_hand(record).stacks[player] - record.setup.stacks[player]) / record.setup.big_blind
        for record, player in hands
    ]
    steadier = 1 - stdev([assessment.expected for assessment in assessed]) / stdev(won)
    print(
        f"  {style:<8} loss {loss:5.0f} bb/100, good {good:.1%}, blunders {blunders:.1%}; "
        f"expected winnings vary {steadier:.0%} less than real ones",
        flush=True,
    )
