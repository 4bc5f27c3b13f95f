"""Every clue, under the name that `--explain` shows."""

from collections.abc import Callable

import numpy as np

from ....core.arrays import Floats
from ..case import Case
from . import kin, papers, usage, words
from .features import Features

CLUES: dict[str, Callable[[Case], Features]] = {
    "word links": words.word_links,
    "word order": words.word_order,
    "spelling": words.spelling,
    "dictionary": words.dictionary,
    "other keyword lists": kin.keyword_lists,
    "related terms": kin.relatives,
    "rival phrases": kin.rivals,
    "aligned passages": papers.aligned_passages,
    "front matter": papers.front_matter,
    "related papers": papers.nearby,
    "citations": papers.citations,
    "parentheses and mentions": papers.asides,
    "context": papers.context,
    "frequency": usage.frequency,
    "phrase shape": usage.phrase_shape,
}
NONE = "none: is_none"


def features(case: Case) -> tuple[tuple[str, ...], Floats]:
    """The features' names, and a row for each candidate. A last row stands for "none of these"."""
    named = [(f"{clue}: {name}", values) for clue, measure in CLUES.items() for name, values in measure(case)]
    columns = np.zeros((len(named) + 1, len(case.candidates) + 1), np.float32)
    for column, (_, values) in zip(columns, named, strict=False):
        if isinstance(values, list | np.ndarray):
            column[: len(values)] = values
        else:
            column[:] = values
    columns[-1, -1] = 1
    return (*(name for name, _ in named), NONE), columns.T
