import json
from dataclasses import replace

import lxml.html
import msgspec
import pytest

from termclue import Evaluation, Project, ProjectError, QueryError
from termclue.evaluation.page import render

QUICK = "--method", "clues", "--folds", "2"


@pytest.fixture(scope="module")
def evaluation(sample_project):
    return sample_project.evaluate(folds=2)


def test_every_method_is_scored_on_the_same_terms(evaluation):
    assert [result.method for result in evaluation.methods] == ["best", "context", "rerank", "clues"]
    assert len({tuple(outcome.term for outcome in result.outcomes) for result in evaluation.methods}) == 1
    assert evaluation["rerank"].scores.recall == evaluation["context"].scores.recall
    assert evaluation["best"].scores.mrr.value > evaluation["context"].scores.mrr.value > 0.8
    assert [result.method for result in evaluation.methods if result.calibration] == ["best"]
    assert {"title", "abstract"} <= {each.clue for each in evaluation["rerank"].ablation}
    assert "word links" in {each.clue for each in evaluation["best"].ablation}


def test_a_clue_that_is_the_only_one_takes_the_whole_score_with_it(tmp_path):
    words = {"lighthouse": "faro", "island": "isla", "harbour": "puerto", "whale": "ballena"}
    papers = [
        {"id": f"{term}{copy}", "lang": "es", "year": 2000 + copy, "title": {"en": term, "es": word}}
        | ({"keywords": {"en": [term], "es": [word]}} if copy == 0 else {})
        for term, word in words.items()
        for copy in (0, 5)
    ]
    (tmp_path / "papers.jsonl").write_text("\n".join(map(json.dumps, papers)))
    project = Project(tmp_path / "project")
    project.index(tmp_path / "papers.jsonl")
    with pytest.raises(ProjectError, match=r"none of the 4 keywords occurs 5 times.*--no-filter"):
        project.evaluate()
    result = project.evaluate(methods="clues", filtered=False)["clues"]
    assert result.scores.mrr.value == 1
    assert [(each.clue, each.mrr.value) for each in result.ablation] == [("title", -1)]


def test_json_holds_the_whole_result_and_repeats(run, sample_project):
    printed = run(sample_project, "evaluate", *QUICK, "--format", "json").stdout
    assert msgspec.json.decode(printed, type=Evaluation) == sample_project.evaluate(methods="clues", folds=2)


def test_the_signature_changes_with_the_settings(project):
    def signature(**options):
        return project.evaluate(methods="context", **options).signature

    signatures = [
        signature(),
        signature(seed=2),
        signature(protocol="paper"),
        signature(source="es"),
        signature(limit=3),
    ]
    (project.folder / "termclue.yaml").write_text("context: {demote_fragments: false}")
    assert len({*signatures, signature()}) == 6


def test_settings_that_the_index_lacks_are_pointed_out(run, project):
    (project.folder / "termclue.yaml").write_text("context: {weighting: tf-idf}")
    assert "Run `termclue index`" in run(project, "evaluate", *QUICK).stderr


def test_the_terminal_shows_each_table_and_the_signature(run, sample_project, tmp_path):
    result = run(sample_project, "evaluate", *QUICK, "--report", tmp_path / "report.html")
    for heading in (
        "The corpus",
        "Resources of",
        "Log-likelihood",
        "without each clue",
        "Errors",
        "Top-N",
        "Recall and",
    ):
        assert heading in result.stdout
    assert result.stdout.splitlines()[-1] in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["missing/report.html", "papers.jsonl"])
def test_a_report_that_cannot_be_written_is_refused_at_once(run, sample_project, tmp_path, name):
    result = run(sample_project, "evaluate", "--report", tmp_path / name)
    assert (bool(result.exit_code), result.stdout, (tmp_path / name).exists()) == (True, "", False)


@pytest.mark.parametrize("options", [{"protocol": "open"}, {"methods": "guess"}, {"folds": 1}, {"source": "fr"}])
def test_a_plan_that_makes_no_sense_is_refused(sample_project, options):
    with pytest.raises(QueryError):
        sample_project.evaluate(**options)


@pytest.mark.parametrize(
    "text",
    [
        "Working memories\tlas memorias de trabajo | memoria operativa\nsteam engine\tmáquina de vapor\n",
        "My terms\n\nEspañol;Inglés\nlas memorias de trabajo;Working memories\n\nmáquina de vapor;steam engine\n",
    ],
)
def test_a_gold_file_is_matched_by_key_and_keeps_its_unanswerable_terms(sample_project, tmp_path, text):
    (tmp_path / "gold.csv").write_text(text, "utf-8")
    result = sample_project.evaluate(tmp_path / "gold.csv", methods="best")["best"]
    assert [(outcome.term, outcome.rank) for outcome in result.outcomes] == [
        ("steam engine", 0),
        ("Working memories", 1),
    ]
    assert result.scores.mrr.value == 0.5


def test_a_gold_row_without_a_translation_is_named(run, sample_project, tmp_path):
    (tmp_path / "gold.tsv").write_text("en\tes\nworking memory\tmemoria de trabajo\nanxiety\t\n")
    assert "gold.tsv, line 3" in run(sample_project, "evaluate", *QUICK, "--gold", tmp_path / "gold.tsv").stderr


@pytest.mark.parametrize("text", ["", "working memory\nanxiety\n"])
def test_a_gold_file_without_pairs_is_refused(run, sample_project, tmp_path, text):
    (tmp_path / "gold.tsv").write_text(text)
    result = run(sample_project, "evaluate", "--gold", tmp_path / "gold.tsv")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "gold.tsv" in result.stderr


def test_the_page_stands_alone_and_keeps_terms_as_text(evaluation):
    term, best = '<script src="x">&', evaluation["best"]
    missed = replace(best, outcomes=(replace(best.outcomes[0], term=term, rank=0),))
    page = lxml.html.fromstring(render(replace(evaluation, methods=(missed, *evaluation.methods[1:]))))
    assert page.xpath("//script | //link | //*[@src or @href]") == []
    assert page.xpath("//details[1]//td[1]/text()") == [term]
    assert len(page.xpath("//figure")) == 2
    assert len(page.xpath("//td[@class='measured']")) == sum(bool(ratio.terms) for ratio in evaluation.clues.ratios)


def test_clues_prints_a_declared_pair_for_the_papers_of_a_query(run, project):
    (project.folder / "termclue.yaml").write_text("clues: [[title.en, keywords.es]]")
    query = "year:[2012 TO *]"
    table = json.loads(run(project, "clues", "--where", query, "--format", "json").stdout)
    assert 0 < table["papers"] == project.search(query).total < project.store.summary.papers
    assert table["ratios"][-1]["clue"] == "declared"
    assert f"{table['ratios'][-1]['log_ratio']:.2f}" in run(project, "clues", "--where", query).stdout.splitlines()[-1]


def test_clues_says_when_no_paper_matches(run, sample_project):
    assert "No paper matches" in run(sample_project, "clues", "--where", "year:1800").stderr
