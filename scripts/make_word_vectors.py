"""Makes `language/data/vectors-*.npz` from the input embeddings of LaBSE (Apache-2.0). It needs the extra `neural`.

python scripts/make_word_vectors.py
"""

from collections import defaultdict

import numpy as np
import simplemma
from sentence_transformers import SentenceTransformer

from termclue.core.arrays import Floats
from termclue.core.hashing import hashes_of
from termclue.language.analyzers import ENGLISH, analyzer
from termclue.language.frequencies import zipf_table
from termclue.language.word_vectors import DIMENSIONS, path_of, unit

LANGUAGES = ENGLISH, "es", "fr", "pt"
KEYS = 16_000  # Of each language.
LEVELS = 7  # A vector's largest component is rounded to ±LEVELS, which is four bits.


def main() -> None:
    """Centres each language's vectors, and projects all onto the same principal components, half whitened."""
    model = SentenceTransformer("sentence-transformers/LaBSE")
    tables = {code: embedded(model, code) for code in LANGUAGES}
    stacked = np.vstack([vectors for _, vectors in tables.values()])
    variances, axes = np.linalg.eigh(stacked.T @ stacked)
    projection = (axes / variances**0.25)[:, ::-1][:, :DIMENSIONS]
    for code, (keys, vectors) in tables.items():
        hashes, projected = hashes_of(keys), vectors @ projection
        rounded = np.round(LEVELS * projected / abs(projected).max(axis=1, keepdims=True)).astype(np.int8)
        np.savez_compressed(path_of(code), hashes=np.sort(hashes), vectors=rounded[hashes.argsort()])


def embedded(model: SentenceTransformer, code: str) -> tuple[list[str], Floats]:
    """A language's commonest keys, each with the mean embedding of the word pieces of its two commonest forms.

    Answers are in their dictionary form, so outside English only a lemma gives a key.
    """
    lang, forms = analyzer(code), defaultdict(list)
    for word in zipf_table(code):
        key = lang.key(word) if word.isalpha() else ""
        if key in forms or (key and len(forms) < KEYS and (code == ENGLISH or simplemma.lemmatize(word, code) == word)):
            forms[key].append(word)
    pieces = model.tokenizer([" ".join(own[:2]) for own in forms.values()], add_special_tokens=False)["input_ids"]
    embeddings = model[0].auto_model.get_input_embeddings().weight.detach().numpy()
    vectors = unit(np.array([embeddings[own].mean(axis=0) for own in pieces]))
    return list(forms), vectors - vectors.mean(axis=0)


if __name__ == "__main__":
    main()
