"""From the page to a take: swing, a player's small errors, breath, slides and vibrato."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from tools.music.band import Instrument
from tools.music.notation import Note

COUNT_IN = 0.12
"""Seconds before the first beat, so that a note may be early."""

_VIBRATO, _EXPRESSION = 1, 11
_SEMITONE = 4096
_RELEASE = 0.012


class Event(NamedTuple):
    seconds: float
    key: int
    kind: Literal["note_on", "note_off", "control_change", "pitchwheel"]
    values: dict[str, int]


def swung(beat: float, swing: float) -> float:
    """Off-beat eighths come late. Triplets stay where they are."""
    return beat + swing - 0.5 if math.isclose(beat % 1, 0.5) else beat


def _breath(take: Note) -> Iterator[Event]:
    """A long note blooms, takes on vibrato and tapers. A slide rises a semitone into it."""
    length = take.length
    for step in range(max(int(length / 0.02), 1)):
        age = 0.02 * step
        at = take.start + age
        arch = math.sin(math.pi * (age / length) ** 0.7) - 1.2 * (age / length) ** 3
        expression = 110 + 15 * arch * min(length, 1) ** 2
        vibrato = min(max(age - 0.2, 0) * 70, 32)
        bend = -_SEMITONE * take.slide * max(1 - age / min(0.12, length / 2), 0)
        for control, value in ((_EXPRESSION, expression), (_VIBRATO, vibrato)):
            yield Event(
                at, take.pitch, "control_change", {"control": control, "value": round(value)}
            )
        yield Event(at, take.pitch, "pitchwheel", {"pitch": round(bend)})


def perform(
    instrument: Instrument, notes: list[Note], tempo: float, swing: float, rng: Random
) -> list[Event]:
    beat = 60 / tempo
    takes = []
    lateness: dict[int, float] = {}  # the notes of one chord are early or late together
    for note in notes:
        late = lateness.setdefault(round(6 * note.start), rng.triangular(-0.012, 0.012))
        start, end = (COUNT_IN + beat * swung(at, swing) + late for at in (note.start, note.end))
        force = note.force * rng.uniform(0.95, 1.05)
        takes.append(Note(start, max(end - start - _RELEASE, 0.04), note.pitch, force, note.slide))
        if note.slide and not instrument.sustains:
            takes.append(Note(start - 0.055, 0.06, note.pitch - 1, 0.75 * force))
    events: list[Event] = []
    next_strike: dict[int, float] = {}
    for take in sorted(takes, key=lambda take: -take.start):
        # A release that came after the same key's next strike would cut that note off.
        room = next_strike.get(take.pitch, math.inf) - take.start - 0.002
        take = replace(take, length=min(take.length, max(room, 0.001)))
        next_strike[take.pitch] = take.start
        if instrument.sustains:
            events += _breath(take)
        events += press_key(take)
    return events


def press_key(take: Note) -> list[Event]:
    velocity = min(round(84 * take.force), 127)
    return [
        Event(take.start, take.pitch, "note_on", {"note": take.pitch, "velocity": velocity}),
        Event(take.end, take.pitch, "note_off", {"note": take.pitch}),
    ]
