"""The committed sound files are clean, balanced, and what the script makes."""

import subprocess
import sys
import wave
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
SOUNDS = ROOT / "sounds"
RATE = 44_100
MILLISECOND = RATE // 1000
FULL_SCALE = 32_768

DEALS = ["deal-1", "deal-2", "deal-3", "deal-4"]
CHIPS = ["chips-1", "chips-2", "chips-3"]
CARDS_AND_CHIPS = [*DEALS, *CHIPS, "shuffle", "flip", "fold", "pot"]
TUNES = ["turn", "win", "big-win", "push", "lose", "broke"]
TUNES += ["bad-beat", "blackjack", "streak", "podium", "star", "trophy", "lift", "right", "wrong"]
STINGS = ["all-in", "heartbeat", "knock-out", "entrance"]
SCORES = [f"score-{step}" for step in range(1, 13)]
AFTER_HOURS = [*SCORES, "multiply", "tick", "swap", "bank", "ride", "ride-lost", "huge"]
AFTER_HOURS += ["buy", "sell", "run-won"]
NAMES = [*CARDS_AND_CHIPS, *TUNES, *STINGS, *AFTER_HOURS, "check", "button", "refuse"]

# The two K-weighting filters of ITU-R BS.1770, as (numerator, denominator) at 48 kHz.
K_WEIGHTING = [
    ([1.53512486, -2.69169619, 1.19839281], [1, -1.69065929, 0.73248077]),
    ([1, -2, 1], [1, -1.99004745, 0.99007225]),
]

every_sound = pytest.mark.parametrize("name", NAMES)


def read(name, folder=SOUNDS):
    with wave.open(str(folder / f"{name}.wav")) as wav:
        return np.frombuffer(wav.readframes(wav.getnframes()), np.int16) / FULL_SCALE


def spectrum(sound):
    size = 4 * RATE
    return np.fft.rfftfreq(size, 1 / RATE), np.fft.rfft(sound, size)


def loudness(name):
    """K-weighted decibels in the loudest 200 ms."""
    hertz, bins = spectrum(read(name))
    z = np.exp(2j * np.pi * hertz / 48_000)
    for numerator, denominator in K_WEIGHTING:
        bins *= np.polyval(numerator, z) / np.polyval(denominator, z)
    window = RATE // 5
    energy = np.cumsum(np.pad(np.fft.irfft(bins), window) ** 2)
    return 10 * np.log10(np.max(energy[window:] - energy[:-window]) / window)


def test_the_folder_holds_these_sounds_and_stays_small():
    files = list(SOUNDS.glob("*.wav"))
    assert sorted(file.stem for file in files) == sorted(NAMES)
    sizes = {file.stem: file.stat().st_size for file in files}
    assert sum(sizes.pop(name) for name in AFTER_HOURS) < 1_000_000
    assert sum(sizes.values()) < 2_800_000


@every_sound
def test_format_is_mono_16_bit_at_44_1_khz(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as wav:
        assert (wav.getnchannels(), wav.getsampwidth(), wav.getframerate()) == (1, 2, RATE)


def test_lengths_suit_the_pace_of_play():
    seconds = {name: len(read(name)) / RATE for name in NAMES}
    assert 0.7 < seconds["shuffle"] < 0.9
    assert all(seconds[name] < 0.2 for name in [*DEALS, "flip", "button"])
    assert max(seconds.values()) < 2.5


@every_sound
def test_peaks_stay_3_db_below_clipping(name):
    assert np.abs(read(name)).max() < 10 ** (-3 / 20)


@every_sound
def test_neither_end_clicks(name):
    sound = read(name)
    assert sound[0] == sound[-1] == 0
    assert np.abs(sound[:3]).max() < 0.002
    assert np.abs(sound[-5 * MILLISECOND :]).max() < 0.001


@every_sound
def test_there_is_no_dc_offset(name):
    assert abs(read(name).mean()) < 0.0001


@every_sound
def test_there_is_no_leading_silence(name):
    level = np.abs(read(name))
    assert level[: 5 * MILLISECOND].max() > level.max() / 20


@every_sound
def test_small_speakers_can_play_it_and_it_does_not_hiss(name):
    hertz, bins = spectrum(read(name))
    share = np.abs(bins) ** 2 / np.sum(np.abs(bins) ** 2)
    assert share[hertz > 200].sum() > 0.25
    assert share[hertz > 10_000].sum() < 0.05


@pytest.mark.slow
def test_loudness_is_even():
    levels = {name: loudness(name) for name in NAMES}
    for variants in (DEALS, CHIPS):
        assert np.ptp([levels[name] for name in variants]) < 1
    assert min(levels, key=levels.get) == "button"
    assert levels.pop("button") > -35
    assert -35 < levels.pop("tick") < -30
    assert levels.pop("big-win") - levels["win"] == pytest.approx(2, abs=1)
    assert all(-27 < level < -19 for level in levels.values()), levels


@pytest.mark.parametrize("name", [*CARDS_AND_CHIPS, *TUNES])
def test_only_the_tunes_are_pitched(name):
    power = np.sort(np.abs(spectrum(read(name))[1]) ** 2)
    strongest_200_hertz = power[-800:].sum() / power.sum()
    assert (strongest_200_hertz > 0.6) == (name in TUNES)


def test_the_scoring_notes_climb_the_pentatonic_scale_of_f():
    spectra = [spectrum(read(name)) for name in SCORES]
    pitches = np.array([hertz[np.abs(bins).argmax()] for hertz, bins in spectra])
    semitones_above_f4 = 12 * np.log2(pitches / 349.23)
    assert semitones_above_f4 == pytest.approx([0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26], abs=0.1)


@pytest.mark.parametrize(("one", "other"), [*combinations(DEALS, 2), *combinations(CHIPS, 2)])
def test_variants_are_not_shifted_or_scaled_copies(one, other):
    first, second = read(one), read(other)
    correlation = np.fft.irfft(spectrum(first)[1] * spectrum(second)[1].conj())
    assert np.abs(correlation).max() < 0.6 * np.linalg.norm(first) * np.linalg.norm(second)


def run_script(folder):
    command = [sys.executable, "-m", "tools.sounds", str(folder)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.slow
def test_the_files_are_what_the_script_makes(tmp_path):
    assert run_script(tmp_path).returncode == 0
    assert sorted(file.stem for file in tmp_path.iterdir()) == sorted(NAMES)
    for name in NAMES:
        # Another platform's arithmetic may round a sample the other way.
        np.testing.assert_allclose(
            read(name), read(name, tmp_path), rtol=0, atol=2 / FULL_SCALE, err_msg=name
        )


def test_the_script_explains_a_folder_it_cannot_write_to(tmp_path):
    (tmp_path / "a-file").touch()
    result = run_script(tmp_path / "a-file")
    assert result.returncode == 2
    assert "cannot write to" in result.stderr
