"""Compares top-1 after papers are added in steps, up to just short of a new full build, with a full build's.

python benchmarks/drift.py DATA [--corpus psisoc] [--steps 4]
"""

import argparse
import random
import tempfile
from pathlib import Path

from measuring import TERMCLUE, Split, measure

from termclue import Project

_ADDED = 0.085  # Of the papers. That is a drift of 0.093.


def main() -> None:
    """Prints the drift and top-1 of both indices."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/ and dictionaries/")
    parser.add_argument("--corpus", default="psisoc")
    parser.add_argument("--steps", type=int, default=4)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        split, project = Split.of(options.shared, options.corpus, Path(scratch)), Project(Path(scratch, "project"))
        lines = split.papers.read_bytes().splitlines()
        random.Random(1).shuffle(lines)
        first, later = lines[int(_ADDED * len(lines)) :], lines[: int(_ADDED * len(lines))]
        for step, papers in enumerate([first, *(later[i :: options.steps] for i in range(options.steps))]):
            (path := split.folder / f"step-{step}.jsonl").write_bytes(b"\n".join(papers))
            project.index(path, () if step else split.dictionary)
        report("in steps", project, split)
        project.index(rebuild=True)
        report("full build", project, split)


def report(name: str, project: Project, split: Split) -> None:
    """Scores the project's answers with the yardstick."""
    answers, summary = split.folder / "run.tsv", project.store.summary
    measure(
        *TERMCLUE, "--project", project.folder, "translate", "--terms", split.terms, "--format", "tsv", output=answers
    )
    figures = split.score(answers)
    print(f"{name}: {summary.layers} layers, drift {summary.drift:.3f}, top-1 {figures['top1']:.3f}")


if __name__ == "__main__":
    main()
