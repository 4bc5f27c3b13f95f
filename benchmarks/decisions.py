"""Times the saving of a decision as the decisions grow, and the import of a large term base.

python benchmarks/decisions.py

A decision is saved as the web app does it: in a new view of the project, which reads the term's decisions before and
after.
"""

import statistics
import tempfile
import time
from pathlib import Path

import termclue.app.sample
from termclue import Project

SIZES = (100, 1_000, 10_000, 50_000)
SAVES = 30


def word(number: int) -> str:
    """A word of its own for each number."""
    return "".join("bcdfgklmnp"[int(digit)] + "a" for digit in str(number))


def save(project: Project, term: str) -> tuple[float, float]:
    """Milliseconds on the clock and on the processor."""
    start = time.perf_counter(), time.process_time()
    review = project.using().review
    review.decisions(term)
    review.accept(term, "traducción")
    review.decisions(term)
    return 1000 * (time.perf_counter() - start[0]), 1000 * (time.process_time() - start[1])


def main() -> None:
    """Prints a line for each size."""
    sample = Path(termclue.app.sample.__file__).parent
    with tempfile.TemporaryDirectory() as folder:
        project = Project(folder)
        project.index(sample / "papers.jsonl")
        for held, size in zip((0, *SIZES), SIZES, strict=False):
            rows = "".join(f"{word(n)} term,término {word(n)}\n" for n in range(held, size))
            start = time.process_time()
            project.review.import_file("terms.csv", f"English,Spanish\n{rows}".encode())
            imported = time.process_time() - start
            (_, first), *others = (save(project, f"new {word(size + n)}") for n in range(SAVES))
            clock, cpu = map(statistics.median, zip(*others, strict=True))
            print(
                f"{size:,} decisions: a save takes {clock:.1f} ms ({cpu:.1f} ms of CPU), "
                f"the first {first:.0f} ms of CPU; importing {size - held:,} took {imported:.2f} s of CPU"
            )


if __name__ == "__main__":
    main()
