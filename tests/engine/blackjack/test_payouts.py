"""Every way that a round can end, from a stacked deck, with 100 bet from 1,000 chips."""

import pytest

from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules
from tests.support.blackjack_rounds import played

SIX_TO_FIVE = BlackjackRules(pays="6:5")
SURRENDER = BlackjackRules(surrender=True)
H17 = BlackjackRules(hit_soft_17=True)

# The rules; the player's cards, the dealer's and the draws; the moves; the outcomes; the net.
ROUNDS = {
    "higher total": (CASINO, "TT T9", "stand", "won", 100),
    "lower total": (CASINO, "T8 T9", "stand", "lost", -100),
    "equal totals": (CASINO, "T9 K9", "stand", "push", 0),
    "dealer breaks": (CASINO, "T2 T6 6", "stand", "won", 100),
    "player breaks first": (CASINO, "T6 T6 6T", "hit", "broke", -100),
    "natural at 3:2": (CASINO, "AK 9T", "", "natural", 150),
    "natural at 6:5": (SIX_TO_FIVE, "AK 9T", "", "natural", 120),
    "natural beats a dealer who would draw 21": (CASINO, "AK 65 T", "", "natural", 150),
    "natural against a ten": (CASINO, "QA T9", "", "natural", 150),
    "two naturals": (CASINO, "AK TA", "", "push", 0),
    "dealer's natural under a ten": (CASINO, "65 KA", "", "lost", -100),
    "dealer's natural under an ace": (CASINO, "TT AK", "decline", "lost", -100),
    "three-card 21 pays evens": (CASINO, "65 TT T", "hit", "won", 100),
    "three-card 21s push": (CASINO, "65 T6 T5", "hit", "push", 0),
    "double wins": (CASINO, "65 T9 9", "double", "won", 200),
    "double loses": (CASINO, "65 T9 2", "double", "lost", -200),
    "double pushes": (CASINO, "65 T9 8", "double", "push", 0),
    "double breaks": (CASINO, "T2 T6 T", "double", "broke", -200),
    "surrender": (SURRENDER, "T6 T9", "surrender", "surrendered", -50),
    "surrender is late": (SURRENDER, "T6 TA", "", "lost", -100),
    "insured surrender": (SURRENDER, "T6 A9", "insure surrender", "surrendered", -100),
    "insurance pays 2:1": (CASINO, "T9 AK", "insure", "lost", 0),
    "insurance lost, hand won": (CASINO, "TT A8", "insure stand", "won", 50),
    "insurance lost, hand lost": (CASINO, "T7 A8", "insure stand", "lost", -150),
    "even money against a natural": (CASINO, "AK AK", "insure", "even money", 100),
    "even money against none": (CASINO, "AK A5", "insure", "even money", 100),
    "even money declined, push": (CASINO, "AK AK", "decline", "push", 0),
    "even money declined, paid": (CASINO, "AK A5", "decline", "natural", 150),
    "6:5 natural insured, pushed": (SIX_TO_FIVE, "AK AK", "insure", "push", 100),
    "6:5 natural insured, paid": (SIX_TO_FIVE, "AK A5", "insure", "natural", 70),
    "split wins both": (CASINO, "99 T7 T9", "split stand stand", "won,won", 200),
    "split wins and loses": (CASINO, "99 T8 T7", "split stand stand", "won,lost", 0),
    "split breaks one": (CASINO, "88 T7 7TT", "split hit stand", "broke,won", 0),
    "double after split": (CASINO, "88 T7 3TT", "split double stand", "won,won", 300),
    "split aces make no natural": (CASINO, "AA T9 KQ", "split", "won,won", 200),
    "split tens make no natural": (CASINO, "KT T6 AA5", "split", "push,push", 0),
    "dealer stands on soft 17": (CASINO, "T8 6A 4", "stand", "won", 100),
    "dealer hits soft 17": (H17, "T8 6A 4", "stand", "lost", -100),
    "dealer hits a soft 17 of three cards": (H17, "T8 24 A4", "stand", "lost", -100),
    "H17 dealer stands on hard 17 with an ace": (H17, "T8 T6 A4", "stand", "won", 100),
    "H17 dealer stands on soft 18": (H17, "T9 7A 3", "stand", "won", 100),
}


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "outcomes", "net"), ROUNDS.values(), ids=list(ROUNDS)
)
def test_casino_payout(rules, cards, moves, outcomes, net):
    round_ = played(*cards.split(), moves=moves, rules=rules)
    assert round_.is_over
    assert [hand.outcome for hand in round_.hands] == outcomes.split(",")
    assert (round_.net, round_.bankroll) == (net, 1000 + net)


def test_four_doubled_hands_win_eight_bets():
    round_ = played("88", "T7", "883T3T3T3T", "split split split double double double double")
    assert (round_.net, round_.bankroll) == (800, 1800)


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "net"),
    [
        (CASINO, "AK 9T", "", 15),
        (SIX_TO_FIVE, "AK 9T", "", 12),
        (SURRENDER, "T6 T9", "surrender", -5),
        (CASINO, "TT A8", "insure stand", 5),
    ],
)
def test_the_smallest_bet_is_paid_in_whole_chips(rules, cards, moves, net):
    assert played(*cards.split(), moves=moves, rules=rules, bet=10).bankroll == 1000 + net


@pytest.mark.parametrize(
    ("cards", "moves", "outcome", "net"),
    [
        ("AK T9", "stand", "won", 1),
        ("AK 65 T", "stand", "push", 0),
        ("65 AK T", "hit stand", "push", 0),
        ("TT AK", "stand", "lost", -1),
        ("T8 6A 4", "stand", "won", 1),
        ("T6 T6 T", "stand", "won", 1),
        ("T6 T6 TT", "hit", "broke", -1),
        ("65 T9 TA", "hit hit", "broke", -1),
    ],
)
def test_classic_scores_a_round_and_has_no_naturals(cards, moves, outcome, net):
    round_ = played(*cards.split(), moves=moves, rules=CLASSIC)
    assert round_.is_over
    assert (round_.hand.outcome, round_.net, round_.bankroll) == (outcome, net, 0)
