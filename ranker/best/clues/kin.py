"""What other terms and other candidates say of a candidate."""

import numpy as np

from ...terms import contains
from ..case import Case
from .features import Features


def keyword_lists(case: Case) -> Features:
    """What other papers' keyword lists say of the candidate, and of phrases inside the term."""
    hidden, side, source = case.reading.term.hidden, case.direction.side, case.direction.source
    yield "listed", np.log1p([len(set(c.entry.listed_in) - hidden) if c.entry else 0 for c in case.candidates])
    stems = {source.stem(word.word) for word in case.reading.words}
    taken, kinship = np.zeros((2, len(case.candidates)))
    for i, candidate in enumerate(case.candidates):
        if pairs := case.rival_pairs.get(candidate.key):
            others = [set(map(source.stem, source.content_words(key))) for key in {pair.keys[side] for pair in pairs}]
            taken[i], kinship[i] = len(pairs), max(len(stems & other) / len(stems | other) for other in others)
    yield "taken", np.log1p(taken)
    yield "taken_by_kin", kinship
    for name, long in (("word", False), ("phrase", True)):
        known = [shares for part, shares in case.relatives.listed_parts.items() if shares and (" " in part) == long]
        held = [
            sum(s for shares in known for key, s in shares.items() if contains(c.key, key)) for c in case.candidates
        ]
        yield f"{name}s_known", min(len(known), 2)
        yield f"holds_known_{name}", np.divide(held, max(len(known), 1))


def relatives(case: Case) -> Features:
    """What the papers give for the term put another way, and for the phrases inside it."""
    yield "paraphrase", np.sqrt([case.relatives.paraphrased.get(candidate.key, 0) for candidate in case.candidates])
    held = np.zeros((max(len(case.relatives.aligned_parts), 1), len(case.candidates)))
    for row, shares in zip(held, case.relatives.aligned_parts, strict=False):
        for key, share in shares.items():
            row += share * np.array([contains(c.key, key) and c.key != key for c in case.candidates])
    yield "parts", min(len(case.relatives.aligned_parts), 2)
    yield "holds_parts", held.mean(axis=0)
    yield "is_part", [sum(shares.get(c.key, 0) for shares in case.relatives.aligned_parts) for c in case.candidates]


def rivals(case: Case) -> Features:
    """The candidate among those that hold it, that it holds, or that have the same words in another shape."""
    target, counts = case.direction.target, case.occurrences + 0.5
    covered, explained = case.links.max(axis=2), case.links.max(axis=0)
    recall, weakest = covered.mean(axis=0), np.where(case.present, explained, 1).min(axis=1)
    stems: dict[str, int] = {}
    places = [[stems.setdefault(target.stem(word), len(stems)) for word in words] for words in case.words]
    bags = np.zeros((len(places), len(stems)), np.float32)
    bags[np.repeat(np.arange(len(places)), case.sizes), np.concatenate(places)] = 1
    within = bags @ bags.T == bags.sum(axis=1, keepdims=True)  # Whether the row's words are all in the column's.
    same, longer = within & within.T, within & ~within.T
    yield "share_of_shapes", np.log(counts / (same @ counts))
    yield "all_shapes", np.log(same @ counts)
    yield "grows", np.minimum((longer * counts * weakest).max(axis=1) / counts, 1)
    yield "could_cover", (longer * (recall - recall[:, None]) * weakest).max(axis=1)
    enough = longer.T & (recall >= recall[:, None] - 0.03)
    yield "padded", enough.any(axis=1)
    yield "share_of_core", np.where(enough, np.minimum(counts[:, None] / counts, 1), 0).max(axis=1)
    fit = (recall * explained.sum(axis=1) / case.sizes) ** 4 * counts
    yield "share_of_fitting", np.sqrt(fit / (fit.sum() + 1e-6))
