"""How long each theme takes to find a spot, and how often its commonest answer is right.

python -m tools.benchmarks.training [SPOTS]
"""

import os
import statistics
import sys
import time
from collections import Counter
from random import Random

from game.training.spots import Drill
from game.training.themes import THEMES, spots_of


def _answer(spot: Drill) -> str:
    """The kind of play that counts; for a number, its place among the choices."""
    view = spot.session.game.view
    if spot.choices:
        return str([spot.mark(number).right for number in spot.choices].index(True))
    play = view.moves[0] if spot.session.game.kind == "blackjack" else view.mine.check_or_fold()
    marking = spot.mark(play)
    return (marking.chosen if marking.right else marking.others[0]).split()[0]


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    count = int(sys.argv[1]) if sys.argv[1:] else 40
    for word, theme in THEMES.items():
        spots, times, answers = spots_of(word, "Player", Random(1)), [], Counter[str]()
        next(spots)
        for _ in range(count):
            began = time.process_time()
            spot = next(spots)
            times.append(1000 * (time.process_time() - began))
            answers[_answer(spot)] += 1
        shares = ", ".join(f"{answer} {n / count:.0%}" for answer, n in answers.most_common())
        took = f"median {statistics.median(times):,.0f} ms, longest {max(times):,.0f} ms"
        print(f"{theme.title}: {took}; {shares}", flush=True)


if __name__ == "__main__":
    main()
