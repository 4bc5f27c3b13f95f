"""LaTeX sources, laid out much as they would be printed. Nothing is run, and no other file is opened.

Every journal's class has its own commands for the front matter, but nearly all name them after the part, as in
`\\englishtitle`, `\\palabrasclave` or `IEEEkeywords`.
"""

import logging
import re
from collections.abc import Iterable, Iterator
from typing import Any

from pylatexenc import latex2text, latexwalker
from pylatexenc.latexwalker import LatexCharsNode, LatexEnvironmentNode, LatexGroupNode, LatexMacroNode, LatexMathNode
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ....language.analyzers import ENGLISH
from ....language.detection import detect
from ...files.decoding import decode
from .article import Printout, check_length, papers_in
from .labels import KEYWORDS, REFERENCES, label_in, label_of, part_named_by
from .lines import Block, Line

Node = Any  # Of pylatexenc, which has no types.

logging.getLogger("pylatexenc").addHandler(logging.NullHandler())  # It logs each command that lacks an argument.

LONGEST_SOURCE = 5_000_000  # Characters.

_LONGEST_SYMBOL = 14
_LONGEST_DEFINITION = 200  # Which also bounds what definitions made of definitions can grow to.

# Marks in the text: two breaks, and the type sizes that a paragraph may start with.
_PARAGRAPH, _LINE, _TITLE, _HEADING, _FRONT = map(chr, range(0xE000, 0xE005))
_MARK = re.compile(f"[{_PARAGRAPH}-{_FRONT}]")
_SIZES = {_TITLE: 3.0, _HEADING: 1.5, _FRONT: 0.9}

_UNREAD = re.compile(
    r"\\begin\{(verbatim\*?|lstlisting|minted|comment|CCSXML|filecontents\*?)\}.*?(?:\\end\{\1\}|\Z)"
    r"|\\verb\*?([^\w\s]).{0,200}?(?:\2|\n)|\\iffalse\b.*?(?:\\fi\b|\Z)|\\url\{[^{}]*\}"
    r"|(\\.)|%[^\n]*(?:\n[ \t]*+(?!\n))?",
    re.DOTALL,
)
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_GAP = re.compile(r" ?\(\)| (?=[.,)])")  # What a citation leaves.
_COMMAND = re.compile(r"\\([a-zA-Z]{1,40})\s*[\[{]")
_TITLE_NAME = re.compile(r"(?!.*(?:short|run|head|make|page|book|journal|font|format|^the)).*(?:title|titulo|titre)")
_NOT_FRONT = re.compile(r".*(?:name|font|sep|make|print|width|skip|true|false|^end|^if|^the)")
_HEADINGS = ("part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph")
_DEFINITIONS = ("newcommand", "renewcommand", "providecommand", "DeclareRobustCommand")
_INCLUSIONS = ("input", "include", "subfile")
_CHARACTERS = {"\\": _LINE, "newline": _LINE, "par": _PARAGRAPH, "item": _PARAGRAPH, "bibitem": _PARAGRAPH}
_CHARACTERS |= {"and": "; ", "sep": "; ", "-": "", "LaTeX": "LaTeX", "TeX": "TeX", "newblock": " ", "xspace": " "}
_SPECIALS = {"~": " ", "&": _PARAGRAPH, "--": "–", "---": "—", "``": "“", "''": "”", "?`": "¿", "!`": "¡"}

_UNPRINTED_ENVIRONMENT = re.compile("equation|align|eqnarray|gather|multline|displaymath|tikzpicture|algorithm|picture")


def _arguments(names: dict[str, str]) -> dict[str, str]:
    """Inverts a table from pylatexenc's argument patterns to command names."""
    return {name: pattern for pattern, listed in names.items() for name in listed.split()}


_WRAPPERS = _arguments(  # They print their last argument.
    {
        "[[{": "mbox makebox bibitem kwd",
        "[{{": "href foreignlanguage textlang textcolor parbox scalebox",
        "{{{": "multicolumn multirow resizebox",
        "*[{": " ".join([*_HEADINGS, *_INCLUSIONS, "caption footnote"]),
        "*{[[{": " ".join(_DEFINITIONS),
    }
)
_UNPRINTED = _arguments(
    {
        "*[[{": "cite citep citet citealp citeauthor citeyear parencite textcite autocite nocite",
        "*[{": "ref eqref pageref autoref cref Cref label index vspace hspace includegraphics color cline linespread "
        "author address affiliation affil institute inst email ead thanks date orcid tnoteref tnotetext cortext fntext "
        "ccsdesc subjclass pacs titlenote authorrunning selectlanguage bibliography bibliographystyle usepackage "
        "documentclass hypersetup pagestyle thispagestyle pagenumbering",
        "": "maketitle today",
        "[{{": "setlength addtolength setcounter counterwithout markboth fontsize rule",
        "{{{": "addcontentsline",
        "*{[[{{": "newenvironment renewenvironment",
    }
)
_ENVIRONMENTS = _arguments(
    {
        "[{": "otherlanguage otherlanguage* thebibliography multicols longtable minipage spacing",
        "[{{": "CJK CJK* tabularx wrapfigure",
    }
)


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in a LaTeX source."""
    return papers_in(printout(data, name), name)


def printout(data: bytes, name: str, longest: int | None = None) -> Printout:
    """The text that the source would print, less its formulas, citations and authors."""
    source = decode(data, name)
    check_length(len(source), longest or LONGEST_SOURCE, name)
    source = _UNREAD.sub(lambda found: found[3] or "", re.sub(r"\r\n?", "\n", _MARK.sub("", source)))
    preamble, opening, body = source.rpartition("\\begin{document}")
    body, closing, _ = body.partition("\\end{document}")
    setter = _Typesetter(source, name)
    try:
        text = setter.text(filter(_counts_in_preamble, setter.parse(preamble))) + setter.text(setter.parse(body))
    except (RecursionError, latexwalker.LatexWalkerError) as error:
        raise InputError("braces or environments are left open, or nested too deeply", name) from error
    warning = "the source ends before \\end{document}, so it is truncated" if opening and not closing else ""
    if setter.included:
        warning = f"{setter.included[0]} is included from another file, and was not read; join them with latexpand"
    blocks = _blocks(_marked(_PARAGRAPH.join(setter.titles), _TITLE) + text)
    return Printout(blocks, warning=warning, notes=_blocks(_PARAGRAPH.join(setter.notes)))


def _part(name: str) -> str:
    """The part of the front matter that a command or an environment is named after, if any."""
    name = name.lower()
    if name in _UNPRINTED or _NOT_FRONT.match(name):
        return ""
    return "title" if _TITLE_NAME.match(name) else part_named_by(name)


def _counts_in_preamble(node: Node) -> bool:
    name = getattr(node, "macroname", "") or getattr(node, "environmentname", "")
    return bool(name and (name in _DEFINITIONS or _part(name)))


def _marked(text: str, size: str) -> str:
    """The text between marks that make it a separate paragraph in one type size."""
    return _PARAGRAPH + size + text.replace(_PARAGRAPH, _PARAGRAPH + size) + _PARAGRAPH


def _blocks(text: str) -> list[Block]:
    blocks = []
    for paragraph in text.split(_PARAGRAPH):
        lines = (_GAP.sub("", " ".join(_MARK.sub("", line).split())) for line in paragraph.split(_LINE))
        blocks.append([Line(line, _SIZES.get(paragraph[:1], 1)) for line in lines if line])
    return [block for block in blocks if block]


class _Typesetter:
    """Turns pylatexenc's nodes into text with marks for breaks and type sizes."""

    def __init__(self, source: str, file: str) -> None:
        self._file, self._expanded = file, 0
        self.titles: list[str] = []
        self.notes: list[str] = []
        self.included: list[str] = []
        self._definitions: dict[str, str] = {}
        self._lang = ""  # Of the last abstract, which its keywords are likely to share.
        self._symbols = latex2text.LatexNodes2Text()
        arguments = _WRAPPERS | _UNPRINTED | {name: "[{" for name in set(_COMMAND.findall(source)) if _part(name)}
        self._context = latexwalker.get_default_latex_context_db()
        self._context.add_context_category(
            "papers",
            macros=[MacroSpec(*spec) for spec in arguments.items()],
            environments=[EnvironmentSpec(*spec) for spec in _ENVIRONMENTS.items()],
            prepend=True,
        )

    def parse(self, source: str) -> list[Node]:
        return list(latexwalker.LatexWalker(source, self._context, tolerant_parsing=True).get_latex_nodes()[0])

    def text(self, nodes: Iterable[Node]) -> str:
        return "".join(map(self._node, nodes))

    def _node(self, node: Node) -> str:
        if isinstance(node, LatexCharsNode):
            return _BLANK_LINE.sub(_PARAGRAPH, node.chars)
        if isinstance(node, LatexGroupNode):
            return self.text(node.nodelist)
        if isinstance(node, LatexMathNode):  # A short one may be part of a term: "$k$-means", "CO$_2$".
            is_short = node.displaytype == "inline" and node.len <= _LONGEST_SYMBOL
            return re.sub(r"[_^\s]", "", self.text(node.nodelist)) if is_short else ""
        if isinstance(node, LatexEnvironmentNode):
            return self._environment(node.environmentname.rstrip("*"), node)
        if isinstance(node, LatexMacroNode):
            return self._command(node.macroname, node)
        return _SPECIALS.get(getattr(node, "specials_chars", ""), "")

    def _environment(self, name: str, node: Node) -> str:
        if _UNPRINTED_ENVIRONMENT.match(name):
            return ""
        text = self.text(node.nodelist)
        if part := _part(name):
            return self._front(part, name, text)
        heading = _marked(label_in(REFERENCES, ENGLISH), _HEADING) if name == "thebibliography" else ""
        return f"{_PARAGRAPH}{heading}{text}{_PARAGRAPH}"

    def _command(self, name: str, node: Node) -> str:
        arguments = [argument for argument in getattr(node.nodeargd, "argnlist", None) or () if argument]
        if (meaning := _CHARACTERS.get(name, self._definitions.get(name))) is not None:
            self._expanded += len(meaning)
            check_length(self._expanded, LONGEST_SOURCE, self._file)
            return meaning
        if name in _UNPRINTED:
            return ""
        if not arguments or len(name) == 1 or not name.isalpha():
            return self._symbol(node)
        text = self.text(arguments[-1:])
        if name in _DEFINITIONS:
            defined = arguments[0].latex_verbatim().strip("{\\} ")
            if len(arguments) == 2 and len(text) <= _LONGEST_DEFINITION and defined not in _HEADINGS:
                self._definitions[defined] = text
        elif name in _INCLUSIONS:
            self.included.append(text[:100])
        elif name == "footnote":
            self.notes.append(text)
        else:
            return self._printed(name, text)
        return ""

    def _symbol(self, node: Node) -> str:
        """An accented letter or a sign. pylatexenc fails on some that lack their argument."""
        try:
            return str(self._symbols.node_to_text(node))
        except (AttributeError, IndexError, KeyError, TypeError, ValueError):
            return ""

    def _printed(self, name: str, text: str) -> str:
        if part := _part(name):
            return self._front(part, name, text)
        if name in _HEADINGS or name == "caption":
            return _marked(text, _HEADING * (name in _HEADINGS))
        return f"{text}; " if name == "kwd" else text

    def _front(self, part: str, name: str, text: str) -> str:
        """An abstract or keywords, under the label that the class would print."""
        if part == "title":
            if "sub" in name.lower() and self.titles:
                self.titles[-1] = f"{self.titles[-1].rstrip(': ')}: {text}"
            else:
                self.titles.append(text)
            return ""
        words = " ".join(_MARK.sub(" ", text).split())
        if label_of(words):
            return _marked(text, _FRONT)
        self._lang = detect(words, self._lang if part == KEYWORDS else "") or ENGLISH
        if part == KEYWORDS:
            return _marked(f"{label_in(part, self._lang)}: {words}", _FRONT)
        return _marked(label_in(part, self._lang) + _PARAGRAPH + text, _FRONT)
