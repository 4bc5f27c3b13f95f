"""Training by the softmax-margin loss (Gimpel and Smith 2010): the whole network, or its output layer alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ....core.arrays import Floats, Ints, Mask, offsets_of
from ....core.parallel import one_blas_thread
from .network import Network


@dataclass(frozen=True)
class TrainingGroup:
    """One term's features, and which rows are right. If no candidate is, then "none of these" is."""

    features: Floats
    right: Mask
    weight: float = 1.0
    costs: Floats | float = 0  # By row: the margin by which it must lose. It is above 0 for a spoilt pair.


def train(
    names: tuple[str, ...],
    groups: Sequence[TrainingGroup],
    width: int = 32,
    epochs: int = 8,
    decay: float = 0.3,
    seed: int = 0,
) -> Network:
    """A network fitted by AdamW, with dropout on its hidden layer."""
    random = np.random.default_rng(seed)
    sample = np.vstack([group.features for group in groups[:: len(groups) // 3000 + 1]], dtype=np.float32)
    hidden = random.normal(0, len(names) ** -0.5, (len(names), width)).astype(np.float32)
    hidden[~sample.any(axis=0)] = 0  # A feature that no group has can be given a weight later, by `refine`.
    bias, output = np.zeros(width, np.float32), np.zeros(len(names) + width, np.float32)
    network = Network(names, sample.mean(axis=0), sample.std(axis=0) + np.float32(0.1), hidden, bias, output)
    optimiser = _Adam([hidden, bias, output], decay)
    batches = [
        batch for _ in range(epochs) for batch in np.array_split(random.permutation(len(groups)), len(groups) // 32 + 1)
    ]
    for step, batch in enumerate(batches):
        chosen = [groups[i] for i in batch]
        expanded = network.expand(np.vstack([group.features for group in chosen], dtype=np.float32))
        # One mask for the whole batch: a mask for each row would add noise between a term's candidates.
        kept = (random.random(width) < 0.85) / np.float32(0.85)
        expanded[:, len(names) :] *= kept
        slopes = _loss(expanded @ output, _Lists(chosen))[1] / len(chosen)
        back = np.outer(slopes, output[len(names) :] * kept) * (expanded[:, len(names) :] > 0)
        gradients = [expanded[:, : len(names)].T @ back, back.sum(axis=0), slopes @ expanded]
        optimiser.step(gradients, 0.006 * min(step / 50 + 0.02, 1 - step / len(batches)))
    return network


def average(networks: Sequence[Network]) -> Network:
    """One wide network whose score is the mean of several networks' scores, up to a constant."""
    first, size = networks[0], len(networks[0].names)
    networks = [_standardised_as(first, network) for network in networks]
    output = [sum(network.output[:size] for network in networks), *(network.output[size:] for network in networks)]
    hidden, bias = np.hstack([each.hidden for each in networks]), np.hstack([each.bias for each in networks])
    return replace(first, hidden=hidden, bias=bias, output=np.hstack(output) / np.float32(len(networks)))


def hardest(network: Network, group: TrainingGroup, reach: float) -> TrainingGroup:
    """Hard negative mining: the group without the wrong candidates that score over `reach` below the best row."""
    scores = network.scores(group.features.astype(np.float32)) + group.costs
    kept = group.right | (scores >= scores.max() - reach)
    kept[-1] = True
    costs = np.broadcast_to(group.costs, kept.shape)[kept]
    return replace(group, features=group.features[kept], right=group.right[kept], costs=costs)


def refine(
    network: Network, groups: Sequence[TrainingGroup], stiffness: float = 150.0, free: Mask | bool = True
) -> Network:
    """The network with its `free` output weights refitted by L-BFGS, under the penalty stiffness / 2 × |change|²."""
    if not groups:
        return network
    from scipy.optimize import minimize

    expanded, lists = network.expand(np.vstack([group.features for group in groups])), _Lists(groups)

    def objective(change: Floats) -> tuple[float, Floats]:
        loss, slopes = _loss(expanded @ (network.output + change.astype(np.float32)), lists)
        return loss + stiffness / 2 * float(change @ change), free * (slopes @ expanded) + stiffness * change

    with one_blas_thread():
        fitted = minimize(
            objective, np.zeros(len(network.output)), jac=True, method="L-BFGS-B", options={"maxiter": 30}
        )
    return replace(network, output=(network.output + fitted.x).astype(np.float32))


def _standardised_as(other: Network, network: Network) -> Network:
    """The same function, up to a constant, of features that are standardised by the other's mean and scale."""
    ratio, shift = other.scale / network.scale, (other.mean - network.mean) / network.scale
    output = network.output * np.append(ratio, np.ones_like(network.bias))
    return replace(
        other, hidden=network.hidden * ratio[:, None], bias=network.bias + shift @ network.hidden, output=output
    )


class _Lists:
    """The row offsets, labels and weights of stacked groups."""

    def __init__(self, groups: Sequence[TrainingGroup]) -> None:
        lengths = [len(group.right) for group in groups]
        self.starts: Ints = offsets_of(lengths)[:-1]
        self.owners = np.repeat(np.arange(len(groups)), lengths)
        self.right = np.concatenate([group.right for group in groups])
        self.costs = np.concatenate([group.costs * ~group.right for group in groups])
        self.weights = np.array([group.weight for group in groups])


def _loss(scores: Floats, lists: _Lists) -> tuple[float, Floats]:
    """Σ −log P(a right row) under softmax(scores + costs), and its gradient by the scores."""
    scores = scores + lists.costs
    weights = np.exp((scores - np.maximum.reduceat(scores, lists.starts)[lists.owners]).astype(np.float64)) + 1e-30
    every, right = np.add.reduceat(weights, lists.starts), np.add.reduceat(weights * lists.right, lists.starts)
    slopes = weights / every[lists.owners] - weights * lists.right / right[lists.owners]
    return float(lists.weights @ np.log(every / right)), (slopes * lists.weights[lists.owners]).astype(np.float32)


class _Adam:
    def __init__(self, parameters: list[Floats], decay: float) -> None:
        self._parameters, self._decay, self._steps = parameters, decay, 0
        self._moments = [np.zeros((2, *parameter.shape), np.float32) for parameter in parameters]

    def step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        for parameter, gradient, (mean, square) in zip(self._parameters, gradients, self._moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            direction = mean / (1 - 0.9**self._steps) / (np.sqrt(square / (1 - 0.99**self._steps)) + 1e-6)
            parameter -= rate * (direction + self._decay * parameter)
