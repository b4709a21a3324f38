"""The starting hands from best to worst, for ranges such as `15%`."""

import numpy as np
from numpy.typing import NDArray

from game.odds.poker.holdings import CLASS_INDEX, CLASS_OF, HOLDING_COUNT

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
