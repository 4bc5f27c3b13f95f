import pytest

from termclue.core.errors import InputError
from termclue.ingest.readers.markup import oai

JATS = """<article xml:lang="es"><front>
<journal-meta><journal-title>Apis</journal-title></journal-meta>
<article-meta><article-id pub-id-type="doi">10.1234/ABC</article-id>
<title-group><article-title>El CO<sub>2</sub> de la colmena<xref ref-type="fn">*</xref></article-title>
<trans-title-group xml:lang="pt"><trans-title>O CO2 da colmeia</trans-title></trans-title-group></title-group>
<contrib contrib-type="author"><name><surname>Gil</surname><given-names>Ana</given-names></name></contrib>
<contrib contrib-type="editor"><name><surname>Paz</surname></name></contrib>
<pub-date><year>2020</year></pub-date><license xlink:href="https://example.org/by"/>
<abstract><title>Resumen</title><p>Se mide el aire.</p><p>Es denso.</p></abstract>
<kwd-group><kwd>abeja</kwd><kwd>aire, agua y luz</kwd></kwd-group>
<kwd-group kwd-group-type="JEL"><kwd>Q10</kwd></kwd-group></article-meta></front>
<body><sec><title>Método</title><p>Las abejas duermen<xref ref-type="bibr" rid="B1"><sup>1</sup></xref>. El aire
se mide de noche.<table-wrap><p>Tabla</p></table-wrap></p></sec></body>
<back><ref-list><ref id="B1"><element-citation><article-title>Bee sleep</article-title><year>1999</year>
</element-citation></ref></ref-list></back>
<sub-article article-type="translation" xml:lang="en"><front-stub>
<title-group><article-title>The CO2 of the hive</article-title></title-group>
<kwd-group><kwd>bee</kwd><kwd>air, water and light</kwd></kwd-group></front-stub></sub-article>
<sub-article article-type="reply" xml:lang="fr"><front-stub>
<title-group><article-title>Une réponse</article-title></title-group></front-stub></sub-article></article>"""

TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader xml:lang="en"><fileDesc>
<titleStmt><title>El sueño de las abejas en la colmena</title></titleStmt>
<publicationStmt><date when="2018-03-01"/></publicationStmt></fileDesc>
<profileDesc><textClass><keywords>sueño, abeja obrera</keywords></textClass></profileDesc></teiHeader>
<text xml:lang="en"><body><div>
<p><s>Las abejas de la colmena duermen <ref type="bibr" target="#b0">(Gil, 1999)</ref>.</s><s>Lo
hacen por la noche y en el panal.</s></p></div></body><back><listBibl><biblStruct xml:id="b0">
<analytic><title>Bee sleep</title></analytic></biblStruct></listBibl></back></text></TEI>"""


def response(body):
    return f"""<?xml version="1.0"?><OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/">
    <responseDate>2021-05-06T07:08:09Z</responseDate>{body}</OAI-PMH>"""


def record(fields):
    return f"""<record><header><identifier>oai:x:1</identifier></header><metadata>
    <oai_dc:dc xmlns:oai_dc="urn:a" xmlns:dc="urn:b">{fields}</oai_dc:dc></metadata></record>"""


def test_jats_gives_front_matter_in_every_language(read_paper):
    paper = read_paper("a.xml", JATS)
    assert paper.title == {"es": "El CO2 de la colmena", "en": "The CO2 of the hive", "pt": "O CO2 da colmeia"}
    assert paper.abstract == {"es": "Se mide el aire. Es denso."}
    assert paper.keywords == {"es": ("abeja", "aire, agua y luz"), "en": ("bee", "air, water and light")}
    assert (paper.id, paper.year, paper.authors, paper.source) == ("10.1234/abc", 2020, ("Ana Gil",), "Apis")
    assert paper.license == "https://example.org/by"


def test_jats_gives_the_text_and_the_citing_sentences(read_paper):
    paper = read_paper("a.xml", JATS)
    assert paper.text == "Método\n\nLas abejas duermen. El aire se mide de noche."
    assert [(r.raw, r.title, r.contexts) for r in paper.references] == [
        ("Bee sleep 1999", "Bee sleep", ("Las abejas duermen.",))
    ]


def test_tei_that_is_wrongly_tagged_english_is_read_as_spanish(read_paper):
    paper = read_paper("a.tei.xml", TEI)
    assert (paper.lang, paper.year, list(paper.title)) == ("es", 2018, ["es"])
    assert paper.keywords == {"es": ("sueño", "abeja obrera")}
    assert paper.references[0].contexts == ("Las abejas de la colmena duermen (Gil, 1999).",)


@pytest.mark.parametrize(
    ("collection", "volume", "expected"),
    [
        ("J89", "1", "J89-1007"),
        ("W11", "2", "W11-0207"),
        ("D19", "52", "D19-5207"),
        ("2022.a", "long", "2022.a-long.7"),
    ],
)
def test_anthology_ids(read_paper, collection, volume, expected):
    content = f"""<collection id="{collection}"><volume id="{volume}"><meta><year>2011</year></meta>
    <paper id="7"><title>Parsing with <fixed-case>LFG</fixed-case></title></paper></volume></collection>"""
    paper = read_paper("a.xml", content)
    assert (paper.id, paper.year, paper.title) == (expected, 2011, {"en": "Parsing with LFG"})


def test_a_page_gives_its_records_deletions_and_token():
    deleted = '<record><header status="deleted"><identifier>oai:x:2</identifier></header></record>'
    foreign = "<record><header><identifier>oai:x:3</identifier></header><metadata><marc/></metadata></record>"
    token = '<resumptionToken completeListSize="40"> a&amp;b </resumptionToken>'
    body = f"<ListRecords>{record('<dc:title>Bees</dc:title>')}{deleted}{foreign}{token}</ListRecords>"
    page = oai.page(response(body).encode(), "x")
    assert ([paper.id for paper in page.papers], page.deleted) == (["oai:x:1"], ("oai:x:2",))
    assert (page.token, page.size, page.date) == ("a&b", 40, "2021-05-06T07:08:09Z")
    assert "oai:x:3" in page.problems[0].message


def test_a_page_gives_a_protocol_error():
    page = oai.page(response('<error code="badVerb">No.</error>').encode(), "x")
    assert (page.error_code, page.error_message) == ("badVerb", "No.")


@pytest.mark.parametrize("data", [b"", b"Busy", b"<html><body>Log in</body></html>", b"<OAI-PMH><a></b></OAI-PMH>"])
def test_anything_else_is_no_page(data):
    with pytest.raises(InputError):
        oai.page(data, "x")


def test_faults_that_servers_commit_are_forgiven(read_paper):
    title = "<dc:title>Migraci&oacute;n, I&D y<![CDATA[ R&D]]> &amp;amp; m&#225;s\x0b</dc:title>"
    assert read_paper("a.xml", "\n" + response(record(title))).heading == "Migración, I&D y R&D & más"


def test_a_truncated_response_is_named_with_its_line(read_file):
    papers, [problem] = read_file("a.xml", response(record("<dc:title>Bees</dc:title>"))[:-50])
    assert (papers, problem.line, "truncated" in problem.message) == ([], 3, True)


def test_no_entity_or_dtd_is_loaded(read_paper, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "broken.dtd").write_text("<<< loading this would be an error")
    doctype = f"""<!DOCTYPE OAI-PMH SYSTEM "{(tmp_path / "broken.dtd").as_uri()}" [
    <!ENTITY file SYSTEM "{(tmp_path / "private.txt").as_uri()}"><!ENTITY a "ha"><!ENTITY b "&a;&a;">
    <!ENTITY % more SYSTEM "{(tmp_path / "broken.dtd").as_uri()}">%more;]>"""
    content = response(record("<dc:title>On &file; and &b;</dc:title>")).replace("?>", f"?>{doctype}")
    assert read_paper("a.xml", content).heading == "On &file; and &b;"


def test_deep_nesting_is_refused(read_file):
    papers, [problem] = read_file("a.xml", f"<article>{'<p>' * 5000}{'</p>' * 5000}</article>")
    assert (papers, "depth" in problem.message) == ([], True)
