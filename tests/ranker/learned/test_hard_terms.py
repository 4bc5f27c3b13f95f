"""One case of each kind of term that a ranker of keywords alone gets wrong."""

import json

import pytest

from termclue import Project, QueryError, Status


def first(project, term, **options):
    return project.translate(term, top=1, **options).translations[0]


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("community", "comunidad"),  # One author's list says otherwise.
        ("girls", "niñas"),
        ("girl", "niña"),
        ("boys", "niños"),
        ("caregivers", "cuidadores"),
        ("communities", "comunidades"),
        ("to assess", "evaluar"),
        ("assessment", "evaluación"),
        ("exit", "salida"),
        ("ethnic minorities", "minorías étnicas"),
        ("Medicine, traditional", "medicina tradicional"),
        ("nephropathy", "nefropatía"),
        ("community health (CH)", "salud en la comunidad"),
        ("self-assessment", "autoevaluación"),
        ("microcommunities", "microcomunidades"),
    ],
)
def test_from_english(town, term, expected):
    assert first(town, term).text == expected


@pytest.mark.parametrize(
    ("term", "expected"), [("casa", "house"), ("caso", "case"), ("niñas", "girls"), ("año", "year"), ("ano", "anus")]
)
def test_words_that_differ_in_gender_or_an_accent_are_told_apart(town, term, expected):
    assert first(town, term, source="es").text == expected


def test_names_are_copied(town):
    assert first(town, "Stevens-Johnson syndrome").text in ("síndrome de Stevens-Johnson", "síndrome Stevens-Johnson")


def test_an_answer_that_no_paper_has_says_so_and_shows_its_parts(town):
    answer = town.translate("ethnic minorities")
    assert (answer.translations[0].status, answer.translations[0].papers) == (Status.COMPOSED, 0)
    assert answer.note.startswith("No paper has this translation")
    assert [(part.term, part.translation.key[:5]) for part in answer.parts] == [
        ("ethnic", "etnic"),
        ("minorities", "minor"),
    ]
    assert all(part.translation.evidence for part in answer.parts)


def test_a_corrected_spelling_is_said(town):
    answer = town.translate("comunity")
    assert (answer.term, answer.corrected, answer.note) == ("comunity", "community", "Showing community.")
    assert answer.translations == town.translate("community").translations


def test_a_rare_word_is_not_corrected_to_a_common_one(tmp_path):
    english = "On structure, fitness, the microsystem, the pediatric system, specialization and what is historically so"
    titles = [{"en": f"{english} {i}", "es": f"Estructura y aptitud del sistema {i}"} for i in range(3)]
    (tmp_path / "papers.jsonl").write_text("\n".join(json.dumps({"title": title}) for title in titles))
    project = Project(tmp_path / "project")
    project.index(tmp_path / "papers.jsonl", lang="es")
    terms = ["structre", "stricture", "fatness", "macrosystem", "spatialization", "historicality"]
    assert [answer.corrected for answer in project.translate_all(terms)] == ["structure", "", "", "", "", ""]
    assert project.translate("paediatrics").corrected == "pediatric"  # A real word too, but the same one.


def test_a_term_in_the_wrong_language_is_answered_in_the_other_direction(town):
    answer = town.translate("comunidad del pueblo")
    assert (answer.wrong_direction, answer.source, answer.target) == (True, "es", "en")
    assert "in Spanish, not in English" in answer.note
    assert answer.translations == town.translate("comunidad del pueblo", source="es").translations
    assert town.translate("health", source="es").translations[0].text == "salud"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [("We sat by the water on the river bank.", "orilla"), ("The central bank lent the money.", "banco")],
)
def test_the_sentence_chooses_the_sense(town, sentence, expected):
    assert first(town, "bank", context=sentence).text == expected


def test_preferred_papers_decide_between_synonyms_and_are_quoted(town):
    south = town.using(prefer="source:South").translate("behaviour")
    assert (first(town, "behaviour").text, south.translations[0].text, south.preferred) == (
        "conducta",
        "comportamiento",
        3,
    )
    assert {evidence.source for evidence in south.translations[0].evidence} == {"South"}
    assert "3 matching papers" in south.note


@pytest.mark.parametrize(("query", "papers"), [("source:South", 3), ("source:Nowhere", 0)])
def test_a_preference_falls_back_on_the_other_papers(town, query, papers):
    answer = town.using(prefer=query).translate("house")
    assert (answer.preferred, answer.translations) == (papers, town.translate("house").translations)


def test_only_best_reads_a_context(town):
    with pytest.raises(QueryError, match="only the method `best`"):
        town.translate("bank", context="The bank.", method="clues")


def test_no_word_of_the_term_is_dropped_for_a_phrase_that_papers_have(town):
    assert first(town, "traditional ethnic groups").text in (
        "grupos étnicos tradicionales",
        "grupos tradicionales étnicos",
    )


@pytest.mark.parametrize("term", ["semantic clustering", "Kullback-Leibler divergence", "coreference relation"])
def test_an_english_term_with_rare_words_is_not_taken_for_the_other_language(town, term):
    assert not town.translate(term).wrong_direction


def test_nothing_is_composed_from_words_that_nothing_translates(town):
    assert town.translate("quick brown fox").translations == ()


def test_a_prefix_is_not_taken_for_a_word_of_the_other_language(town):
    assert not town.translate("de-identification").wrong_direction


@pytest.fixture(scope="module")
def ward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ward")
    pairs = [("outpatient", "ambulatoire"), ("patient", "malade"), ("follow-up", "suivi"), ("online", "en ligne")]
    pairs += [("vitamin D", "vitamine D"), ("hepatitis A", "hépatite A")]
    frames = [("Care", "Soins"), ("Studies", "Études"), ("Tests", "Essais"), ("Costs", "Coûts")]
    papers = [{"title": {"en": f"{a} {en}", "fr": f"{b} {fr}"}} for en, fr in pairs for a, b in frames]
    (folder / "papers.jsonl").write_text("\n".join(json.dumps({"id": f"p{i}", **p}) for i, p in enumerate(papers)))
    (folder / "words.tsv").write_text("en\tfr\nonline\ten ligne\n")
    project = Project(folder / "project")
    project.index(folder / "papers.jsonl", folder / "words.tsv", lang="fr")
    return project


@pytest.mark.parametrize(
    ("term", "expected"), [("out-patient", "ambulatoire"), ("follow-up", "suivi"), ("online", "en ligne")]
)
def test_a_preposition_that_is_part_of_a_word_or_its_translation_is_kept(ward, term, expected):
    assert first(ward, term).text == expected


@pytest.mark.parametrize(("term", "expected"), [("vitamin D", "vitamine D"), ("hepatitis A", "hépatite A")])
def test_a_label_that_is_spelt_as_a_function_word_is_kept(ward, term, expected):
    assert first(ward, term).text == expected


def test_a_term_that_only_english_texts_have_is_english_however_it_is_spelt(tmp_path):
    title = {"en": "Lexical ressources for parsing", "fr": "Des ressources lexicales pour l'analyse"}
    papers = [json.dumps({"id": f"p{i}", "title": {lang: f"{title[lang]} {i}" for lang in title}}) for i in range(3)]
    (tmp_path / "papers.jsonl").write_text("\n".join(papers))
    project = Project(tmp_path / "project")
    project.index(tmp_path / "papers.jsonl", lang="fr")
    assert not project.translate("lexical ressources").wrong_direction
    assert project.translate("ressources lexicales").wrong_direction
    assert not project.translate("tardive dyskinesia").wrong_direction  # "tardive" is a common word only in French.


@pytest.fixture(scope="module")
def clinic(tmp_path_factory):
    titles = [
        ("Brain lesions and self-efficacy", "Lesiones cerebrales y autoeficacia"),
        ("Brain tumours in the older", "Tumores cerebrales en los mayores"),
        ("The efficacy of brain implants", "La eficacia de los implantes cerebrales"),
        ("Self-efficacy among the older", "La autoeficacia entre los mayores"),
        ("The lesions and the tumours", "Las lesiones y los tumores"),
        ("Implants for the lesions", "Implantes para las lesiones"),
        ("The test-retest of implants", "El test- retest de los implantes"),
        ("Tumours and implants", "Tumores e implantes"),
    ]
    folder = tmp_path_factory.mktemp("clinic")
    papers = [{"title": {"en": f"{en} ({part})", "es": f"{es} ({part})"}} for en, es in titles for part in range(3)]
    (folder / "papers.jsonl").write_text("\n".join(json.dumps({"id": f"p{i}", **p}) for i, p in enumerate(papers)))
    project = Project(folder / "project")
    (folder / "words.tsv").write_text("en\tes\nbrain\tcerebral\n")
    project.index(folder / "papers.jsonl", folder / "words.tsv", lang="es")
    return project


@pytest.mark.parametrize(("term", "expected"), [("cerebrales", "brain"), ("mayores", "older"), ("tumores", "tumours")])
def test_only_an_english_noun_takes_the_plural(clinic, term, expected):
    assert first(clinic, term, source="es").text == expected


def test_the_prefix_of_a_word_is_not_dropped(clinic):
    answers = {
        each.text.lower(): each.confidence for each in clinic.translate("autoeficacia", source="es").translations
    }
    assert answers["self-efficacy"] > 20 * answers.get("efficacy", 0)


def test_a_space_after_a_hyphen_is_closed_up(clinic):
    assert first(clinic, "test-retest").text == "test-retest"
