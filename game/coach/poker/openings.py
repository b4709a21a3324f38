"""Reasons for a play before the flop that nobody has raised: the hand's rank and the seat."""

from game.coach.costs import percent
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.judging import MIXED
from game.coach.poker.phrases import EMPTY_POT, draw_name, hand_name, how_often, standing, winning
from game.engine.poker.actions import Fold, Raise
from game.strategy.choices import Choice, Method

_STRONG, _WEAK = 0.2, 0.5
"""Places among the starting hands."""
_SELDOM, _WELL_AHEAD = 0.1, 0.58


def rank_of(decision: AnalysedDecision, *, enough: bool) -> str:
    return standing(decision.view, decision.analysis.place or 0.0, enough=enough)


def is_weak(decision: AnalysedDecision) -> bool:
    return (decision.analysis.place or 0.0) >= _WEAK


def _at_stake(decision: AnalysedDecision, *, prizes: bool = False) -> str:
    """Against a raise, what the raiser could match."""
    view, raiser = decision.view, decision.betting.raiser
    most = decision.betting.most(view.player)
    if raiser is not None:
        most = min(most, view.hand.players[raiser].stack + view.hand.players[raiser].bet)
    blinds = max(round(most / view.big_blind), 1)
    return f"With {blinds} big blind{'s' * (blinds > 1)}{' and prizes' * prizes} at stake"


def _among(decision: AnalysedDecision, verb: str) -> str:
    """How many hands should come in, and whether this is one."""
    folding = decision.mix.of(decision.view.fold())
    if folding.range_share < 0.005:
        return f"any two cards should {verb}."
    name = hand_name(decision.view)
    among = "not among" if isinstance(decision.best.play, Fold) else "one of"
    verdict = "on the edge" if MIXED <= folding.frequency <= 1 - MIXED else f"{among} them"
    hands = f"{percent(1 - folding.range_share)} of hands should {verb}"
    return f"{hands}, and {name[0].lower()}{name[1:]} is {verdict}."


def push_or_fold(decision: AnalysedDecision) -> str:
    where = "Counting the prizes," if decision.analysis.counts_places else "From this seat"
    return f"{_at_stake(decision)}, go all-in or fold. {where} {_among(decision, 'go all-in')}"


def short_stacked(decision: AnalysedDecision, choice: Choice) -> str:
    """For a solved all-in, or a solved play of the first one in; otherwise empty."""
    view, play = decision.view, choice.play
    if view.board or decision.mix.method is Method.ESTIMATE:
        return ""
    stake = _at_stake(decision, prizes=decision.analysis.counts_places)
    if decision.is_all_in(play) and choice.all_fold >= _SELDOM:
        return (
            f"{stake}, going all-in takes the pot at once {how_often(choice.all_fold)}. "
            f"When it is called you {winning(choice.equity_if_called)}."
        )
    first_in = decision.unraised and len(decision.spot.opponents) == decision.spot.behind
    if not (first_in and view.to_call) or decision.is_all_in(play):
        return ""
    rule = f"{stake}, {_among(decision, 'play from this seat')}"
    if isinstance(play, Fold):
        return rule
    if not isinstance(play, Raise):
        return f"{rule} A call risks the least."
    if choice.equity_if_called >= _WELL_AHEAD:
        return f"{rule} A small raise keeps worse hands in."
    return f"{rule} A small raise risks little."


def opening(decision: AnalysedDecision, choice: Choice) -> str:
    if isinstance(choice.play, Fold):
        return f"{rank_of(decision, enough=False)}. {_staying_out(decision)}"
    if isinstance(choice.play, Raise):
        return f"{rank_of(decision, enough=True)}. {_coming_in(decision, choice)}"
    return f"{rank_of(decision, enough=True)}. {_seeing_the_flop(decision)}"


def _coming_in(decision: AnalysedDecision, choice: Choice) -> str:
    view, verb = decision.view, decision.doing(choice.play)
    often = how_often(choice.all_fold)
    if not view.pot:
        return EMPTY_POT
    if is_weak(decision) and choice.all_fold >= 0.15:
        return f"But a {verb} from here takes the pot at once {often}."
    if is_weak(decision):
        return f"But against these opponents, even a poor hand is worth a {verb}."
    if decision.is_all_in(choice.play):
        return "With so few chips at stake, put them all in at once."
    if (decision.analysis.place or 0.0) < _STRONG and decision.win_chance >= 0.5:
        return f"{verb.capitalize()}, to build the pot while you are probably ahead."
    at_once = ", and you may win the pot at once" * (choice.all_fold >= 0.35)
    return f"That is enough to {verb} from this seat{at_once}."


def _staying_out(decision: AnalysedDecision) -> str:
    view, spot = decision.view, decision.spot
    if decision.mixture:
        return "That is on the edge of what is worth playing from this seat."
    if spot.behind > 2:
        return f"With {spot.behind} players still to act, you need a better one."
    if view.me.bet and not spot.in_position:
        return "The call is cheap, but you would have to act first after the flop."
    if len(spot.opponents) > spot.behind:
        return "That is too weak to play against those who are already in."
    if spot.in_position:
        return "That is too weak to play, even though you would act last after the flop."
    return "That is too weak to play, even with so few still to act."


def _seeing_the_flop(decision: AnalysedDecision) -> str:
    needed = decision.needed
    if not decision.view.to_call:
        if decision.spot.behind and not is_weak(decision):
            return "Check: it costs nothing to see what the others do first."
        return "Check: staying in costs nothing, and there is no need to build the pot."
    if needed is not None and decision.win_chance < needed:
        return f"It is short of the price now, but {hope(decision)}"
    but = "But the" if is_weak(decision) else "The"
    return f"{but} flop is cheap enough to see, without building the pot."


def hope(decision: AnalysedDecision) -> str:
    """Why a call that is short of its price can pay, while there is betting to come."""
    view = decision.view
    if draw_name(view) or not (view.board or is_weak(decision)):
        return "you can win more later when the right cards come."
    if view.to_call < view.big_blind:
        return "the call costs next to nothing."
    return "they may yet give up, or you may improve."
