"""Building one layer of an index, stage by stage. This is the place to start reading the indexer.

Papers are dealt into batches of bounded size. A map reads one batch, and a reduce adds up one partition of what the
maps wrote, so a task's memory grows with the vocabulary and not with the corpus. The lexicon and the word links are
made side by side, so that the maps of one keep the workers busy during the reduces of the other.
"""

import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from ..core.arrays import Strings
from ..core.fields import Document
from ..core.paper import Paper
from ..core.progress import track
from ..core.settings import ContextSettings
from ..core.tasks import Stages, Workers, batched
from ..language.analyzers import ENGLISH
from ..store.embedded import files
from ..store.protocol import Summary
from ..store.schema.index import Contents
from ..store.schema.link_table import LinkTable
from . import tokenisation
from .alignment import hmm, rounds, word_links
from .analysis import english, papers, tokens
from .job import SIDES, Batch, Job
from .lexicon import entries, merging, phrases
from .sums import partial_sums
from .workers import Resources

BATCH_BYTES = 8 << 20  # Of papers as JSON.
_SMALL_BYTES = 1 << 20
_ADDING = "Adding up alignments"
_COMPILING = "Compiling the aligner (only once after an install)"

_Counts = dict[str, Any]  # Fields of a `Summary`.


@dataclass(frozen=True)
class InputPaper:
    """A paper to index, with the digest of the library's records that it came from and its other ids among them."""

    paper: Paper
    origin: int = 0
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    """The contents of a layer to build. Dictionary entries have the English first, and only a first layer has any."""

    lang: str
    context: ContextSettings
    added: Iterable[InputPaper]
    size: int  # About how many bytes those are as JSON.
    contents: Contents
    dictionary: Iterable[tuple[str, str]] = ()
    below: files.Manifest | None = None
    removed: Sequence[int] = ()  # Papers of the layers below.
    fingerprint: str = ""
    drift: float = 0

    @property
    def is_small(self) -> bool:
        """Whether one batch and one process are quickest."""
        return self.size < _SMALL_BYTES


def build_layer(folder: Path, plan: Plan, resources: Resources) -> files.Manifest:
    """Writes a layer in an index's folder. It counts for nothing until the returned manifest is committed."""
    index = files.read(folder, plan.below) if plan.below else None
    tombstones = np.union1d(index.layers[-1].tombstones if index else [], plan.removed).astype(np.int32)
    job = Job(folder.resolve(), files.new_name(), plan.lang, plan.context, plan.below, tombstones)
    layers = plan.below.layers if plan.below else ()
    try:
        with files.explained(folder):
            job.scratch.mkdir(parents=True)
            with resources.workers(job.scratch, is_small=plan.is_small) as workers:
                dictionary_entries, job = workers.run_stages(_keying(job, plan), _analysing(job, plan))
                [share] = workers.run_stages(_reading(job))
                alignments, ranges = workers.run_stages(_aligning(job), _finding_phrases(job))
                links, (lexicon, parts) = workers.run_stages(_linking(job, alignments), _counting_phrases(job, ranges))
                summary = replace(share, dictionary_entries=dictionary_entries, **links, **lexicon)
                summary = _sum([(1, index.summary), (1, summary)] if index else [(1, summary)])
                summary = replace(summary, fingerprint=plan.fingerprint, drift=plan.drift, layers=len(layers) + 1)
                layer = _write(job, summary, plan.contents, parts, workers)
    finally:
        shutil.rmtree(job.scratch, ignore_errors=True)
    return files.Manifest((*layers, layer), plan.below.fitted if plan.below else None)


def _keying(job: Job, plan: Plan) -> Stages[int]:
    """Keys the dictionaries, while the papers are being dealt. Returns the number of entries."""
    job.write("entries", list(plan.dictionary))
    [size] = yield "Reading dictionaries", [partial(word_links.read_dictionaries, job)]
    return int(size)


def _analysing(job: Job, plan: Plan) -> Stages[Job]:
    """Deals the papers into batches, and analyses each paper alone. Returns the job with its batches."""
    job = _deal(job, plan)
    yield "Analysing papers", _each(job, papers.analyse)
    return job


def _reading(job: Job) -> Stages[Summary]:
    """From analysed papers to streams of tokens. Returns the layer's share of the summary, so far."""
    evidence = yield from partial_sums(job, "Adding up words", "english", job.added, english.EnglishEvidence.sum)
    yield "Linking citations", [partial(english.sum_evidence, job, evidence), *_each(job, papers.link)]
    shares = yield "Reading words", [partial(tokenisation.tokenise, job, batch) for batch in job.batches]
    job.discard("papers.*", "analysed.*")
    return _sum([(batch.sign, share) for batch, share in zip(job.batches, shares, strict=True)])


def _finding_phrases(job: Job) -> Stages[list[list[tuple[int, int]]]]:
    """Adds up the words and numbers the phrases. Returns by side the range of numbers of each lexicon part."""
    tasks: list[Callable[[], None]] = []
    for side in SIDES[::-1]:
        counts = yield from partial_sums(job, "Adding up words", f"tokens.{side}", job.batches, tokens.TokenCounts.sum)
        tasks.append(partial(tokens.sum_tokens, job, side, counts))
    tasks += [partial(phrases.sum_phrases, job, side, each) for side in SIDES for each in phrases.partitions(job, side)]
    yield "Finding phrases", tasks
    return (yield "Numbering phrases", [partial(phrases.number_phrases, job, side) for side in SIDES])


def _counting_phrases(job: Job, ranges: list[list[tuple[int, int]]]) -> Stages[tuple[_Counts, list[list[int]]]]:
    """Makes the lexicon. Returns its counts for the summary, and by side the first number of each part."""
    tasks = [partial(entries.count_entries, job, batch, side) for side in SIDES[::-1] for batch in job.batches]
    yield "Counting phrases", tasks
    job.discard("phrases.*", "stream.*")
    counts: _Counts = {"lexicon": {}, "repeated": {}}
    parts = []
    for side, code in enumerate((ENGLISH, job.lang)):
        gains = yield "Merging phrases", [partial(merging.merge_entries, job, side, each) for each in ranges[side]]
        job.discard(f"entries.{side}.*")
        parts.append([first for (first, _), gain in zip(ranges[side], gains, strict=True) if gain])
        counts["lexicon"][code], counts["repeated"][code] = (sum(gain[i] for gain in gains if gain) for i in (0, 1))
    return counts, parts


def _aligning(job: Job) -> Stages[list[str]]:
    """The rounds of expectation maximisation. Returns the files that hold the counts of word links."""
    [is_compiled] = yield "Starting the aligner", [hmm.is_compiled]
    for number in range(hmm.ROUNDS):
        if number:
            counts = yield from partial_sums(job, _ADDING, "alignment", job.added, rounds.AlignmentCounts.sum)
            yield _ADDING, [partial(rounds.sum_alignment, job, counts)]
        stage = f"Aligning words, round {number + 1} of {hmm.ROUNDS}"
        yield stage if number or is_compiled else _COMPILING, _each(job, rounds.align, number)
    job.discard("parallel.*")
    return (yield from partial_sums(job, _ADDING, "aligned", job.added, LinkTable.sum))


def _linking(job: Job, alignments: list[str]) -> Stages[_Counts]:
    """Makes the word links and the keyword pairs. Returns their counts for the summary."""
    [passages] = yield "Linking words", [partial(word_links.sum_aligned, job, alignments)]
    yield "Pairing keywords", _each(job, word_links.pair)
    [pairs] = yield "Linking keywords", [partial(word_links.sum_listed, job)]
    return {"passages": passages, "keyword_pairs": pairs}


def _each(job: Job, task: Callable[..., None], *arguments: object) -> list[Callable[[], None]]:
    """A task for each batch of added papers."""
    return [partial(task, job, batch, *arguments) for batch in job.added]


def _deal(job: Job, plan: Plan) -> Job:
    """Writes the batches. Their sizes depend on the papers alone, so that the index does not depend on the workers."""
    index = job.index()
    numbers = count(len(index.live) if index else 0)
    added = ((Document(next(numbers), each.paper, {}, each.aliases), each.origin) for each in plan.added)
    encoded = ((msgspec.json.encode(document), origin) for document, origin in track(added, "Gathering papers"))
    segments = [index.segment_of(number) for number in plan.removed] if index else []
    removed = ((s.catalogue.documents.raw(n - s.first), 0) for n, s in zip(plan.removed, segments, strict=True))
    pairs = -(-plan.size // (2 * BATCH_BYTES))  # An even number of batches keeps two cores busy.
    size = BATCH_BYTES if plan.is_small else plan.size / (2 * pairs)
    batches: list[Batch] = []
    for sign, group in chain(
        ((1, each) for each in batched(encoded, _size, size)),
        ((-1, each) for each in batched(removed, _size, BATCH_BYTES)),
    ):
        batches.append(Batch(len(batches), sign))
        documents, origins = zip(*group, strict=True)
        job.write(f"papers.{batches[-1]}", papers.Papers(Strings.of(documents), np.array(origins, np.int64)))
    if not batches:  # The stages still have to write their empty tables.
        batches.append(Batch(0, -1))
        job.write("papers.0", papers.Papers(Strings.of([]), np.empty(0, np.int64)))
    return replace(job, batches=tuple(batches))


def _size(paper: tuple[bytes, int]) -> int:
    return len(paper[0])


def _sum(summaries: Sequence[tuple[int, Summary]]) -> Summary:
    """The signed sum of the counts of summaries."""
    totals: dict[str, Any] = {}
    for name in ("papers", "keyword_pairs", "passages", "citation_links", "dictionary_entries"):
        totals[name] = sum(sign * getattr(summary, name) for sign, summary in summaries)
    for name in ("papers_by_lang", "words", "lexicon", "coverage", "repeated"):
        totals[name] = Counter()
        for sign, summary in summaries:
            totals[name].update({key: sign * value for key, value in getattr(summary, name).items()})
    totals["papers_by_lang"] = {lang: papers for lang, papers in totals["papers_by_lang"].most_common() if papers}
    totals |= {name: dict(total) for name, total in totals.items() if isinstance(total, Counter)}
    return replace(summaries[0][1], **totals)


def _write(job: Job, summary: Summary, contents: Contents, parts: list[list[int]], workers: Workers) -> files.File:
    """Writes the `Layer`, with a task for each segment and each lexicon part."""
    own = {"name": job.name, "summary": summary, "contents": contents, "tombstones": job.tombstones}
    for name, value in own.items():
        job.write(name, value)
    statistics = {f"statistics.{name}": name for name in ("english", "alignment", "tokens.0", "tokens.1")}
    columns = "catalogue", "positions", "passages", "pairs", "occurrences.0", "occurrences.1"
    groups = [
        {name: name for name in own} | {"links": "all_links"} | statistics,
        *({f"segments.{i}.{name}": f"{name}.{batch}" for name in columns} for i, batch in enumerate(job.added)),
        *({f"lexicons.{s}.{i}": f"lexicon.{s}.{first}"} for s in SIDES for i, first in enumerate(parts[s])),
    ]
    return job.write_part(groups, workers)
