"""Makes the ranker's default weights from the keyword pairs of some corpora.

python scripts/train_ranker.py ../shared [--held-out FOLDER] [--indexes FOLDER]
"""

import argparse
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from termclue import Paper, Project
from termclue.core.named_arrays import to_tables
from termclue.indexer.pipeline import build_index
from termclue.ingest.dictionaries.registry import read_dictionary
from termclue.language.analyzers import ENGLISH
from termclue.ranker.examples import keyword_examples
from termclue.ranker.learned.features.registry import features
from termclue.ranker.learned.method import LearnedRanker
from termclue.ranker.learned.model.network import DEFAULT_WEIGHTS
from termclue.ranker.learned.model.training import TrainingGroup, average, train
from termclue.ranker.terms import Direction
from termclue.store.embedded import files
from termclue.store.protocol import Store

CORPORA = {"taln": "fr", "psisoc": "es", "cacic": "es", "ujcm": "es"}
# Users' corpora may be poorer than these, so the ranker also learns from poorer copies.
WHOLE, NO_DICTIONARY, COMPARABLE = "whole", "no-dictionary", "comparable"
COPIES = [
    *((name, WHOLE) for name in CORPORA),
    ("ujcm", NO_DICTIONARY),
    ("psisoc", NO_DICTIONARY),
    ("psisoc", COMPARABLE),
]
POORER_GROUPS = 500
REVERSE_GROUPS = 1500
MEMBERS = 4  # Networks that are averaged.


def main() -> None:
    """Writes the weights, and if asked, weights that have never seen each corpus."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with corpora/ and dictionaries/")
    parser.add_argument("--held-out", type=Path, help="also write CORPUS.npz here, trained without that corpus")
    parser.add_argument("--indexes", type=Path, help="keep the indexes here, and use them again")
    options = parser.parse_args()

    groups: dict[tuple[str, str, int], list[TrainingGroup]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        stores = {copy: open_copy(options.shared, *copy, options.indexes or Path(scratch)) for copy in COPIES}
        for (corpus, kind), store in stores.items():
            for side, source in enumerate((ENGLISH, CORPORA[corpus])):
                taught = list(
                    training_groups(store, stores[corpus, WHOLE], kind, Direction.of(source, CORPORA[corpus]))
                )
                names, groups[corpus, kind, side] = taught[0][0], [group for _, group in taught]
                print(f"{corpus}, {kind}, from {source}: {len(taught)} groups", flush=True)

    outputs = {"": DEFAULT_WEIGHTS}
    if options.held_out:
        options.held_out.mkdir(parents=True, exist_ok=True)
        outputs |= {corpus: options.held_out / f"{corpus}.npz" for corpus in CORPORA}
    for without, path in outputs.items():
        networks = []
        for side in (0,) if without else (0, 1):
            chosen = [each for (c, _, s), own in groups.items() if s == side and c != without for each in own]
            networks.append(average([train(names, chosen, seed=seed) for seed in range(MEMBERS)]))
        np.savez_compressed(path, **to_tables(tuple(networks), "networks"))
        print(f"Wrote {path}", flush=True)


def open_copy(shared: Path, corpus: str, kind: str, folder: Path) -> Store:
    """The index of a corpus, or of a poorer copy of it."""
    folder, lang = folder / f"{corpus}-{kind}", CORPORA[corpus]
    if not folder.exists():
        papers, _ = Project.read(shared / "corpora" / corpus)
        if kind == COMPARABLE:
            papers = [
                in_one_language(p, ENGLISH if i % 2 and ENGLISH in p.abstract else lang) for i, p in enumerate(papers)
            ]
        dictionary, _ = read_dictionary(shared / "dictionaries" / f"{lang}-en.tsv.gz", lang)
        files.save(build_index(papers, lang, () if kind == NO_DICTIONARY else dictionary.entries), folder)
    return files.load(folder)


def in_one_language(paper: Paper, lang: str) -> Paper:
    """The paper's title and abstract in that language, and nothing else."""
    title, abstract = ({lang: texts[lang]} if lang in texts else {} for texts in (paper.title, paper.abstract))
    return Paper(paper.id, lang, title=title, abstract=abstract)


def training_groups(
    store: Store, whole: Store, kind: str, direction: Direction
) -> Iterator[tuple[tuple[str, ...], TrainingGroup]]:
    """The features' names and a group, for each keyword of the whole corpus, with its own lists hidden."""
    limit = POORER_GROUPS if kind != WHOLE else REVERSE_GROUPS if direction.side else None
    names = ()
    for case, group in LearnedRanker.of(store, direction).groups(
        keyword_examples(whole.all_pairs(), direction)[:limit]
    ):
        names = names or features(case)[0]
        yield names, replace(group, features=np.ascontiguousarray(group.features, np.float16))


if __name__ == "__main__":
    main()
