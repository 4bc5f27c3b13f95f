"""The usage features of an entry: distributional measures that stand in for a tagger and a chunker, in any language."""

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Mask

NEIGHBOUR_FEATURES = (
    "after_noun_cue",
    "after_verb_cue",
    "after_adjective_cue",
    "after_word",
    "after_break",
    "after_feminine_cue",
    "after_masculine_cue",
    "before_word",
    "before_connector",
    "before_determiner",
    "before_break",
)
WORD_FEATURES = ("after_noun_cue", "after_verb_cue", "after_word", "before_word", "before_determiner")
ENDINGS = ("noun", "adjective", "verb", "adverb")
USAGE_FEATURES = (
    *NEIGHBOUR_FEATURES,  # Shares of the phrase's occurrences.
    "same_left",  # The share that has the commonest content word on that side.
    "same_right",
    "capitalised",
    "titles",  # Logs of counts.
    "abstracts",
    "most_in_a_paper",
    "most_foreign",  # Of its words, by `stream.foreignness`.
    "least_foreign",
    *(f"{end}_{name}" for end in ("head", "tail") for name in (*WORD_FEATURES, "count", *ENDINGS)),
)


def unpack(usage: list[bytes]) -> NDArray[np.float32]:
    """Entries' usage as rows, with the columns of `USAGE_FEATURES`."""
    return np.frombuffer(b"".join(usage), np.float32).reshape(-1, len(USAGE_FEATURES))


def column(usage: Floats, name: str) -> Floats:
    """One measure of each entry."""
    return usage[:, USAGE_FEATURES.index(name)]


def may_be_noun_phrase(usage: Floats) -> Mask:
    """Whether each entry ever opens a noun phrase, and has a head that is no verb or adverb."""
    opens = column(usage, "after_noun_cue") + column(usage, "after_break") > 0
    not_noun = column(usage, "head_verb") + column(usage, "head_adverb") > 0
    return opens & (~not_noun | (column(usage, "head_after_noun_cue") > 0.2))


def usage_of(packed: bytes) -> dict[str, float]:
    """One entry's features, by name."""
    return dict(zip(USAGE_FEATURES, np.frombuffer(packed, np.float32).tolist(), strict=True))
