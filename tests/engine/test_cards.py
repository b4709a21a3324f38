import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.cards import PACK, Suit, parse_cards, parse_maybe_cards, rank_name, write_cards
from game.engine.errors import ParseError


def test_a_card_is_its_rank_and_suit():
    assert [(card.rank, card.suit) for card in PACK] == [
        (rank, suit) for rank in range(2, 15) for suit in Suit
    ]
    assert list(PACK) == list(range(52))


@pytest.mark.parametrize(
    ("text", "index", "name"),
    [("2c", 0, "two of clubs"), ("Td", 33, "ten of diamonds"), ("As", 51, "ace of spades")],
)
def test_cards_have_names(text, index, name):
    (card,) = parse_cards(text)
    assert (card, card.name, str(card), f"{card}") == (index, name, text, text)


def test_the_two_of_clubs_is_not_mistaken_for_no_card():
    assert all(PACK)


def test_plurals():
    assert [rank_name(rank, plural=True) for rank in (2, 6, 14)] == ["twos", "sixes", "aces"]


@pytest.mark.parametrize(
    "text",
    ["asth", "ASTH", "As 10h", " As,\tTh\r\n", "[As Th]", "A♠10♥", "A♠\ufe0f T♥\ufe0f", "A♤;T♡"],
)
def test_cards_are_read_as_people_write_them(text):
    assert write_cards(parse_cards(text)) == "AsTh"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("AsXx", "'xx'"), ("AsK", "'k'"), ("1s", "'1s'"), ("sA", "'sa'"), ("As??", "unknown card")],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(ParseError, match=cause):
        parse_cards(text)


@given(st.lists(st.sampled_from([*PACK, None])), st.sampled_from(["", " ", ", "]))
def test_what_is_written_is_read_back(cards, separator):
    assert parse_maybe_cards(write_cards(cards, separator)) == tuple(cards)


@given(st.text() | st.text("AKT102schd♠? ,\x1b\ud800İ", max_size=200))
def test_any_text_gives_cards_or_a_short_printable_refusal(text):
    try:
        cards = parse_cards(text)
    except ParseError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 600
    else:
        assert parse_cards(write_cards(cards)) == cards
