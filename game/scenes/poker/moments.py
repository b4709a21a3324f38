"""What a finished hand deserves: its banners, its sound, and a word from the dealer."""

import math

from game.engine.poker.ranking import Category
from game.scenes.looks import portrait_sprite
from game.scenes.poker.markings import award_label
from game.scenes.poker.seats import CALM, PLEASED, STUNG, THINKING
from game.scenes.table.dealer import Occasion
from game.scenes.table.felt import STREAK, streak_banner
from game.session.phrases import listed, ordinal
from game.session.poker import showdown
from game.session.poker.showdown import is_all_in, shown_ranks
from game.session.poker.view import PokerView
from game.session.poker.wording import with_article
from game.ui import theme
from game.ui.flourish import Banner

_WINS = ((1.4, "Monster pot!"), (0.95, "Big win!"), (0.65, "Nice pot!"))
"""The least weight for each title."""
BOMB_POT = Banner("Bomb pot!", "Straight to the flop", "knock-out", theme.RED_SKIN, "", "jolt", 0.6)


def weight_of(view: PokerView) -> float:
    """Of the player's gain or loss: 1 for half of an average stack, and at most 2."""
    stacks = view.hand.setup.stacks
    share = abs(showdown.net(view.hand, view.me)) * len(stacks) / sum(stacks)
    return min(2, math.sqrt(2 * share))


def banners(view: PokerView) -> list[Banner]:
    """At most two: how the hand went, and who is out."""
    hand = _bonus(view) or _bad_beat(view) or _win(view)
    return [banner for banner in (hand, _knock_out(view)) if banner]


def everyday_sound(view: PokerView) -> str:
    """For a hand that has no banner; nothing once the player has folded."""
    hand, me = view.hand, view.me
    if me not in hand.winners:
        return "" if hand.players[me].folded else "lose"
    return "push" if hand.won_by(me) and showdown.net(hand, me) <= 0 else "win"


def occasion(view: PokerView) -> Occasion | None:
    hand = view.hand
    if showdown.bad_beat(hand):
        return "bad beat"
    if hand.awards and len(hand.awards[0].shares) > 1:
        return "split pot"
    if showdown.net(hand, view.me) > 0 and weight_of(view) >= _WINS[1][0]:
        return "big win"
    return "streak" if view.me in hand.winners and view.tally.streak >= STREAK else None


def dealer_expression(view: PokerView) -> str:
    """The dealer is quietly on the player's side."""
    hand = view.hand
    if not hand.awards:
        return THINKING if is_all_in(hand) else CALM
    if view.me in hand.winners:
        return PLEASED
    return STUNG if weight_of(view) >= _WINS[-1][0] else CALM


def _bonus(view: PokerView) -> Banner | None:
    hand = view.hand
    if not hand.bonus:
        return None
    title, mine = f"{hand.setup.house.title}!", hand.bonus.player == view.me
    if mine:
        detail = f"You collect {sum(hand.bonus.amounts):,}"
        return Banner(title, detail, "big-win", effect="chips", weight=max(0.8, weight_of(view)))
    detail = f"You pay {hand.setup.names[hand.bonus.player]} {hand.bonus.amounts[view.me]:,}"
    return Banner(title, detail, "lose", theme.RED_SKIN, weight=0.5)


def _bad_beat(view: PokerView) -> Banner | None:
    hand = view.hand
    if not (beat := showdown.bad_beat(hand)):
        return None
    mine, name = beat.player == view.me, hand.setup.names[beat.player]
    if beat.chance is None:
        held = with_article(shown_ranks(hand)[beat.player].name)
        detail = f"{'You lose' if mine else f'{name} loses'} with {held}"
    else:
        detail = f"{'You were' if mine else f'{name} was'} {beat.chance:.0%} to win"
    if view.me in hand.winners:
        title = "What a cooler!" if beat.chance is None else "Against the odds!"
        return Banner(title, detail, "big-win", effect="chips", weight=max(1, weight_of(view)))
    return Banner("Bad beat", detail, "bad-beat", theme.RED_SKIN, effect="jolt")


def _win(view: PokerView) -> Banner | None:
    hand, me = view.hand, view.me
    net, weight = showdown.net(hand, me), weight_of(view)
    if me not in hand.winners or net < 0:
        return None
    award = next(award for award in hand.awards if me in dict(award.shares))
    detail = (
        award_label(hand, award, me) if award.pot_count == 1 else f"You win {hand.won_by(me):,}"
    )
    title = next((title for least, title in _WINS if weight >= least), "")
    if net and award.rank and award.rank.category >= Category.FOUR_OF_A_KIND:
        title, weight = f"{award.rank.name.split(',')[0]}!", max(weight, 1.5)
    elif view.seats[0].place == 1:
        title, weight = "Victory!", 2
    elif is_all_in(hand) and 1 <= net / hand.setup.stacks[me] < 2:
        title, weight = "Doubled up!", max(weight, 1)
    if weight >= _WINS[1][0]:
        return Banner(title, detail, "big-win", effect="chips", weight=weight)
    if view.tally.streak >= STREAK and (net or not award.amount):
        return streak_banner(view.tally.streak, detail)
    return Banner(title, detail, "win", weight=weight) if title else None


def _knock_out(view: PokerView) -> Banner | None:
    out = [seat for seat in view.seats if seat.player is not None and not seat.stack]
    if not out:
        return None
    first, mine = out[0], out[0] is view.seats[0]
    where = f" in {ordinal(first.place)} place" if first.place else " of chips"
    if mine:
        title, detail = "Knocked out" if first.place else "Cleaned out", f"You are out{where}"
    elif len(out) == 1:
        title, detail = "Knock-out!", f"{first.name} is out{where}"
    else:
        title = f"{({2: 'Double', 3: 'Triple'}).get(len(out), 'Mass')} knock-out!"
        detail = f"{listed(seat.name for seat in out)} are out"
    picture = "" if mine else portrait_sprite(first.portrait, "stung")
    return Banner(title, detail, "knock-out", theme.RED_SKIN, picture, "jolt")
