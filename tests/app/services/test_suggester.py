"""The suggester, against a local server that follows OpenAI's chat completions."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from termclue import InputError, Project, Status
from termclue.app.services import suggester


class Model(BaseHTTPRequestHandler):
    """Plays the server's `faults` first, and then answers from its `knowledge`."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        question = json.loads(body["messages"][-1]["content"])
        self.server.requests.append((self.path, self.headers["Authorization"], body, question))
        content = "```json\n" + json.dumps({term: self.server.knowledge(term) for term in question["terms"]}) + "\n```"
        status, headers, content = self.server.faults.pop(0) if self.server.faults else (200, {}, content)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def model(project, sample_project):
    server = HTTPServer(("127.0.0.1", 0), Model)
    known = {pair.forms[0].lower(): pair.forms[1] for pair in sample_project.store.all_pairs()}
    server.requests, server.faults, server.knowledge = [], [], lambda term: known.get(term.lower(), "aerogenerador")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    (project.folder / "termclue.yaml").write_text(
        f"lang: es\nsuggester: {{url: 'http://127.0.0.1:{server.server_port}/v1', model: small}}"
    )
    yield server
    server.shutdown()
    server.server_close()


def test_a_suggestion_fills_a_gap_and_the_model_is_told_the_field(project, model, monkeypatch):
    monkeypatch.setenv("TERMCLUE_SUGGESTER_KEY", "secret")
    first = project.translate("wind turbine", context="A wind turbine stood there.").translations[0]
    assert (first.text, first.status, first.suggested) == ("aerogenerador", Status.UNATTESTED, True)
    path, key, body, question = model.requests[0]
    assert (path, key, body["model"]) == ("/v1/chat/completions", "Bearer secret", "small")
    assert (question["terms"], question["sentence"]) == (["wind turbine"], "A wind turbine stood there.")
    assert "working memory" in question["field"]


def test_terms_are_asked_in_batches_and_only_once(project, model):
    terms = [f"turbine {number}" for number in range(30)]
    before = list(project.translate_all(terms, evidence=0))
    assert [len(question["terms"]) for *_, question in model.requests] == [25, 5, 20]  # The last is the test of trust.
    assert list(Project(project.folder).translate_all(terms, evidence=0)) == before
    assert len(model.requests) == 3


def test_a_glossary_sends_its_terms_and_not_its_manuscript(project, model):
    project.glossary(text="Working memory predicts reading comprehension, as we had secretly hoped.")
    assert "reading comprehension" in model.requests[0][3]["terms"]
    assert "secretly hoped" not in json.dumps(model.requests)


def test_retry_after_is_honoured(project, model, monkeypatch):
    waits = []
    monkeypatch.setattr(suggester.time, "sleep", waits.append)
    model.faults = [(429, {"Retry-After": "7"}, "")]
    assert project.translate("wind turbine").translations[0].text == "aerogenerador"
    assert waits == [7]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((500, {}, ""), "status 500"),
        ((401, {}, ""), "check TERMCLUE_SUGGESTER_KEY"),
        ((429, {"Retry-After": "3600"}, ""), "status 429"),
        ((200, {}, "I like trains."), "not the JSON"),
        ((200, {}, None), "not the JSON"),
        ((200, {}, '{"other": "otro"}'), "none of the terms"),
    ],
)
def test_a_failure_is_said_and_the_answer_is_the_corpus_own(project, sample_project, model, fault, cause):
    model.faults = [fault]
    answer = project.translate("working memory")
    assert answer.translations == sample_project.translate("working memory").translations
    assert "The suggester was left out" in answer.note
    assert cause in answer.note
    assert cause in project.translate("reading").note
    assert len(model.requests) == 1


def test_a_table_names_the_failure_on_standard_error(project, model, run):
    model.faults = [(500, {}, "")]
    result = run(project, "translate", "working memory", "--format", "tsv")
    assert (result.exit_code, result.stderr.count("status 500")) == (0, 1)


def test_a_source_that_contradicts_the_corpus_has_no_say(project, sample_project, model):
    model.knowledge = lambda _: "patata"
    alone, helped = (each.translate("working memory").translations[0] for each in (sample_project, project))
    assert (helped.text, helped.confidence) == (alone.text, pytest.approx(alone.confidence, abs=0.02))


def test_a_password_in_the_address_is_refused(project):
    (project.folder / "termclue.yaml").write_text("suggester: {url: 'http://me:secret@127.0.0.1/v1', model: small}")
    with pytest.raises(InputError, match="no user, password"):
        project.translate("memory")
