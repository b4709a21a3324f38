"""`odds`: the equity of poker hands, and the value of each move at blackjack."""

import argparse
import json
import re
from collections import Counter
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct

from game.cli import options
from game.cli.options import Commands
from game.engine.blackjack.rules import BET_STEP, MAX_BANKROLL, BlackjackRules
from game.engine.blackjack.shoe import composition, full_shoe
from game.engine.blackjack.state import Move, PlayerHand, Round, RoundPhase, count, total_name
from game.engine.cards import Card, Cards, parse_cards, rank_name, write_cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError, ParseError, quoted
from game.engine.text import printable

if TYPE_CHECKING:
    from game.odds.poker.equity import Equity

_DEFAULT_TRIALS = 500_000
_LONGEST_LABEL = 40
_CARD = re.compile(r"(10|[2-9tjqka])([cdhs♣♦♥♠♧♢♡♤]?)[\ufe0e\ufe0f]?", re.IGNORECASE | re.ASCII)
_SEPARATORS = re.compile(r"[\s,;+\[\]]+")


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("odds", help="work out the odds of a hand")
    games = parser.add_subparsers(required=True, metavar="poker|blackjack")
    _add_poker(games)
    _add_blackjack(games)


def _add_poker(commands: Commands) -> None:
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
        type=options.whole_number(1, 1_000_000_000),
        default=_DEFAULT_TRIALS,
        metavar="N",
        help=f"deals to sample when the answer is not exact ({_DEFAULT_TRIALS:,})",
    )
    options.add_seed(parser)
    options.add_json(parser)
    parser.set_defaults(run=_poker)


def _poker(args: argparse.Namespace) -> int:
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


class _Written(Struct, frozen=True):
    card: Card
    suited: bool
    """Otherwise the suit was left out, and this card's is arbitrary."""


def _add_blackjack(commands: Commands) -> None:
    summary = "the expected value of each move with a hand"
    parser = commands.add_parser("blackjack", help=summary, description=f"Work out {summary}.")
    parser.add_argument(
        "hand", nargs="+", metavar="CARDS", help="your cards: T,6 or K 4 2 or As,7d"
    )
    parser.add_argument("--dealer", required=True, metavar="CARD", help="the dealer's upcard")
    parser.add_argument(
        "--seen",
        nargs="+",
        action="extend",
        default=[],
        metavar="CARDS",
        help="other cards that have left the shoe",
    )
    options.add_blackjack_table(parser)
    options.add_json(parser)
    parser.set_defaults(run=_blackjack)


def _blackjack(args: argparse.Namespace) -> int:
    from game.odds.blackjack.solver import bust_chance, move_values

    rules = options.blackjack_rules(args, default_casino=True)
    hand, dealer, gone = _read(*args.hand), _read(args.dealer), _read(*args.seen)
    seen = _round(rules, hand, dealer)
    left = _cards_left(rules, hand + dealer + gone)
    values = move_values(seen, left)
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    if args.json:
        print(json.dumps({"ev": values, "best": ranked[0]}))
        return 0
    upcard = seen.upcard_points
    against = "an ace" if upcard == 1 else "an 8" if upcard == 8 else f"a {upcard}"
    holding = "a natural" if seen.has_natural else total_name(seen.hand.cards)
    peeked = ", given that the dealer has no natural" if rules.casino and upcard in (1, 10) else ""
    print(f"{rules.title}: {holding} against {against}")
    print(f"Expected value in bets{peeked}:")
    for move in ranked:
        print(f"  {move:<10}{values[move]:+.6f}{'  best' if move is ranked[0] else ''}")
    if Move.HIT in values:
        print(f"A hit goes over 21 {bust_chance(seen, left):.1%} of the time.")
    return 0


def _read(*texts: str) -> list[_Written]:
    cards = []
    for word in _SEPARATORS.split(" ".join(texts)):
        if "".join(match[0] for match in _CARD.finditer(word)) != word:
            raise ParseError(
                f"{quoted(word)} is not a card: write each card as 2-10, T, J, Q, K or A, "
                "with or without its suit, as in T,6 or As,7d"
            )
        for rank, suit in _CARD.findall(word):
            cards.append(_Written(parse_cards(rank + (suit or "s"))[0], bool(suit)))
    return cards


def _round(rules: BlackjackRules, hand: list[_Written], dealer: list[_Written]) -> Round:
    cards = tuple(written.card for written in hand)
    if len(cards) < 2:
        raise GameError("A hand has at least two cards, as in T,6.")
    if (total := count(cards)[0]) > 21:
        raise GameError(f"That hand makes {total}: it is over 21, and has no move left.")
    if len(dealer) != 1:
        raise GameError("--dealer takes one card: the one that is face up.")
    bet = BET_STEP if rules.casino else 0
    return Round(
        rules, MAX_BANKROLL, (PlayerHand(cards, bet),), (dealer[0].card, None), RoundPhase.PLAYER
    )


def _cards_left(rules: BlackjackRules, out: list[_Written]) -> tuple[int, ...]:
    packs = "one pack holds" if rules.decks == 1 else f"{rules.decks} packs hold"

    def check(named: int, held: int, what: str) -> None:
        if named > held:
            raise GameError(f"You name {named} {what}, but {packs} only {held}.")

    for card, named in Counter(written.card for written in out if written.suited).items():
        check(named, rules.decks, f"of the {card.name}")
    # A bare T or 10 may stand for any card that counts ten.
    ranks = Counter(each.card.rank for each in out if each.suited or each.card.rank != 10)
    for rank, named in ranks.items():
        check(named, 4 * rules.decks, rank_name(rank, plural=True))
    gone, shoe = composition(written.card for written in out), full_shoe(rules)
    check(gone[-1], shoe[-1], "cards that count ten")
    return tuple(held - named for held, named in zip(shoe, gone, strict=True))
