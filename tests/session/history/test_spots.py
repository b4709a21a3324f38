from itertools import product

import pytest

from game.engine.cards import write_cards
from game.session.history import spots
from game.session.history.spots import SpotKind
from tests.support import history
from tests.support.poker_hands import BOARD, extreme, holdem, record_of

SIX, TWO = holdem(*[1000] * 6), holdem(1000, 1000)
TO_FLOP = ("p2 cbr 50, p1 cc", BOARD[0])


@pytest.mark.parametrize(
    ("setup", "plays", "spot"),
    [
        (SIX, ["p3 f"], "preflop early unopened"),
        (SIX, ["p3 f, p4 cc"], "preflop middle unopened"),
        (SIX, ["p3 cc, p4 f, p5 cbr 50"], "preflop cutoff limped"),
        (SIX, ["p3 cbr 30, p4 f, p5 f, p6 cc"], "preflop button raised"),
        (SIX, ["p3 cbr 30, p4 cbr 90, p5 f, p6 f, p1 f"], "preflop small-blind reraised"),
        (TWO, ["p2 cbr 1000, p1 f"], "preflop big-blind all-in"),
        (holdem(120, 1000), ["p2 f"], "preflop button short"),
        (holdem(130, 1000), ["p2 f"], "preflop button unopened"),
        (TWO, [*TO_FLOP, "p1 cc"], "flop out-of-position unbet"),
        (TWO, [*TO_FLOP, "p1 cbr 50, p2 f"], "flop in-position small-bet"),
        (TWO, [*TO_FLOP, "p1 cbr 66, p2 f"], "flop in-position large-bet"),
        (TWO, [*TO_FLOP, "p1 cbr 20, p2 cbr 60, p1 f"], "flop out-of-position raise"),
        (extreme(99, 99), ["p1 cc"], "preflop out-of-position unbet"),
        (extreme(99, 99), ["p1 cbr 5, p2 f"], "preflop in-position bet"),
    ],
)
def test_the_last_play_is_in_its_spot(setup, plays, spot):
    record = record_of(setup, *plays)
    *_, (index, turn) = spots.poker_turns(record, int(record.actions[-1][1]) - 1)
    assert (index, " ".join(turn.spot)) == (len(record.actions) - 1, spot)


def test_a_play_is_worded_in_the_files_own_amounts():
    [(_, turn)] = spots.poker_turns(record_of(TWO, "p2 cbr 250, p1 f"), 0)
    assert [turn.words("p1 cc", scale) for scale in (1, 100)] == ["Call 240", "Call 2.40"]


@pytest.mark.parametrize(
    ("played", "advised", "fault"),
    [
        ("f", "cc", "fold"),
        ("f", "cbr 9", "fold"),
        ("cc", "f", "call"),
        ("cc", "cbr 9", "passive"),
        ("cbr 9", "cc", "raise"),
        ("cbr 9", "cbr 20", "too-small"),
        ("cbr 90", "cbr 20", "too-large"),
        ("cc", "cc", ""),
    ],
)
def test_poker_faults(played, advised, fault):
    assert spots.poker_fault(f"p1 {played}", f"p1 {advised}") == fault


def test_each_turn_of_a_split_has_the_cards_that_were_held_then():
    record = history.blackjack(1, "8s 5d 8h Tc split 3s hit 7d stand Ah stand 2c").record
    turns = [(write_cards(c.cards, " "), *c.spot[1:]) for _, c in spots.blackjack_turns(record, 0)]
    assert turns == [
        ("8s 8h", "weak", "pair"),
        ("8s 3s", "weak", "doubling"),
        ("8s 3s 7d", "weak", "high"),
        ("8h Ah", "weak", "soft"),
    ]


def test_every_fault_in_every_poker_spot_has_a_sentence_of_its_own():
    early = ("unopened", "limped", "short", "raised", "reraised", "all-in", "bet", "unbet")
    late = ("unbet", "small-bet", "large-bet", "raise")
    places = [*product(["preflop"], early), *product(("flop", "turn", "river"), late)]
    faults = ("fold", "call", "passive", "raise", "too-small", "too-large")
    told = {
        spots.poker_habit(SpotKind(street, "", how), fault)
        for street, how in places
        for fault in faults
    }
    assert len(told) == len(places) * len(faults)
    assert "You fold too often to small river bets" in told
