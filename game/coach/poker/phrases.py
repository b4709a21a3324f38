"""The pieces from which the coach's sentences are made."""

from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding


def percent(chance: float) -> str:
    """An estimate is never worded as a certainty."""
    return f"{min(max(chance, 0.01), 0.99):.0%}"


def hand_name(view: SeatView) -> str:
    """The subject of a sentence: "Ace-king suited", "Your pair of nines", "Your flush"."""
    made = rank_hand(view.cards + view.board)
    if made.category is Category.HIGH_CARD and not view.board:
        return describe_holding(view.cards, ()).name
    if made.category is Category.HIGH_CARD or (
        view.board and made.category is rank_hand(view.board).category
    ):
        return "Your hand"
    return "Your " + made.name.split(",")[0].lower()


def draw_name(view: SeatView) -> str:
    """Such as "Your flush draw (9 outs)"; empty without a draw."""
    holding = describe_holding(view.cards, view.board)
    if not holding.draws:
        return ""
    kind = "flush" if holding.draws[0].startswith("flush") else "straight"
    if len(holding.draws) > 1:
        kind = "flush and straight"
    return f"Your {kind} draw ({len(holding.outs)} outs)"


def holding_name(view: SeatView) -> str:
    """The draw if that is all that the player has, or else the hand."""
    made = hand_name(view)
    return draw_name(view) or made if made == "Your hand" else made


def standing(place: float) -> str:
    """Where a starting hand stands, given the share of all hands that is better."""
    if place < 0.5:
        return f"in the best {int(100 * place) + 1}% of starting hands"
    return f"in the worst {int(100 * (1 - place)) + 1}% of starting hands"
