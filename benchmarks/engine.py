"""Compares an engine with the embedded store: the answers, a batch of 1,000 terms, and warm look-ups of 200 others.

python benchmarks/engine.py DATA URL [--corpus psisoc taln] [--shards 1 3]
"""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from elastic_transport import Urllib3HttpNode
from measuring import TERMCLUE, Cost, Split, measure

from termclue import Project
from termclue.language.analyzers import ENGLISH, analyzer
from termclue.store.engine.connection import Connection

_BATCH, _SINGLE, _WARMING = 1_000, 200, 20  # Terms.


@dataclass(frozen=True)
class LookUps:
    """Single look-ups: the milliseconds of each, and the mean round trips and bytes."""

    times: list[float]
    trips: float
    sent: float
    received: float

    def __str__(self) -> str:
        median, slow = statistics.median(self.times), statistics.quantiles(self.times, n=20)[-1]
        traffic = f"{self.trips:.1f} round trips, {self.sent / 1e3:.0f} kB sent, {self.received / 1e3:.0f} kB received"
        return f"median {median:.1f} ms, mean {statistics.mean(self.times):.1f}, 95th percentile {slow:.1f}; {traffic}"


@dataclass(frozen=True)
class Run:
    """What one store answered, and the cost of each command. Only JSON has evidence."""

    answers: list[object]
    costs: dict[str, Cost]
    look_ups: LookUps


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
            terms = distinct_terms(split)
            print(f"{corpus}, embedded")
            with indexed(split, "embedded") as project:
                embedded = translate(project, terms)
            for shards in options.shards:
                print(f"{corpus}, engine, shards: {shards}")
                with indexed(split, f"shards-{shards}", "--engine", options.url, "--shards", shards) as project:
                    compare(translate(project, terms), embedded)


def distinct_terms(split: Split) -> list[str]:
    """The split's terms, made up with English keywords of its papers. No two have the same key."""
    papers = map(json.loads, split.papers.read_bytes().splitlines())
    keywords = [word.lower() for paper in papers for word in paper.get("keywords", {}).get("en", ()) if len(word) < 60]
    terms = [*split.terms.read_text("utf-8").splitlines(), *keywords]
    chosen = list({analyzer(ENGLISH).key(term): term for term in terms}.values())[: _BATCH + _SINGLE]
    return Random(1).sample(chosen, len(chosen))


@contextmanager
def indexed(split: Split, name: str, *options: object) -> Iterator[Project]:
    """A new project of the split's papers, which leaves nothing in the engine."""
    folder = split.folder / name
    cost = measure(*TERMCLUE, "--project", folder, "index", split.papers, "--dictionary", split.dictionary, *options)
    print(f"  index: {cost}", flush=True)
    try:
        yield Project(folder)
    finally:
        delete_indices(Project(folder))


def delete_indices(project: Project) -> None:
    """Deletes all that a project has in its engine, if it has one."""
    if engine := project.settings.engine:
        connection = Connection(engine.url)
        for index in connection.request("GET", f"/{engine.prefix}-*/_alias"):
            connection.request("DELETE", f"/{index}")


def translate(project: Project, terms: list[str]) -> Run:
    """Runs whole commands on one term and on the batch, and then looks up the other terms in a new process."""
    single, batch, file = terms[:_SINGLE], terms[_SINGLE:], project.folder / "terms.txt"
    file.write_text("\n".join(batch), "utf-8")
    commands = {
        "the first command": [batch[0]],
        "a later command": [batch[1]],
        f"{len(batch):,} terms as TSV": ["--terms", file, "--format", "tsv"],
        f"{len(batch):,} terms as JSON": ["--terms", file, "--format", "json"],
    }
    costs, output = {}, project.folder / "answers"
    for name, arguments in commands.items():
        if engine := project.settings.engine:  # It would remember the last command's counts.
            Connection(engine.url).request("POST", f"/{engine.prefix}-*/_cache/clear")
        costs[name] = measure(*TERMCLUE, "--project", project.folder, "translate", *arguments, output=output)
        print(f"  {name}: {costs[name]}", flush=True)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        look_ups = pool.submit(look_up, project.folder, single).result()
    print(f"  a warm look-up: {look_ups}", flush=True)
    return Run(json.loads(output.read_bytes()), costs, look_ups)


def look_up(folder: Path, terms: list[str]) -> LookUps:
    """Times `Project.translate`, with evidence, after the first few terms. Bytes are those of the bodies."""
    project, times, traffic = Project(folder), [], []
    perform = Urllib3HttpNode.perform_request

    def counted(node: Urllib3HttpNode, method: str, target: str, body: bytes | None = None, **options: Any) -> Any:
        response = perform(node, method, target, body, **options)
        traffic.append((len(body or b""), len(response.body)))
        return response

    for term in terms[:_WARMING]:
        project.translate(term)
    with patch.object(Urllib3HttpNode, "perform_request", counted):
        for term in terms[_WARMING:]:
            start = time.perf_counter()
            project.translate(term)
            times.append(1000 * (time.perf_counter() - start))
    sent, received = (sum(sizes[way] for sizes in traffic) / len(times) for way in (0, 1))
    return LookUps(times, len(traffic) / len(times), sent, received)


def compare(engine: Run, embedded: Run) -> None:
    """Prints how far the engine's run is from the embedded store's."""
    ratios = {name: cost.seconds / embedded.costs[name].seconds for name, cost in engine.costs.items()}
    ratios["a warm look-up"] = statistics.median(engine.look_ups.times) / statistics.median(embedded.look_ups.times)
    print(f"  times the embedded store: {'; '.join(f'{name} {ratio:.1f}' for name, ratio in ratios.items())}")
    same = sum(ours == theirs for ours, theirs in zip(engine.answers, embedded.answers, strict=True))
    print(f"  the same translations, scores and evidence: {same:,} of {len(engine.answers):,} terms", flush=True)


if __name__ == "__main__":
    main()
