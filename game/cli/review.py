"""`review`: one player's decisions in a PHH file, graded by the coach."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.cli.options import Commands, add_json
from game.coach.grades import Grade
from game.engine.errors import GameError, quoted
from game.engine.text import printable

if TYPE_CHECKING:
    from game.coach.poker.grading import Graded
    from game.storage.phh.reader import ImportedHand

_BLOCK_HANDS = 100
_MOST_LISTED = 20


class _Line(NamedTuple):
    """One decision. The fields are the keys of its JSON."""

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


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "review",
        help="grade one player's decisions in a PHH file",
        description="Grade each decision of one player by the expected value that it gave up.",
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="a .phh or .phhs file")
    parser.add_argument("--player", required=True, metavar="NAME", help="whose decisions to grade")
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.simulation.blocks import run_blocks

    hands = _read(args.file)
    name = _find_player(args.player, hands)
    hands = [hand for hand in hands if name in _names(hand)]
    blocks = [hands[start : start + _BLOCK_HANDS] for start in range(0, len(hands), _BLOCK_HANDS)]
    sizes, progress = list(map(len, blocks)), len(blocks) > 1
    results = run_blocks(partial(_review, name), blocks, sizes, "hands", progress=progress)
    lines = [line for result in results for line in result]
    if not lines:
        raise GameError(
            f"Nothing to grade: {quoted(name)} makes no decision with cards that are known."
        )
    for line in lines:
        print(json.dumps(line._asdict()) if args.json else _as_text(line))
    if not args.json:
        print(_summary(name, len(hands), lines))
    return 0


def _names(hand: "ImportedHand") -> tuple[str, ...]:
    return hand.record.setup.names if hand.record else ()


def _read(path: Path) -> list["ImportedHand"]:
    """The hands that can be played, at least in part. The others are reported."""
    from tqdm import tqdm

    from game.storage.phh.reader import HandFile, Status

    hands = list(tqdm(HandFile(path), "Reading", unit=" hands", delay=1, leave=False))
    playable = [hand for hand in hands if hand.record]
    if not playable:
        raise GameError(f"{printable(str(path))} has no hand to review. {hands[0].message}")
    sound = (Status.OK, Status.MISMATCH, Status.UNFINISHED)
    faulty = [hand for hand in hands if hand.status not in sound]
    for hand in faulty[:_MOST_LISTED]:
        fate = "is graded only up to a fault" if hand.record else "is left out"
        print(f"holecard: Hand {hand.label} {fate}. {hand.message}", file=sys.stderr)
    if more := faulty[_MOST_LISTED:]:
        print(f"holecard: Faulty hands not listed: {len(more):,}.", file=sys.stderr)
    return playable


def _find_player(wanted: str, hands: Sequence["ImportedHand"]) -> str:
    """The name as the file spells it. Letter case matters only if it tells two players apart."""
    seen = Counter(name for hand in hands for name in _names(hand))
    if wanted in seen:
        return wanted
    alike = [name for name in seen if name.casefold() == wanted.strip().casefold()]
    if len(alike) == 1:
        return alike[0]
    listed = ", ".join(printable(name, 40) for name, _ in seen.most_common(_MOST_LISTED))
    more = f" and {len(seen) - _MOST_LISTED:,} more" if len(seen) > _MOST_LISTED else ""
    raise GameError(f"There is no player {quoted(wanted)} in this file. It has {listed}{more}.")


def _review(name: str, hands: Sequence["ImportedHand"]) -> list[_Line]:
    from game.coach.poker.grading import graded_decisions

    return [
        _line(hand, graded)
        for hand in hands
        if hand.record
        for graded in graded_decisions(hand.record, _names(hand).index(name))
    ]


def _line(hand: "ImportedHand", graded: "Graded") -> _Line:
    from game.engine.cards import write_cards
    from game.engine.poker.words import move_words
    from game.storage.phh.amounts import amount_text, as_written

    def chips(units: int) -> str:
        return amount_text(as_written(units, hand.scale))

    view, played, advised, verdict = graded
    return _Line(
        hand=hand.label,
        street=view.hand.street.name.lower(),
        played=type(played).__name__.lower(),
        advised=type(advised).__name__.lower(),
        loss_bb=round(verdict.loss, 3),
        grade=verdict.grade,
        cards=write_cards(view.cards, " "),
        board=write_cards(view.board, " "),
        played_move=move_words(view, played, chips),
        advised_move=move_words(view, advised, chips),
        explanation=verdict.explanation,
    )


def _as_text(line: _Line) -> str:
    cards = f"{line.cards} on {line.board}" if line.board else line.cards
    text = f"Hand {line.hand}, {line.street}, {cards}: {line.played_move}. "
    text += f"{line.grade.capitalize()}."
    if line.grade is Grade.GOOD:
        return text
    cost = f"Estimated loss: {line.loss_bb:,.1f} big blinds."
    return f"{text} Coach: {line.advised_move}. {cost}\n    {line.explanation}"


def _summary(name: str, hands: int, lines: Sequence[_Line]) -> str:
    grades = Counter(line.grade for line in lines)
    rows = [f"\n{printable(name, 40)}. Hands: {hands:,}. Decisions graded: {len(lines):,}."]
    rows += [f"  {g:<10} {grades[g]:>7,} {grades[g] / len(lines):>7.1%}" for g in Grade]
    for when, early in ("before", True), ("after", False):
        if part := [line for line in lines if (line.street == "preflop") == early]:
            same = sum(line.played == line.advised for line in part) / len(part)
            rows.append(f"Same play as the coach {when} the flop: {same:.1%} of {len(part):,}.")
    lost = sum(line.loss_bb for line in lines)
    rows.append(f"Estimated loss in all: {lost:,.1f} big blinds.")
    return "\n".join(rows)
