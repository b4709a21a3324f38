"""Which bets and moves are allowed: the one source of legality."""

from game.engine.blackjack.rules import BET_STEP, MAX_BANKROLL
from game.engine.blackjack.state import POINTS, Move, Round, RoundPhase
from game.engine.errors import IllegalActionError

MAX_HANDS = 4
_ANSWERS_TO_OFFER = (Move.INSURE, Move.DECLINE)


def largest_bet(bankroll: int) -> int:
    return min(bankroll - bankroll % BET_STEP, MAX_BANKROLL)


def check_bet(bet: int, bankroll: int) -> None:
    if bankroll < BET_STEP:
        raise IllegalActionError(f"You are out of chips: the smallest bet is {BET_STEP}.")
    most = largest_bet(bankroll)
    if bet % BET_STEP or not BET_STEP <= bet <= most:
        raise IllegalActionError(f"Bet a multiple of {BET_STEP}, from {BET_STEP} to {most:,}.")


def legal_moves(round_: Round) -> tuple[Move, ...]:
    return tuple([move for move in Move if not why_not(round_, move)])


def why_not(round_: Round, move: Move) -> str:
    """The rule that forbids the move now, or nothing if it is allowed."""
    answers_offer = move in _ANSWERS_TO_OFFER
    if round_.phase is RoundPhase.INSURANCE:
        if not answers_offer:
            return "First say yes or no to insurance."
        affordable = round_.offers_even_money or round_.bankroll >= round_.hand.bet // 2
        return "" if move is Move.DECLINE or affordable else "You have too few chips to insure."
    if answers_offer:
        return "Insurance is not on offer."
    if round_.phase is not RoundPhase.PLAYER:
        return "The round is over." if round_.is_over else "Cards are still being dealt."
    if move is Move.HIT or move is Move.STAND:
        return ""
    return _why_not_casino_move(round_, move)


def _why_not_casino_move(round_: Round, move: Move) -> str:
    rules, hand, was_split = round_.rules, round_.hand, len(round_.hands) > 1
    if not rules.casino:
        return "Classic Blackjack has only hit and stand."
    if move is Move.SURRENDER and not rules.surrender:
        return "This table does not offer surrender."
    if len(hand.cards) != 2:
        return f"You can {move} only on your first two cards."
    if move is Move.SURRENDER:
        return "You cannot surrender after a split." if was_split else ""
    if move is Move.DOUBLE and was_split and not rules.double_after_split:
        return "This table does not allow a double after a split."
    if move is Move.SPLIT and POINTS[hand.cards[0]] != POINTS[hand.cards[1]]:
        return "You can split only two cards of equal value."
    if move is Move.SPLIT and len(round_.hands) == MAX_HANDS:
        return "You can split to four hands at most."
    if move is Move.DOUBLE and round_.doubles_free:
        return ""
    return f"You have too few chips to {move}." if round_.bankroll < hand.bet else ""
