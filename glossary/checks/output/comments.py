"""A copy of a Word document, with a comment on each finding."""

from collections.abc import Iterable
from copy import deepcopy
from io import BytesIO
from typing import cast
from unicodedata import normalize

from docx import Document
from docx.document import Document as WordDocument
from docx.oxml.ns import qn
from docx.oxml.text.run import CT_R, CT_Text
from docx.text.run import Run

from ....core.errors import InputError
from ....ingest.readers.documents.docx import printout
from ....ranker.evidence.snippets import Snippet
from ...forms import one_line
from ..findings import DraftFinding

_AUTHOR = "termclue"
_UNSEEN = (qn("w:del"), qn("w:moveFrom"), "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback")


def with_comments(data: bytes, findings: Iterable[DraftFinding]) -> bytes:
    """The document's text and formatting stay as they are. A finding that is not in its body goes on its first word."""
    if not data.startswith(b"PK\x03\x04"):
        raise InputError("comments can only be added to a DOCX file; choose the format xlsx, tsv or json")
    printout(data, "")  # Refuses a damaged or oversized file.
    document, out = Document(BytesIO(data)), BytesIO()
    body = _Body(document)
    if not body.letters:
        raise InputError("the document has no text to comment on")
    segment, start, end = "", 0, 0
    for finding in findings:
        snippet = finding.target if finding.target.text else finding.source
        sentence, lines = _letters(snippet.text), _lines(finding)
        # Findings are in order, which tells apart the sentences that a document repeats.
        at = body.letters.find(sentence, start if finding.segment == segment else end)
        if sentence and (at := at if at >= 0 else body.letters.find(sentence)) >= 0:
            segment, start, end = finding.segment, at, at + len(sentence)
            first, last = _marked(snippet)
            runs = body.runs(at + first, at + last)
        else:
            runs, lines = body.runs(0, 1), [*lines, f"“{snippet.text}”"] if snippet.text else lines
        document.add_comment(runs, "\n".join(map(one_line, lines)), _AUTHOR, "tc")
    document.save(out)
    return out.getvalue()


def _lines(finding: DraftFinding) -> list[str]:
    advice = [f"Suggested for “{finding.term}”: {finding.suggestion}"] if finding.suggestion != finding.term else []
    quoted = [f"“{each.translation.text}” ({each.link or each.title})" for each in finding.evidence]
    return [finding.message, *(advice if finding.suggestion else []), *quoted]


def _marked(snippet: Snippet) -> tuple[int, int]:
    """Where the first mark, or else the whole text, starts and ends among the snippet's letters."""
    start, end = snippet.marks[0] if snippet.marks else (0, len(snippet.text))
    first = len(_letters(snippet.text[:start]))
    return first, max(len(_letters(snippet.text[:end])), first + 1)


def _letters(text: str) -> str:
    """Letters and digits alone, without accents, since reading a document changes its spaces and hyphens."""
    return "".join(filter(str.isalnum, normalize("NFKD", text)))


class _Body:
    """The letters of a document's body, and the text element and offset of each."""

    def __init__(self, document: WordDocument) -> None:
        self._document = document
        elements = [t for t in document.element.iter(qn("w:t")) if next(t.iterancestors(*_UNSEEN), None) is None]
        self.letters = "".join(_letters(element.text or "") for element in elements)
        self._places = [
            (cast(CT_Text, element), offset)
            for element in elements
            for offset, character in enumerate(element.text or "")
            for _ in _letters(character)
        ]

    def runs(self, start: int, end: int) -> list[Run]:
        """The first and the last run of these letters, cut so that they hold no more."""
        last = min(end, len(self._places)) - 1
        self._cut(last, after=True)
        self._cut(start, after=False)
        parent = self._document._body
        return [Run(cast(CT_R, self._places[letter][0].getparent()), parent) for letter in (start, last)]

    def _cut(self, letter: int, *, after: bool) -> None:
        """Splits a letter's run in two, with the same formatting, before or after the letter."""
        element, offset = self._places[letter]
        text, offset, run = element.text or "", offset + after, element.getparent()
        if run is None or not 0 < offset < len(text):
            return
        tail_run, tail = run.makeelement(run.tag, dict(run.attrib)), deepcopy(element)
        tail_run.extend([*map(deepcopy, run.findall(qn("w:rPr"))), tail, *element.itersiblings()])
        run.addnext(tail_run)
        for each, part in ((element, text[:offset]), (tail, text[offset:])):
            each.text = part
            each.set(qn("xml:space"), "preserve")
        for i in range(letter, len(self._places)):
            if self._places[i][0] is not element:
                break
            if self._places[i][1] >= offset:
                self._places[i] = tail, self._places[i][1] - offset
