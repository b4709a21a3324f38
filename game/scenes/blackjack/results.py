"""How a round of blackjack ended, as the felt says it."""

from game.engine.blackjack.state import Outcome, PlayerHand, Round, count
from game.scenes.table.felt import STREAK
from game.session.blackjack.view import BlackjackView
from game.session.blackjack.wording import RESULTS, dealer_has_blackjack
from game.session.phrases import listed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.flourish import Banner
from game.ui.layout import centred

PLATE = centred((640, 217), 590, 94)
"""Wide enough to cover the printed rules, which would show around a smaller plate."""


def colour_of(net: int) -> theme.Colour:
    return theme.MINT if net > 0 else theme.CORAL if net < 0 else theme.SKY


def of_hand(round_: Round, hand: PlayerHand) -> str:
    assert hand.outcome is not None
    if not (round_.rules.casino and hand.net):
        return RESULTS[hand.outcome]
    chips = f"{abs(hand.net):,}"
    with_chips = {
        Outcome.BROKE: f"Over 21: lost {chips}",
        Outcome.EVEN_MONEY: f"Won {chips}, even money",
        Outcome.SURRENDERED: f"Surrendered {chips}",
    }
    return with_chips.get(hand.outcome, f"{RESULTS[hand.outcome]} {chips}")


def headline(round_: Round) -> str:
    if len(round_.hands) == 1 and not round_.insurance_net:
        return of_hand(round_, round_.hands[0])
    if not round_.net:
        return "Push"
    return f"{'Won' if round_.net > 0 else 'Lost'} {abs(round_.net):,}"


def detail(round_: Round) -> str:
    if dealer_has_blackjack(round_):
        return "You both have blackjack" if round_.has_natural else "The dealer has blackjack"
    if [hand.outcome for hand in round_.hands] == [Outcome.BROKE]:
        return f"Your hand broke (over 21) with {count(round_.hands[0].cards)[0]}"
    totals = listed(str(count(hand.cards)[0]) for hand in round_.hands)
    return f"Your {totals} against the dealer’s {count(round_.dealer)[0]}"


def banner(view: BlackjackView, round_: Round) -> Banner | None:
    told, casino = headline(round_), view.rules.casino
    if any(hand.outcome is Outcome.NATURAL for hand in round_.hands):
        pays = f"Pays {view.rules.pays.replace(':', ' to ')}: you win {round_.net:,}"
        return Banner("Blackjack!", pays, "blackjack", effect="chips")
    if round_.net < 0 and dealer_has_blackjack(round_):
        face = "portraits/dealer-pleased"
        return Banner("Dealer’s blackjack", told, "bad-beat", theme.RED_SKIN, face, "jolt")
    if casino and round_.net >= min(3 * view.last_bet, view.bankroll / 4) > 0:
        return Banner("Big win!", f"{told}  ·  {detail(round_)}", "big-win", effect="chips")
    if round_.net > 0 and view.tally.streak >= STREAK:
        return Banner(f"{view.tally.streak} in a row!", f"{told}  ·  {detail(round_)}", "streak")
    return None


def dealer_expression(round_: Round | None) -> str:
    if round_ is None or not round_.hole_up:
        return ""
    if not round_.is_over:
        return "stung" if count(round_.dealer)[0] > 21 else "thinking"
    return "stung" if round_.net > 0 else "pleased" if round_.net < 0 else ""


def draw(canvas: Canvas, round_: Round) -> None:
    colour, (x, y) = colour_of(round_.net), PLATE.center
    canvas.box(PLATE, "#1a2330", 16, colour, 2, theme.WELL)
    canvas.text(headline(round_), (x, y - 14), theme.BANNER, colour, "centre", PLATE.width)
    canvas.text(detail(round_), (x, y + 28), theme.BODY, theme.IVORY, "centre", PLATE.width)
