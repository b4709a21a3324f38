"""The estimate of a decision that no solver covers.

A play's value is the chips that `Outlook` expects of it, and nothing else. How often it is made is
another matter: the log-odds that a sound player makes it, plus the chips that it gains over a
temperature. So a whole range does not bluff whenever a bluff gains a chip, but a read that changes
the values does change the play.
"""

from collections.abc import Mapping
from math import log

from game.engine.poker.actions import Call, Play, Raise
from game.odds.poker.holdings import holding_index
from game.odds.poker.matchups import Floats, class_of
from game.strategy.choices import Basis, Choice, Method, Mix
from game.strategy.models import calibrated, chances, logistic, share_of
from game.strategy.outlook import Outlook, Prospect
from game.strategy.parameters import PARAMETERS
from game.strategy.ranges import Policy


def estimate(outlook: Outlook, raises: Mapping[Raise, float]) -> Mix:
    """`raises` has each size's share; one with none is valued, but never made."""
    view = outlook.view
    plays: list[Call | Raise] = [view.call(), *raises]
    prospects = [outlook.prospect(play) for play in plays]
    folding, *frequencies = _frequencies(outlook, [each.value for each in prospects], raises)
    choices = [Choice(view.fold(), 0.0, folding, Basis.ESTIMATE)]
    for play, seen, frequency in zip(plays, prospects, frequencies, strict=True):
        figures = seen.all_fold, seen.equity_if_called, _error(outlook, play, seen)
        customary = not view.board and _is_customary(outlook, play, raises)
        choices.append(Choice(play, seen.value, frequency, Basis.ESTIMATE, *figures, 0, customary))
    mix = Mix(tuple(choices), Method.ESTIMATE, 0.0)
    return mix._replace(win_chance=_win_chance(outlook, mix))


def is_hopeless(outlook: Outlook) -> bool:
    """Before the flop, so far outside a sound range that no read on a crowd could bring it in."""
    if outlook.view.board or len(outlook.spot.opponents) + bool(outlook.spot.raises) < 3:
        return False
    staying, _ = outlook.ranges.log_odds(outlook.spot)
    return staying is not None and staying[class_of(outlook.view.cards)] < -PARAMETERS.hopeless


def _frequencies(
    outlook: Outlook, values: list[float], raises: Mapping[Raise, float]
) -> list[float]:
    """Of the fold, the call and each raise, from the values of all but the first."""
    view, (of_call, *of_raises) = outlook.view, values
    folds, calls, raising = _sound(outlook)
    for_a_call, for_a_raise = _temperatures(outlook, of_call)
    calling = 1.0
    if view.to_call:
        # Where a call ends the betting, its equity is the whole story.
        plain = outlook.spot.is_free or outlook.call_ends_betting
        usually = (
            0.0 if plain else log(max(calls, PARAMETERS.rarest) / max(folds, PARAMETERS.rarest))
        )
        temperature = min(for_a_call, PARAMETERS.doubt_of_a_call * view.to_call)
        calling = _chance((usually * for_a_call + of_call) / temperature, calls, folds)
    usually = log(max(raising, PARAMETERS.rarest) / max(folds, calls, PARAMETERS.rarest_trap))
    quiet, quietly = (of_call, calls) if calling >= 0.5 else (0.0, folds)
    quietly = quietly if view.to_call else 1 - raising
    # The size is drawn first, and then whether to use it, so that sizes give nothing away.
    keen = [_chance(usually + (each - quiet) / for_a_raise, raising, quietly) for each in of_raises]
    made = [chance * share for chance, share in zip(keen, raises.values(), strict=True)]
    if not view.board and any(made):
        # A short stack that does not want to go all-in still has its small raise.
        scale = max([chance for chance, each in zip(keen, made, strict=True) if each]) / sum(made)
        made = [each * scale for each in made]
    rest = max(0.0, round(1 - sum(made), 9))
    return [rest * (1 - calling), rest * calling, *made]


def _sound(outlook: Outlook) -> list[float]:
    """How often a sound player folds, calls and raises with this hand."""
    view, spot = outlook.view, outlook.spot
    staying, raising = outlook.ranges.log_odds(spot)
    mine = holding_index(*view.cards) if view.board else class_of(view.cards)
    if not view.board and spot.raises == 1 and staying is not None:
        raising = _decisive(raising, outlook.ranges[view.player] * chances(staying))
    policy = Policy.of(
        None if staying is None else staying[mine : mine + 1], raising[mine : mine + 1]
    )
    folds, calls, raises = [float(chance[0]) for chance in policy]
    return [folds, calls, raises] if spot.can_raise else [folds, calls + raises, 0.0]


def _decisive(log_odds: Floats, weights: Floats) -> Floats:
    """As much of the range does it, but each hand is surer of whether it does."""
    share = share_of(log_odds, weights)
    return calibrated(PARAMETERS.decisiveness * log_odds, weights, lambda _: share)


def _chance(log_odds: float, usually: float, usually_not: float) -> float:
    """Of one play over another. What sound players never do is done only when it is best."""
    chance = logistic(log_odds)
    less, usual = (chance, usually) if chance < 0.5 else (1 - chance, usually_not)
    return chance if less > PARAMETERS.never and usual > PARAMETERS.rarest else round(chance)


def _temperatures(outlook: Outlook, at_stake: float) -> tuple[float, float]:
    """In chips, for a call and for a raise: the more is left to play for, the less is foreseen."""
    view, spot = outlook.view, outlook.spot
    pot = max(view.pot + view.to_call, outlook.betting.smallest_pot)
    # One huge bet makes the pot large, but not the doubt about calling it.
    called = min(pot, PARAMETERS.most_pots * (view.pot - view.to_call)) if spot.raises else pot
    heat, deep = PARAMETERS.temperature[spot.street], PARAMETERS.temperature_depth[spot.street]
    depth = spot.depth + PARAMETERS.least_depth
    for_a_call = heat * max(called, view.big_blind) * depth / (spot.depth + deep)
    # A raise builds a larger pot, and a strong hand has more riding on how that is played.
    added = min(PARAMETERS.reraise_pots, spot.depth) if spot.raises else 0.0
    depth = (spot.depth - added) / (1 + 2 * added)
    more = 2 * added * pot + max(at_stake - pot / 2, 0.0)
    return for_a_call, for_a_call + heat * more * depth / (depth + deep)


def _is_customary(outlook: Outlook, play: Call | Raise, raises: Mapping[Raise, float]) -> bool:
    if not outlook.spot.raises or outlook.call_ends_betting:
        return False
    (staying, raising), mine = outlook.ranges.log_odds(outlook.spot), class_of(outlook.view.cards)
    stays = 1.0 if staying is None else logistic(float(staying[mine]))
    raised = logistic(float(raising[mine]))
    if isinstance(play, Call):
        return stays * (1 - raised) >= PARAMETERS.customary
    usual = min([each.to for each, share in raises.items() if share], default=0)
    return stays * raised >= PARAMETERS.customary and play.to <= PARAMETERS.customary_size * usual


def _error(outlook: Outlook, play: Play, seen: Prospect) -> float:
    """How far the value may be out. A raise is in doubt only as far as it is called."""
    view, betting = outlook.view, outlook.betting
    room = max(0, betting.most(view.player) - view.options.level)
    added = min(play.to - view.options.level, room) if isinstance(play, Raise) else 0
    called = max(outlook.pot_after_a_call + 2 * added, betting.smallest_pot)
    contested = max(called - 2 * added * seen.all_fold, betting.smallest_pot)
    depth = min(1.0, (room - added) / called)
    street = outlook.spot.street
    later = PARAMETERS.later_error[street] * contested
    later += PARAMETERS.winnings_error[street] * max(seen.value, 0.0)
    # Before the flop, each raise leaves a narrower range that was fitted to fewer hands.
    guesses = 1 if street else 1 + outlook.spot.raises
    return guesses * PARAMETERS.range_error[street] * contested + depth * later


def _win_chance(outlook: Outlook, mix: Mix) -> float:
    """Those who have yet to be asked for a chip will mostly fold when they are."""
    spot, raises = outlook.spot, mix.choices[2:]
    unasked = not spot.street and not spot.raises and spot.behind
    if unasked and raises and (spot.is_free or isinstance(mix.best.play, Raise)):
        return max(raises, key=lambda each: each.frequency).equity_if_called
    return outlook.win_chance
