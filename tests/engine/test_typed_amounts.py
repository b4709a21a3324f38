import pytest

from game.cli.options import blinds
from game.engine.text import typed_amount


@pytest.mark.parametrize(
    "text",
    [
        "1000",
        "1,000",
        "$1,000.00",
        "1 000 €",
        "1\u202f000",
        "1'000",
        "１０００",
        "1k",
        "1000 chips",
    ],
)
def test_an_amount_as_people_type_it(text):
    assert typed_amount(text) == 1000


@pytest.mark.parametrize("text", ["", "$", "1.000", "1,5", "10,0000", "2.50", "1e3", "²", "1 2"])
def test_what_is_not_plainly_whole_is_no_amount(text):
    assert typed_amount(text) is None


@pytest.mark.parametrize(
    ("text", "both"), [("$1/$2", (1, 2)), ("500 / 1,000", (500, 1000)), ("€5/10", (5, 10))]
)
def test_blinds_as_people_type_them(text, both):
    assert blinds(text) == both
