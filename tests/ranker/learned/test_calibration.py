import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.ranker.learned.model.calibration import Calibration


def test_platt_scaling_recovers_the_curve_that_made_the_outcomes():
    random = np.random.default_rng(0)
    odds = random.normal(0, 2, 20_000)
    right = random.random(len(odds)) < 1 / (1 + np.exp(-(0.5 * odds - 1)))
    fitted = Calibration().fitted(list(zip(1 / (1 + np.exp(-odds)), right, strict=True)), stiffness=1)
    assert (fitted.slope, fitted.intercept) == pytest.approx((0.5, -1), abs=0.05)


@given(st.lists(st.floats(0.001, 1), min_size=2, max_size=8), st.floats(0.1, 3), st.floats(-3, 3))
def test_calibrated_chances_keep_their_order_and_sum_to_at_most_one(weights, slope, intercept):
    confidences = Calibration(slope, intercept)(sorted((each / sum(weights) for each in weights[1:]), reverse=True))
    assert np.all(np.diff(confidences) <= 1e-9)
    assert sum(confidences) <= 1 + 1e-6
