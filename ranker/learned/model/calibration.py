"""Platt scaling of a first answer's chance: the last step before the user's decisions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....core.arrays import Floats

_EPSILON = 1e-5
_STEPS = 20


@dataclass(frozen=True)
class Calibration:
    """confidence = σ(slope × logit(chance) + intercept). `terms` is how many of a project's own it was fitted on."""

    slope: float = 1
    intercept: float = 0
    terms: int = 0

    def __call__(self, chances: Sequence[float]) -> list[float]:
        """The confidences of a ranking. The others make room for the first, and none overtakes it."""
        if not chances:
            return []
        first = min(max(chances[0], _EPSILON), 1 - _EPSILON)
        scaled = float(_sigmoid(self.slope * _logit(np.array(first)) + self.intercept))
        return [scaled, *(chance * min(scaled / first, (1 - scaled) / (1 - first)) for chance in chances[1:])]

    def fitted(self, outcomes: Sequence[tuple[float, bool]], stiffness: float) -> "Calibration":
        """By Newton's method on chances and whether each was right, under a Gaussian prior around this calibration."""
        if not outcomes:
            return self
        chances, right = np.array(outcomes).T
        inputs = np.column_stack([_logit(chances.clip(_EPSILON, 1 - _EPSILON)), np.ones(len(right))])
        prior = weights = np.array([self.slope, self.intercept], float)
        for _ in range(_STEPS):
            predicted = _sigmoid(inputs @ weights)
            gradient = inputs.T @ (predicted - right) + stiffness * (weights - prior)
            hessian = (inputs.T * predicted * (1 - predicted)) @ inputs + stiffness * np.eye(2)
            weights = weights - np.linalg.solve(hessian, gradient)
        return Calibration(round(max(float(weights[0]), 0.1), 4), round(float(weights[1]), 4), len(outcomes))


def _logit(chances: Floats) -> Floats:
    return np.log(chances / (1 - chances))


def _sigmoid(odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-odds))
    return chances
