"""What each legal move is worth, given the player's view of a round and the cards unseen."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from game.engine.blackjack.moves import MAX_HANDS, legal_moves
from game.engine.blackjack.rules import BET_STEP, BlackjackRules
from game.engine.blackjack.shoe import Composition, composition, full_shoe, on_table
from game.engine.blackjack.state import POINTS, Move, Round, RoundPhase, count
from game.engine.errors import IllegalActionError
from game.odds.blackjack.dealer import BROKE, Position, dealer_chances
from game.odds.blackjack.draws import VALUES, Total
from game.odds.blackjack.hand import solve, split_value

SURRENDER_VALUE = -0.5


def natural_value(rules: BlackjackRules) -> float:
    return rules.natural_win(BET_STEP) / BET_STEP


def move_values(seen: Round, left: Composition) -> dict[Move, float]:
    """The expected value in bets of each legal move, with the best play after it.

    After the dealer's peek it is given that there is no natural. After a split it is that of the
    active hand. The answers to an offer of insurance are valued as the whole round.
    """
    if seen.phase is RoundPhase.INSURANCE:
        return _insurance_values(seen, left)
    if seen.phase is not RoundPhase.PLAYER:
        raise IllegalActionError("There is no move to make now.")
    position = _after_peek(seen, left)
    if seen.has_natural:
        return {Move.STAND: natural_value(seen.rules)}
    stand, hit, double = _unsplit_values(_total(seen), position)
    if seen.rules.casino and count(seen.hand.cards)[0] == 21:
        return {Move.STAND: stand}
    values = {Move.HIT: hit, Move.STAND: stand, Move.DOUBLE: double}
    values[Move.SURRENDER] = SURRENDER_VALUE
    return {
        move: _split_value(seen, position) if move is Move.SPLIT else values[move]
        for move in legal_moves(seen)
    }


def bust_chance(seen: Round, left: Composition) -> float:
    """The chance that one more card takes the active hand over 21."""
    position = _after_peek(seen, left)
    if sum(left) == 1:
        weights = np.array(position.discards)
    else:
        weights = np.array(left) * position.no_natural(np.array(left) - np.eye(10, dtype=np.int64))
    return float(weights[_total(seen).pips + VALUES > 21].sum() / weights.sum())


def dealer_bust_chance(seen: Round, left: Composition) -> float:
    """The chance that the dealer goes over 21 if the player draws no more."""
    chances = dealer_chances(_after_peek(seen, left), np.array([left]))[:, 0]
    return max(0.0, float(chances[BROKE] / chances.sum()))


def _total(seen: Round) -> Total:
    return Total.of(POINTS[card] for card in seen.hand.cards)


def _position(seen: Round, left: Composition) -> Position:
    rules = seen.rules
    out = zip(full_shoe(rules), composition(on_table(seen)), left, strict=True)
    discards = tuple(full - showing - unseen for full, showing, unseen in out)
    if min(*left, *discards) < 0:
        raise IllegalActionError("The shoe does not hold all of these cards.")
    if not sum(left):
        raise IllegalActionError("No card is left to be the dealer's hole card.")
    upcard = Total.of([seen.upcard_points])
    return Position(upcard, left, discards, rules.hit_soft_17, rules.casino)


def _after_peek(seen: Round, left: Composition) -> Position:
    position = _position(seen, left)
    if not position.no_natural(np.array([left]))[0]:
        raise IllegalActionError("Every card left gives the dealer a natural, so there is no move.")
    return position


@lru_cache(maxsize=64)
def _unsplit_values(hand: Total, position: Position) -> tuple[float, float, float]:
    return solve(hand, position).moves()


def _split_value(seen: Round, position: Position) -> float:
    spare_bets = seen.bankroll // seen.hand.bet - 1
    return split_value(
        POINTS[seen.hand.cards[0]],
        position,
        may_double=seen.rules.double_after_split and spare_bets > 0,
        resplits=min(MAX_HANDS - len(seen.hands) - 1, spare_bets),
        waiting=len(seen.hands) - seen.active - 1,
    )


def _insurance_values(seen: Round, left: Composition) -> dict[Move, float]:
    natural = 1 - float(_position(seen, left).no_natural(np.array([left]))[0])

    def main_bet(bankroll: int) -> float:
        against_natural = 0 if seen.has_natural else -natural
        if natural == 1:
            return against_natural
        played_on = move_values(replace(seen, phase=RoundPhase.PLAYER, bankroll=bankroll), left)
        return against_natural + (1 - natural) * max(played_on.values())

    def value(move: Move) -> float:
        if move is Move.DECLINE:
            return main_bet(seen.bankroll)
        if seen.offers_even_money:
            return 1.0
        return main_bet(seen.bankroll - seen.hand.bet // 2) + natural - (1 - natural) / 2

    return {move: value(move) for move in legal_moves(seen)}
