"""Dense vectors from a multilingual sentence encoder: the `neural` extra."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..core.errors import ProjectError


class Encoder:
    """A sentence-transformers model, by its name on the Hugging Face hub or by its folder."""

    def __init__(self, name: str) -> None:
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError as error:
            raise ProjectError(
                f"the encoder {name} needs termclue's `neural` extra",
                cli_advice="install it, or run `termclue index --encoder ''`",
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
