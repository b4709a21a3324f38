"""What the parts of the benchmark share."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.poker.rules import PRESETS, PokerRules, Variant
from game.simulation.poker import MatchResult, simulate

CASH, EXTREME = PRESETS[Variant.CASH], PRESETS[Variant.EXTREME]
CAST = ("rock", "station", "maniac", "bluffer", "pro", "pro")


class Run(NamedTuple):
    seed: int
    scale: float
    missed: list[str]
    cores: int | None

    def match(self, names: tuple[str, ...], rules: PokerRules, hands: int) -> list[MatchResult]:
        rules = replace(rules, seats=len(names))
        return simulate(names, rules, self.hands(hands), self.seed, cores=self.cores)

    def hands(self, usual: int) -> int:
        return max(20, round(usual * self.scale))

    def count(self, usual: int) -> int:
        return max(1, round(usual * self.scale))

    def result(self, result: MatchResult, hands: int) -> str:
        return f"{result.bb_per_100:+.0f} +/- {result.ci95:.0f} in {self.hands(hands):,} hands"

    def report(self, what: str, figure: str, target: str, met: bool) -> None:
        print(f"{what}: {figure} (target: {target}) {'met' if met else 'MISSED'}", flush=True)
        if not met:
            self.missed.append(what)
