import json

import pytest

RIS = """TY  - JOUR
TI  - El sueño de las abejas
  en la colmena
X1  - The sleep of bees in the hive
ST  - El sueño
AU  - Gil, Ana
Y1  - 2018/03/01
KW  - sueño
KW  - abeja obrera
DO  - https://doi.org/10.1234/ABC
ER  -
"""


@pytest.mark.parametrize("name", ["a.ris", "export.txt"])
def test_ris_is_known_by_its_content(read_paper, name):
    paper = read_paper(name, RIS)
    assert paper.title == {"es": "El sueño de las abejas en la colmena", "en": "The sleep of bees in the hive"}
    assert (paper.year, paper.doi, paper.keywords) == (2018, "10.1234/abc", {"es": ("sueño", "abeja obrera")})


def test_a_ris_record_with_no_end_is_named(read_file):
    papers, [problem] = read_file("a.ris", f"{RIS}\nTY  - JOUR\nTI  - Cut\n{RIS}")
    assert (len(papers), problem.line) == (2, 13)


def test_bibtex_accents_strings_and_bare_signs(read_paper):
    paper = read_paper(
        "a.bib",
        r"""@string{apis = "Apis"}
        @Article{k, TITLE = {La {\'\i}ndole del {S}ue\~no}, journal = apis, year = 2019,
          author = {Pe{\~n}a, Ana and {Gil and Sons} and others}, doi = {10.1234/a\_b},
          abstract = {El 50% de las {\'a}reas de I&D cuesta $5 o $6, con $\alpha$ alto.}}""",
    )
    assert (paper.title, paper.source, paper.doi) == ({"es": "La índole del Sueño"}, "Apis", "10.1234/a_b")
    assert paper.abstract == {"es": "El 50% de las áreas de I&D cuesta $5 o $6, con α alto."}
    assert paper.authors == ("Peña, Ana", "Gil and Sons")


def test_bibtex_keeps_entries_that_share_a_key_and_names_a_broken_one(read_file):
    papers, [problem] = read_file("a.bib", "@misc{k, title={Bees}}\n@misc{j, title={Cut\n@misc{k, title={Ants}}\n")
    assert ([paper.heading for paper in papers], problem.line) == (["Bees", "Ants"], 2)


def test_crossref_gives_both_titles_and_no_subjects(read_file):
    work = {
        "DOI": "10.1234/ABC",
        "title": ["El sueño de las abejas"],
        "original-title": ["The sleep of bees"],
        "abstract": "<jats:title>Resumen</jats:title><jats:p>Se mide el <jats:italic>sueño</jats:italic>.</jats:p>",
        "subject": ["Zoology"],
        "issued": {"date-parts": [[2018, 3]]},
        "reference": [{"article-title": "Bee sleep", "DOI": "10.1234/X"}],
    }
    listing = {"message-type": "work-list", "message": {"items": [work, {"DOI": "10.1234/fig"}, {"title": 5}]}}
    [paper], problems = read_file("a.json", json.dumps(listing, indent=1))
    assert paper.title == {"es": "El sueño de las abejas", "en": "The sleep of bees"}
    assert (paper.abstract, paper.keywords, paper.year) == ({"es": "Se mide el sueño."}, {}, 2018)
    assert (paper.references[0].doi, [problem.warning for problem in problems]) == ("10.1234/x", [True, False])


def test_a_page_gives_its_meta_tags_and_what_it_only_prints(read_paper):
    abstract = "Se mide el sueño de las abejas de una colmena durante un verano, y se compara con el de las avispas."
    paper = read_paper(
        "a.html",
        f"""<html><head><meta name="citation_title" content="El sueño de las abejas">
        <meta name="DC.Title.Alternative" xml:lang="en" content="Bee sleep">
        <meta name="citation_keywords" xml:lang="es" content="sueño; abeja">
        <meta name="DC.Subject" xml:lang="es" content="abeja"><meta name="citation_date" content="2018/03/01">
        </head><body><h2>Resumen</h2><p>{abstract} Fin.</p></body></html>""",
    )
    assert (paper.title, paper.year) == ({"es": "El sueño de las abejas", "en": "Bee sleep"}, 2018)
    assert (paper.keywords, paper.abstract) == ({"es": ("sueño", "abeja")}, {"es": f"{abstract} Fin."})


def test_a_page_that_is_no_article_is_refused(read_file):
    papers, [problem] = read_file("a.html", "<html><title>Log in</title></html>")
    assert (papers, "citation_title" in problem.message) == ([], True)


def test_a_page_needs_no_body_but_a_whole_head(read_file):
    head = '<html><head><meta name="citation_title" content="Bees">'
    assert [paper.heading for paper in read_file("a.html", f"{head}</head></html>")[0]] == ["Bees"]
    assert "truncated" in read_file("a.html", head)[1][0].message
