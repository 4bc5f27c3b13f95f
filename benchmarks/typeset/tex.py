"""Layouts in real classes of TeX Live. Most keep the default font encoding, which draws each accent apart."""

import re
from collections.abc import Callable

from content import AFFILIATION, DATES, DOI, FUNDING, ISSUE, JOURNAL, Content

Layout = Callable[[Content], tuple[str, str]]  # The preamble, and the front matter.

SPANISH = r"\usepackage[english,spanish,es-noshorthands]{babel}"
T1 = r"\usepackage[T1]{fontenc}\usepackage{lmodern}"
SIGNS = {"\\": "", "~": " ", "^": " ", "<": "$<$", ">": "$>$", "´": "'", "¨": "", "±": r"$\pm$", "\xad": ""}


def source(layout: Layout, paper: Content) -> str:
    """A whole document."""

    def escape(text: str) -> str:
        text = re.sub(r"[^\0-ÿ“”‘’–—]", "", text).replace("«", "“").replace("»", "”")  # What the default fonts lack.
        return re.sub(r"([%&#_${}])|[\\~^<>´¨±\xad]", lambda found: SIGNS.get(found[0], f"\\{found[0]}"), text)

    paper = paper.escaped(escape)
    preamble, front = layout(paper)
    body = "\n\n".join([r"\section{Introducción}", *paper.body[:4], r"\section{Método}", *paper.body[4:]])
    return f"{preamble}\n\\begin{{document}}\n{front}\n{body}\n\\end{{document}}\n"


def _with_list(p: Content, lang: str, separator: str = ", ") -> str:
    label = {"es": "Palabras clave", "en": "Keywords"}[lang]
    return f"{p.abstract[lang]}\n\n\\noindent\\textbf{{{label}:}} {p.listed(lang, separator)}."


def _english(text: str) -> str:
    return rf"\begin{{otherlanguage}}{{english}}{text}\end{{otherlanguage}}"


def _abstract(text: str) -> str:
    return f"\\begin{{abstract}}\n{text}\n\\end{{abstract}}\n"


def article(p: Content) -> tuple[str, str]:
    return (
        rf"\documentclass{{article}}{SPANISH}\title{{{p.title['es']}\thanks{{{FUNDING}}}\\[1ex]\large {p.title['en']}}}"
        rf"\author{{{p.byline}\\ \small {AFFILIATION}}}\date{{{DATES}}}",
        r"\maketitle" + _abstract(_with_list(p, "es")) + _english(_abstract(_with_list(p, "en"))),
    )


def article_two_columns(p: Content) -> tuple[str, str]:
    return (
        rf"\documentclass[twocolumn]{{article}}{SPANISH}\usepackage{{times}}"
        rf"\title{{\textbf{{{p.title['es']}}}\\[1ex]\textit{{{p.title['en']}}}}}\author{{{p.byline}}}\date{{}}",
        r"\maketitle" + _abstract(_with_list(p, "es", "; ")) + _english(_abstract(_with_list(p, "en", "; "))),
    )


def elsarticle(p: Content) -> tuple[str, str]:
    separator = r" \sep "
    return (
        rf"\documentclass[5p,times]{{elsarticle}}{SPANISH}\journal{{{JOURNAL}}}\abstracttitle{{Resumen}}",
        rf"\begin{{frontmatter}}\title{{{p.title['es']}}}\author{{{p.byline}}}\address{{{AFFILIATION}}}"
        + _abstract(p.abstract["es"])
        + rf"\begin{{keyword}}{p.listed('es', separator)}\end{{keyword}}\end{{frontmatter}}"
        + rf"\section*{{{p.title['en']}}}\subsection*{{Abstract}}"
        + _english(_with_list(p, "en")),
    )


def ieeetran(p: Content) -> tuple[str, str]:
    return (
        rf"\documentclass[journal]{{IEEEtran}}{SPANISH}\title{{{p.title['es']}\\ \Large {p.title['en']}}}"
        rf"\author{{{p.byline}\thanks{{{DATES}}}\thanks{{{FUNDING}}}}}\markboth{{{JOURNAL}, Vol. 12}}{{}}",
        r"\maketitle"
        + _abstract(p.abstract["es"])
        + r"\renewcommand{\IEEEkeywordsname}{Palabras clave}"
        + rf"\begin{{IEEEkeywords}}{p.listed('es')}.\end{{IEEEkeywords}}"
        + _english(_abstract(p.abstract["en"]))
        + r"\renewcommand{\IEEEkeywordsname}{Index Terms}"
        + rf"\begin{{IEEEkeywords}}{p.listed('en')}.\end{{IEEEkeywords}}",
    )


def llncs(p: Content) -> tuple[str, str]:
    separator = r" \and "
    return (
        rf"\documentclass{{llncs}}{T1}\title{{{p.title['es']}}}\author{{{p.byline}}}\institute{{{AFFILIATION}}}",
        r"\maketitle\renewcommand{\abstractname}{Resumen.}\renewcommand{\keywordname}{\textbf{Palabras clave:}}"
        + _abstract(rf"{p.abstract['es']} \keywords{{{p.listed('es', separator)}}}")
        + rf"\begin{{center}}\large\bfseries {p.title['en']}\end{{center}}"
        + r"\renewcommand{\abstractname}{Abstract.}\renewcommand{\keywordname}{\textbf{Keywords:}}"
        + _abstract(rf"{p.abstract['en']} \keywords{{{p.listed('en', separator)}}}"),
    )


def amsart(p: Content) -> tuple[str, str]:
    return (
        rf"\documentclass{{amsart}}{SPANISH}\title[Título breve]{{{p.title['es']}}}\author{{{p.byline}}}"
        rf"\keywords{{{p.listed('es')}}}\subjclass[2020]{{91E10}}\thanks{{{FUNDING}}}",
        _abstract(p.abstract["es"])
        + rf"\maketitle\begin{{center}}\bfseries {p.title['en']}\end{{center}}"
        + _english(rf"\begin{{quote}}\small\textsc{{Abstract.}} {_with_list(p, 'en')}\end{{quote}}"),
    )


def revtex(p: Content) -> tuple[str, str]:
    return (
        r"\documentclass[reprint,showkeys]{revtex4-2}",
        rf"\title{{{p.title['es']}\\ \textit{{{p.title['en']}}}}}\author{{{p.byline}}}\affiliation{{{AFFILIATION}}}"
        + _abstract(f"{_with_list(p, 'es', '; ')}\n\n\\medskip {p.abstract['en']}")
        + rf"\keywords{{{p.listed('en', '; ')}}}\maketitle",
    )


def scrartcl(p: Content) -> tuple[str, str]:
    return (
        rf"\documentclass[abstract=true]{{scrartcl}}{T1}{SPANISH}\titlehead{{{JOURNAL}\\ {ISSUE}\\ {DOI}}}"
        rf"\subject{{Artículo de investigación}}\title{{{p.title['es']}}}\subtitle{{{p.title['en']}}}"
        rf"\author{{{p.byline}}}\date{{}}",
        r"\maketitle" + _abstract(_with_list(p, "es", " -- ")) + _english(_abstract(_with_list(p, "en", " -- "))),
    )


def spie(p: Content) -> tuple[str, str]:
    return (
        rf"\documentclass{{spie}}\title{{{p.title['en']}\\[1ex] {p.title['es']}}}"
        rf"\author{{{p.byline}\skiplinehalf {AFFILIATION}}}\authorinfo{{{FUNDING}}}",
        r"\maketitle"
        + _abstract(p.abstract["en"])
        + rf"\keywords{{{p.listed('en')}}}\section*{{Resumen}}{_with_list(p, 'es')}",
    )


def artikel_two_columns(p: Content) -> tuple[str, str]:
    return (
        rf"\documentclass[twocolumn]{{artikel3}}{SPANISH}\usepackage{{palatino}}"
        rf"\title{{{p.title['es']}}}\author{{{p.byline}}}\date{{\itshape {p.title['en']}}}",
        rf"\twocolumn[{{\maketitle\begin{{quote}}\textbf{{Resumen}}\par {_with_list(p, 'es', '. ')}\end{{quote}}}}]"
        + _english(_abstract(_with_list(p, "en", ". "))),
    )


LAYOUTS: dict[str, list[Layout]] = {
    "development": [article, article_two_columns, elsarticle, ieeetran, llncs, amsart],
    "test": [revtex, scrartcl, spie, artikel_two_columns],
}
