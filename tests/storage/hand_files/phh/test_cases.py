"""Hands with known answers: the project's own cases, and real hands where they are at hand."""

import tomllib
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.engine.poker.record import final_hand
from game.storage.hand_files.reading import HandFiles

SAMPLES = Path(__file__).parents[3] / "samples" / "phh"


def cases(folder):
    paths = sorted((SAMPLES / folder).glob("*.phh"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=[path.stem for path in paths])


@cases("legal")
def test_a_legal_case_gives_exactly_its_result(path):
    (hand,) = HandFiles([path])
    assert hand.status == "ok"
    assert list(hand.finishing_stacks) == tomllib.loads(path.read_text())["finishing_stacks"]


@cases("illegal")
def test_an_illegal_case_is_refused_at_its_last_action(path):
    fields = tomllib.loads(path.read_text())
    *legal, last = fields["actions"]
    (hand,) = HandFiles([path])
    assert hand.status == "illegal"
    assert hand.message.startswith(f"Action {len(legal) + 1}, {last!r}: ")
    assert hand.record.actions == tuple(legal)
    mended = replace(hand.record, actions=(*legal, fields["_legal_instead"]))
    assert final_hand(mended) != final_hand(hand.record)


def test_televised_and_side_pot_hands_replay(reference):
    paths = [path for path in (reference / "phh").rglob("*.phh") if "other" not in path.parent.name]
    assert Counter(hand.status for path in paths for hand in HandFiles([path])) == {"ok": 14}


def test_other_variants_are_named(reference):
    paths = sorted((reference / "phh" / "other-variants").glob("*.phh"))
    omaha, draw = (next(iter(HandFiles([path]))) for path in paths)
    assert omaha.status == draw.status == "unsupported"
    assert "pot-limit Omaha" in omaha.message and "F2L3D" in draw.message


@pytest.mark.slow
def test_every_pluribus_hand_matches_its_finishing_stacks(reference):
    path = reference / "phh" / "pluribus.phhs"
    written = tomllib.loads(path.read_text()).values()
    inexact = 0
    for hand, fields in zip(HandFiles([path]), written, strict=True):
        assert hand.status == "ok"
        assert hand.finishing_stacks == pytest.approx(fields["finishing_stacks"], abs=0.5)
        inexact += list(hand.finishing_stacks) != fields["finishing_stacks"]
    assert (len(written), inexact) == (5311, 4)


@pytest.mark.slow
def test_every_online_hand_replays_and_pays_those_whom_the_site_paid(reference):
    path = reference / "phh" / "online-2009.phhs"
    written = tomllib.loads(path.read_text()).values()
    for hand, fields in zip(HandFiles([path]), written, strict=True):
        assert hand.status == "ok"
        if any(winnings := fields.get("winnings", ())):
            final = final_hand(hand.record)
            paid = [final.won_by(index) > 0 for index in range(len(winnings))]
            assert paid == [won > 0 for won in winnings], hand.label
    assert len(written) == 999
