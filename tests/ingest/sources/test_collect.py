"""A local stand-in for each service, with the parameters, limits and errors of its documentation or source."""

import json
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue import Project, QueryError
from termclue.app.services.sources import collection
from termclue.ingest.library.database import Library
from termclue.ingest.sources.services import service
from termclue.ingest.sources.topic import query_of

NAMES = ("hal", "pubmed", "doaj")
ES, EN = "La calidad del sueño en el turno de noche del hospital {}", "Sleep quality on the night shift of hospital {}"


def as_json(value, status=200):
    return status, {}, json.dumps(value).encode()


class Services:
    """Each has the same `total` papers."""

    def __init__(self):
        self.total, self.paths = 5, []

    def __call__(self, path, arguments):
        self.paths.append(unquote(path))
        return getattr(self, path.split("/")[1])(path, arguments)

    def ranks(self, start, count):
        return range(int(start), min(int(start) + int(count), self.total))

    def hal(self, _, arguments):
        docs = [
            {
                "halId_s": f"hal-{n}",
                "doiId_s": f"10.5555/{n}",
                "es_title_s": [ES.format(n)],
                "en_title_s": [EN.format(n)],
            }
            | {"es_keyword_s": ["calidad del sueño"], "en_keyword_s": ["sleep quality"]}
            for n in self.ranks(arguments["start"], arguments["rows"])
        ]
        return as_json({"response": {"numFound": self.total, "start": int(arguments["start"]), "docs": docs}})

    def pubmed(self, path, arguments):
        if path.endswith("esearch.fcgi"):
            ids = [str(n + 1) for n in self.ranks(arguments["retstart"], arguments["retmax"])]
            return as_json({"esearchresult": {"count": str(self.total), "idlist": ids}})
        articles = "".join(
            f"<PubmedArticle><MedlineCitation><PMID>{n + 1}</PMID><Article><ArticleTitle>[{EN.format(n)}]."
            f"</ArticleTitle><Language>spa</Language><VernacularTitle>{ES.format(n)}</VernacularTitle></Article>"
            f'</MedlineCitation><PubmedData><ArticleIdList><ArticleId IdType="doi">10.5555/{n}</ArticleId>'
            "</ArticleIdList></PubmedData></PubmedArticle>"
            for n in (int(pmid) - 1 for pmid in arguments["id"].split(","))
        )
        return f"<PubmedArticleSet>{articles}</PubmedArticleSet>".encode()

    def doaj(self, _, arguments):
        size = min(int(arguments["pageSize"]), 100)
        if (start := (int(arguments["page"]) - 1) * size) >= 1000:
            return as_json({"status": "bad_request", "error": "Too deep."}, 400)
        results = [
            {
                "id": f"d{n}",
                "bibjson": {
                    "title": (ES if n else EN).format(n),
                    "identifier": [{"type": "doi", "id": f"10.5555/{n}"}],
                },
            }
            for n in self.ranks(start, size)
        ]
        return as_json({"total": self.total, "results": results})


@pytest.fixture
def services(server, monkeypatch):
    """The stand-ins, at every service's address. `pauses` are those that the clients made, on a clock that stands."""
    server.answer = found = Services()
    found.pauses = []
    monkeypatch.setattr(service, "time", SimpleNamespace(sleep=found.pauses.append, monotonic=lambda: 0))
    for name in NAMES:
        monkeypatch.setenv(f"TERMCLUE_{name.upper()}_URL", f"{server.url}/{name}")
    return found


@pytest.fixture
def collect(services, tmp_path):
    def collect(name, limit=100, full=False, page_size=2):
        [client] = collection.clients([name], lambda _: None)
        client.page_size = page_size
        with Library(tmp_path) as library:
            return collection.collect(library, client, "sleep", "es", limit, full)

    return collect


@pytest.mark.parametrize(
    ("name", "kept", "bilingual"), [("hal", 5, (5, 0, 5)), ("pubmed", 5, (5, 0, 0)), ("doaj", 4, (0, 0, 0))]
)
def test_every_page_is_fetched_and_what_lacks_the_language_is_dropped(collect, name, kept, bilingual):
    report = collect(name)
    assert (report.found, report.fetched, report.kept, report.added) == (5, 5, kept, kept)
    assert (report.titles, report.abstracts, report.keywords) == bilingual
    assert (collect(name).fetched, collect(name).added) == (5, 0)


@pytest.mark.parametrize(("name", "most_a_second"), [("hal", 2), ("pubmed", 3), ("doaj", 2)])
def test_requests_keep_to_the_rate(collect, services, name, most_a_second):
    collect(name)
    assert len(services.pauses) == len(services.paths) > 2
    assert min(services.pauses[1:]) >= 1 / most_a_second


@pytest.mark.parametrize("name", NAMES)
def test_an_empty_reply_is_no_problem(collect, services, name):
    services.total = 0
    report = collect(name)
    assert (report.found, report.complete, report.problems, len(services.paths)) == (0, True, (), 1)


@pytest.mark.parametrize("name", NAMES)
def test_a_higher_limit_goes_on_from_the_last(collect, name):
    fetched = [collect(name, 3), collect(name, 3), collect(name, 4), collect(name, 2, full=True)]
    assert [report.fetched for report in fetched] == [3, 0, 1, 2]
    assert fetched[2].added == 1


def test_doaj_is_not_asked_past_its_thousand(collect, services, monkeypatch):
    services.total = 5000
    monkeypatch.setattr(service.Service, "_read", lambda *_: ())
    report = collect("doaj", 2000, page_size=100)
    assert (report.fetched, report.complete) == (1000, True)


@pytest.mark.parametrize(
    ("name", "reply", "message"),
    [
        ("hal", as_json({"error": {"msg": "Error. See help"}}), "See help"),
        ("hal", b"<html>Maintenance</html>", "not a list of results"),
        ("pubmed", as_json({"esearchresult": {"ERROR": "Search Backend failed"}}), "Backend failed"),
        ("pubmed", b'{"esearchresult":{"ERROR":"Search Backend failed: Exception:\n"x" is wrong"}}', '"x" is wrong'),
        ("pubmed", as_json({"error": "API rate limit exceeded"}), "rate limit"),
        ("pubmed", b"<eFetchResult><ERROR>Cannot retrieve query</ERROR></eFetchResult>", "Cannot retrieve"),
        ("pubmed", as_json({"esearchresult": {}}), "not a list of results"),
        ("doaj", as_json({"status": "bad_request", "error": "Query contains disallowed"}, 400), "disallowed"),
    ],
)
def test_a_failure_is_named_and_the_next_run_resumes(collect, server, name, reply, message):
    server.script = [None] * (1 + (name == "pubmed")) + [reply]
    report = collect(name)
    assert (report.fetched, report.complete) == (2, False)
    assert message in report.problems[0].message
    assert (collect(name).fetched, collect(name).added) == (3, 0)


def test_the_command_merges_duplicates_and_outlasts_a_failing_service(services, server, run, tmp_path):
    project = Project(tmp_path / "new")
    services.doaj = lambda *_: (403, {}, b"")
    result = run(project, "collect", "sleep quality, insomnia", "--lang", "es")
    assert (result.exit_code, project.store.summary.papers) == (1, 5)
    assert "DOAJ: the server answered 403" in result.stderr
    assert project.translate("sleep quality").translations[0].text == "calidad del sueño"
    query = "(sleep AND quality) OR insomnia"
    assert server.requests[0]["q"] == query
    assert server.requests[1]["term"] == f"({query}) AND spanish[la] AND hasabstract"
    assert services.paths[-1].endswith(f"/search/articles/({query}) AND bibjson.journal.language:ES")


@pytest.mark.parametrize(("name", "is_thin"), [("pubmed", True), ("hal", False)])
def test_titles_alone_are_too_thin_to_translate_from(services, run, tmp_path, monkeypatch, name, is_thin):
    monkeypatch.setattr(collection, "_FEW_PAPERS", 5)
    result = run(Project(tmp_path / "new"), "collect", "sleep", "--lang", "es", "--service", name)
    assert ("too thin" in result.stderr, "search.scielo.org" in result.stderr) == (is_thin, is_thin)


def test_a_manuscripts_query_is_shown_before_it_is_sent(services, run, tmp_path):
    text = "Sleep quality was low in night nurses. We measured sleep quality and daytime sleepiness in the wards. "
    (tmp_path / "draft.txt").write_text(text + "Daytime sleepiness rose as sleep quality fell.")
    result = run(Project(tmp_path / "new"), "collect", "--like", tmp_path / "draft.txt", "--dry-run")
    assert '"sleep quality"' in result.stdout
    assert services.paths == []


@pytest.mark.parametrize("arguments", [["sleep"], ["sleep", "--lang", "en"], ["*", "--lang", "es"], ["--lang", "es"]])
def test_nothing_is_sent_without_a_topic_and_a_language(services, run, tmp_path, arguments):
    assert run(Project(tmp_path / "new"), "collect", *arguments).exit_code != 0
    assert services.paths == []


def test_a_topic_has_phrases_and_alternatives_but_no_operators_of_a_service():
    assert (
        query_of('"Shift work" AND sleep OR COVID-19; title:x*')
        == '("shift work" AND sleep) OR "covid-19" OR (title AND x)'
    )


@given(st.text('ab "(),:*\\/[]~-') | st.text())
def test_any_topic_gives_a_balanced_query_or_a_clear_error(topic):
    try:
        query = query_of(topic)
    except QueryError:
        return
    assert (query.count('"') % 2, query.count("(") - query.count(")"), {*query} & {*":*\\/[]~"}) == (0, 0, set())
