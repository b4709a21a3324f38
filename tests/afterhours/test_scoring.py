"""Scores worked out on paper, and patterns against a plain reading of the paytable."""

from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.afterhours.cards import KINDS, face, suits_of
from game.afterhours.charms import CHARMS, polished
from game.afterhours.hotel import BOSS_RULES, BOSSES, DECKS
from game.afterhours.patterns import Family, Pattern
from game.afterhours.scoring import Build
from game.afterhours.state import Held, RunHand
from tests.support.runs import holding


def score(run):
    return Build(run).count_out(run.hand).score


@pytest.mark.parametrize(
    ("own", "up", "expected"),
    [
        ("Ks 9h", "6d", 19),
        ("Ks Kh", "6d", 20 * 2),
        ("Ks 6h", "6d", 16 * 2),
        ("Kd 9d", "6d", 19 * 3),
        ("As 2h", "3d", 13 * 3),
        ("As Kh", "Qd", 21 * 3),
        ("As Kh", "2d", 21),
        ("4s 4h 6c", "6d", 14 * 4),
        ("6s 6h", "6d", 12 * 6),
        ("2d 9d 8d", "6d", 19 * 6),
        ("3s 4h 5c", "6d", 12 * 6),
        ("3s 3h 3c 6h", "6d", 15 * 12),
        ("2s 3h 4c 5c", "6d", 14 * 12),
        ("6s 6h 6c", "6d", 18 * 20),
        ("Ksg 9hn", "6d", (19 + 40) * (1 + 3)),
        ("Ksw 9d", "6d", 19 * 3),
        ("Ks 9h", "6dg", 19),
    ],
)
def test_total_times_pattern(own, up, expected):
    assert score(holding(own, up)) == expected


@pytest.mark.parametrize(
    ("charms", "own", "expected"),
    [
        ("rose", "Kh 9h", 19 * 7),
        ("rose", "Kh Ks", 20 * 4 * 2),
        ("rose", "6h 6s", 12 * 4 * 6),
        ("rose monocle", "Kh 9h", 19 * 7 * 3),
        ("monocle rose", "Kh 9h", 19 * (3 + 6)),
        ("mirror monocle", "Kh 9h", 19 * 3**2),
        ("monocle mirror", "Kh 9h", 19 * 3),
        ("lipstick rose", "Kh 9s", 29 * 7),
        ("lipstick", "Ah 9s", 31),
        ("lipstick opera-glasses crown", "Khg 9s", (39 + 120) * 15.63),
        ("spectators", "Kh 9d", 19 * 3),
        ("locket", "Kh Ts", 20 * 2 * 2),
        ("stepladder", "8h Ts", 18 * 3 * 2.5),
        ("invitation", "2h Ks", 12 * 2 * 1.5),
        ("feather", "Jh 9s Ks", 19 * 7),
        ("braces", "Ah As", 12 * 2),
        ("braces", "Kh 9s 4c", 23),
        ("ashtray", "Kh 9s", 19 * 2),
        ("pillow", "Ah 9s", 20 * 5),
        ("pillow", "Ah 9s Kc", 20),
        ("peacock", "Khw 9h 2s", 21 * 3),
    ],
)
def test_charms_fire_from_left_to_right(charms, own, expected):
    assert score(holding(own, charms=charms)) == int(expected + 0.5)


def test_cocktails_and_growth():
    run = holding("Ks Kh", levels={Family.PAIRS: 2, Family.PLAIN: 1})
    assert score(run) == 35 * 4
    assert score(replace(run, charms=(Held("banana", 3),))) == 35 * (1 + 2.5) * 4


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        (Held("rose", stars=1), 20 * (1 + 4.5) * 2),
        (Held("top-hat", stars=3), (20 + 400) * 2),
        (Held("monocle", stars=2), 20 * 2 * 5),
        (Held("trowel", stars=1), 20 * 2 * 2.25),
        (Held("banana", 3, stars=2), 20 * (1 + 2 + 3) * 2),
        (Held("phoenix", 5, stars=1), 20 * 2 * 2.5),
    ],
)
def test_each_star_adds_half_of_what_a_charm_first_gave(held, expected):
    assert score(replace(holding("Ks Kh"), charms=(held,))) == expected


@pytest.mark.parametrize(
    ("rule", "own", "expected"),
    [
        ("watered", "Ks Kh", 60),
        ("inspection", "Ks 8h", 27),
        ("up-tempo", "Ks 9h", 29),
        ("sleight", "Ks 6h", 48),
        ("vanishing", "Ks 9h", 19),
        ("false-faces", "Ks 9h", 27),
    ],
)
def test_house_rules_hold_only_at_the_boss(rule, own, expected):
    run = holding(own, charms="monocle", house_rule=rule)
    assert score(replace(run, table=2)) == expected < score(run)


@pytest.mark.parametrize(
    ("own", "spares", "places"),
    [("4s 4h 5c", "2c", {0, 1, 3}), ("6s Kh", "6s", {0, 1}), ("Ks 9h", "2c", set())],
)
def test_just_the_cards_of_the_pattern_are_lit(own, spares, places):
    run = holding(own, "6d", spares)
    build = Build(run)
    assert build.places_in(run.hand, build.count_out(run.hand).pattern) == places


def patterns_in(pool):
    ranks = Counter(face(card).rank for card in pool)
    most, second = [*sorted(ranks.values(), reverse=True), 0][:2]
    suited = max(Counter(suit for card in pool for suit in suits_of(card)).values())
    held = sorted({*ranks, *([1] if 14 in ranks else [])})
    row = max(n for n in range(1, 7) for run in combinations(held, n) if run[-1] - run[0] == n - 1)
    found = {
        Pattern.NONE: True,
        Pattern.PAIR: most >= 2,
        Pattern.TWO_PAIR: second >= 2,
        Pattern.THREE_OF_A_KIND: most >= 3,
        Pattern.FULL_HOUSE: most >= 3 and second >= 2,
        Pattern.FOUR_OF_A_KIND: most >= 4,
        Pattern.THREE_SUITED: suited >= 3,
        Pattern.FOUR_SUITED: suited >= 4,
        Pattern.FIVE_SUITED: suited >= 5,
        Pattern.THREE_IN_A_ROW: row >= 3,
        Pattern.FOUR_IN_A_ROW: row >= 4,
        Pattern.FIVE_IN_A_ROW: row >= 5,
    }
    return {pattern for pattern, there in found.items() if there}


def test_patterns_agree_with_plain_counting():
    rng, low = Random(1), [card for card in range(KINDS) if face(card).rank in (2, 3, 4, 5, 14)]
    pools = [rng.choices(rng.choice([low, range(KINDS)]), k=rng.randint(3, 6)) for _ in range(1500)]
    hands = Build(holding("As Ks")).hands([RunHand(tuple(p[1:]), (), (p[0],)) for p in pools])
    there = {pattern: hands.has(pattern) for pattern in Pattern}
    found = [{pattern for pattern in Pattern if there[pattern][at]} for at in range(len(pools))]
    assert found == [patterns_in(pool) for pool in pools]
    assert set().union(*found) == set(Pattern)


def test_everything_has_its_picture_and_one_sentence():
    art = Path(__file__).parents[2] / "sprites" / "after-hours"
    assert len(CHARMS) >= 60 and len(BOSS_RULES) >= 12
    assert {rule.boss for rule in BOSS_RULES.values()} == set(BOSSES)
    assert {*CHARMS} == {file.stem for file in (art / "charms").iterdir()}
    assert {*DECKS} == {file.stem for file in (art / "decks").iterdir()}
    assert all(charm.text.endswith(".") and ". " not in charm.text for charm in CHARMS.values())


def test_a_polish_shows_in_a_charms_sentence():
    polishable = [charm.id for charm in CHARMS.values() if charm.effect]
    assert [each for each in polishable if polished(each, 1).text == CHARMS[each].text] == []
