"""Co-occurrence features: the term and the candidate in the same passages, papers and contexts."""

import numpy as np

from ....core.arrays import Ints
from ..candidate_set import NEARBY_TARGETS, SOURCES, TARGETS, CandidateSet
from .columns import Features, against_best


def aligned_passages(pool: CandidateSet) -> Features:
    """Alignment features: the term's projections in bilingual titles, abstracts and parentheses."""
    rows, passages = {candidate.key: row for row, candidate in enumerate(pool.candidates)}, pool.passages
    fit, share, first, recall, precision, claim, loose = measures = np.zeros((7, max(len(passages), 1), len(rows)))
    for i, spans in enumerate(pool.spans):
        total = sum(span.fit**3 for span in spans) + 0.02
        for span in spans:
            if span.key in rows:
                own = span.recall, span.precision, span.foreign_claim, span.loose_end
                measures[:, i, rows[span.key]] = span.fit, span.fit**3 / total, span is spans[0], *own
    texts, keys = [f" {p.keys[1 - pool.direction.side]} " for p in passages] or [""], [f" {key} " for key in rows]
    held = np.array([[key in text for key in keys] for text in texts])
    clearest = fit.argmax(axis=0), np.arange(len(rows))
    yield "passages", np.log1p(len(passages))
    yield "clearest_fit", fit.max()
    yield "fit", fit.max(axis=0)
    yield "mean_fit", fit.mean(axis=0)
    yield "share", share.mean(axis=0)
    yield "votes", np.log1p(share.sum(axis=0))
    yield "against_best", against_best(share.sum(axis=0))
    yield "first", first.mean(axis=0)
    yield "recall", recall[clearest]
    yield "precision", precision[clearest]
    yield "foreign_claim", claim[clearest]
    yield "loose_end", loose[clearest]
    yield "held", held.mean(axis=0)
    alone = [i for i, spans in enumerate(pool.spans) if any(span.alone for span in spans)]
    kinds = {name: [i for i, p in enumerate(passages) if p.resource == name] for name in ("title", "parentheses")}
    for resource, chosen in (*kinds.items(), ("alone", alone)):
        yield f"in_{resource}", bool(chosen)
        yield f"{resource}_share", share[chosen].sum(axis=0) / max(len(chosen), 1)
        yield f"{resource}_held", held[chosen].sum(axis=0) / max(len(chosen), 1)


def _resource_pairs(pool: CandidateSet, sources: tuple[str, ...], targets: tuple[str, ...]) -> Features:
    for source in sources:
        counts = pool.counts.together[:, list(SOURCES).index(source), [TARGETS.index(target) for target in targets]]
        yield from _association(pool, source, counts, targets)


def _association(pool: CandidateSet, source: str, counts: Ints, targets: tuple[str, ...]) -> Features:
    reach, most = counts.max(initial=0), counts.max(axis=1)  # Papers with nothing in the other language say nothing.
    yield f"{source}_papers", np.log1p(reach)
    for target, column in zip(targets, counts.T, strict=True):
        yield f"{source}_{target}", column / (reach + 0.5)
    yield f"{source}_dice", np.sqrt(2 * most / (reach + np.maximum(pool.papers[: len(most)], most) + 1))


def nearby(pool: CandidateSet) -> Features:
    """Co-occurrence in papers that have the term's words apart, or that quote the term untranslated."""
    for source, found in (("scattered", pool.scattered), ("quoted", pool.quoted)):
        counts = found.together[:, 0] if found else np.zeros((0, len(NEARBY_TARGETS)), np.int64)
        yield from _association(pool, source, counts, NEARBY_TARGETS)


def front_matter(pool: CandidateSet) -> Features:
    """The report's clues: the term in a title, abstract or keyword list, against the candidate in the same paper."""
    sources = "title", "abstract", "keywords"
    return _resource_pairs(pool, sources, (*sources, "prose", "topics"))


def citations(pool: CandidateSet) -> Features:
    """Co-occurrence through citations: cited titles, citing titles and citing sentences."""
    yield from _resource_pairs(pool, ("citations",), ("abstract", "prose", "topics"))
    citing = pool.counts.together[:, :, TARGETS.index("citation_summary")].max(axis=1)
    yield "cited_with", citing / (citing.max(initial=0) + 0.5)


def parentheticals(pool: CandidateSet) -> Features:
    """Co-occurrence of the term in a paper's parentheses or mentions with the candidate in its text."""
    return _resource_pairs(pool, ("parentheses",), ("prose", "topics"))


def context(pool: CandidateSet) -> Features:
    """The cosine of the two context vectors."""
    yield "cosine", pool.cosines
    yield "against_best", against_best(pool.cosines)
    yield "known", bool(pool.cosines.any())
