"""How every personality allows for a house rule. Each sees the play that would have been made."""

from random import Random

from game.bots.base import Decision
from game.bots.reasons import because, chance_to_win
from game.engine.house import Bonus
from game.engine.poker.actions import Call, Fold, Play
from game.engine.poker.pots import has_no_pair, sevens_and_deuces, winnable_pot
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.matchups import COMBINATIONS, class_of
from game.strategy.outlook import Outlook
from game.strategy.sizing import all_in, raise_by_pots
from game.strategy.starting_hands import AGAINST_ANY, equity_against, share_above

_PLACES = share_above(AGAINST_ANY)
_PUSHING = 5.5
"""Over the depth in big blinds and the players behind, about the share that pushes first in."""
_BOUNTY = 0.5
"""What one is worth, in starting stacks."""
_MOST_BLUFFING = 0.5
_LAST_CHANCES = 3
"""In hands."""


def all_in_or_fold(view: SeatView, looseness: float) -> Decision:
    """The first in pushes a share of hands, and the others weigh the price against that share."""
    hand, mine = view.hand, class_of(view.cards)
    pushers = [turn.player for turn in hand.history if turn.paid]
    first = pushers[0] if pushers else view.player
    folded_before = [turn.player for turn in hand.history].index(first) if pushers else None
    behind = len(view.opponents) if folded_before is None else len(hand.players) - folded_before - 1
    depth = min(hand.setup.stacks[first], hand.bet) / view.big_blind
    share = min(1.0, _PUSHING / (max(depth, 1) * max(behind, 1) ** 0.6))
    if not pushers:
        pushes = _PLACES[mine] <= share * (1 + 4 * looseness)
        play = view.call() if pushes else view.check_or_fold()
        return because(view, play, "strong enough to go all-in" if pushes else "waited for better")
    against_one = float(equity_against(COMBINATIONS * (max(share, 0.05) >= _PLACES))[mine])
    equity = 1 / (1 + len(pushers) * (1 / against_one - 1))
    price = view.to_call / (winnable_pot(hand, view.player, view.to_call) + view.to_call)
    calls = equity + looseness / 4 >= price
    play = view.call() if calls else view.check_or_fold()
    return because(view, play, f"{chance_to_win(equity)}; {'worth' if calls else 'not worth'} it")


def allow_for_house_rule(view: SeatView, play: Play, rng: Random) -> Decision | None:
    house = view.hand.setup.house
    if house.bonus:
        return _for_the_bonus(view, play, rng)
    if house.bounties:
        return _for_a_bounty(view, play)
    return _against_the_clock(view) if view.hand.setup.hands_left else None


def _for_the_bonus(view: SeatView, play: Play, rng: Random) -> Decision | None:
    """The larger the bonus is beside the pot, the more often it is worth a bet."""
    setup = view.hand.setup
    if not isinstance(play, Fold | Call) or betting_of(view.hand).raises:
        return None
    if setup.house.bonus is Bonus.BLUFF:
        earned = int(bool(view.board) and has_no_pair(view.cards, view.board))
    else:
        earned = sevens_and_deuces(view.cards)
    bonus = earned * setup.house.bonus_blinds * view.big_blind * (len(setup.stacks) - 1)
    urge = _MOST_BLUFFING * earned * bonus / (bonus + view.pot) / len(view.opponents) ** 0.5
    if view.options.can_raise and view.stack > 4 * view.pot and rng.random() < urge:
        return because(view, raise_by_pots(view, 0.7), "played for the house's bonus")
    return None


def _for_a_bounty(view: SeatView, play: Play) -> Decision | None:
    players = [view.hand.players[other] for other in view.opponents]
    covered = all(each.all_in and each.bet <= view.me.bet + view.stack for each in players)
    if not (covered and isinstance(play, Fold)):
        return None
    equity, bounties = Outlook(view).equity, _BOUNTY * view.background.starting_chips * len(players)
    if equity * (view.pot + view.to_call + bounties) > view.to_call:
        return because(view, view.call(), f"{chance_to_win(equity)}; called for the bounty")
    return None


def _against_the_clock(view: SeatView) -> Decision | None:
    """Heads-up, whoever can fold their way to the finish does, and the other may not let them."""
    setup, hand = view.hand.setup, view.hand
    if len(hand.players) > 2:
        return None
    half, blinds_to_come = sum(setup.stacks) / 2, (setup.hands_left - 1) * view.big_blind
    if view.stack - blinds_to_come > half:
        return because(view, view.check_or_fold(), "far enough ahead to run out the clock")
    if setup.hands_left <= _LAST_CHANCES and view.stack + blinds_to_come < half:
        return because(view, all_in(view), "out of time, so played for everything")
    return None
