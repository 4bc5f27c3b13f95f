"""Makes the ranker's default weights.

python scripts/train_ranker.py ../shared [--held-out FOLDER] [--indexes FOLDER]
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from training_data import COPIES, CORPORA, WHOLE, Copy, questions

from termclue.core.named_arrays import to_tables
from termclue.language.analyzers import ENGLISH
from termclue.ranker.learned.features.registry import features
from termclue.ranker.learned.fitting import generation_model
from termclue.ranker.learned.method import LearnedRanker, outcome
from termclue.ranker.learned.model.calibration import Calibration
from termclue.ranker.learned.model.training import TrainingGroup, average, train
from termclue.ranker.learned.model.weights import DEFAULT_WEIGHTS, TABLE, Weights
from termclue.ranker.terms import Direction

SEED = 4  # Of the splits. The documented figures are for seeds 1 to 3.
MEMBERS = 3  # Networks that are averaged.


@dataclass(frozen=True)
class Sample:
    """A training group, with the corpora that were asked and that gave its answer."""

    corpora: frozenset[str]
    is_keyword: bool  # Of the corpus that was asked, and in its whole copy.
    names: tuple[str, ...]
    group: TrainingGroup


def main() -> None:
    """Writes the weights, and if asked, weights that have never seen each corpus."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/ and dictionaries/")
    parser.add_argument("--held-out", type=Path, help="also write CORPUS.npz here, trained without that corpus")
    parser.add_argument("--indexes", type=Path, help="keep the indexes here, and use them again")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        copies = [Copy(options.shared, options.indexes or Path(scratch), *copy, SEED) for copy in COPIES]
        forward, backward = ([each for copy in copies for each in samples(copy, copies, side)] for side in (0, 1))
    into_english = fit(backward)
    save(fit(forward), into_english, DEFAULT_WEIGHTS)
    for corpus in CORPORA if options.held_out else ():
        options.held_out.mkdir(parents=True, exist_ok=True)
        unseen = fit([sample for sample in forward if corpus not in sample.corpora])
        save(unseen, into_english, options.held_out / f"{corpus}.npz")


def samples(copy: Copy, copies: Sequence[Copy], side: int) -> Iterator[Sample]:
    """Asks one copy all its questions, in one direction."""
    store, direction, names = copy.store, Direction.of(copy.lang if side else ENGLISH, copy.lang), ()
    ranker = LearnedRanker(store, direction, generation_model(store, list(store.all_pairs()), direction), None)
    for kind, source, examples in questions(copy, copies, direction):
        print(f"{copy.corpus}, {copy.kind}, from {direction.source.code}: {len(examples)} {kind}", flush=True)
        for pool, group in ranker.groups(examples):
            names, compact = names or features(pool)[0], np.ascontiguousarray(group.features, np.float16)
            is_keyword = kind == "keywords" and copy.kind == WHOLE
            yield Sample(frozenset([copy.corpus, source]), is_keyword, names, replace(group, features=compact))


def fit(chosen: Sequence[Sample]) -> Weights:
    """Each member leaves out a fold, and its answers to that fold's keywords calibrate the average."""
    networks, outcomes = [], []
    for member in range(MEMBERS):
        groups = [sample.group for i, sample in enumerate(chosen) if i % (2 * MEMBERS) != member]
        networks.append(train(chosen[0].names, groups, seed=member))
        unseen = [sample.group for sample in chosen[member :: 2 * MEMBERS] if sample.is_keyword]
        outcomes += [outcome(Weights(networks[-1], Calibration()), group) for group in unseen]
    return Weights(average(networks), replace(Calibration().fitted(outcomes, stiffness=1), terms=0))


def save(forward: Weights, backward: Weights, path: Path) -> None:
    """Writes both directions."""
    np.savez_compressed(path, **to_tables((forward, backward), TABLE))
    print(f"Wrote {path}: {forward.calibration}", flush=True)


if __name__ == "__main__":
    main()
