import io
from xml.etree import ElementTree

import docx


def word_file(*paragraphs):
    document, file = docx.Document(), io.BytesIO()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(file)
    return file.getvalue()


def faults(findings):
    return [(each["fault"], each["found"], each["suggestion"]) for each in findings]


def test_check_suggests_the_missing_keywords(api):
    findings = api.ask("check", where="id:sample-16", fault="missing")
    assert ("toma de decisiones", "decision making") in {(each["keyword"], each["suggestion"]) for each in findings}


def test_a_file_and_two_texts_are_checked_at_once(api, draft):
    assert faults(api.post("/api/check?name=a.tsv&fault=number", data=draft).json()["findings"]) == [
        ("number", "21", "12")
    ]
    texts = {"text": "We saw 12 schools.", "translation": "Vimos 21 escuelas.", "from": "en"}
    assert faults(api.post("/api/check/texts", json=texts).json()["findings"]) == [("number", "21", "12")]


def test_a_kept_check_follows_the_decisions_and_comes_back_as_comments(api, project, draft):
    project.review.accept("working memory", "memoria de trabajo")
    sides = zip(*(line.split("\t") for line in draft.decode().splitlines()[1:]), strict=True)
    file, translation = (
        api.upload(name, word_file(*side)) for name, side in zip(("en.docx", "es.docx"), sides, strict=True)
    )
    path = f"checks/{api.outcome('check', file=file, translation=translation)['check']}"
    assert [each["fault"] for each in api.ask(path)["draft_findings"]] == ["number", "unused"]

    api.post("/api/decisions", json={"action": "admit", "term": "working memory", "translation": "memoria laboral"})
    check = api.ask(path)
    assert (faults(check["draft_findings"]), check["settled"]) == ([("number", "21", "12")], 1)
    [comment] = docx.Document(io.BytesIO(api.get(f"/api/{path}/download?format=docx").content)).comments
    assert "12" in comment.text
    assert len(api.get(f"/api/{path}/download?format=tsv").text.splitlines()) == 2
    assert list(project.folder.glob("uploads/*")) == []


def test_a_finding_can_be_dismissed_and_the_rest_come_back_as_xliff_notes(api):
    units = "".join(
        f'<trans-unit id="{n}"><source>We saw {n} schools.</source><target>Vimos 9 escuelas.</target></trans-unit>'
        for n in (3, 4)
    )
    data = f'<xliff version="1.2"><file source-language="en" target-language="es"><body>{units}</body></file></xliff>'
    path = f"checks/{api.outcome('check', file=api.upload('job.xlf', data.encode()))['check']}"
    first, second = api.ask(path)["draft_findings"]
    assert api.put(f"/api/dismissed/{first['id']}").status_code == 204
    check = api.ask(path)
    assert (check["draft_findings"], check["dismissed_draft_findings"]) == ([second], [first])
    copy = api.get(f"/api/{path}/download?format=xliff")
    assert copy.headers["content-disposition"].endswith('.xlf"')
    assert [note.text for note in ElementTree.fromstring(copy.content).iter("note")] == [second["message"]]
    api.delete(f"/api/dismissed/{first['id']}")
    assert api.ask(path)["draft_findings"] == [first, second]
