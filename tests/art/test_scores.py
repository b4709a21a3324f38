"""The scores are sound as music, and the committed recordings are level, clean loops of them."""

from itertools import pairwise

import numpy as np
import pygame
import pytest

from tools.music.analysis import faults
from tools.music.band import BASS, CLARINET
from tools.music.bass import walk
from tools.music.measure import seam
from tools.music.mixing import fold, loudness
from tools.music.notation import read_chords, read_tune
from tools.music.performance import swung
from tools.music.pieces import MUSIC, PIECES
from tools.music.score import Piece, Section
from tools.music.voicing import lead_voices, parallels

RATE = 44_100
every_piece = pytest.mark.parametrize("name", PIECES)


def sketch(chords, tune, backing=None):
    return Piece("Sketch", 120, 0.6, 1, (Section(chords, tune, CLARINET, backing or {}),))


def test_a_tune_is_read_with_its_ties_triplets_and_rests():
    notes = read_tune("C4:2 r ~Bb4 Cb5:T F#4:T A4:T | -:2 r:6")
    assert [note.pitch for note in notes] == [60, 70, 71, 66, 69]
    assert [note.start for note in notes] == pytest.approx([0, 1.5, 2, 8 / 3, 10 / 3])
    assert notes[1].slide and notes[-1].end == pytest.approx(5)


def test_chords_share_their_bar():
    _, second = read_chords("C6 G7/B")
    assert (second.start, second.length, second.bass, second.tones) == (2, 2, 11, (7, 11, 2, 5))


@pytest.mark.parametrize(
    ("chords", "tune", "cause"),
    [
        ("C6", "C4:7", "7/2 beats"),
        ("C6", "H4:8", "not a note"),
        ("Cx", "C4:8", "not a chord"),
        ("C6 | C6", "C4:8", "differ in length"),
    ],
)
def test_a_slip_of_the_pen_is_named(chords, tune, cause):
    with pytest.raises(ValueError, match=cause):
        sketch(chords, tune).parts()


@pytest.mark.parametrize(
    ("tune", "fault"),
    [("Db4:4 C4:4", "leaves the chord"), ("C4:4 E5:4", "leaps"), ("C3:4 E3:4", "out of range")],
)
def test_the_proof_reader_finds_faults(tune, fault):
    assert any(fault in mark for mark in faults(sketch("C6", tune)))


@pytest.mark.slow
@every_piece
def test_the_scores_have_no_faults(name):
    assert list(faults(PIECES[name])) == []


@every_piece
def test_inner_voices_move_by_step_and_never_in_fifths(name):
    whole = PIECES[name].passages[0]
    voicings = list(lead_voices(whole.changes, whole.melody, 50, 69).values())
    assert not any(parallels(*pair) for pair in pairwise(voicings))
    assert np.abs(np.diff(voicings, axis=0)).mean() < 1.5
    assert parallels((48, 52, 55), (50, 53, 57)) == 1


def test_the_bass_walks_from_root_to_root():
    piece = sketch("Dm7 | G7 | C6 | A7", "F4:8 | F4:8 | E4:8 | E4:8", {BASS: walk})
    line = [note.pitch for note in piece.parts()[BASS]]
    assert [pitch % 12 for pitch in line[::4]] == [2, 7, 0, 9]
    assert all(0 < abs(step) <= 7 for step in np.diff(line))


def test_only_off_beat_eighths_swing():
    assert [swung(beat, 0.65) for beat in (2, 2.5, 7 / 3)] == pytest.approx([2, 2.65, 7 / 3])


def test_a_tail_is_folded_onto_the_start():
    assert list(fold(np.arange(7.0), 5)) == [5, 7, 2, 3, 4]


def test_the_meter_reads_the_standard_tone():
    # EBU Tech 3341: a stereo 1 kHz sine at -23 dBFS is -23 LUFS.
    tone = 10 ** (-23 / 20) * np.sin(2 * np.pi * 1000 * np.arange(RATE) / RATE)
    assert loudness(np.array([tone, tone])) == pytest.approx(-23, abs=0.3)


def test_every_piece_and_layer_is_there_in_under_10_mb():
    files = list(MUSIC.iterdir())
    assert {file.name for file in files} == {
        f"{name}{kind}.ogg" for name in PIECES for kind in ("", "-tense")
    }
    assert sum(file.stat().st_size for file in files) < 10_000_000


def decode(stem):
    pygame.mixer.init(RATE, -16, 2, 1024, allowedchanges=0)
    raw = pygame.mixer.Sound(MUSIC / f"{stem}.ogg").get_raw()
    return np.frombuffer(raw, np.int16).reshape(-1, 2) / 32_768


@pytest.mark.slow
@every_piece
@pytest.mark.parametrize("kind", ["", "-tense"])
def test_recordings_are_level_unclipped_and_seamless(name, kind):
    stereo = decode(name + kind)
    if not kind:
        assert len(stereo) == round(PIECES[name].seconds * RATE) > 90 * RATE
    assert loudness(stereo.T) == (
        pytest.approx(-21, abs=1) if kind else pytest.approx(-20, abs=0.3)
    )
    assert np.abs(stereo).max() < 10 ** (-3 / 20)
    assert seam(stereo) < 1
    # The start comes before the first note, so it holds only what was folded round. Only 10 ms are
    # compared, since a note may be released on the bar line.
    assert stereo[:441].std() > stereo[-441:].std() / 2 > 0.001
