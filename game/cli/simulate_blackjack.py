"""`simulate blackjack`: what basic strategy wins or loses at a table."""

import argparse
import json
import secrets

from game.cli import options
from game.cli.options import Commands

MAX_ROUNDS = 1_000_000_000
_STANDARD_ERRORS_IN_95 = 1.96


def add_to(commands: Commands) -> None:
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
    options.add_seed(parser)
    options.add_cores(parser)
    options.add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.simulation.blackjack import simulate

    rules = options.blackjack_rules(args, default_casino=False)
    seed = secrets.randbits(48) if args.seed is None else args.seed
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
