"""An evaluation as tables of text, for the terminal and for the page alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.fields import RESOURCES, field_name
from ..language.analyzers import ENGLISH, analyzer
from ..store.protocol import Summary
from .clue_table import ClueTable
from .metrics import CUTOFFS, Estimate
from .results import Evaluation


@dataclass(frozen=True)
class Table:
    """A table whose first `labels` columns are words, and the rest figures."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int = 1


def corpus_sizes(corpus: Summary) -> Table:
    """Papers, words and phrases by language: the report's Table 1."""
    sizes = corpus.papers_by_lang, corpus.words, corpus.lexicon
    rows = [[analyzer(lang).name, *(f"{size.get(lang, 0):,}" for size in sizes)] for lang in (ENGLISH, corpus.lang)]
    return Table("The corpus", ["Language", "Papers", "Words", "Phrases"], rows)


def coverage(corpus: Summary) -> Table:
    """The share of papers with each resource: the report's Table 2."""
    langs, papers = (ENGLISH, corpus.lang), max(corpus.papers - corpus.papers_by_lang.get(ENGLISH, 0), 1)
    rows = [
        [label, *(f"{corpus.coverage[field_name(resource, lang)] / papers:.1%}" for lang in langs)]
        for resource, label in RESOURCES.items()
    ]
    return Table("Resources of the papers not in English", ["Resource", *(analyzer(c).name for c in langs)], rows)


def ratios(clues: ClueTable) -> Table:
    """The report's Table 3, with the support of each ratio."""
    rows = [
        [r.clue, r.source, r.target, f"{r.log_ratio:.2f}" if r.terms else "-", f"{r.terms:,}", f"{r.found:,}"]
        for r in clues.ratios
    ]
    title = f"Log-likelihood ratios, from {clues.terms:,} terms in {clues.papers:,} papers"
    return Table(title, ["Clue", "Term in", "Translation in", "Ratio", "Terms", "Found"], rows, labels=3)


def ranking_quality(evaluation: Evaluation) -> Table:
    """Recall and MRR: the report's Table 4."""
    rows = [
        [result.method, *map(_interval, (result.scores.recall, result.scores.mrr, result.scores.adjusted_mrr))]
        for result in evaluation.methods
    ]
    title = f"Recall and MRR on {evaluation.terms:,} terms, with 95% intervals"
    return Table(title, ["Method", "Recall", "MRR", "Adjusted MRR"], rows)


def accuracy(evaluation: Evaluation) -> Table:
    """Top-N accuracy: the report's Table 5."""
    plain = [[each.method, *map(_interval, each.scores.top.values())] for each in evaluation.methods]
    adjusted = [
        [f"{each.method}, adjusted", *map(_interval, each.scores.adjusted_top.values())] for each in evaluation.methods
    ]
    return Table("Top-N accuracy", ["Method", *(f"Top {cutoff}" for cutoff in CUTOFFS)], plain + adjusted)


def faults(evaluation: Evaluation) -> Table:
    """The rates of the report's section 7.1, and how far confidence is from accuracy."""
    source = analyzer(evaluation.plan.source).name
    rows = [
        [
            each.method,
            *map(str, (each.faults.empty, each.faults.untranslated, each.faults.fragment_first, each.faults.no_clue)),
            f"{each.calibration.error:.3f}" if each.calibration else "-",
        ]
        for each in evaluation.methods
    ]
    header = ["Method", "Empty lists", f"{source} candidates", "Fragment first", "No clue", "Calibration error"]
    return Table("Errors", header, rows)


def ablation(evaluation: Evaluation) -> Table:
    """The change in MRR and top-1 without each clue."""
    rows = [
        [result.method, each.clue, _interval(each.mrr, "+"), _interval(each.top1, "+")]
        for result in evaluation.methods
        for each in result.ablation
    ]
    return Table("The change without each clue", ["Method", "Without", "MRR", "Top 1"], rows, labels=2)


def suggester(evaluation: Evaluation) -> Table:
    """termclue and the language model, apart and together."""
    rows = [
        [each.system, _interval(each.top1), _interval(each.gain, "+"), str(each.better), str(each.worse)]
        for each in evaluation.suggester
    ]
    return Table("With your language model", ["Answers of", "Top 1", "Gain on the model", "Better", "Worse"], rows)


def _interval(estimate: Estimate, sign: str = "") -> str:
    value, low, high = (format(each, f"{sign}z.3f") for each in (estimate.value, estimate.low, estimate.high))
    return f"{value} [{low}, {high}]"
