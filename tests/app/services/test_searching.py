import json
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
from click.testing import CliRunner

from termclue.app.cli.options import ProjectOptions
from termclue.app.cli.search import command
from termclue.app.services.papers.search import Filters, facets, search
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
        country="MX",
    ),
    Paper(
        "wind",
        "es",
        2010,
        ("Blas Gil", "Eva Núñez"),
        title={"es": "Mapas de viento", "pt": "Cartografia eólica: ação e medição", "ru": "Карты ветра"},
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
        ("Cartografia eólica: ação e medição", ["wind"]),
        ("acao e medicao", ["wind"]),
        ("карты ветра", ["wind"]),
        ("medição карты", []),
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


TITLES = [
    "Stress and coping: what do we know?",
    "¿Y ahora qué? Jóvenes, trabajo y/o estudios",
    "Authority: a matter of “trust” or not",
    "Text: its uses (and abuses",
    "Self-esteem - a review of five decades",
    "WHY WE DO NOT SLEEP AT NIGHT",
    "The 5* hotel [sic] ~ a case of A/B tests!",
    " and ".join(f"word{number}" for number in range(60)),
]
PEOPLE = [
    *(Paper(f"t{number}", "en", title={"en": title}) for number, title in enumerate(TITLES)),
    Paper("by", "es", 2001, ("Paz Soto, Ana María",), "Anales", {"es": "El faro"}, doi="10.1234/a(1):2", country="CL"),
    Paper("on", "es", 2002, ("Gil, Eva",), "Anales del Sur", {"es": "La paz del faro"}, country="CL"),
    Paper("too", "es", 2002, (), "Anales", {"es": "Otro faro"}, country="MX"),
]


@pytest.fixture(scope="module")
def plain():
    return EmbeddedStore(build_index(PEOPLE, "es"))


def ids(results):
    return [hit.id for hit in results.hits]


@pytest.mark.parametrize("number", range(len(TITLES)))
def test_a_pasted_title_finds_its_paper(plain, number):
    assert ids(search(plain, TITLES[number])) == [f"t{number}"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("coping and stress?", ["t0"]),
        ("Nothing here: at all?", []),
        ("Ana María Paz Soto", ["by"]),
        ("Paz Soto, Ana María", ["by"]),
        ("ana soto", ["by"]),
        ("Soto, A.", ["by"]),
        ("Paz", ["on", "by"]),
        ("paz", ["on"]),
        ("10.1234/A(1):2", ["by"]),
        ("https://doi.org/10.1234/a%281%29:2.", ["by"]),
        ("DOI: 10.1234/a(1):2", ["by"]),
        ("otro -faro", []),
        ('"ana soto"', []),
    ],
)
def test_plain_words_a_name_or_a_doi_find_their_papers_and_a_valid_query_keeps_its_meaning(plain, text, found):
    assert ids(search(plain, text)) == found


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("titel:faro", "did you mean title"),
        ("autor: gil", "did you mean authors"),
        ("year:2001-2002", "is not a year"),
        ("faro~2", "fuzzy search"),
        ("faro AND", "the query ends"),
        ("", "the query is empty"),
        ("?", "the wildcard"),
    ],
)
def test_what_was_meant_as_a_field_query_is_still_told_its_fault(plain, text, cause):
    with pytest.raises(QueryError, match=cause):
        search(plain, text)


def test_each_filter_leaves_as_many_papers_as_its_count_says(plain):
    counts = facets(plain, "faro", Filters(year=2002))
    assert (counts.years, counts.countries) == ({2001: 1, 2002: 2}, {"CL": 1, "MX": 1})
    assert counts.sources == {"Anales": 1, "Anales del Sur": 1}
    assert ids(search(plain, "faro", filters=Filters("Anales", 2002))) == ["too"]
    assert ids(search(plain, "faro", filters=Filters(country="CL"))) == ["on", "by"]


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
    project = SimpleNamespace(search=lambda *page, **filters: search(store, *page, Filters(**filters)))
    with mock.patch("termclue.app.cli.options.open_project", return_value=project):
        return CliRunner().invoke(command, arguments, obj=ProjectOptions(Path()))


def test_the_command_prints_titles_as_they_are_and_counts_on_standard_error(store):
    result = run(store, "redes", "--top", "1")
    assert "Redes neuronales: una revisión [bold]" in result.stdout
    assert "Ana Núñez · 2005 · Revista del Viento · nets" in result.stdout
    assert result.stderr == "2 papers match; showing 1 to 1.\n"


def test_the_command_prints_json_and_takes_a_query_that_starts_with_a_minus(store):
    assert json.loads(run(store, "-authors:nunez title:masts", "--format", "json").stdout) == {
        "total": 1,
        "to": "es",
        "hits": [
            {
                "id": "undated",
                "title": "Networks of masts",
                "year": None,
                "source": "",
                "authors": [],
                "link": "",
                "lang": "en",
                "is_memory": False,
                "highlights": [{"field": "title.en", "text": "Networks of masts", "marks": [[12, 17]]}],
            }
        ],
    }


def test_minus_h_asks_for_help(store):
    assert run(store, "-h").stdout.startswith("Usage:")
