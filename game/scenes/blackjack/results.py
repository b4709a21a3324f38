"""How a round of blackjack ended: its words, its banner, and what the dealer makes of it."""

import math

from game.engine.blackjack.state import Outcome, PlayerHand, Round, count
from game.scenes.table.dealer import Occasion
from game.scenes.table.felt import STREAK, streak_banner
from game.session.blackjack.view import BlackjackView
from game.session.blackjack.wording import RESULTS, dealer_has_blackjack
from game.ui import theme
from game.ui.flourish import Banner

_LONG_HAND = 5
_NUMBERS = {5: "Five", 6: "Six", 7: "Seven", 8: "Eight"}


def colour_of(net: int) -> theme.Colour:
    return theme.GOLD if net > 0 else theme.CORAL if net < 0 else theme.SKY


def of_hand(round_: Round, hand: PlayerHand) -> str:
    assert hand.outcome is not None
    if not (round_.rules.casino and hand.net):
        return RESULTS[hand.outcome]
    if hand.outcome is Outcome.BROKE:
        return "Bust!"
    return f"{'Won' if hand.net > 0 else RESULTS[hand.outcome]} {abs(hand.net):,}"


def headline(round_: Round) -> str:
    if len(round_.hands) == 1 and not round_.insurance_net:
        return of_hand(round_, round_.hands[0])
    if not round_.net:
        return "Push"
    return f"{'Won' if round_.net > 0 else 'Lost'} {abs(round_.net):,}"


def weight_of(view: BlackjackView, round_: Round) -> float:
    """Of the gain or loss: 1 for a third of the bankroll, and at most 2."""
    if not view.rules.casino:
        return 0.4
    return min(2, math.sqrt(3 * abs(round_.net) / max(1, view.bankroll - round_.net)))


def _long_21(round_: Round) -> int:
    """The number of cards, if a hand made 21 with many and did not lose."""
    made = [len(h.cards) for h in round_.hands if count(h.cards)[0] == 21 and h.net >= 0]
    return longest if (longest := max(made, default=0)) >= _LONG_HAND else 0


def _house_pays(round_: Round) -> bool:
    """Whether the round was won by the house rule's own hand."""
    house = round_.rules.house
    won = [hand.cards for hand in round_.hands if hand.outcome is Outcome.WON and round_.net > 0]
    lucky = house.drawn_21_pays > 1 and any(count(cards)[0] == 21 for cards in won)
    return lucky or any(len(cards) == house.charlie for cards in won)


def banner(view: BlackjackView, round_: Round) -> Banner | None:
    told, weight = headline(round_), weight_of(view, round_)
    if any(hand.outcome is Outcome.NATURAL for hand in round_.hands):
        pays = f"Pays {view.rules.natural_odds}"
        return Banner("Blackjack!", pays, "blackjack", effect="chips", weight=max(1.1, weight))
    if _house_pays(round_):
        title = f"{view.rules.house.title}!"
        return Banner(title, told, "blackjack", effect="chips", weight=max(1, weight))
    if cards := _long_21(round_):
        title = f"{_NUMBERS.get(cards, cards)}-card 21!"
        return Banner(title, told, "blackjack", effect="chips", weight=min(2, 0.25 * cards))
    if round_.net < 0 and dealer_has_blackjack(round_):
        return Banner("Dealer’s blackjack", "", "bad-beat", theme.RED_SKIN, "", "jolt", 0.6)
    if round_.net > 0 and view.rules.casino and (weight >= 1 or round_.net >= 3 * view.last_bet):
        return Banner("Big win!", told, "big-win", effect="chips", weight=max(0.8, weight))
    if round_.net > 0 and view.tally.streak >= STREAK:
        return streak_banner(view.tally.streak, told)
    return None


def occasion(view: BlackjackView, round_: Round) -> Occasion:
    outcomes, dealer = {hand.outcome for hand in round_.hands}, count(round_.dealer)[0]
    margins = {dealer - count(hand.cards)[0] for hand in round_.hands}
    occasions: dict[Occasion, object] = {
        "natural": Outcome.NATURAL in outcomes,
        "long 21": _long_21(round_),
        "bust": outcomes == {Outcome.BROKE},
        "push": not round_.net,
        "streak": round_.net > 0 and view.tally.streak >= STREAK,
        "dealer busts": round_.net > 0 and dealer > 21,
        "won": round_.net > 0,
        "dealer's blackjack": dealer_has_blackjack(round_),
        "dealer's 21": dealer == 21 and len(round_.dealer) > 2,
        "close loss": margins == {1},
    }
    return next((name for name, applies in occasions.items() if applies), "lost")


def dealer_expression(round_: Round | None) -> str:
    if round_ is None or not round_.hole_up:
        return ""
    if not round_.is_over:
        return "stung" if count(round_.dealer)[0] > 21 else "thinking"
    return "stung" if round_.net > 0 else "pleased" if round_.net < 0 else ""
