"""Ranges of holdings, as in `TT+, AQs+, AsKd, A5s-A2s:0.5`, and as other tools export them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import RANK_LETTERS, parse_cards
from game.engine.errors import ParseError, quoted
from game.odds.poker.holdings import CLASS_INDEX, CLASS_OF, HOLDING_COUNT, class_name, holding_index

# By `equity` against three random hands, over 500,000 deals each. Against one, weak aces and
# small pairs would rank far higher than anybody means by "the top 15%".
_BEST_FIRST = """
    AA KK QQ JJ TT AKs 99 AQs AJs AKo KQs 88 ATs KJs AQo QJs KTs AJo KQo QTs A9s 77 ATo JTs KJo
    A8s K9s QJo KTo A7s Q9s A5s 66 QTo J9s A6s A9o T9s A4s JTo K8s A3s K7s A8o Q8s K9o A2s J8s
    K6s T8s 55 A7o 98s Q9o K5s A5o J9o Q7s T9o K4s A6o A4o J7s K8o Q6s T7s K3s 97s 87s 44 Q5s
    A3o K7o K2s Q8o J8o Q4s A2o T8o J6s K6o 76s 98o 86s T6s 96s Q3s J5s K5o Q2s J4s Q7o 33 65s
    K4o J7o 75s J3s 85s T7o T5s 97o Q6o 95s 87o J2s K3o 54s T4s Q5o 64s K2o 22 T3s 74s Q4o 84s
    T2s J6o 94s 76o 86o T6o 53s 96o 93s J5o Q3o 63s 43s 92s Q2o 73s 65o J4o 83s 75o 52s 85o 82s
    T5o J3o 95o 54o 42s 62s T4o J2o 72s 64o 32s T3o 74o 84o 94o T2o 53o 93o 63o 43o 92o 73o 83o
    52o 82o 42o 62o 72o 32o
"""
_ORDER = np.array([CLASS_INDEX[name] for name in _BEST_FIRST.split()])
_SHARES = np.cumsum([0, *np.bincount(CLASS_OF)[_ORDER]]) / HOLDING_COUNT


def best_classes(share: float) -> NDArray[np.intp]:
    """The whole classes, best first, that come nearest to this share of all holdings."""
    count = int(np.abs(_SHARES - share).argmin())
    return _ORDER[: max(count, share > 0)]


Weights = NDArray[np.float64]

_RANKS = RANK_LETTERS.lower()
_ACE = _RANKS.index("a")
_CARD = r"(?:10|[2-9tjqka])[cdhs♣♦♥♠♧♢♡♤]"
# The two cards of one holding may stand apart, as in `As Ks`.
_ENTRY = re.compile(rf"{_CARD}[\s,;]+{_CARD}(?:[:@][^\s,;]*)?(?![^\s,;])|[^\s,;]+")
_CLASS = re.compile(r"([2-9tjqka])([2-9tjqka])([so]?)")
_WEIGHT = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)(%?)")
_ANY_KICKER = re.compile(r"([3-9tjqka])x([so]?)")
_SHARE = re.compile(r"(?:([0-9]+(?:\.[0-9]+)?)%?-)?([0-9]*\.?[0-9]+)%")
_DECIMAL_COMMA = re.compile(
    r"([:@]|[\[/](?=[0-9]++,[0-9]++%?\])|(?<![\w.:@-])(?=[0-9]++,[0-9]++%))"
    r"([0-9]++),([0-9]++)(%?)(?![^\s,;\[\]])"
)
_GROUP = re.compile(r"\[ ?([0-9.]++%?) ?\]([^\[\]]*+)\[ ?/ ?([0-9.]++%?) ?\]")
_STRAY_TAG = re.compile(r"\[ ?/[^\]]*+\]?|\[[0-9.]++%?\](?= ?\w)")
_BRACKETS = str.maketrans("[]", "  ")
_TYPOGRAPHY = str.maketrans("‐–—−", "----", "\ufe0e\ufe0f\ufeff\u200b'\"‘’“”")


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
    tidy = _with_decimal_points(re.sub(r" ?([-:@]) ?| ([+%])", r"\1\2", tidy))
    weights = np.zeros(HOLDING_COUNT)
    for entries, usual in _groups(tidy):
        for entry in _ENTRY.findall(entries.translate(_BRACKETS)):
            hands, *weight = re.split("([:@])", entry, maxsplit=1)
            weights[_holdings(hands)] = _weight(*weight, entry=entry) if weight else usual
    if not weights.any():
        raise ParseError(f"the range {quoted(text)} holds no hands")
    return weights


def _with_decimal_points(text: str) -> str:
    """A comma parts entries, and in much of the world it is also the decimal mark."""
    is_the_custom = any(
        not _could_be_an_entry(comma) for comma in _DECIMAL_COMMA.finditer(text)
    ) or (";" in text and not re.search(r",\D|\D,", text))

    def decided(comma: re.Match[str]) -> str:
        mark, whole, rest, _ = comma.groups()
        as_decimal = comma[0].replace(",", ".")
        if not _could_be_an_entry(comma):
            return as_decimal
        if mark == "@" or (mark == ":" and whole != "0"):
            return comma[0]
        if mark == ":" and is_the_custom:
            return as_decimal
        raise ParseError(
            f"{quoted(comma[0])} could be one number, or {quoted(rest + comma[4])} could be the "
            "next entry: write a decimal point, as in AKs:0.75, or a space after the comma"
        )

    return _DECIMAL_COMMA.sub(decided, text)


def _could_be_an_entry(comma: re.Match[str]) -> bool:
    mark, whole, rest, percent = comma.groups()
    if percent:
        return not mark and _is_class(whole)
    return mark in (":", "@") and _is_class(rest)


def _is_class(text: str) -> bool:
    return bool(_CLASS.fullmatch(text.replace("10", "t")))


def _groups(text: str) -> Iterator[tuple[str, float]]:
    """Runs of entries with their usual weight, which `[50]AQs,KQs[/50]` gives in per cent."""
    parts = _GROUP.split(text)
    for at in range(0, len(parts), 4):
        if stray := _STRAY_TAG.search(parts[at]):
            raise ParseError(
                f"{quoted(stray[0])} has no partner: write a group as [50]AQs,KQs[/50]"
            )
        yield parts[at], 1.0
        if at + 1 < len(parts):
            opening, entries, closing = parts[at + 1 : at + 4]
            weight = _weight("@", opening, entry=f"[{opening}]")
            if weight != _weight("@", closing, entry=f"[/{closing}]"):
                raise ParseError(
                    f"a group opens with {quoted(opening)}, but ends {quoted(closing)}"
                )
            yield entries, weight


def _weight(mark: str, text: str, *, entry: str) -> float:
    written = _WEIGHT.fullmatch(text)
    if written and (weight := float(written[1]) / (100 if written[2] or mark == "@" else 1)) <= 1:
        return weight
    limits = "0 to 100, as in AKs@50" if mark == "@" else "0 to 1, as in AKs:0.5"
    raise ParseError(f"the weight in {quoted(entry)} must be from {limits}")


def _holdings(text: str) -> NDArray[np.intp]:
    if text in ("random", "any", "xx"):
        return np.arange(HOLDING_COUNT)
    if re.match(_CARD, text) or re.fullmatch(rf"..{_CARD}|\?+", text):
        return np.array([_one_holding(text)])
    chosen = np.zeros(len(CLASS_INDEX), dtype=np.bool_)
    if text.endswith("%"):
        chosen[_by_share(text)] = True
    else:
        for high, low, suffixes in _classes(text):
            for suffix in suffixes or "so":
                chosen[CLASS_INDEX[class_name(high, low, suffix)]] = True
    return np.flatnonzero(chosen[CLASS_OF])


def _by_share(text: str) -> NDArray[np.intp]:
    """`15%` is the best hands, and `5-15%` those without the best 5%."""
    written = _SHARE.fullmatch(text)
    low, high = sorted(map(float, written.groups("0"))) if written else (0, 0)
    if not low < high <= 100:
        raise ParseError(f"{quoted(text)} is not a share of hands: write it as 15% or 5-15%")
    return best_classes(high / 100)[len(best_classes(low / 100)) :]


def _one_holding(text: str) -> int:
    cards = parse_cards(text)
    if len(cards) != 2:
        raise ParseError(f"a hand has two cards, but {quoted(text)} has {len(cards)}")
    if cards[0] == cards[1]:
        raise ParseError(f"{cards[0]} is repeated: a pack has only one {cards[0].name}")
    return holding_index(*cards)


def _classes(entry: str) -> list[_Class]:
    if any_kicker := _ANY_KICKER.fullmatch(entry.replace("10", "t")):
        high = _RANKS.index(any_kicker[1])
        return [_Class(high, low, any_kicker[2]) for low in range(high)]
    if entry.endswith("+"):
        first = _one_class(entry[:-1], entry)
        paired = first.high == first.low
        last = _Class(_ACE, _ACE, "") if paired else first._replace(low=first.high - 1)
    else:
        start, dash, end = entry.partition("-")
        first, last = sorted([_one_class(start, entry), _one_class(end if dash else start, entry)])
        # `AK-87s` says only once that the run is suited.
        suffix = first.suffix or last.suffix
        first, last = (one._replace(suffix=one.suffix or suffix) for one in (first, last))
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
            "write it as AsKs, AK, KQo, TT+, AQs+, 22-66, Axs, 15% or random"
        )
    low, high = sorted([_RANKS.index(written[1]), _RANKS.index(written[2])])
    if high == low and written[3] == "s":
        raise ParseError(f"{quoted(entry)} is not a hand: a pair cannot be suited")
    return _Class(high, low, "" if high == low else written[3])
