"""Co-occurrence features: the term and the candidate in the same passages, papers and contexts."""

from collections.abc import Iterable, Iterator

import numpy as np

from ....core.arrays import Ints
from ....store.protocol import ClueCounts
from ..candidate_batch import CandidateBatch
from ..candidate_set import NEARBY_TARGETS, SOURCES, TARGETS
from .columns import Features, OfTerm, against_best


def aligned_passages(batch: CandidateBatch) -> Features:
    """Alignment features: the term's projections in bilingual titles, abstracts and parentheses."""
    passages = batch.of_terms(lambda pool: len(pool.passages))
    depth, count = max(passages.max(), 1), batch.spread(np.maximum(passages, 1))
    spans = np.array(list(_span_measures(batch))).reshape(-1, 9).T
    fit, share, first, recall, precision, claim, loose = measures = np.zeros((7, depth, len(batch)))
    measures[:, spans[0].astype(int), spans[1].astype(int)] = spans[2:]
    held = np.zeros((depth, len(batch)), bool)
    kinds = {name: np.zeros((depth, len(batch.pools)), bool) for name in ("title", "parentheses", "alone")}
    for term, (pool, own) in enumerate(batch):
        for i, (passage, projected) in enumerate(zip(pool.passages, pool.spans, strict=True)):
            held[i, own] = list(map(f" {passage.keys[1 - batch.direction.side]} ".__contains__, pool.padded_keys))
            kinds["alone"][i, term] = any(span.alone for span in projected)
            if passage.resource in kinds:
                kinds[passage.resource][i, term] = True
    clearest, votes = (fit.argmax(axis=0), np.arange(len(batch))), share.sum(axis=0)
    yield "passages", OfTerm(np.log1p(passages))
    yield "clearest_fit", OfTerm(batch.max(fit[clearest]))
    yield "fit", fit[clearest]
    yield "mean_fit", fit.sum(axis=0) / count
    yield "share", votes / count
    yield "votes", np.log1p(votes)
    yield "against_best", against_best(batch, votes)
    yield "first", first.sum(axis=0) / count
    yield "recall", recall[clearest]
    yield "precision", precision[clearest]
    yield "foreign_claim", claim[clearest]
    yield "loose_end", loose[clearest]
    yield "held", held.sum(axis=0) / count
    for name, chosen in kinds.items():
        weights = batch.spread(chosen / np.maximum(chosen.sum(axis=0), 1))
        yield f"in_{name}", OfTerm(chosen.any(axis=0))
        yield f"{name}_share", (share * weights).sum(axis=0)
        yield f"{name}_held", (held * weights).sum(axis=0)


def _span_measures(batch: CandidateBatch) -> Iterator[tuple[float, ...]]:
    """For each projection that is a candidate: its passage, its row, and its seven measures."""
    for pool, own in batch:
        for passage, spans in enumerate(pool.spans):
            total = sum([span.fit**3 for span in spans]) + 0.02
            for span in spans:
                if span.key in pool.rows:
                    votes = span.fit, span.fit**3 / total, span is spans[0]
                    linked = span.recall, span.precision, span.foreign_claim, span.loose_end
                    yield passage, own.start + pool.rows[span.key], *votes, *linked


def _together(batch: CandidateBatch, counts: Iterable[ClueCounts | None], sources: int, targets: int) -> Ints:
    """Each term's `ClueCounts.together` as shape (sources, targets, candidates), with 0 where there is no entry."""
    together = np.zeros((len(batch), sources, targets), np.int64)
    for found, own in zip(counts, batch.slices, strict=True):
        if found:
            together[own][: len(found.together)] = found.together  # Those with an entry come first.
    return together.transpose(1, 2, 0)


def _in_papers(batch: CandidateBatch) -> Ints:
    return _together(batch, (pool.counts for pool in batch.pools), len(SOURCES), len(TARGETS))


def _resource_pairs(batch: CandidateBatch, sources: tuple[str, ...], targets: tuple[str, ...]) -> Features:
    counts = _in_papers(batch).take(list(map(list(SOURCES).index, sources)), axis=0)
    return _association(batch, sources, counts.take(list(map(TARGETS.index, targets)), axis=1), targets)


def _association(batch: CandidateBatch, sources: tuple[str, ...], counts: Ints, targets: tuple[str, ...]) -> Features:
    """`counts` has shape (sources, targets, candidates). Papers with nothing in the other language say nothing."""
    most = counts.max(axis=1)
    reach = batch.best(most)
    papers, shares = np.log1p(batch.max(most)), counts / (reach[:, None] + 0.5)
    dice = np.sqrt(2 * most / (reach + np.maximum(batch.papers, most) + 1))
    for i, source in enumerate(sources):
        yield f"{source}_papers", OfTerm(papers[i])
        yield from zip((f"{source}_{target}" for target in targets), shares[i], strict=True)
        yield f"{source}_dice", dice[i]


def nearby(batch: CandidateBatch) -> Features:
    """Co-occurrence in papers that have the term's words apart, or that quote the term untranslated."""
    found = [pool.scattered for pool in batch.pools], [pool.quoted for pool in batch.pools]
    counts = np.concatenate([_together(batch, each, 1, len(NEARBY_TARGETS)) for each in found])
    return _association(batch, ("scattered", "quoted"), counts, NEARBY_TARGETS)


def front_matter(batch: CandidateBatch) -> Features:
    """The report's clues: the term in a title, abstract or keyword list, against the candidate in the same paper."""
    sources = "title", "abstract", "keywords"
    return _resource_pairs(batch, sources, (*sources, "prose", "topics"))


def citations(batch: CandidateBatch) -> Features:
    """Co-occurrence through citations: cited titles, citing titles and citing sentences."""
    yield from _resource_pairs(batch, ("citations",), ("abstract", "prose", "topics"))
    citing = _in_papers(batch)[:, TARGETS.index("citation_summary")].max(axis=0)
    yield "cited_with", citing / (batch.best(citing) + 0.5)


def parentheticals(batch: CandidateBatch) -> Features:
    """Co-occurrence of the term in a paper's parentheses or mentions with the candidate in its text."""
    return _resource_pairs(batch, ("parentheses",), ("prose", "topics"))


def context(batch: CandidateBatch) -> Features:
    """The cosine of the two context vectors."""
    cosines = np.zeros(len(batch), np.float32)
    cosines[batch.has_entry] = np.concatenate([pool.cosines for pool in batch.pools])
    yield "cosine", cosines
    yield "against_best", against_best(batch, cosines)
    yield "known", OfTerm(batch.max(cosines != 0))
