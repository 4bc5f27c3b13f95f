"""Dense vectors for the commonest entries, from the `neural` extra's encoder."""

from dataclasses import replace

import numpy as np

from ...core.named_arrays import to_tables
from ...core.progress import track
from ...language.encoder import Encoder, load_encoder
from ...store.schema.encoder import ENCODER_TABLE
from ...store.schema.index import Index, Side

_STORED = 20_000  # The commonest entries of each language. A rarer one is encoded when it is a candidate.
_BATCH = 512


def with_dense_vectors(index: Index, name: str) -> Index:
    """The index with the encoder's vectors, and its name."""
    english, foreign = (_encoded(side, load_encoder(name)) for side in index.sides)
    return replace(index, sides=(english, foreign), tables=index.tables | to_tables(name, ENCODER_TABLE))


def _encoded(side: Side, encoder: Encoder) -> Side:
    rows = np.arange(len(side.lexicon.counts))[-_STORED:]
    texts = [forms.partition("\t")[0].lower() for forms in side.lexicon.forms.take(rows)]
    blocks = [
        encoder.encode(texts[start : start + _BATCH]) for start in track(range(0, len(texts), _BATCH), "Encoding")
    ]
    return replace(side, vectors=replace(side.vectors, dense=np.vstack(blocks))) if blocks else side
