"""`simulate run`: how often a player wins After Hours, and with what."""

import argparse
import json
import secrets

from game.cli import options
from game.cli.options import Commands

_CHARMS_NAMED = 10


def add_to(commands: Commands) -> None:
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
    options.add_seed(parser)
    options.add_cores(parser)
    options.add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.simulation.run.runs import simulate

    seed = secrets.randbits(48) if args.seed is None else args.seed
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
