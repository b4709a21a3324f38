"""The bots' reasons, worded from the facts that they acted on."""

from functools import lru_cache

from game.bots.base import Decision
from game.bots.strategy.preflop import Basis, Plan
from game.engine.cards import Cards
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding


def because(view: SeatView, play: Play, why: str) -> Decision:
    """A decision whose reason names the hand and then says why."""
    return Decision(play, f"{_hand_name(view.cards, view.board)}: {why}.")


@lru_cache(maxsize=32)
def _hand_name(cards: Cards, board: Cards) -> str:
    holding = describe_holding(cards, board)
    draws = " and ".join(holding.draws)
    if not draws:
        return holding.name
    return f"{holding.name}, with {'an' if draws.startswith('open') else 'a'} {draws}"


def chance_to_win(equity: float) -> str:
    """An estimate is never worded as a certainty."""
    return f"about {min(max(equity, 0.01), 0.99):.0%} to win"


def price(view: SeatView) -> float:
    """The share of the pot, as far as this seat can win it, that a call would pay for."""
    staked = view.me.staked + view.to_call
    out_of_reach = sum([max(0, player.staked - staked) for player in view.hand.players])
    return view.to_call / max(1, view.pot + view.to_call - out_of_reach)


def raising_verb(view: SeatView) -> str:
    return "raised" if view.options.level else "bet"


def at_the_price(view: SeatView, play: Call | Fold, equity: float, excuse: str) -> Decision:
    """Explain a check, call or fold. `excuse` is for a call that the odds alone do not justify."""
    odds = chance_to_win(equity)
    if not view.to_call:
        return because(view, play, f"{odds}; checked")
    odds += f", needing {price(view):.0%}"
    if isinstance(play, Call):
        return because(view, play, f"{odds}; called{'' if equity >= price(view) else ' ' + excuse}")
    too_thin = ", as the edge was too thin" if equity > price(view) else ""
    return because(view, play, f"{odds}; folded{too_thin}")


def before_the_flop(view: SeatView, plan: Plan, play: Play) -> Decision:
    if plan.basis is Basis.POSITION:
        return because(view, play, f"{_place(plan.figure)}; {_opening(view, play)}")
    if not isinstance(play, Raise):
        excuse = "hoping for a good flop" if plan.basis is Basis.PRICE else "as a gamble"
        return at_the_price(view, play, plan.figure, excuse)
    odds = chance_to_win(plan.figure)
    if plan.basis is Basis.ALL_IN:
        return because(view, play, f"{odds} if called; played for all that was at stake")
    aim = "to build the pot" if plan.figure >= 0.5 else "to put on pressure"
    return because(view, play, f"{odds}; re-raised {aim}")


def _place(place: float) -> str:
    if place < 0.5:
        return f"in the best {int(100 * place) + 1}% of starting hands"
    return f"in the worst {int(100 * (1 - place)) + 1}% of starting hands"


def _opening(view: SeatView, play: Play) -> str:
    if isinstance(play, Raise):
        return f"{raising_verb(view)} from this seat"
    if isinstance(play, Fold):
        return "folded from this seat"
    return "called to see a cheap flop" if view.to_call else "checked"
