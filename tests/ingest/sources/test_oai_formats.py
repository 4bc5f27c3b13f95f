import pytest

from termclue.ingest.files.file import File
from termclue.ingest.readers.cleaning.tidy import tidy
from termclue.ingest.readers.markup import oai
from termclue.ingest.readers.markup.oai_formats import journal_name

ES, EN = "El vuelo de las abejas en invierno", "The flight of bees in winter"
LINK = "http://www.scielo.org.mx/scielo.php?pid=S1"
RECORDS = {
    "dim": f'<dim><field mdschema="dc" element="title" lang="es">{ES}</field>'
    f'<field mdschema="dc" element="title" qualifier="alternative" lang="en">{EN}</field></dim>',
    "xoai": '<metadata><element name="dc"><element name="title">'
    f'<element name="es"><field name="value">{ES}</field></element>'
    f'<element name="en"><field name="value">{EN}</field></element></element></element></metadata>',
    "jats": f'<article xml:lang="es"><front><title-group><article-title>{ES}</article-title>'
    f'<trans-title xml:lang="en">{EN}</trans-title></title-group></front></article>',
}


def response(metadata, header="<identifier>oai:x:1</identifier>"):
    return f"<OAI-PMH><record><header>{header}</header><metadata>{metadata}</metadata></record></OAI-PMH>".encode()


def paper_in(*parts):
    [paper] = oai.page(response(*parts), "x").papers
    return tidy(paper)


@pytest.mark.parametrize("prefix", RECORDS)
def test_each_rich_format_gives_both_titles(prefix):
    paper = paper_in(RECORDS[prefix])
    assert (paper.id, paper.title) == ("oai:x:1", {"en": EN, "es": ES})


def test_scielos_dublin_core_gives_the_doi_the_journal_and_the_country():
    paper = paper_in(
        f"<dc><title>{ES}</title><source>Apis  v.3 n.2 2019</source><date>2019-06-01</date>"
        f"<identifier>{LINK}</identifier><relation>10.5555/apis.7</relation></dc>"
    )
    assert (paper.doi, paper.source, paper.country) == ("10.5555/apis.7", "Apis", "MX")


def test_a_link_to_a_related_work_is_not_the_papers_doi():
    assert paper_in(f"<dc><title>{ES}</title><relation>https://doi.org/10.5555/other</relation></dc>").doi == ""


def test_scielos_later_format_keeps_cited_titles_and_the_journals_subjects_apart():
    paper = paper_in(
        '<journal><journal-title>Apis</journal-title><subject>Biología</subject><date date-type="pubdate">20190600'
        f'</date></journal><article-id pub-id-type="doi">10.5555/apis.7</article-id><article-title xml:lang="es">{ES}'
        '</article-title><kwd xml:lang="es">abeja</kwd><ref><article-title>Wasps at night</article-title></ref>',
        '<dc:identifier pub-id-type="publisher-id">S1</dc:identifier>',
    )
    assert (paper.id, paper.title, paper.keywords) == ("S1", {"es": ES}, {"es": ("abeja",)})
    assert (paper.year, paper.doi, paper.references[0].title) == (2019, "10.5555/apis.7", "Wasps at night")


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("Revista de Apicultura; Vol. 3 Núm. 2 (2019); 1-9", "Revista de Apicultura"),
        ("Revista de Apicultura v.3 n.2 suppl.1 2019", "Revista de Apicultura"),
        ("Revista de Apicultura n.esp 2019", "Revista de Apicultura"),
        ("Revista de Apicultura, Vol 3, Iss 2, Pp 1-9 (2019)", "Revista de Apicultura"),
        ("Apis (Madrid) 12(3), 1-9", "Apis (Madrid)"),
        ("Apis, año XII, nº 4", "Apis"),
        ("Apis 2019", "Apis"),
        ("Educación 2000", "Educación 2000"),
        ("Ensino no Espaço Rural", "Ensino no Espaço Rural"),
        ("1234-567X", ""),
        ("reponame:Repositorio Institucional", ""),
    ],
)
def test_a_source_is_the_journals_name_alone(source, name):
    assert journal_name(source, 2019) == name


def test_a_dump_larger_than_any_response_is_streamed(monkeypatch):
    monkeypatch.setattr(oai, "_LARGEST_RESPONSE", 10)
    assert [paper.id for paper in oai.stream(File.of(response(RECORDS["dim"]), "dump.xml"))] == ["oai:x:1"]
