"""What a reader of an engine keeps: records in memory, and copies of files on disk."""

from dataclasses import replace

import numpy as np
import pytest

from termclue.core.errors import EngineError, ProjectError
from termclue.core.settings import EngineSettings
from termclue.language.analyzers import analyzer
from termclue.store.embedded.store import EmbeddedStore
from termclue.store.engine import records
from termclue.store.engine.publishing import publish
from termclue.store.engine.store import EngineStore
from termclue.store.protocol import WordSearch
from termclue.store.schema.index import Fitted

from .stand_in import StandIn

KEYS = [analyzer("en").key(term) for term in ("working memory", "lighthouse", "no such term")]


@pytest.fixture(scope="module")
def proxied(engine_url, engine_settings, store_index):
    """A real engine behind a server that lists the requests, and the settings that lead through it."""
    with StandIn(engine_url) as server:
        settings = engine_settings("caches", server.url)
        publish(replace(store_index, vectors=None), settings)
        yield server, settings


def test_a_prefetch_is_one_request_and_what_follows_is_none(proxied, store_index):
    (server, settings), embedded = proxied, EmbeddedStore(store_index)
    store = EngineStore(settings)
    server.requests.clear()
    store.prefetch("en", KEYS, 5)
    assert store.entries("en", KEYS) == embedded.entries("en", KEYS)
    assert store.pairs("en", KEYS) == embedded.pairs("en", KEYS)
    assert store.passages("en", KEYS, 3) == embedded.passages("en", KEYS, 3)
    assert store.passages("en", KEYS[1:], 100) == embedded.passages("en", KEYS[1:], 100)  # They have fewer than five.
    assert len(server.requests) == 1


def test_a_search_by_words_brings_its_entries(proxied):
    server, settings = proxied
    store = EngineStore(settings)
    server.requests.clear()
    [numbers] = store.made_of("es", [WordSearch(({analyzer("es").key("memoria"): 9},), 1, 5)])
    entries = store.numbered("es", numbers)
    assert list(store.entries("es", [entry.key for entry in entries]).values()) == entries
    assert (len(entries), len(server.requests)) == (5, 1)


def test_a_full_cache_forgets_the_oldest_and_answers_the_same(proxied, store_index, monkeypatch):
    monkeypatch.setattr(records, "MOST_BYTES", 5_000)
    (server, settings), embedded = proxied, EmbeddedStore(store_index)
    store = EngineStore(settings)
    assert store.numbered("es", range(100)) == embedded.numbered("es", range(100))
    assert store.passages("en", KEYS, 100) == embedded.passages("en", KEYS, 100)  # More than the cache holds.
    server.requests.clear()
    store.passages("en", KEYS[2:], 100)
    assert not server.requests
    store.numbered("es", [0])
    assert len(server.requests) == 1


def published(stand_in, index, name):
    """Publishes a build whose one table holds its name."""
    settings, table = EngineSettings(stand_in.url, "p"), np.array([name], "S9")
    bare = replace(index.layers[0], name=name, segments=(), lexicons=((), ()))
    publish(replace(index, layers=(bare,), fitted=Fitted({"name": table}), vectors=None), settings)
    return settings


def read(stand_in, settings, folder):
    """The table's contents, and whether they had to be downloaded."""
    stand_in.requests.clear()
    [name] = EngineStore(settings, copies=folder).tables["name"].tolist()
    return name.decode(), bool(stand_in.sent("p-links"))


def test_a_file_is_downloaded_once_for_each_build(stand_in, store_index, tmp_path):
    settings = published(stand_in, store_index, "first")
    assert [read(stand_in, settings, tmp_path) for _ in range(2)] == [("first", True), ("first", False)]
    published(stand_in, store_index, "second")
    assert read(stand_in, settings, tmp_path) == ("second", True)
    assert len(list(tmp_path.glob("*.arrays"))) == 1


def test_a_damaged_copy_is_downloaded_again(stand_in, store_index, tmp_path):
    settings = published(stand_in, store_index, "first")
    for _ in range(2):
        read(stand_in, settings, tmp_path)
    [copy] = tmp_path.glob("*.arrays")
    copy.write_bytes(copy.read_bytes().replace(b"first", b"worst"))
    assert read(stand_in, settings, tmp_path) == ("first", True)


def test_a_folder_that_cannot_be_written_costs_only_the_download(stand_in, store_index, tmp_path):
    settings = published(stand_in, store_index, "first")
    (tmp_path / "file").touch()
    assert [read(stand_in, settings, tmp_path / "file" / "copies") for _ in range(2)] == [("first", True)] * 2


def test_a_file_that_is_damaged_or_gone_in_the_engine_is_not_kept(stand_in, store_index, tmp_path):
    settings = published(stand_in, store_index, "first")
    parts = stand_in.memory.indices[stand_in.memory.aliases["p-links"]]
    parts["first-tables#0"]["part"] = "AAAA"
    with pytest.raises(EngineError, match="damaged"):
        read(stand_in, settings, tmp_path)
    parts.clear()
    with pytest.raises(ProjectError, match="has just changed"):
        read(stand_in, settings, tmp_path)
    assert not list(tmp_path.glob("*.arrays"))
