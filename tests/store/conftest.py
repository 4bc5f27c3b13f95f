import os
import secrets
from dataclasses import replace
from unittest.mock import patch

import msgspec
import numpy as np
import pytest

from termclue.app import sample
from termclue.core.arrays import Ragged, Strings, offsets_of
from termclue.core.paper import Mention, Paper
from termclue.core.settings import EngineSettings
from termclue.indexer import layers, workers
from termclue.indexer.lexicon import phrases
from termclue.indexer.pipeline import build_index
from termclue.store.engine import access, connection
from termclue.store.schema.index import DenseRows, Fitted, SparseRows, SparseVectors

from .stand_in import StandIn

AWKWARD_PAPERS = [
    Paper(
        "Zz/1?",
        "es",
        authors=("Ñúñez-O'Hara, É.", "Bo Li"),
        source='Anales "A&B" <1>',
        doi="10.1/AbC",
        country="MX",
        segments=({"en": "The keeper lights the lamp.", "es": "El farero enciende la lámpara."}, {"es": "Fin."}),
        title={"es": "Faros, islas y C++", "en": "Lighthouses, islands and C++", "de": "Leuchttürme"},
        keywords={"es": ("faro", "isla desierta"), "en": ("lighthouse", "desert island"), "de": ("Insel",)},
        mentions=(Mention("en", "A desert island 🏝 with a lighthouse"),),
    ),
    Paper("zz2", "es", 1999, text="Un faro en una isla desierta.", keywords={"en": ("x" * 40_000, "y " * 20_000)}),
]


def random_vectors(entries, random):
    """Sparse vectors for most entries and dense ones for the last half, with repeats, so that cosines tie."""

    def unit(size):
        weights = random.normal(size=size).astype(np.float32)
        return weights / np.linalg.norm(weights)

    choices = np.concatenate([np.arange(20), np.arange(20, 70_000, 4096)])  # Many are equal modulo a power of two.
    kinds = [
        (np.sort(random.choice(choices, size, replace=False)), abs(unit(size))) for size in random.integers(1, 12, 99)
    ]
    numbers = np.flatnonzero(random.random(entries) > 0.1).astype(np.int32)
    dimensions, weights = zip(*(kinds[kind] for kind in random.integers(0, len(kinds), len(numbers))), strict=True)
    rows = Ragged(offsets_of(list(map(len, weights))), np.concatenate(dimensions).astype(np.int32))
    dense = np.arange(entries // 2, entries, dtype=np.int32)
    return (SparseRows(numbers, rows, np.concatenate(weights)),), DenseRows(dense, np.stack([unit(6) for _ in dense]))


@pytest.fixture(scope="session")
def store_index():
    """The sample corpus with some awkward papers, in several segments and lexicon parts.

    Its vectors and tables owe nothing to the indexer.
    """
    papers, random = msgspec.json.Decoder(Paper).decode_lines(sample.PAPERS.read_bytes()), np.random.default_rng(1)
    with (
        patch.multiple(layers, BATCH_BYTES=50_000, _SMALL_BYTES=0),
        patch.object(phrases, "_ROWS_IN_PART", 500),
        patch.object(workers, "CORES", 1),
    ):
        index = build_index([*papers, *AWKWARD_PAPERS], "es", [("lighthouse", "faro"), ("desert island", "isla")])
    sparse, dense = zip(*(random_vectors(index.summary.lexicon[lang], random) for lang in ("en", "es")), strict=True)
    tables = {"a.large": random.random(600_000), "a.grid": np.eye(3, dtype=np.int8), "none": np.empty(0, np.float32)}
    words = Strings.of(f"{['w', 'v.', '语'][dimension % 3]}{dimension}" for dimension in range(70_000))
    return replace(index, fitted=Fitted(tables, dense), vectors=SparseVectors("random", words, sparse))


@pytest.fixture(scope="session")
def engine_url():
    if not (url := os.environ.get("TERMCLUE_TEST_ENGINE")):
        pytest.skip("needs a real engine: run `termclue engine start`, and put its URL in TERMCLUE_TEST_ENGINE")
    return url


@pytest.fixture(scope="session")
def engine_settings(engine_url):
    """Makes settings with a prefix of their own, whose indices are deleted after the tests."""
    run = f"termclue-test-{secrets.token_hex(4)}"
    yield lambda name, url=engine_url, shards=1: EngineSettings(url, f"{run}-{name}", shards)
    engine = connection.Connection(engine_url)
    for index in engine.request("GET", f"/{run}-*/_alias"):
        engine.request("DELETE", f"/{index}")


@pytest.fixture
def stand_in(monkeypatch):
    """An Elasticsearch that needs no engine, with no credentials in the environment and no waiting between retries."""
    for name in (access.API_KEY, access.USER, access.PASSWORD, access.CA_FILE):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(connection, "PAUSES", [0] * len(connection.PAUSES))
    with StandIn() as server:
        yield server
