"""Dense vectors from a multilingual sentence encoder: the `neural` extra."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..core.errors import ProjectError
from ..core.progress import track
from ..core.tables import from_tables, to_tables
from ..store.embedded.index import Index, Side
from ..store.protocol import Tables

_STORED = 20_000  # The commonest entries of each language. A rarer one is encoded when it is a candidate.
_BATCH = 512
_TABLE = "encoder"


class Encoder:
    """A sentence-transformers model, by its name on the Hugging Face hub or by its folder."""

    def __init__(self, name: str) -> None:
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError as error:
            raise ProjectError(
                f"the encoder {name} needs termclue's `neural` extra; install it, or run `termclue index --encoder ''`"
            ) from error
        try:
            self._model = SentenceTransformer(name)
        except (OSError, ValueError) as error:
            raise ProjectError(f"the encoder {name} could not be loaded: {str(error).splitlines()[0]}") from error
        self._lock = threading.Lock()  # Its tokenizer serves one thread at a time.

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text."""
        with self._lock:
            vectors = self._model.encode(list(texts), batch_size=64, normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors, np.float32)


@cache
def load_encoder(name: str) -> Encoder:
    """The model, loaded once."""
    return Encoder(name)


def with_dense_vectors(index: Index, name: str) -> Index:
    """The index with the encoder's vectors, and its name."""
    english, foreign = (_encoded(side, load_encoder(name)) for side in index.sides)
    return replace(index, sides=(english, foreign), tables=index.tables | to_tables(name, _TABLE))


def encoder_of(tables: Tables) -> Encoder | None:
    """The encoder that an index was built with, if any."""
    return load_encoder(from_tables(str, tables, _TABLE)) if f"{_TABLE}.json" in tables else None


def _encoded(side: Side, encoder: Encoder) -> Side:
    rows = np.arange(len(side.lexicon.counts))[-_STORED:]
    texts = [forms.partition("\t")[0].lower() for forms in side.lexicon.forms.take(rows)]
    blocks = [
        encoder.encode(texts[start : start + _BATCH]) for start in track(range(0, len(texts), _BATCH), "Encoding")
    ]
    return replace(side, vectors=replace(side.vectors, dense=np.vstack(blocks))) if blocks else side
