"""`review`: one player's decisions in a file of hands, graded by the coach."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.options import Commands, add_json
from game.engine.errors import GameError, quoted
from game.engine.text import printable

if TYPE_CHECKING:
    from game.storage.hand_files.hand import ImportedHand
    from game.storage.hand_files.reading import HandFiles

_BLOCK_HANDS = 100
_MOST_LISTED = 20
_PRIZE = re.compile(r"[$€£]?(0|[1-9]\d{0,11})(\.\d{1,2})?%?", re.ASCII)


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "review",
        help="grade one player's decisions in a file of hands",
        description="Grade each decision of one player by the expected value that it gave up.",
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="hands from a poker site, or PHH; a folder or zip")
    add("--player", metavar="NAME", help="whose decisions to grade (the one dealt face up)")
    about = "grade by these prizes: each hand's players are all who remain in a tournament"
    add("--prizes", type=_prizes, default=(), metavar="50,30,20", help=about)
    add("--ranges", action="store_true", help="give the ranges that each river was solved from")
    add_json(parser)
    parser.set_defaults(run=run)


def _prizes(text: str) -> tuple[int, ...]:
    """In hundredths, as only their proportions matter."""
    typed = [_PRIZE.fullmatch(part) for part in re.split(r"\s*[,/;]\s*|\s+", text.strip())]
    prizes = [int(100 * Decimal(prize[1] + (prize[2] or ""))) for prize in typed if prize]
    if len(prizes) < len(typed) or not any(prizes):
        problem = "is not a list of prizes, such as 50,30,20 or 1000,500"
    elif prizes != sorted(prizes, reverse=True):
        problem = "pays a lower place more than a higher: begin with first place"
    else:
        return tuple(prizes)
    raise argparse.ArgumentTypeError(f"{quoted(text)} {problem}")


def run(args: argparse.Namespace) -> int:
    from game.cli.review_lines import as_json, as_text, lines_of, summary
    from game.simulation.blocks import run_blocks
    from game.storage.hand_files.hand import seat_of
    from game.storage.hand_files.reading import HandFiles

    files = HandFiles([args.file])
    name = None if args.player is None else _find_player(files, args.player, args.file)
    playable = _read(HandFiles([args.file], name), args.file)
    seats = [(hand, seat) for hand in playable if (seat := seat_of(hand, name)) is not None]
    if not seats and name is None:
        names = ", ".join(printable(n, 40) for n, _ in files.names().most_common(_MOST_LISTED))
        raise GameError(f"The file does not say whose hands these are. Add --player: {names}.")
    blocks = [seats[start : start + _BLOCK_HANDS] for start in range(0, len(seats), _BLOCK_HANDS)]
    sizes, progress = list(map(len, blocks)), len(blocks) > 1
    work = partial(lines_of, args.prizes, args.ranges)
    results = run_blocks(work, blocks, sizes, "hands", progress=progress)
    lines, whose = [line for result in results for line in result], name or _names_of(seats)
    if not lines:
        raise GameError(
            f"Nothing to grade: {quoted(whose)} makes no decision with cards that are known."
        )
    for line in lines:
        print(json.dumps(as_json(line)) if args.json else as_text(line))
    if not args.json:
        print(summary(whose, len(seats), lines))
    return 0


def _find_player(files: "HandFiles", wanted: str, path: Path) -> str:
    try:
        return files.find_player(wanted)
    except GameError:
        if not files.names():
            _read(files, path)
        raise


def _names_of(seats: Sequence[tuple["ImportedHand", int]]) -> str:
    names = list(dict.fromkeys(hand.players[seat] for hand, seat in seats))
    return names[0] if len(names) == 1 else "Whoever was dealt face up"


def _read(files: "HandFiles", path: Path) -> list["ImportedHand"]:
    """The hands that can be played, at least in part. The others are reported."""
    from tqdm import tqdm

    from game.storage.hand_files.hand import Status

    hands = list(tqdm(iter(files), "Reading", unit=" hands", delay=1, leave=False))
    playable = [hand for hand in hands if hand.record]
    if not playable:
        raise GameError(f"{printable(str(path))} has no hand to review. {hands[0].message}")
    sound = (Status.OK, Status.MISMATCH, Status.UNFINISHED)
    faulty = [hand for hand in hands if hand.status not in sound or not hand.record]
    for hand in faulty[:_MOST_LISTED]:
        fate = "is graded only up to a fault" if hand.record else "is left out"
        print(f"holecard: Hand {hand.label} {fate}. {hand.message}", file=sys.stderr)
    if more := faulty[_MOST_LISTED:]:
        print(f"holecard: Faulty hands not listed: {len(more):,}.", file=sys.stderr)
    if house_games := sum(not hand.graded for hand in playable):
        print(f"holecard: Bomb pots and double boards left out: {house_games:,}.", file=sys.stderr)
    return [hand for hand in playable if hand.graded]
