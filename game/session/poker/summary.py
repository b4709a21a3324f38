"""How a game of poker ended."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.bots.registry import PERSONALITIES, YARDSTICKS, is_custom
from game.engine.poker.table import Table, prize_of
from game.session.game import Finisher, Summary, Tally
from game.session.phrases import counted, ordinal, signed
from game.session.poker.view import Seat

_STYLES = {"station": "calling station"}
_PODIUM_HEADLINES = {2: "Runner-up!", 3: "Third place!"}


def finishers(
    table: Table, seats: Sequence[Seat], bots: Sequence[str], pool: int
) -> tuple[Finisher, ...]:
    """Best first. Those who play on are ranked by their chips, above a player who has left."""
    playing = [number for number, place in enumerate(table.places) if not place]
    playing.sort(key=lambda n: (bool(table.prizes) and n == 0, table.bought[n] - seats[n].stack))
    places = [place or playing.index(n) + 1 for n, place in enumerate(table.places)]
    ranked = replace(table, places=tuple(places))
    found = [
        Finisher(
            seat.name,
            seat.portrait,
            places[number],
            prize_of(ranked, number, pool),
            settled=number not in playing or number == 0,
            style="your own bot" if is_custom(bot) else _STYLES.get(bot.lower(), bot.lower()),
            manner=(PERSONALITIES | YARDSTICKS).get(bot.lower(), ""),
            is_player=number == 0,
        )
        for number, (seat, bot) in enumerate(zip(seats, bots, strict=True))
    ]
    return tuple(sorted(found, key=lambda finisher: finisher.place))


def summarise(
    table: Table, seats: Sequence[Seat], bots: Sequence[str], tally: Tally, pool: int
) -> Summary:
    rules, chips, field = table.rules, seats[0].stack, finishers(table, seats, bots, pool)
    me, net = next(each for each in field if each.is_player), chips - table.bought[0]
    place, hands = table.places[0], counted(table.hand_number, "hand")
    if place == 1:
        headline = "You win the tournament!" if table.prizes else "You have all the chips!"
        headline = "You win!" if len(table.seated) > 1 else headline
        beaten = counted(rules.seats - table.places.count(1), "opponent")
        detail = f"You {'beat' if len(table.seated) > 1 else 'outlasted'} {beaten} in {hands}."
    elif place or table.prizes:
        headline = (
            ("Time is up" if chips else "Out of chips") if place else "You left the tournament"
        )
        if place and me.prize:
            headline = _PODIUM_HEADLINES.get(place, "In the prizes!")
        detail = f"You finished {ordinal(me.place)} of {rules.seats}, after {hands}."
    else:
        headline = "You cashed out" if rules.rule_set.rebuys else "You left the table"
        outcome = f"{abs(net):,} {'up' if net > 0 else 'down'}" if net else "even"
        detail = f"You are {outcome} after {hands}."
    if table.prizes:
        net = me.prize - pool // rules.seats
        detail += f" Your prize is {me.prize:,}." if me.prize else ""
    figures = (
        ("Chips", f"{chips:,}"),
        ("Result", signed(net)),
        ("Hands won", f"{tally.won:,} of {table.hand_number:,}"),
        ("Biggest pot", f"{tally.biggest_win:,}"),
        ("Most chips", f"{tally.most_chips:,}"),
        ("Longest streak", f"{tally.longest_streak:,}"),
    )
    triumph = place == 1 or (net > 0 and bool(place or not table.prizes))
    return Summary(headline, detail, triumph, figures, field, has_podium=bool(table.prizes))
