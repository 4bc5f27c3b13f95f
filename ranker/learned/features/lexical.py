"""Lexical features: word-for-word translation, word order, spelling and dictionary entries."""

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from ....language.analyzers import Analyzer
from ....language.text import fold
from ....store.schema.link_strength import KINDS
from ..candidate_set import CandidateSet
from .columns import Features, against_best


def word_links(pool: CandidateSet) -> Features:
    """Word recall and precision, as the mean and the minimum link. The minimum keeps a fragment below the whole."""
    covered, explained = pool.links.max(axis=2), pool.links.max(axis=0)
    recall, precision = covered.mean(axis=0), explained.sum(axis=1) / pool.sizes
    weakest = np.where(pool.present, explained, 1).min(axis=1)
    yield "recall", recall
    yield "precision", precision
    yield "worst_recall", covered.min(axis=0)
    yield "worst_precision", weakest
    yield "log_recall", np.log(covered + 0.03).sum(axis=0) / len(covered) ** 0.5
    yield "log_precision", (np.log(explained + 0.03) * pool.present).sum(axis=1)
    yield "against_best", against_best(recall * precision)
    yield "best_fit", (recall * precision).max()
    # A word with no good translation anywhere cannot be held against a candidate that lacks one.
    ceilings = covered.max(axis=1, keepdims=True)
    yield "shortfall", (ceilings - covered).max(axis=0)
    yield "total_shortfall", (ceilings - covered).sum(axis=0)
    yield "hardest_word", ceilings.min()
    yield "words_used", _distinct(pool.links.argmax(axis=2)) / np.maximum(pool.sizes, len(covered))
    by_source, by_target = pool.kinds.max(axis=3), pool.kinds.max(axis=1)
    recalls, precisions = by_source.mean(axis=1), by_target.sum(axis=2) / pool.sizes
    for i, kind in enumerate(KINDS):
        yield f"{kind}_recall", recalls[i]
        yield f"{kind}_precision", precisions[i]
    negated = bool(pool.parsed.negated) or not pool.direction.source.negation_keys.isdisjoint(pool.parsed.key.split())
    yield "negation_agrees", pool.negations.any(axis=1) * (1 if negated else -1)


def word_order(pool: CandidateSet) -> Features:
    """Word order features: whether head translates head, and the modifiers are in the expected order."""
    direction, links = pool.direction, pool.links
    source_order = _head_outwards(pool.parsed.key, direction.source)
    heads = np.array([_head_outwards(candidate.key, direction.target)[0] for candidate in pool.candidates])
    rows, head_links = np.arange(len(heads)), links[source_order[0]]
    yield "head_to_head", head_links[rows, heads]
    yield "head_elsewhere", head_links.max(axis=1) - head_links[rows, heads]
    yield "head_covered", head_links.max(axis=1)
    yield "head_explained", links[:, rows, heads].max(axis=0)
    places = links.argmax(axis=2)[source_order]
    steps = np.sign(np.diff(places, axis=0)) * (1 if direction.target.head_first else -1)
    yield "in_order", steps.sum(axis=0) / max(len(steps), 1)


def spelling(pool: CandidateSet) -> Features:
    """String similarity of the whole term and the candidate, and matches of acronyms."""
    target, parsed = pool.direction.target, pool.parsed
    cognate_key = "".join(word.cognate_key for word in parsed.words)
    cognate_keys = ["".join(map(target.cognate_key, words)) for words in pool.words]
    flipped = "".join(word.cognate_key for word in reversed(parsed.words))
    alike = process.cdist([cognate_key, flipped], cognate_keys, scorer=Indel.normalized_similarity, dtype=np.float32)
    yield "alike", alike[0]
    yield "alike_either_way", alike.max(axis=0)
    yield "length_ratio", np.log([(len(other) + 2) / (len(cognate_key) + 2) for other in cognate_keys])
    yield "compound", [not parsed.compounds.keys().isdisjoint(words) for words in pool.words]
    yield "same_key", _same(pool)
    is_acronym = parsed.term.text.isupper() and len(parsed.term.text) < 7
    initials = sorted(fold(parsed.term.text)) if is_acronym else sorted(word.word[0] for word in parsed.words)
    forms = pool.forms
    yield "term_is_acronym", is_acronym
    yield "acronym", [form.isupper() for form in forms]
    yield "same_letters", [form.isupper() and sorted(fold(form)) == initials for form in forms]


def dictionary(pool: CandidateSet) -> Features:
    """Dictionary entries for the whole term."""
    yield "entry", [candidate.key in pool.parsed.in_dictionary for candidate in pool.candidates]
    yield "entries", np.log1p(len(pool.parsed.in_dictionary))
    yield "entry_unused", [c.key in pool.parsed.in_dictionary and not c.entry for c in pool.candidates]
    yield "words_known", np.mean([word.in_dictionary for word in pool.parsed.words])


def _same(pool: CandidateSet) -> list[bool]:
    key = pool.direction.target.key(pool.parsed.term.text)
    return [candidate.key == key for candidate in pool.candidates]


def _distinct(places: np.ndarray) -> np.ndarray:
    counts: np.ndarray = 1 + np.count_nonzero(np.diff(np.sort(places, axis=0), axis=0), axis=0)
    return counts


def _head_outwards(key: str, lang: Analyzer) -> list[int]:
    """The places of a key's content words, from its head to its furthest modifier."""
    chunks: list[list[int]] = [[]]
    place = 0
    for word in key.split():
        if word in lang.function_keys:
            chunks.append([])
        else:
            chunks[-1].append(place)
            place += 1
    return [i for chunk in chunks for i in (chunk if lang.head_first else chunk[::-1])] or list(range(len(chunks) - 1))
