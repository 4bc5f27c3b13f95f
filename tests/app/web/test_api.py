import json
import multiprocessing
import os
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import msgspec
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from openapi_spec_validator import validate

from termclue import Project
from termclue.app.web.jobs import Jobs


def texts(items):
    return [item["text"] for item in items]


def marked(snippet):
    return [snippet["text"][start:end] for start, end in snippet["marks"]]


def test_a_look_up_is_the_projects_own_answer(api, project):
    answer = api.ask("translate", term="working memory")
    assert answer["translations"][0]["text"] == "memoria de trabajo"
    assert answer == json.loads(msgspec.json.encode(project.translate("working memory", explain=True)))


def test_a_batch_is_answered_in_order_in_either_direction(api):
    answers = api.post("/api/translate", json={"terms": ["faro", "carga cognitiva"], "from": "es", "top": 1}).json()
    assert [texts(answer["translations"]) for answer in answers] == [["lighthouse"], ["cognitive load"]]


def test_completion_puts_a_match_at_the_start_first_and_ignores_case_and_accents(api):
    assert texts(api.ask("complete", prefix="LIGHTH")) == ["lighthouse", "automatic lighthouse"]
    assert api.ask("complete", prefix="faro automa", **{"from": "es"}) == [
        {"text": "faro automático", "lang": "es", "papers": 1, "listed": 1}
    ]


def test_completion_offers_the_other_languages_keywords_when_there_is_room(api):
    assert [(each["text"], each["lang"]) for each in api.ask("complete", prefix="faro")] == [
        ("faro", "es"),
        ("faro automático", "es"),
    ]


def test_no_prefix_gives_the_commonest_keyword_and_punctuation_gives_nothing(api):
    assert texts(api.ask("complete", limit=1)) == ["working memory"]
    assert api.ask("complete", prefix="(*") == []


def test_usage_counts_papers_by_year_and_journal(api):
    assert api.ask("usage", term="Faros", lang="es") == [
        {
            "term": "Faros",
            "papers": 2,
            "years": {"2001": 1, "2003": 1},
            "sources": {"<u>Anales</u>": 1, "Boletín": 1},
            "excluding": [],
            "query": ANY,
        }
    ]


def test_a_paper_with_a_longer_rival_counts_for_that_one_alone(api):
    short, long, wordless = api.ask("usage", term=["faro", "faro automático", "?"], lang="es")
    assert (short["years"], short["excluding"]) == ({"2003": 1}, ["faro automático"])
    assert (long["years"], wordless["papers"]) == ({"2001": 1}, 0)


@pytest.mark.parametrize("exclusive", [True, False])
def test_each_count_of_usage_is_what_its_query_finds(api, exclusive):
    terms = ["memoria", "memoria de trabajo", "faro", 'el "faro"*', "?"]
    for usage in api.ask("usage", term=terms, lang="es", exclusive=exclusive):
        found = api.ask("facets", q=usage["query"])
        assert api.ask("search", q=usage["query"])["total"] == usage["papers"]
        assert (found["years"], found["sources"]) == (usage["years"], usage["sources"])


def test_search_takes_plain_words_and_filters(api):
    assert api.ask("search", q="A lighthouse: and?")["total"] == 2
    assert [hit["id"] for hit in api.ask("search", q="faro", country="CL")["hits"]] == ["odd-2"]
    assert api.ask("facets", q="faro", journal="Boletín") == {
        "years": {"2003": 1},
        "sources": {"<u>Anales</u>": 1, "Boletín": 1},
        "countries": {"CL": 1},
    }


def test_a_look_up_takes_a_sentence_preferred_papers_and_a_term_base(api, project):
    project.using(termbase="acme").review.accept("lighthouse", "fanal")
    scope = {"termbase": "acme", "prefer": "country:CL"}
    answer = api.ask("translate", term="lighthouse", context="The lighthouse is lit.", **scope)
    assert (texts(answer["translations"])[0], answer["preferred"]) == ("fanal", 1)
    assert texts(api.ask("translate", term="lighthouse")["translations"])[0] == "faro"


def test_workers_answer_as_the_server_would_and_a_dead_one_is_replaced(api, serve, project):
    pooled, expected = serve(project, workers=1), api.ask("translate", term="working memory")
    assert pooled.ask("translate", term="working memory") == expected
    assert "no method 'guess'" in pooled.get("/api/translate?term=a&method=guess").json()["detail"]
    [worker] = multiprocessing.active_children()
    worker.kill()
    worker.join()
    assert pooled.ask("translate", term="working memory") == expected


def test_an_unknown_address_gives_a_person_the_app(api):
    for path in ("/nothing", "/static/nothing.js", "/api/nothing"):
        response = api.get(path, headers={"Accept": "text/html"})
        assert (response.status_code, "<title>termclue" in response.text) == (404, True)


def test_search_pages_through_the_matches(api):
    pages = [api.ask("search", q="title.es:faro", limit=1, offset=offset) for offset in (0, 1)]
    assert [(page["total"], page["hits"][0]["id"]) for page in pages] == [(2, "odd-2"), (2, "odd/1?a=b#c")]


def test_a_paper_comes_whole_with_terms_marked_in_each_language(api):
    view = api.ask("paper", id="odd/1?a=b#c", mark=["lighthouses", "faro"])
    assert view["paper"]["year"] == 2001
    assert {each["field"]: marked(each) for each in view["marked"]} == {
        "title.es": ["faro"],
        "title.en": ["lighthouse"],
        "keywords.es": ["faro"],
        "keywords.en": ["lighthouse"],
    }


def test_a_paper_names_those_that_cite_it(api):
    cited_by = api.ask("paper", id="sample-54")["citing_titles"]
    assert "Working memory and reading comprehension in primary education" in cited_by


def test_the_corpus_is_described(api):
    about = api.ask("about")
    assert (about["papers"], about["languages"]) == (61, {"en": "English", "es": "Spanish"})
    assert api.ask("status")["dictionaries"] == ["dictionary.tsv"]
    clues = api.ask("clues", where="year:[2001 TO 2003]")
    assert (clues["papers"], clues["terms"]) == (2, 2)  # "lighthouse" and "automatic lighthouse".


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("translate", 422, "term: Field required"),
        ("translate?term=+", 422, "term: String should have at least 1"),
        (f"translate?term={'x' * 201}", 422, "at most 200 characters"),
        ("translate?term=a&top=0", 422, "top: "),
        ("translate?term=a&from=fr", 400, "not from 'fr'"),
        ("translate?term=a&method=guess", 400, "no method 'guess'"),
        ("complete?from=fr", 400, "not from 'fr'"),
        ("usage?term=a&lang=fr", 400, "not from 'fr'"),
        ("search?q=titel:a", 400, "did you mean title"),
        ("clues?where=(", 400, "query"),
        ("paper?id=none", 404, "no paper has the id 'none'"),
        ("nothing", 404, "Not Found"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_request_is_told_the_cause(serve, built_project, path, status, cause):
    response = serve(built_project).get(f"/api/{path}")
    assert response.status_code == status
    assert cause in response.json()["detail"]


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"terms": ["a"], "form": "es"}', b'{"terms": ["\\ud800"]}', b"\xff"])
def test_a_wrong_body_is_refused(serve, built_project, body):
    response = serve(built_project).post("/api/translate", data=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422)
    assert isinstance(response.json()["detail"], str)


def test_a_missing_index_is_a_failure_of_the_service(serve, tmp_path):
    response = serve(Project(tmp_path)).get("/api/about")
    assert response.status_code == 503
    assert response.json()["detail"].startswith("there is no index")


@pytest.mark.parametrize("token", [None, "0123456789abcdef"])
def test_the_openapi_document_is_valid_and_describes_everything(serve, built_project, token):
    document = serve(built_project, token).get("/openapi.json").json()
    validate(document)
    for operation in (each for path in document["paths"].values() for each in path.values()):
        assert operation["description"]
        assert ("security" in operation) == bool(token)
        assert [each["name"] for each in operation.get("parameters", ()) if not each.get("description")] == []
    types = document["components"]["schemas"].items()
    fields = ((f"{name}.{field}", its) for name, schema in types for field, its in schema.get("properties", {}).items())
    assert [field for field, its in fields if not its.get("description")] == [], "see app/web/descriptions.yaml"


def test_no_request_that_the_openapi_document_suggests_makes_the_server_fail(api, manuscript, monkeypatch):
    # The requests name any address, so no job may run.
    monkeypatch.setattr(Jobs, "_run", lambda jobs, pending, _: jobs.cancel(pending.job.id))
    glossary = api.post("/api/glossaries", data=manuscript).json()["id"]
    schema = schemathesis.openapi.from_dict(api.get("/openapi.json").json())
    examples = int(os.environ.get("TERMCLUE_TEST_EXAMPLES", 3))
    for operation in (result.ok() for result in schema.get_all_operations()):

        @settings(max_examples=examples, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
        @given(operation.as_strategy())
        def ask(case):
            if case.path.startswith("/api/glossaries/{id}") and case.method.upper() != "DELETE":
                case.path_parameters["id"] = glossary
            response = case.call(base_url=api.url)
            assert response.status_code < 500, case.as_curl_command()

        ask()


def test_clients_get_answers_during_a_rebuild_and_the_new_index_after_it(api, project, tmp_path):
    paper = {"lang": "es", "title": {"es": "El zigurat", "en": "The ziggurat"}, "keywords": {"en": ["ziggurat"]}}
    (tmp_path / "new.jsonl").write_text(json.dumps(paper))
    assert api.ask("complete", prefix="ziggu") == []
    with ThreadPoolExecutor() as pool:
        rebuild, answers = pool.submit(Project(project.folder).index, tmp_path / "new.jsonl"), set()
        while not rebuild.done() or not answers:
            answers.add(api.ask("translate", term="lighthouse")["translations"][0]["text"])
    assert rebuild.result().rebuilt
    assert answers == {"faro"}
    assert texts(api.ask("complete", prefix="ziggu")) == ["ziggurat"]
