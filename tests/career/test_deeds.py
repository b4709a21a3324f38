import pytest

from game.career.deeds import hand_deeds, round_deeds
from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import CASINO
from game.engine.blackjack.shoe import full_shoe
from tests.support.poker_hands import holdem, record_of

LIMP, CHECKS, SHOW = "p2 cc, p1 cc", "p1 cc, p2 cc", "p1 sm -, p2 sm -"
I_BET, THEY_BET = "p1 cbr 20, p2 cc", "p1 cc, p2 cbr 20, p1 cc"
THEY_FOLD = "p1 cbr 20, p2 f"


def heads_up(cards, board, flop=CHECKS, turn=CHECKS, river=CHECKS):
    """The player is p1, in the big blind."""
    streets = (f"d db {board[:6]}", flop, f"d db {board[6:8]}", turn, f"d db {board[8:]}", river)
    ending = () if river.endswith(" f") else (SHOW,)
    return record_of(holdem(1000, 1000), LIMP, *streets, *ending, cards=cards)


@pytest.mark.parametrize(
    ("record", "deeds"),
    [
        (heads_up("AsAd KsKd", "2c3c7h8h9d"), ""),
        (heads_up("KsKd AsAd", "2c3c7h8h9d", I_BET, I_BET, I_BET), ""),
        (heads_up("AsAd KsKd", "2c3c7h8h9d", river=I_BET), "value-bet"),
        (heads_up("AsAd KsKd", "2c3c7h8h9d", I_BET, I_BET), "paid-twice"),
        (heads_up("AsAd KsKd", "2c3c7h8h9d", I_BET, I_BET, THEY_FOLD), "paid-twice"),
        (heads_up("AsAd KsKd", "2c3c7h8h9d", turn=I_BET, river=THEY_FOLD), ""),
        (heads_up("AsAd KsKd", "2c3c7h8h9d", turn=THEY_BET, river=THEY_FOLD), "bluff-caught"),
        (heads_up("AsAd KsKd", "2c3c7h8h9d", THEY_BET, THEY_BET), "trap bluff-caught"),
        (heads_up("AsQd KsJd", "2c2d7h8h9d", river=THEY_BET), "hero-call bluff-caught"),
        (heads_up("7s2d AsAd", "2c3c7h8h9d"), "seven-deuce cracked-aces"),
        (heads_up("7s2s KsKd", "2c3c7h8h9d"), ""),
        (heads_up("As5d KsKd", "2c3c4h8h9d"), "wheel"),
        (heads_up("AhKh 2s2d", "QhJhTh8c9d"), "royal-flush straight-flush"),
        (heads_up("8s8d KsKd", "2c3c8c8h9d"), "four-of-a-kind"),
        (heads_up("As3d KsQd", "8s8d8c8h9d"), ""),
        (heads_up("4sJd KsKd", "2c3c7h8h9d", river="p1 cbr 20, p2 f"), "bluff"),
        (heads_up("9sJd KsKd", "2c3c7h8h9d", river="p1 cbr 20, p2 f"), ""),
        (
            heads_up("4sJd KsKd", "2c3c7h8h9d", "p1 cbr 100, p2 cc", river="p1 cbr 99, p2 f"),
            "bluff big-bluff",
        ),
        (record_of(holdem(1000, 1000), "p2 f"), ""),
        (record_of(holdem(1000, 1000), "p2 cc, p1 cbr 40, p2 f"), "steal"),
        (record_of(holdem(1000, 1000), "p2 cbr 30, p1 cbr 90, p2 f"), "steal re-raise"),
        (
            record_of(
                holdem(100, 100, 100),
                "p3 cbr 100, p1 cc, p2 cc, p1 sm -, p2 sm -, p3 sm -",
                "d db 2c3c7h, d db 8h, d db 4d",
            ),
            "double-up knock-out double-knockout",
        ),
    ],
)
def test_poker_deeds(record, deeds):
    assert set(hand_deeds(record, 0)) - {"played-for"} == set(deeds.split())


@pytest.mark.parametrize(
    ("actions", "deeds"),
    [
        ("As 9c Kd 9d", "natural"),
        ("6s 9c 5d 9d double Kh", "double-won drawn-21"),
        ("6s 9c 5d 9d double 2h", ""),
        ("Ts 6c 3d Td stand Kh", "dealer-broke"),
        ("7s 9c 7d 9d hit 7h", "triple-seven drawn-21"),
        ("2s 9c 3d 9d hit 4h hit 5h hit 7h", "long-hand five-card-21 charlie drawn-21"),
        ("As Tc 8d 9d hit 4h hit 7h stand", "bold-hit long-hand"),
        ("9s Tc 9d 7d split Th stand Ts stand", "split-won"),
    ],
)
def test_blackjack_deeds(actions, deeds):
    record = RoundRecord(CASINO, 1000, 10, full_shoe(CASINO), tuple(actions.split()))
    assert set(round_deeds(record)) == set(deeds.split())


def test_only_a_pot_won_with_a_bet_or_a_call_was_played_for():
    walk, steal = record_of(holdem(99, 99), "p2 f"), record_of(holdem(99, 99), "p2 cbr 30, p1 f")
    assert "played-for" not in hand_deeds(walk, 0) and "played-for" in hand_deeds(steal, 1)
