"""FluidSynth plays one instrument, after a sound check of every key that the part uses.

The soundfont's neighbouring keys differ by up to 10 dB, and its bowed notes speak late. So each key
goes to a MIDI channel turned down by the right amount, and slow keys are played early.
"""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import mido
import numpy as np

from tools.music.band import Instrument
from tools.music.notation import Note
from tools.music.performance import Event, press_key
from tools.sounds.acoustics import RATE, Signal, samples

_TICKS_A_SECOND = 1000
_RING_OUT = 4
_CHANNELS = 16
_VOLUME = 7
_DRUM_BANK = 128
_EARLIEST = 0.06


class _Key(NamedTuple):
    cut: int  # decibels, and so its channel
    early: float


def _write_midi(events: list[Event], keys: dict[int, _Key], path: Path) -> None:
    track = [
        mido.Message("control_change", channel=cut, control=_VOLUME, value=round(127 * 0.944**cut))
        for cut in range(_CHANNELS)
    ]
    now = 0
    for seconds, key, kind, values in sorted(events, key=lambda e: e.seconds - keys[e.key].early):
        tick = max(round((seconds - keys[key].early) * _TICKS_A_SECOND), 0)
        track.append(mido.Message(kind, channel=keys[key].cut, time=tick - now, **values))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=_RING_OUT * _TICKS_A_SECOND))
    # MIDI's default tempo is two beats a second.
    mido.MidiFile(ticks_per_beat=_TICKS_A_SECOND // 2, tracks=[mido.MidiTrack(track)]).save(path)


def _synthesise(
    instrument: Instrument, events: list[Event], keys: dict[int, _Key], soundfont: Path
) -> Signal:
    with tempfile.TemporaryDirectory() as folder:
        midi, raw, setup = (Path(folder, name) for name in ("take.mid", "take.raw", "setup"))
        _write_midi(events, keys, midi)
        preset = f"1 {_DRUM_BANK * instrument.drums} {instrument.program}"
        setup.write_text("".join(f"select {channel} {preset}\n" for channel in range(_CHANNELS)))
        options = f"-niq -R 0 -C 0 -r {RATE} -T raw -O float -o synth.dynamic-sample-loading=1"
        command = ["fluidsynth", *options.split(), "-f", setup, "-F", raw, soundfont, midi]
        subprocess.run(list(map(str, command)), check=True, capture_output=True)
        stereo = np.fromfile(raw, np.float32).reshape(-1, 2).T
    # The samples' two sides are far apart, and would partly cancel on a single speaker.
    narrowed: Signal = np.array([[0.8, 0.2], [0.2, 0.8]]) @ stereo
    return narrowed


def _sound_check(instrument: Instrument, pitches: list[int], soundfont: Path) -> dict[int, _Key]:
    events = [event for n, key in enumerate(pitches) for event in press_key(Note(2 * n, 0.5, key))]
    heard = _synthesise(instrument, events, dict.fromkeys(pitches, _Key(0, 0)), soundfont)
    levels, delays = [], []
    for n in range(len(pitches)):
        power = (heard[:, samples(2 * n) : samples(2 * n + 0.5)] ** 2).sum(axis=0)
        hundredths = power.reshape(50, -1).mean(axis=1)
        levels.append(10 * np.log10(np.convolve(hundredths, np.ones(15)).max()))
        delays.append(float(np.argmax(hundredths > hundredths.max() / 6)) / 100)
    return {
        pitch: _Key(min(round(level - min(levels)), _CHANNELS - 1), min(delay, _EARLIEST))
        for pitch, level, delay in zip(pitches, levels, delays, strict=True)
    }


def play(instrument: Instrument, events: list[Event], soundfont: Path) -> Signal:
    keys = _sound_check(instrument, sorted({event.key for event in events}), soundfont)
    return _synthesise(instrument, events, keys, soundfont)
