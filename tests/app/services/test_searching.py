import json
from functools import partial
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from termclue.app.cli.search import command
from termclue.app.services.search import search
from termclue.core.errors import QueryError
from termclue.core.paper import Paper
from termclue.indexer.pipeline import build_index
from termclue.store.embedded.store import EmbeddedStore

PAPERS = [
    Paper(
        "nets",
        "es",
        2005,
        ("Ana Núñez",),
        "Revista del Viento",
        title={"es": "Redes neuronales: una revisión [bold]", "en": "Neural networks: a review"},
        doi="10.1234/Nets",
    ),
    Paper(
        "wind",
        "es",
        2010,
        ("Blas Gil", "Eva Núñez"),
        title={"es": "Mapas de viento"},
        abstract={"es": "Medimos el viento. Una red neuronal dibuja los mapas.", "en": "A neural network draws maps."},
    ),
    Paper("undated", "en", title={"en": "Networks of masts"}, text="The network is not neural."),
]


@pytest.fixture(scope="module")
def store():
    return EmbeddedStore(build_index(PAPERS, "es"))


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ('"neural network"', ["nets", "wind"]),
        ('title.en:"neural network" AND year:[2005 TO 2010]', ["nets"]),
        ('"neural networks: a review"', ["nets"]),
        ("la red neuronal year:>2005", ["wind"]),
        ("text:(neural network)", ["undated"]),
        ("title.es:neuro* OR title.en:masts*", ["nets", "undated"]),
        ("authors:nunez", ["wind", "nets"]),
        ('authors:"gil eva"', []),
        ("source:viento doi:10.1234/NETS", ["nets"]),
        ("-abstract:*", ["nets", "undated"]),
        ("NOT year:*", ["undated"]),
        ("*", ["wind", "nets", "undated"]),
    ],
)
def test_a_query_finds_its_papers_in_order(store, query, ids):
    results = search(store, query)
    assert ([hit.id for hit in results.hits], results.total) == (ids, len(ids))


def test_highlights_mark_what_was_sought_and_not_what_was_excluded(store):
    [hit] = search(store, 'abstract.es:"redes neuronales" title:map* NOT (title:viento year:1999)').hits
    marked = [(snippet.field, [snippet.text[start:end] for start, end in snippet.marks]) for snippet in hit.highlights]
    assert marked == [("title.es", ["Mapas"]), ("abstract.es", ["red neuronal"])]


def test_a_page_keeps_the_total(store):
    pages = [search(store, "*", limit, offset) for limit, offset in [(1, 1), (0, 0), (5, 10**12)]]
    assert [(page.total, [hit.id for hit in page.hits]) for page in pages] == [(3, ["nets"]), (3, []), (3, [])]


@pytest.mark.parametrize(("limit", "offset"), [(-1, 0), (10_001, 0), (1, -1)])
def test_an_impossible_page_is_refused(store, limit, offset):
    with pytest.raises(QueryError, match="a page holds 0 to 10,000 papers"):
        search(store, "*", limit, offset)


def run(store, *arguments):
    return CliRunner().invoke(command, arguments, obj=SimpleNamespace(search=partial(search, store)))


def test_the_command_prints_titles_as_they_are_and_counts_on_standard_error(store):
    result = run(store, "redes", "--top", "1")
    assert "Redes neuronales: una revisión [bold]" in result.stdout
    assert "Ana Núñez · 2005 · Revista del Viento · nets" in result.stdout
    assert result.stderr == "2 papers match; showing 1 to 1.\n"


def test_the_command_prints_json_and_takes_a_query_that_starts_with_a_minus(store):
    assert json.loads(run(store, "-authors:nunez title:masts", "--format", "json").stdout) == {
        "total": 1,
        "hits": [
            {
                "id": "undated",
                "title": "Networks of masts",
                "year": None,
                "source": "",
                "authors": [],
                "link": "",
                "highlights": [{"field": "title.en", "text": "Networks of masts", "marks": [[12, 17]]}],
            }
        ],
    }


def test_minus_h_asks_for_help(store):
    assert run(store, "-h").stdout.startswith("Usage:")
