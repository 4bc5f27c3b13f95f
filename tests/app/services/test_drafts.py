"""The check of a draft or a submission, against the sample."""

import csv
import io
import json
from xml.etree import ElementTree

import docx
import openpyxl
import pytest

from termclue import DraftFault, InputError, Project, QueryError, export_findings
from termclue.app.services.workspace import Workspace

SOURCE = "We measured working memory in 120 children."
SOUND = "Medimos la memoria de trabajo en 120 niños."
SUBMISSION = """Memoria de trabajo y comprensión lectora en la escuela

School memory and reading comprehension at school

Resumen
Se estudió la relación entre la memoria de trabajo y la comprensión lectora en 300 niños de una escuela.

Palabras clave: memoria de trabajo; comprensión lectora; carga cognitiva

Abstract
We studied the relationship between working memory and reading comprehension in 800 children of a school.

Keywords: reading comprehension; school memory
"""


def xliff(*units, languages=("en", "es")):
    body = "".join(
        f'<trans-unit id="u{number}"><source>{source}</source><target>{target}</target></trans-unit>'
        for number, (source, target) in enumerate(units, 1)
    )
    file = f'<file source-language="{languages[0]}" target-language="{languages[1]}"><body>{body}</body></file>'
    return f'<xliff version="1.2">{file}</xliff>'.encode()


def word_file(path, *paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(path)
    return path


def brief(report):
    return [(each.fault.value, each.segment, each.term, each.found, each.suggestion) for each in report.findings]


def found(project, *units):
    return brief(project.check_draft("job.xlf", data=xliff(*units)))


@pytest.fixture
def job(tmp_path):
    path = tmp_path / "job.xlf"
    path.write_bytes(xliff((SOURCE, SOUND), (SOURCE, "Medimos la memoria de trabajo en 210 niños."), (SOURCE, "")))
    return path


def test_a_sound_draft_has_no_findings_and_is_not_added_to_the_corpus(sample_project):
    papers = sample_project.store.summary.papers
    assert found(sample_project, (SOURCE, SOUND)) == []
    assert sample_project.store.summary.papers == papers


def test_an_unusual_translation_gets_what_translate_answers(sample_project):
    (finding,) = sample_project.check_text(SOURCE, "Medimos la memoria escolar en 120 niños.").findings
    first = sample_project.translate("working memory", evidence=2).translations[0]
    assert (finding.fault, finding.term, finding.found) == ("unusual", "working memory", "memoria escolar")
    assert (finding.suggestion, finding.confidence) == ("memoria de trabajo", first.confidence)
    assert finding.evidence == first.evidence != ()
    assert [finding.target.text[start:end] for start, end in finding.target.marks] == ["memoria escolar"]


def test_a_forbidden_term_is_found_in_any_inflection_and_only_for_its_client(project):
    acme = project.using(termbase="acme")
    acme.review.accept("neural network", "red de neuronas")
    acme.review.reject("neural network", "red neuronal", note="House style.")
    unit = "We trained two neural networks.", "Entrenamos dos redes neuronales."
    assert found(acme, unit) == [("forbidden", "u1", "neural network", "redes neuronales", "red de neuronas")]
    assert acme.check_text(*unit).findings[0].message == "This translation is forbidden. House style."
    assert found(project, unit) == []


def test_a_forbidden_word_may_stand_in_the_accepted_phrase_or_for_another_term(project):
    project.review.accept("bullying", "acoso escolar")
    project.review.reject("bullying", "acoso")
    project.review.accept("harassment", "acoso")
    assert found(project, ("We studied bullying and harassment.", "Estudiamos el acoso escolar y el acoso.")) == []


def test_an_accepted_term_must_be_used_unless_the_other_is_admitted(project):
    project.review.accept("working memory", "memoria operativa")
    assert found(project, (SOURCE, SOUND)) == [
        ("unused", "u1", "working memory", "memoria de trabajo", "memoria operativa")
    ]
    project.review.admit("working memory", "memoria de trabajo")
    assert found(project, (SOURCE, SOUND)) == []


def test_admitting_a_doubtful_translation_silences_it_and_spares_the_usual_one(project):
    project.review.admit("working memory", "memoria escolar")
    assert found(project, (SOURCE, "Medimos la memoria escolar en 120 niños.")) == []
    assert found(project, (SOURCE, SOUND)) == []


@pytest.mark.parametrize(
    ("term", "accepted", "source", "target"),
    [
        ("caregiver", "cuidador", "We asked the caregivers.", "Preguntamos a las cuidadoras."),
        ("assess", "evaluar", "We assess the children.", "Evaluamos a los niños."),
        ("social support", "apoyo social", "Social support matters.", "El apoyo familiar y social importa."),
        ("WHO", "OMS", "Children who read sleep well.", "Los niños que leen duermen bien."),
    ],
)
def test_inflection_is_no_fault(project, term, accepted, source, target):
    project.review.accept(term, accepted)
    assert found(project, (source, target)) == []


def test_a_decision_on_one_word_does_not_cover_another_that_looks_like_it(project):
    project.review.accept("case", "caso")
    assert found(project, ("The case was studied.", "Se estudió la casa.")) == [
        ("unused", "u1", "case", "casa", "caso")
    ]
    project.review.reject("case", "casa")
    assert found(project, ("The cases were studied.", "Se estudiaron los casos.")) == []
    assert [each[0] for each in found(project, ("The case was studied.", "Se estudió la casa."))] == ["forbidden"]


def test_one_term_in_two_ways_is_reported_where_it_departs_from_the_usual(sample_project):
    units = (SOURCE, SOUND), (SOURCE, "Medimos la memoria operativa en 120 niños.")
    assert found(sample_project, units[1]) == []
    assert found(sample_project, *units) == [
        ("inconsistent", "u2", "working memory", "memoria operativa", "memoria de trabajo")
    ]


def test_a_submission_is_checked_part_by_part(sample_project):
    report = sample_project.check_draft("paper.txt", data=SUBMISSION.encode())
    assert (report.source, report.target) == ("es", "en")
    assert brief(report) == [
        ("number", "abstract", "300", "800", "300"),
        ("unusual", "title", "memoria de trabajo", "School memory", "working memory"),
        ("unusual", "keywords", "memoria de trabajo", "school memory", "working memory"),
        ("missing", "keywords", "carga cognitiva", "", "cognitive load"),
    ]


def test_two_documents_are_aligned_and_the_copy_keeps_its_text(sample_project, run, tmp_path):
    lost = "Reading comprehension was assessed with a standardized test of vocabulary and fluency."
    last = "Machine translation improved in 14 schools.", "La traducción automática mejoró en 41 escuelas."
    source = word_file(tmp_path / "en.docx", SOURCE, lost, last[0])
    target = word_file(tmp_path / "es.docx", SOUND, last[1])
    assert [each[:4] for each in brief(sample_project.check_draft(source, target))] == [
        ("number", "2", "14", "41"),
        ("missing", "2", "", ""),
    ]
    assert run(sample_project, "check", source, target, "--only", "number", "-o", tmp_path / "c.docx").exit_code == 0
    copy = docx.Document(tmp_path / "c.docx")
    assert [each.text for each in copy.paragraphs] == [SOUND, last[1]]
    assert ["The source has “14”" in each.text for each in copy.comments] == [True]
    marked = copy.element.xpath("//w:commentRangeStart/following-sibling::w:r[1]/w:t/text()")
    assert marked == ["41"]


def test_each_format_has_the_same_findings(sample_project, run, job, tmp_path):
    table, tsv, as_json = (run(sample_project, "check", job, "--format", style) for style in ("table", "tsv", "json"))
    run(sample_project, "check", job, "-o", tmp_path / "findings.xlsx")
    expected = [["fault", "segment", "term", "found", "suggestion"], ["number", "u2", "120", "210", "120"]]
    assert [row[:5] for row in csv.reader(io.StringIO(tsv.stdout), delimiter="\t")] == expected
    assert [list(row[:5]) for row in openpyxl.load_workbook(tmp_path / "findings.xlsx").active.values] == expected
    assert [each["found"] for each in json.loads(as_json.stdout)["findings"]] == ["210"]
    assert "The source has “120”, and the translation has “210”." in table.stdout
    note, ran, skipped, counts = table.stderr.splitlines()
    assert note == "1 unit is not translated yet, and not checked."
    assert ran.startswith("Checks that ran: number, unit, ")
    assert skipped == "Not checked: forbidden, unused, as there is no term base for Spanish."
    assert counts == "Checked 2 segments from English into Spanish: number 1."


def test_only_strict_makes_findings_fail_the_command(sample_project, run, job):
    options = [], ["--strict"], ["--strict", "--only", "forbidden"]
    assert [run(sample_project, "check", job, *each).exit_code for each in options] == [0, 1, 0]


def test_a_formula_in_a_draft_stays_text(sample_project):
    report = sample_project.check_text("=1+2 is the sum of the children.", "=1+3 es la suma de los niños.")
    cells = next(openpyxl.load_workbook(io.BytesIO(export_findings(report, "xlsx"))).active.iter_rows(min_row=2))
    assert [cell.data_type for cell in cells if str(cell.value).startswith("=")] == ["s", "s"]
    assert "\t=" not in export_findings(report, "tsv").decode()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("job.xlf", xliff((SOUND, "Wir haben gemessen."), languages=("es", "de")), "is in Spanish and German"),
        ("job.xlf", xliff((SOURCE, "")), "none of its 1 units is translated"),
        ("job.xlf", xliff(*[(SOUND, SOURCE)] * 9), "marked as English, but the text is in Spanish"),
        ("job.xlf", xliff((SOURCE, SOUND))[:-30], "job.xlf, line 1"),
        (
            "paper.txt",
            f"Working memory\n\nAbstract\n{SOURCE} It was high.".encode(),
            "not bilingual: it has .* English",
        ),
    ],
    ids=["other languages", "untranslated", "mislabelled", "cut off", "one language"],
)
def test_a_file_that_cannot_be_checked_is_refused_with_what_it_holds(sample_project, name, data, message):
    with pytest.raises(InputError, match=message):
        sample_project.check_draft(name, data=data)


def test_two_texts_in_one_language_or_an_unknown_fault_are_refused(sample_project):
    with pytest.raises(InputError, match="is in English, as its source is"):
        sample_project.check_text(SOURCE, SOURCE)
    with pytest.raises(QueryError, match="choose from number"):
        sample_project.check_text(SOURCE, SOUND, faults=["length"])


def test_the_checked_file_is_never_overwritten(sample_project, run, job):
    before = job.read_bytes()
    assert run(sample_project, "check", job, "--format", "tsv", "-o", job).exit_code == 2
    assert job.read_bytes() == before


def test_preferred_papers_set_what_is_usual(sample_project):
    own = sample_project.using(prefer="id:sample-03")
    report = own.check_text(SOURCE, SOUND)
    first = own.translate("working memory").translations[0]
    assert [(each.suggestion, each.confidence) for each in report.findings] == [("memoria operativa", first.confidence)]
    assert report.notes == ("The usage of 1 matching paper is preferred.",)
    assert own.check_text(SOURCE, "Medimos la memoria operativa en 120 niños.").findings == ()


def test_a_suggester_that_fails_is_named_in_checks_and_glossaries(project, monkeypatch):
    from termclue.ranker.suggesters import SuggesterError

    class Broken:
        def suggest(self, *_):
            raise SuggesterError("it is down")

    monkeypatch.setattr(Workspace, "_suggester", lambda *_: Broken())
    draft = project.check_text(SOURCE, "Medimos la memoria escolar en 120 niños.")
    corpus, glossary = project.check_corpus("id:sample-31"), project.glossary(terms=["working memory"])
    assert draft.notes == corpus.notes == glossary.notes == ("The suggester was left out: it is down.",)
    assert draft.findings[0].suggestion == glossary.entries[0].translation == "memoria de trabajo"


def test_a_misspelt_or_foreign_term_never_gets_the_answer_for_another(project):
    assert project.translate("working memmory").corrected == "working memory"
    glossary = project.glossary(terms=["working memmory", "memoria de trabajo"], min_confidence=0)
    assert (glossary.entries, [each.translation for each in glossary.unsure]) == ((), ["", ""])
    assert glossary.notes == (
        "Left open, as perhaps misspelt: working memmory (for working memory).",
        "Left open, as perhaps in Spanish already: memoria de trabajo.",
    )
    project.review.accept("working memmory", "memmoria")
    answer = project.translate("working memmory")
    assert (answer.corrected, [each.text for each in answer.translations]) == ("", ["memmoria"])
    assert [each.translation for each in project.glossary(terms=["working memmory"]).entries] == ["memmoria"]


def test_a_check_needs_no_project_and_says_what_could_not_run(tmp_path):
    project = Project(tmp_path / "none")
    data = xliff(("Add 5 mg of salt.", "Lisää 5 g suolaa."), languages=("en", "fi"))
    report = project.check_draft("job.xlf", data=data)
    assert brief(report) == [("unit", "u1", "5 mg", "5 g", "")]
    assert list(report.skipped) == ["negation", "opposite", "swapped", "forbidden", "unused", "unusual", "inconsistent"]
    assert {*report.ran, *report.skipped} == set(DraftFault)
    assert not project.folder.exists()


def test_a_project_checks_a_language_that_it_has_no_papers_in(sample_project):
    report = sample_project.check_text("The valve did not close during the test.", "Das Ventil schloss sich im Test.")
    assert [each.fault for each in report.findings] == ["negation"]
    assert report.skipped["unusual"] == "no German papers are indexed"


def test_a_copy_of_the_source_is_untranslated(sample_project):
    assert [each[:2] for each in found(sample_project, (SOURCE, SOUND), (SOURCE, SOURCE))] == [("untranslated", "u2")]


@pytest.mark.parametrize(
    ("term", "accepted", "target", "is_used"),
    [
        ("storage", "Speicher", "Wir messen den Speicherplatz.", True),
        ("storage", "Speicher", "Wir messen die Rechen- und Speicherressourcen.", True),
        ("storage", "Speicherplatz", "Wir messen den Speicher- und Arbeitsplatz.", True),
        ("storage", "Lager", "Wir messen des Zwischenlagers Größe.", True),
        ("storage", "Lager", "Wir messen den Schlager.", False),
        ("storage", "Speicherplatz", "Wir messen den Speicher am Platz dort.", False),
        ("storage", "Speicher", "Wir messen den Lagerplatz.", False),
    ],
)
def test_an_accepted_term_counts_inside_a_compound(tmp_path, term, accepted, target, is_used):
    project = Project(tmp_path, to="de")
    project.review.accept(term, accepted)
    report = project.check_text("We measure the storage.", target, source="en", faults=["unused"])
    assert [each.suggestion for each in report.findings] == ([] if is_used else [accepted])


@pytest.mark.parametrize(
    ("source", "target", "count"),
    [
        ("Who pays?", "¿Quién paga?", 0),
        ("The WHO pays.", "La agencia paga.", 1),
        ("See https://example.org/memory/ now.", "Vea https://example.org/memory/ ahora.", 0),
        ("Set max_memory and {memory} now.", "Fije max_memory y {memory} ahora.", 0),
        ("Set the memory now.", "Fije el espacio ahora.", 1),
    ],
)
def test_a_term_is_none_in_an_address_a_variable_or_another_word(tmp_path, source, target, count):
    project = Project(tmp_path, to="es")
    project.review.accept("WHO", "OMS")
    project.review.accept("memory", "memoria")
    assert [each[0] for each in found(project, (source, target))] == ["unused"] * count


def test_a_finding_has_its_pair_in_dictionary_form(project):
    project.review.accept("neural network", "red de neuronas")
    (finding,) = project.check_text("Neural networks learn.", "Las redes neuronales aprenden.").findings
    assert (finding.pair.term, finding.pair.translation) == ("neural network", "red neuronal")


def test_a_phrase_that_the_papers_use_for_another_term_is_unusual(sample_project):
    unit = SOURCE, "Medimos la carga cognitiva en 120 niños."
    assert found(sample_project, unit) == [("unusual", "u1", "working memory", "carga cognitiva", "memoria de trabajo")]


@pytest.mark.parametrize(
    ("term", "translation", "verdict"),
    [
        ("cognitive load", "carga escolar", "doubtful"),
        ("cognitive load", "carga de Ebbinghaus", "doubtful"),
        ("classroom load", "carga escolar", "unseen"),  # A relational adjective may have another root.
    ],
)
def test_an_unrelated_word_in_the_place_of_a_known_one_is_unusual(sample_project, term, translation, verdict):
    assert sample_project.verify(term, translation).verdict == verdict
    unit = f"We measured the {term} in 120 children.", f"Medimos su {translation} en 120 niños."
    assert [each[2:4] for each in found(sample_project, unit)] == [(term, translation)] * (verdict == "doubtful")


def test_a_translation_that_is_only_unseen_is_no_finding(sample_project):
    assert sample_project.verify("heart failure", "insuficiencia cardíaca").verdict == "unseen"
    assert found(sample_project, ("We studied heart failure.", "Estudiamos la insuficiencia cardíaca.")) == []


def test_a_finding_stays_dismissed_until_its_segment_changes(tmp_path, run, job):
    project = Project(tmp_path / "new")
    (finding,) = project.check_draft(job).findings
    assert run(project, "check", job, "--strict", "--dismiss", finding.id).exit_code == 0
    wrong = "Medimos la memoria de trabajo en 210 niños."
    assert found(project, (SOURCE, wrong)) == []
    assert len(found(project, (f"{SOURCE} It was high.", f"{wrong} Era alta."))) == 1
    assert finding.id in run(project, "check", job, "--dismissed").stdout
    project.restore(finding.id)
    assert project.check_draft(job).findings == (finding,)
    with pytest.raises(QueryError, match="not the id of a finding"):
        project.dismiss("u2")


def test_the_findings_go_into_a_copy_of_the_xliff_as_notes(tmp_path, run, job):
    assert run(Project(tmp_path / "none"), "check", job, "-o", tmp_path / "checked.xlf").exit_code == 0
    notes = ElementTree.parse(tmp_path / "checked.xlf").iter("note")
    assert [note.text for note in notes] == ["The source has “120”, and the translation has “210”."]
