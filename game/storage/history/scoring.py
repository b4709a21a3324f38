"""What a finished hand counts for, worked out from its record."""

from msgspec.structs import replace

from game.engine.blackjack.record import RoundRecord, final_round
from game.engine.cards import write_cards
from game.engine.errors import GameError
from game.engine.poker.events import Street, Verb
from game.engine.poker.habits import Habits
from game.engine.poker.record import HandRecord, final_hand
from game.storage.history.entries import PlayedHand, Totals


def score(hand: PlayedHand) -> tuple[Totals, str]:
    """The hand's part in every total, before any grading, and the player's cards as text."""
    if isinstance(hand.record, HandRecord) != (hand.game == "poker"):
        raise GameError(f"the record is not one of {hand.game}")
    if isinstance(hand.record, HandRecord):
        return _poker(hand.record, hand.seat)
    return _blackjack(hand.record)


def _outcome(net: int, unit: int) -> Totals:
    return Totals(1, int(net > 0), int(net < 0), int(net == 0), net, net / unit, net / unit)


def _blackjack(record: RoundRecord) -> tuple[Totals, str]:
    round_ = final_round(record)
    if not round_.is_over:
        raise GameError("the round is not finished")
    cards = " / ".join(write_cards(hand.cards, " ") for hand in round_.hands)
    if record.rules.casino:
        return _outcome(round_.net, record.bet), cards
    return replace(_outcome(round_.net, 1), net=0), cards


def _poker(record: HandRecord, seat: int) -> tuple[Totals, str]:
    hand = final_hand(record)
    if not hand.is_over:
        raise GameError("the hand is not finished")
    if not 0 <= seat < len(hand.players):
        raise GameError(f"the hand has no player {seat + 1}")
    me, acts = hand.players[seat], [act for act in hand.history if act.player == seat]
    early = [act.verb for act in acts if act.street is Street.PREFLOP]
    habits = Habits.of(hand.history, seat)
    net = me.stack - record.setup.stacks[seat]
    showdown = not me.folded and len(hand.live) > 1
    totals = replace(
        _outcome(net, record.setup.big_blind),
        pushed=int(net == 0 and not me.folded),
        entered=habits.entered,
        raised=habits.raised_preflop,
        bets=habits.bets_after_flop,
        calls=habits.calls_after_flop,
        flops=int(bool(hand.board) and Verb.FOLD not in early),
        showdowns=int(showdown),
        showdowns_won=int(showdown and hand.won_by(seat) > 0),
    )
    return totals, write_cards(me.cards, " ")
