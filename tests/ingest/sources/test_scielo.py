"""SciELO's search export, and a stand-in for ArticleMeta with the parameters and record layout of its source."""

import json
from types import SimpleNamespace

import pytest

from termclue import InputError, Project
from termclue.core.paper import Paper, Reference
from termclue.ingest.library.database import Library
from termclue.ingest.sources.services import service
from termclue.ingest.sources.services.articlemeta import ArticleMeta, issn_of

ISSN = "0000-006X"
TITLES = {
    "pt": "Qualidade do sono dos enfermeiros no turno da noite",
    "en": "Sleep quality of nurses on the night shift",
    "es": "Calidad del sueño de los enfermeros en el turno de noche",
}
ABSTRACTS = {
    "en": "We asked the nurses of a large hospital how well they had slept. " * 9 + "Most of them had slept badly.",
    "es": "Preguntamos a los enfermeros de un hospital cómo habían dormido.",
    "pt": "Perguntamos aos enfermeiros de um hospital como tinham dormido. A maioria não dormiu bem.",
}
KEYWORDS = {"en": ("Sleep", "Shift Work"), "es": ("Sueño", "Trabajo por Turnos"), "pt": ("Sono", "Trabalho em Turnos")}


def field(text):
    return [{"_": text}]


def article(number, changed="2020-01-01", collection="scl"):
    return {
        "code": f"S{ISSN}2019{number:09}",
        "collection": collection,
        "processing_date": changed,
        "license": "by/4.0",
        "title": {"v100": field("Revista do Sono"), "v310": field("BR"), "v690": field(f"{collection}.example.org")},
        "article": {
            "v10": [{"_": "", "n": "Ana", "s": "Reis", "1": "aff1"}],
            "v12": [{"_": title, "l": lang} for lang, title in TITLES.items()],
            "v40": field("pt"),
            "v65": field("20190300"),
            "v83": [{"_": "", "a": text, "l": lang} for lang, text in ABSTRACTS.items()],
            "v85": [{"_": "", "i": "1", "d": "decs"}]
            + [{"_": "", "k": keyword, "l": lang} for lang, each in KEYWORDS.items() for keyword in each],
            "v237": field(f"10.5555/SONO.{number}"),
        },
        "citations": [
            {"v12": field("Owls"), "v704": field("<mixed-citation>Gil P. <i>Owls</i>. 2001.</mixed-citation>")},
            {
                "v18": field("Larks"),
                "v10": [{"n": "E", "s": "Paz"}],
                "v65": field("19990000"),
                "v237": field("10.5555/l"),
            },
        ],
    }


@pytest.fixture
def articles(server, monkeypatch):
    held = [article(number, f"2020-0{number + 1}-20") for number in range(5)]

    def answer(path, arguments):
        assert path == "/articles/"
        found = [each for each in held if arguments["issn"] == ISSN and each["processing_date"] >= arguments["from"]]
        page = found[int(arguments["offset"]) :][: int(arguments["limit"])]
        return json.dumps({"meta": {"total": len(found)}, "objects": page}).encode()

    server.answer = answer
    monkeypatch.setenv("TERMCLUE_SCIELO_URL", server.url)
    monkeypatch.setattr(service, "time", SimpleNamespace(sleep=lambda _: None, monotonic=lambda: 0))
    monkeypatch.setattr(ArticleMeta, "page_size", 2)
    return held


def test_an_issn_gives_every_language_and_the_references(articles, tmp_path):
    articles.append(article(4, "2020-05-21", collection="spa"))
    report = Project(tmp_path).harvest("issn 0000006x")
    assert (report.added, report.changed, report.complete, report.problems) == (5, 0, True, ())
    with Library(tmp_path) as library:
        paper = library.find(f"scielo:S{ISSN}2019000000000", "articlemeta").paper
    assert paper == Paper(
        id=paper.id,
        lang="pt",
        year=2019,
        authors=("Ana Reis",),
        source="Revista do Sono",
        title=TITLES,
        abstract=ABSTRACTS,
        keywords=KEYWORDS,
        references=(
            Reference("Gil P. Owls. 2001.", title="Owls"),
            Reference("E Paz. 1999. Larks", title="Larks", doi="10.5555/l"),
        ),
        doi="10.5555/sono.0",
        url=f"https://scl.example.org/scielo.php?script=sci_arttext&pid=S{ISSN}2019000000000",
        license="https://creativecommons.org/licenses/by/4.0/",
        country="BR",
    )


def test_a_harvest_resumes_by_date_also_if_the_order_has_changed(articles, server, tmp_path):
    server.script = [None, b"<html>Maintenance</html>"]
    project = Project(tmp_path)
    first = project.harvest(ISSN)
    articles.append(articles.pop(0) | {"processing_date": "2021-01-01"})
    second = project.harvest(ISSN)
    assert (first.added, first.complete, second.added, second.complete) == (2, False, 3, True)
    assert server.requests[2]["from"] == "2020-02-06"
    assert [project.harvest(ISSN, full=full).unchanged for full in (False, True)] == [1, 5]


def test_a_damaged_article_is_named_and_costs_no_other(articles, tmp_path):
    articles[1]["article"]["v12"] = "a title"
    report = Project(tmp_path).harvest(ISSN)
    assert (report.added, ["not as ArticleMeta writes" in each.message for each in report.problems]) == (4, [True])


def test_an_issn_that_scielo_lacks_is_named(articles, tmp_path):
    report = Project(tmp_path).harvest("0000-0019")
    assert (report.complete, "no journal with the ISSN 0000-0019" in report.problems[0].message) == (False, True)


def test_a_mistyped_issn_is_refused_and_an_address_is_none():
    assert issn_of(f"https://example.org/?pid={ISSN}") == ""
    with pytest.raises(InputError, match="mistyped"):
        issn_of("0000-0061")


def test_a_saved_article_is_read(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(article(1)))
    [paper], problems = Project.read(tmp_path / "a.json")
    assert (paper.keywords, problems) == (KEYWORDS, [])


def test_the_search_export_has_a_line_for_each_title_and_abstract(tmp_path):
    lines = ["TY  - JOUR", f"TI  - {TITLES['pt']}", f"TT  - {TITLES['en']}".replace(" on ", "\n on ")]
    lines += [f"TT  - {TITLES['es']}", "LA  - pt", *(f"AB  - {text}" for text in ABSTRACTS.values()), "ER  -"]
    (tmp_path / "a.ris").write_text("\n".join(lines).replace(" Most of", "\nAB  - Most of"))
    [paper], problems = Project.read(tmp_path / "a.ris")
    assert (paper.title, paper.abstract, problems) == (TITLES, ABSTRACTS, [])
