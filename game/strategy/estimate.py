"""The estimate of a decision, from two kinds of evidence.

Looking ahead says what each play brings against these opponents, but it sees only one bet. How
often sound players make the play with such a hand says what it is worth in the long run, and keeps
a whole range from bluffing whenever a bluff gains a chip. Each play's value weighs both, and its
frequency follows from that value. Where a call ends the betting, it is worth its equity alone.
"""

from collections.abc import Mapping
from math import log

from game.engine.poker.actions import Play, Raise
from game.odds.poker.holdings import holding_index
from game.odds.poker.matchups import Floats, class_of
from game.strategy.choices import Basis, Choice, Method, Mix
from game.strategy.models import calibrated, chances, logistic, share_of
from game.strategy.outlook import Outlook, Prospect
from game.strategy.parameters import PARAMETERS
from game.strategy.ranges import Policy


def estimate(outlook: Outlook, raises: Mapping[Raise, float]) -> Mix:
    """`raises` has each size's share; one with none is valued, but never made."""
    view, spot, sound = outlook.view, outlook.spot, _sound(outlook)
    folds, calls, raising = [log(max(chance, PARAMETERS.rarest)) for chance in sound]
    quiet = max(folds, calls)
    raising -= log(max(*sound[:2], PARAMETERS.rarest_trap))
    if spot.is_free or outlook.call_ends_betting:
        folds = calls = quiet
    call = outlook.prospect(view.call())
    of_calling, of_raising = _trust(outlook, call.value)
    values: dict[Play, float] = {view.fold(): 0.0}
    values[view.call()] = call.value + of_calling * (calls - folds)
    prospects: dict[Play, Prospect] = {view.fold(): Prospect(0.0, 0.0, 0.0), view.call(): call}
    for play in raises:
        seen = outlook.prospect(play)
        worth = seen.value - of_raising * _oddness(outlook, play, raises)
        prospects[play] = seen._replace(value=worth)
        values[play] = worth + of_calling * (quiet - folds) + of_raising * raising

    calling, best_quiet, usually_quiet = 1.0, values[view.call()], 1 - sound[2]
    if view.to_call:
        # A call cannot be wrong by more than it costs.
        calling = _chance(best_quiet / min(of_calling, view.to_call / 5), sound[1], sound[0])
        best_quiet, usually_quiet = max((best_quiet, sound[1]), (0.0, sound[0]))
    # The size is drawn first, and then whether to use it, so that sizes give nothing away.
    keen = [_chance((values[p] - best_quiet) / of_raising, sound[2], usually_quiet) for p in raises]
    made = [chance * share for chance, share in zip(keen, raises.values(), strict=True)]
    if not view.board and any(made):
        # A short stack that does not want to go all-in still has its small raise.
        scale = max([chance for chance, each in zip(keen, made, strict=True) if each]) / sum(made)
        made = [each * scale for each in made]
    rest = max(0.0, round(1 - sum(made), 9))
    frequencies = [rest * (1 - calling), rest * calling, *made]
    choices = [
        Choice(play, values[play], frequency, Basis.ESTIMATE, all_fold, equity, values[play] - own)
        for (play, (own, all_fold, equity)), frequency in zip(
            prospects.items(), frequencies, strict=True
        )
    ]
    mix = Mix(tuple(choices), Method.ESTIMATE, 0.0)
    return mix._replace(win_chance=_win_chance(outlook, mix))


def _win_chance(outlook: Outlook, mix: Mix) -> float:
    """Those who have yet to be asked for a chip will mostly fold when they are."""
    spot, raises = outlook.spot, mix.choices[2:]
    unasked = not spot.street and not spot.raises and spot.behind
    if unasked and raises and (spot.is_free or isinstance(mix.best.play, Raise)):
        return max(raises, key=lambda each: (each.frequency > 0, each.value)).equity_if_called
    return outlook.win_chance


def is_hopeless(outlook: Outlook) -> bool:
    """Before the flop, so far outside a sound range that no read on a crowd could bring it in."""
    if outlook.view.board or len(outlook.spot.opponents) + bool(outlook.spot.raises) < 3:
        return False
    staying, _ = outlook.ranges.log_odds(outlook.spot)
    return staying is not None and staying[class_of(outlook.view.cards)] < -PARAMETERS.hopeless


def _chance(log_odds: float, usually: float, usually_not: float) -> float:
    """Of one play over another. What sound players never do is done only when it is best."""
    chance = logistic(log_odds)
    less, usual = (chance, usually) if chance < 0.5 else (1 - chance, usually_not)
    return chance if less > PARAMETERS.never and usual > PARAMETERS.rarest else round(chance)


def _trust(outlook: Outlook, at_stake: float) -> tuple[float, float]:
    """In chips, for a call and for a raise: the more is left to play for, the less is foreseen."""
    view, spot = outlook.view, outlook.spot
    pot = max(view.pot + view.to_call, outlook.betting.smallest_pot)
    # One huge bet makes the pot large, but not the doubt about calling it.
    called = min(pot, 3 * (view.pot - view.to_call)) if spot.raises else pot
    trust, deep = PARAMETERS.trust[spot.street], PARAMETERS.trust_depth[spot.street]
    of_calling = trust * max(called, view.big_blind) * (spot.depth + 0.5) / (spot.depth + deep)
    # A raise builds a larger pot, and a strong hand has more riding on how that is played.
    added = min(PARAMETERS.reraise_pots, spot.depth) if spot.raises else 0.0
    depth = (spot.depth - added) / (1 + 2 * added)
    more = 2 * added * pot + max(at_stake - pot / 2, 0.0)
    return of_calling, of_calling + trust * more * depth / (depth + deep)


def _oddness(outlook: Outlook, play: Raise, raises: Mapping[Raise, float]) -> float:
    """How much rarer, in log-odds, a raise is for being so large."""
    betting, spot = outlook.betting, outlook.spot
    size, opens = betting.raise_size(play.player, play.to), not (spot.street or spot.raises)
    usual = PARAMETERS.all_in_pots[not opens]
    committing = PARAMETERS.committed[bool(spot.street)] * betting.most(play.player)
    totals = [each.to for each, share in raises.items() if share and each.to <= committing]
    if spot.street and totals:
        usual = max(usual, betting.raise_size(play.player, max(totals)))
    if opens and totals and play.to <= committing:
        usual = betting.raise_size(play.player, max(totals)) or usual
    return PARAMETERS.oddness[spot.street] * log(max(1.0, size / usual))


def _sound(outlook: Outlook) -> list[float]:
    """How often a sound player folds, calls and raises with this hand."""
    view, spot = outlook.view, outlook.spot
    staying, raising = outlook.ranges.log_odds(spot)
    if view.board:
        mine = holding_index(*view.cards)
    else:
        mine, weights = class_of(view.cards), outlook.ranges[view.player]
        if spot.raises == 1 and staying is not None:
            raising = _decisive(raising, weights * chances(staying))
    policy = Policy.of(
        None if staying is None else staying[mine : mine + 1], raising[mine : mine + 1]
    )
    folds, calls, raises = [float(chance[0]) for chance in policy]
    return [folds, calls, raises] if spot.can_raise else [folds, calls + raises, 0.0]


def _decisive(log_odds: Floats, weights: Floats) -> Floats:
    """As much of the range does it, but each hand is surer of whether it does."""
    share = share_of(log_odds, weights)
    return calibrated(PARAMETERS.decisiveness * log_odds, weights, lambda _: share)
