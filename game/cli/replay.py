"""`replay`: hand histories in the window, or checked against the rules."""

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
    from game.storage.hand_files.hand import ImportedHand


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "replay",
        help="watch or check hands from PokerStars, GGPoker, Poker Now or PHH files",
        description="Step through poker hands in the window, or check them against the rules.",
    )
    about = "a hand history, or a folder or zip of them"
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=about)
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
    from game.cli.front_ends import replay_in_window
    from game.storage.hand_files.reading import HandFiles

    if args.player is not None:
        args.player = HandFiles(args.files).find_player(args.player)
    return replay_in_window(args)


def _check(paths: list[Path], *, as_json: bool) -> int:
    missing = [path for path in paths if not os.path.lexists(path)]
    for path in missing:
        print(f"holecard: There is no file {printable(str(path))}.", file=sys.stderr)
    present = [path for path in paths if path not in missing]
    tally: Counter[str] = Counter()
    for hand in _hands(present, progress=not (as_json and sys.stdout.isatty())):
        tally[hand.status] += 1
        if as_json:
            print(_json_line(hand))
        elif hand.status != "ok" or _is_whole_file(hand):
            print(_text_line(hand))
    if tally and not as_json:
        counts = ", ".join(f"{count:,} {status}" for status, count in tally.most_common())
        print(f"{tally.total():,} {'hand' if tally.total() == 1 else 'hands'}: {counts}")
    return 2 if missing else int(bool(tally.keys() - {"ok", "unfinished"}))


def _hands(paths: list[Path], *, progress: bool) -> Iterator["ImportedHand"]:
    from tqdm import tqdm

    from game.storage.hand_files.reading import HandFiles

    files, shape = HandFiles(paths), "{l_bar}{bar}| {elapsed}, {remaining} to go"
    with tqdm(total=1000, bar_format=shape, delay=1, leave=False, disable=not progress) as bar:
        for hand in files:
            bar.update(int(1000 * files.progress) - bar.n)
            if (hand.status != "ok" or _is_whole_file(hand)) and sys.stdout.isatty():
                bar.clear()
            yield hand


def _is_whole_file(hand: "ImportedHand") -> bool:
    return hand.label == printable(Path(hand.source).name, 80)


def _json_line(hand: "ImportedHand") -> str:
    from game.storage.hand_files.amounts import as_written

    stacks = hand.finishing_stacks and [
        None if stack is None else as_written(stack, hand.scale) for stack in hand.finishing_stacks
    ]
    line = {
        "file": hand.source,
        "hand": hand.label,
        "status": hand.status,
        "message": hand.message,
        "finishing_stacks": stacks,
        "rake": as_written(hand.rake, hand.scale) if stacks else None,
    }
    # A float keeps the 15 digits that an amount may have.
    return json.dumps(line, default=float)


def _text_line(hand: "ImportedHand") -> str:
    place = hand.source if _is_whole_file(hand) else f"{hand.source} [{hand.label}]"
    return f"{place}: {hand.status}. {hand.message or _outcome(hand)}"


def _outcome(hand: "ImportedHand") -> str:
    stacks = hand.finishing_stacks or ()
    rake = f". Rake: {hand.chips(hand.rake)}" if hand.rake else ""
    if None in stacks:
        results = ["+" * (net > 0) + hand.chips(net) for net in hand.results or ()]
        return f"Results: {', '.join(results)}{rake}"
    return f"Finishing stacks: {', '.join(hand.chips(stack or 0) for stack in stacks)}{rake}"
