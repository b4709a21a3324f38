"""Samples of each event, and whole careers composed from them."""

import pickle
from hashlib import sha256
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.career import ledger
from game.career.hotel import Event, hotel
from game.career.ledger import Payout
from game.engine.deck import derived_rng
from game.storage.career import Entry
from tools.benchmarks.career.players import Player
from tools.benchmarks.career.playing import (
    REFERENCE,
    Climb,
    Memory,
    Sample,
    climb_hotel,
    play_event,
)

Outcomes = dict[str, list[Payout]]
"""By event."""
_BLACKJACK_LAPS = 5
"""Its rounds cost little, so it gets this many times the samples."""


class Sampler:
    def __init__(self, seed: int, kept_in: Path | None) -> None:
        self._seed, self._kept_in = seed, kept_in

    def samples(self, player: Player, event: Event, count: int) -> list[Sample]:
        """One after another against the same rivals, who remember."""
        count *= 1 if event.rivals else _BLACKJACK_LAPS
        path = self._path(player, event)
        samples, career = list[Sample](), ledger.new_career("Player")
        if path and path.exists():
            samples, career = pickle.loads(path.read_bytes())
        while len(samples) < count:
            entry = Entry(event.id, (REFERENCE,), event.buy_in, event.buy_in)
            memory = Memory(replace(career, entries={REFERENCE: entry}))
            seed = derived_rng(self._seed, player.name, event.id, len(samples)).getrandbits(62)
            samples.append(play_event(memory, event, player, seed))
            career = memory.career
            if path:
                path.write_bytes(pickle.dumps((samples, career)))
        return samples[:count]

    def _path(self, player: Player, event: Event) -> Path | None:
        """Poker's samples hold until its table changes, whatever is done to goals and prizes."""
        if not (self._kept_in and event.rivals):
            return None
        table = [getattr(event, part, None) for part in ("rules", "hands", "rivals")]
        table += [hotel().rivals[rival].quirks for rival in event.rivals]
        digest = sha256(repr((self._seed, table)).encode()).hexdigest()[:8]
        return self._kept_in / f"{player.name}-{event.id}-{digest}.pickle"


def composed(outcomes: Outcomes, rng: Random, most_hands: int) -> Climb:
    """A career through the real ledger, each event's outcome drawn from its samples."""

    def sit(memory: Memory, event: Event) -> None:
        memory.career = ledger.settle(
            memory.career, event, REFERENCE, rng.choice(outcomes[event.id])
        )

    return climb_hotel(sit, most_hands)
