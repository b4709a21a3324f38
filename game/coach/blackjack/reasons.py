"""Why a move is advised, in a sentence whose every figure comes from the solver."""

from game.coach.costs import blackjack_cost
from game.engine.blackjack.shoe import Composition
from game.engine.blackjack.state import POINTS, Move, Round, RoundPhase, count, total_name
from game.engine.cards import rank_name
from game.odds.blackjack.solver import bust_chance, dealer_bust_chance
from game.odds.blackjack.strategy import basic_move

_DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
}
_TIE = 1e-9


def explain(
    seen: Round, left: Composition, values: dict[Move, float], best: Move, *, counting: bool
) -> str:
    if seen.phase is RoundPhase.INSURANCE:
        return _insurance(seen, left, values, best, counting)
    rival = max((move for move in values if move is not best), key=values.__getitem__)
    lead = values[best] - values[rival]
    if lead < -_TIE:
        return (
            f"The chart says {best} on {total_name(seen.hand.cards)}, but with these very cards "
            f"{_DOING[rival]} is better by {_lead(seen, -lead)}."
        )
    by_chart = basic_move(seen)
    if values[best] > values[by_chart] + _TIE:
        return (
            f"The chart says {by_chart}, but with the cards still unseen {_DOING[best]} "
            f"is better by {_lead(seen, values[best] - values[by_chart])}."
        )
    if best is Move.HIT:
        return _hit(seen, left, values)
    if best is Move.STAND:
        return _stand(seen, left, values)
    if best is Move.SURRENDER:
        return (
            f"Even the best play, {_DOING[rival]}, {_result(seen, values[rival])} on average, "
            "and surrender costs only half."
        )
    if best is Move.SPLIT:
        return _split(seen, values, rival)
    return (
        f"One card on {total_name(seen.hand.cards)} against {_upcard(seen)} "
        f"{_result(seen, values[best] / 2)} on average, and doubling makes that count twice."
    )


def why_not(seen: Round, values: dict[Move, float], played: Move, best: Move) -> str:
    """The move that was made, set beside the best."""
    paired = Move.SPLIT in (played, best)
    hand = f"two {_pair(seen)}" if paired else total_name(seen.hand.cards)
    return (
        f"With {hand} against {_upcard(seen)}, {_DOING[played]} {_result(seen, values[played])} "
        f"on average, while {_DOING[best]} {_result(seen, values[best])}."
    )


def wins_in_100(value: float) -> float:
    """What an expected value comes to with no bets, where a tie counts as half a win."""
    return 50 * (1 + value)


def _share(fraction: float) -> str:
    if 0 < fraction < 0.001:
        return "under 0.1%"
    return f"{fraction:.1%}" if 0 < fraction < 0.01 or 0.99 < fraction < 1 else f"{fraction:.0%}"


def _result(seen: Round, value: float) -> str:
    if not seen.rules.casino:
        return f"wins {wins_in_100(value):.0f} rounds in 100"
    if abs(value) < _TIE:
        return "breaks even"
    return f"{'wins' if value > 0 else 'loses'} {_share(abs(value))} of a bet"


def _lead(seen: Round, lead: float) -> str:
    return blackjack_cost(seen.rules, lead) or "a hair"


def _upcard(seen: Round) -> str:
    value = seen.upcard_points
    return "an ace" if value == 1 else "an 8" if value == 8 else f"a {value}"


def _hit(seen: Round, left: Composition, values: dict[Move, float]) -> str:
    total, soft = count(seen.hand.cards)
    if soft and total >= 17:
        return (
            f"Standing on soft {total} against {_upcard(seen)} {_result(seen, values[Move.STAND])} "
            "on average; a card cannot break it, and does better."
        )
    if soft or total <= 11:
        return (
            f"No card can take {total_name(seen.hand.cards)} over 21, "
            "and standing wins only if the dealer breaks."
        )
    risk = _share(bust_chance(seen, left))
    if total >= 17:
        return f"A card breaks you {risk} of the time, but standing does no better here."
    return (
        f"Standing on {total} wins only if the dealer breaks, "
        f"{_share(dealer_bust_chance(seen, left))} with {_upcard(seen)} up, "
        f"so take the {risk} risk of breaking."
    )


def _stand(seen: Round, left: Composition, values: dict[Move, float]) -> str:
    total, soft = count(seen.hand.cards)
    if total == 21:
        return "Nothing beats 21, so another card cannot improve it."
    if soft:
        return (
            f"Soft {total} against {_upcard(seen)} {_result(seen, values[Move.STAND])} on average "
            f"as it is; drawing {_result(seen, values[Move.HIT])}."
        )
    risk = _share(bust_chance(seen, left))
    if total >= 17:
        return (
            f"A card would break you {risk} of the time; standing against {_upcard(seen)} "
            f"{_result(seen, values[Move.STAND])} on average."
        )
    return (
        f"With {_upcard(seen)} up the dealer must draw, and breaks "
        f"{_share(dealer_bust_chance(seen, left))} of the time; "
        f"a card would break you first {risk} of the time."
    )


def _pair(seen: Round) -> str:
    card = seen.hand.cards[0]
    return "tens" if POINTS[card] == 10 else rank_name(card.rank, plural=True)


def _split(seen: Round, values: dict[Move, float], rival: Move) -> str:
    apart, together = _result(seen, values[Move.SPLIT]), _result(seen, values[rival])
    return (
        f"Two {_pair(seen)} do better apart: on average splitting {apart}, "
        f"while {_DOING[rival]} {together}."
    )


def _insurance(
    seen: Round, left: Composition, values: dict[Move, float], best: Move, counting: bool
) -> str:
    if Move.INSURE not in values:
        return "You have too few chips to insure, so play the hand as it is."
    tens = f"{left[9]} of the {sum(left)} cards unseen"
    if best is Move.DECLINE and 3 * left[9] > sum(left):
        return f"Insurance would gain, as {tens} count ten, but you need the chips for this hand."
    offer = "Even money" if seen.offers_even_money else "Insurance"
    rule = f"{offer} gains only when over a third of the cards count ten"
    if not counting:
        return f"{rule}, and unless you count, you must expect {left[9] / sum(left):.1%}."
    return f"{rule}, and {'' if best is Move.INSURE else 'just '}{tens} do."
