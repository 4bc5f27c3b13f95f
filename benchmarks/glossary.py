"""Measures glossaries, in a project that has psisoc indexed whole with its dictionary.

python benchmarks/glossary.py extraction PROJECT DATA     the terms found in each manuscript, against its list
python benchmarks/glossary.py speed PROJECT DATA          the time for 10,000 words
python benchmarks/glossary.py termbase PROJECT                 the time for the corpus's term base
python benchmarks/glossary.py sample PROJECT --seed 1          some of its pairs, to be labelled
"""

import argparse
import gzip
import json
import random
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import TERMCLUE, measure

from termclue import Project
from termclue.glossary.extraction.mining import corpus_terms

SURE = 0.8
SAMPLE = 150
WORDS = 10_000


def extraction(project: Path, shared: Path, scratch: Path) -> None:
    """Scores each manuscript by the yardstick. One that comes with papers gets a project of them."""
    for folder in sorted(path.parent for path in shared.glob("manuscripts/*/terms.txt")):
        own, papers, sheet = scratch / folder.name, folder / "papers.jsonl.gz", scratch / "glossary.csv"
        if papers.exists():
            measure(*TERMCLUE, "--project", own, "index", papers)
        options = ["--from", "en", "--min-confidence", 0, "-o", sheet]
        chosen = own if papers.exists() else project
        cost = measure(*TERMCLUE, "--project", chosen, "glossary", folder / "manuscript.txt", *options)
        yardstick = [sys.executable, shared / "bench" / "extraction.py", folder / "terms.txt", sheet]
        print(folder.name, subprocess.check_output(yardstick, text=True).strip(), cost, flush=True)


def speed(project: Path, shared: Path, scratch: Path) -> None:
    """Times the whole command on one paper of another field, and on abstracts of the project's own."""
    with gzip.open(shared / "corpora" / "acl" / "papers-2.jsonl.gz", "rt", encoding="utf-8") as lines:
        paper = next(text for line in lines if len((text := json.loads(line).get("text", "")).split()) >= WORDS)
    with gzip.open(shared / "corpora" / "psisoc" / "papers.jsonl.gz", "rt", encoding="utf-8") as lines:
        abstracts = "\n\n".join(json.loads(line).get("abstract", {}).get("en", "") for line in lines)
    for name, text in (("one paper", paper), ("abstracts", abstracts)):
        (scratch / "manuscript.txt").write_text(" ".join(text.split(" ")[:WORDS]), "utf-8")
        command = ["--project", project, "glossary", scratch / "manuscript.txt", "-o", scratch / "glossary.csv"]
        print(name, measure(*TERMCLUE, *command), flush=True)


def termbase(project: Path, scratch: Path) -> None:
    """Times the term base of the whole corpus."""
    print(measure(*TERMCLUE, "--project", project, "glossary", "-o", scratch / "termbase.tbx"))


def sample(folder: Path, seed: int) -> None:
    """Prints the sure pairs among some of the term base's terms, drawn at random."""
    project = Project(folder)
    terms = corpus_terms(project.workspace.translator, project.workspace.translator.direction("en"))
    drawn = [terms[key].forms[0] for key in random.Random(seed).sample(sorted(terms), SAMPLE)]
    print(f"{SAMPLE} of {len(terms):,} terms", file=sys.stderr)
    for entry in project.glossary(terms=drawn, min_confidence=SURE).entries:
        print(entry.term, entry.translation, sep="\t")


def main() -> None:
    """Runs one measurement."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measurement", choices=["extraction", "speed", "termbase", "sample"])
    parser.add_argument("project", type=Path)
    parser.add_argument("shared", type=Path, nargs="?", default=Path("../shared"))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        match arguments.measurement:
            case "extraction":
                extraction(arguments.project, arguments.shared, Path(scratch))
            case "speed":
                speed(arguments.project, arguments.shared, Path(scratch))
            case "termbase":
                termbase(arguments.project, Path(scratch))
            case _:
                sample(arguments.project, arguments.seed)


if __name__ == "__main__":
    main()
