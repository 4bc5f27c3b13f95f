"""LaTeX, RTF and ODT."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from termclue.core.errors import InputError
from termclue.ingest.readers.documents import latex, odt, rtf
from termclue.ingest.readers.documents.manuscript import plain_text

SPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in [("office", "office"), ("text", "text"), ("style", "style"), ("fo", "xsl-fo-compatible")]
)


def as_latex(body, preamble=""):
    return f"\\documentclass{{article}}\n{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}".encode()


def as_rtf(body):
    return ("{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0 Times;}{\\f1\\fcharset134 Song;}}" + body + "}").encode("cp1252")


def as_odt(body, manifest=""):
    style = '<style:style style:name="{}" style:parent-style-name="Base"><style:text-properties fo:font-size="{}"/>'
    styles = "".join(style.format(*pair) + "</style:style>" for pair in [("Base", "10pt"), ("Large", "180%")])
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.text")
        archive.writestr("META-INF/manifest.xml", f"<manifest>{manifest}</manifest>")
        archive.writestr("styles.xml", f"<office:document-styles {SPACES}>{styles}</office:document-styles>")
        text = f"<office:body><office:text>{body}</office:text></office:body>"
        archive.writestr("content.xml", f"<office:document-content {SPACES}>{text}</office:document-content>")
    return buffer.getvalue()


@pytest.fixture
def sized(sample):
    """Paragraphs, and whether each is large. Only size tells the title from the line above it."""
    rest = [f"Resumen: {sample.abstract['es']}", f"Palabras clave: {sample.lists['es']}"]
    rest += [f"Abstract: {sample.abstract['en']}", f"Keywords: {sample.lists['en']}", "Introducción", sample.body]
    titles = [(title, True) for title in sample.title.values()]
    return [("Sección de cafetales de ladera y sombra", False), *titles, *((text, False) for text in rest)]


def test_rtf_gives_its_front_matter(sized, sample, paper_in, front_of):
    data = as_rtf("".join(f"{{\\fs{36 if is_large else 20} {text}}}\\par\n" for text, is_large in sized))
    assert front_of(paper_in(rtf, data)) == front_of(sample)


def test_odt_gives_its_front_matter(sized, sample, paper_in, front_of):
    data = as_odt("".join(f'<text:p text:style-name="{"Large" if big else "Base"}">{t}</text:p>' for t, big in sized))
    assert front_of(paper_in(odt, data)) == front_of(sample)


@pytest.mark.parametrize(
    "template",
    [
        r"\titulo{T1}\englishtitle{T2}\resumen{A1}\palabrasclave{K1}\abstracteng{A2}\keywords{K2}\maketitle",
        r"\title[Breve]{T1\thanks{Con una beca.}\\ T2}\author{Ana Gil}\begin{abstract}A1\keywords{K1}\end{abstract}"
        r"\begin{abstract}A2\end{abstract}\begin{IEEEkeywords}K2\end{IEEEkeywords}",
        r"\title{T1}\title{T2}\section*{Resumen}A1\par\textbf{Palabras clave:} K1\section*{Abstract}A2\\ Keywords: K2",
    ],
)
def test_latex_gives_its_front_matter_whatever_the_class_calls_it(template, sample, paper_in, front_of):
    for letter, values in (("T", sample.title), ("A", sample.abstract), ("K", sample.lists)):
        template = template.replace(f"{letter}1", values["es"]).replace(f"{letter}2", values["en"])
    paper = paper_in(latex, as_latex(rf"{template}\section{{Introducción}}{sample.body}"))
    assert front_of(paper) == front_of(sample)
    assert paper.text == f"Introducción\n\n{sample.body}"


@pytest.mark.parametrize(
    ("name", "data", "text"),
    [
        ("a.tex", as_latex(r"Ma\~nana, ca\'{\i}da, gar\c{c}on~\cite[p.~3]{x}."), "Mañana, caída, garçon."),
        ("a.tex", as_latex("El 5\\% del caf% nota\n  é\n\nOtro"), "El 5% del café\n\nOtro"),
        ("a.tex", as_latex(r"El CO$_2$ y $k$-means \[x=1\]\begin{equation}y\end{equation}"), "El CO2 y k-means"),
        ("a.tex", as_latex(r"La \mt{} falla\footnote{Poco}", r"\newcommand{\mt}{memoria}"), "La memoria falla\n\nPoco"),
        ("a.tex", as_latex(r"Uno \verb|}{| \begin{verbatim}\end{x}\end{verbatim} \url{a%b} dos"), "Uno dos"),
        (
            "a.tex",
            as_latex(r"Fin\begin{thebibliography}{9}\bibitem{a} Paz, T. (1998). Censo.\end{thebibliography}"),
            "Fin",
        ),
        ("chapter.tex", rb"\chapter{Suelos} Son \emph{pobres}.", "Suelos\n\nSon pobres."),
        ("a.rtf", as_rtf(r"caf\'e9 \u241\'f1u {\uc2\u8220 ..}s\~i"), "café ñu “s i"),
        ("a.doc", as_rtf(r"{\f1\'bf\'a7\'b7\'c8}\u-10176?\u-9216?"), "咖啡𠀀"),
        ("a.rtf", as_rtf(r"Uno{\footnote Nota} {\deleted mal}{\v no}dos{\*\x y}{\pict\bin2 }}}"), "Uno dos\n\nNota"),
        ("a.rtf", as_rtf(r"{\field{\*\fldinst HYPERLINK x}{\fldrslt Enlace}}\cell Celda\row"), "Enlace\n\nCelda"),
        ("a.rtf", as_rtf(r"{\shp{\*\shpinst{\sp{\sn a}}{\shptxt Caja\par}}{\shprslt Caja\par}}"), "Caja"),
        (
            "a.odt",
            as_odt(
                "<text:tracked-changes><text:p>Mal</text:p></text:tracked-changes><text:p>Uno<text:note><text:note-citation>"
                "1</text:note-citation><text:note-body><text:p>Nota</text:p></text:note-body></text:note><text:s/>"
                "<office:annotation><text:p>Ojo</text:p></office:annotation><text:span>dos</text:span></text:p>"
            ),
            "Uno dos\n\nNota",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_a_manuscript_has_the_words_that_would_be_printed(name, data, text):
    assert plain_text(data, name) == text


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.tex", as_latex(r"Texto \input{método}"), "método is included"),
        ("a.tex", as_latex("Texto")[:-5], "truncated"),
        ("a.tex", as_latex("{" * 5000), "nested too deeply"),
        ("a.rtf", as_rtf("Texto")[:-1], "truncated"),
        ("a.rtf", as_rtf("{" * 5000), "limit of 1,000"),
        ("a.rtf", b"Texto", "not RTF"),
        ("a.odt", as_odt("<text:p>Texto</text:p>")[:300], "truncated"),
        ("a.odt", as_odt("", "<encryption-data/>"), "encrypted"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_an_unusable_manuscript_is_named_with_its_cause(name, data, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        plain_text(data, name)


def test_a_manuscript_past_the_limit_is_refused_before_layout(sample, printer, monkeypatch):
    monkeypatch.setattr("termclue.ingest.readers.documents.article.paragraphs_of", None)
    printer.put(sample.body)
    files = {"txt": sample.body.encode(), "tex": as_latex(sample.body), "rtf": as_rtf(sample.body)}
    for suffix, data in (files | {"odt": as_odt(f"<text:p>{sample.body}</text:p>"), "pdf": printer.data()}).items():
        with pytest.raises(InputError, match="longer than the limit of 100 characters"):
            plain_text(data, f"long.{suffix}", 100)


def test_rtf_keeps_powers_marks_and_symbols_apart_from_numbers():
    fonts = r"{\fonttbl{\f0 Times;}{\f1\fcharset2{\*\panose 05}Symbol;}}"
    data = r"{\rtf1" + fonts + r"\f0 47{\f1\'b1}6 {\f1 m}g, 10{\super 3} CO\sub 2\nosupersub  in 2019{\super 12}}"
    assert plain_text(data.encode(), "a.rtf") == "47±6 μg, 10³ CO₂ in 2019 [12]"


def test_odt_keeps_powers_and_fields_and_leaves_out_hidden_text():
    namespaces = (
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "style", "text")
    )
    data = f"""<office:document {" ".join(namespaces)}><office:styles>
    <style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>
    <style:style style:name="off"><style:text-properties text:display="none"/></style:style></office:styles>
    <office:body><office:text><text:p>Table <text:sequence>2</text:sequence>: <text:span text:style-name="off">no
    </text:span>10<text:span text:style-name="up">3</text:span></text:p></office:text></office:body>
    </office:document>"""
    assert plain_text(data.encode(), "a.fodt") == "Table 2: 10³"
