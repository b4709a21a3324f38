"""What `simulate run` does not tell of After Hours: its builds, its decisions and its speed.

python -m tools.benchmarks.after_hours [RUNS] [SEED]
"""

import sys
import time
from collections import Counter
from itertools import pairwise
from statistics import median, quantiles

from game import process
from game.afterhours.charms import CHARMS
from game.afterhours.odds import move_values, preview
from game.afterhours.run import new_run
from game.afterhours.state import Run
from game.simulation.run.players import chart_move
from game.simulation.run.runs import positions, seeds_of


def _first_decisions(runs: list[list[Run]]) -> None:
    shown, solved, differs = [], [], []
    for played in runs:
        for before, run in pairwise(played):
            if run.hand and run.hands_dealt > before.hands_dealt:
                began = time.process_time()
                preview(run, run.hand)
                shown.append(time.process_time() - began)
                values = move_values(run)
                solved.append(time.process_time() - began - shown[-1])
                differs.append(max(values.values()) - values[chart_move(run)] > 1e-9 * run.target)
    print(f"The chart's first move is not the best in {sum(differs) / len(differs):.0%} of hands")
    for name, times in (("The odds on show", shown), ("Solving a hand", solved)):
        slow = quantiles(times, n=100)[-1]
        print(f"{name}: median {1000 * median(times):.1f} ms, 99th percentile {1000 * slow:.1f} ms")


def _apart(builds: list[set[str]], first: set[str]) -> list[set[str]]:
    apart = [first]
    for build in builds:
        apart += [build] * all(build.isdisjoint(other) for other in apart)
    return apart


def main() -> None:
    process.tune()
    number, seed = map(int, [*sys.argv[1:], *("100", "2027")[len(sys.argv) - 1 :]])
    began = time.process_time()
    runs = [list(positions(new_run(each), "best")) for each in seeds_of(seed, number)]
    print(f"{number} runs in {time.process_time() - began:.0f} CPU seconds")
    wins = [played[-1] for played in runs if played[-1].won]
    hands = [run.hands_played for run in wins]
    print(f"Won {len(wins)}; their hands by quartile: {quantiles(hands)}")
    lost = Counter(played[-1].table + 1 for played in runs if not played[-1].won)
    print(f"Lost at table: {sorted(lost.items())}")
    builds = [{held.charm for held in run.charms} for run in wins]
    print(f"Most often in a win: {Counter(c for build in builds for c in build).most_common(4)}")
    print(f"Winning builds that share no charm: {max(len(_apart(builds, b)) for b in builds)}")
    owned = {held.charm for played in runs for run in played for held in run.charms}
    print(f"Never bought: {sorted(CHARMS.keys() - owned)}")
    _first_decisions(runs[:15])


if __name__ == "__main__":
    main()
