"""Top-1 and calibration of `best` on the yardstick's splits, and on term lists.

python benchmarks/accuracy.py DATA [--setting NAME]... [--corpus taln]... [--seed 1]... [--held-out FOLDER]
"""

import argparse
import csv
import gzip
import json
import random
import shutil
import statistics
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from unittest import mock

from measuring import Split, corpus_files, corpus_lines

from termclue import Project
from termclue.ranker.examples import list_examples
from termclue.ranker.learned.method import LearnedRanker
from termclue.ranker.learned.model.weights import default_weights

CORPORA = ("taln", "psisoc", "cacic", "ujcm", "capes-ai")
# Each setting's corpora and seeds. The suggestions were made for seed 1.
SETTINGS = {
    "every-keyword": (CORPORA, (1, 2, 3)),
    "report": (CORPORA, (1, 2, 3)),
    "suggestions": (CORPORA[:3], (1,)),
    "no-dictionary": (CORPORA, (1,)),
    "reverse": (("psisoc",), (1,)),
    "aalto": (("taln", "cacic"), (1,)),
    "ttc-wind": (("ttc-wind",), (0,)),
}

Row = tuple[str, str, float | str]  # A term, its first translation, and the confidence.
Figures = Iterator[tuple[str, dict[str, float]]]


def main() -> None:
    """Prints a table in Markdown, a row at a time."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/, dictionaries/ and term-lists/")
    parser.add_argument("--setting", action="append", choices=SETTINGS, help="may be repeated; default: every-keyword")
    parser.add_argument("--corpus", action="append", help="may be repeated")
    parser.add_argument("--seed", action="append", type=int, help="may be repeated")
    parser.add_argument("--held-out", type=Path, help="use the weights of scripts/train_ranker.py --held-out")
    parser.add_argument("--encoder", help="a model for the neural extra")
    parser.add_argument("--projects", type=Path, help="keep the projects here, and use them again")
    options = parser.parse_args()

    print("| Setting | Corpus | Terms | Top-1 | By seed | Calibration error |\n" + "| --- " * 6 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        options.projects = options.projects or Path(scratch)
        for setting in options.setting or ["every-keyword"]:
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
    else:
        split = (
            mirrored_split(shared, corpus, folder, seed)
            if setting == "reverse"
            else Split.of(shared, corpus, folder, seed, every_keyword=setting != "report")
        )
        papers = [split.papers]
        gold = shared / "term-lists" / f"aalto-{split.lang}.tsv" if setting == "aalto" else folder / "gold.tsv"
    project = Project(folder / ("project" if has_dictionary else setting))
    project.index(papers, [split.dictionary] if has_dictionary else [], encoder=options.encoder or "")
    right = dict(columns(gold))

    weights = options.held_out and options.held_out / f"{corpus}.npz"
    with starting_from(weights, project) if weights and weights.exists() else nullcontext():
        if setting == "suggestions":
            yield from with_suggestions(project, split, right, shared / "term-lists" / f"suggestions-all-{corpus}.tsv")
        else:
            yield (
                setting,
                score(split, right, firsts(project, right, source=split.lang if setting == "reverse" else "en")),
            )


def starting_from(weights: Path, project: Project) -> AbstractContextManager:
    """Makes the project answer as if it had been indexed with these default weights."""
    store, direction = project.store, project.workspace.translator.direction("en")
    ranker = LearnedRanker.of(store, direction).fit(
        list_examples(store.all_pairs(), direction), default_weights(weights)[0]
    )
    return mock.patch.dict(project.workspace.translator._methods, {("best", direction): ranker})


def with_suggestions(project: Project, split: Split, gold: dict[str, str], path: Path) -> Figures:
    """The model and termclue, alone and together. The poor source has half its answers dealt to the wrong terms."""
    suggested = dict(columns(path))
    right, terms = {term: gold[term] for term in suggested}, list(suggested)
    spoilt = random.Random(0).sample(terms, len(terms) // 2)
    poor = suggested | {term: suggested[other] for term, other in zip(spoilt, [*spoilt[1:], spoilt[0]], strict=True)}
    yield "the model alone", score(split, right, [(term, text, "") for term, text in suggested.items()])
    yield "termclue alone", score(split, right, firsts(project, right))
    for name, offers in (("both", suggested), ("with a poor source", poor)):
        yield name, score(split, right, firsts(project, right, suggestions={t: [text] for t, text in offers.items()}))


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
        Split.of_papers(shared, mirror, Path(scratch), seed, every_keyword=True)
        for name in ("terms.txt", "gold.tsv"):
            shutil.copy(Path(scratch, name), folder)
    return split


def firsts(project: Project, terms: Iterable[str], **options: object) -> Iterator[Row]:
    """The first answers, as a user gets them."""
    for answer in project.translate_all(terms, top=1, evidence=0, **options):
        yield from ((answer.term, first.text, first.confidence) for first in answer.translations)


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
