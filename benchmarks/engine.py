"""Compares an engine with the embedded store: the answers, and the time to index and to translate 1,000 terms.

python benchmarks/engine.py ../shared URL [--corpus psisoc taln] [--shards 1 3]
"""

import argparse
import csv
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from measuring import TERMCLUE, Cost, Split, measure

from termclue import Project
from termclue.store.engine.connection import Connection

_TERMS = 1_000


@dataclass(frozen=True)
class Run:
    """What one store answered, and the cost in each format. Only JSON has evidence."""

    first: dict[str, str]
    whole: list[object]
    costs: dict[str, Cost]


def main() -> None:
    """Prints the figures of each corpus on each store."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/ and dictionaries/")
    parser.add_argument("url", help="of the engine; the indices that are made there are deleted afterwards")
    parser.add_argument("--corpus", nargs="+", default=["psisoc", "taln"])
    parser.add_argument("--shards", nargs="+", type=int, default=[1, 3])
    options = parser.parse_args()

    for corpus in options.corpus:
        with tempfile.TemporaryDirectory() as scratch:
            split = Split.of(options.shared, corpus, Path(scratch))
            terms = thousand_terms(split)
            print(f"{corpus}, embedded")
            with indexed(split, "embedded") as project:
                embedded = translate(project, terms)
            for style, cost in embedded.costs.items():
                print(f"  {len(embedded.whole):,} terms as {style}: {cost}")
            for shards in options.shards:
                print(f"{corpus}, engine, shards: {shards}")
                with indexed(split, f"shards-{shards}", "--engine", options.url, "--shards", shards) as project:
                    compare(split, translate(project, terms), embedded)


def thousand_terms(split: Split) -> Path:
    """A file of the split's terms, made up with English keywords of its papers."""
    papers = map(json.loads, split.papers.read_bytes().splitlines())
    keywords = [word.lower() for paper in papers for word in paper.get("keywords", {}).get("en", ()) if len(word) < 60]
    terms = dict.fromkeys([*split.terms.read_text("utf-8").splitlines(), *keywords])
    path = split.folder / "thousand.txt"
    path.write_text("\n".join(list(terms)[:_TERMS]), "utf-8")
    return path


@contextmanager
def indexed(split: Split, name: str, *options: object) -> Iterator[Path]:
    """A new project of the split's papers, which leaves nothing in the engine."""
    folder = split.folder / name
    cost = measure(*TERMCLUE, "--project", folder, "index", split.papers, "--dictionary", split.dictionary, *options)
    print(f"  index: {cost}", flush=True)
    try:
        yield folder
    finally:
        delete_indices(Project(folder))


def delete_indices(project: Project) -> None:
    """Deletes all that a project has in its engine, if it has one."""
    if engine := project.settings.engine:
        connection = Connection(engine.url)
        for index in connection.request("GET", f"/{engine.prefix}-*/_alias"):
            connection.request("DELETE", f"/{index}")


def translate(project: Path, terms: Path) -> Run:
    """Runs the whole command once for each format."""
    outputs = {style: project / f"answers.{style}" for style in ("tsv", "json")}
    command = [*TERMCLUE, "--project", project, "translate", "--terms", terms, "--format"]
    costs = {style: measure(*command, style, output=output) for style, output in outputs.items()}
    with outputs["tsv"].open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    first = {row["term"]: row["translation"] for row in reversed(rows)}
    return Run(first, json.loads(outputs["json"].read_bytes()), costs)


def compare(split: Split, engine: Run, embedded: Run) -> None:
    """Prints how far the engine's run is from the embedded store's."""
    for style, cost in engine.costs.items():
        ratio = cost.seconds / embedded.costs[style].seconds
        print(f"  {len(engine.whole):,} terms as {style}: {cost}; {ratio:.1f} times the embedded time")
    terms = split.terms.read_text("utf-8").splitlines()
    same = sum(engine.first[term] == embedded.first[term] for term in terms)
    print(f"  the same first answer: {same} of the split's {len(terms)} terms ({same / len(terms):.1%})")
    same = sum(ours == theirs for ours, theirs in zip(engine.whole, embedded.whole, strict=True))
    print(f"  the same translations, scores and evidence: {same:,} of {len(engine.whole):,} terms", flush=True)


if __name__ == "__main__":
    main()
