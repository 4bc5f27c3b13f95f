import os
import secrets
import shutil

import docx
import pytest

from termclue import InputError, Paper, Project, QueryError
from termclue.store.engine.connection import Connection

ENGLISH = """In this paper we present the results of a new study. Working memory predicts reading comprehension in
children with dyslexia, and the results show that working memory matters more than sleep quality.

We propose a different method, which uses a support vector machine. The zorbic flange was cleaned by Maria Quist, and
each zorbic flange was then weighed by Maria Quist."""
SPANISH = """En este trabajo se presentan los resultados de un nuevo estudio. La memoria de trabajo predice la
comprensión lectora de los niños con dislexia, y los resultados muestran que también influye la calidad del sueño."""
PAIRS = {
    "dyslexia": "dislexia",
    "reading comprehension": "comprensión lectora",
    "sleep quality": "calidad del sueño",
    "support vector machine": "máquina de vectores de soporte",
    "working memory": "memoria de trabajo",
}


def pairs(glossary):
    return {entry.term: entry.translation for entry in glossary.entries}


def test_a_manuscript_gives_its_terms_and_no_general_words_names_or_fragments(sample_project):
    glossary = sample_project.glossary(text=ENGLISH)
    assert pairs(glossary) == PAIRS
    assert [entry.term for entry in glossary.unsure] == ["zorbic flange"]
    assert glossary.entries[-1].occurrences == 2
    assert glossary.entries[-1].context.startswith("Working memory predicts reading comprehension")


def test_a_spanish_manuscript_is_translated_into_english(sample_project):
    glossary = sample_project.glossary(text=SPANISH)
    assert (glossary.source, glossary.target) == ("es", "en")
    assert pairs(glossary) == {spanish: english for english, spanish in PAIRS.items() if spanish in SPANISH}


def test_a_summary_in_the_other_language_adds_no_terms(sample_project):
    summary = "Se estudia el software de la escuela y el bullying en los grupos de las aulas que se han descrito."
    assert pairs(sample_project.glossary(text=f"{ENGLISH}\n\n{summary}", source="en")) == PAIRS


def test_a_term_that_the_user_accepted_is_always_found(project):
    project.review.accept("new study", "estudio inédito")
    assert pairs(project.glossary(text=ENGLISH)) == PAIRS | {"new study": "estudio inédito"}


def test_the_same_words_give_the_same_glossary_in_any_format(sample_project, run, tmp_path):
    document = docx.Document()
    for paragraph in ENGLISH.split("\n\n"):
        document.add_paragraph(paragraph.replace("\n", " "))
    document.save(tmp_path / "a.docx")
    (tmp_path / "a.md").write_text(ENGLISH.replace("reading comprehension", "**reading** [comprehension](http://a.b)"))
    (tmp_path / "a.txt").write_text(ENGLISH, "utf-16")
    for name in ("a.docx", "a.md", "a.txt"):
        result = run(sample_project, "glossary", tmp_path / name, "-o", tmp_path / "out.tsv")
        assert dict(line.split("\t") for line in (tmp_path / "out.tsv").read_text("utf-8").splitlines()) == PAIRS
        assert "zorbic flange" in result.stderr


def test_the_term_base_has_keywords_and_obeys_the_least_confidence(sample_project):
    every, sure = (sample_project.glossary(min_confidence=least) for least in (0, 0.9))
    assert PAIRS.items() <= pairs(every).items()
    assert not {"results", "study", "paper", "working", "vector machine"} & pairs(every).keys()
    assert sure.entries == tuple(entry for entry in every.entries if entry.confidence >= 0.9)
    assert 0 < len(sure.entries) < len(every.entries)


def test_a_misspelt_keyword_stays_out_of_the_term_base(project, tmp_path):
    keywords = {"en": ("machine learnning", "lighthouse keeper"), "es": ("aprendizaje automático", "farero")}
    (tmp_path / "new.jsonl").write_bytes(Paper("new", "es", title={"es": "Un faro"}, keywords=keywords).to_json())
    project.index(tmp_path / "new.jsonl")
    glossary = project.glossary(min_confidence=0)
    assert pairs(glossary)["lighthouse keeper"] == "farero"
    assert "machine learnning" not in pairs(glossary)


def test_a_corpus_with_no_english_gives_an_empty_term_base(tmp_path):
    (tmp_path / "one.jsonl").write_bytes(Paper("one", "es", text=SPANISH, keywords={"es": ("faro azul",)}).to_json())
    project = Project(tmp_path / "project")
    project.index(tmp_path / "one.jsonl")
    assert project.glossary().entries == ()
    assert [(finding.keyword, finding.suggestion) for finding in project.check()] == [("faro azul", "")]


def test_an_entry_has_the_translation_and_the_confidence_that_translate_gives(sample_project):
    for entry in sample_project.glossary(text=f"{ENGLISH} Decision trees, or one decision tree, may do.").entries:
        first = sample_project.translate(entry.term, context=entry.context).translations[0]
        assert (entry.translation, entry.confidence, entry.assessment) == (
            first.text,
            first.confidence,
            first.assessment,
        )


def test_an_entry_has_its_grammar_and_a_sentence_of_the_papers(sample_project):
    entries = {entry.term: entry for entry in sample_project.glossary(text=ENGLISH).entries}
    grammar = {term: (entry.part_of_speech, entry.term_gender, entry.gender) for term, entry in entries.items()}
    assert grammar == dict.fromkeys(PAIRS, ("noun", "", "feminine"))
    (example,) = entries["working memory"].evidence
    assert example.translation.field == "abstract.es"
    assert "memoria de trabajo" in example.translation.text.lower()
    assert example.translation.text.endswith(".")


def test_gender_follows_the_articles_of_the_papers_before_the_ending(tmp_path):
    text = "La mano sostiene el mapa. Una mano dibuja un mapa. El área crece, y el área de la mano no."
    (tmp_path / "one.jsonl").write_bytes(Paper("one", "es", text=text).to_json())
    project = Project(tmp_path / "project")
    project.index(tmp_path / "one.jsonl")
    glossary = project.glossary(terms=["mano izquierda", "mapa", "área", "faro", "TDAH"], source="es")
    assert {entry.term: entry.term_gender for entry in glossary.all_entries} == {
        "mano izquierda": "feminine",
        "mapa": "masculine",
        "área": "feminine",
        "faro": "masculine",
        "TDAH": "",
    }


def test_rivals_are_the_alternatives_that_come_close(tmp_path):
    names = ["faro"] * 4 + ["fanal"] * 3
    papers = [
        Paper(str(i), "es", title={"es": f"Un {name} en la costa {i}"}, keywords={"en": ("lighthouse",), "es": (name,)})
        for i, name in enumerate(names)
    ]
    (tmp_path / "papers.jsonl").write_bytes(b"\n".join(paper.to_json() for paper in papers))
    project = Project(tmp_path / "project")
    project.index(tmp_path / "papers.jsonl")
    (entry,) = project.glossary(terms=["lighthouse"]).all_entries
    assert (entry.translation, [rival.text for rival in entry.rivals]) == ("faro", ["fanal"])
    project.review.accept("lighthouse", "faro")
    assert project.glossary(terms=["lighthouse"]).entries[0].rivals == ()


def test_an_open_term_stays_in_a_sheet_and_out_of_a_cat_tools_file(sample_project, run, tmp_path):
    (tmp_path / "a.txt").write_text(ENGLISH)
    results = [
        run(sample_project, "glossary", tmp_path / "a.txt", "-o", tmp_path / name) for name in ("a.csv", "a.tbx")
    ]
    assert "6 terms, 1 of them open" in results[0].stderr
    assert "zorbic flange" in (tmp_path / "a.csv").read_text("utf-8")
    assert "zorbic flange" in results[1].stderr
    assert "zorbic flange" not in (tmp_path / "a.tbx").read_text("utf-8")


def test_the_users_list_gives_just_its_terms_with_their_counts_in_the_manuscript(sample_project, run, tmp_path):
    glossary = sample_project.glossary(text=ENGLISH, terms=["working memory", " Working  memory", "school dropout", ""])
    found = [(entry.term, entry.occurrences, entry.context[:23]) for entry in glossary.all_entries]
    assert found == [("school dropout", 0, ""), ("working memory", 2, "Working memory predicts")]
    (tmp_path / "terms.txt").write_text("abandono escolar\n")
    result = run(
        sample_project, "glossary", "--terms", tmp_path / "terms.txt", "--from", "es", "--format", "deepl", "-o", "-"
    )
    assert result.stdout == "abandono escolar\tschool dropout\n"
    assert (
        run(sample_project, "glossary", "--terms", tmp_path / "terms.txt", "-o", tmp_path / "terms.txt").exit_code == 2
    )
    with pytest.raises(QueryError, match="no word in it"):
        sample_project.glossary(terms=["???"])


def test_a_clients_decisions_and_notes_shape_only_that_clients_glossary(project, run, tmp_path):
    review = project.using(termbase="acme").review
    review.accept("working memory", "memoria operativa", note="house style")
    review.reject("working memory", "memoria de trabajo")
    review.reject("dyslexia")
    glossary = project.using(termbase="acme").glossary(text=ENGLISH)
    entry = glossary.entries[-1]
    assert (entry.translation, entry.note, entry.forbidden) == (
        "memoria operativa",
        "house style",
        ("memoria de trabajo",),
    )
    assert [entry.term for entry in glossary.left_out] == ["dyslexia"]
    assert pairs(project.glossary(text=ENGLISH)) == PAIRS
    (tmp_path / "a.txt").write_text(ENGLISH)
    for style in ("tbx", "tbx3", "omegat", "csv", "skos"):
        result = run(project, "glossary", tmp_path / "a.txt", "--termbase", "acme", "--format", style, "-o", "-")
        assert "house style" in result.stdout, style


def test_the_term_base_may_start_from_the_other_language(sample_project):
    assert pairs(sample_project.glossary(source="es"))["abandono escolar"] == "school dropout"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n1 2", "no text"),
        ("Die Ergebnisse der Untersuchung zeigen, dass das Arbeitsgedächtnis der Kinder wichtig ist.", "'de'"),
        ("word " * 600_001, "limit of 3,000,000"),
    ],
    ids=["empty", "German", "long"],
)
def test_a_text_that_cannot_be_used_is_refused(sample_project, text, message):
    with pytest.raises(InputError, match=message):
        sample_project.glossary(text=text)


def test_a_confidence_lies_between_0_and_1(sample_project):
    with pytest.raises(QueryError, match="between 0 and 1"):
        sample_project.glossary(min_confidence=float("nan"))


def test_no_file_is_overwritten_for_nothing(sample_project, run, tmp_path):
    manuscript, old = tmp_path / "a.txt", tmp_path / "old.tbx"
    manuscript.write_text("This is all that we have to say of it.")
    old.write_text("kept")
    assert run(sample_project, "glossary", manuscript, "-o", manuscript).exit_code == 2
    result = run(sample_project, "glossary", manuscript, "-o", old, "--force")
    assert (result.exit_code, old.read_text(), "no terms were found" in result.stderr) == (1, "kept", True)


def test_an_engine_gives_the_same_term_base_and_keeps_its_pairs(project, tmp_path):
    if not (url := os.environ.get("TERMCLUE_TEST_ENGINE")):
        pytest.skip("needs a real engine: run `termclue engine start`, and put its URL in TERMCLUE_TEST_ENGINE")
    embedded, engine, prefix = project.glossary(), Connection(url), f"test-{secrets.token_hex(4)}"
    (project.folder / "termclue.yaml").write_text(f"engine: {{url: '{url}', prefix: {prefix}}}\n")
    try:
        project.index()
        assert pairs(project.glossary()) == pairs(embedded)
        mined = engine.request("POST", f"/{prefix}-translations/_count", {"query": {"term": {"origin": "glossary"}}})
        assert mined["count"] == len(embedded.entries)
        copy = Project(shutil.copytree(project.folder, tmp_path / "copy"))
        copy.review.reject("working memory")
        assert len(copy.glossary().entries) < len(embedded.entries)
        kept = engine.request("POST", f"/{prefix}-translations/_count", {"query": {"term": {"origin": "glossary"}}})
        assert kept["count"] == mined["count"]
    finally:
        for index in engine.request("GET", f"/{prefix}-*/_alias"):
            engine.request("DELETE", f"/{index}")
