"""Indexes a corpus and one many times its size, and compares their time, memory and look-ups.

python benchmarks/scale.py ../shared [--factor 10] [--corpus taln] [--engine URL]
"""

import argparse
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from growing import copies
from measuring import TERMCLUE, Cost, Split, measure, warm_look_up

from termclue import Project

_ADDED = 10
_LOOK_UPS = 300


def main() -> None:
    """Prints the figures of each size, and then their ratio."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/ and dictionaries/")
    parser.add_argument("--factor", type=int, default=10)
    parser.add_argument("--corpus", default="taln")
    parser.add_argument("--engine", metavar="URL", default="", help="an engine for tests: the indices stay in it")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        split = Split.of(options.shared, options.corpus, Path(scratch))
        *files, extra = write_copies(split, options.factor)
        small, large = (index(split, chosen, options.engine) for chosen in (files[:1], files))
        print(f"{options.factor} times the papers: {large.seconds / small.seconds:.1f} times the time", end=" ")
        print(f"({large.cpu / small.cpu:.1f} times the CPU), {large.memory / small.memory:.1f} times the memory")

        project = split.folder / f"project-{len(files)}"
        before = analysed(project)
        cost = measure(*TERMCLUE, "--project", project, "index", extra)
        print(f"adding {_ADDED} papers: {cost}; {len(analysed(project) - before)} papers were analysed")


def write_copies(split: Split, factor: int) -> list[Path]:
    """A file for each copy of the papers, and a last one with a few more."""
    papers = [json.loads(line) for line in split.papers.read_bytes().splitlines()]
    files = [split.folder / f"copy-{copy}.jsonl" for copy in range(factor + 1)]
    for file, lines in zip(files, copies(papers, split.lang, len(files)), strict=True):
        file.write_text("\n".join(lines[:_ADDED] if file == files[-1] else lines), "utf-8")
    return files


def index(split: Split, files: list[Path], engine: str) -> Cost:
    """Indexes the files in a new project, and prints what it holds and how fast it answers."""
    project = split.folder / f"project-{len(files)}"
    cost = measure(
        *TERMCLUE, "--project", project, "index", *files, "--dictionary", split.dictionary, "--engine", engine
    )
    store, terms = Project(project).store, split.terms.read_text("utf-8").splitlines()
    summary, vocabulary = store.summary, store.tables["links.vocabularies.1.counts"]
    print(f"{summary.papers:,} papers; in {split.lang}, {summary.words[split.lang]:,} words", end=", ")
    print(f"{len(vocabulary):,} different ones and {summary.lexicon[split.lang]:,} phrases")
    print(f"  index: {cost}")
    print(f"  warm look-up: {warm_look_up(project, terms[:: len(terms) // _LOOK_UPS or 1])}", flush=True)
    return cost


def analysed(project: Path) -> set[tuple[int, bytes]]:
    """The rows of a project's cache. A paper that is analysed again gets a new row."""
    with closing(sqlite3.connect(project / "analyses.cache")) as db:
        return set(db.execute("SELECT rowid, digest FROM analyses"))


if __name__ == "__main__":
    main()
