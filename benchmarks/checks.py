"""Measures `check`.

python benchmarks/checks.py drafts DATA [--corpus psisoc]... [--seed 1]   spoilt terms caught, and false alarms
python benchmarks/checks.py faults DATA                                   planted faults, beside pofilter
python benchmarks/checks.py growth PROJECT                                     the time for ever more of its papers
python benchmarks/checks.py sample PROJECT [--seed 1]                          30 unusual keywords, to be labelled
"""

import argparse
import csv
import json
import random
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean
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


def pofilter(cases: Path) -> dict[str, object]:
    """The figures of translate-toolkit's standard checks, counted as the yardstick counts termclue's."""
    from translate.filters.checks import CheckerConfig, StandardChecker
    from translate.storage.po import pounit

    def failures(case: dict[str, str], side: str) -> set[str]:
        unit = pounit(case["source"])
        unit.target = case[side]
        checker = StandardChecker(CheckerConfig(targetlanguage=case["lang"]), excludefilters=["spellcheck"])
        return set(checker.run_filters(unit))

    caught, alarms = defaultdict(list), []
    with cases.open(encoding="utf-8", newline="") as file:
        for case in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            sound = failures(case, "sound")
            caught[case["kind"]].append(bool(failures(case, "spoilt") - sound))
            alarms.append(bool(sound))
    return {
        "caught": round(fmean(hit for hits in caught.values() for hit in hits), 3),
        "false_alarms": round(fmean(alarms), 3),
        "kinds": {kind: round(fmean(hits), 3) for kind, hits in caught.items()},
    }


def faults(shared: Path) -> None:
    """Runs the yardstick with no project, and pofilter on the same cases."""
    cases = shared / "term-lists" / "faults.tsv"
    with TemporaryDirectory() as scratch:
        command = [sys.executable, shared / "bench" / "cases.py", "faults", cases, "termclue", Path(scratch, "none")]
        print("termclue:", subprocess.check_output(command, encoding="utf-8").splitlines()[-1])
    print("pofilter:", json.dumps(pofilter(cases)))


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
    parser.add_argument("measurement", choices=["drafts", "faults", "growth", "sample"])
    parser.add_argument("folder", type=Path, help="the shared data, or a project")
    parser.add_argument("--corpus", action="append", choices=CORPORA, help="may be repeated; default: all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--projects", type=Path, help="keep the drafts' projects here, and use them again")
    options = parser.parse_args()
    if options.measurement == "growth":
        growth(options.folder)
    elif options.measurement == "faults":
        faults(options.folder)
    elif options.measurement == "sample":
        sample(options.folder, options.seed)
    else:
        with TemporaryDirectory() as scratch:
            for corpus in options.corpus or CORPORA:
                folder = Path(options.projects or scratch, f"{corpus}-{options.seed}")
                drafts(options.folder, corpus, options.seed, folder)


if __name__ == "__main__":
    main()
