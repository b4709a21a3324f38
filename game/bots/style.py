"""How an amateur plays before the flop: a sound player's ranges, bent to a style."""

from random import Random
from typing import NamedTuple

from game.bots.base import Decision
from game.bots.reasons import at_the_price, because, by_place, chance_to_win
from game.engine.poker.actions import Play, Raise
from game.engine.poker.turns import betting_of, has_forced_bets
from game.engine.poker.view import SeatView
from game.odds.poker.matchups import class_of
from game.solver.push_fold import DEEPEST_PUSH
from game.strategy.models import fitted, logistic
from game.strategy.outlook import Outlook
from game.strategy.parameters import PARAMETERS
from game.strategy.preflop import felt_price
from game.strategy.sizing import all_in, raise_to_about, usual_raises

_COMMITTING = 0.3
"""A call of this share of what is at stake is a decision for all of it."""
_LIVE_HAND = 0.42
"""An all-in with less equity than this, if it is called, is partly a bluff."""


class Style(NamedTuple):
    """Departures from sound play. The first three are in log-odds."""

    opens: float
    reraises: float
    limps: float = 0.0
    """How much wider it enters than it raises."""
    optimism: float = 0.0
    """Equity that it credits itself with when a call is cheap."""
    gamble: float = 1.5
    """The chips that it imagines in the pot where there are no forced bets, in smallest pots."""
    stakes: float = 1.0
    """How many times the usual amounts it plays for there."""

    def sweetener(self, view: SeatView) -> float:
        """Chips to imagine in the pot where no forced bet is there to be won."""
        if has_forced_bets(view.hand.setup):
            return 0.0
        return self.gamble * self.stakes * betting_of(view.hand).smallest_pot


def before_the_flop(outlook: Outlook, style: Style, rng: Random) -> Decision:
    view = outlook.view
    most = outlook.betting.most(view.player)
    if most <= DEEPEST_PUSH * view.big_blind or view.options.level >= _COMMITTING * most:
        return _for_everything(outlook, style)
    if outlook.spot.raises:
        return _against_a_raise(outlook, style, rng)
    return by_place(view, _unraised(outlook, style, rng))


def _does(log_odds: float, rng: Random) -> bool:
    chance = logistic(2 * log_odds)
    return chance > PARAMETERS.never and (chance > 1 - PARAMETERS.never or rng.random() < chance)


def _usual_raise(view: SeatView, rng: Random) -> Raise:
    """An amateur goes all-in only when any raise would commit it."""
    raises = usual_raises(view)
    modest = {play: share for play, share in raises.items() if play != all_in(view)} or raises
    return rng.choices([*modest], [*modest.values()])[0]


def _unraised(outlook: Outlook, style: Style, rng: Random) -> Play:
    view, mine = outlook.view, class_of(outlook.view.cards)
    staying, raising = outlook.ranges.log_odds(outlook.spot)
    edge = PARAMETERS.edge_of_range
    if staying is None:
        keenness = float(raising[mine]) + edge / 2 * style.opens
    else:
        if not _does(float(staying[mine]) + edge * (style.opens + style.limps), rng):
            return view.fold()
        # One who never limps on purpose raises whatever it enters with.
        keenness = float(raising[mine]) + 2 * style.opens
        if style.limps:
            keenness = min(keenness, float(staying[mine]) + edge * style.opens)
    if not view.options.can_raise or not _does(keenness, rng):
        return view.call()
    usual = _usual_raise(view, rng)
    return usual if style.stakes == 1 else raise_to_about(view, usual.to * style.stakes)


def _against_a_raise(outlook: Outlook, style: Style, rng: Random) -> Decision:
    view, spot, mine = outlook.view, outlook.spot, class_of(outlook.view.cards)
    staying, raising = outlook.ranges.log_odds(spot)
    assert staying is not None
    # Optimism fades as the price climbs, so that even a loose player's big calls make sense.
    dear = max(9 * view.big_blind, 2 * style.stakes * outlook.betting.smallest_pot)
    cheapness = 1 / (1 + (view.to_call / dear) ** 2)
    sweetened = view.to_call / (view.pot + view.to_call + cheapness * style.sweetener(view))
    hope = style.optimism * cheapness + max(0.0, felt_price(spot) - sweetened)
    against = [float(equity[mine]) for equity in outlook.ranges.equities(spot).values()]
    equity = 1 / (1 + sum([1 / each - 1 for each in against]))
    if not _does(float(staying[mine] + hope * fitted()["defends"]["edge"]), rng):
        return at_the_price(view, view.check_or_fold(), equity, "")
    boldness = style.reraises / (spot.raises**2 if style.reraises > 0 else 1)
    if spot.can_raise and _does(float(raising[mine]) + boldness, rng):
        play = _usual_raise(view, rng)
        if play != all_in(view):
            aim = "to build the pot" if equity >= 0.5 else "to put on pressure"
            return because(view, play, f"{chance_to_win(equity)}; re-raised {aim}")
        if isinstance((committed := _for_everything(outlook, style)).action, Raise):
            return committed
    return at_the_price(view, view.call(), equity, "hoping for a good flop")


def _for_everything(outlook: Outlook, style: Style) -> Decision:
    view, spot = outlook.view, outlook.spot
    shove, call = all_in(view), outlook.prospect(view.call())
    limping = isinstance(shove, Raise) and not spot.raises
    # A loose player is only a little looser when it is for everything.
    hope = 0.2 * style.optimism * (view.pot + view.to_call) + style.sweetener(view) / 10
    calls = spot.is_free or (call.value + hope > 0 and not limping)
    if isinstance(shove, Raise):
        push = outlook.prospect(shove)
        # The chance of a fold is the shakiest part of the estimate, so a bluff needs a cushion.
        doubt = max(0.0, _LIVE_HAND - push.equity_if_called) * (shove.to - view.me.bet)
        if push.value - doubt > (max(call.value, 0.0) if calls else 0.0):
            odds = chance_to_win(push.equity_if_called)
            return because(view, shove, f"{odds} if called; played for all that was at stake")
    play = view.call() if calls else view.fold()
    return at_the_price(view, play, call.equity_if_called, "as a gamble")
