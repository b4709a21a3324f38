"""The poker table, in words."""

from game.engine.cards import known
from game.engine.errors import IllegalActionError
from game.engine.poker.actions import Play, Raise
from game.engine.poker.betting import Options, raise_limit, why_capped
from game.engine.poker.rules import Structure
from game.engine.poker.view import SeatView
from game.odds.poker.draws import describe_holding
from game.session import coaching
from game.session.game import Command, Rebuy
from game.session.phrases import card_names, counted, listed
from game.session.poker.view import Glimpse, PokerView
from game.session.poker.wording import stakes_text
from game.terminal.console import TextTable, amount, expect_nothing_after

_PLAYS = ("fold", "f", "check", "call", "c", "raise", "r", "bet", "allin", "all-in", "all", "a")


class PokerText(TextTable[PokerView]):
    help = (
        "fold, check, call: your move.",
        "raise N: by N in EXTREME, to N in Hold'em. allin: the most allowed.",
        "rebuy: top up your chips between the hands of a cash game.",
    )

    def command(self, word: str, rest: str, view: PokerView) -> Command | None:
        if word == "rebuy":
            expect_nothing_after(word, rest)
            return Rebuy()
        if word not in _PLAYS or (word == "all" and rest != "in"):
            return None
        mine, options = view.mine, view.options
        if options is None:
            raise IllegalActionError("The hand is over. Deal the next one.")
        if word in ("raise", "r", "bet"):
            return Raise(view.me, _total(rest, options, view.hand.setup.structure))
        if word in ("call", "c") and rest:
            if amount(rest, "call") != options.to_call:
                raise IllegalActionError(f"A call costs {options.to_call:,}. To add more, raise.")
        elif word != "all":
            expect_nothing_after(word, rest)
        if word in ("fold", "f"):
            return mine.fold()
        if word == "check" and options.to_call:
            raise IllegalActionError(f"You cannot check: it costs {options.to_call:,} to call.")
        if word in ("check", "call", "c"):
            return mine.call()
        return _all_in(mine)

    def prompt(self, view: PokerView) -> str:
        options = view.options
        if options is None:
            if not view.seats[0].stack:
                return "You have no chips. Type rebuy, or leave to finish."
            rebuy = f", rebuy to add {view.rebuy:,}" if view.rebuy else ""
            return f"You have {view.seats[0].stack:,}. Type deal for the next hand{rebuy}, or quit."
        choices = ["fold", f"call {options.to_call:,}" if options.to_call else "check"]
        if view.hand.setup.house.all_in_or_fold and options.to_call:
            choices[1] = "allin"
        if options.can_raise:
            structure = view.hand.setup.structure
            how, base = structure.raise_word, structure.raise_base(options.level)
            low, high = options.min_raise_to - base, options.max_raise_to - base
            sizes = f"from {low:,} to {high:,}" if low < high else f"only {high:,}"
            choices += [f"raise N ({how} N, {sizes})", "allin"]
        stakes = f"Pot {view.hand.pot:,}; you have {view.mine.stack:,}."
        return f"{stakes} Type {listed(choices, 'or')}."

    def look(self, view: PokerView) -> list[str]:
        hand = view.hand
        lines = [f"Hand {view.number:,}, {stakes_text(view.stakes)}."]
        if view.house_note:
            lines.append(f"House rule: {view.house_note.rstrip('!')}.")
        if level := view.next_level:
            lines.append(f"In {counted(level.in_hands, 'hand')}: {stakes_text(level.stakes)}.")
        lines += [_seat(view, number) for number in range(len(view.seats))]
        lines.append(f"Board: {card_names(hand.board)}.")
        if cards := view.mine.cards:
            held = "You folded" if view.mine.me.folded else _holding(view)
            lines.append(f"Your cards: {card_names(cards)}. {held}.")
        lines += _glimpsed(view)
        lines.append("The hand is over." if hand.is_over else f"Pot: {hand.pot:,}.")
        return lines + ([f"{raise_limit(hand)}."] if view.options else [])

    def hint(self, view: PokerView, counting: bool) -> list[str]:
        if view.options is None:
            raise IllegalActionError("The coach advises when it is your turn.")
        return coaching.poker_hint(view)


def _glimpsed(view: PokerView) -> list[str]:
    glimpse = view.favoured or Glimpse()
    seen = [
        f"You have seen that {view.seats[seat].name} holds: {card_names(known(cards))}."
        for seat, cards in glimpse.held.items()
    ]
    coming = glimpse.next_card
    return seen + ([] if coming is None else [f"The next card will be the {coming.name}."])


def _holding(view: PokerView) -> str:
    return describe_holding(view.mine.cards, view.hand.board).summary.replace(" ·", ",")


def _all_in(mine: SeatView) -> Play:
    """The most allowed. That is a call only if a call is all that anyone could match."""
    hand, options = mine.hand, mine.options
    if not options.can_raise and not why_capped(hand, mine.player):
        raise IllegalActionError(f"{raise_limit(hand)}.")
    return mine.raise_to(options.max_raise_to)


def _total(rest: str, options: Options, structure: Structure) -> int:
    how, _, number = rest.partition(" ")
    if how not in ("by", "to"):
        how, number = structure.raise_word, rest
    return amount(number, "raise 50") + (options.level if how == "by" else 0)


def _seat(view: PokerView, number: int) -> str:
    seat, player = view.seats[number], view.player_at(number)
    facts = [counted(seat.stack, "chip")]
    facts += ["has the button"] if number == view.button else []
    if player is None or player.folded:
        facts.append("folded" if player else "out")
    else:
        facts += [f"bet {player.bet:,}"] if player.bet else []
        facts += ["all-in"] if player.all_in and not view.hand.is_over else []
        facts += (
            [f"shows {card_names(known(player.cards))}"] if known(player.cards) and number else []
        )
    return f"{seat.name}{'' if number else ' (you)'}: {', '.join(facts)}."
