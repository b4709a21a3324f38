"""How fast the poker engine replays hands beside pokerkit, and how `replay --check` scales.

python -m tools.benchmarks.replay [FILE.phhs]
"""

import argparse
import io
import tempfile
import time
import warnings
from collections import Counter, deque
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from pokerkit import HandHistory

from game.engine.deck import RandomShuffler, StandardDeck, derived_rng
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.record import HandRecord, final_hand, write_action
from game.engine.poker.rules import PRESETS, Variant
from game.engine.poker.table import hand_setup, new_table, next_hand
from game.engine.poker.view import SeatView
from game.storage.hand_files.hand import Status
from game.storage.hand_files.phh.writer import FIRST_LINE
from game.storage.hand_files.reading import HandFiles
from tools.bare_hands import write_hands
from tools.benchmarks.site_histories import as_pokerstars

RACE_HANDS, LAPS = 3_000, 3
SIZES = (2_000, 20_000)


def made_up_hand(number: int) -> HandRecord:
    """A six-seat cash hand, played at random with about as many folds as a real one has."""
    rng = derived_rng("benchmark", number)
    deck = StandardDeck(RandomShuffler(rng))
    deck.shuffle()
    setup = hand_setup(next_hand(new_table(PRESETS[Variant.CASH], 0)), "ABCDEF")
    hand, actions = start(setup)[-1].hand, []
    while not hand.is_over:
        action = dealer_action(hand, deck)
        if action is None:
            assert hand.turn is not None
            view = SeatView.of(hand, hand.turn)
            action = rng.choice([view.check_or_fold()] * 4 + [view.call(), view.raise_pot(0.7)])
        hand = after(hand, action)
        actions.append(write_action(action))
    return HandRecord(setup, tuple(actions))


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def race(path: Path) -> None:
    """Both start from parsed files whose actions are still text, and play to the final stacks."""
    records = [hand.record for hand in islice(HandFiles([path]), RACE_HANDS) if hand.record]
    histories = list(islice(HandHistory.load_all(io.BytesIO(path.read_bytes())), RACE_HANDS))

    def ours() -> list[Sequence[int]]:
        return [final_hand(record).stacks for record in records]

    def theirs() -> list[Any]:
        return [deque(history, maxlen=1)[0].stacks for history in histories]

    laps = [(seconds(ours), seconds(theirs)) for _ in range(LAPS)]
    our_rate = len(records) / min(lap[0] for lap in laps)
    their_rate = len(histories) / min(lap[1] for lap in laps)
    print(f"Replay: {our_rate:,.0f} hands a second, pokerkit {their_rate:,.0f}")
    print(f"  {our_rate / their_rate:.1f} times as fast (target: at least 5)")


def checked(path: Path) -> tuple[float, float, float]:
    """Seconds to check the file and to list its players, and the process's peak in MB."""
    statuses: Counter[Status] = Counter()
    took = seconds(lambda: statuses.update(hand.status for hand in HandFiles([path])))
    assert statuses.keys() == {Status.OK}, statuses
    status = Path("/proc/self/status").read_text()
    peak = int(status.partition("VmHWM:")[2].split()[0]) / 1024
    return took, seconds(HandFiles([path]).names), peak


def growth(name: str, texts: list[str], folder: Path) -> None:
    costs = []
    for size in SIZES:
        path = folder / f"{size}.txt"
        with path.open("w", encoding="utf-8") as file:
            file.writelines(islice(cycle(texts), size))
        with get_context("spawn").Pool(1) as fresh_process:
            took, listed, peak = fresh_process.apply(checked, [path])
        costs.append((took / size, peak))
        print(
            f"{name}, {size:,} hands, {path.stat().st_size / 1e6:.1f} MB: checked in {took:.1f} s "
            f"({size / took:,.0f} a second), players listed in {listed:.2f} s, peak {peak:.0f} MB"
        )
    time_ratio, memory_ratio = (large / small for small, large in zip(*costs, strict=True))
    print(f"  time per hand x{time_ratio:.2f}, memory in all x{memory_ratio:.2f} (target: about 1)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="real hands to race on")
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    records = [made_up_hand(number) for number in range(RACE_HANDS)]
    with tempfile.TemporaryDirectory() as folder:
        made_up = Path(folder, "race.phhs")
        made_up.write_text(write_hands((record, 0) for record in records))
        race(args.file or made_up)
        growth(
            "PHH",
            [write_hands([(record, 0)]).replace(FIRST_LINE, "") for record in records],
            Path(folder),
        )
        stars = [as_pokerstars(record, number) for number, record in enumerate(records)]
        growth("PokerStars", stars, Path(folder))


if __name__ == "__main__":
    main()
