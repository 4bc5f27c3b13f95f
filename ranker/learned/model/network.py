"""The ranker: a linear score, plus one small hidden layer for what features mean only together.

A softmax over a term's candidates and "none of these" turns scores into confidences.
"""

from dataclasses import dataclass

import numpy as np

from ....core.arrays import Floats

_STEPS = 8  # Along the path of the integrated gradients.


@dataclass(frozen=True)
class Network:
    """score(x) = output · [z, relu(z hidden + bias)], where z is x standardised."""

    names: tuple[str, ...]
    mean: Floats
    scale: Floats
    hidden: Floats
    bias: Floats
    output: Floats

    def expand(self, features: Floats) -> Floats:
        """The input of the output layer, [z, relu(z hidden + bias)], shape (rows, features + hidden units)."""
        standard = (features - self.mean) / self.scale
        return np.hstack([standard, np.maximum(standard @ self.hidden + self.bias, 0)])

    def scores(self, features: Floats) -> Floats:
        """The score of each row."""
        return self.expand(features) @ self.output

    def contributions(self, row: Floats, baseline: Floats) -> Floats:
        """What each feature adds to a row's score over the baseline's, by integrated gradients."""
        width = len(self.names)
        path = baseline + (np.arange(_STEPS)[:, None] + 0.5) / _STEPS * (row - baseline)
        active = (self.expand(path)[:, width:] > 0).mean(axis=0)
        slopes = self.output[:width] + self.hidden @ (active * self.output[width:])
        amounts: Floats = slopes * (row - baseline) / self.scale
        return amounts


def softmax(scores: Floats) -> Floats:
    """exp(scores) / Σ exp(scores)."""
    weights = np.exp(scores - scores.max())
    chances: Floats = weights / weights.sum()
    return chances
