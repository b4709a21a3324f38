"""The four personalities that play by rules of thumb.

Before the flop they play a sound player's ranges, each widened or narrowed in its own way.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from game.bots.base import Decision
from game.bots.reader import Reader
from game.bots.reasons import at_the_price, because, by_place, chance_to_win, did
from game.engine.cards import ACE, KING, Cards
from game.engine.poker.actions import Play, Raise
from game.engine.poker.turns import betting_of, has_forced_bets
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding
from game.odds.poker.matchups import class_of
from game.strategy.models import fitted, logistic
from game.strategy.outlook import Outlook
from game.strategy.parameters import PARAMETERS
from game.strategy.preflop import felt_price
from game.strategy.ranges import reads_of
from game.strategy.short_stacks import DEEPEST_PUSH
from game.strategy.sizing import all_in, raise_by_pots, raise_to_about, usual_raises

_COMMITTING = 0.3
"""A call of this share of what is at stake is a decision for all of it."""
_LIVE_HAND = 0.42
"""An all-in with less equity than this, if it is called, is partly a bluff."""


class PreflopStyle(NamedTuple):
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


def before_the_flop(outlook: Outlook, style: PreflopStyle, rng: Random) -> Decision:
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


def _unraised(outlook: Outlook, style: PreflopStyle, rng: Random) -> Play:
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


def _against_a_raise(outlook: Outlook, style: PreflopStyle, rng: Random) -> Decision:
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


def _for_everything(outlook: Outlook, style: PreflopStyle) -> Decision:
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


_PATIENCE = 50
"""In hands."""


class Amateur(Reader):
    """Bets good hands, bluffs as its temper takes it, and otherwise weighs the price."""

    overlooks = 1.0
    style: PreflopStyle
    bets_from: float
    raises_from: float
    """The chance of beating each opponent that it wants for a bet, and for a raise."""
    margin: float
    """The equity that it wants on top of the price of a call; a loose caller's is negative."""
    sizes: tuple[float, ...]
    """In pots. Bluffs and good hands draw from the same ones."""

    @property
    def looseness(self) -> float:
        return self.style.optimism

    def excuse_to_bluff(self, view: SeatView, rng: Random) -> str:
        """Why to bet or raise with a hand that is not worth it, or "" not to."""
        return ""

    def choose(self, view: SeatView, rng: Random) -> Decision:
        outlook = Outlook(view, reads_of(view, self.overlooks))
        if view.board:
            return self._after_the_flop(outlook, rng)
        return before_the_flop(outlook, self._style_for(view), rng)

    def _style_for(self, view: SeatView) -> PreflopStyle:
        """With no blinds to rise, a game that drags on is settled by playing for more."""
        if has_forced_bets(view.hand.setup):
            return self.style
        hands = max([habits.hands for habits in view.background.habits])
        return self.style._replace(stakes=1 + min(max(hands - _PATIENCE, 0) / _PATIENCE, 2.5))

    def _after_the_flop(self, outlook: Outlook, rng: Random) -> Decision:
        view, spot, equity = outlook.view, outlook.spot, outlook.equity
        if spot.can_raise:
            play = raise_by_pots(view, rng.choice(self.sizes))
            odds = f"{chance_to_win(equity)}; {did(view, play)}"
            wanted = self.raises_from if spot.raises else self.bets_from
            if equity ** (1 / len(spot.opponents)) >= wanted:
                return because(view, play, f"{odds} for value")
            affordable = spot.raises <= 1 and 6 * view.to_call <= outlook.betting.most(view.player)
            if affordable and (excuse := self.excuse_to_bluff(view, rng)):
                return because(view, play, f"{odds} {excuse}")
        pot = view.pot + view.to_call
        needed = spot.price * pot / max(1, pot + self.style.sweetener(view) / 4)
        # The margin shrinks with the price, so nobody folds to a chip or calls with no hope.
        calls = equity >= needed + self.margin * min(1.0, 4 * needed)
        answer = view.call() if calls or not view.to_call else view.fold()
        return at_the_price(view, answer, equity, "out of curiosity")


class Rock(Amateur):
    """Plays few hands and bets only strong ones.

    It enters about one pot in eight. After the flop it never bluffs: it bets when it is well
    ahead of the hands that its opponents are likely to hold, and calls only with odds to spare.
    """

    style = PreflopStyle(opens=-0.75, reraises=-0.5, optimism=-0.08, gamble=3.0)
    bets_from = 0.72
    raises_from = 0.86
    margin = 0.1
    sizes = (0.6, 0.75)


class Station(Amateur):
    """Calls too much and seldom raises.

    It limps or calls with about half of its hands, and after the flop pays well over the odds
    to see the next card or the showdown. When it does bet, it has a very good hand.
    """

    style = PreflopStyle(opens=-1.6, limps=2.6, reraises=-2.5, optimism=0.15)
    bets_from = 0.78
    raises_from = 0.92
    margin = -0.13
    sizes = (0.4, 0.5, 0.65)


class Maniac(Amateur):
    """Raises and bets relentlessly.

    It plays more than half of its hands, usually with a raise. After the flop it bets anything
    that may be ahead and most things that are not, and it bets big. Only when the pot has been
    raised again, or a call would cost much of its stack, does it stop to weigh the price.
    """

    style = PreflopStyle(opens=0.85, limps=0.7, reraises=2.0, optimism=0.16)
    bets_from = 0.55
    raises_from = 0.7
    margin = -0.03
    sizes = (0.75, 1.0, 1.1)

    def excuse_to_bluff(self, view: SeatView, rng: Random) -> str:
        urge = 0.2 if view.to_call else 0.65
        return "to keep up the pressure" if rng.random() < urge else ""


class Bluffer(Amateur):
    """Bluffs with draws and on frightening boards.

    It plays about a third of its hands, and good ones straightforwardly. With a flush or straight
    draw it usually bets and often raises. With nothing, it bets when the board gives it a hand
    to pretend to have: three of a suit, four to a straight, a pair, or a new ace or king.
    """

    style = PreflopStyle(opens=0.35, reraises=1.0, optimism=0.045)
    bets_from = 0.64
    raises_from = 0.8
    margin = 0.07
    sizes = (0.75, 1.0, 1.1)

    def excuse_to_bluff(self, view: SeatView, rng: Random) -> str:
        urge = (0.45 if view.to_call else 0.95) * 0.9 ** (len(view.opponents) - 1)
        if describe_holding(view.cards, view.board).draws:
            return "as a bluff, with the draw to fall back on" if rng.random() < urge else ""
        fright = what_frightens(view.board)
        return f"as a bluff, since {fright}" if fright and rng.random() < 0.9 * urge else ""


def what_frightens(board: Cards) -> str:
    ranks = {card.rank for card in board}
    with_low_ace = ranks | {1} if ACE in ranks else ranks
    newest = max(card.rank for card in (board if len(board) == 3 else board[-1:]))
    if max(Counter(card.suit for card in board).values()) >= 3:
        return "a flush is possible"
    if any(len(with_low_ace & set(range(low, low + 5))) >= 4 for low in range(1, 11)):
        return "one card makes a straight"
    if len(ranks) < len(board):
        return "the board is paired"
    if newest >= KING:
        return f"{'an ace' if newest == ACE else 'a king'} has just come"
    return ""
