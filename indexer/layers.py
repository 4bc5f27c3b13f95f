"""Building one layer of an index, stage by stage. This is the place to start reading the indexer.

Papers are dealt into batches of bounded size. A map reads one batch, and a reduce adds up one partition of what the
maps wrote, so a task's memory grows with the vocabulary and not with the corpus.
"""

import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Strings
from ..core.fields import Document
from ..core.named_arrays import to_tables
from ..core.paper import Paper
from ..core.progress import track
from ..core.settings import ContextSettings
from ..language.analyzers import ENGLISH
from ..store.embedded import files
from ..store.protocol import Summary
from ..store.schema.index import Contents
from . import tokenisation
from .alignment import hmm, rounds, word_links
from .analysis import english, papers, tokens
from .job import SIDES, Batch, Job
from .lexicon import entries, merging, phrases
from .workers import Resources, Workers, workers_for

BATCH_BYTES = 8 << 20  # Of papers as JSON.
_SMALL_BYTES = 1 << 20  # Up to here one batch and one process are quickest.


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


def build_layer(folder: Path, plan: Plan, resources: Resources) -> files.Manifest:
    """Writes a layer in an index's folder. It counts for nothing until the returned manifest is committed."""
    index = files.read(folder, plan.below) if plan.below else None
    tombstones = np.union1d(index.layers[-1].tombstones if index else [], plan.removed).astype(np.int32)
    job = Job(folder.resolve(), files.new_name(), plan.lang, plan.context, plan.below, tombstones)
    try:
        with files.explained(folder):
            job.scratch.mkdir(parents=True)
            with workers_for(resources, job.scratch, is_small=plan.size < _SMALL_BYTES) as workers:
                job = _deal(job, plan)
                summary, parts = _run_stages(job, workers)
        summary = _sum([(1, index.summary), (1, summary)] if index else [(1, summary)])
        layers = plan.below.layers if plan.below else ()
        summary = replace(summary, fingerprint=plan.fingerprint, drift=plan.drift, layers=len(layers) + 1)
        layer = files.write(folder, job.name, _arrays(job, summary, plan.contents, parts))
    finally:
        shutil.rmtree(job.scratch, ignore_errors=True)
    return files.Manifest((*layers, layer), plan.below.fitted if plan.below else None)


def _run_stages(job: Job, workers: Workers) -> tuple[Summary, list[list[int]]]:
    """Runs the stages. Returns the layer's share of the summary, and by side the first number of each lexicon part."""
    run: Any = workers.run

    def for_batches(task: Any, *arguments: object) -> list[Any]:
        return [partial(task, job, batch, *arguments) for batch in job.added]

    dictionary_entries, *_ = run(
        "Analysing papers", [partial(word_links.read_dictionaries, job), *for_batches(papers.analyse)]
    )
    run("Linking citations", [*for_batches(papers.link), partial(english.sum_evidence, job)])
    shares = run("Reading words", [partial(tokenisation.tokenise, job, batch) for batch in job.batches])
    job.discard("papers.*", "analysed.*")

    counting = [
        partial(phrases.sum_phrases, job, side, each) for side in SIDES for each in phrases.partitions(job, side)
    ]
    run("Finding phrases", [*(partial(tokens.sum_tokens, job, side) for side in SIDES), *counting])
    ranges = run("Numbering phrases", [partial(phrases.number_phrases, job, side) for side in SIDES])
    run("Counting phrases", [partial(entries.count_entries, job, b, side) for side in SIDES[::-1] for b in job.batches])
    job.discard("phrases.*", "stream.*")
    parts = [(side, numbers) for side in SIDES for numbers in ranges[side]]
    gains = run("Merging phrases", [partial(merging.merge_entries, job, *part) for part in parts])
    job.discard("entries.*")

    for number in range(hmm.ROUNDS):
        if number:
            run("Adding up alignments", [partial(rounds.sum_alignment, job)])
        run(f"Aligning words, round {number + 1} of {hmm.ROUNDS}", for_batches(rounds.align, number))
    job.discard("parallel.*")
    [passages] = run("Linking words", [partial(word_links.sum_aligned, job)])
    run("Pairing keywords", for_batches(word_links.pair))
    [pairs] = run("Linking keywords", [partial(word_links.sum_listed, job)])

    written = [
        [(numbers[0], gain) for (own, numbers), gain in zip(parts, gains, strict=True) if own == side and gain]
        for side in SIDES
    ]
    lexicon, repeated = (
        {code: sum(gain[i] for _, gain in own) for code, own in zip((ENGLISH, job.lang), written, strict=True)}
        for i in (0, 1)
    )
    summary = replace(
        _sum([(batch.sign, share) for batch, share in zip(job.batches, shares, strict=True)]),
        lexicon=lexicon,
        repeated=repeated,
        keyword_pairs=pairs,
        passages=passages,
        dictionary_entries=dictionary_entries,
    )
    return summary, [[first for first, _ in own] for own in written]


def _deal(job: Job, plan: Plan) -> Job:
    """Writes the batches. Their sizes depend on the papers alone, so that the index does not depend on the workers."""
    index = job.index()
    numbers = count(len(index.live) if index else 0)
    added = ((Document(next(numbers), each.paper, {}, each.aliases), each.origin) for each in plan.added)
    encoded = ((msgspec.json.encode(document), origin) for document, origin in track(added, "Gathering papers"))
    segments = [index.segment_of(number) for number in plan.removed] if index else []
    removed = ((s.catalogue.documents.raw(n - s.first), 0) for n, s in zip(plan.removed, segments, strict=True))
    pairs = -(-plan.size // (2 * BATCH_BYTES))  # An even number of batches keeps two cores busy.
    size = BATCH_BYTES if plan.size < _SMALL_BYTES else plan.size / (2 * pairs)
    batches: list[Batch] = []
    for sign, group in chain(
        ((1, each) for each in _groups(encoded, size)), ((-1, each) for each in _groups(removed, BATCH_BYTES))
    ):
        batches.append(Batch(len(batches), sign))
        documents, origins = zip(*group, strict=True)
        job.write(f"papers.{batches[-1]}", papers.Papers(Strings.of(documents), np.array(origins, np.int64)))
    if not batches:  # The stages still have to write their empty tables.
        batches.append(Batch(0, -1))
        job.write("papers.0", papers.Papers(Strings.of([]), np.empty(0, np.int64)))
    job.write("entries", list(plan.dictionary))
    return replace(job, batches=tuple(batches))


def _groups(documents: Iterable[tuple[bytes, int]], size: float) -> Iterator[list[tuple[bytes, int]]]:
    """Splits items into groups of about this many bytes. A small rest joins the last group."""
    full: list[tuple[bytes, int]] = []
    group: list[tuple[bytes, int]] = []
    held = 0
    for document in documents:
        group.append(document)
        if (held := held + len(document[0])) >= size:
            yield from [full] if full else []
            full, group, held = group, [], 0
    yield from filter(None, [full + group] if held < size / 8 else [full, group])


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


def _arrays(
    job: Job, summary: Summary, contents: Contents, parts: list[list[int]]
) -> Iterator[tuple[str, NDArray[Any]]]:
    """The arrays of the `Layer`, from the stages' files one at a time."""
    own = {"name": job.name, "summary": summary, "contents": contents, "tombstones": job.tombstones}
    yield from to_tables(own, files.ROOT).items()
    names = {"links": "all_links"} | {
        f"statistics.{name}": name for name in ("english", "alignment", "tokens.0", "tokens.1")
    }
    for i, batch in enumerate(job.added):
        names |= {f"segments.{i}.{part}": f"{part}.{batch}" for part in ("catalogue", "positions", "passages", "pairs")}
        names |= {f"segments.{i}.occurrences.{side}": f"occurrences.{side}.{batch}" for side in SIDES}
    names |= {
        f"lexicons.{side}.{i}": f"lexicon.{side}.{first}" for side in SIDES for i, first in enumerate(parts[side])
    }
    for name, file in track(names.items(), "Writing the index"):
        yield from to_tables(job.read(object, file), f"{files.ROOT}.{name}").items()
