"""Times the library on 20,000 papers of 10 kB, and the reading of dictionaries.

python benchmarks/library.py [LANG:DICTIONARY]...
"""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from termclue.core.paper import Paper
from termclue.ingest.dictionaries.registry import read_dictionary
from termclue.ingest.library.additions import add_papers
from termclue.ingest.library.database import Library
from termclue.ingest.library.record import Record


@contextmanager
def timed(task: str) -> Iterator[None]:
    """Prints how long the block took."""
    start = time.perf_counter()
    yield
    print(f"{task}: {time.perf_counter() - start:.2f} s")


def main() -> None:
    """Prints a line for each task."""
    records = [Record(Paper(f"p{n}", text=f"texto {n:05} " * 833), "papers.jsonl", "jsonl") for n in range(20_000)]
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        with timed("add"):
            add_papers(library, records)
        with timed("add again"):
            add_papers(library, records)
        with timed("read all"):
            list(library.records())
        with timed("fingerprint"):
            library.fingerprint()
    for lang, _, path in (argument.partition(":") for argument in sys.argv[1:]):
        with timed(path):  # The first also loads the language model.
            read_dictionary(Path(path), lang)


if __name__ == "__main__":
    main()
