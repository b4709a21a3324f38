"""Playing runs to their end, and summing them up."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

from game.afterhours.bar import PLAIN_SEEDS
from game.afterhours.charms import CHARMS
from game.afterhours.run import RunAction, RunCall, apply, may_bank, new_run
from game.afterhours.state import Run, RunPhase
from game.engine.deck import derived_rng
from game.simulation.blocks import run_blocks
from game.simulation.run.players import PLAYERS


def positions(run: Run, player_name: str) -> Iterator[Run]:
    """Every position up to the run's loss or its win."""
    player = PLAYERS[player_name](derived_rng(run.seed, "player"))
    yield run
    while run.phase not in (RunPhase.OVER, RunPhase.WON):
        action: RunAction = RunCall.DEAL
        if run.phase is RunPhase.PLAYING:
            action = player.move(run)
        elif run.phase is RunPhase.CHOOSING:
            action = RunCall.RIDE if not may_bank(run) or player.rides(run) else RunCall.BANK
        elif run.phase is RunPhase.BAR:
            action = player.shop(run)
        run = apply(run, action).run
        yield run


def _played_out(player: str, stake: int, seed: int) -> Run:
    *_, last = positions(new_run(seed, stake=stake), player)
    return last


class RunFigures(NamedTuple):
    runs: int
    win_rate: float
    median_hands: float
    """Of the runs that were won, or of them all if none was."""
    charms: dict[str, float]
    """The share of the winning runs that ended with each."""
    lost_on_floor: Counter[int]


def seeds_of(seed: int, runs: int) -> list[int]:
    return [derived_rng(seed, "run", number).randrange(PLAIN_SEEDS) for number in range(runs)]


def simulate(
    player: str, runs: int, stake: int, seed: int, *, cores: int | None, progress: bool = False
) -> RunFigures:
    work = partial(_played_out, player, stake)
    ends = run_blocks(
        work, seeds_of(seed, runs), [1] * runs, "runs", cores=cores, progress=progress
    )
    wins = [run for run in ends if run.won]
    held = Counter(held.charm for run in wins for held in run.charms)
    return RunFigures(
        runs=runs,
        win_rate=len(wins) / runs,
        median_hands=median(run.hands_played for run in wins or ends),
        charms={charm: held[charm] / max(len(wins), 1) for charm in CHARMS},
        lost_on_floor=Counter(run.floor for run in ends if not run.won),
    )
