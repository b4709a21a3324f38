"""One hand between bots with no screen."""

from collections.abc import Callable, Sequence
from random import Random

from game.bots.base import Bot
from game.bots.guard import decide_safely, observe_safely
from game.engine.deck import Deck
from game.engine.poker.betting import betting_is_open
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.state import Hand, HandSetup, Phase
from game.engine.poker.view import UNKNOWN, Background, SeatView


def play_hand(
    setup: HandSetup,
    bots: Sequence[Bot],
    deck: Deck,
    rngs: Sequence[Random],
    complain: Callable[[int, str], None],
    background: Background = UNKNOWN,
) -> tuple[Hand, Hand | None]:
    """The finished hand, and the hand as it stood if betting ended with cards still to come.

    `bots` and `rngs` go by player. `complain` is told which player's bot did what wrong.
    """
    hand, all_in = start(setup)[-1].hand, None
    while not hand.is_over:
        if (player := hand.turn) is not None:
            decision, complaint = decide_safely(
                bots[player], SeatView.of(hand, player, background), rngs[player]
            )
            if complaint:
                complain(player, complaint)
            hand = after(hand, decision.action)
            continue
        if all_in is None and hand.phase is Phase.BOARD and not betting_is_open(hand):
            all_in = hand
        action = dealer_action(hand, deck)
        assert action is not None
        hand = after(hand, action)
    for player, bot in enumerate(bots):
        if complaint := observe_safely(bot, SeatView.of(hand, player, background)):
            complain(player, complaint)
    return hand, all_in
