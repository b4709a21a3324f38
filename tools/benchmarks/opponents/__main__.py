"""How the opponents play, whom they beat, how EXTREME games go, and how fast they decide.

python -m tools.benchmarks.opponents [PART...] [--seed N] [--scale X] [--cores N]

A match has as many hands as its interval needs; `--scale 5` plays five times as many.
"""

import argparse
from collections.abc import Callable

from tools.benchmarks.opponents.matches import (
    cast,
    lessons,
    master,
    obeying,
    pro,
    rooms,
    tricks,
    yardsticks,
)
from tools.benchmarks.opponents.pace import pacing, speed
from tools.benchmarks.opponents.run import Run

PARTS = (
    cast,
    pro,
    yardsticks,
    tricks,
    master,
    lessons,
    obeying,
    rooms,
    pacing,
    speed,
)


def main() -> int:
    parts: dict[str, Callable[[Run], None]] = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description="Measure the poker opponents.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)} (all)")
    parser.add_argument("--seed", type=int, default=2026, help="tuning used seeds below 100")
    parser.add_argument("--scale", type=float, default=1.0, help="multiply the numbers of hands")
    parser.add_argument("--cores", type=int, help="how many to use (all)")
    args = parser.parse_args()
    if unknown := set(args.parts) - parts.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    run = Run(args.seed, args.scale, [], args.cores)
    for name in args.parts or parts:
        parts[name](run)
    return 1 if run.missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
