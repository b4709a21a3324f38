"""The usual notation for a range of holdings, as in `TT+, AQs+, AsKd, A5s-A2s:0.5`."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import RANK_LETTERS, parse_cards
from game.engine.errors import ParseError, quoted
from game.odds.poker.holdings import CLASS_INDEX, CLASS_OF, HOLDING_COUNT, class_name, holding_index

Weights = NDArray[np.float64]

_RANKS = RANK_LETTERS.lower()
_ACE = _RANKS.index("a")
_CARD = r"(?:10|[2-9tjqka])[cdhs♣♦♥♠♧♢♡♤]"
# The two cards of one holding may stand apart, as in `As Ks`.
_ENTRY = re.compile(rf"{_CARD}[\s,;]+{_CARD}(?::[^\s,;]*)?(?![^\s,;])|[^\s,;]+")
_CLASS = re.compile(r"([2-9tjqka])([2-9tjqka])([so]?)")
_WEIGHT = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)(%?)")
_TYPOGRAPHY = str.maketrans("‐–—−[]", "----  ", "\ufe0e\ufe0f\ufeff\u200b'\"‘’“”")


class _Class(NamedTuple):
    high: int
    low: int
    suffix: str
    """Suited (s), offsuit (o), or empty for both."""


def parse_range(text: str) -> Weights:
    """A weight from 0 to 1 for each of the 1,326 holdings. Where entries overlap, the last counts.

    `+` raises a pair to aces, and otherwise the lower card until it is just under the higher.
    """
    tidy = " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).lower().split())
    tidy = re.sub(r" ?([-:]) ?| ([+%])", r"\1\2", tidy)
    weights = np.zeros(HOLDING_COUNT)
    for entry in _ENTRY.findall(tidy):
        hands, colon, weight = entry.partition(":")
        weights[_holdings(hands)] = _weight(weight, entry) if colon else 1.0
    if not weights.any():
        raise ParseError(f"the range {quoted(text)} holds no hands")
    return weights


def _weight(text: str, entry: str) -> float:
    written = _WEIGHT.fullmatch(text)
    if not written or (weight := float(written[1]) / (100 if written[2] else 1)) > 1:
        raise ParseError(f"the weight in {quoted(entry)} must be from 0 to 1, as in AKs:0.5")
    return weight


def _holdings(text: str) -> NDArray[np.intp]:
    if text in ("random", "any"):
        return np.arange(HOLDING_COUNT)
    if re.match(_CARD, text) or re.fullmatch(rf"..{_CARD}|\?+", text):
        return np.array([_one_holding(text)])
    chosen = np.zeros(len(CLASS_INDEX), dtype=np.bool_)
    for high, low, suffixes in _classes(text):
        for suffix in suffixes or "so":
            chosen[CLASS_INDEX[class_name(high, low, suffix)]] = True
    return np.flatnonzero(chosen[CLASS_OF])


def _one_holding(text: str) -> int:
    cards = parse_cards(text)
    if len(cards) != 2:
        raise ParseError(f"a hand has two cards, but {quoted(text)} has {len(cards)}")
    if cards[0] == cards[1]:
        raise ParseError(f"{cards[0]} is repeated: a pack has only one {cards[0].name}")
    return holding_index(*cards)


def _classes(entry: str) -> list[_Class]:
    if entry.endswith("+"):
        first = _one_class(entry[:-1], entry)
        paired = first.high == first.low
        last = _Class(_ACE, _ACE, "") if paired else first._replace(low=first.high - 1)
    else:
        start, dash, end = entry.partition("-")
        first, last = sorted([_one_class(start, entry), _one_class(end if dash else start, entry)])
    lows = range(first.low, last.low + 1)
    gap = first.high - first.low
    if first.suffix == last.suffix:
        if gap == last.high - last.low:
            return [_Class(low + gap, low, first.suffix) for low in lows]
        if first.high == last.high != last.low:
            return [first._replace(low=low) for low in lows]
    raise ParseError(
        f"the ends of {quoted(entry)} do not match: write a run as 22-66, A2s-A5s or T9s-65s"
    )


def _one_class(text: str, entry: str) -> _Class:
    written = _CLASS.fullmatch(text.replace("10", "t"))
    if not written:
        raise ParseError(
            f"{quoted(entry)} is not a hand or a range: "
            "write it as AsKs, AK, KQo, TT+, AQs+, 22-66 or random"
        )
    low, high = sorted([_RANKS.index(written[1]), _RANKS.index(written[2])])
    if high == low and written[3] == "s":
        raise ParseError(f"{quoted(entry)} is not a hand: a pair cannot be suited")
    return _Class(high, low, "" if high == low else written[3])
