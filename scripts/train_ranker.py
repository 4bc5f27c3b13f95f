"""Makes the ranker's default weights. It needs the extras zh, ja and neural.

python scripts/train_ranker.py DATA [--held-out FOLDER] [--indexes FOLDER]
"""

import argparse
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np
from aligned_sentences import sentence_examples, written_examples
from spoilt_pairs import broken_twin, costs, faults
from training_corpora import COPIES, CORPORA, Copy, Kind
from training_data import KEPT_SENTENCES, keywords, preferred, questions

from termclue.core.arrays import Mask
from termclue.core.named_arrays import to_tables
from termclue.language.analyzers import ENGLISH
from termclue.language.encoder import load_encoder
from termclue.ranker.learned.candidate_set import CandidateSet
from termclue.ranker.learned.features.registry import feature_names, features
from termclue.ranker.learned.fitting import generation_model
from termclue.ranker.learned.method import LearnedRanker, outcome, training_group
from termclue.ranker.learned.model.calibration import Calibration
from termclue.ranker.learned.model.network import Network
from termclue.ranker.learned.model.training import TrainingGroup, average, hardest, refine, train
from termclue.ranker.learned.model.weights import DEFAULT_WEIGHTS, TABLE, Weights
from termclue.ranker.learned.similarity import with_similarities, with_substitutions
from termclue.ranker.terms import Direction, Example

SEED = 4  # Of the splits. The documented figures are for other seeds.
MEMBERS = 4  # Networks that are averaged.
ENCODER = "sentence-transformers/LaBSE"
# The clues whose examples are few, because they are slow to make. They get linear weights, which are fitted last.
LINEAR = ("preferred papers", "meaning", "substitution")
OF_SENTENCE = ("sentence", "word vectors")  # The clues that are 0 for a term with no sentence.
WEIGHTS = {"keywords": 2, "sentences": 1.5}  # In the loss, by kind. The other kinds have 1.

_RARER_SENSE = 3
_REACH = 8.0  # Log odds below the best row, from which a first rough network drops a wrong candidate.
_STIFFNESS = 50  # Of the fits that change only some of the output weights.
_PREFERRED, _ENCODED = 50, 25  # Examples from each copy that has them.


@dataclass(frozen=True)
class Sample:
    """A training group, with its origin and the masks of its spoilt rows."""

    kind: str
    copy: Kind
    corpora: frozenset[str]  # The one that was asked, and the one that gave the answer.
    names: tuple[str, ...]
    group: TrainingGroup
    faults: dict[str, Mask]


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
        forward += [each for copy in copies for each in linear_samples(copy)]
    into_english = fit(backward)
    save(for_sentences(fit(forward), copies), into_english, DEFAULT_WEIGHTS)
    for corpus in CORPORA if options.held_out else ():
        options.held_out.mkdir(parents=True, exist_ok=True)
        unseen = fit([sample for sample in forward if corpus not in sample.corpora])
        unseen = for_sentences(unseen, [copy for copy in copies if copy.corpus != corpus])
        save(unseen, into_english, options.held_out / f"{corpus}.npz")


def samples(copy: Copy, copies: Sequence[Copy], side: int) -> Iterator[Sample]:
    """Asks one copy all its questions, in one direction."""
    ranker = _ranker(copy, side)
    for kind, corpus, examples in questions(copy, copies, ranker.direction):
        print(f"{copy.corpus}, {copy.kind}, from {ranker.direction.source.code}: {len(examples)} {kind}", flush=True)
        pools = ranker.candidate_sets([example.term for example in examples])
        yield from _samples(kind, copy, corpus, zip(pools, examples, strict=True))


def linear_samples(copy: Copy) -> Iterator[Sample]:
    """The examples of the `LINEAR` clues that need no sentence, from English."""
    if copy.kind is not Kind.WHOLE:
        return
    ranker = _ranker(copy, 0)
    examples = keywords(copy, ranker.direction)[-_ENCODED:]
    asked = islice(preferred(copy, ranker.direction), _PREFERRED)
    found = ((next(replace(ranker, prefer=query).candidate_sets([each.term])), each) for query, each in asked)
    yield from _samples("preferred papers", copy, copy.corpus, found)
    pools = ranker.candidate_sets([example.term for example in examples])
    encoded = (with_similarities(load_encoder(ENCODER), pool, ()) for pool in pools)
    yield from _samples("meaning", copy, copy.corpus, zip(encoded, examples, strict=True))


def fit(chosen: Sequence[Sample]) -> Weights:
    """Each member leaves out a fold, and its answers to that fold's keywords calibrate the average.

    No member sees the copies in an unfamiliar language. They give the calibration for such languages.
    """
    names = chosen[0].names
    seen = [each for each in chosen if each.kind not in LINEAR and each.copy is not Kind.UNFAMILIAR]
    groups = [replace(each.group, weight=_weight(each), costs=costs(each.faults)) for each in seen]
    rough = train(names, groups[::2], epochs=1)
    groups = [hardest(rough, group, _REACH) for group in groups]
    networks, outcomes = [], []
    for member in range(MEMBERS):
        networks.append(
            train(names, [each for i, each in enumerate(groups) if i % (2 * MEMBERS) != member], seed=member)
        )
        unseen = [each for each in seen[member :: 2 * MEMBERS] if each.kind == "keywords" and each.copy is Kind.WHOLE]
        outcomes += [outcome(networks[-1], each.group) for each in unseen]
    network = average(networks)
    network = _refitted(network, LINEAR, (each.group for each in chosen if each.kind in LINEAR))
    unfamiliar = [outcome(network, each.group) for each in chosen if each.copy is Kind.UNFAMILIAR]
    return Weights(network, *(replace(Calibration().fitted(own, 1), terms=0) for own in (outcomes, unfamiliar)))


def for_sentences(weights: Weights, copies: Sequence[Copy]) -> Weights:
    """Refits the clues of a sentence on examples in which each sense has its turn, and then the encoder's clue.

    Nothing changes for a term that has no sentence.
    """
    groups, written = [], []
    for copy in copies:
        if copy.kind is Kind.PARTIAL:
            ranker, whole = _ranker(copy, 0), replace(copy, kind=Kind.WHOLE).store
            examples = list(islice(sentence_examples(whole, ranker.direction, left_out=True), KEPT_SENTENCES))
            groups += [group for _, group in ranker.groups(examples)]
        elif (copy.corpus, copy.kind) == ("psisoc", Kind.WHOLE):
            ranker = _ranker(copy, 0)
            written = list(ranker.groups(list(written_examples(ranker.direction))))
    usual = weights.network.names.index("sentence: usual")
    written = [(pool, _weighted(group, usual)) for pool, group in written]
    network = _refitted(weights.network, OF_SENTENCE, [*groups, *(group for _, group in written)])
    pools = [with_substitutions(load_encoder(ENCODER), pool, network) for pool, _ in written]
    encoded = (replace(written[i][1], features=rows) for i, rows in features(pools))
    return replace(weights, network=_refitted(network, ["substitution"], encoded))


def save(forward: Weights, backward: Weights, path: Path) -> None:
    """Writes both directions. They share the weights of the `LINEAR` clues."""
    output, columns = backward.network.output.copy(), np.flatnonzero(_weights_of(LINEAR, forward.network))
    output[columns] = forward.network.output[columns]
    backward = replace(backward, network=replace(backward.network, output=output))
    np.savez_compressed(path, **to_tables((forward, backward), TABLE))
    print(f"Wrote {path}: {forward.calibration}", flush=True)


def _ranker(copy: Copy, side: int) -> LearnedRanker:
    store, direction = copy.store, Direction.of(copy.declared_lang if side else ENGLISH, copy.declared_lang)
    return LearnedRanker(store, direction, generation_model(store, list(store.all_pairs()), direction), None)


def _samples(kind: str, copy: Copy, corpus: str, asked: Iterable[tuple[CandidateSet, Example]]) -> Iterator[Sample]:
    names: tuple[str, ...] = ()
    for pool, example in asked:
        for _, measured in features([pool]):
            group, found = training_group(pool, measured, example), faults(pool, example.right)
            rows, right, names = group.features, group.right, names or feature_names(pool)
            if kind == "another field's keywords" and (twin := broken_twin(pool, example.right)) is not None:
                rows, right = np.insert(rows, -1, twin, axis=0), np.insert(right, -1, False)
                found = {fault: np.append(mask, fault == "broken agreement") for fault, mask in found.items()}
            group = replace(group, features=np.ascontiguousarray(rows, np.float16), right=right)
            yield Sample(kind, copy.kind, frozenset([copy.corpus, corpus]), names, group, found)


def _weight(sample: Sample) -> float:
    """A sample's weight in the loss. People give a sentence where the usual sense may be wrong, so those count more."""
    group = sample.group
    is_usual = group.features[group.right, sample.names.index("sentence: usual")].any()
    is_rarer_sense = sample.kind == "sentences" and not (is_usual or group.right[-1])
    return group.weight * WEIGHTS.get(sample.kind, 1) * (_RARER_SENSE if is_rarer_sense else 1)


def _weighted(group: TrainingGroup, usual: int) -> TrainingGroup:
    """A written example counts more if the papers' usual translation, marked in the column `usual`, is wrong."""
    is_usual = group.features[:, usual] > 0
    return replace(group, weight=_RARER_SENSE) if is_usual.any() and not (is_usual & group.right).any() else group


def _refitted(network: Network, clues: Sequence[str], groups: Iterable[TrainingGroup]) -> Network:
    """The network with only these clues' output weights refitted."""
    groups = [hardest(network, group, 2 * _REACH) for group in groups]
    return refine(network, groups, _STIFFNESS, _weights_of(clues, network))


def _weights_of(clues: Sequence[str], network: Network) -> Mask:
    """The mask of the output weights that belong to these clues."""
    own = [name.partition(":")[0] in clues for name in network.names]
    return np.append(own, np.zeros(len(network.bias), bool))


if __name__ == "__main__":
    main()
