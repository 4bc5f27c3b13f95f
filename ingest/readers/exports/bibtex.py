"""BibTeX and BibLaTeX, typed or exported by Scopus, Web of Science and Zotero."""

import re
from collections.abc import Iterator

from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import split_multiple_persons_names
from bibtexparser.model import DuplicateBlockKeyBlock, DuplicateFieldKeyBlock, Entry, ParsingFailedBlock
from pylatexenc.latex2text import LatexNodes2Text, MacroTextSpec, get_default_latex_context_db

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.decoding import decode
from ..fields import find_year, first, listed_references, lists_by_tag, texts_by_tag

_LATEX = get_default_latex_context_db()
_LATEX.add_context_category("accents", [MacroTextSpec("i", "i"), MacroTextSpec("j", "j")], prepend=True)
_CONVERTER = LatexNodes2Text(_LATEX)
# Exports leave these signs unescaped. A pair of dollars that hugs its content is mathematics.
_BARE = re.compile(r"\\.|\$[^\s$](?:[^$]*[^\s$])?\$(?!\d)|([%&#$])")


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """A paper for each entry. Its key is not taken as an id, since "garcia2019" is many papers' key."""
    for block in parse_string(decode(data, name)).blocks:
        line = (block.start_line or 0) + 1
        entry = (
            block.ignore_error_block if isinstance(block, DuplicateBlockKeyBlock | DuplicateFieldKeyBlock) else block
        )
        if isinstance(entry, Entry):
            paper = _paper(entry)
            yield paper if paper.title or paper.abstract else Problem(name, f"the entry {entry.key} has no title", line)
        elif isinstance(entry, ParsingFailedBlock):
            yield Problem(name, "the entry is truncated, or its braces or quotes do not match", line)


def _paper(entry: Entry) -> Paper:
    def raw(*names: str) -> list[str]:
        return [str(field.value) for name in names for field in entry.fields if field.key.lower() == name]

    def texts(*names: str) -> list[str]:
        return list(map(_unicode, raw(*names)))

    titles = texts("title", "origtitle", "titleaddon")
    return Paper(
        lang=first(texts("language", "langid")),
        year=find_year(first(raw("year", "date"))),
        authors=tuple(_unicode(n) for n in split_multiple_persons_names(first(raw("author"))) if n != "others"),
        source=first(texts("journal", "journaltitle", "booktitle")),
        title=texts_by_tag(("", title) for title in [": ".join(titles[:1] + texts("subtitle")), *titles[1:]]),
        abstract=texts_by_tag(("", abstract) for abstract in texts("abstract")),
        # Beside `author_keywords`, Scopus's `keywords` are the database's own.
        keywords=lists_by_tag(("", line) for line in texts("author_keywords") or texts("keywords", "keyword")),
        references=listed_references(first(raw("references"))),
        doi=re.sub(r"[{}\\]", "", first(raw("doi"))),
        url=re.sub(r"[{}\\]", "", first(raw("url"))),
    )


def _unicode(latex: str) -> str:
    latex = " ".join(latex.split())
    if re.search(r"[\\$~]|--|``|''", latex):  # The converter is slow, and most values need none.
        return str(_CONVERTER.latex_to_text(_BARE.sub(lambda found: "\\" + found[1] if found[1] else found[0], latex)))
    return latex.replace("{", "").replace("}", "")
