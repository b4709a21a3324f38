import pytest

from game.coach.blackjack.chart import LEGEND, cell_of, chart, code_of, layout
from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules
from game.odds.blackjack.strategy import basic_play
from tests.support.blackjack_rounds import EVERY_TABLE, facing

UPCARDS = (*range(2, 11), 1)


def rows(rules):
    return {label: " ".join(codes) for _, rows in chart(rules).sections for label, codes in rows}


@pytest.mark.slow
def test_well_known_rows_for_six_packs():
    assert chart(CASINO).columns == (*"23456789", "10", "A")
    found = rows(CASINO)
    assert found["4-8"] == "H H H H H H H H H H"
    assert found["11"] == "D D D D D D D D D H"
    assert found["12"] == "H H S S S H H H H H"
    assert found["A,7"] == "S Ds Ds Ds Ds S S H H H"
    assert found["9,9"] == "P P P P P S P P S S"


@pytest.mark.slow
def test_surrender_says_what_to_do_instead():
    found = rows(BlackjackRules(hit_soft_17=True, surrender=True))
    assert [found[label].split()[-1] for label in ("16", "17", "8,8")] == ["R", "Rs", "Rp"]


def test_classic_has_only_hit_and_stand_and_no_pairs():
    assert [title for title, _ in chart(CLASSIC).sections] == ["Hard", "Soft"]
    assert set(" ".join(rows(CLASSIC).values()).split()) == {"H", "S"}


@pytest.mark.parametrize(
    ("seen", "cell"),
    [
        (facing("K6", "Q"), ("16", "10")),
        (facing("A2", "5", "4", "hit"), ("A,6", "5")),
        (facing("KQ", "A", "", "decline"), ("10,10", "A")),
        (facing("88", "5", bankroll=100), ("16", "5")),
        (facing("AA", "5", bankroll=100), None),
        (facing("AA", "5", rules=CLASSIC), ("A,A", "5")),
        (facing("22", "5", rules=CLASSIC), ("4-11", "5")),
        (facing("AK", "5", rules=CLASSIC), ("A,9+", "5")),
    ],
)
def test_the_cell_of_a_hand(seen, cell):
    assert cell_of(seen) == cell


@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_every_chart_is_small_and_says_just_what_the_strategy_does(rules):
    assert all(len(rows) <= 11 for _, rows in chart(rules).sections)
    assert len(rows(rules)) == sum(len(rows) for _, rows in chart(rules).sections)
    for title, section in chart(rules).sections:
        for label, codes in section:
            for holding in layout(rules)[title][label]:
                plays = [basic_play(rules, holding, upcard) for upcard in UPCARDS]
                assert tuple(map(code_of, plays)) == codes, holding
                for play, code in zip(plays, codes, strict=True):
                    words = LEGEND[code].lower().split(", or else ")
                    # A split is always allowed where the pair's row applies.
                    assert words == list(play[: len(words)]), (holding, code)
