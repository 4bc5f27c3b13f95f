"""Indexes a corpus at several sizes, and then adds ten papers and removes one.

python benchmarks/scale.py DATA [--corpus taln] [--factor 1 3 10] [--engine URL] [--memory SIZE] [--dask 2]
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from engine import delete_indices
from growing import copies
from measuring import TERMCLUE, Cost, Split, measure, warm_look_up

from termclue import Project
from termclue.core.parallel import CORES
from termclue.language.analyzers import ENGLISH

_ADDED = 10
_LOOK_UPS = 100


def main() -> None:
    """Prints the figures of each size, and their ratios to the first."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/ and dictionaries/")
    parser.add_argument("--corpus", default="taln")
    parser.add_argument("--factor", type=int, nargs="+", default=[1, 3, 10])
    parser.add_argument("--engine", metavar="URL", default="", help="the indices made there are deleted afterwards")
    parser.add_argument("--memory", metavar="SIZE")
    parser.add_argument("--dask", type=int, metavar="WORKERS", help="build on so many Dask workers on loopback")
    options = parser.parse_args()
    termclue = [sys.executable, Path(__file__).with_name("on_cluster.py"), options.dask] if options.dask else TERMCLUE

    with tempfile.TemporaryDirectory() as scratch:
        split, costs = Split.of(options.shared, options.corpus, Path(scratch)), []
        *files, extra = write_copies(split, max(options.factor))
        for factor in options.factor:
            project = Project(split.folder / "project")
            arguments = [*files[:factor], "--dictionary", split.dictionary, "--engine", options.engine]
            print(f"{options.corpus} × {factor}")
            try:
                memory = ["--memory", options.memory] if options.memory else []
                costs.append(measure(*termclue, "--project", project.folder, "index", *arguments, *memory))
                describe(project, split, costs[-1])
                print(f"  against × {options.factor[0]}: {ratios(costs[-1], costs[0])}")
                change(project, extra, costs[-1])
            finally:
                delete_indices(project)
            shutil.rmtree(project.folder)


def write_copies(split: Split, factor: int) -> list[Path]:
    """A file for each copy of the papers, and a last one with ten papers that are kept out of the first."""
    papers = [json.loads(line) for line in split.papers.read_bytes().splitlines()]
    listing = [paper for paper in papers if len(paper.get("keywords", {})) > 1]
    extra = listing[:: len(listing) // _ADDED][:_ADDED]
    files = [split.folder / f"copy-{copy}.jsonl" for copy in range(factor + 1)]
    for file, lines in zip(
        files, copies([paper for paper in papers if paper not in extra], split.lang, factor), strict=False
    ):
        file.write_text("\n".join(lines), "utf-8")
    files[-1].write_text("\n".join(map(json.dumps, extra)), "utf-8")
    return files


def describe(project: Project, split: Split, cost: Cost) -> None:
    """Prints what a new project holds, what it cost, and how fast it answers."""
    summary, terms = project.store.summary, split.terms.read_text("utf-8").splitlines()
    size = sum(file.stat().st_size for file in project.folder.rglob("*"))
    print(
        f"  {summary.papers:,} papers, {sum(summary.words.values()):,} words, {sum(summary.lexicon.values()):,} phrases"
    )
    print(f"  index: {cost}; {size / 2**30:.2f} GiB on disk")
    serial = (CORES * cost.seconds - cost.cpu) / max(CORES - 1, 1)  # Amdahl's law: time = serial + the rest / cores.
    print(
        f"  of the CPU time, {serial / cost.cpu:.3f} is serial, and {cost.main_cpu / cost.cpu:.3f} in the main process"
    )
    print(f"  warm look-up: {warm_look_up(project.folder, terms[:: len(terms) // _LOOK_UPS or 1])}", flush=True)


def change(project: Project, extra: Path, build: Cost) -> None:
    """Adds the papers, looks up their English keywords, and removes the first."""
    papers = [json.loads(line) for line in extra.read_bytes().splitlines()]
    cost = measure(*TERMCLUE, "--project", project.folder, "index", extra)
    print(f"  adding {len(papers)} papers: {cost}; against the build: {ratios(cost, build)}")
    keywords = [keyword for paper in papers for keyword in paper["keywords"].get(ENGLISH, ())]
    found = sum(any(each.papers for each in answer.translations) for answer in project.translate_all(keywords))
    print(f"  of their {len(keywords)} English keywords, {found} have a translation that papers attest")
    cost = measure(*TERMCLUE, "--project", project.folder, "remove", papers[0]["id"])
    print(f"  removing one: {cost}; against the build: {ratios(cost, build)}", flush=True)


def ratios(cost: Cost, other: Cost) -> str:
    """One cost as a multiple of another."""
    time, cpu, memory = cost.seconds / other.seconds, cost.cpu / other.cpu, cost.memory / other.memory
    return f"{time:.3f} of the time, {cpu:.3f} of the CPU, {memory:.2f} of the memory"


if __name__ == "__main__":
    main()
