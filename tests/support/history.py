"""Hands and grades to put into a history."""

from datetime import datetime, timedelta
from pathlib import Path

from game.coach.grades import COACH_VERSION, Grade, Verdict
from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import CASINO
from game.engine.blackjack.shoe import full_shoe
from game.session.history.hands import PlayedHand, decisions_in
from game.session.history.schema import Grading
from tests.support.poker_hands import holdem, record_of

SAMPLES = Path(__file__).parents[1] / "samples"
NOON = datetime(2026, 3, 1, 12).astimezone()

STEAL = record_of(holdem(200, 200, 200), "p3 cbr 30, p1 f, p2 f")
"""IcmValue -0.5, -1 and 1.5 big blinds to the three seats."""


def poker(number, record=STEAL, seat=2, *, player="Zoë", day=0, game_id="g1"):
    when = NOON + timedelta(days=day, seconds=number)
    return PlayedHand(player, "Hold'em cash game", game_id, number, when, record, seat)


def blackjack(number, actions, rules=CASINO):
    """The deal goes player, dealer, player, dealer, for a bet of 20."""
    bankroll, bet = (1000, 20) if rules.casino else (0, 0)
    record = RoundRecord(rules, bankroll, bet, full_shoe(rules), tuple(actions.split()))
    when = NOON + timedelta(seconds=number)
    return PlayedHand("Zoë", rules.title, "b1", number, when, record, 0, True)


def verdict(grade="good", loss=0.0, action_index=3, weight=1.0):
    """For the steal, where the coach would fold."""
    return Verdict(action_index, "", "", loss, Grade(grade), "", "p3 f", sure=True, weight=weight)


def grade(history, hand_id, expected, verdicts, coach_version=COACH_VERSION, provisional=False):
    hand = history.hand(hand_id)
    made = decisions_in(hand, verdicts)
    history.grade([Grading(hand, coach_version, expected, made, provisional)])


def ledgers_of(history, game, player="Zoë"):
    return [ledger for ledger in history.ledgers(player) if ledger.game == game]


def totals_of(history, game="poker", player="Zoë"):
    return history.totals(ledgers_of(history, game, player))


def kept_hands(history, game="poker", player="Zoë"):
    """Newest first."""
    listed = history.hands(ledgers_of(history, game, player), 0, 10_000)
    return [history.hand(hand.id) for hand in listed]
