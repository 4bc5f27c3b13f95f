"""Dense vectors for the commonest entries, from the `neural` extra's encoder."""

import numpy as np

from ...core.progress import track
from ...language.encoder import Encoder
from ...store.protocol import Store
from ...store.schema.index import DenseRows

_STORED = 20_000  # The commonest entries of each language. A rarer one is encoded when it is a candidate.
_BATCH = 512


def dense_vectors(store: Store, lang: str, encoder: Encoder) -> DenseRows:
    """The encoder's vectors of one language's commonest entries."""
    entries = store.frequent(lang, _STORED)[::-1]
    texts = [entry.forms[0].lower() for entry in entries]
    blocks = [encoder.encode(texts[at : at + _BATCH]) for at in track(range(0, len(texts), _BATCH), "Encoding")]
    weights = np.vstack(blocks) if blocks else np.empty((0, 0), np.float32)
    return DenseRows(np.array([entry.number for entry in entries], np.int32), weights)
