"""What the log says of each blackjack event, in the window and in the terminal alike."""

from collections.abc import Iterator

from game.engine.blackjack import events
from game.engine.blackjack.rules import BlackjackRules
from game.engine.blackjack.state import Move, Outcome, Round, RoundPhase, count, total_name
from game.engine.cards import known
from game.session.game import Line, Tally, Tone
from game.session.phrases import card_names, counted

RESULTS = {
    Outcome.WON: "Won",
    Outcome.NATURAL: "Blackjack! Won",
    Outcome.EVEN_MONEY: "Won even money",
    Outcome.PUSH: "Push",
    Outcome.LOST: "Lost",
    Outcome.BROKE: "Broke (over 21)",
    Outcome.SURRENDERED: "Surrendered",
    Outcome.FORFEITED: "Forfeited",
}


def dealer_has_blackjack(seen: Round) -> bool:
    return seen.rules.casino and len(seen.dealer) == 2 and count(seen.dealer)[0] == 21


def tally_text(tally: Tally) -> str:
    return f"Won {tally.won:,}, lost {tally.lost:,}, pushed {tally.pushed:,}"


def house_rules(rules: BlackjackRules) -> list[str]:
    """The table's rules in short, as they are printed on the felt."""
    dealer = "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on all 17s"
    if not rules.casino:
        return ["Closest to 21 wins", dealer, "Equal totals push"]
    extras = [] if rules.house.dealer_shows else ["Insurance pays 2 to 1"]
    extras += [counted(rules.decks, "pack")]
    extras += [] if rules.double_after_split else ["No double after split"]
    extras += ["Late surrender"] if rules.surrender else []
    return [f"Blackjack pays {rules.natural_odds}", dealer, " · ".join(extras)]


def lines(event: events.Event, seen: Round, number: int, tally: Tally | None) -> list[Line]:
    """`seen` is the player's view just after the event."""
    told = list(_tell(event, seen, number))
    if isinstance(event, events.RoundEnded) and tally:
        told.append(Line(f"{tally_text(tally)}."))
    if seen.phase is RoundPhase.INSURANCE:
        insurance = f"Insurance for {seen.hand.bet // 2:,}?"
        told.append(Line("Even money?" if seen.offers_even_money else insurance, Tone.TURN))
    elif seen.phase is RoundPhase.PLAYER:
        which = f" on hand {seen.active + 1}" if len(seen.hands) > 1 else ""
        totals = f"{total_name(seen.hand.cards)} against {total_name(seen.dealer)}"
        told.append(Line(f"Your turn{which}: {totals}.", Tone.TURN))
    return told


def _tone(net: int) -> Tone:
    return Tone.GOOD if net > 0 else Tone.BAD if net < 0 else Tone.PLAIN


def _tell(event: events.Event, seen: Round, number: int) -> Iterator[Line]:
    match event:
        case events.RoundStarted():
            bet = f" You bet {seen.hand.bet:,}." if seen.rules.casino else ""
            yield Line(f"Round {number:,}.{bet}", Tone.HEADING)
        case events.PlayerDealt(index) if len(seen.dealer) == 2:
            cards = seen.hands[index].cards
            who = f"Hand {index + 1} gets" if len(seen.hands) > 1 else "You get"
            yield Line(f"{who} the {card_names(cards[-1:])}: {total_name(cards)}.")
        case events.DealerDealt() if len(seen.dealer) == 2:
            yield Line(f"Your cards: {card_names(seen.hand.cards)}: {total_name(seen.hand.cards)}.")
            yield Line(f"Dealer shows the {card_names(known(seen.dealer))}.")
        case events.HoleTurned() if seen.rules.house.dealer_shows:
            if dealer_has_blackjack(seen):
                yield Line("Dealer has blackjack.", Tone.PLAIN if seen.has_natural else Tone.BAD)
        case events.DealerDealt() | events.HoleTurned() if seen.hole_up:
            verb = "draws" if isinstance(event, events.DealerDealt) else "turns up"
            total = total_name(seen.dealer)
            total += ", broke (over 21)" if count(seen.dealer)[0] > 21 else ""
            yield Line(f"Dealer {verb} the {card_names(seen.dealer[-1:])}: {total}.")
            if dealer_has_blackjack(seen):
                yield Line("Dealer has blackjack.", Tone.PLAIN if seen.has_natural else Tone.BAD)
        case events.Moved(move, index):
            yield Line(_move(move, index, seen))
        case events.Peeked(natural):
            yield Line(f"Dealer peeks: {'blackjack' if natural else 'no blackjack'}.")
            if net := seen.insurance_net:
                yield Line(f"Insurance {'pays' if net > 0 else 'loses'} {abs(net):,}.", _tone(net))
        case events.HandSettled(index):
            yield Line(_result(index, seen), _tone(seen.hands[index].net))
        case events.RoundEnded() if seen.rules.casino:
            yield Line(_balance(seen))


def _balance(seen: Round) -> str:
    if len(seen.hands) == 1 and not seen.insurance_net:
        return f"You have {counted(seen.bankroll, 'chip')}."
    net = f"{abs(seen.net):,} {'up' if seen.net > 0 else 'down'}" if seen.net else "even"
    return f"You are {net} on the round, and have {counted(seen.bankroll, 'chip')}."


def _move(move: Move, index: int, seen: Round) -> str:
    if move is Move.STAND:
        return f"You stand on {total_name(seen.hands[index].cards)}."
    if move is Move.DOUBLE and seen.hands[index].free_bet:
        return f"You double, with {seen.hands[index].free_bet:,} of the house's."
    if move is Move.DOUBLE:
        return f"You double to {seen.hands[index].bet:,}."
    if move in (Move.INSURE, Move.DECLINE):
        offer = "even money" if seen.offers_even_money else "insurance"
        return f"You {'take' if move is Move.INSURE else 'decline'} {offer}."
    return f"You {move}."


def _result(index: int, seen: Round) -> str:
    hand = seen.hands[index]
    chips = f" {abs(hand.net):,}" if seen.rules.casino else ""
    totals = f"{count(hand.cards)[0]} against {count(seen.dealer)[0]}"
    if dealer_has_blackjack(seen):
        mine = "blackjack" if seen.has_natural else count(hand.cards)[0]
        totals = f"{mine} against the dealer's blackjack"
    elif len(hand.cards) == seen.rules.house.charlie:
        totals = f"{len(hand.cards)} cards without going over"
    # Where there are chips to run out of, it must be plain that only the hand broke.
    broke = f"Your hand broke (over 21): you lost{chips}." if chips else "You broke (over 21)."
    told = {
        Outcome.WON: f"You won{chips}: {totals}.",
        Outcome.NATURAL: f"Blackjack! You won{chips}.",
        Outcome.EVEN_MONEY: f"You won{chips}, even money.",
        Outcome.PUSH: f"Push: {totals}.",
        Outcome.LOST: f"You lost{chips}: {totals}.",
        Outcome.BROKE: broke,
        Outcome.SURRENDERED: f"You lost{chips}, half the bet.",
        Outcome.FORFEITED: f"You forfeited{chips or ' the round'}.",
    }
    assert hand.outcome is not None
    return (f"Hand {index + 1}: " if len(seen.hands) > 1 else "") + told[hand.outcome]
