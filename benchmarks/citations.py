"""Links one corpus's references to another corpus, and prints the counts, the times and a sample to label.

python benchmarks/citations.py DATA/corpora/taln DATA/corpora/acl
"""

import argparse
import random
import time
from pathlib import Path

import msgspec
from measuring import corpus_lines

from termclue.core.paper import Paper
from termclue.indexer.citations.links import resolve
from termclue.indexer.citations.references import complete


def load(folder: Path) -> list[Paper]:
    return [msgspec.json.decode(line, type=Paper) for line in corpus_lines(folder)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("citing", type=Path)
    parser.add_argument("cited", type=Path)
    parser.add_argument("--sample", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    citing, cited = load(options.citing), {paper.id: paper for paper in load(options.cited)}

    start = time.process_time()
    completed = [complete(paper) for paper in citing]
    middle = time.process_time()
    resolved = resolve([*completed, *cited.values()])[: len(citing)]
    end = time.process_time()

    references = [reference for paper in resolved for reference in paper.references]
    links = [reference for reference in references if reference.id in cited]
    for number, link in enumerate(random.Random(options.seed).sample(links, min(options.sample, len(links))), 1):
        paper = cited[link.id]
        print(
            f"{number:3} {link.raw[:200]}\n    {paper.id} {'; '.join(paper.authors[:3])} ({paper.year}) {paper.heading}"
        )
    print(f"{len(references):,} references")
    for part in ("title", "doi", "contexts", "id"):
        print(f"{sum(bool(getattr(reference, part)) for reference in references):,} with {part}")
    print(f"{len(links):,} resolve to {options.cited.name}")
    print(f"CPU time: {middle - start:.1f} s to complete, {end - middle:.1f} s to resolve")


if __name__ == "__main__":
    main()
