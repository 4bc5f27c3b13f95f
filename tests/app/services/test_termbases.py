import csv
import io
import json

import pytest

from termclue import Glossary, GlossaryEntry, Project, QueryError, export

CLIENT = (
    "English,Spanish,Status,Note\n"
    "working memory,memoria operativa,preferred,house style\n"
    "working memory,memoria de trabajo,forbidden,never in reports\n"
    "working memory,memoria activa,admitted,\n"
    "sleep,dormida,deprecated,\n"
)


def first(project, term):
    return project.translate(term, evidence=0).translations[0].text


def stated(project):
    return {(each.english, each.foreign, each.statuses[1], each.note) for each in project.review.decisions()}


def sheet(project, *terms):
    """The rows of an exported glossary, by term."""
    text = export(project.glossary(), "csv").decode("utf-8-sig")
    return {row["English"]: row for row in csv.DictReader(io.StringIO(text)) if row["English"] in terms}


def take(project, rows, **options):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(next(iter(rows.values()))))
    writer.writeheader()
    writer.writerows(rows.values())
    return project.review.import_file("terms.csv", out.getvalue().encode(), **options)


@pytest.fixture
def acme(project):
    client = project.using(termbase="Acme")
    client.review.import_file("acme.csv", CLIENT.encode())
    return client


def test_the_sample_term_bases_give_what_is_expected(shared, project):
    folder = shared / "formats" / "termbases"
    for case in json.loads((folder / "expected.json").read_bytes()):
        review = project.using(termbase=case["file"]).review
        review.import_file(folder / case["file"])
        found = sorted([each.verdict, each.english, each.foreign] for each in review.decisions())
        assert found == sorted([verdict, *pair] for verdict, pairs in case["expect"].items() for pair in pairs)


def test_a_clients_decisions_are_its_own_on_top_of_the_projects(project, acme):
    project.review.accept("dyslexia", "ceguera verbal")
    assert (first(acme, "working memory"), first(acme, "dyslexia")) == ("memoria operativa", "ceguera verbal")
    assert first(project, "working memory") == "memoria de trabajo"
    assert [len(each) for each in (stated(project), stated(acme), acme.review.decisions(inherited=True))] == [1, 4, 5]
    with pytest.raises(QueryError, match="is the project's, and not in the term base 'Acme'"):
        acme.review.forget("dyslexia")


def test_a_misspelt_client_is_an_error(project, acme, run):
    with pytest.raises(QueryError, match="no term base 'acne'; choose from Acme"):
        project.using(termbase="acne").translate("sleep")
    assert run(project, "review", "list", "--termbase", "acne").exit_code == 1


def test_term_bases_are_listed_and_deleted(project, acme, run):
    run(project, "review", "--termbase", "Beta", "accept", "dyslexia")
    assert json.loads(run(project, "review", "termbases", "--format", "json").stdout) == [
        {"name": "Acme", "decisions": {"es": 4}},
        {"name": "Beta", "decisions": {"es": 1}},
    ]
    assert run(project, "review", "delete", "acme", input="n\n").exit_code == 1
    assert run(project, "review", "delete", "acme", "--yes").exit_code == 0
    assert [each.name for each in project.review.termbases()] == ["Beta"]


@pytest.mark.parametrize("name", ["tbx", "tbx3", "csv", "xlsx"])
def test_an_exported_term_base_comes_back_with_its_statuses_and_notes(project, acme, run, tmp_path, name):
    path = tmp_path / f"acme.{name}"
    assert run(project, "review", "export", "--termbase", "acme", "-o", path, "--format", name).exit_code == 0
    assert run(project, "review", "import", path, "--termbase", "copy").exit_code == 0
    assert stated(project.using(termbase="copy")) == stated(acme)


def test_the_list_of_a_term_base_keeps_the_status_of_each_side(project, acme, run):
    acme.review.import_file("more.csv", b"en,en (deprecated),es\nemail,electronic post,correo\n")
    listed = run(project, "review", "list", "--termbase", "acme", "--format", "tsv").stdout
    project.review.import_file("list.tsv", listed.encode())
    assert [each.statuses for each in project.review.decisions()] == [each.statuses for each in acme.review.decisions()]


def test_the_region_is_asked_for_and_may_be_given_as_the_target(project, run):
    text = "en,es-ES,es-MX\ncomputer,ordenador,computadora\n"
    result = run(project, "review", "import", "-", input=text)
    assert (result.exit_code, "es-ES and es-MX" in result.stderr, stated(project)) == (1, True, set())
    run(project, "review", "import", "-", "--to", "es-MX", input=text)
    assert stated(project) == {("computer", "computadora", "preferred", "")}


def test_an_untouched_row_of_an_old_sheet_changes_nothing(project):
    project.review.accept("dyslexia", "dislexia", note="old")
    rows = sheet(project, "dyslexia", "machine translation")
    project.review.correct("dyslexia", "ceguera verbal")
    before = project.review.decisions()
    assert take(project, rows).problems == ()
    assert project.review.decisions() == before


def test_an_edit_is_taken_once_from_each_export(project):
    rows = sheet(project, "dyslexia")
    rows["dyslexia"]["Decision"] = "reject"
    assert take(project, rows).rejected == 1
    project.review.forget("dyslexia")
    (warning,) = take(project, rows).problems
    assert ("later decision on “dyslexia = dislexia” stands" in warning.message, stated(project)) == (True, set())
    rows = sheet(project, "dyslexia")
    rows["dyslexia"]["Decision"] = "reject"
    assert take(project, rows).rejected == 1


def test_a_list_that_is_imported_again_changes_only_what_was_edited_in_it(acme):
    acme.review.accept("working memory", "memoria de trabajo")
    report = acme.review.import_file("acme.csv", CLIENT.replace("deprecated", "admitted").encode())
    assert (report.admitted, report.rejected, first(acme, "working memory")) == (1, 0, "memoria de trabajo")
    assert acme.review.import_file("acme.csv", CLIENT.encode(), overwrite=True).rejected == 2


def test_an_old_list_of_decisions_undoes_nothing(project, run):
    project.review.accept("sleep", "dormir")
    listed = run(project, "review", "list", "--format", "tsv").stdout
    project.review.reject("sleep", "dormir")
    project.review.import_file("list.tsv", listed.encode())
    assert stated(project) == {("sleep", "dormir", "forbidden", "")}


def test_new_rows_and_notes_are_taken_or_named(project):
    project.review.accept("dyslexia", "dislexia")
    rows = sheet(project, "dyslexia", "machine translation", "working memory")
    rows["dyslexia"]["Note"], rows["machine translation"]["Note"] = "checked", "ask the author"
    rows["copy"] = rows["working memory"] | {"English": "lighthouse", "Spanish": "faro"}
    rows["new"], rows["half"] = {"English": "keeper", "Spanish": "farero"}, {"English": "tide"}
    rows["working memory"]["Forbidden"] = "memoria laboral"
    assert [problem.message.partition(" ")[0] for problem in take(project, rows).problems] == ["the", "edits", "“tide”"]
    assert stated(project) == {
        ("dyslexia", "dislexia", "preferred", "checked"),
        ("lighthouse", "faro", "preferred", ""),
        ("keeper", "farero", "preferred", ""),
    }


def test_an_open_term_is_settled_by_typing_its_translation(project):
    glossary = Glossary("", "en", "es", (), (GlossaryEntry("tide", "", 0, is_open=True),))
    assert project.review.import_file("a.csv", export(glossary, "csv")).problems == ()
    project.review.import_file("a.csv", export(glossary, "csv").replace(b"tide,", b"tide,marea"))
    assert stated(project) == {("tide", "marea", "preferred", "")}


def test_each_language_has_its_decisions_and_a_term_base_holds_them_all(tmp_path, run):
    title = {"en": "The lighthouse of the island", "es": "El faro de la isla", "pt": "O farol da ilha"}
    keywords = {"en": ["lighthouse"], "es": ["faro"], "pt": ["farol"]}
    (tmp_path / "papers.jsonl").write_text(json.dumps({"id": "a", "title": title, "keywords": keywords}))
    project = Project(tmp_path / "project")
    project.index(tmp_path / "papers.jsonl", lang=["es", "pt"])
    run(project, "review", "import", "-", input="en,es,pt\nlighthouse,fanal,faroleiro\n")
    run(project, "review", "reject", "farol", "lighthouse", "--from", "pt")
    assert stated(project) == {("lighthouse", "fanal", "preferred", "")}
    assert first(project.using(to="pt"), "lighthouse") == "faroleiro"
    assert project.review.export("csv").decode("utf-8-sig").splitlines() == [
        "English,Spanish,Portuguese,Portuguese (forbidden)",
        "lighthouse,fanal,faroleiro,farol",
    ]
    assert b"fanal" not in project.using(to="pt").review.export("tbx")
    with pytest.raises(QueryError, match="English on one side"):
        project.using(to="pt").review.accept("faro", "farol", source="es")
