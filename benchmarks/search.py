"""Counts how often a pasted title, an author's name or a DOI finds its paper on the first page of a search.

python benchmarks/search.py PROJECT [--papers 300]
"""

import argparse
import random
from contextlib import suppress

from termclue import Project, QueryError
from termclue.store.protocol import PaperSearch
from termclue.store.query import And


def finds(project: Project, text: str, id: str, top: int) -> bool:
    """Whether the paper is among the first hits. A text that is refused finds nothing."""
    with suppress(QueryError):
        return any(hit.id == id for hit in project.search(text, top).hits)
    return False


def main() -> None:
    """Prints a Markdown table, and then the texts that failed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Project)
    parser.add_argument("--papers", type=int, default=300)
    options = parser.parse_args()
    store = options.project.store
    [everything] = store.search([PaperSearch(And(()), store.summary.papers)])
    numbers = random.Random(1).sample(sorted(everything.papers), min(options.papers, everything.total))
    papers = [document.paper for document in store.documents(numbers)]
    kinds = {  # An author may have many papers, so any of the first hundred counts.
        "English titles": (10, [(paper.title.get("en"), paper.id) for paper in papers]),
        "Other titles": (10, [(paper.title.get(store.summary.lang), paper.id) for paper in papers]),
        "First authors": (100, [(next(iter(paper.authors), None), paper.id) for paper in papers]),
        "DOIs": (1, [(paper.doi, paper.id) for paper in papers]),
    }
    print("| Typed | Tried | Found |\n" + "| --- " * 3 + "|")
    missed = []
    for name, (top, cases) in kinds.items():
        failed = [text for text, id in cases if text and not finds(options.project, text, id, top)]
        tried = sum(bool(text) for text, _ in cases)
        print(f"| {name} | {tried} | {tried - len(failed)} |")
        missed += failed
    print("", *missed, sep="\n")


if __name__ == "__main__":
    main()
