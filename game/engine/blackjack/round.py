"""The flow of a round: `start` it, then `apply` one card or move after another."""

from msgspec.structs import replace

from game.engine.blackjack import events
from game.engine.blackjack.events import RoundStep
from game.engine.blackjack.moves import check_bet, why_not
from game.engine.blackjack.rules import BlackjackRules
from game.engine.blackjack.state import (
    POINTS,
    Forfeit,
    Move,
    Outcome,
    PlayerHand,
    Round,
    RoundPhase,
    count,
)
from game.engine.cards import Card
from game.engine.errors import IllegalActionError

Action = Card | Move | Forfeit
"""Dealing is an action too: the card that is dealt."""

_HALF_STAKES_WON = {
    Outcome.WON: 2,
    Outcome.EVEN_MONEY: 2,
    Outcome.PUSH: 0,
    Outcome.SURRENDERED: -1,
    Outcome.LOST: -2,
    Outcome.BROKE: -2,
    Outcome.FORFEITED: -2,
}
"""A natural is missing, as the table's rules say what it pays."""


def start(rules: BlackjackRules, bankroll: int = 0, bet: int = 0) -> list[RoundStep]:
    if rules.casino:
        check_bet(bet, bankroll)
    elif bet:
        raise IllegalActionError("Classic Blackjack has no bets.")
    return [RoundStep(events.RoundStarted(), Round(rules, bankroll - bet, (PlayerHand((), bet),)))]


def apply(round_: Round, action: Action) -> list[RoundStep]:
    """All that follows from the action, or `IllegalActionError`. The last step is the new round."""
    if isinstance(action, str):  # No card is text, and this is quicker than asking an enum.
        if action is Forfeit.LEAVE:
            return _forfeit(round_)
        if refusal := why_not(round_, action):
            raise IllegalActionError(refusal)
        return _move(round_, action)
    if round_.phase is RoundPhase.DEALING:
        return _deal(round_, action)
    if round_.phase is not RoundPhase.DEALER:
        raise IllegalActionError("No card is due.")
    round_ = replace(round_, dealer=(*round_.dealer, action))
    return _dealer_plays([RoundStep(events.DealerDealt(), round_)])


def seen_by_player(round_: Round) -> Round:
    """The round without the dealer's hole card, while that is face down."""
    if round_.hole_up or len(round_.dealer) < 2 or round_.rules.house.dealer_shows:
        return round_
    return replace(round_, dealer=(round_.dealer[0], None))


def _entering(steps: list[RoundStep], phase: RoundPhase) -> list[RoundStep]:
    last = steps[-1]
    if last.round.phase is not phase:
        steps[-1] = RoundStep(last.event, replace(last.round, phase=phase))
    return steps


def _deal(round_: Round, card: Card) -> list[RoundStep]:
    index, dealer = round_.active, round_.dealer
    hand = round_.hands[index]
    opening = len(dealer) < 2
    if opening and len(hand.cards) > len(dealer):
        steps = [RoundStep(events.DealerDealt(), replace(round_, dealer=(*dealer, card)))]
        return _open_play(steps) if dealer else steps
    hand = PlayerHand((*hand.cards, card), hand.bet, hand.doubled, free_bet=hand.free_bet)
    round_ = replace(round_, hands=round_.hands_with(index, hand))
    steps = [RoundStep(events.PlayerDealt(index), round_)]
    if opening:
        return steps
    total = count(hand.cards)[0]
    if total > 21:
        _settle_hand(_entering(steps, RoundPhase.SETTLING), index, Outcome.BROKE)
        return _next_hand(steps)
    if len(hand.cards) == round_.rules.house.charlie:
        _settle_hand(_entering(steps, RoundPhase.SETTLING), index, Outcome.WON)
        return _next_hand(steps)
    split_ace = len(round_.hands) > 1 and POINTS[hand.cards[0]] == 1
    if hand.doubled or split_ace or (total == 21 and round_.rules.casino):
        return _next_hand(steps)
    return _entering(steps, RoundPhase.PLAYER)


def _open_play(steps: list[RoundStep]) -> list[RoundStep]:
    round_ = steps[-1].round
    if not round_.rules.casino:
        return _entering(steps, RoundPhase.PLAYER)
    if round_.upcard_points == 1 and not round_.rules.house.dealer_shows:
        return _entering(steps, RoundPhase.INSURANCE)
    return _peek(steps)


def _peek(steps: list[RoundStep]) -> list[RoundStep]:
    round_ = steps[-1].round
    natural = False
    if round_.rules.house.dealer_shows:
        natural = count(round_.dealer)[0] == 21
    elif round_.upcard_points in (1, 10):
        natural = count(round_.dealer)[0] == 21
        if stake := round_.insurance:
            net = 2 * stake if natural else -stake
            bankroll = round_.bankroll + stake + net
            round_ = replace(round_, bankroll=bankroll, insurance=0, insurance_net=net)
        steps.append(RoundStep(events.Peeked(natural), round_))
    if natural or round_.has_natural:
        return _finish(_turn_hole(steps))
    return _entering(steps, RoundPhase.PLAYER)


def _move(round_: Round, move: Move) -> list[RoundStep]:
    index, hand = round_.active, round_.hand
    event = events.Moved(move, index)
    if move is Move.HIT:
        return [RoundStep(event, replace(round_, phase=RoundPhase.DEALING))]
    if move is Move.STAND:
        return _next_hand([RoundStep(event, replace(round_, phase=RoundPhase.SETTLING))])
    if move is Move.DOUBLE or move is Move.SPLIT:
        free = hand.bet if move is Move.DOUBLE and round_.doubles_free else 0
        if move is Move.DOUBLE:
            new = [PlayerHand(hand.cards, 2 * hand.bet - free, doubled=True, free_bet=free)]
        else:
            new = [PlayerHand((card,), hand.bet) for card in hand.cards]
        hands = (*round_.hands[:index], *new, *round_.hands[index + 1 :])
        bankroll = round_.bankroll - hand.bet + free
        return [
            RoundStep(
                event, replace(round_, hands=hands, bankroll=bankroll, phase=RoundPhase.DEALING)
            )
        ]
    round_ = replace(round_, phase=RoundPhase.SETTLING)
    if move is Move.DECLINE:
        return _peek([RoundStep(event, round_)])
    if move is Move.INSURE and not round_.offers_even_money:
        stake = hand.bet // 2
        round_ = replace(round_, bankroll=round_.bankroll - stake, insurance=stake)
        return _peek([RoundStep(event, round_)])
    steps = [RoundStep(event, round_)]
    _settle_hand(steps, index, Outcome.EVEN_MONEY if move is Move.INSURE else Outcome.SURRENDERED)
    return _finish(_turn_hole(steps))


def _forfeit(round_: Round) -> list[RoundStep]:
    if round_.phase not in (RoundPhase.PLAYER, RoundPhase.INSURANCE):
        raise IllegalActionError("A round can be left only on the player's turn.")
    steps = [
        RoundStep(events.HoleTurned(), replace(round_, hole_up=True, phase=RoundPhase.SETTLING))
    ]
    for index, hand in enumerate(round_.hands):
        if hand.outcome is None:
            _settle_hand(steps, index, Outcome.FORFEITED)
    return _finish(steps)


def _next_hand(steps: list[RoundStep]) -> list[RoundStep]:
    event, round_ = steps[-1].event, steps[-1].round
    if round_.active + 1 < len(round_.hands):
        steps[-1] = RoundStep(
            event, replace(round_, active=round_.active + 1, phase=RoundPhase.DEALING)
        )
        return steps
    for hand in round_.hands:
        if hand.outcome is None:
            return _dealer_plays(_turn_hole(steps))
    return _finish(_turn_hole(steps))


def _turn_hole(steps: list[RoundStep]) -> list[RoundStep]:
    round_ = replace(steps[-1].round, hole_up=True, phase=RoundPhase.SETTLING)
    steps.append(RoundStep(events.HoleTurned(), round_))
    return steps


def _dealer_plays(steps: list[RoundStep]) -> list[RoundStep]:
    round_ = steps[-1].round
    total, soft = count(round_.dealer)
    if total < 17 or (total == 17 and soft and round_.rules.hit_soft_17):
        return _entering(steps, RoundPhase.DEALER)
    return _finish(steps)


def _finish(steps: list[RoundStep]) -> list[RoundStep]:
    round_ = steps[-1].round
    for index, hand in enumerate(round_.hands):
        if hand.outcome is None:
            _settle_hand(steps, index, _outcome(round_, hand))
    steps.append(RoundStep(events.RoundEnded(), replace(steps[-1].round, phase=RoundPhase.OVER)))
    return steps


def _outcome(round_: Round, hand: PlayerHand) -> Outcome:
    total, dealer = count(hand.cards)[0], count(round_.dealer)[0]
    house = round_.rules.house
    if total == 21 and round_.has_natural and (dealer != 21 or house.ties_lose):
        return Outcome.NATURAL
    if total == dealer:
        return Outcome.LOST if house.ties_lose else Outcome.PUSH
    if dealer == 22 and house.pushes_22:
        return Outcome.PUSH
    return Outcome.WON if total > dealer or dealer > 21 else Outcome.LOST


def _net(rules: BlackjackRules, outcome: Outcome, stake: int) -> int:
    half_stakes = _HALF_STAKES_WON.get(outcome)
    return rules.natural_win(stake) if half_stakes is None else stake * half_stakes // 2


def _settle_hand(steps: list[RoundStep], index: int, outcome: Outcome) -> None:
    round_ = steps[-1].round
    hand, casino = round_.hands[index], round_.rules.casino
    net = _net(round_.rules, outcome, hand.bet if casino else 1)
    if outcome is Outcome.WON and (house := round_.rules.house):
        net = (net + hand.free_bet) * (house.drawn_21_pays if count(hand.cards)[0] == 21 else 1)
    hands = round_.hands_with(index, replace(hand, outcome=outcome, net=net))
    bankroll = round_.bankroll + (hand.bet + net if casino else 0)
    steps.append(
        RoundStep(events.HandSettled(index), replace(round_, hands=hands, bankroll=bankroll))
    )
