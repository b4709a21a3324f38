"""Voice leading: of all the ways to play the changes, the one in which the voices move least."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import TypeVar

from tools.music.notation import Chord, Note

Voicing = tuple[int, ...]
Choice = TypeVar("Choice")


def cheapest_path(
    steps: Sequence[dict[Choice, float]], move: Callable[[Choice, Choice], float]
) -> list[Choice]:
    """One choice at each step, with the least sum of their own costs and of the moves between."""
    paths = [(cost, [choice]) for choice, cost in steps[0].items()]
    for step in steps[1:]:
        extended = []
        for choice, cost in step.items():
            totals = [so_far + move(path[-1], choice) for so_far, path in paths]
            best = min(totals)
            extended.append((best + cost, [*paths[totals.index(best)][1], choice]))
        paths = extended
    return min(paths, key=lambda entry: entry[0])[1]


def parallels(before: Voicing, after: Voicing) -> int:
    """Pairs of voices that move in fifths or octaves."""
    return sum(
        low != next_low and high - low == next_high - next_low and (high - low) % 12 in (0, 7)
        for (low, next_low), (high, next_high) in combinations(zip(before, after, strict=True), 2)
    )


def rubs(pitch: int, other: int) -> bool:
    """A minor second or minor ninth."""
    return abs(pitch - other) in (1, 13)


@cache
def _motion(before: Voicing, after: Voicing) -> float:
    distance = sum(abs(a - b) + 0.2 * (a - b) ** 2 for a, b in zip(before, after, strict=True))
    return distance + 25 * parallels(before, after)


def _voicings(chord: Chord, held: list[Note], low: int, high: int) -> dict[Voicing, float]:
    """Three different tones, with what each spacing costs under the tune's held notes."""
    pitches = [pitch for pitch in range(low, high + 1) if pitch % 12 in chord.tones]
    costs: dict[Voicing, float] = {}
    for voicing in combinations(pitches, 3):
        classes = {pitch % 12 for pitch in voicing}
        gaps = [upper - lower for lower, upper in pairwise(voicing)]
        if len(classes) < 3 or min(gaps) < 2 or max(gaps) > 9:
            continue
        cost = 20 * (chord.tones[1] not in classes) + 7 * (chord.tones[3] not in classes)
        cost += 6 * (gaps[0] < 3 and voicing[0] < 57)
        cost += sum(30 * rubs(pitch, note.pitch) for pitch in voicing for note in held)
        cost += sum(2 * (voicing[-1] >= note.pitch) for note in held)
        costs[voicing] = cost + 0.3 * abs(voicing[1] - (low + high) / 2)
    return costs


@cache
def lead_voices(
    changes: tuple[Chord, ...], melody: tuple[Note, ...], low: int, high: int
) -> dict[Chord, Voicing]:
    steps = []
    for chord in changes:
        held = [n for n in melody if min(n.end, chord.end) - max(n.start, chord.start) >= 0.9]
        steps.append(_voicings(chord, held, low, high))
    return dict(zip(changes, cheapest_path(steps, _motion), strict=True))
