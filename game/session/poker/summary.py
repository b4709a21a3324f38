"""How a game of poker ended."""

from game.engine.poker.table import Table
from game.session.game import Summary
from game.session.phrases import counted, ordinal, signed
from game.session.tally import Tally


def summarise(table: Table, chips: int, tally: Tally) -> Summary:
    rules, place, net = table.rules, table.places[0], chips - table.bought[0]
    hands = counted(table.hand_number, "hand")
    if place == 1:
        headline = "You win the tournament!" if table.prizes else "You have all the chips!"
        detail = f"You outlasted {counted(rules.seats - 1, 'opponent')} in {hands}."
    elif place:
        headline = "Out of chips"
        detail = f"You finished {ordinal(place)} of {rules.seats}, after {hands}."
    elif table.prizes:
        headline = "You left the tournament"
        detail = f"You finished {ordinal(len(table.seated))} of {rules.seats}, after {hands}."
    else:
        headline = "You cashed out" if rules.rule_set.rebuys else "You left the table"
        outcome = f"{abs(net):,} {'up' if net > 0 else 'down'}" if net else "level"
        detail = f"You are {outcome} after {hands}."
    figures = (
        ("Chips", f"{chips:,}"),
        ("Result", signed(net)),
        ("Hands won", f"{tally.won:,} of {table.hand_number:,}"),
        ("Biggest pot", f"{tally.biggest_win:,}"),
        ("Most chips", f"{tally.most_chips:,}"),
        ("Longest streak", f"{tally.longest_streak:,}"),
    )
    triumph = place == 1 or (net > 0 and not table.prizes)
    return Summary(headline, detail, triumph, figures)
