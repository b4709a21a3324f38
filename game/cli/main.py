"""The `holecard` command."""

import argparse
import sys
from collections.abc import Sequence

from game.cli import (
    odds_blackjack,
    odds_poker,
    replay,
    review,
    simulate_blackjack,
    simulate_poker,
)
from game.engine.errors import GameError


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="holecard", description="Blackjack and poker.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    replay.add_to(commands)
    review.add_to(commands)
    odds = commands.add_parser("odds", help="work out the odds of a hand")
    odds_games = odds.add_subparsers(required=True, metavar="GAME")
    odds_poker.add_to(odds_games)
    odds_blackjack.add_to(odds_games)
    simulate = commands.add_parser("simulate", help="play many hands with no screen")
    simulate_games = simulate.add_subparsers(required=True, metavar="GAME")
    simulate_poker.add_to(simulate_games)
    simulate_blackjack.add_to(simulate_games)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        return int(args.run(args))
    except GameError as error:
        print(f"holecard: {error}", file=sys.stderr)
        return 2
