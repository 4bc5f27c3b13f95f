import io

import docx
import pytest

from termclue import Project
from termclue.glossary.exports.registry import FORMATS


def make(api, data, **parameters):
    response = api.post("/api/glossaries", data=data, params=parameters)
    assert response.status_code == 200, response.text
    return response.json()


def decide(api, action, term, translation="", **more):
    response = api.post("/api/decisions", json={"action": action, "term": term, "translation": translation, **more})
    assert response.status_code == 200, response.text
    return response.json()


def pairs(api, sheet, **parameters):
    text = api.get(f"/api/glossaries/{sheet['id']}/download", params={"format": "deepl", **parameters}).text
    return dict(line.split("\t") for line in text.splitlines())


def verdicts(decisions):
    return [(each["foreign"], each["verdict"], each["note"]) for each in decisions]


def test_a_manuscripts_terms_come_with_their_sentences(api, manuscript):
    sheet = make(api, manuscript.encode())
    row = next(row for row in sheet["rows"] if row["term"] == "working memory")
    assert (sheet["source"], row["translation"], row["occurrences"]) == ("en", "memoria de trabajo", 3)
    sentence, [(start, end)] = row["context"]["text"], row["context"]["marks"]
    assert sentence in manuscript
    assert sentence[start:end] == "working memory"


def test_a_word_file_gives_the_same_rows_as_its_text(api, manuscript):
    document, file = docx.Document(), io.BytesIO()
    document.add_paragraph(manuscript)
    document.save(file)
    assert make(api, file.getvalue(), name="draft.docx")["rows"] == make(api, manuscript.encode())["rows"]


@pytest.mark.parametrize(("name", "data"), [("a.txt", b""), ("a.pdf", b"%PDF-1.4 cut"), ("a.docx", b"PK\x03\x04")])
def test_an_unreadable_upload_is_named(api, name, data):
    response = api.post("/api/glossaries", data=data, params={"name": name})
    assert (response.status_code, response.json()["detail"].startswith(name)) == (400, True)


def test_a_name_never_makes_the_server_read_its_own_files(api, manuscript, tmp_path):
    (tmp_path / "own.txt").write_text(manuscript)
    (tmp_path / "own.csv").write_text("en,es,decision\nlighthouse,fanal,accept\n")
    assert api.post("/api/glossaries", params={"name": tmp_path / "own.txt"}).status_code == 400
    api.post("/api/decisions/import", params={"name": tmp_path / "own.csv"})
    assert api.ask("decisions") == []


def test_decisions_from_anywhere_shape_the_download(api, project, manuscript):
    sheet = make(api, manuscript.encode())
    assert pairs(api, sheet)["cognitive load"] == "carga cognitiva"
    decide(api, "correct", "cognitive load", "carga mental")
    decide(api, "reject", "reading comprehension")
    project.review.reject("working memory", "memoria de trabajo")
    everything = pairs(api, sheet, min_confidence=0)
    assert (everything["cognitive load"], everything["working memory"]) == ("carga mental", "memoria operativa")
    assert "reading comprehension" not in everything
    assert pairs(api, sheet, accepted_only=True) == {"cognitive load": "carga mental"}


def test_putting_back_the_earlier_decisions_undoes_a_change(api):
    decide(api, "accept", "lighthouse", "fanal", note="house style")
    change = decide(api, "correct", "lighthouse", "farola")
    assert verdicts(change["after"]) == [("farola", "accepted", "house style")]
    api.put("/api/decisions", json={"term": "lighthouse", "decisions": change["before"]})
    assert verdicts(api.ask("decisions")) == [("fanal", "accepted", "house style")]


def test_a_faulty_restoration_changes_nothing(api):
    kept = decide(api, "accept", "lighthouse", "fanal")["after"]
    for wrong in ({"english": "harbour"}, {"foreign": ""}, {"note": "half a character: \ud83d"}):
        response = api.put("/api/decisions", json={"term": "lighthouse", "decisions": [kept[0] | wrong]})
        assert response.status_code in (400, 422)
    assert api.ask("decisions") == kept


def test_an_edited_download_can_be_imported(api, manuscript):
    sheet = make(api, manuscript.encode())
    edited = api.get(f"/api/glossaries/{sheet['id']}/download?format=csv").content
    edited = edited.replace(b"carga cognitiva", b"carga mental", 1)
    assert api.post("/api/decisions/import?name=edited.csv", data=edited).json()["accepted"] == 1
    assert pairs(api, sheet, accepted_only=True) == {"cognitive load": "carga mental"}


def test_an_edited_download_goes_back_to_the_term_base_that_it_was_made_for(api, project, manuscript):
    for name in ("Acme", "Beta"):
        api.post("/api/termbases", json={"name": name})
    sheet = make(api, manuscript.encode(), termbase="acme")
    edited = api.get(f"/api/glossaries/{sheet['id']}/download?format=csv").content
    edited = edited.replace(b"carga cognitiva", b"carga mental", 1)
    report = api.post("/api/decisions/import?name=edited.csv&termbase=Beta", data=edited).json()
    assert (report["termbase"], "and not to 'Beta'" in report["problems"][0]["message"]) == ("Acme", True)
    assert [each.decisions for each in project.review.termbases()] == [{"es": 2}, {}]


def test_an_import_is_previewed_and_undone(api):
    data = b"en,es,Definition,Domain\ntide,marea,The rise and fall of the sea,Oceans\n"
    [planned] = api.post("/api/decisions/import?dry_run=true", data=data).json()["changes"]
    assert (planned["before"], planned["after"]["domain"], api.ask("decisions")) == (None, "Oceans", [])
    number = api.post("/api/decisions/import?by=Ana", data=data).json()["number"]
    [row] = api.post("/api/glossaries/terms?from=en", json={"terms": ["tide"]}).json()["rows"]
    assert (row["definition"], row["domain"]) == ("The rise and fall of the sea", "Oceans")
    assert [(each["number"], each["by"]) for each in api.ask("decisions/imports")] == [(number, "Ana")]
    assert [term["text"] for term in api.ask("decisions/entries")[0]["terms"]] == ["tide", "marea"]
    assert [api.delete(f"/api/decisions/imports/{number}").status_code for _ in range(2)] == [200, 400]
    assert api.ask("decisions") == api.ask("decisions/entries") == []


@pytest.mark.parametrize("action", ["accept", "admit", "correct"])
def test_a_clients_prohibition_is_lifted_only_when_that_is_confirmed(api, project, action):
    acme = project.using(termbase="Acme").review
    acme.reject("lighthouse", "fanal", note="too old")
    body = {"action": action, "term": "lighthouse", "translation": "fanales"}
    refused = api.post("/api/decisions?termbase=Acme", json=body)
    assert (refused.status_code, refused.json()["decision"]["note"]) == (409, "too old")
    assert acme.prohibition("lighthouse", "fanal")
    api.post("/api/decisions?termbase=Acme", json=body | {"overrule": True})
    assert not acme.prohibition("lighthouse", "fanal")


def test_a_client_puts_back_a_term_that_the_project_leaves_out(api, project):
    decide(api, "reject", "lighthouse")
    api.post("/api/termbases", json={"name": "Acme"})
    body = {"term": "lighthouse"}
    assert api.post("/api/decisions?termbase=Acme", json=body | {"action": "forget"}).status_code == 400
    change = api.post("/api/decisions?termbase=Acme", json=body | {"action": "include"}).json()

    def left_out(**scope):
        return len(project.using(**scope).glossary(terms=["lighthouse"], source="en").left_out)

    assert (left_out(termbase="Acme"), left_out()) == (0, 1)
    for state, expected in (("before", 1), ("after", 0)):
        api.put("/api/decisions?termbase=Acme", json=body | {"decisions": change[state]})
        assert left_out(termbase="Acme") == expected
    assert (decide(api, "include", "lighthouse")["after"], left_out()) == ([], 0)


def test_an_added_term_can_be_removed(api, manuscript):
    sheet = make(api, manuscript.encode())
    path = f"/api/glossaries/{sheet['id']}/terms"
    api.post(path, json={"term": "was poorer"})
    assert [api.delete(path, params={"term": "was poorer"}).status_code for _ in range(2)] == [204, 404]
    assert (api.ask(f"glossaries/{sheet['id']}"), api.ask("glossaries")[0]["terms"]) == (sheet, len(sheet["rows"]))


def test_every_format_downloads_under_a_plain_name(api, manuscript):
    sheet = make(api, manuscript.encode(), name='Año "1"\r\n;.txt')
    for name in api.ask("formats"):
        response = api.get(f"/api/glossaries/{sheet['id']}/download", params={"format": name})
        expected = f'attachment; filename="glossary-of-ano-1-txt{FORMATS[name].suffix}"'
        assert (response.headers["Content-Disposition"], bool(response.content)) == (expected, True)
    assert api.get(f"/api/glossaries/{sheet['id']}/download?format=doc").status_code == 400


def test_a_glossary_outlives_its_server_until_it_is_deleted(api, serve, project, manuscript):
    sheet = make(api, manuscript.encode(), title="Chapter 1")
    later, path = serve(Project(project.folder)), f"glossaries/{sheet['id']}"
    assert later.ask(path) == sheet
    later.patch(f"/api/{path}", json={"title": "Chapter 2"})
    assert [(each["title"], each["terms"]) for each in later.ask("glossaries")] == [("Chapter 2", len(sheet["rows"]))]
    assert later.delete(f"/api/{path}").status_code == 204
    assert (later.get(f"/api/{path}").status_code, later.ask("glossaries")) == (404, [])
    assert b"did not last" not in (project.folder / "glossaries.sqlite").read_bytes()


def test_a_missed_term_is_added_once_and_marked_in_the_manuscript(api, manuscript):
    path = f"glossaries/{make(api, manuscript.encode())['id']}"
    added = api.post(f"/api/{path}/terms", json={"term": "was poorer"}).json()
    assert (added["occurrences"], "was poorer" in added["context"]["text"]) == (1, True)
    assert api.post(f"/api/{path}/terms", json={"term": "Working memories"}).json()["term"] == "working memory"
    [paragraph] = api.ask(f"{path}/manuscript")["paragraphs"]
    marked = [paragraph["text"][start:end] for start, end in paragraph["marks"]]
    assert (marked.count("working memory"), marked.count("was poorer")) == (3, 1)
    assert set(paragraph["terms"]) <= {row["term"] for row in api.ask(path)["rows"]}


def test_open_and_left_out_terms_stay_in_view_and_only_open_ones_reach_a_sheet(api):
    decide(api, "reject", "cognitive load")
    sheet = api.post("/api/glossaries/terms?from=en", json={"terms": ["cognitive load", "xqzt", "lighthouse"]}).json()
    rows = {row["term"]: row for row in sheet["rows"]}
    assert (rows["cognitive load"]["left_out"], rows["xqzt"]["is_open"]) == (True, True)
    csv = api.get(f"/api/glossaries/{sheet['id']}/download?format=csv").text
    assert ("xqzt" in csv, "cognitive load" in csv) == (True, False)
    assert pairs(api, sheet) == {"lighthouse": "faro"}


def test_a_term_has_one_confidence_also_after_the_corpus_has_changed(api, project, manuscript):
    def confidences(sheet):
        [row] = [row for row in sheet["rows"] if row["term"] == "working memory"]
        answer = api.ask("translate", term="working memory", context=row["context"]["text"])
        return {row["confidence"], answer["translations"][0]["confidence"]}

    sheet = make(api, manuscript.encode())
    path = f"glossaries/{sheet['id']}"
    assert (len(confidences(sheet)), sheet["stale"]) == (1, False)
    project.remove([hit.id for hit in project.search('"memoria operativa"').hits])
    assert api.ask(path)["stale"]
    assert len(confidences(api.ask(path, term="working memory"))) == 1
    api.outcome("refresh", glossary=sheet["id"])
    assert not api.ask(path)["stale"]


def test_a_clients_term_base_is_imported_obeyed_exported_and_deleted(api, manuscript):
    sheet = "en,es-ES,es-MX,status\nworking memory,memoria operativa,memoria activa,preferred\n"
    asked = {"termbase": "Acme", "upload": api.upload("acme.csv", sheet.encode())}
    question = api.post("/api/decisions/import", params=asked).json()
    assert (question["parameter"], question["choices"]) == ("locale", ["es-ES", "es-MX"])
    assert api.post("/api/decisions/import", params=asked | {"locale": "es-MX"}).json()["accepted"] == 1

    assert pairs(api, make(api, manuscript.encode(), termbase="Acme"))["working memory"] == "memoria activa"
    assert pairs(api, make(api, manuscript.encode()))["working memory"] == "memoria de trabajo"
    assert b"memoria activa" in api.get("/api/decisions/download?termbase=Acme").content
    assert [each["name"] for each in api.ask("termbases")] == ["Acme"]
    api.delete("/api/termbases?name=Acme")
    assert api.ask("termbases") == []
    own, orphan = (api.ask(f"glossaries/{each['id']}") for each in api.ask("glossaries"))
    assert (own["deleted_termbase"], orphan["deleted_termbase"], orphan["scope"]["termbase"]) == (None, "Acme", None)
    assert pairs(api, orphan)["working memory"] == "memoria de trabajo"


def test_a_download_holds_only_the_rows_that_are_shown(api, manuscript):
    path = f"/api/glossaries/{make(api, manuscript.encode())['id']}/download?format=deepl"
    assert api.post(path, json={"terms": ["cognitive load"]}).text.splitlines() == ["cognitive load\tcarga cognitiva"]


def test_a_list_of_spanish_terms_goes_into_english(api):
    sheet = api.post("/api/glossaries/terms?to=es", json={"terms": ["faro", "memoria de trabajo", "radar"]}).json()
    assert (sheet["source"], sheet["target"], pairs(api, sheet)["faro"]) == ("es", "en", "lighthouse")


def test_a_row_has_the_verdict_that_verify_gives(api, manuscript):
    [row] = [row for row in make(api, manuscript.encode())["rows"] if row["term"] == "working memory"]
    verified = api.ask("verify", term=row["term"], translation=row["translation"])
    assert row["verdict"] == "usual"
    assert all(row[name] == verified[name] for name in ("verdict", "reason", "pairs", "teams", "rival"))


def test_the_whole_corpus_makes_a_glossary(api):
    assert pairs(api, api.post("/api/glossaries/corpus?from=es").json())["faro"] == "lighthouse"


def test_a_pasted_list_is_verified_whole(api):
    audit = api.post("/api/verify/file", data=b"lighthouse\tfaro\nlighthouse\tmemoria de trabajo\n").json()
    assert [(each["verdict"], each["means"]) for each in audit["verifications"]] == [
        ("usual", ""),
        ("doubtful", "working memory"),
    ]
    assert (audit["source"], audit["target"], api.ask("decisions")) == ("en", "es", [])
