"""The solver and basic strategy against the output of Eric Farmer's analyser."""

import csv

import numpy as np
import pytest

from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules
from game.engine.blackjack.shoe import full_shoe, unseen
from game.engine.blackjack.state import Move, PlayerHand, Round, RoundPhase
from game.engine.cards import parse_cards
from game.odds.blackjack.dealer import Position, dealer_chances
from game.odds.blackjack.draws import Total
from game.odds.blackjack.solver import move_values
from game.odds.blackjack.strategy import Holding, basic_play, round_expectation

ONE_PACK = BlackjackRules(decks=1, double_after_split=False)
TABLES = {
    "ev_1D_S17_NDAS": ONE_PACK,
    "ev_6D_H17_DAS": BlackjackRules(hit_soft_17=True),
    "ev_6D_S17_DAS": CASINO,
}
CHARTS = {
    "chart_6D_S17_DAS": CASINO,
    "chart_6D_H17_DAS_LS": BlackjackRules(hit_soft_17=True, surrender=True),
}
RANKS = "A23456789T"


def rows(reference, name):
    with (reference / "blackjack" / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def values_of(rules, first, second, upcard):
    *cards, up = parse_cards(f"{first}s {second}h {upcard}d")
    seen = Round(rules, 1000, (PlayerHand(tuple(cards), 10),), (up, None), RoundPhase.PLAYER)
    return move_values(seen, unseen(full_shoe(rules), seen))


@pytest.mark.parametrize(
    ("cards", "stand", "hit", "double"),
    [
        ("A7A", -0.101014602, -0.108385605, -0.357778420),
        ("TTA", 0.650096886, -0.883183100, -1.766366200),
        ("222", -0.290802723, -0.113174088, -0.581605447),
    ],
)
def test_quoted_hands_from_one_pack(cards, stand, hit, double):
    values = values_of(ONE_PACK, *cards)
    found = values[Move.STAND], values[Move.HIT], values[Move.DOUBLE]
    assert found == pytest.approx((stand, hit, double), abs=1e-8)


def test_quoted_splits_from_one_pack():
    assert values_of(ONE_PACK, *"AAA")[Move.SPLIT] == pytest.approx(0.223931403, abs=1e-8)
    assert values_of(ONE_PACK, *"222")[Move.SPLIT] == pytest.approx(-0.129314460, abs=0.01)


@pytest.mark.slow
def test_quoted_expectations():
    assert 100 * round_expectation(CLASSIC) == pytest.approx(-4.2462276, abs=1e-7)
    assert 100 * round_expectation(CASINO) == pytest.approx(-0.402870, abs=0.001)


@pytest.mark.parametrize("stride", [13, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", TABLES)
def test_two_card_hands(reference, name, stride):
    rules = TABLES[name]
    for row in rows(reference, name)[::stride]:
        values = values_of(rules, row["card1"], row["card2"], row["upcard"])
        moves = ["stand"] if row["card1"] + row["card2"] == "AT" else ["stand", "hit", "double"]
        for move in moves:
            assert values[move] == pytest.approx(float(row[move]), abs=1e-6), row
        if row["split"] and float(row["split"]) > max(float(row[move]) for move in moves):
            tolerance = 0.002 if rules.decks >= 4 else 0.01
            assert values["split"] == pytest.approx(float(row["split"]), abs=tolerance), row


def test_the_dealers_totals(reference):
    for row in rows(reference, "dealer_1D_S17")[:10]:
        upcard = RANKS.index(row.pop("upcard")) + 1
        left = tuple(n - (value == upcard) for value, n in enumerate(full_shoe(ONE_PACK), 1))
        position = Position(Total.of([upcard]), left, (0,) * 10, hit_soft_17=False, casino=True)
        del row["natural"]
        found = dealer_chances(position, np.array([left]))[:, 0]
        assert found == pytest.approx([float(chance) for chance in row.values()], abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("name", CHARTS)
def test_basic_strategy(reference, name):
    letters = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}
    for row in rows(reference, name):
        kind, number = row.pop("hand").split()
        holding = Holding(kind, RANKS.index(number) + 1 if kind == "pair" else int(number))
        for upcard, code in row.items():
            play = basic_play(CHARTS[name], holding, RANKS.index(upcard) + 1)
            found = "".join(letters[move] for move in play)
            assert found.startswith(code.lower()), (holding, upcard)


@pytest.mark.slow
def test_the_expectation_of_every_table(reference):
    for row in rows(reference, "overall"):
        rules = BlackjackRules(
            decks=int(row["decks"]),
            hit_soft_17=row["soft17"] == "H17",
            double_after_split=row["das"] == "1",
            surrender=row["late_surrender"] == "1",
            pays="3:2" if row["bj_pays"] == "1.5" else "6:5",
        )
        wanted = pytest.approx(float(row["player_ev_percent"]), abs=0.002)
        assert 100 * round_expectation(rules) == wanted, row
