"""`odds blackjack`: the expected value of each move with a hand."""

import argparse
import json
import re
from collections import Counter

from msgspec import Struct

from game.cli import options
from game.cli.options import Commands
from game.engine.blackjack.rules import BET_STEP, MAX_BANKROLL, BlackjackRules
from game.engine.blackjack.shoe import composition, full_shoe
from game.engine.blackjack.state import Move, PlayerHand, Round, RoundPhase, count, total_name
from game.engine.cards import Card, parse_cards, rank_name
from game.engine.errors import GameError, ParseError, quoted

_CARD = re.compile(r"(10|[2-9tjqka])([cdhs♣♦♥♠♧♢♡♤]?)[\ufe0e\ufe0f]?", re.IGNORECASE | re.ASCII)
_SEPARATORS = re.compile(r"[\s,;+\[\]]+")


class _Written(Struct, frozen=True):
    card: Card
    suited: bool
    """Otherwise the suit was left out, and this card's is arbitrary."""


def add_to(commands: Commands) -> None:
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
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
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
