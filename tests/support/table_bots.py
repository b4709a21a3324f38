"""Bots for tests of whole games: one quick and erratic, and several with faults."""

from game.bots.base import Bot, Decision
from game.engine.poker.actions import Raise


class Erratic(Bot):
    """Plays at random, coloured by what it remembers, so a lost memory changes the game."""

    def decide(self, view, rng):
        self.memory["turns"] = self.memory.get("turns", 0) + 1
        rng.seed(f"{rng.random()} {self.memory['turns']} {self.memory.get('last')}")
        plays = [view.check_or_fold(), view.call(), view.raise_pot(rng.random()), view.raise_pot(9)]
        return Decision(rng.choices(plays, [8, 8, 4, 1])[0], "A secret reason.")

    def observe(self, view):
        self.memory["last"] = (view.stack, len(view.board))


class Calls(Bot):
    def decide(self, view, rng):
        return Decision(view.call())


class Shoves(Bot):
    def decide(self, view, rng):
        return Decision(view.raise_to(10**12))


class Throws(Bot):
    def decide(self, view, rng):
        raise ZeroDivisionError("no \x1b[2J luck")


class Overbets(Bot):
    def decide(self, view, rng):
        return Decision(Raise(view.player, 10**15))


class Exits(Calls):
    def observe(self, view):
        raise SystemExit


class Hoards(Calls):
    def observe(self, view):
        self.memory["all"] = "x" * 100_000


class Burrows(Calls):
    def observe(self, view):
        for _ in range(40):
            self.memory = {"deeper": self.memory}


class KeepsObjects(Calls):
    def decide(self, view, rng):
        self.memory["rng"] = rng
        return super().decide(view, rng)


class NeverStarts(Calls):
    def __init__(self):
        raise RuntimeError("no model file")
