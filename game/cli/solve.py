"""`solve`: how two ranges play a flop, turn or river against each other."""

import argparse
import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.cli.options import Commands, add_json, whole_number
from game.engine.cards import RANK_LETTERS, Card, Cards, parse_cards, write_cards
from game.engine.errors import GameError, quoted
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.rules import MAX_CHIPS
from game.engine.text import typed_amount
from game.solver.postflop.tree import BetSizes, BettingRound

if TYPE_CHECKING:
    from game.odds.poker.matchups import Floats
    from game.solver.solution import Solution

_SIZE_LETTERS = "ABCDE"
"""For the sizes that may be asked for, and all-in."""
_LARGEST_BET, _LONGEST_LINE = 1000, 8
_RAISES = ((0.75,), (0.75,))
_PLAY = re.compile(r"(check|call|fold|all[ -]?in)|(bet|raise)(?: to)? ?(.*)")
_SEEN = 0.005
"""The grid leaves out a class of hands if less of it comes to the decision."""


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "solve",
        help="solve a flop, turn or river between two ranges",
        description="The equilibrium of a heads-up flop, turn or river: how often each hand makes "
        "each play, and what the play is worth. Raises are 75% of the pot, and all-in is "
        "offered when it is at most 1.5 pots.",
        epilog="Example: solve '22-99,AJs-A2s,KQo' '22+,A2s+,KTo+' --board Ks7d2c --pot 1000 "
        "--stack 4000 --line 'check,bet 330'. Ranges are written as for `odds poker`.",
    )
    add, chips = parser.add_argument, whole_number(1, MAX_CHIPS)
    add("ranges", nargs=2, metavar="RANGE", help="of the player who acts first, then of the other")
    add("--board", required=True, metavar="CARDS", help="three to five cards, such as Ks7d2c")
    add("--pot", required=True, type=chips, metavar="N", help="as the street begins")
    add("--stack", required=True, type=chips, metavar="N", help="the shorter stack behind")
    about = "this street's bets, in percent of the pot (33,75)"
    add("--bets", type=_bets, default=(0.33, 0.75), metavar="A,B,...", help=about)
    about = "the plays that lead to the decision, such as 'check,bet 330,raise 1575'"
    add("--line", default="", metavar="PLAYS", help=about)
    add_json(parser)
    parser.set_defaults(run=run)


def _bets(text: str) -> tuple[float, ...]:
    try:
        sizes = {float(part) for part in re.findall(r"[^,;%\s]+", text)}
    except ValueError:
        sizes = set()
    if not 0 < len(sizes) < len(_SIZE_LETTERS) or not all(1 <= s <= _LARGEST_BET for s in sizes):
        wanted = f"one to four sizes, each from 1 to {_LARGEST_BET} percent of the pot, as in 33,75"
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not {wanted}")
    return tuple(size / 100 for size in sorted(sizes))


def _board(text: str) -> Cards:
    board = parse_cards(text)
    if not 3 <= len(board) <= 5:
        raise GameError(f"a board has three, four or five cards, not {len(board)}")
    for card in board:
        if board.count(card) > 1:
            raise GameError(f"{card} is repeated: a pack has only one {card.name}")
    return board


def _ranges(texts: list[str], board: Cards) -> "list[Floats]":
    """Each without the holdings that the board, or all of the other range, makes impossible."""
    from game.odds.poker.holdings import HOLDINGS, blocked
    from game.odds.poker.ranges import parse_range

    ranges = [(parse_range(text) * ~blocked(board)).astype("float32") for text in texts]
    for weights, which in zip(ranges, ("first", "second"), strict=True):
        if not weights.any():
            raise GameError(f"the {which} range has no hand that this board leaves")
    for mine, theirs in ranges, ranges[::-1]:
        for holding in mine.nonzero()[0]:
            mine[holding] *= theirs[~blocked(HOLDINGS[:, holding])].any()
    if not ranges[0].any():
        raise GameError("the two ranges cannot be dealt together: their hands always share a card")
    return ranges


def _play(words: str, betting: BettingRound) -> Play:
    side, level, written = betting.side, betting.level, _PLAY.fullmatch(words)
    if not written:
        raise GameError(f"{quoted(words)} is not a play: write check, bet N, raise N or allin")
    verb = written[1] or written[2]
    if verb in ("check", "bet") and level:
        raise GameError(f"{quoted(words)} cannot answer a bet: write call or raise N")
    if verb in ("call", "raise", "fold") and not level:
        raise GameError(f"{quoted(words)} has no bet to answer: write check or bet N")
    if verb in ("check", "call", "fold"):
        return Fold(side) if verb == "fold" else Call(side)
    if level == betting.stack:
        raise GameError(f"{quoted(words)} cannot follow an all-in")
    total = typed_amount(written[3]) if written[2] else betting.stack
    if total is None or not betting.min_raise_to <= total <= betting.stack:
        allowed = f"from {betting.min_raise_to:,} to {betting.stack:,}"
        raise GameError(f"{quoted(words)} needs a total for the street {allowed}")
    return Raise(side, total)


def _line(text: str, betting: BettingRound) -> tuple[list[Play], BettingRound]:
    """The plays, and the betting that they lead to."""
    plays = []
    # A comma before a digit is within an amount.
    for part in re.findall(r"(?:[^,;]|,(?=\d))+", " ".join(text.lower().split())):
        if words := part.strip():
            plays.append(_play(words, betting))
            following = betting.after(plays[-1])
            if not isinstance(following, BettingRound):
                cure = "stop before it, or solve the next street with its card on --board"
                raise GameError(f"{quoted(words)} ends the betting: {cure}")
            betting = following
    if len(plays) > _LONGEST_LINE:
        raise GameError(f"a line has at most {_LONGEST_LINE} plays, not {len(plays)}")
    return plays, betting


def _name(play: Play, betting: BettingRound) -> str:
    if isinstance(play, Raise):
        return f"{'raise' if betting.level else 'bet'} {play.to}"
    return "fold" if isinstance(play, Fold) else "call" if betting.level else "check"


def run(args: argparse.Namespace) -> int:
    from game.solver.postflop.subgame import Subgame, exploitability, pack, solve

    board, start = _board(args.board), BettingRound(args.pot, args.stack)
    ranges = _ranges(args.ranges, board)
    line, betting = _line(args.line, start)
    subgame = Subgame(board, pack(ranges), start, BetSizes((args.bets, *_RAISES)))
    solution, own = solve(subgame, line), ranges[betting.side]
    if args.json:
        print(_as_json(solution, betting, own, exploitability(subgame)))
    else:
        print("\n".join(_as_text(solution, betting, own, board)))
    return 0


def _as_json(solution: "Solution", betting: BettingRound, own: "Floats", gap: float) -> str:
    from game.odds.poker.holdings import HOLDINGS

    hands = {
        write_cards(tuple(map(Card, HOLDINGS[:, holding].tolist()))): {
            "mix": [round(often, 4) for often in solution.frequencies[:, holding].tolist()],
            "ev": [round(value, 3) for value in solution.values[:, holding].tolist()],
        }
        for holding in own.nonzero()[0][::-1]
    }
    plays = [_name(play, betting) for play in solution.plays]
    figures = {"margin": round(solution.margin, 3), "exploitability": round(max(gap, 0.0), 3)}
    return json.dumps({"plays": plays, "hands": hands, **figures})


def _as_text(
    solution: "Solution", betting: BettingRound, own: "Floats", board: Cards
) -> Iterator[str]:
    side, pot = betting.side, betting.pot + sum(betting.bets)
    places = 0 if pot >= 100 else 2
    facing = f", {betting.level - betting.bets[side]:,} to call" if betting.level else ""
    yield f"Board {write_cards(board, ' ')}. Pot {pot:,}{facing}."
    assert solution.equities is not None
    weights = solution.ranges[side]
    equity = solution.equities[side] @ weights
    yield f"The {('first', 'second')[side]} range acts, with {equity:.0%} equity."
    yield ""
    letters = ("fc" if betting.level else "x") + _SIZE_LETTERS
    yield f"   {'Play':<28}{'How often':>10}{'Mean EV':>12}"
    for letter, play, often, values in zip(
        letters, solution.plays, solution.frequencies, solution.values, strict=False
    ):
        name, making = _name(play, betting), often * weights
        if isinstance(play, Raise):
            pots = (play.to - betting.level) / (betting.pot + 2 * betting.level)
            name += " (all-in)" if play.to == betting.stack else f" ({pots:.0%} pot)"
        share = float(making.sum())
        value = f"{values @ making / share:,.{places}f}" if share >= _SEEN else "-"
        yield f"{letter}  {name:<28}{share:>10.0%}{value:>12}"
    yield ""
    yield from _grid(solution.frequencies, weights * (own > 0), own, letters)
    yield ""
    yield "Each hand's most frequent play, and its percent. Suited is above the diagonal."
    yield "Mean EV is in chips from here on, for the hands that make the play."
    yield f"Plays whose EV differs by under {solution.margin:,.{places}f} are too close to call."


def _grid(frequencies: "Floats", weights: "Floats", own: "Floats", letters: str) -> Iterator[str]:
    from game.odds.poker.holdings import CLASS_INDEX, CLASS_OF, class_name

    def cell(row: int, column: int) -> str:
        name = class_name(max(row, column), min(row, column), "s" if row > column else "o")
        members = CLASS_INDEX[name] == CLASS_OF
        arriving = weights[members].sum()
        if arriving <= _SEEN * own[members].sum() / own.sum():
            return "."
        mix = frequencies[:, members] @ weights[members] / arriving
        return f"{letters[mix.argmax()]}{100 * mix.max():.0f}"

    ranks = range(len(RANK_LETTERS) - 1, -1, -1)
    yield "   " + " ".join(f"{RANK_LETTERS[column]:<4}" for column in ranks).rstrip()
    for row in ranks:
        cells = " ".join(f"{cell(row, column):<4}" for column in ranks)
        yield f"{RANK_LETTERS[row]}  {cells}".rstrip()
