"""Whole entries through import and export, and the preview and undo of an import. None of it needs papers."""

import sqlite3

import pytest
from lxml import etree

from termclue import InputError, Project, ProjectError, QueryError, export
from termclue.glossary.exports.registry import FORMATS

TBX = b"""<martif type="TBX" xml:lang="en"><text><body>
<termEntry id="geo-1">
  <descrip type="subjectField">Geography</descrip>
  <descripGrp><descrip type="definition">The edge of a river</descrip><admin type="source">Atlas</admin></descripGrp>
  <descrip type="Product line">Maps</descrip>
  <langSet xml:lang="en"><tig><term>bank</term><termNote type="partOfSpeech">noun</termNote></tig></langSet>
  <langSet xml:lang="es"><tig><term>orilla</term><descrip type="context">En la orilla del Ebro</descrip>
    <transacGrp><transac type="transactionType">approval</transac>
      <transacNote type="responsibility">Ana Ruiz</transacNote><date>2020-03-04</date></transacGrp></tig></langSet>
  <langSet xml:lang="de"><tig><term>Ufer</term></tig></langSet>
</termEntry>
<termEntry id="fin-2">
  <descrip type="subjectField">Finance</descrip><descrip type="definition">A firm that lends money</descrip>
  <langSet xml:lang="en"><tig><term>bank</term></tig></langSet>
  <langSet xml:lang="es"><tig><term>banco</term></tig></langSet>
</termEntry></body></text></martif>"""


@pytest.fixture
def empty(tmp_path):
    return Project(tmp_path / "project")


@pytest.fixture
def review(empty):
    review = empty.using(to="es").review
    review.import_file("client.tbx", TBX)
    return review


def contents(entry):
    """An entry's id, and its terms and fields as a set."""
    fields = {(term.text, each.name, each.value) for term in entry.terms for each in term.fields}
    return entry.id, {term.text for term in entry.terms} | fields | {(each.name, each.value) for each in entry.fields}


def stated(review):
    return {(each.pair, each.verdict, each.note) for each in review.decisions()}


def test_a_decision_shows_its_definition_its_domain_and_who_made_it(review):
    assert {(each.foreign, each.domain, each.definition, each.by) for each in review.decisions()} == {
        ("orilla", "Geography", "The edge of a river", "Ana Ruiz"),
        ("banco", "Finance", "A firm that lends money", ""),
    }
    later = review.admit("bank", "banco", by="Luis")
    assert (later.domain, later.by) == ("Finance", "Luis")


@pytest.mark.parametrize("name", ["tbx", "tbx3", "csv", "xlsx"])
def test_every_field_of_two_concepts_with_one_term_is_written_back(empty, name):
    empty.review.import_file("client.tbx", TBX)
    copy = empty.using(termbase="copy").review
    copy.import_file(f"terms{FORMATS[name].suffix}", empty.review.export(name))
    assert dict(map(contents, copy.entries())) == {
        "fin-2": {"bank", "banco", ("domain", "Finance"), ("definition", "A firm that lends money")},
        "geo-1": {
            *("bank", "orilla", "Ufer", ("domain", "Geography"), ("Product line", "Maps")),
            *(("definition", "The edge of a river"), ("definition source", "Atlas")),
            *(("bank", "part of speech", "noun"), ("orilla", "example", "En la orilla del Ebro")),
            *(("orilla", "approved by", "Ana Ruiz"), ("orilla", "approval date", "2020-03-04")),
        },
    }


def test_an_export_with_every_field_is_valid_tbx(shared, review):
    review.reject("tide", "marejada", by="Luis")
    schema = etree.RelaxNG(file=str(shared / "specs" / "tbx" / "TBXBasicRNGV02.rng"))
    assert schema.validate(etree.fromstring(review.export())), schema.error_log


def test_a_newer_version_of_a_file_updates_an_entry_and_erases_no_field(review):
    review.import_file("new.csv", b"en,es,Domain,Definition\nbank,banco,Finance,A lender\nbank,orilla,,\n")
    assert [(each.id, each.definition("es")) for each in review.entries("banks")] == [
        ("geo-1", "The edge of a river"),
        ("fin-2", "A lender"),
    ]


def test_a_pair_that_only_one_concept_forbids_stays_allowed_and_each_entry_as_it_came(empty):
    data = b"en,es,Domain,Status\nbank,banco,Finance,preferred\nbank,banco,Rivers,forbidden\nbank,orilla,Rivers,\n"
    (warning,) = empty.review.import_file("a.csv", data).problems
    assert ("taken as allowed" in warning.message, empty.review.first("bank")) == (True, "banco")
    assert {(each.domain, t.text, t.status) for each in empty.review.entries() for t in each.terms_in("es")} == {
        ("Finance", "banco", "preferred"),
        ("Rivers", "banco", "forbidden"),
        ("Rivers", "orilla", "preferred"),
    }


def test_a_glossarys_export_keeps_the_two_concepts_apart(project):
    project.review.import_file("client.tbx", TBX)
    root = etree.fromstring(export(project.glossary(terms=["bank"], source="en")))
    found = {each.findtext(".//descrip"): each.xpath(".//term/text()") for each in root.iter("termEntry")}
    assert found == {"Geography": ["bank", "orilla"], "Finance": ["bank", "banco"]}


def test_a_dry_run_lists_the_changes_and_makes_none(review, empty):
    before = (empty.folder / "decisions.sqlite").read_bytes()
    report = review.import_file("a.csv", b"en,es,Status\nbank,banco,forbidden\ntide,marea,\n", dry_run=True)
    assert [(each.before and each.before.verdict, each.after.pair) for each in report.changes] == [
        ("accepted", "bank = banco"),
        (None, "tide = marea"),
    ]
    assert (report.number, (empty.folder / "decisions.sqlite").read_bytes()) == (None, before)


def test_an_import_is_undone_whole_and_later_decisions_stand(review):
    before, entries = stated(review), review.entries()
    data = b"en,es,Status,Definition\nbank,banco,forbidden,Wrong\ntide,marea,,Of the sea\n"
    number = review.import_file("a.csv", data).number
    review.accept("wave", "ola")
    assert review.undo_import(number).file == "a.csv"
    assert (stated(review), review.entries("bank")) == (before | {("wave = ola", "accepted", "")}, entries)
    assert {each.definition for each in review.decisions("bank")} == {"The edge of a river", "A firm that lends money"}
    assert review.import_file("a.csv", data).accepted == 1


def test_one_client_cannot_undo_the_import_of_another(review, empty):
    other = empty.using(termbase="Acme", to="es").review
    other.accept("tide", "marea")
    with pytest.raises(QueryError, match="no import 1 to undo in the term base 'Acme'"):
        other.undo_import(1)


def test_the_commands_preview_and_undo_with_no_papers(empty, run):
    text = "English,Deutsch\ntide,Gezeiten\n"
    assert "tide = Gezeiten" in run(empty, "review", "import", "-", "--dry-run", input=text).stdout
    assert not empty.folder.exists()
    assert "review undo 1" in run(empty, "review", "import", "-", "--by", "Ana", input=text).stderr
    run(empty, "review", "accept", "wave", "Welle")
    assert "Ana" in run(empty, "review", "imports").stdout
    run(empty, "review", "undo")
    assert stated(empty.review) == {("wave = Welle", "accepted", "")}


def test_with_no_papers_the_first_decision_needs_a_language(empty):
    with pytest.raises(ProjectError, match="--to"):
        empty.review.accept("tide", "maré")
    empty.review.accept("maré", "tide", source="pt-BR")
    assert empty.review.first("tide") == "maré"


def test_a_long_note_is_whole_and_outlasts_a_verdict(review):
    note = " ".join(["Ask the client."] * 400)
    review.import_file("a.csv", f"en,es,Note\ntide,marea,{note}\n".encode())
    assert review.reject("tide", "marea").note == review.accept("tide", "marea").note == note
    assert review.accept("tide", "marea", note="").note == ""


def test_a_second_correction_takes_back_the_typing_error_and_forbids_in_one_direction(project):
    project.review.correct("working memory", "memoria de lavor", note="house style")
    project.review.correct("working memory", "memoria de labor")
    assert stated(project.review) == {
        ("working memory = memoria de trabajo", "rejected", ""),
        ("working memory = memoria de labor", "accepted", "house style"),
    }
    assert project.translate("memoria de trabajo", source="es").translations[0].text == "working memory"


def test_a_sheet_for_a_term_base_that_is_gone_needs_another(empty):
    data = b"English,Spanish,Proposed,Term base\ntide,marea,ola,Gone\n"
    with pytest.raises(InputError, match="made for the term base 'Gone', which this project lacks"):
        empty.review.import_file("a.csv", data)
    assert empty.using(termbase="New").review.import_file("a.csv", data).termbase == "New"


def test_the_pairs_of_a_file_are_read_in_order_whatever_their_status(empty):
    read = empty.review.pairs_in("a.csv", b"Spanish,English,Status\nola,wave,draft\nmarea | flujo,tide,forbidden\n")
    assert (read.source, read.pairs) == ("es", (("ola", "wave"), ("marea", "tide"), ("flujo", "tide")))


def test_decisions_of_format_2_keep_all_and_gain_their_fields_from_the_same_file(empty):
    empty.folder.mkdir()
    columns = "lang, english, other, verdict, note, time, english_status, other_status, termbase"
    asked = "'es', 'bank', 'banco', 'accepted', '', '2025-01-01', NULL, NULL, ''"
    later = "'es', 'bank', 'banco', 'rejected', 'old', '2025-01-02', 'admitted', 'deprecated', ''"
    with sqlite3.connect(empty.folder / "decisions.sqlite") as db:
        db.executescript(
            f"CREATE TABLE decisions (number INTEGER PRIMARY KEY AUTOINCREMENT, {columns});"
            f"CREATE TABLE termbases (id, name); CREATE TABLE imported ({columns}, origin); PRAGMA user_version = 2;"
            f"INSERT INTO decisions VALUES (1, {asked}), (2, {later}); INSERT INTO imported VALUES ({asked}, '');"
        )
    db.close()
    empty.review.import_file("client.tbx", TBX)
    kept = empty.review.decisions()[0]
    assert (kept.statuses, kept.note, kept.time) == (("admitted", "deprecated"), "old", "2025-01-02")
    assert kept.domain == "Finance"
