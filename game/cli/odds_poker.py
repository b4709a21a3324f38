"""`odds poker`: each hand's share of the pot."""

import argparse
import json
from random import Random
from typing import TYPE_CHECKING

from game.cli.options import Commands, add_json, add_seed, whole_number
from game.engine.cards import Cards, parse_cards, write_cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.engine.text import printable

if TYPE_CHECKING:
    from game.odds.poker.equity import Equity

_DEFAULT_TRIALS = 500_000
_LONGEST_LABEL = 40


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "poker",
        help="the equity of hold'em hands and ranges",
        description="Each hand's share of the pot if the board is dealt to its end: exact where "
        "that is quick, and otherwise sampled. A single hand plays against a random one.",
        epilog="A range is a list such as 'TT+,AQs+,KQo,22-66,A2s-A5s,T9s-65s,AK,AsKd'. "
        "'Axs' is any suited ace and '15%' the best 15 in 100. 'AKs:0.5', 'AKs@50' and "
        "'[50]AKs[/50]' give half weight. Where entries overlap, the last counts.",
    )
    parser.add_argument(
        "hands", nargs="+", metavar="HAND", help="two cards (AsKs), a range ('TT+,AQs+') or random"
    )
    parser.add_argument(
        "--board", default="", metavar="CARDS", help="the board so far, such as Qs7s2d"
    )
    parser.add_argument(
        "--trials",
        type=whole_number(1, 1_000_000_000),
        default=_DEFAULT_TRIALS,
        metavar="N",
        help=f"deals to sample when the answer is not exact ({_DEFAULT_TRIALS:,})",
    )
    add_seed(parser)
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.odds.poker.equity import equity
    from game.odds.poker.ranges import parse_range

    hands = args.hands if len(args.hands) > 1 else [*args.hands, "random"]
    ranges = [parse_range(hand) for hand in hands]
    board = parse_cards(args.board)
    if len(board) in (1, 2) or len(board) > 5:
        raise GameError(f"a board has three, four or five cards, not {len(board)}")
    rng = Random() if args.seed is None else derived_rng(args.seed, "odds")
    result = equity(ranges, board, rng=rng, trials=args.trials)
    print(_as_json(result) if args.json else _as_table(result, hands, board))
    return 0


def _as_json(result: "Equity") -> str:
    return json.dumps(
        {
            "equity": result.shares,
            "win": result.wins,
            "tie": result.ties,
            "exact": result.exact,
            "trials": result.trials,
            "ci95": result.margin,
        }
    )


def _label(hand: str) -> str:
    # ASCII, so that any terminal or redirected file can hold it.
    label = printable(hand).translate(str.maketrans("♣♦♥♠♧♢♡♤‐–—−", "cdhscdhs----"))
    label = label.encode("ascii", "ignore").decode()
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 3] + "..."


def _as_table(result: "Equity", hands: list[str], board: Cards) -> str:
    labels = [_label(hand) for hand in hands]
    width = max(map(len, ["Hand", *labels]))
    lines = [f"Board: {write_cards(board, ' ')}"] if board else []
    lines.append(f"{'Hand':<{width}} {'Equity':>8} {'Win':>8} {'Tie':>8}")
    for label, share, win, tie in zip(labels, result.shares, result.wins, result.ties, strict=True):
        lines.append(f"{label:<{width}} {share:8.2%} {win:8.2%} {tie:8.2%}")
    deals = f"{result.trials:,} deal{'' if result.trials == 1 else 's'}"
    if result.exact:
        lines.append(f"Exact, over {deals}.")
    else:
        lines.append(f"Sampled, from {deals}: within {100 * result.margin:.2f} points (95%).")
    return "\n".join(lines)
