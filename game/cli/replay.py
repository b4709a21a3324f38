"""`replay`: PHH hands in the window, or checked against the rules."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.options import Commands, add_json, add_window_options
from game.engine.errors import GameError
from game.engine.text import printable

if TYPE_CHECKING:
    from game.storage.phh.reader import ImportedHand


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "replay",
        help="watch or check hands from PHH files",
        description="Step through poker hands in the window, or check them against the rules.",
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a .phh or .phhs file")
    parser.add_argument("--check", action="store_true", help="check every hand, with no window")
    add_json(parser)
    parser.add_argument("--player", metavar="NAME", help="whose seat to watch from")
    add_window_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.check:
        return _check(args.files, as_json=args.json)
    if args.json:
        raise GameError("--json goes with --check.")
    from game.cli.play import replay_in_window

    return replay_in_window(args)


def _check(paths: list[Path], *, as_json: bool) -> int:
    tally: Counter[str] = Counter()
    mistyped = False
    for path in paths:
        if not os.path.lexists(path):
            print(f"holecard: There is no file {printable(str(path))}.", file=sys.stderr)
            mistyped = True
            continue
        for hand in _hands(path, progress=not (as_json and sys.stdout.isatty())):
            tally[hand.status] += 1
            if as_json:
                print(_json_line(path, hand))
            elif hand.status != "ok" or hand.label == path.name:
                print(_text_line(path, hand))
    if tally and not as_json:
        counts = ", ".join(f"{count:,} {status}" for status, count in tally.most_common())
        print(f"{tally.total():,} {'hand' if tally.total() == 1 else 'hands'}: {counts}")
    return 2 if mistyped else int(bool(tally.keys() - {"ok", "unfinished"}))


def _hands(path: Path, *, progress: bool) -> Iterator["ImportedHand"]:
    from tqdm import tqdm

    from game.storage.phh.reader import HandFile, ImportedHand, Status
    from game.storage.text import StorageError

    try:
        hands = HandFile(path)
    except StorageError as error:
        yield ImportedHand(printable(path.name), Status.UNREADABLE, str(error))
        return
    with tqdm(hands, unit=" hands", delay=1, leave=False, disable=not progress) as bar:
        for hand in bar:
            if hand.status != "ok" and sys.stdout.isatty():
                bar.clear()
            yield hand


def _json_line(path: Path, hand: "ImportedHand") -> str:
    from game.storage.phh.amounts import as_written

    stacks = hand.finishing_stacks and [as_written(n, hand.scale) for n in hand.finishing_stacks]
    line = {
        "file": printable(str(path)),
        "hand": hand.label,
        "status": hand.status,
        "message": hand.message,
        "finishing_stacks": stacks,
    }
    # A float keeps the 15 digits that an amount may have.
    return json.dumps(line, default=float)


def _text_line(path: Path, hand: "ImportedHand") -> str:
    from game.storage.phh.amounts import amount_text, as_written

    place = printable(str(path))
    if hand.label != printable(path.name, 80):
        place += f" [{hand.label}]"
    stacks = [amount_text(as_written(n, hand.scale)) for n in hand.finishing_stacks or ()]
    return f"{place}: {hand.status}. {hand.message or 'Finishing stacks: ' + ', '.join(stacks)}"
