"""What `review` prints of each decision, as text or as JSON. It brings in NumPy."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from game.coach.grades import ACCURACY_MEANS, BASIS_WORDS, Accuracy, Basis, Grade, Verdict
from game.coach.poker.grading import Graded, graded_decisions
from game.engine.cards import PACK, write_cards
from game.engine.poker.words import move_words
from game.engine.text import printable
from game.odds.poker.holdings import CLASS_NAMES, CLASS_OF, HOLDINGS
from game.odds.poker.matchups import Floats
from game.storage.hand_files.hand import ImportedHand
from game.strategy.choices import Method
from game.strategy.solved import starting_ranges

_CLASSES_NAMED = 12


class ReviewLine(NamedTuple):
    """One decision. The fields down to `margin_bb` are the keys of its JSON."""

    hand: str
    street: str
    played: str
    advised: str
    loss_bb: float
    grade: Grade
    cards: str
    board: str
    played_move: str
    advised_move: str
    explanation: str
    win_chance: float
    basis: Basis
    sure: bool
    margin_bb: float
    verdict: Verdict
    lost_chips: float | None
    """At a table without blinds."""
    ranges: tuple[tuple[str, Floats], ...]
    """With their owners' names, if they were asked for and there are any."""


def lines_of(
    prizes: tuple[int, ...], with_ranges: bool, seats: Sequence[tuple[ImportedHand, int]]
) -> list[ReviewLine]:
    lines = []
    for hand, seat in seats:
        assert hand.record is not None
        background = hand.record.background
        background = replace(background, prizes=prizes or background.prizes)
        decisions = graded_decisions(replace(hand.record, background=background), seat)
        lines += [_line(hand, graded, with_ranges) for graded in decisions]
    return lines


def _line(hand: ImportedHand, graded: Graded, with_ranges: bool) -> ReviewLine:
    view, played, advised, verdict, decision = graded
    solved_river = decision.analysis.sound.method is Method.RIVER
    ranges, setup = starting_ranges(view) if with_ranges and solved_river else (), view.hand.setup
    names = [setup.names[player] for player in view.hand.live]
    return ReviewLine(
        hand=hand.label,
        street=view.hand.street.name.lower(),
        played=type(played).__name__.lower(),
        advised=type(advised).__name__.lower(),
        loss_bb=round(verdict.loss, 3),
        grade=verdict.grade,
        cards=write_cards(view.cards, " "),
        board=write_cards(view.board, " "),
        played_move=move_words(view, played, hand.chips),
        advised_move=move_words(view, advised, hand.chips),
        explanation=verdict.explanation,
        win_chance=round(decision.win_chance, 4),
        basis=verdict.basis,
        sure=verdict.sure,
        margin_bb=round(verdict.margin, 3),
        verdict=verdict,
        lost_chips=None if setup.structure.has_blinds else verdict.loss * setup.big_blind,
        ranges=tuple(zip(names, ranges, strict=True)) if ranges else (),
    )


def as_json(line: ReviewLine) -> dict[str, Any]:
    keys = ReviewLine._fields[: ReviewLine._fields.index("margin_bb") + 1]
    ranges = {"ranges": [_by_holding(weights) for _, weights in line.ranges]} if line.ranges else {}
    return dict(zip(keys, line, strict=False)) | ranges


def _by_holding(weights: Floats) -> dict[str, float]:
    """The likeliest has a weight of 1."""
    return {
        write_cards((PACK[high], PACK[low])): float(f"{weight:.6g}")
        for high, low, weight in zip(*HOLDINGS, weights / weights.max(), strict=True)
        if weight > 0
    }


def as_text(line: ReviewLine) -> str:
    cards = f"{line.cards} on {line.board}" if line.board else line.cards
    text = f"Hand {line.hand}, {line.street}, {cards}: {line.played_move}. "
    text += f"{line.verdict.label}. "
    basis = BASIS_WORDS[line.basis].capitalize()
    if line.grade is Grade.GOOD:
        text += f"{basis}."
        # A mix, a read, a close thing, or what a solution teaches.
        teaches = line.played != line.advised or (line.board and line.basis is Basis.SOLVED)
        text += f"\n    {line.explanation}" * bool(teaches)
    else:
        cost = line.verdict.cost or "next to nothing"
        text += f"Coach: {line.advised_move}. {basis} loss: {cost}."
        text += f"\n    {line.explanation}"
    return "\n    ".join([text, *[_likeliest(*owned) for owned in line.ranges]])


def _likeliest(name: str, weights: Floats) -> str:
    chances = np.bincount(CLASS_OF, weights) / weights.sum()
    order = np.argsort(-chances, kind="stable")[:_CLASSES_NAMED]
    hands = ", ".join(f"{CLASS_NAMES[at]} {chances[at]:.0%}" for at in order)
    return f"{printable(name, 40)}'s likeliest hands as the river began: {hands}."


def summary(name: str, hands: int, lines: Sequence[ReviewLine]) -> str:
    grades = Counter(line.grade for line in lines)
    solved = sum(line.basis is Basis.SOLVED for line in lines)
    rows = [f"\n{printable(name, 40)}. Hands: {hands:,}. Decisions graded: {len(lines):,}."]
    rows += [f"  {g:<10} {grades[g]:>7,} {grades[g] / len(lines):>7.1%}" for g in Grade]
    rows.append(f"Solved: {solved:,}. Estimated: {len(lines) - solved:,}.")
    accuracy = Accuracy.of([line.verdict for line in lines])
    if accuracy.share is not None:
        rows.append(f"Accuracy: {accuracy.share:.0%}, from {accuracy.decisions:,} of them.")
        rows.append(ACCURACY_MEANS)
    for when, early in ("before", True), ("after", False):
        if part := [line for line in lines if (line.street == "preflop") == early]:
            same = sum(line.played == line.advised for line in part) / len(part)
            rows.append(f"Same play as the coach {when} the flop: {same:.1%} of {len(part):,}.")
    chips = [line.lost_chips for line in lines if line.lost_chips is not None]
    if len(chips) == len(lines):
        lost = f"{sum(chips):,.0f} chips"
    else:
        lost = f"{sum(line.loss_bb for line in lines):,.1f} big blinds"
    return "\n".join([*rows, f"Estimated loss in all: {lost}."])
