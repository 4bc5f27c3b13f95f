"""Times indexing a whole corpus, a batch of 1,000 terms, a warm look-up and a cold start.

python benchmarks/speed.py DATA [--corpus taln]
"""

import argparse
import tempfile
from pathlib import Path

from measuring import TERMCLUE, Split, measure, warm_look_up

from termclue import Project

_TERMS = 1000
_COLD_STARTS = 9


def main() -> None:
    """Prints a line for each task."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/ and dictionaries/")
    parser.add_argument("--corpus", default="taln")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        split, project = Split.of(options.shared, options.corpus, Path(scratch)), Path(scratch, "project")
        termclue = [*TERMCLUE, "--project", project]
        corpus = options.shared / "corpora" / options.corpus
        print("index:", measure(*termclue, "index", corpus, "--dictionary", split.dictionary), flush=True)
        print(f"on disk: {sum(file.stat().st_size for file in project.rglob('*')) / 2**20:.0f} MiB")

        listed = (pair.forms[0] for pair in Project(project).store.all_pairs())
        terms = list(dict.fromkeys([*split.terms.read_text("utf-8").splitlines(), *listed]))[:_TERMS]
        split.terms.write_text("\n".join(terms), "utf-8")
        batch = [*termclue, "translate", "--terms", split.terms, "--format"]
        print(f"{len(terms)} terms:", measure(*batch, "tsv"), flush=True)
        print(f"{len(terms)} terms with evidence:", measure(*batch, "json"), flush=True)
        print("warm look-up:", warm_look_up(project, terms), flush=True)
        starts = [measure(*termclue, "translate", term) for term in terms[:: len(terms) // _COLD_STARTS + 1]]
        print("cold start, median:", sorted(starts, key=lambda cost: cost.seconds)[len(starts) // 2])


if __name__ == "__main__":
    main()
