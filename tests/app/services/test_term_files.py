import openpyxl
import pytest

from termclue import InputError
from termclue.app.services.translation.term_files import read_suggestions, read_terms

TERMS = ["working memory", "naïve Bayes", "sleep"]


@pytest.fixture
def saved(tmp_path):
    def saved(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "working memory\r\n\r\n  naïve Bayes \r\nsleep"),
        ("a.txt", "working memory\tmemoria\rnaïve Bayes\t\rsleep\tsueño\r"),
        ("a.csv", "working memory\nnaïve Bayes\nsleep\n"),
        ("a.CSV", "Term;Note\nworking memory;a, b\n;\nnaïve Bayes;\nsleep;\n"),
        ("a.csv", "My glossary,\nNo.,Terms\n1,working memory\n2,naïve Bayes\n3,sleep\n"),
        ("a.csv", "My glossary\n\nTérmino\nworking memory\nnaïve Bayes\nsleep\n"),
        ("a.tsv", "Español\tInglés\nmemoria\tworking memory\n\tnaïve Bayes\nsueño\tsleep\n"),
    ],
)
def test_terms_are_the_same_however_the_list_is_saved(saved, name, text, encoding):
    assert read_terms(saved(name, text, encoding)) == TERMS


def test_a_workbook_gives_the_column_of_the_language_asked_from(tmp_path):
    book = openpyxl.Workbook()
    for row in [("English", "Spanish"), ("sleep", "sueño"), ("bee", "abeja")]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read_terms(tmp_path / "a.xlsx", "es") == ["sueño", "abeja"]


def test_a_line_of_text_is_one_term_with_its_commas(saved):
    assert read_terms(saved("a.txt", "term\nscience, technology\n")) == ["term", "science, technology"]


@pytest.mark.parametrize("word", ["term", "English"])
def test_a_term_that_could_be_a_heading_loses_no_rows_above_it(saved, word):
    assert read_terms(saved("a.csv", f"sleep\n{word}\nbee\n")) == ["sleep", word, "bee"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "\n \n", "a.txt: the file holds no terms"),
        ("a.csv", "term,note\n", "a.csv: the file holds no terms"),
        ("a.txt", "sleep\n" + "word " * 50, "a.txt, line 2: a term may have 200 characters"),
        ("a.txt", "\0\1\0\2" * 50, "a.txt: this is not a text file"),
    ],
)
def test_a_list_that_cannot_be_used_is_named_with_the_cause(saved, name, text, message):
    with pytest.raises(InputError, match=message):
        read_terms(saved(name, text))


@pytest.mark.parametrize("row", ["{0}\t{1}\n", "{1}\t{0}\r\n", '"{0}","{1}"\n'])
def test_suggestions_keep_commas_and_brackets_in_either_column_order(saved, row):
    pairs = [
        ("working memory (WM)", "memoria de trabajo | memoria operativa"),
        ("science, technology and society", "ciencia, tecnología y sociedad"),
    ]
    assert read_suggestions(saved("a.txt", "".join(row.format(*pair) for pair in pairs)), "en", "es") == {
        "working memory (WM)": ["memoria de trabajo", "memoria operativa"],
        "science, technology and society": ["ciencia, tecnología y sociedad"],
    }


def test_suggestions_from_spanish_are_keyed_by_the_spanish_term(saved):
    path = saved("a.csv", "English,Spanish\nsleep,sueño\ndream,sueño\n")
    assert read_suggestions(path, "es", "es") == {"sueño": ["sleep", "dream"]}


def test_suggestions_in_one_column_are_refused(saved):
    with pytest.raises(InputError, match="expected two columns"):
        read_suggestions(saved("a.txt", "sleep\nbee\n"), "en", "es")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "1,working memory\n2,naïve Bayes\n3,sleep\nTotal,3\n"),
        ("a.csv", "#;Concept\n1;working memory\n2;naïve Bayes\n3;sleep\n;TOTAL\n"),
        ("a.csv", "Term,Count\nworking memory,4\nnaïve Bayes,1\nsleep,2\nTotal,7\n"),
        ("a.txt", "No.\tTerm\n1\tworking memory\n2\tnaïve Bayes\n3\tsleep\nTotal: 3 terms\n"),
        ("a.txt", "1. working memory\n2. naïve Bayes\n3. sleep\n"),
    ],
)
def test_row_numbers_and_totals_are_no_terms(saved, name, text):
    assert read_terms(saved(name, text)) == TERMS


def test_a_total_may_be_a_term(saved):
    assert read_terms(saved("a.csv", "sum\ntotal score\ntotal\n")) == ["sum", "total score", "total"]


@pytest.mark.parametrize(
    ("title", "notes", "header"),
    [("Notes", ["Draft"], []), ("A", ["Client: a journal", "Draft"], []), ("A", ["Draft"], ["Term"])],
)
def test_a_first_sheet_of_notes_is_passed_over(tmp_path, title, notes, header):
    book = openpyxl.Workbook()
    book.active.title = title
    for sheet, cells in (book.active, notes), (book.create_sheet(), header + TERMS):
        for cell in cells:
            sheet.append([cell])
    book.save(tmp_path / "a.xlsx")
    assert read_terms(tmp_path / "a.xlsx") == TERMS


def test_terms_are_read_in_the_encoding_that_is_named(saved):
    path = saved("a.csv", "evaluación\nsueño\n", "mac-roman")
    assert read_terms(path, "es", "mac-roman") == ["evaluación", "sueño"]
