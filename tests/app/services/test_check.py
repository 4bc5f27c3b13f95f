import csv
import io
import json

import pytest

from termclue import QueryError


def found(project, paper):
    return [(f.fault.value, f.keyword, f.given, f.suggestion) for f in project.check(f"id:{paper}")]


def test_a_missing_list_gets_a_suggestion_for_each_keyword(sample_project):
    assert found(sample_project, "sample-31") == [
        ("missing", "mental health", "", "salud mental"),
        ("missing", "sleep quality", "", "calidad del sueño"),
        ("missing", "distance education", "", "educación a distancia"),
    ]


def test_in_lists_of_unequal_length_the_keyword_that_is_left_over_is_named(sample_project):
    assert found(sample_project, "sample-11") == [("length", "tamaño del efecto", "", "effect size")]


def test_an_unusual_translation_comes_with_the_usual_one_and_other_papers_that_show_it(project, tmp_path):
    keywords = {"en": ["working memory", "self-esteem"], "es": ["memoria laboral", "autoestima"]}
    (tmp_path / "new.jsonl").write_text(json.dumps({"id": "new", "lang": "es", "keywords": keywords}))
    project.index(tmp_path / "new.jsonl")
    assert project.check("id:sample-03") == []  # Other papers use its "memoria operativa" too.
    (finding,) = project.check("id:new")
    assert (finding.fault, finding.keyword, finding.given) == ("unusual", "working memory", "memoria laboral")
    assert finding.suggestion == "memoria de trabajo"
    assert finding.message == "6 other papers list another translation."
    assert [each.paper for each in finding.evidence] == ["sample-01", "sample-05"]


def test_sorted_lists_and_usual_translations_are_no_fault(sample_project):
    assert found(sample_project, "sample-06") == found(sample_project, "sample-34") == []


def test_decisions_outrank_the_corpus(project):
    project.review.correct("working memory", "memoria operativa")
    assert found(project, "sample-03") == []
    assert found(project, "sample-01") == [("unusual", "working memory", "memoria de trabajo", "memoria operativa")]


def test_the_command_prints_the_same_findings_in_each_format(sample_project, run):
    table, tsv, as_json = (
        run(sample_project, "check", "--only", "length", "--format", style) for style in ("table", "tsv", "json")
    )
    papers = ["sample-11", "sample-26", "sample-44"]
    assert [row["paper"] for row in csv.DictReader(io.StringIO(tsv.stdout), delimiter="\t")] == papers
    assert [finding["paper"] for finding in json.loads(as_json.stdout)] == papers
    assert "“tamaño del efecto” → effect size" in table.stdout
    assert (table.exit_code, table.stderr) == (0, "Papers with each fault: length 3.\n")


def test_an_unknown_fault_is_refused(sample_project):
    with pytest.raises(QueryError, match="choose from missing, length, unusual"):
        sample_project.check(faults=["odd"])
