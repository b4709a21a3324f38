"""What the log says of each poker event, in the window and in the terminal alike."""

from collections.abc import Iterator

from game.engine.cards import MaybeCards, known
from game.engine.poker import events
from game.engine.poker.betting import cost_to_call
from game.engine.poker.events import Verb
from game.engine.poker.ranking import rank_hand
from game.engine.poker.rules import Stakes
from game.engine.poker.state import Hand
from game.engine.poker.table import Table
from game.session.game import Line, Tone
from game.session.phrases import card_names, counted, listed, ordinal
from game.session.poker.showdown import runner_up, shown_ranks, winning_name


def stakes_text(stakes: Stakes) -> str:
    parts = [f"blinds {stakes.small_blind:,}/{stakes.big_blind:,}"] if stakes.big_blind else []
    parts += [f"ante {stakes.ante:,}"] if stakes.ante else []
    return ", ".join(parts) or "no blinds"


def house_note(table: Table, mine: MaybeCards) -> str:
    house, number = table.rules.house, table.hand_number
    if house.bomb_every > 1:
        wait = -number % house.bomb_every
        return f"in {counted(wait, 'hand')}" if wait else "this hand!"
    if house.cards_up and mine:
        return f"they see your {known(mine)[0].name}"
    if house.last_hand:
        left = house.last_hand + 1 - number
        return f"{left} hands left" if left > 1 else "last hand!"
    return f"you have {table.bounties[0] / 100:g}" if table.bounties else ""


def pot_name(index: int, pot_count: int) -> str:
    if pot_count == 1:
        return "the pot"
    if index == 0:
        return "the main pot"
    return "the side pot" if pot_count == 2 else f"side pot {index}"


def lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]


def with_article(hand_name: str) -> str:
    """As it goes in a sentence: "a pair of aces", but "two pair"."""
    single = hand_name.startswith(("Pair", "Straight", "Flush", "Full", "Royal"))
    return "a " * single + lower_first(hand_name)


def out_of_chips(name: str | None, place: int) -> Line:
    """With no name, it is the player."""
    where = f", in {ordinal(place)} place" if place else ""
    who, tone = ("You are", Tone.BAD) if name is None else (f"{name} is", Tone.PLAIN)
    return Line(f"{who} out of chips{where}.", tone)


def _blind_name(hand: Hand, player: int) -> str:
    due, big = hand.setup.blinds, hand.setup.big_blind
    if player in hand.setup.late:
        return "a late blind"
    if due[player] > big:
        return "a straddle"
    # Of two equal blinds, the small one is posted first.
    big_to_come = any(
        blind == big and other.stack and not other.bet
        for blind, other in zip(due, hand.players, strict=True)
    )
    return "the small blind" if due[player] < big or big_to_come else "the big blind"


class Narrator:
    """Words for one hand. `me` is spoken to as "you"; with None, everyone goes by name."""

    def __init__(self, number: int, me: int | None) -> None:
        self._number = number
        self._me = me

    def lines(self, event: events.Event, hand: Hand) -> list[Line]:
        """`hand` is the view just after the event."""
        lines = list(self._tell(event, hand))
        if self._me is not None and hand.turn == self._me:
            cost = cost_to_call(hand, self._me)
            price = f"{cost:,} to call" if cost else "free to check"
            lines.append(Line(f"Your turn: {price}.", Tone.TURN))
        return lines

    def _does(self, hand: Hand, player: int, verb: str) -> str:
        return f"You {verb}" if player == self._me else f"{hand.setup.names[player]} {verb}s"

    def _tell(self, event: events.Event, hand: Hand) -> Iterator[Line]:
        match event:
            case events.HandStarted():
                yield Line(f"Hand {self._number:,}.", Tone.HEADING)
                if hand.setup.house.bomb_every > 1:
                    yield Line("Bomb pot! Straight to the flop.", Tone.TURN)
                if dead := hand.setup.dead_money:
                    yield Line(f"The house adds {dead:,} to the pot.")
            case events.AntesPosted(amounts):
                yield Line(f"Antes put {sum(amounts):,} in the pot.")
            case events.BlindPosted(player, amount):
                blind = _blind_name(hand, player)
                all_in = ", all-in" if hand.players[player].all_in else ""
                yield Line(f"{self._does(hand, player, 'post')} {blind}, {amount:,}{all_in}.")
            case events.HoleDealt(player) if (
                player == self._me and None in hand.players[player].cards
            ):
                yield Line("Your cards were not recorded.")
            case events.HoleDealt(player) if player == self._me:
                yield Line(f"Your cards: {card_names(hand.players[player].cards)}.")
            case events.HoleDealt(player) if hand.setup.house.cards_up:
                up = card_names(hand.players[player].cards[:1])
                yield Line(f"{self._does(hand, player, 'show')} the {up}.")
            case events.BonusPaid(player, amounts):
                paid = f"{self._does(hand, player, 'collect')} a bonus of {sum(amounts):,}"
                tone = Tone.GOOD if player == self._me else Tone.PLAIN
                yield Line(f"{hand.setup.house.title}! {paid}.", tone)
            case events.Acted():
                yield Line(self._play(event, hand))
            case events.BetReturned(player, amount):
                yield Line(f"{self._does(hand, player, 'take')} back {amount:,}, uncalled.")
            case events.BoardDealt(street, cards):
                yield Line(f"{street.name.capitalize()}: {card_names(cards)}.")
                # Hands that were shown before the river could not be named then.
                for player, rank in shown_ranks(hand).items() if len(hand.board) == 5 else ():
                    yield Line(f"{self._does(hand, player, 'hold')} {with_article(rank.name)}.")
            case events.Shown(player, cards) if known(cards):
                seven = known(cards) + hand.board
                named = f": {lower_first(rank_hand(seven).name)}" if len(seven) == 7 else ""
                yield Line(f"{self._does(hand, player, 'show')} {card_names(cards)}{named}.")
            case events.Shown(player) | events.Mucked(player):
                yield Line(f"{self._does(hand, player, 'muck')}.")
            case events.PotAwarded():
                if event.rank and (beaten := runner_up(hand, event)):
                    held = with_article(beaten.rank.name_against(event.rank))
                    pot = f" {pot_name(event.index, event.pot_count)}" * (event.pot_count > 1)
                    yield Line(f"{self._does(hand, beaten.player, 'lose')}{pot} with {held}.")
                mine = any(player == self._me for player, _ in event.shares)
                yield Line(self._award(event, hand), Tone.GOOD if mine else Tone.PLAIN)

    def _play(self, event: events.Acted, hand: Hand) -> str:
        text = self._does(hand, event.player, event.verb)
        if hand.setup.house.all_in_or_fold and event.verb is Verb.CALL:
            return f"{self._does(hand, event.player, 'move')} all-in for {event.total:,}."
        if event.verb in (Verb.CALL, Verb.BET):
            text += f" {event.paid:,}"
        elif event.verb is Verb.RAISE and hand.setup.structure.raises_by:
            text += f" by {event.paid - event.to_call:,}, to {event.total:,}"
        elif event.verb is Verb.RAISE:
            text += f" to {event.total:,}"
        return text + (", all-in." if event.all_in else ".")

    def _award(self, event: events.PotAwarded, hand: Hand) -> str:
        pot = f"{pot_name(event.index, event.pot_count)} of {event.amount:,}"
        if not event.amount:
            pot = "the hand, with nothing in the pot"
        how = f": {lower_first(winning_name(hand, event))}" if event.rank else ""
        if len(event.shares) == 1:
            return f"{self._does(hand, event.shares[0][0], 'win')} {pot}{how}."
        shares = sorted(event.shares, key=lambda share: share[0] != self._me)
        winners = listed(
            ("You" if player == self._me else hand.setup.names[player])
            + (f" ({won:,})" if event.amount else "")
            for player, won in shares
        )
        return f"{winners} split {pot}{how}."
