"""`index --pair`: a document and its translation as a memory."""

import docx
import pytest

from termclue import Project
from termclue.app.services.indexing.document_pairs import read_pair

ENGLISH = [
    "The queen bee lays up to 2000 eggs a day. The workers feed the larvae with royal jelly.",
    "This paragraph was left out of the translation, although it tells of the winter and of the old trees.",
    "In 2019 we measured the temperature of 48 colonies, and the humidity was recorded every hour.",
    "The varroa mite is the principal parasite of these colonies in Europe.",
]
SPANISH = [
    "La abeja reina pone hasta 2000 huevos al día. Las obreras alimentan a las larvas con jalea real.",
    "En 2019 medimos la temperatura de 48 colonias. La humedad se registró cada hora.",
    "El ácaro varroa es el principal parásito de estas colonias en Europa.",
]


@pytest.fixture
def write(tmp_path):
    def write(name, paragraphs):
        document = docx.Document()
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
        document.save(tmp_path / name)
        return tmp_path / name

    return write


def test_sentences_are_aligned_past_an_omission_and_a_split(write):
    [record] = read_pair(write("en.docx", ENGLISH), write("es.docx", SPANISH))
    assert record.paper.segments == (
        {"en": "The queen bee lays up to 2000 eggs a day.", "es": "La abeja reina pone hasta 2000 huevos al día."},
        {
            "en": "The workers feed the larvae with royal jelly.",
            "es": "Las obreras alimentan a las larvas con jalea real.",
        },
        {"en": ENGLISH[2], "es": SPANISH[1]},
        {"en": ENGLISH[3], "es": SPANISH[2]},
    )


def test_a_pair_starts_a_project_and_a_corrected_one_replaces_it(write, tmp_path, run):
    project, source = Project(tmp_path / "project"), write("en.docx", ENGLISH)
    assert run(project, "index", "--pair", source, write("es.docx", SPANISH)).exit_code == 0
    assert (project.language(), project.search("ácaro").total) == ("es", 1)
    corrected = write("es.docx", [each.replace("ácaro", "arácnido") for each in SPANISH])
    report = project.index(pairs=[(source, corrected)])
    assert (report.added, report.changed, report.problems) == (0, 1, ())
    assert [project.search(word).total for word in ("ácaro", "arácnido")] == [0, 1]


@pytest.mark.parametrize(
    ("paragraphs", "cause"),
    [(ENGLISH, "needs English and one other language"), (SPANISH[:1], "times as long"), (None, "cannot be opened")],
)
def test_files_that_are_no_pair_are_refused_with_the_cause(write, tmp_path, paragraphs, cause):
    [problem] = read_pair(write("en.docx", ENGLISH), write("b.docx", paragraphs) if paragraphs else tmp_path / "b.docx")
    assert cause in problem.message
    assert (problem.file, problem.warning) == (str(tmp_path / "b.docx"), False)


def test_the_translation_of_another_text_is_refused(write, shared):
    papers, _ = Project.read(shared / "corpora/ujcm/papers.jsonl.gz")
    abstracts = [paper.abstract for paper in papers if {"en", "es"} <= paper.abstract.keys()]
    source = write("en.docx", [each["en"] for each in abstracts[:10]])
    assert all(each.is_memory for each in read_pair(source, write("a.docx", [each["es"] for each in abstracts[:10]])))
    [problem] = read_pair(source, write("b.docx", [each["es"] for each in abstracts[10:20]]))
    assert "is no translation of en.docx" in problem.message
