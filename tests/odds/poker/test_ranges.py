import re
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.cards import parse_cards
from game.engine.errors import ParseError
from game.odds.poker.holdings import CLASS_NAMES, CLASS_OF, holding_index
from game.odds.poker.ranges import parse_range


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("TT+", "TT JJ QQ KK AA"),
        ("AQs+", "AQs AKs"),
        ("KJ+", "KJs KJo KQs KQo"),
        ("T9s+", "T9s"),
        ("22-66", "22 33 44 55 66"),
        ("66-44", "44 55 66"),
        ("A2s-A5s", "A2s A3s A4s A5s"),
        ("T9s-65s", "T9s 98s 87s 76s 65s"),
        ("J9o-97o", "J9o T8o 97o"),
        ("AK", "AKs AKo"),
        ("QKo", "KQo"),
        ("AA,AA,KK+", "AA KK"),
        ("QQ+,KK:0", "QQ AA"),
        ("random", " ".join(CLASS_NAMES)),
    ],
)
def test_the_usual_notation(text, classes):
    expected = [float(CLASS_NAMES[index] in classes.split()) for index in CLASS_OF]
    assert parse_range(text).tolist() == expected


@pytest.mark.parametrize("text", ["AsTh", "thas", "As 10h", "As,Th", "A♠\ufe0f10♥", "[As Th]"])
def test_one_holding(text):
    assert np.flatnonzero(parse_range(text)).tolist() == [holding_index(*parse_cards("AsTh"))]


def test_weights_and_the_last_entry_counts():
    weights = parse_range("AK:0.10, AKs:50%, AsKs")
    hands = ["AsKd", "AhKh", "AsKs", "AsQs"]
    assert [weights[holding_index(*parse_cards(hand))] for hand in hands] == [0.1, 0.5, 1, 0]


@pytest.mark.parametrize(
    "text",
    [
        "tt+ ats-aqs kqo:.5",
        "1010+, A10S - AQS; KQO : 0.5,",
        "\ufeff'TT+,\u00a0ATs–AQs,\r\nKQo:50 %'",
        "ＴＴ＋，ATs-AQs，KQo：0.5",
    ],
)
def test_a_range_as_people_type_it_equals_the_clean_one(text):
    assert np.array_equal(parse_range(text), parse_range("TT+,ATs-AQs,KQo:0.5"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no hands"),
        ("AA:0", "holds no hands"),
        ("TT+,AY", "'ay' is not a hand"),
        ("22-", "'22-' is not a hand"),
        ("AAs", "pair cannot be suited"),
        ("AsAs", "As is repeated"),
        ("AsXx", "'xx' in 'asxx' is not a card"),
        ("1sKs", "'1s' in '1sks' is not a card"),
        ("As", "two cards"),
        ("AsKsQs", "two cards"),
        ("A2s-K5s", "do not match"),
        ("A2s-A5o", "do not match"),
        ("AA-A5", "do not match"),
        *((f"AA:{weight}", "from 0 to 1") for weight in ["", "2", "-1", "nan", "inf", "101%"]),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(ParseError, match=re.escape(cause)):
        parse_range(text)


def read_or_refuse(text):
    try:
        weights = parse_range(text)
    except ParseError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 600
        return False
    assert weights.shape == (1326,)
    assert 0 <= weights.min() <= weights.max() <= 1 and weights.any()
    return True


@given(st.text())
def test_any_text_gives_a_range_or_a_short_printable_refusal(text):
    read_or_refuse(text)


def test_near_misses_give_a_range_or_a_short_printable_refusal():
    rng = Random(3)
    pieces = [
        "AK",
        "T9",
        "22",
        "A5",
        "AA",
        "As",
        "Kd",
        "10",
        "random",
        ":0.5",
        *"so+-, :%?♠\x1b\ud800",
    ]
    read = [read_or_refuse("".join(rng.choices(pieces, k=rng.randint(1, 5)))) for _ in range(5000)]
    assert 100 < sum(read) < 4900
