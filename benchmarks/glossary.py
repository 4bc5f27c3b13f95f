"""Times the term base of an indexed project, and draws pairs from it to be labelled.

python benchmarks/glossary.py PROJECT [--sample 200 --seed 1]
"""

import argparse
import random
import sys
import time

from termclue import Project
from termclue.glossary.exports.registry import export

SURE = 0.8


def main() -> None:
    """Prints the figures to standard error, and the sample to standard output."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project")
    parser.add_argument("--sample", type=int, default=0, help=f"how many pairs of confidence {SURE} or more to print")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    start, cpu_start = time.perf_counter(), time.process_time()
    glossary = Project(arguments.project).glossary()
    export(glossary)
    seconds, cpu = time.perf_counter() - start, time.process_time() - cpu_start
    sure = [entry for entry in glossary.entries if entry.confidence >= SURE]
    print(
        f"{len(glossary.entries) + len(glossary.unsure):,} terms, {len(glossary.entries):,} pairs, "
        f"{len(sure):,} at {SURE} or more; {seconds:.0f} s ({cpu:.0f} s of CPU)",
        file=sys.stderr,
    )
    for entry in random.Random(arguments.seed).sample(sure, min(arguments.sample, len(sure))):
        print(entry.term, entry.translation, sep="\t")


if __name__ == "__main__":
    main()
