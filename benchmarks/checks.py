"""Measures `check`.

python benchmarks/checks.py drafts ../shared [--corpus psisoc]... [--seed 1]   spoilt terms caught, and false alarms
python benchmarks/checks.py growth PROJECT                                     the time for ever more of its papers
python benchmarks/checks.py sample PROJECT [--seed 1]                          30 unusual keywords, to be labelled
"""

import argparse
import json
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import TERMCLUE, measure

from termclue import Project

CORPORA = {"psisoc": "es", "taln": "fr", "cacic": "es", "capes-ai": "pt"}
SAMPLE = 30


def drafts(shared: Path, corpus: str, seed: int, folder: Path) -> None:
    """Indexes the papers that the yardstick keeps, and checks its sound and spoilt drafts."""
    yardstick, termclue = [sys.executable, shared / "bench" / "drafts.py"], [*TERMCLUE, "--project", folder / "project"]
    if not (folder / "project").exists():
        subprocess.check_output([*yardstick, "make", shared / "corpora" / corpus, folder, str(seed)])
        dictionary = shared / "dictionaries" / f"{CORPORA[corpus]}-en.tsv.gz"
        measure(*termclue, "index", folder / "papers.jsonl", "--dictionary", dictionary)
    runs = {folder / f"{name}.xlf": folder / f"{name}-findings.tsv" for name in ("sound", "spoilt")}
    cost, _ = [measure(*termclue, "check", draft, "--format", "tsv", output=run) for draft, run in runs.items()]
    figures = json.loads(subprocess.check_output([*yardstick, "score", folder, *runs.values()]))
    print(f"{corpus}: {figures}; the sound drafts took {cost}", flush=True)


def growth(folder: Path) -> None:
    """Checks the keywords of the papers up to each year."""
    for year in (2008, 2012, 2016, 2100):
        start = time.perf_counter()
        report = Project(folder).check_corpus(f"year:<={year}")
        print(f"{report.papers:,} papers: {len(report.findings):,} findings in {time.perf_counter() - start:.1f} s")


def sample(folder: Path, seed: int) -> None:
    """Prints some of the unusual translations, drawn at random."""
    findings = Project(folder).check(faults=["unusual"])
    print(f"{SAMPLE} of {len(findings):,} findings", file=sys.stderr)
    for finding in random.Random(seed).sample(findings, SAMPLE):
        print(finding.keyword, finding.given, finding.suggestion, sep="\t")


def main() -> None:
    """Runs one measurement."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measurement", choices=["drafts", "growth", "sample"])
    parser.add_argument("folder", type=Path, help="the shared data, or a project")
    parser.add_argument("--corpus", action="append", choices=CORPORA, help="may be repeated; default: all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--projects", type=Path, help="keep the drafts' projects here, and use them again")
    options = parser.parse_args()
    if options.measurement == "growth":
        growth(options.folder)
    elif options.measurement == "sample":
        sample(options.folder, options.seed)
    else:
        with TemporaryDirectory() as scratch:
            for corpus in options.corpus or CORPORA:
                folder = Path(options.projects or scratch, f"{corpus}-{options.seed}")
                drafts(options.folder, corpus, options.seed, folder)


if __name__ == "__main__":
    main()
