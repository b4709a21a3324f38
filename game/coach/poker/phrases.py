"""The pieces from which the coach's sentences are made."""

from collections.abc import Sequence

from game.coach.costs import percent
from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding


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


def wins(view: SeatView, chance: float) -> str:
    """Such as "Your flush wins about 90% of the time". A draw is named where it matters."""
    draw = draw_name(view)
    if draw and (chance < 0.5 or only_drawing(view)):
        return f"With a {draw} you win about {percent(chance)} of the time"
    return f"{hand_name(view)} wins about {percent(chance)} of the time"


def standing(view: SeatView, place: float) -> str:
    """Where a starting hand stands, given the share of all hands that is better."""
    end, share = ("best", place) if place < 0.5 else ("worst", 1 - place)
    return f"{hand_name(view)} is in the {end} {int(100 * share) + 1}% of starting hands"
