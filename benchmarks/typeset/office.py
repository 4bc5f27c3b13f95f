"""Layouts for LibreOffice, after the habits of journals that are set in a word processor."""

import re
from collections.abc import Callable
from xml.sax.saxutils import escape

from content import AFFILIATION, DATES, DOI, FUNDING, ISSUE, JOURNAL, LICENCE, Content

Layout = Callable[[Content], str]

ABSTRACT, KEYWORDS = {"es": "Resumen", "en": "Abstract"}, {"es": "Palabras clave", "en": "Keywords"}
BOTH = ("es", "en")
NAMESPACES = {name: name for name in ("office", "style", "text", "table")} | {"fo": "xsl-fo-compatible"}
COLUMNS = '<style:columns fo:column-count="2" fo:column-gap="0.7cm"/>'
PAGE = 'fo:page-width="21cm" fo:page-height="28cm" fo:margin="2cm"'


def source(layout: Layout, paper: Content) -> str:
    """A flat OpenDocument text. A paragraph style's name holds its size and its flags, as in "P14bc"."""
    body = layout(paper.escaped(escape))
    header, footer = para(f"{JOURNAL}. {ISSUE}", 8, "i"), para("<text:page-number/>", 8, "c")
    styles = "".join(_style(*found) for found in set(re.findall(r'style-name="P(\d+)(\w*)"', body + header + footer)))
    styles += "".join(
        f'<style:style style:name="{name}" style:family="{family}">{properties}</style:style>'
        for name, family, properties in (
            ("B", "text", '<style:text-properties fo:font-weight="bold"/>'),
            ("I", "text", '<style:text-properties fo:font-style="italic"/>'),
            ("Up", "text", '<style:text-properties style:text-position="super 58%"/>'),
            ("Cell", "table-cell", '<style:table-cell-properties fo:padding="0.2cm"/>'),
            *(
                (f"W{n}", "table-column", f'<style:table-column-properties style:column-width="{n}cm"/>')
                for n in range(18)
            ),
            (
                "Two",
                "section",
                f"<style:section-properties>{COLUMNS}</style:section-properties>",
            ),
        )
    )
    spaces = " ".join(f'xmlns:{k}="urn:oasis:names:tc:opendocument:xmlns:{v}:1.0"' for k, v in NAMESPACES.items())
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {spaces} office:version="1.3" '
        f'office:mimetype="application/vnd.oasis.opendocument.text"><office:automatic-styles>{styles}'
        f'<style:page-layout style:name="L"><style:page-layout-properties {PAGE}/></style:page-layout>'
        '</office:automatic-styles><office:master-styles><style:master-page style:name="Standard" '
        f'style:page-layout-name="L"><style:header>{header}</style:header><style:footer>{footer}</style:footer>'
        f"</style:master-page></office:master-styles><office:body><office:text>{body}</office:text></office:body>"
        "</office:document>"
    )


def _style(size: str, flags: str) -> str:
    """Flags: bold, italic, centred, right, justified, sans serif, tight, wide leading, and on a new page."""
    paragraph = {"c": 'text-align="center"', "r": 'text-align="end"', "j": 'text-align="justify"'}
    paragraph |= {"w": 'line-height="170%"', "n": 'break-before="page"'}
    text = {"b": 'font-weight="bold"', "i": 'font-style="italic"'}
    own = [" ".join(f"fo:{kind[flag]}" for flag in flags if flag in kind) for kind in (paragraph, text)]
    font, gap = (
        "TeX Gyre Heros;DejaVu Sans" if "s" in flags else "Bitstream Charter;DejaVu Serif",
        7 * ("t" not in flags),
    )
    return (
        f'<style:style style:name="P{size}{flags}" style:family="paragraph">'
        f'<style:paragraph-properties fo:margin-bottom="{gap}pt" {own[0]}/>'
        f'<style:text-properties fo:font-size="{size}pt" fo:font-family="{font}" {own[1]}/></style:style>'
    )


def para(text: str, size: int = 10, flags: str = "j") -> str:
    return f'<text:p text:style-name="P{size}{flags}">{text}</text:p>'


def span(text: str, style: str = "B") -> str:
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def footnote(text: str) -> str:
    body = f"<text:note-citation>1</text:note-citation><text:note-body>{para(text, 8)}</text:note-body>"
    return f'<text:note text:note-class="footnote">{body}</text:note>'


def table(widths: list[int], *rows: list[str]) -> str:
    cell = '<table:table-cell table:style-name="Cell">{}</table:table-cell>'.format
    layout = "".join(f'<table:table-column table:style-name="W{width}"/>' for width in widths)
    cells = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return f"<table:table>{layout}{cells}</table:table>"


def two_columns(text: str) -> str:
    return f'<text:section text:style-name="Two" text:name="S{len(text)}">{text}</text:section>'


def body(p: Content, heading: str = "Introducción", size: int = 10, flags: str = "j") -> str:
    prose = [para(paragraph, size, flags) for paragraph in p.body]
    return "".join([heading and para(heading, size, "b"), *prose[:4], para("Método", size, "b"), *prose[4:]])


def keywords(p: Content, lang: str, separator: str = ", ", size: int = 10, flags: str = "j") -> str:
    return para(f"{span(KEYWORDS[lang] + ':')} {p.listed(lang, separator)}.", size, flags)


def section(p: Content, lang: str, separator: str = ", ", size: int = 10, flags: str = "j") -> str:
    return para(ABSTRACT[lang], size, "b") + para(p.abstract[lang], size, flags) + keywords(p, lang, separator, size)


def authors(p: Content, size: int = 11, flags: str = "c") -> str:
    return para(", ".join(f"{name}{span(str(n), 'Up')}" for n, name in enumerate(p.authors, 1)), size, flags)


def one_size(p: Content) -> str:
    """A typescript: all in 12 points with wide leading, so abstracts cross pages, over footnotes."""
    people = "".join(para(name + footnote(f"{AFFILIATION}. {FUNDING}"), 12, "r") for name in p.authors)
    titles = para(p.title["es"].upper(), 12, "bc") + para(p.title["en"].upper(), 12, "bc")
    return titles + people + "".join(section(p, lang, "; ", 12, "jw") for lang in BOTH) + body(p, size=12, flags="jw")


def masthead(p: Content) -> str:
    """The journal's name is the largest type, and a citation repeats the title."""
    return (
        para(JOURNAL, 24, "bsc") + para(DOI, 8, "c") + para("ARTÍCULOS", 14, "sr")
        + para(p.title["es"] + footnote(FUNDING), 14, "bs") + para(p.title["en"], 12, "is") + authors(p, flags="s")
        + para(f"{span('Cómo citar:')} {p.citation}", 9) + "".join(section(p, lang, size=9) for lang in BOTH)
        + para(DATES, 9) + two_columns(body(p))
    )  # fmt: skip


def side_by_side(p: Content) -> str:
    """The two abstracts in the cells of a table, with their labels and their lists in rows of their own."""
    rows = (
        [para(ABSTRACT[lang].upper(), 10, "bc") for lang in BOTH],
        [para(p.abstract[lang], 9) for lang in BOTH],
        [keywords(p, lang, size=9) for lang in BOTH],
    )
    titles = para(p.title["es"], 16, "bc") + para(p.title["en"], 16, "ic")
    return (
        titles + authors(p) + para(AFFILIATION, 9, "c") + table([8, 8], *rows) + two_columns(body(p, "1. Introducción"))
    )


def side_panel(p: Content) -> str:
    """Elsevier's: the history and a keyword to a line at the left of each abstract, which ends in a copyright."""

    def panel(lang: str, above: str) -> list[str]:
        listed = "".join(para(keyword, 7, "t") for keyword in p.keywords[lang])
        text = para(" ".join(ABSTRACT[lang].upper()), 9, "s") + para(p.abstract[lang], 8, "jt")
        return [
            above + para(f"{KEYWORDS[lang]}:", 7, "it") + listed,
            text + para(f"© 2021 {JOURNAL}. {LICENCE}", 8, "r"),
        ]

    history = para("INFORMACIÓN DEL ARTÍCULO", 8, "s") + para("Historia del artículo:", 7, "it") + para(DATES, 7, "")
    rows = panel("es", history), [para(""), para(p.title["en"], 11, "b")], panel("en", para(""))
    return (
        para("Original", 10, "")
        + para(p.title["es"], 15, "")
        + authors(p, flags="")
        + table([5, 12], *rows)
        + two_columns(body(p))
    )


def run_in(p: Content) -> str:
    """Labels and the translated title run into the text, and the body starts with no heading."""
    spanish = para(f"{span('Resumen.—')} {p.abstract['es']} {span('Palabras clave:')} {p.listed('es', ' / ')}", 9)
    english = para(f"{span('Title:')} {p.title['en']}", 9, "jt") + para(
        f"{span('Abstract:')} {p.abstract['en']}", 9, "jt"
    )
    english += para(f"{span('Key words:')} {p.listed('en', ' / ')}", 9)
    return para(p.title["es"], 13, "bc") + authors(p) + two_columns(spanish + english) + two_columns(body(p, ""))


def cover_page(p: Content) -> str:
    """A cover, then each language on a page of its own, and the title once more above the body."""
    cover = para(p.byline, 14, "sr") + para(p.title["es"], 22, "bsr") + para(DATES, 9, "r") + para(LICENCE, 8)
    pages = (
        para(p.title[lang], 12, "bn") + para(ABSTRACT[lang], 11, "b") + para(p.abstract[lang], 11, "ij")
        + para(KEYWORDS[lang], 11, "bt") + para(p.listed(lang, " | "), 11, "")
        for lang in BOTH
    )  # fmt: skip
    return cover + "".join(pages) + para(p.title["es"], 12, "bn") + body(p, size=11)


def keywords_first(p: Content) -> str:
    """Each list stands before its abstract, and the publisher's notes follow in the same type."""
    parts = (keywords(p, lang, "; ") + para(f"{span(ABSTRACT[lang] + ':')} {p.abstract[lang]}") for lang in BOTH)
    top = para(p.title["es"], 14, "bc") + para(f"[{p.title['en']}]", 11, "c") + authors(p) + para(AFFILIATION, 10, "ic")
    return (
        top
        + "".join(parts)
        + para(f"Para citar este artículo: {p.citation}")
        + para(LICENCE)
        + body(p, "I. INTRODUCCIÓN")
    )


def tight(p: Content) -> str:
    """No space between paragraphs, and the publisher's notes straight after the lists."""
    top = (
        para(p.title["es"], 12, "bct")
        + para(p.title["en"], 12, "bct")
        + authors(p, 12, "ct")
        + para(AFFILIATION, 10, "ct")
    )
    parts = (
        para(ABSTRACT[lang].upper(), 10, "bt") + para(p.abstract[lang], 10, "jt")
        + para(f"{KEYWORDS[lang].upper()}: {p.listed(lang, ' - ')}", 10, "jt") + para(note, 10, "jt")
        for lang, note in zip(BOTH, ("Clasificación JEL: I31, J16", DATES), strict=True)
    )  # fmt: skip
    return top + "".join(parts) + body(p, flags="jt")


def margin_notes(p: Content) -> str:
    """A narrow column of notes beside all the front matter."""
    notes = [*p.authors, AFFILIATION, DATES, f"{span('Citar como:')} {p.citation}", LICENCE]
    front = (
        para(p.title["es"], 17, "bs")
        + para(p.title["en"], 13, "s")
        + "".join(section(p, lang, "; ", 9) for lang in BOTH)
    )
    return (
        para("Artículo de revisión", 11, "is")
        + table([4, 13], ["".join(para(n, 7, "s") for n in notes), front])
        + body(p)
    )


def english_last(p: Content) -> str:
    """All in two columns, with the English front matter after the references."""
    cited = (
        para("Referencias", 10, "b")
        + para(f"{p.authors[0]} (2015). Un estudio anterior. {JOURNAL}, 6(1), 1-20.", 9) * 3
    )
    english = para(p.title["en"].upper(), 10, "b") + section(p, "en", ". ", 9)
    top = para(p.title["es"].upper() + footnote(FUNDING), 15, "c") + authors(p) + para(AFFILIATION, 9, "ic")
    return top + two_columns(section(p, "es", ". ", 9) + body(p, "INTRODUCCIÓN") + cited + english + para(DATES, 9))


def labels_in_margin(p: Content) -> str:
    """A table with the labels in its first column."""
    rows = [
        row
        for lang in BOTH
        for row in (
            [para(ABSTRACT[lang], 9, "bs"), para(p.abstract[lang], 9)],
            [para(KEYWORDS[lang], 9, "bs"), para(p.listed(lang, " • "), 9, "")],
        )
    ]
    titles = para(f"{p.title['es']}<text:line-break/>{span(p.title['en'], 'I')}", 14, "b")
    return titles + authors(p, flags="") + para(DATES, 8) + table([4, 13], *rows) + body(p)


def stacked_columns(p: Content) -> str:
    """Each language flows in two columns under its own title, with the authors between title and abstract."""
    people = "".join(para(name, 11, "rt") + para(AFFILIATION, 9, "ir") for name in p.authors)
    spanish, english = (two_columns(section(p, lang, ", ", 9, "ij")) for lang in BOTH)
    return (
        para(p.title["es"], 18, "r")
        + people
        + spanish
        + para(p.title["en"], 12, "br")
        + english
        + para(LICENCE, 8)
        + body(p)
    )


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) (?=[A-Z])", text)


def low_on_the_page(p: Content) -> str:
    """Long bylines push the first abstract across the page's end, over notes in nearly the same type."""
    note = footnote(FUNDING).replace("P8j", "P10j")
    people = (para(p.authors[0] + note, 12, "bc") + para(AFFILIATION, 11, "c") + para("ORCID: 0000-0000", 11, "c")) * 3
    titles = para(p.title["es"], 18, "bcw") + para(p.title["en"], 16, "cw")
    return titles + people + "".join(section(p, lang, "; ", 11) for lang in BOTH) + body(p, size=11)


def structured(p: Content) -> str:
    """Each sentence of an abstract is a paragraph, and the lists have a final conjunction in one language."""
    *others, last = p.keywords["es"]
    lists = {"es": " y ".join(filter(None, [", ".join(others), last])), "en": p.listed("en")}
    parts = (
        para(f"{ABSTRACT[lang].upper()}:", 11, "bc")
        + "".join(para(sentence, 11, "") for sentence in sentences(p.abstract[lang]))
        + para(f"{span(KEYWORDS[lang] + '.')} {lists[lang]}", 11, "")
        for lang in BOTH
    )
    titles = para(f"“{p.title['es']}”", 11, "bc") + para(f"“{p.title['en']}”", 11, "bc")
    return para("ARTÍCULO ORIGINAL", 14, "br") + titles + authors(p) + "".join(parts) + body(p, size=11)


def loose_front(p: Content) -> str:
    """The front matter has wider leading than the body, in the same size, and capitalised keywords."""
    parts = (
        para(ABSTRACT[lang], 11, "bw")
        + para(p.abstract[lang], 11, "w")
        + para(f"{span(KEYWORDS[lang] + ':')} {p.listed(lang).title()}", 11, "w")
        for lang in BOTH
    )
    titles = para(p.title["es"].title(), 11, "bcw") + para(p.title["en"].title(), 11, "icw")
    return titles + authors(p, flags="cw") + "".join(parts) + para(DATES, 11, "w") + body(p, size=11) * 2


def subtitled(p: Content) -> str:
    """What follows a title's colon or stop is set smaller, and no label marks the abstracts."""

    def title(lang: str, size: int) -> str:
        main, *rest = re.split(r"(?<=[:.?]) ", p.title[lang], maxsplit=1)
        return para(main, size, "bst") + para("".join(rest), size - 4, "s")

    parts = (para(p.abstract[lang], 9, "ij") + keywords(p, lang, size=9) for lang in BOTH)
    return title("es", 20) + title("en", 15) + authors(p, flags="") + "".join(parts) + two_columns(body(p))


def narrow_cells(p: Content) -> str:
    """Justified abstracts side by side in large type, which run on to the next page."""
    cells = [para(p.title[lang], 12, "bc") + section(p, lang, "; ", 12) for lang in BOTH]
    return para(JOURNAL, 20, "c") + para(DOI, 9, "c") + authors(p) + table([8, 8], cells) + body(p, size=12)


def dated_lists(p: Content) -> str:
    """Dates follow each list on its line, labels have no punctuation, and each translation opens its abstract."""
    spanish = para(f"{span('RESUMEN')} {p.abstract['es']}", 10) + para(f"{span('PALABRAS CLAVE')} {p.listed('es')}")
    english = para(f"{span('ABSTRACT')} {p.abstract['en']}") + para(f"{span('KEY WORDS')} {p.listed('en')}. {DATES}")
    top = para(p.title["es"], 16, "b") + authors(p, flags="") + para(AFFILIATION, 9, "")
    return top + spanish + para(p.title["en"], 10, "b") + english + body(p)


def thesis_like(p: Content) -> str:
    """An institution above the title, wide leading in both sizes, and keywords on the line under their label."""
    top = para("UNIVERSIDAD DEL EJEMPLO", 16, "bc") + para("Facultad de Ciencias Sociales y Humanidades", 14, "c")
    titles = para(p.title["es"].upper(), 14, "bcw") + para(p.title["en"].upper(), 12, "cw")
    parts = (
        para(ABSTRACT[lang], 12, "bc")
        + para(p.abstract[lang], 12, "jw")
        + para(KEYWORDS[lang], 12, "b")
        + para(p.listed(lang, "; ").title(), 12, "jw")
        for lang in BOTH
    )
    return top + titles + para(p.byline + footnote(FUNDING), 12, "r") + "".join(parts) + body(p, size=12)


def english_first(p: Content) -> str:
    """English on top and in two paragraphs, with a box of notes between the languages."""
    first, *rest = sentences(p.abstract["en"])
    english = para("Abstract", 10, "bs") + para(first, 10, "jt") + para(" ".join(rest)) + keywords(p, "en", " · ")
    box = table([16], [para(f"Cite as: {p.citation}", 8) + para(f"Correspondencia: {AFFILIATION}", 8)])
    top = para("Research article", 9, "s") + para(p.title["en"], 16, "bs") + para(p.title["es"], 16, "s")
    return top + authors(p, flags="s") + english + box + section(p, "es", " · ") + two_columns(body(p))


LAYOUTS: dict[str, list[Layout]] = {
    "development": [
        *(one_size, masthead, side_by_side, side_panel, run_in, cover_page, keywords_first, tight),
        *(low_on_the_page, structured, loose_front, subtitled, narrow_cells, dated_lists),
    ],
    "test": [margin_notes, english_last, labels_in_margin, stacked_columns, thesis_like, english_first],
}
