import json

import numpy as np
import pytest

from game.strategy.models import FITTED_FILE, calibrated, chances, logit
from tools.fitting.strategy import adopt, fit_to


@pytest.mark.parametrize("steepness", [1, 10, 40])
@pytest.mark.parametrize("share", [0.03, 0.2, 0.5, 0.9])
def test_a_range_is_bent_to_the_wanted_share_however_cleanly_it_is_divided(steepness, share):
    rng = np.random.default_rng(steepness)
    for _ in range(30):
        log_odds = (steepness * rng.normal(-1, 1, 169)).astype(np.float32)
        weights = (rng.random(169) ** 12).astype(np.float32)
        found = (
            chances(calibrated(log_odds, weights, lambda _: logit(share))) @ weights / weights.sum()
        )
        assert found == pytest.approx(share, abs=0.04)


@pytest.mark.release
def test_the_committed_fit_is_what_the_tool_writes(reference):
    committed = json.loads(FITTED_FILE.read_text(encoding="utf-8"))
    try:
        found = fit_to(reference / "phh" / "pluribus.phhs")
    finally:
        adopt(committed)
    assert {model: [*terms] for model, terms in found.items()} == {
        model: [*terms] for model, terms in committed.items()
    }
    for model, terms in committed.items():
        for term, weight in terms.items():
            assert found[model][term] == pytest.approx(weight, abs=0.005), (model, term)
