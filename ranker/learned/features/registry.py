"""Every clue, under the name that `--explain` shows."""

from collections.abc import Callable

import numpy as np

from ....core.arrays import Floats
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
from .columns import Features

CLUES: dict[str, Callable[[CandidateSet], Features]] = {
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
    "suggestion": request.suggestions,
    "preferred papers": request.preferred_papers,
    "meaning": request.meaning,
}
NONE = "none: is_none"


def features(pool: CandidateSet) -> tuple[tuple[str, ...], Floats]:
    """The features' names, and a row for each candidate. A last row stands for "none of these"."""
    named = [(f"{clue}: {name}", values) for clue, measure in CLUES.items() for name, values in measure(pool)]
    columns = np.zeros((len(named) + 1, len(pool.candidates) + 1), np.float32)
    for i, (_, values) in enumerate(named):
        columns[i, : len(values) if isinstance(values, (list, np.ndarray)) else None] = values
    columns[-1, -1] = 1
    return (*(name for name, _ in named), NONE), columns.T
