"""`simulate poker`: a match between bots, with what each wins and how sure that is."""

import argparse
import json
import secrets
import sys
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.cli import options
from game.cli.options import Commands
from game.engine.errors import GameError
from game.engine.poker.rules import (
    MAX_CHIPS,
    MAX_SEATS,
    MIN_CHIPS,
    MIN_SEATS,
    PRESETS,
    PokerRules,
    Variant,
)

if TYPE_CHECKING:
    from game.simulation.poker import MatchResult

MAX_HANDS = 100_000_000


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "poker",
        help="play bots against each other",
        description="Play 2 to 9 bots against each other. Each deal is played with every bot in "
        "every seat, and each hand begins from the starting chips.",
        epilog="Personalities: rock, station, maniac, bluffer, pro, master. Yardsticks: caller, "
        "shover, min-raiser, pot-bettor, waiter, pot-odds, trickster. A name may be repeated.",
    )
    options.add_bots(parser, required=True)
    parser.add_argument(
        "--hands",
        type=options.whole_number(1, MAX_HANDS),
        required=True,
        metavar="N",
        help="how many hands to play",
    )
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=[variant.value for variant in Variant],
        default=Variant.CASH.value,
        help="the rule set (cash); a tournament's deals take turns at its levels of blinds",
    )
    parser.add_argument(
        "--blinds", type=options.blinds, metavar="5/10", help="the small and big blind, in Hold'em"
    )
    parser.add_argument(
        "--ante",
        type=options.whole_number(0, MAX_CHIPS),
        default=0,
        metavar="N",
        help="what everyone pays before each hand (0)",
    )
    parser.add_argument(
        "--chips",
        type=options.whole_number(MIN_CHIPS, MAX_CHIPS),
        metavar="N",
        help="the starting chips (100 big blinds; 75 in a tournament)",
    )
    options.add_seed(parser)
    options.add_cores(parser)
    options.add_json(parser)
    parser.set_defaults(run=run)


def _rules(args: argparse.Namespace) -> PokerRules:
    if not MIN_SEATS <= len(args.bots) <= MAX_SEATS:
        raise GameError(f"--bots needs {MIN_SEATS} to {MAX_SEATS} names, not {len(args.bots)}.")
    preset = PRESETS[Variant(args.rules)]
    small, big = args.blinds or (preset.small_blind, preset.big_blind)
    return replace(
        preset,
        seats=len(args.bots),
        chips=args.chips or preset.chips_for(big),
        small_blind=small,
        big_blind=big,
        ante=args.ante,
    )


def run(args: argparse.Namespace) -> int:
    from concurrent.futures import BrokenExecutor

    from game.bots.registry import make_bot
    from game.simulation.poker import simulate

    rules = _rules(args)
    for name in args.bots:
        make_bot(name)
    seed = secrets.randbits(48) if args.seed is None else args.seed
    try:
        results = simulate(args.bots, rules, args.hands, seed, cores=args.cores, progress=True)
    except BrokenExecutor:
        raise GameError(
            "A process that was playing hands was stopped before it finished."
        ) from None
    for result in results:
        if result.faults:
            times = "once" if result.faults == 1 else f"{result.faults:,} times"
            print(
                f"{result.name} went wrong {times}, and checked or folded if it was its turn. "
                f"The first time, it {result.first_fault}.",
                file=sys.stderr,
            )
    if args.json:
        figures = {"hands": args.hands, "rules": rules.variant.value, "seed": seed}
        print(json.dumps({**figures, "bots": [_figures(result) for result in results]}))
    else:
        print(f"{rules.title}: {args.hands:,} hand{'s' * (args.hands > 1)}, seed {seed}")
        _print_table(results)
    return 0


def _figures(result: "MatchResult") -> dict[str, object]:
    return {
        "name": result.name,
        "bb_per_100": result.bb_per_100,
        "ci95": result.ci95,
        "vpip": result.habits.vpip,
        "pfr": result.habits.pfr,
        "aggression": result.habits.aggression,
        "faults": result.faults,
    }


def _print_table(results: list["MatchResult"]) -> None:
    width = max(len(result.name) for result in results)
    print(f"{'Bot':{width}}  {'bb/100':>9}  {'95% +/-':>8}  Enters  Raises  Aggression")
    for name, won, ci95, counted, *_ in results:
        margin = "-" if ci95 is None else f"{ci95:.1f}"
        print(
            f"{name:{width}}  {won:+9.1f}  {margin:>8}  {counted.vpip:5.1f}%  {counted.pfr:5.1f}%"
            f"  {counted.aggression:10.1f}"
        )
    print("bb/100 is big blinds won per 100 hands, with all-ins scored at their equity.")
