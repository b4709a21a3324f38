"""The poker coach: its speed, whether it tells good play from bad, and its match with a champion.

python -m tools.benchmarks.coach [pluribus.phhs]
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import astuple, replace

from game.bots.base import Bot, Decision
from game.bots.registry import make_bot
from game.coach.grades import Grade
from game.coach.poker.advice import advise
from game.coach.poker.chances import positions, win_chances
from game.coach.poker.grading import assess
from game.engine.deck import RandomShuffler, StandardDeck, derived_rng
from game.engine.poker.dealer import dealer_action
from game.engine.poker.habits import Habits
from game.engine.poker.hand import after, start
from game.engine.poker.record import HandRecord, final_hand, write_action
from game.engine.poker.rules import PRESETS, PokerRules, Variant
from game.engine.poker.table import hand_setup, new_table, next_hand
from game.engine.poker.view import SeatView

STUDENT = "Student"
STYLES = ("pro", "rock", "bluffer", "station", "maniac", "caller")
OPPONENTS = ("pro", "bluffer", "rock", "pro", "station", "maniac", "pro", "station")
HANDS, TIMED_HANDS = 1000, 60

Seated = tuple[HandRecord, int]


class Obedient(Bot):
    """Does as the coach says, for `simulate poker --bots tools.benchmarks.coach:Obedient,...`."""

    def decide(self, view: SeatView, rng: Random) -> Decision:
        hand = view.hand
        habits = tuple(Habits(*self.memory.get(name, ())) for name in hand.setup.names)
        told = replace(view, background=replace(view.background, habits=habits))
        return Decision(advise(told).action)

    def observe(self, view: SeatView) -> None:
        """Keeps the counts that a game's table keeps for the coach."""
        for player, name in enumerate(view.hand.setup.names):
            seen = Habits(*self.memory.get(name, ())) + Habits.of(view.hand.history, player)
            self.memory[name] = astuple(seen)


def hands_of(style: str, rules: PokerRules, count: int) -> Iterator[Seated]:
    """Hands with one seat played in this style. Every style is dealt the same cards."""
    names = [STUDENT, *[f"Seat {seat}" for seat in range(1, rules.seats)]]
    bots = dict(zip(names, map(make_bot, (style, *OPPONENTS)), strict=False))
    table = new_table(rules, 0)
    for number in range(count):
        table = next_hand(table)
        setup, rng = hand_setup(table, names), derived_rng(number, "bots")
        deck = StandardDeck(RandomShuffler(derived_rng(number, "cards")))
        deck.shuffle()
        hand, actions = start(setup)[-1].hand, []
        while not hand.is_over:
            if hand.turn is None:
                action = dealer_action(hand, deck)
            else:
                view = SeatView.of(hand, hand.turn)
                action = bots[setup.names[hand.turn]].decide(view, rng).action
            assert action is not None
            actions.append(write_action(action))
            hand = after(hand, action)
        yield HandRecord(setup, tuple(actions)), setup.names.index(STUDENT)


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def report_speed() -> None:
    """A seat that never folds sees the longest hands, and a full table the most opponents."""
    tables = [PRESETS[Variant.EXTREME], PokerRules(Variant.CASH, 9, 1000, 5, 10)]
    hands = [seated for rules in tables for seated in hands_of("caller", rules, TIMED_HANDS)]
    turns = [
        SeatView.of(hand, player)
        for record, player in hands
        for _, hand in positions(record, player)
        if hand.turn == player
    ]
    jobs: dict[str, Sequence[Callable[[], object]]] = {
        "Advice (budget: 50 ms)": [partial(advise, view) for view in turns],
        "Grading a hand (budget: 100 ms)": [partial(assess, *seated) for seated in hands],
        "A hand's graph (budget: 300 ms)": [
            partial(win_chances, *seated, revealed=revealed)
            for revealed in (False, True)
            for seated in hands
        ],
    }
    for name, work in jobs.items():
        times = list(map(milliseconds, work))
        print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.0f} ms")


def report_styles(variant: Variant) -> None:
    print(f"{PRESETS[variant].title}, {HANDS:,} hands (target: loose styles lose more than pro)")
    for style in STYLES:
        hands = list(hands_of(style, PRESETS[variant], HANDS))
        assessed = [assess(*seated) for seated in hands]
        verdicts = [verdict for assessment in assessed for verdict in assessment.verdicts]
        loss = 100 * sum(verdict.loss for verdict in verdicts) / HANDS
        grades = [verdict.grade for verdict in verdicts]
        good, blunders = (grades.count(g) / len(grades) for g in (Grade.GOOD, Grade.BLUNDER))
        won = [
            (final_hand(record).stacks[player] - record.setup.stacks[player])
            / record.setup.big_blind
            for record, player in hands
        ]
        expected = [assessment.expected for assessment in assessed]
        print(
            f"  {style:<8} loss {loss:4.0f} bb/100, good {good:.1%}, blunders {blunders:.1%}; "
            f"won {_spread(won)}, expected {_spread(expected)}"
        )


def _spread(results: Sequence[float]) -> str:
    """Big blinds per 100 hands, with the half width of a 95% interval."""
    margin = 196 * statistics.stdev(results) / len(results) ** 0.5
    return f"{100 * statistics.fmean(results):+.0f} +/- {margin:.0f}"


def report_champion(path: Path) -> None:
    main_py = Path(__file__).parents[2] / "main.py"
    command = [sys.executable, str(main_py), "review", str(path), "--player", "Pluribus", "--json"]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    every = [json.loads(line) for line in output.splitlines()]
    held_out = [line for line in every if int(line["hand"]) % 2 == 0]
    for name, lines in ("Even hands (held out)", held_out), ("All hands", every):
        early = [line for line in lines if line["street"] == "preflop"]
        late = [line for line in lines if line["street"] != "preflop"]
        print(name)
        for what, part in ("before the flop (target: 88%)", early), ("after the flop", late):
            same = statistics.fmean(line["played"] == line["advised"] for line in part)
            print(f"  Same play {what}: {same:.1%} of {len(part):,}")
        for what, part in ("in all (target: at most 2%)", lines), ("after the flop", late):
            grades = [line["grade"] for line in part]
            shares = ", ".join(f"{g} {grades.count(g) / len(part):.1%}" for g in Grade)
            print(f"  Grades {what}: {shares} of {len(part):,}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the poker coach.")
    parser.add_argument("file", type=Path, nargs="?", help="pluribus.phhs")
    path = parser.parse_args().file
    report_speed()
    report_styles(Variant.CASH)
    report_styles(Variant.EXTREME)
    if path:
        report_champion(path)


if __name__ == "__main__":
    main()
