import numpy as np
import pytest

from game.strategy.models import calibrated, chances, logit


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
