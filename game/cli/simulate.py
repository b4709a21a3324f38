"""`simulate`: many hands with no screen, and what each way of playing wins."""

import argparse
import json
import secrets
import sys
from collections.abc import Callable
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
MAX_ROUNDS = 1_000_000_000
_STANDARD_ERRORS_IN_95 = 1.96
_CHARMS_NAMED = 10


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help="play many hands with no screen")
    games = parser.add_subparsers(required=True, metavar="poker|blackjack|run")
    _add_poker(games)
    _add_blackjack(games)
    _add_run(games)


def _add_shared(parser: argparse.ArgumentParser, run: Callable[[argparse.Namespace], int]) -> None:
    options.add_seed(parser)
    options.add_cores(parser)
    options.add_json(parser)
    parser.set_defaults(run=run)


def _seed(args: argparse.Namespace) -> int:
    return secrets.randbits(48) if args.seed is None else int(args.seed)


def _add_poker(commands: Commands) -> None:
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
    _add_shared(parser, _poker)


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


def _poker(args: argparse.Namespace) -> int:
    from concurrent.futures import BrokenExecutor

    from game.bots.registry import make_bot
    from game.simulation.poker import simulate

    rules = _rules(args)
    for name in args.bots:
        make_bot(name)
    seed = _seed(args)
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


def _add_blackjack(commands: Commands) -> None:
    summary = "play many rounds by basic strategy"
    parser = commands.add_parser("blackjack", help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument(
        "--rounds",
        type=options.whole_number(1, MAX_ROUNDS),
        required=True,
        metavar="N",
        help="how many rounds to play",
    )
    options.add_blackjack_table(parser)
    _add_shared(parser, _blackjack)


def _blackjack(args: argparse.Namespace) -> int:
    from game.simulation.blackjack import simulate

    rules = options.blackjack_rules(args, default_casino=False)
    seed = _seed(args)
    result = simulate(rules, args.rounds, seed, cores=args.cores, progress=True)
    percent, error = 100 * result.mean, result.standard_error
    ci95 = None if error is None else 100 * _STANDARD_ERRORS_IN_95 * error
    if args.json:
        figures = {"rounds": result.rounds, "player_ev_percent": percent, "ci95": ci95}
        print(json.dumps({**figures, "seed": seed}))
        return 0
    rounds = "1 round" if result.rounds == 1 else f"{result.rounds:,} rounds"
    margin = "" if ci95 is None else f", give or take {ci95:.3f} (95% confidence)"
    print(f"{rules.title}: {rounds} by basic strategy, seed {seed}")
    print(f"The player's result: {percent:+.3f}% of a bet a round{margin}")
    return 0


def _add_run(commands: Commands) -> None:
    summary = "play many runs of After Hours"
    parser = commands.add_parser(
        "run", help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )
    players = "exact play and sensible shopping; basic strategy; or anything legal"
    add = parser.add_argument
    add(
        "--player", type=str.lower, choices=("best", "chart", "random"), required=True, help=players
    )
    runs, stake = options.whole_number(1, 1_000_000), options.whole_number(1, 5)
    add("--runs", type=runs, required=True, metavar="N", help="how many runs to play")
    add("--stake", type=stake, default=1, metavar="N", help="from 1 to 5 (1)")
    _add_shared(parser, _run)


def _run(args: argparse.Namespace) -> int:
    from game.simulation.run.runs import simulate

    seed = _seed(args)
    found = simulate(args.player, args.runs, args.stake, seed, cores=args.cores, progress=True)
    if args.json:
        print(json.dumps({**found._asdict(), "seed": seed}))
        return 0
    print(f"After Hours at stake {args.stake}, played by {args.player}, seed {seed}")
    length = "a winning run" if found.win_rate else "a run"
    print(f"Won {found.win_rate:.0%} of {found.runs:,}. Hands in {length}: {found.median_hands:g}")
    if lost := sorted(found.lost_on_floor.items()):
        print("Lost on floor", ", ".join(f"{floor}: {runs:,}" for floor, runs in lost))
    if found.win_rate:
        most = sorted(found.charms.items(), key=lambda each: -each[1])[:_CHARMS_NAMED]
        print(
            "Most often in a win:",
            ", ".join(f"{name} {share:.0%}" for name, share in most if share),
        )
    return 0
