"""The bots' reasons, worded from the facts that they acted on."""

from functools import lru_cache

from game.bots.base import Decision
from game.engine.cards import Cards
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding
from game.odds.poker.matchups import class_of
from game.strategy.choices import Choice, Method, Mix
from game.strategy.starting_hands import opening_places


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


def did(view: SeatView, play: Play) -> str:
    if isinstance(play, Raise):
        return "raised" if view.options.level else "bet"
    return "folded" if isinstance(play, Fold) else "called" if view.to_call else "checked"


def at_the_price(view: SeatView, play: Call | Fold, equity: float, excuse: str) -> Decision:
    """Explain a check, call or fold. `excuse` is for a call that the odds alone do not justify."""
    odds, price = chance_to_win(equity), betting_of(view.hand).spot(view.player).price
    if not view.to_call:
        return because(view, play, f"{odds}; checked")
    odds += f", needing {price:.0%}"
    if isinstance(play, Call):
        return because(view, play, f"{odds}; called{'' if equity >= price else ' ' + excuse}")
    too_thin = ", as the edge was too thin" if equity > price else ""
    return because(view, play, f"{odds}; folded{too_thin}")


def by_place(view: SeatView, play: Play) -> Decision:
    """Explain a play in a pot that nobody has raised before the flop."""
    place = float(opening_places()[class_of(view.cards)])
    end, share = ("best", place) if place < 0.5 else ("worst", 1 - place)
    what = f"{did(view, play)} from this seat"
    if isinstance(play, Call):
        what = "called to see a cheap flop" if view.to_call else "checked"
    return because(view, play, f"in the {end} {int(100 * share) + 1}% of starting hands; {what}")


def for_choice(view: SeatView, mix: Mix, choice: Choice) -> Decision:
    play = choice.play
    if not view.board and not betting_of(view.hand).raises:
        return by_place(view, play)
    if not isinstance(play, Raise):
        excuse = "for what later cards could win" if len(view.board) < 5 else "to catch a bluff"
        return at_the_price(view, play, mix.win_chance, excuse)
    odds = f"{chance_to_win(choice.equity_if_called)} if called; {did(view, play)}"
    if choice.equity_if_called >= 0.5:
        return because(view, play, f"{odds} for value")
    if mix.method is Method.RIVER:
        return because(view, play, f"{odds}, as a bluff to go with the good hands")
    folds = f"expecting to take the pot at once {choice.all_fold:.0%} of the time"
    return because(view, play, f"{odds}, {folds}")
