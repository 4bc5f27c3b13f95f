import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.errors import InputError
from termclue.ingest.files.decoding import decode
from termclue.ingest.files.sheets import rows
from termclue.ingest.readers.pipeline import read

TABLE = [
    ["Título", "Title", "Palabras clave", "Keywords", "Año", "Autores"],
    ["El sueño, de día", "Sleep, by day", "sueño; siesta", "sleep; nap", "2.009", "Peña, A.; Gil, B."],
]


def delimited(table, separator=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(table)
    return stream.getvalue()


def workbook(*sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for table in sheets:
        sheet = book.create_sheet()
        for row in table:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize("text", ["año;year\n", "élève", "ação\taction", "œuvre – “x” 5 €", "¿Qué?"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_texts_are_decoded(text, encoding):
    assert decode(text.encode(encoding), "a") == text


def test_rows_keep_their_line_numbers():
    assert rows(b'A list\n\na;"b\nc"\n;\n d ;e\n', "a") == [(1, ["A list"]), (3, ["a", "b\nc"]), (6, ["d", "e"])]


def test_commas_and_quotes_in_a_tsv_file_are_text():
    assert rows(b'"big" data\ta, b\nx, y\tz\n', "a") == [(1, ['"big" data', "a, b"]), (2, ["x, y", "z"])]


def test_an_unclosed_quote_is_named():
    with pytest.raises(InputError, match="line 2: a quoted cell"):
        rows(b'a,b\nc,"d\ne,f\n', "a")


@given(
    st.lists(st.lists(st.text('añ "\n', min_size=1).map(lambda text: f"x{text}y"), min_size=3, max_size=3), min_size=1),
    st.sampled_from(",;\t|"),
)
def test_what_a_spreadsheet_writes_is_read_back(table, separator):
    assert [cells for _, cells in rows(delimited(table, separator).encode(), "a")] == table


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", delimited(TABLE)),
        ("a.csv", delimited([["Número 3"], [], *TABLE], ";").encode("cp1252")),
        ("a.csv", "sep=;\n" + delimited(TABLE, ";")),
        ("a.tsv", delimited(TABLE, "\t").encode("utf-16")),
        ("a.xlsx", workbook([["Número 3"], *TABLE])),
    ],
    ids=range(5),
)
def test_a_table_gives_the_same_paper_however_it_is_saved(read_paper, name, content):
    paper = read_paper(name, content)
    assert (paper.lang, paper.year, paper.authors) == ("es", 2009, ("Peña, A.", "Gil, B."))
    assert paper.title == {"es": "El sueño, de día", "en": "Sleep, by day"}
    assert paper.keywords == {"es": ("sueño", "siesta"), "en": ("sleep", "nap")}


@pytest.mark.parametrize(
    "header", ["title_es,title_en", "Title (Spanish),English title", "Título en español,titleEN", "title.es,TITLE.EN"]
)
def test_a_heading_may_name_its_language(read_paper, header):
    assert read_paper("a.csv", f"{header}\nRadio,Television").title == {"es": "Radio", "en": "Television"}


def test_scopus_gives_both_titles_and_only_the_authors_keywords(read_paper):
    header = ["Authors", "Title", "Author Keywords", "Index Keywords", "References", "EID"]
    row = ["Gil A., Paz B.", "The sleep of bees [El sueño de las abejas]", "sleep; honey bee", "animal"]
    paper = read_paper("a.csv", delimited([header, [*row, "Ruiz, A.B., On bees (2001) Apis, 3; Anon", "2-s2"]]))
    assert paper.title == {"en": "The sleep of bees", "es": "El sueño de las abejas"}
    assert (paper.keywords, paper.authors) == ({"en": ("sleep", "honey bee")}, ("Gil A.", "Paz B."))
    assert [reference.title for reference in paper.references] == ["On bees", ""]


def test_what_is_not_read_is_named(read_file):
    papers, problems = read_file("a.csv", "id,title,year,notes\n1,Bees,soon,x\n2,Ants, and wasps,2001,y\n3,,2001,\n")
    assert [paper.id for paper in papers] == ["a-1"]
    assert [(problem.line, problem.warning) for problem in problems] == [(2, True), (3, False), (4, False), (1, True)]
    assert problems[-1].message.endswith(": notes")


def test_every_sheet_is_read(read_file):
    papers, _ = read_file("a.xlsx", workbook([["title"], ["Bees"]], [["year", "title"], [2001, "Ants"]]))
    assert [(paper.heading, paper.year) for paper in papers] == [("Bees", None), ("Ants", 2001)]


def test_a_table_with_no_header_is_refused(read_file):
    papers, [problem] = read_file("a.csv", "abeja,bee\nhormiga,ant\n")
    assert (papers, "add a header" in problem.message) == ([], True)


def named_sheets(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, cells in sheets.items():
        sheet = book.create_sheet(title)
        for row in cells:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize("first", ["Notes", "Sheet1"])
def test_notes_and_totals_are_no_papers(read_file, first):
    notes = [["Title", "The paper's title"], ["Abstract", "As printed"], ["Year", "Of the issue"]]
    table = [["Title", "Year"], ["Total recall in bees", 2019], ["Total", 1]]
    papers, problems = read_file("a.xlsx", named_sheets(**{first: notes, "Sheet2": table}))
    assert [paper.title for paper in papers] == [{"en": "Total recall in bees"}]
    assert all(problem.warning for problem in problems)


@pytest.mark.parametrize("header", ["题名,英文标题,关键词", "Title-题名,Title (English),Keyword-关键词"])
def test_headings_may_be_in_chinese(read_paper, header):
    paper = read_paper("a.csv", f"{header}\n蜜蜂的睡眠,The sleep of the bees,蜜蜂；睡眠\n")
    assert (paper.title, paper.keywords) == (
        {"zh": "蜜蜂的睡眠", "en": "The sleep of the bees"},
        {"zh": ("蜜蜂", "睡眠")},
    )


@pytest.mark.parametrize(
    ("encoding", "title"),
    [("mac-roman", "La evaluación del sueño"), ("macintosh", "L'évaluation des élèves"), ("GBK", "蜜蜂的睡眠")],
)
def test_another_encoding_is_used_once_it_is_named(tmp_path, encoding, title):
    (tmp_path / "a.csv").write_bytes(f"title\n{title}\n".encode(encoding))
    (tmp_path / "b.csv").write_bytes("title\nEl niño\n".encode())
    assert [record.paper.heading for record in read([tmp_path], encoding)] == [title, "El niño"]


def test_bytes_that_fit_no_default_encoding_ask_for_its_name(read_file):
    [], [problem] = read_file("a.csv", "title\nLe garçon et ses élèves\n".encode("mac-roman"))
    assert "--encoding" in str(problem)


@pytest.mark.parametrize("title", ["La evaluación del niño", "蜜蜂的睡眠时间", "Сон пчёл", "Œuvres d’été"])
def test_mojibake_is_undone_in_any_script(read_paper, title):
    assert read_paper("a.csv", f"title\n{title.encode().decode('latin-1')}\n".replace("\x85", "…")).heading == title


def test_an_unknown_encoding_is_refused(tmp_path):
    with pytest.raises(InputError, match="the encoding 'zip' is not known"):
        list(read([tmp_path], "zip"))


def test_two_rows_with_one_id_are_named(read_file):
    _, [problem] = read_file("a.csv", "id,title\nx,Bees\nx,Bees\nx,Ants\n")
    assert ("the id 'x', as 'Ants' does" in problem.message, problem.warning) == (True, True)
