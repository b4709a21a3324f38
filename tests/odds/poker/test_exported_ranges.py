import re
from random import Random

import numpy as np
import pytest

from game.engine.errors import ParseError
from game.odds.poker.ranges import parse_range


@pytest.mark.parametrize(
    ("exported", "plain"),
    [
        ("AA,[50]AQs,KQs[/50],22", "AA,AQs:0.5,KQs:0.5,22"),
        ("[75.0]AQs, AsKd[/75.0] [12,5]TT+[/12,5]", "AQs:0.75,AsKd:0.75,TT+:0.125"),
        ("[55]", "55"),
        ("QQ@50,99,As Kd@25%,JJ @ 12,5", "QQ:0.5,99,AsKd:0.25,JJ:0.125"),
        ("Axs", "A2s+"),
        ("Kxo,Qx:0.5", "K2o+,Q2+:0.5"),
        ("AK-87s", "AKs,KQs,QJs,JTs,T9s,98s,87s"),
        ("A5s-A2", "A2s-A5s"),
        ("100%", "random"),
        ("0.1%", "AA"),
        ("2,3%", "TT+"),
        ("2.3%@50", "TT+:0.5"),
        ("1-2.3%", "QQ-TT"),
        ("AA,AKs:0,5", "AA,AKs:0.5"),
        ("AA:1,0,AKs:0,125 KK:12,5%", "AA,AKs:0.125,KK:0.125"),
        ("AA:0,5,AKs:0,75", "AA:0.5,AKs:0.75"),
        ("AA;AKs:0,75", "AA,AKs:0.75"),
        ("AA,AKs:0, 75", "AA,75"),
        ("AA,AKs:0,75s", "AA,75s"),
        ("AA:1,22", "AA,22"),
        ("55+,66:0,77:0", "55,88+"),
        ("AA:0.5,22,33,44", "AA:0.5,22-44"),
    ],
)
def test_a_range_from_another_tool_equals_the_plain_one(exported, plain):
    assert np.array_equal(parse_range(exported), parse_range(plain))


def test_a_share_is_about_that_share_and_much_what_other_tools_mean():
    for share in range(1, 101):
        assert parse_range(f"{share}%").mean() == pytest.approx(share / 100, abs=0.005)
    usual = parse_range("77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo")
    assert np.abs(parse_range("15%") - usual).sum() <= 12


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AA,AKs:0,75", "':0,75' could be one number, or '75' could be the next entry"),
        ("AKs:0,25,QQ", "could be one number"),
        ("22,5%", "could be one number"),
        ("[75]AQs,KQs", "'[75]' has no partner"),
        ("AQs[/50]", "has no partner"),
        ("[50]AQs[/60]", "opens with '50'"),
        ("[150]AQs[/150]", "from 0 to 100"),
        ("QQ@101", "from 0 to 100"),
        ("101%", "not a share"),
        ("0%", "not a share"),
        ("AKo-87s", "do not match"),
    ],
)
def test_what_is_ambiguous_or_broken_is_refused(text, cause):
    with pytest.raises(ParseError, match=re.escape(cause)):
        parse_range(text)


def test_near_misses_give_a_range_or_a_refusal():
    rng, read = Random(3), 0
    pieces = ["AK", "Ax", "22", "75", "0", "5", "[50]", "[/50]", "15%", *"s+-,,;. :@%[]/"]
    for _ in range(4000):
        try:
            weights = parse_range("".join(rng.choices(pieces, k=rng.randint(1, 6))))
        except ParseError:
            continue
        read += 1
        assert 0 <= weights.min() < weights.max() <= 1
    assert read > 100
