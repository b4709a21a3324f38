"""The pieces from which the coach's sentences are made."""

from collections.abc import Sequence

from game.coach.costs import percent
from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding
from game.strategy.boards import cannot_lose

EMPTY_POT = "The pot is empty: bet, so that there is something to win."


def mixture_words(mixture: Sequence[tuple[str, float]]) -> str:
    """In steps of 5% that add up to the whole."""
    shares = [5 * round(20 * share) for _, share in mixture]
    if shares:
        shares[0] += 100 - sum(shares)
    return ", ".join(f"{kind} {share}%" for (kind, _), share in zip(mixture, shares, strict=True))


def _made_hand(view: SeatView) -> str:
    """Such as "Your pair of nines"; empty unless it is of a better kind than the board alone."""
    made = rank_hand(view.cards + view.board)
    shared = rank_hand(view.board).category if view.board else Category.HIGH_CARD
    return "" if made.category is shared else "Your " + made.name.split(",")[0].lower()


def hand_name(view: SeatView) -> str:
    return _made_hand(view) or (
        "Your hand" if view.board else describe_holding(view.cards, ()).name
    )


def draw_name(view: SeatView) -> str:
    """Such as "flush draw (9 outs)"; empty without a draw."""
    holding = describe_holding(view.cards, view.board)
    if not holding.draws:
        return ""
    kind = "flush" if holding.draws[0].startswith("flush") else "straight"
    if len(holding.draws) > 1:
        kind = "flush and straight"
    return f"{kind} draw ({len(holding.outs)} outs)"


def only_drawing(view: SeatView) -> bool:
    return bool(draw_name(view)) and not _made_hand(view)


def how_often(chance: float) -> str:
    if chance < 0.005:
        return "almost never"
    return "almost always" if chance > 0.995 else f"about {percent(chance)} of the time"


def winning(chance: float, verb: str = "win") -> str:
    often = how_often(chance)
    return f"{often} {verb}" if often.startswith("almost") else f"{verb} {often}"


def wins(view: SeatView, chance: float) -> str:
    """Such as "Your flush wins about 90% of the time". A draw is named where it matters."""
    draw = draw_name(view)
    if cannot_lose(view.cards, view.board):
        return f"{hand_name(view)} cannot lose" + ", though it may tie" * (chance < 0.995)
    if only_drawing(view):
        return f"With a {draw} you {winning(chance)}"
    if draw and chance < 0.5:
        return f"{hand_name(view)}, with a {draw}, {winning(chance, 'wins')}"
    return f"{hand_name(view)} {winning(chance, 'wins')}"


def standing(view: SeatView, place: float, *, enough: bool) -> str:
    """Where a starting hand stands, given the share of all hands that is better.

    "In the best 40%" would sound like praise of a hand that is not good enough.
    """
    if place >= 0.5:
        where = f"in the worst {int(100 * (1 - place)) + 1}%"
    elif enough or place < 0.1:
        where = f"in the best {int(100 * place) + 1}%"
    else:
        where = f"outside the best {int(100 * place)}%"
    return f"{hand_name(view)} is {where} of starting hands"


def they_fold(view: SeatView) -> str:
    return "everyone folds" if len(view.opponents) > 1 else "they fold"
