"""The banners that a finished hand deserves."""

from game.engine.poker.ranking import Category
from game.scenes.looks import portrait_sprite
from game.scenes.poker.pots import award_label
from game.scenes.table.felt import STREAK
from game.session.phrases import listed, ordinal
from game.session.poker import showdown
from game.session.poker.showdown import is_all_in, shown_ranks
from game.session.poker.view import PokerView
from game.session.poker.wording import with_article
from game.ui import theme
from game.ui.flourish import Banner

_BIG_WIN_IN_BLINDS = 40


def banners(view: PokerView) -> list[Banner]:
    """At most two: how the hand went, and who is out."""
    return [banner for banner in (_bad_beat(view) or _win(view), _knock_out(view)) if banner]


def everyday_sound(view: PokerView) -> str:
    """For a hand that has no banner; nothing once the player has folded."""
    hand, me = view.hand, view.me
    if me not in hand.winners:
        return "" if hand.players[me].folded else "lose"
    return "push" if hand.won_by(me) and showdown.net(hand, me) <= 0 else "win"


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
        return Banner(title, detail, "big-win", effect="chips")
    return Banner("Bad beat", detail, "bad-beat", theme.RED_SKIN, effect="jolt")


def _win(view: PokerView) -> Banner | None:
    hand, me = view.hand, view.me
    net = showdown.net(hand, me)
    if me not in hand.winners or net < 0:
        return None
    award = next(award for award in hand.awards if me in dict(award.shares))
    detail = (
        award_label(hand, award, me) if award.pot_count == 1 else f"You win {hand.won_by(me):,}"
    )
    if net and award.rank and award.rank.category >= Category.FOUR_OF_A_KIND:
        return Banner(f"{award.rank.name.split(',')[0]}!", detail, "big-win", effect="chips")
    if view.seats[0].place == 1:
        return Banner("Victory!", detail, "big-win", effect="chips")
    if is_all_in(hand) and net >= hand.setup.stacks[me]:
        return Banner("Doubled up!", detail, "big-win", effect="chips")
    if net >= _BIG_WIN_IN_BLINDS * hand.setup.big_blind:
        return Banner("Big win!", detail, "big-win", effect="chips")
    if view.tally.streak >= STREAK and (net or not award.amount):
        return Banner(f"{view.tally.streak} in a row!", detail, "streak")
    return None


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
