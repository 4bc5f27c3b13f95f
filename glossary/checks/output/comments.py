"""A copy of a Word document, with a comment on the words of each finding."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate

from ....core.errors import InputError
from ....ingest.readers.documents.manuscript import word_paragraphs
from ....ingest.readers.documents.word.commenting import Comment, Place, commented
from ....ingest.readers.documents.word.text import WordParagraph, WordText, read_word
from ....ingest.readers.memories.word_table import units_and_cells
from ....ranker.evidence.snippets import Snippet
from ...forms import one_line
from ..findings import DraftFinding
from .remarks import AUTHOR, letters_of, remark_lines


def with_comments(data: bytes, findings: Iterable[DraftFinding]) -> bytes:
    """The checked DOCX file with a comment for each finding. Its text and formatting stay as they are.

    Word has no comments in headers and footers, so a finding there goes on the body's first word, with its sentence.
    """
    if not data.startswith(b"PK\x03\x04"):
        raise InputError("comments can only be added to a DOCX file; choose the format xlsx, tsv or json")
    text = read_word(data, "")
    letters = _Letters(text)
    return commented(text.package, [letters.comment(finding) for finding in findings], AUTHOR)


class _Letters:
    """The letters and digits of a whole document as one string, in which a finding's sentence is sought."""

    def __init__(self, text: WordText) -> None:
        self._paragraphs = [*text.body, *text.notes, *text.margins]
        pieces = [letters_of("".join(piece.run.text for piece in each.pieces)) for each in self._paragraphs]
        self._letters, self._starts = "".join(pieces), [0, *accumulate(map(len, pieces))]
        self._margins = self._starts[len(text.body) + len(text.notes)]
        if not self._margins:
            raise InputError("the document has no text to comment on")
        start_of = dict(zip(self._paragraphs, self._starts, strict=False))
        self._segments: dict[str, list[int]] = defaultdict(list)  # Where each may start: tables can share ids.
        for unit, cells in units_and_cells(text):
            self._segments[unit.id] += [start_of[cell[0]] for cell in reversed(cells.values()) if cell]
        if not self._segments:
            self._segments |= {str(number): [start_of[each]] for number, each in enumerate(word_paragraphs(text), 1)}

    def comment(self, finding: DraftFinding) -> Comment:
        """A finding that is not on words of this document goes on its segment's first word, and quotes its sentence."""
        snippet, lines = finding.target if finding.target.text else finding.source, remark_lines(finding)
        starts = self._segments.get(finding.segment) or [0]
        found = self._find(snippet, starts)
        if found is None or found[0] >= self._margins:
            start = starts[0] if starts[0] < self._margins else 0
            where = "In a header or footer: " if found or starts[0] >= self._margins else ""
            lines += [f"{where}“{one_line(snippet.text)}”"] if snippet.text else []
            found = start, start + max(1, len(letters_of(self._paragraph(start)[0].text.partition(" ")[0])))
        paragraph, offset = self._paragraph(found[0])
        places = [
            Place(piece.element, at)
            for piece in paragraph.pieces
            for at, character in enumerate(piece.run.text)
            for _ in letters_of(character)
        ][found[0] - offset : found[1] - offset]
        return Comment(lines, paragraph.part, places[0], places[-1])

    def _find(self, snippet: Snippet, starts: list[int]) -> tuple[int, int] | None:
        """The letters of the first mark, or else of the whole sentence, where that is nearest after a start."""
        sentence = letters_of(snippet.text)
        hits = [(at - start, at) for start in starts if (at := self._letters.find(sentence, start)) >= 0]
        at = min(hits, key=lambda hit: hit[0])[1] if hits else self._letters.rfind(sentence)
        if not sentence or at < 0:
            return None
        start, end = snippet.marks[0] if snippet.marks else (0, len(snippet.text))
        first = min(len(letters_of(snippet.text[:start])), len(sentence) - 1)
        return at + first, at + max(len(letters_of(snippet.text[:end])), first + 1)

    def _paragraph(self, letter: int) -> tuple[WordParagraph, int]:
        """The paragraph that has a letter, and where it starts."""
        number = bisect_right(self._starts, letter, hi=len(self._paragraphs)) - 1
        return self._paragraphs[number], self._starts[number]
