import io

import docx
import pytest

from termclue.app.services import drafts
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
    assert verdicts(change["after"]) == [("fanal", "rejected", ""), ("farola", "accepted", "")]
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


def test_every_format_downloads_under_a_plain_name(api, manuscript):
    sheet = make(api, manuscript.encode(), name='Año "1"\r\n;.txt')
    for name in api.ask("formats"):
        response = api.get(f"/api/glossaries/{sheet['id']}/download", params={"format": name})
        expected = f'attachment; filename="glossary-of-ano-1-txt{FORMATS[name].suffix}"'
        assert (response.headers["Content-Disposition"], bool(response.content)) == (expected, True)
    assert api.get(f"/api/glossaries/{sheet['id']}/download?format=doc").status_code == 400


def test_the_glossary_that_was_used_longest_ago_makes_room(api, manuscript, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 2)
    first, second = (f"/api/glossaries/{make(api, manuscript.encode())['id']}" for _ in range(2))
    api.get(first)
    make(api, manuscript.encode())
    assert (api.get(first).status_code, api.get(second).status_code) == (200, 404)


def test_the_whole_corpus_makes_a_glossary(api):
    assert pairs(api, api.post("/api/glossaries/corpus?from=es").json())["faro"] == "lighthouse"


def test_check_suggests_the_missing_keywords(api):
    findings = api.ask("check", where="id:sample-16", fault="missing")
    assert ("toma de decisiones", "decision making") in {(each["keyword"], each["suggestion"]) for each in findings}
