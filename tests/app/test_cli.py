"""The commands from end to end. The ranker is asked only what any good one would answer."""

import csv
import gzip
import io
import json

import pytest
from click.testing import CliRunner

from termclue import Project
from termclue.app.cli.main import main

UNKNOWN = "zyxw qvjk"


@pytest.fixture
def new(tmp_path):
    return Project(tmp_path / "new")


@pytest.fixture
def tsv(run, sample_project):
    def tsv(*arguments, **options):
        result = run(sample_project, "translate", "--format", "tsv", *arguments, **options)
        assert result.exit_code == 0
        return list(csv.DictReader(io.StringIO(result.stdout), delimiter="\t"))

    return tsv


def test_the_sample_is_indexed_once_and_answers_with_evidence(run, new):
    first, again = run(new, "index", "--sample"), run(new, "index", "--sample")
    assert (first.exit_code, again.exit_code) == (0, 0)
    assert "Papers: 59 new, 0 changed, 0 unchanged." in first.stdout
    assert again.stdout == "Files read: 1. Papers: 0 new, 0 changed, 59 unchanged.\nThe index is up to date.\n"
    answer = run(new, "translate", "working memory").stdout
    assert " 1. memoria de trabajo " in answer
    assert "«working memory»" in answer.lower()
    assert "«memoria de trabajo»" in answer.lower()
    assert "https://example.org/papers/sample-" in answer


def test_a_bad_line_or_file_is_named_and_the_rest_is_indexed(run, new, sample, tmp_path):
    one, two = (sample / "papers.jsonl").read_bytes().splitlines()[:2]
    (tmp_path / "a.jsonl").write_bytes(b"\n".join([one, b'{"title": ', two]))
    (tmp_path / "empty.pdf").touch()
    result = run(new, "index", *(tmp_path / name for name in ("a.jsonl", "empty.pdf", "missing.bib")))
    assert result.exit_code == 1
    assert "a.jsonl, line 2: this is not valid JSON" in result.stderr
    assert "empty.pdf: the file is empty" in result.stderr
    assert "missing.bib: there is no such file" in result.stderr
    assert new.status().summary.papers == 2


def test_a_bad_dictionary_is_named_and_the_papers_are_indexed(run, new, sample, tmp_path):
    result = run(new, "index", sample / "papers.jsonl", "--dictionary", tmp_path / "missing.tsv")
    assert result.exit_code == 1
    assert "missing.tsv" in result.stderr
    assert "A dictionary would help" in result.stderr
    assert new.translate("working memory").translations[0].text == "memoria de trabajo"


def test_read_gives_back_its_own_output_and_makes_no_project(run, new, sample, tmp_path):
    first = run(new, "read", sample / "papers.jsonl").stdout
    (tmp_path / "again.jsonl.gz").write_bytes(gzip.compress(first.encode()))
    assert len(first.splitlines()) == 59
    assert run(new, "read", tmp_path / "again.jsonl.gz").stdout == first
    assert not new.folder.exists()


def test_status_counts_what_the_sample_holds(run, sample_project):
    status = json.loads(run(sample_project, "status", "--format", "json").stdout)
    assert (status["dictionaries"], status["stale"], status["engine"]) == (["dictionary.tsv"], False, None)
    assert status["summary"]["papers_by_lang"] == {"es": 53, "en": 6}
    rows = [line.split() for line in run(sample_project, "status").stdout.splitlines()]
    assert ["Papers", "53", "6"] in rows
    assert ["Keywords", f"{45 / 53:.1%}", f"{44 / 53:.1%}"] in rows


def test_the_summary_accounts_for_papers_in_a_third_language(run, project, tmp_path):
    (tmp_path / "a.jsonl").write_text('{"lang": "fr", "title": {"fr": "Le sommeil des abeilles dans les ruches"}}')
    assert "papers in other languages (fr: 1)" in run(project, "index", tmp_path / "a.jsonl").stdout


def test_a_table_is_printed_in_a_code_page_that_lacks_some_of_its_characters(sample_project):
    arguments = ["--project", str(sample_project.folder), "translate", "reading comprehension"]
    assert "comprensión lectora" in CliRunner(charset="cp1252").invoke(main, arguments, catch_exceptions=False).stdout


def test_remove_takes_out_all_that_is_named_or_nothing(run, project):
    refused = run(project, "remove", "sample-01", "nobody")
    assert (refused.exit_code, project.status().summary.papers) == (1, 59)
    assert "'nobody'" in refused.stderr
    assert run(project, "remove", "sample-01", "sample-02").exit_code == 0
    assert project.status().summary.papers == 57


@pytest.mark.parametrize("arguments", [["translate", "sleep"], ["status"], ["remove", "a"]])
def test_a_missing_project_is_named_and_not_made(run, new, arguments):
    result = run(new, *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert str(new.folder) in result.stderr
    assert not new.folder.exists()


@pytest.mark.parametrize(
    "arguments",
    [
        "index",
        "index --sample --lang en",
        "read",
        "remove",
        "translate",
        "translate sleep --top 0",
        "translate sleep --method guess",
        "translate --terms missing.txt",
        "translate --terms - --suggestions -",
        "translate a\udcf1o",
        "transalte sleep",
    ],
)
def test_wrong_usage_ends_with_code_2(run, new, arguments):
    result = run(new, *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")


def test_tsv_ranks_each_term_and_has_one_row_for_a_term_without_an_answer(tsv):
    *found, last = tsv("--terms", "-", "--top", 2, input=f"working memory\n{UNKNOWN}\n")
    assert list(last)[:4] == ["term", "rank", "translation", "confidence"]
    assert [(row["term"], row["rank"], row["translation"]) for row in found] == [
        ("working memory", "1", "memoria de trabajo"),
        ("working memory", "2", "memoria operativa"),
    ]
    assert 1 >= float(found[0]["confidence"]) >= float(found[1]["confidence"]) > 0
    assert (last["term"], last["translation"], last["confidence"]) == (UNKNOWN, "", "")


@pytest.mark.parametrize("term", ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)"])
def test_a_tsv_cell_is_never_a_formula_and_reads_back_as_it_was(run, sample_project, tsv, tmp_path, term):
    (tmp_path / "out.tsv").write_text(run(sample_project, "translate", "--format", "tsv", "--", term).stdout, "utf-8")
    assert {row["term"] for row in tsv("--terms", tmp_path / "out.tsv")} == {f"'{term}"}


def test_json_marks_the_words_in_each_snippet(run, sample_project):
    result = run(sample_project, "translate", "working memory", UNKNOWN, "--format", "json", "--explain")
    known, unknown = json.loads(result.stdout)
    first = known["translations"][0]
    snippet = first["evidence"][0]["translation"]
    assert {snippet["text"][start:end].lower() for start, end in snippet["marks"]} == {"memoria de trabajo"}
    assert first["clues"]
    assert (unknown["translations"], unknown["note"]) == ([], "The papers lack this term.")


def test_the_table_ends_before_translations_of_no_chance_unless_top_is_given(run, sample_project, tsv):
    arguments = "translate", "working memory", "--evidence", 0
    assert " 0%" not in run(sample_project, *arguments).stdout
    ranked = [row for row in run(sample_project, *arguments, "--top", 9).stdout.splitlines() if "%" in row]
    assert len(ranked) == len(tsv("working memory", "--top", 9))


def test_terms_are_translated_back_into_english(tsv):
    assert tsv("memoria de trabajo", "--from", "ES")[0]["translation"] == "working memory"


def test_suggestions_alone_are_checked_against_the_papers(tsv, tmp_path):
    (tmp_path / "a.csv").write_text("English,Spanish\nworking memory,memoria de trabajo | memoria laboral\n")
    verdicts = {row["translation"]: row["status"] for row in tsv("--suggestions", tmp_path / "a.csv", "--top", 50)}
    assert (verdicts["memoria de trabajo"], verdicts["memoria laboral"]) == ("attested", "unattested")


ODD = ["", " ", "?!", "the", "a\tb", "a\nb", '"', "[bold]x[/]", "<b>x</b>", "title.en:*", "\x1b[2J", "睡眠", "x " * 100]


def test_odd_terms_stay_text_in_every_format(run, sample_project):
    assert [
        answer["term"] for answer in json.loads(run(sample_project, "translate", *ODD, "--format=json").stdout)
    ] == ODD
    lines = run(sample_project, "translate", *ODD, "--format=tsv", "--top=1").stdout.split("\n")[:-1]
    assert [line.count("\t") for line in lines] == [16] * (len(ODD) + 1)
    table = run(sample_project, "translate", *ODD, color=True).stdout
    assert "[bold]x[/]" in table
    assert "\x1b[2J" not in table


@pytest.mark.parametrize(
    ("arguments", "message"), [(["x" * 201], "200 characters"), (["--from", "fr"], "from en or from es")]
)
def test_a_question_that_cannot_be_asked_gives_no_partial_answer(run, sample_project, arguments, message):
    result = run(sample_project, "translate", "sleep", *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
