"""`Project` from end to end, on the sample and on invented corpora."""

import json
from unittest import mock

import pytest

from termclue import Project, ProjectError, Status

TERMS = ["drip irrigation", "water stress", "apple tree"]
TRANSLATIONS = {
    "es": ["riego por goteo", "estrés hídrico", "manzano"],
    "fr": ["irrigation localisée", "stress hydrique", "pommier"],
    "pt": ["irrigação por gotejamento", "estresse hídrico", "macieira"],
}
TITLES = {
    "en": "On {} and {} in the orchards of the valley",
    "es": "Sobre {} y {} en los huertos del valle",
    "fr": "Sur {} et {} dans les vergers de la vallée",
    "pt": "Sobre {} e {} nos pomares do vale",
}


def orchards(lang):
    """Three papers, each on two of the three terms."""
    words = {"en": TERMS, lang: TRANSLATIONS[lang]}
    lists = [{code: [each[n], each[n - 1]] for code, each in words.items()} for n in range(3)]
    return [
        {"id": f"p{n}", "lang": lang, "keywords": each, "title": {c: TITLES[c].format(*each[c]) for c in each}}
        for n, each in enumerate(lists)
    ]


@pytest.fixture
def new(tmp_path):
    return Project(tmp_path / "new")


@pytest.fixture
def saved(tmp_path):
    def saved(papers):
        (tmp_path / "papers.jsonl").write_text("\n".join(map(json.dumps, papers)))
        return tmp_path / "papers.jsonl"

    return saved


def texts(project, term, **options):
    return [translation.text for translation in project.translate(term, **options).translations]


@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_the_language_is_found_and_terms_come_back_as_authors_write_them(new, saved, lang):
    assert new.index(saved(orchards(lang))).summary.lang == lang
    assert [texts(new, term)[0] for term in TERMS] == TRANSLATIONS[lang]
    assert [texts(new, term, source=lang)[0] for term in TRANSLATIONS[lang]] == TERMS


def test_case_and_determiners_do_not_change_the_answer_and_number_is_kept(sample_project):
    spellings = ["Working Memory", "the working memory", " working  memory "]
    assert [texts(sample_project, term)[0] for term in spellings] == ["memoria de trabajo"] * 3
    assert texts(sample_project, "the working memories")[0] == "memorias de trabajo"


def test_a_term_that_authors_keep_is_marked(sample_project):
    statuses = {each.text: each.status for each in sample_project.translate("bullying").translations}
    assert (statuses["bullying"], statuses["acoso escolar"]) == (Status.KEPT, Status.ATTESTED)


def test_indexing_again_changes_nothing(project, sample):
    before = project.translate("working memory")
    report = project.index(sample / "papers.jsonl", sample / "dictionary.tsv")
    assert (report.added, report.changed, report.unchanged, report.rebuilt) == (0, 0, 59, False)
    assert project.index(rebuild=True).rebuilt
    assert project.translate("working memory") == before


def test_a_changed_paper_replaces_its_old_self(new, saved):
    new.index(saved(orchards("es")))
    assert "manzano" in texts(new, "apple tree")
    report = new.index(saved(json.loads(json.dumps(orchards("es")).replace("manzano", "manzanero"))))
    assert (report.added, report.changed, report.unchanged, report.summary.papers) == (0, 2, 1, 3)
    assert texts(new, "apple tree")[0] == "manzanero"
    assert "manzano" not in texts(new, "apple tree", top=100)


def test_papers_outlive_the_file_that_they_came_from(new, saved):
    new.index(path := saved(orchards("es")))
    path.unlink()
    assert new.index(rebuild=True).summary.papers == 3


def test_a_removed_paper_is_no_longer_evidence_and_the_last_can_go_too(new, saved):
    new.index(path := saved(orchards("es")))
    new.remove("p0")
    assert [each.paper for each in new.translate("drip irrigation").translations[0].evidence] == ["p1"]
    assert new.remove(["p1", "p2"]).summary.papers == 0
    assert texts(new, "drip irrigation") == []
    assert new.index(path).added == 3
    assert texts(new, "drip irrigation")[0] == "riego por goteo"


def test_a_failed_build_leaves_the_old_index_answering(project, saved):
    before = project.translate("working memory")
    with (
        mock.patch("termclue.app.services.indexing.building.build_layer", side_effect=MemoryError),
        pytest.raises(MemoryError),
    ):
        project.index(saved(orchards("es")))
    assert Project(project.folder).translate("working memory") == before
    assert project.status().stale
    assert project.index().summary.papers == 62
    assert not project.status().stale


def test_titles_and_abstracts_alone_are_enough_and_the_advice_says_what_is_missing(new, saved, sample):
    papers = [json.loads(line) | {"keywords": {}} for line in (sample / "papers.jsonl").read_bytes().splitlines()]
    assert new.index(saved(papers)).summary.keyword_pairs == 0
    assert texts(new, "working memory")[0] == "memoria de trabajo"
    advice = " ".join(new.status().advice)
    assert "A dictionary would help" in advice
    assert "keywords in both languages" in advice


def test_english_papers_alone_need_a_language_and_give_no_answers(new, saved):
    path = saved([{"id": "e", "title": {"en": TITLES["en"].format(*TERMS)}}])
    with pytest.raises(ProjectError, match="--lang"):
        new.index(path)
    assert new.index(path, lang="fr").summary.papers_by_lang["en"] == 1
    assert texts(new, "water stress") == []
    assert new.index(saved(orchards("es"))).summary.lang == "fr"


def test_an_english_passage_in_a_spanish_text_is_not_offered_as_spanish(new, saved):
    spanish = "El riego de los huertos es una práctica antigua en la sierra, y los agricultores la conocen bien. " * 4
    english = "The soil moisture of the orchards was low, and the soil moisture is what we have to measure there. " * 2
    new.index(saved([paper | {"text": f"{spanish}\n\n{english}\n\n{spanish}"} for paper in orchards("es")]))
    assert "soil moisture" not in texts(new, "soil moisture", top=100)
