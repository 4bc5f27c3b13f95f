"""Top-1 and calibration of `best` on the yardstick's splits, and on term lists.

python benchmarks/accuracy.py ../shared [--corpus taln]... [--seed 4]... [--held-out FOLDER] [--encoder MODEL]
python benchmarks/accuracy.py ../shared --setting no-dictionary --setting reverse
"""

import argparse
import csv
import gzip
import json
import runpy
import shutil
import statistics
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from measuring import Split, corpus_files, corpus_lines

from termclue import Project
from termclue.core.named_arrays import from_tables
from termclue.ranker.examples import keyword_examples
from termclue.ranker.learned.method import LearnedRanker
from termclue.ranker.learned.model.network import Network
from termclue.ranker.terms import Direction, Term

CORPORA = ("taln", "psisoc", "cacic", "ujcm")
# Each setting's corpora and seeds. The suggestions were made for seed 1.
SETTINGS = {
    "plain": (CORPORA, (4, 5, 6)),
    "no-dictionary": (CORPORA, (4,)),
    "min-count-0": (CORPORA, (4,)),
    "suggestions": (CORPORA[:3], (1,)),
    "reverse": (("psisoc",), (4, 5, 6)),
    "inverted": (("psisoc",), (4, 5, 6)),
    "aalto": (("taln", "cacic"), (4,)),
    "ttc-wind": (("ttc-wind",), (0,)),
    "listed": (CORPORA, (0,)),
}

Row = tuple[str, str, float | str]  # A term, its first translation, and the confidence.
Figures = Iterator[tuple[str, dict[str, float]]]


def main() -> None:
    """Prints a table in Markdown, a row at a time."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/, dictionaries/ and term-lists/")
    parser.add_argument("--setting", action="append", choices=SETTINGS, help="may be repeated; default: plain")
    parser.add_argument("--corpus", action="append", help="may be repeated")
    parser.add_argument("--seed", action="append", type=int, help="may be repeated")
    parser.add_argument("--held-out", type=Path, help="weights from scripts/train_ranker.py --held-out, to compare")
    parser.add_argument("--encoder", help="a model for the neural extra")
    parser.add_argument("--projects", type=Path, help="keep the projects here, and use them again")
    options = parser.parse_args()

    print("| Setting | Corpus | Terms | Top-1 | By seed | Calibration error |\n" + "| --- " * 6 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        options.projects = options.projects or Path(scratch)
        for setting in options.setting or ["plain"]:
            corpora, seeds = SETTINGS[setting]
            for corpus in options.corpus or corpora:
                runs = [dict(measure(setting, corpus, seed, options)) for seed in options.seed or seeds]
                for name in runs[0]:
                    print(summary(name, corpus, [run[name] for run in runs]), flush=True)


def measure(setting: str, corpus: str, seed: int, options: argparse.Namespace) -> Figures:
    """Indexes one split, and scores each way of answering that the setting compares."""
    shared, has_dictionary = options.shared, setting != "no-dictionary"
    source, folder = shared / "corpora" / corpus, options.projects / f"{corpus}-{seed}"
    if setting == "ttc-wind":
        split = Split(shared / "bench" / "bench.py", folder, "es", shared / "dictionaries" / "es-en.tsv.gz")
        papers, gold = corpus_files(source), source / "gold.tsv"
    elif setting == "listed":
        split, gold = Split.of(shared, corpus, folder), folder / "listed.tsv"
        papers = corpus_files(source)
        gold.write_text("".join(listed(split, source)), "utf-8")
    elif setting == "reverse":
        split, gold = mirrored_split(shared, corpus, folder, seed), folder / "gold.tsv"
        papers = [split.papers]
    else:
        split = Split.of(shared, corpus, folder, seed, min_count=0 if setting == "min-count-0" else 2)
        papers = [split.papers]
        gold = shared / "term-lists" / f"aalto-{split.lang}.tsv" if setting == "aalto" else folder / "gold.tsv"
    project = Project(folder / ("project" if has_dictionary else setting))
    project.index(papers, [split.dictionary] if has_dictionary else [], encoder=options.encoder or "")
    right = dict(columns(gold))

    if setting == "suggestions":
        suggested = dict(columns(shared / "term-lists" / f"suggestions-{corpus}.tsv"))
        right = {term: right[term] for term in suggested}
        yield "suggestions alone", score(split, right, [(term, text, "") for term, text in suggested.items()])
        yield "termclue alone", score(split, right, firsts(project, right))
        yield "both", score(split, right, firsts(project, right, suggestions={t: [s] for t, s in suggested.items()}))
    elif setting in ("reverse", "inverted"):
        right = inverted(right) if setting == "inverted" else right
        yield setting, score(split, right, firsts(project, right, source=split.lang))
    else:
        yield setting, score(split, right, firsts(project, right))
        if options.held_out and corpus in CORPORA:
            weights = options.held_out / f"{corpus}.npz"
            yield f"{setting}, held-out weights", score(split, right, firsts_with(weights, project, list(right)))


def mirrored_split(shared: Path, corpus: str, folder: Path, seed: int) -> Split:
    """The forward split's papers, with the test that the yardstick writes when the two languages trade labels."""
    split = Split.of(shared, corpus, folder, seed)
    other = {"en": split.lang, split.lang: "en"}
    with tempfile.TemporaryDirectory() as scratch:
        mirror = Path(scratch, "mirror.jsonl.gz")
        with gzip.open(mirror, "wt", encoding="utf-8") as file:
            for paper in map(json.loads, corpus_lines(shared / "corpora" / corpus)):
                front = {
                    field: {other.get(lang, lang): value for lang, value in paper.get(field, {}).items()}
                    for field in ("title", "abstract", "keywords")
                }
                print(json.dumps({"id": paper["id"], "lang": split.lang, **front}), file=file)
        Split.of_papers(shared, mirror, Path(scratch), seed)
        for name in ("terms.txt", "gold.tsv"):
            shutil.copy(Path(scratch, name), folder)
    return split


def inverted(right: dict[str, str]) -> dict[str, str]:
    """The forward test read from right to left. Many of its answers are nowhere in the papers."""
    back: dict[str, list[str]] = {}
    for term, translations in right.items():
        for translation in translations.split(" | "):
            back.setdefault(translation, []).append(term)
    return {translation: " | ".join(terms) for translation, terms in back.items()}


def listed(split: Split, corpus: Path) -> Iterator[str]:
    """A line of gold for each term that the whole corpus lists, with the lists paired as the yardstick does."""
    yardstick, pairs = runpy.run_path(str(split.yardstick)), {}
    for paper in map(json.loads, corpus_lines(corpus)):
        for english, foreign in yardstick["keyword_pairs"](paper, split.lang):
            pairs.setdefault(yardstick["key"](english), [english]).append(foreign)
    return (f"{english}\t{' | '.join(foreign)}\n" for english, *foreign in pairs.values())


def firsts(project: Project, terms: Iterable[str], **options: object) -> Iterator[Row]:
    """The first answers, as a user gets them."""
    for answer in project.translate_all(terms, top=1, evidence=0, **options):
        yield from ((answer.term, first.text, first.confidence) for first in answer.translations)


def firsts_with(weights: Path, project: Project, texts: list[str]) -> Iterator[Row]:
    """The first answers with other default weights, refined as `index` would."""
    direction = Direction.of("en", project.store.summary.lang)
    start = from_tables(Network, dict(np.load(weights)), "networks.0")
    best = LearnedRanker.of(project.store, direction).fit(keyword_examples(project.store.all_pairs(), direction), start)
    for text, ranking in zip(
        texts, best.rank([Term(text, direction.source.key(text)) for text in texts], 1), strict=True
    ):
        yield from ((text, first.form, first.confidence) for first in ranking)


def score(split: Split, right: dict[str, str], rows: Iterable[Row]) -> dict[str, float]:
    """The yardstick's figures for these answers."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "gold.tsv").write_text("".join(f"{term}\t{gold}\n" for term, gold in right.items()), "utf-8")
        with Path(scratch, "run.tsv").open("w", encoding="utf-8", newline="") as file:
            header = "term", "translation", "confidence", "rank"
            csv.writer(file, delimiter="\t").writerows([header, *((*row, 1) for row in rows)])
        return replace(split, folder=Path(scratch)).score(Path(scratch, "run.tsv"))


def columns(path: Path) -> list[list[str]]:
    """The first two cells of each line."""
    return [line.split("\t")[:2] for line in path.read_text("utf-8").splitlines()]


def summary(name: str, corpus: str, runs: list[dict[str, float]]) -> str:
    """One row: the means over the seeds."""
    terms, top1 = (statistics.mean(run[figure] for run in runs) for figure in ("terms", "top1"))
    errors = [run["calibration_error"] for run in runs if "calibration_error" in run]
    by_seed, error = ", ".join(f"{run['top1']:.3f}" for run in runs), f"{statistics.mean(errors):.3f}" if errors else ""
    return f"| {name} | {corpus} | {terms:.0f} | {top1:.3f} | {by_seed} | {error} |"


if __name__ == "__main__":
    main()
