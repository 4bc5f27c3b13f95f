"""Fits the weights by which `check` tells a wrong term from a slip of the word alignment, and prints them.

    python benchmarks/checks.py drafts DATA --seed 1 --projects FOLDER
    python scripts/fit_unusual.py FOLDER/*-1

Each folder has authors' abstracts, as they are and with one term spoilt, and a project of the other papers. A doubtful
rendering of the spoilt term is a fault, and every doubtful rendering in a sound abstract is taken for none.
The weights go in `glossary/checks/faults/unusual.py`. Measure them on another seed.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.special import expit

from termclue import Project, Verdict
from termclue.app.services.checks.draft_files import Languages, segments_of
from termclue.core.arrays import Floats
from termclue.glossary.checks.alignment.occurrences import find_occurrences
from termclue.glossary.checks.alignment.pairing import pair_segments
from termclue.glossary.checks.faults.unusual import Case, features, judged
from termclue.glossary.checks.look_ups import LookUps
from termclue.ingest.readers.memories.bilingual import read_units
from termclue.language.analyzers import ENGLISH

_STEPS = 20


def doubtful_cases(file: Path, look_ups: LookUps) -> list[Case]:
    """The renderings in a bilingual file whose verdict is `doubtful`."""
    store, direction = look_ups.store, look_ups.direction
    languages = Languages([direction.target.code], ENGLISH, None)
    segments, *_ = segments_of(read_units(file.read_bytes(), file.name), languages, file.name)
    occurrences = find_occurrences(pair_segments(segments, store, direction), store, direction.source)
    cases = judged([each.rendered for each in occurrences if each.rendered], look_ups)
    return [case for case in cases if case.verdict.verdict is Verdict.DOUBTFUL]


def examples(folder: Path) -> Iterator[tuple[dict[str, float], bool]]:
    """The features of each doubtful rendering, and whether it is a fault."""
    reviewed = Project(folder / "project").workspace.reviewed()
    look_ups = LookUps(reviewed, reviewed.translator.direction(ENGLISH))
    rows = (line.split("\t") for line in (folder / "spoilt.tsv").read_text("utf-8").splitlines())
    spoilt = {(segment, look_ups.direction.source.key(term)) for segment, term in rows}
    sound = set()
    for case in doubtful_cases(folder / "sound.xlf", look_ups):
        sound.add((case.rendered.pair.segment, case.rendered.occurrence.key, case.rendered.key))
        yield features(case), False
    for case in doubtful_cases(folder / "spoilt.xlf", look_ups):
        place = case.rendered.pair.segment, case.rendered.occurrence.key
        if place in spoilt and (*place, case.rendered.key) not in sound:
            yield features(case), True


def logistic_regression(inputs: Floats, labels: Floats) -> Floats:
    """Newton's method, with a standard normal prior on each weight but the first, which is the bias."""
    weights, prior = np.zeros_like(inputs[0]), np.diag([0.0] + [1.0] * (inputs.shape[1] - 1))
    for _ in range(_STEPS):
        chances = expit(inputs @ weights)
        hessian = (inputs.T * chances * (1 - chances)) @ inputs + prior
        weights -= np.linalg.solve(hessian, inputs.T @ (chances - labels) + prior @ weights)
    fitted: Floats = weights
    return fitted


def main() -> None:
    """Fits the weights on all the folders together."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    rows, labels = zip(*(each for folder in parser.parse_args().folders for each in examples(folder)), strict=True)
    inputs = np.array([list(row.values()) for row in rows], np.float32)
    for name, weight in zip(rows[0], logistic_regression(inputs, np.array(labels, np.float32)), strict=True):
        print(f'"{name}": {weight:.1f},')


if __name__ == "__main__":
    main()
