"""Indexes and evaluates the corpora of docs/report.md, and prints the rows of its tables.

python benchmarks/report.py DATA               # Results, ratios, time and memory.
python benchmarks/report.py DATA --switches    # The three mends of section 7.1.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from termclue import Evaluation, MethodResult
from termclue.app.services.folder.settings_file import load_settings, save_settings
from termclue.core.settings import ContextSettings

CORPORA = {"taln+acl": "fr", "psisoc": "es", "cacic": "es"}
REPORT_METHODS = ("--method=context", "--method=rerank", "--method=clues")
SWITCHES = {
    "all on": ContextSettings(),
    "`demote_fragments` off": ContextSettings(demote_fragments=False),
    "`drop_english_candidates` off": ContextSettings(drop_english_candidates=False),
    "`drop_rare_dimensions` off": ContextSettings(drop_rare_dimensions=False),
    "all off": ContextSettings(drop_rare_dimensions=False, drop_english_candidates=False, demote_fragments=False),
}


@dataclass
class Corpus:
    """A project that is driven through the command line, so that each command's memory is its own."""

    name: str
    data: Path
    folder: Path
    cost: str = ""  # Of the last command.

    def index(self, context: ContextSettings) -> None:
        """Builds the index with these settings, unless it has been built so."""
        self.folder.mkdir(parents=True, exist_ok=True)
        save_settings(self.folder, replace(load_settings(self.folder), context=context))
        dictionary = self.data / "dictionaries" / f"{CORPORA[self.name]}-en.tsv.gz"
        self._run("index", *(self.data / "corpora" / part for part in self.name.split("+")), "--dictionary", dictionary)

    def evaluate(self, *options: str) -> Evaluation:
        """`termclue evaluate`."""
        return msgspec.json.decode(self._run("evaluate", "--format=json", *options), type=Evaluation)

    def _run(self, *arguments: str | Path) -> bytes:
        program = [sys.executable, "-c", "from termclue.app.cli.main import main; main()", "--project", self.folder]
        start = time.perf_counter()
        with subprocess.Popen([*map(str, program), *map(str, arguments)], stdout=subprocess.PIPE) as process:
            output: bytes = process.stdout.read() if process.stdout else b""
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"termclue {arguments[0]} failed on {self.name}")
        peak = usage.ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20)
        self.cost = f"{time.perf_counter() - start:.0f} s, {peak:.1f} GiB"
        return output


def results(corpus: Corpus) -> Iterator[tuple[str, list[str]]]:
    """Rows for one corpus, each with the name of its table."""
    corpus.index(ContextSettings())
    indexing, blind = corpus.cost, corpus.evaluate()
    yield "Time and memory", [indexing, corpus.cost]
    runs = {"Blind": blind, "The report's setting": corpus.evaluate("--protocol=paper", *REPORT_METHODS)}
    if corpus.name == "psisoc":
        runs["Into English"] = corpus.evaluate("--from=es")
    for table, evaluation in runs.items():
        for result in evaluation.methods:
            yield table, [f"{evaluation.terms:,}", f"`{result.method}`", *_figures(result)]
    for ratio in blind.clues.ratios:
        yield "Ratios", [ratio.source, ratio.target, f"{ratio.log_ratio:.2f} ({ratio.terms:,})" if ratio.terms else "-"]


def switches(corpus: Corpus) -> Iterator[tuple[str, list[str]]]:
    """A row for each setting of the switches, from a sample of the terms."""
    for name, settings in SWITCHES.items():
        corpus.index(settings)
        context, rerank = corpus.evaluate("--protocol=paper", "--limit=400", *REPORT_METHODS[:2]).methods
        faults = context.faults.empty, context.faults.untranslated, rerank.faults.fragment_first
        scores = context.scores.recall, context.scores.mrr, rerank.scores.mrr
        yield "Switches", [name, *map(str, faults), *(f"{score.value:.3f}" for score in scores)]


def _figures(result: MethodResult) -> list[str]:
    scores = result.scores
    return [f"{each.value:.3f}" for each in (scores.recall, scores.mrr, scores.adjusted_mrr, *scores.top.values())]


def main() -> None:
    """Prints each table's rows for one corpus after another."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with corpora/ and dictionaries/")
    parser.add_argument("--corpus", choices=CORPORA, action="append", help="only this one; may be repeated")
    parser.add_argument("--switches", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the projects; a second run then times no build")
    options = parser.parse_args()
    for name in options.corpus or CORPORA:
        with tempfile.TemporaryDirectory() as scratch:
            corpus, heading = Corpus(name, options.data, (options.keep or Path(scratch)) / name), ""
            for table, cells in (switches if options.switches else results)(corpus):
                if table != heading:
                    print(f"\n{(heading := table)}")
                print("|", " | ".join([name, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
