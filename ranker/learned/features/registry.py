"""Every clue, under the name that `--explain` shows."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ....core.arrays import Floats
from ..candidate_batch import CandidateBatch, batches
from ..candidate_set import CandidateSet
from . import (
    adequacy,
    cooccurrence,
    forms,
    general_language,
    generation,
    keyword_lists,
    lexical,
    request,
    rivals,
    sentence,
    subterms,
    usage,
)
from .columns import Features, OfTerm

CLUES: dict[str, Callable[[CandidateBatch], Features]] = {
    "word links": lexical.word_links,
    "word order": lexical.word_order,
    "spelling": lexical.spelling,
    "dictionary": lexical.dictionary,
    "word forms": forms.word_forms,
    "part of speech": forms.part_of_speech,
    "the term's parts": generation.generation,
    "authors' keywords": keyword_lists.own_lists,
    "other keyword lists": keyword_lists.other_lists,
    "related terms": subterms.related,
    "rival phrases": rivals.rivals,
    "aligned passages": cooccurrence.aligned_passages,
    "front matter": cooccurrence.front_matter,
    "related papers": cooccurrence.nearby,
    "citations": cooccurrence.citations,
    "parentheses and mentions": cooccurrence.parentheticals,
    "context": cooccurrence.context,
    "frequency": usage.frequency,
    "general language": general_language.general_language,
    "phrase shape": usage.phrase_shape,
    "adequacy": adequacy.adequacy,
    "other meanings": adequacy.other_meanings,
    "setting": usage.setting,
    "asked part of speech": sentence.asked_part_of_speech,
    "sentence": sentence.sense,
    "word vectors": sentence.nearness,
    "suggestion": request.suggestions,
    "preferred papers": request.preferred_papers,
    "meaning": request.meaning,
    "substitution": request.substitution,
}
NONE = "none: is_none"


def feature_names(pool: CandidateSet) -> tuple[str, ...]:
    """The name of each column. They are the same for any candidate set that is not empty."""
    batch = CandidateBatch([pool])
    return (*(f"{clue}: {name}" for clue, measure in CLUES.items() for name, _ in measure(batch)), NONE)


def features(pools: Sequence[CandidateSet]) -> Iterator[tuple[int, Floats]]:
    """The position of each set that has candidates, in any order, and its features, shape (candidates + 1, features).

    The last row stands for "none of these".
    """
    for positions, batch in batches(pools):
        measured = [values for measure in CLUES.values() for _, values in measure(batch)]
        of_candidates = np.zeros((len(measured) + 1, len(batch)), np.float32)
        of_terms = np.zeros((len(measured) + 1, len(positions)), np.float32)
        for i, values in enumerate(measured):
            if isinstance(values, OfTerm):
                of_terms[i] = values.values
            else:
                of_candidates[i] = values
        for position, own, of_term in zip(positions, batch.slices, of_terms.T, strict=True):
            columns = of_term[:, None].repeat(own.stop - own.start + 1, axis=1)
            columns[:, :-1] += of_candidates[:, own]
            columns[-1, -1] = 1
            yield position, columns.T
