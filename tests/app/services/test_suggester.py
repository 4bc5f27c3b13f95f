"""The suggester, against a local server that follows OpenAI's chat completions."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import jsonschema
import pytest

from termclue import InputError, Project, Status


def completion(content, finish_reason="stop", **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return {"choices": [choice], "usage": {"total_tokens": 10}}


class Model(BaseHTTPRequestHandler):
    """Plays the server's `faults` first. Then it answers from its `knowledge`, or given evidence, by its `choice`."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        question = json.loads(body["messages"][-1]["content"])
        self.server.requests.append((self.path, self.headers["Authorization"], body, question))
        answers = {
            number: self.server.knowledge(item) if isinstance(item, str) else self.server.choice(item)
            for number, item in question["terms"].items()
        }
        if "response_format" in body:
            jsonschema.validate(answers, body["response_format"]["json_schema"]["schema"])
        reply = completion("<think>Is it {x}?</think>```json\n" + json.dumps(answers) + "\n```")
        status, headers, reply = self.server.faults.pop(0) if self.server.faults else (200, {}, reply)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def model(project, sample_project):
    server = HTTPServer(("127.0.0.1", 0), Model)
    known = {pair.forms[0].lower(): pair.forms[1] for pair in sample_project.store.all_pairs()}
    server.requests, server.faults, server.knowledge = [], [], lambda term: known.get(term.lower(), "aerogenerador")
    server.choice = lambda item: item["candidates"][0]["text"]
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
    assert (question["terms"], question["sentence"]) == ({"1": "wind turbine"}, "A wind turbine stood there.")
    assert "working memory" in question["field"]


def test_terms_are_asked_in_batches_and_only_once(project, model):
    terms = [f"turbine {number}" for number in range(30)]
    before = list(project.translate_all(terms, evidence=0))
    assert [len(question["terms"]) for *_, question in model.requests] == [25, 5, 20]  # The last is the test of trust.
    assert list(Project(project.folder).translate_all(terms, evidence=0)) == before
    assert len(model.requests) == 3


def test_a_glossary_sends_its_terms_and_not_its_manuscript(project, model):
    project.glossary(text="Working memory predicts reading comprehension, as we had secretly hoped.")
    assert "reading comprehension" in model.requests[0][3]["terms"].values()
    assert "secretly hoped" not in json.dumps(model.requests)


def test_retry_after_is_honoured(project, model, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    model.faults = [(429, {"Retry-After": "7"}, "")]
    assert project.translate("wind turbine").translations[0].text == "aerogenerador"
    assert waits == [7]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((500, {}, ""), "status 500"),
        ((401, {}, ""), "check TERMCLUE_SUGGESTER_KEY"),
        ((429, {"Retry-After": "3600"}, ""), "status 429"),
        ((404, {}, {"error": {"message": "model 'small' not found"}}), "model 'small' not found"),
        ((400, {}, {"object": "error", "message": "The context has 9 tokens"}), "The context has 9 tokens"),
        ((200, {}, {"error": "Out of credit"}), "Out of credit"),
        ((200, {}, completion("I like trains.")), "not the JSON"),
        ((200, {}, completion(None)), "not the JSON"),
        ((200, {}, completion("", "length", reasoning="Let me see")), "cut short"),
        ((200, {}, completion(None, refusal="I cannot help")), "I cannot help"),
        ((200, {}, completion('{"other": "otro"}')), "none of the terms"),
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


def test_a_refusal_is_shown_without_the_key(project, model, monkeypatch):
    monkeypatch.setenv("TERMCLUE_SUGGESTER_KEY", "sk-secret")
    model.faults = [(401, {}, {"error": {"message": "Incorrect key sk-secret, or sk-se***et.\x1b"}})]
    assert "(“Incorrect key [key] or [key]”)" in project.translate("working memory").note


def test_a_reasoning_model_gets_no_token_limit_and_is_asked_again_without_a_temperature(project, model):
    model.faults = [(400, {}, {"error": {"message": "Unsupported value: 'temperature' does not support 0"}})]
    assert project.translate("wind turbine").translations[0].text == "aerogenerador"
    refused, *later = (body for _, _, body, _ in model.requests)
    assert refused["temperature"] == 0
    assert [set(body) for body in later] == [{"model", "messages", "response_format"}] * 2
    assert later[0]["response_format"]["json_schema"]["strict"] is True


def test_a_table_names_the_failure_on_standard_error(project, model, run):
    model.faults = [(500, {}, "")]
    result = run(project, "translate", "working memory", "--format", "tsv")
    assert (result.exit_code, result.stderr.count("status 500")) == (0, 1)


def test_a_source_that_contradicts_the_corpus_has_no_say(project, sample_project, model):
    model.knowledge = lambda _: "patata"
    alone, helped = (each.translate("working memory").translations[0] for each in (sample_project, project))
    assert (helped.text, helped.confidence) == (alone.text, pytest.approx(alone.confidence, abs=0.02))


@pytest.fixture
def reader(project, model):
    """A model that may read the evidence, and whose blind answer for "working memory" no paper has."""
    path, knowledge = project.folder / "termclue.yaml", model.knowledge
    path.write_text(path.read_text().replace("small}", "small, evidence: true}"))
    model.knowledge = lambda term: "memoria laboral" if term == "working memory" else knowledge(term)
    return model


def evidence_sent(model):
    return [item for *_, question in model.requests for item in question["terms"].values() if isinstance(item, dict)]


def test_no_paper_is_quoted_unless_that_is_set(project, model):
    model.knowledge = lambda _: "memoria laboral"
    assert project.translate("working memory").chosen_by != "model"
    project.evaluate(methods="best", limit=4, suggester=True)
    assert evidence_sent(model) == []


def test_the_model_reads_the_evidence_only_where_the_papers_have_another_answer(project, sample_project, reader):
    disputed, lacking = project.translate_all(["working memory", "wind turbine"], evidence=0)
    (sent,) = evidence_sent(reader)
    own = sample_project.translate("working memory").translations[0]
    assert (sent["term"], sent["your_first_answer"]) == ("working memory", "memoria laboral")
    assert (sent["candidates"][0]["confidence"], sent["candidates"][0]["pairs"]) == (own.confidence, own.pairs)
    assert own.text in sent["candidates"][0]["quotation"].lower()
    assert (disputed.chosen_by, disputed.translations[0].text) == ("model", own.text)
    assert not disputed.translations[0].evidence
    assert lacking.chosen_by != "model"


def test_the_models_choice_comes_first_and_keeps_the_papers_verdict(project, reader):
    reader.choice = lambda item: item["your_first_answer"]
    answer = project.translate("working memory", top=2)
    chosen, usual = answer.translations
    assert (chosen.text, chosen.verdict.is_endorsed, chosen.rival) == ("memoria laboral", False, usual.text)
    assert usual.verdict == "usual"
    assert "chose “memoria laboral”" in answer.note
    asked = len(reader.requests)
    assert project.translate("working memory", top=1).translations == (chosen,)
    assert len(reader.requests) == asked


def test_a_choice_that_was_not_on_offer_is_ignored(project, reader):
    reader.choice = lambda _: "visite mi tienda"
    answer = project.translate("working memory")
    assert (answer.translations[0].text, answer.chosen_by) == ("memoria de trabajo", "papers")


def test_an_evaluation_compares_the_model_and_shows_it_no_hidden_list(project, sample_project, reader):
    reader.knowledge = lambda _: "patata"
    evaluation = project.evaluate(methods="best", limit=6, folds=2, suggester=True)
    top1 = {each.system: each.top1.value for each in evaluation.suggester}
    assert top1["termclue"] == evaluation["best"].scores.top[1].value > 0
    assert (top1["the model"], top1["the model with evidence"]) == (0, top1["termclue"])
    assert f"{10 * len(reader.requests)} tokens" in evaluation.notes[-1]
    firsts = {sent["term"]: sent["candidates"][0] for sent in evidence_sent(reader)}
    in_view = [answer.translations[0] for answer in sample_project.translate_all(firsts, top=1, evidence=20)]
    quoted = [each.translation for found in in_view for each in found.evidence]
    lists = {snippet.text for snippet in quoted if snippet.field == "keywords.es"}
    assert lists
    assert not lists & {first["quotation"] for first in firsts.values()}


def test_an_evaluation_stops_if_the_model_fails(project, model, run):
    model.faults = [(500, {}, {"error": "Out of memory"})]
    result = run(project, "evaluate", "--suggester", "--limit", "4")
    assert (result.exit_code, "Out of memory" in result.stderr) == (1, True)


def test_a_password_in_the_address_is_refused(project):
    (project.folder / "termclue.yaml").write_text("suggester: {url: 'http://me:secret@127.0.0.1/v1', model: small}")
    with pytest.raises(InputError, match="no user, password"):
        project.translate("memory")
