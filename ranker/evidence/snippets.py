"""Short quotations from a paper, with a term marked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from unicodedata import normalize

from ...core.fields import Document, split_field
from ...language.analyzers import Analyzer, Role, analyzer
from ...language.text import PARAGRAPH, TOKEN, flatten

_MARGIN = 110  # Characters quoted on each side of the term, at most.
_BLOCK = 1500  # Characters read at a time, so that a long text is read only where the term may be.
_SENTENCE_ENDS = (". ", "? ", "! ", f"{PARAGRAPH} ")
_AFTER_SENTENCE = re.compile(f" (?<=[.?!{PARAGRAPH}] )")

Span = tuple[int, int]


@dataclass(frozen=True)
class Snippet:
    """Part of a field's text. Each mark is the start and the end of a match, in characters."""

    field: str
    text: str
    marks: tuple[Span, ...]


def find_snippet(document: Document, field: str, keys: Sequence[str], prefixes: Sequence[str] = ()) -> Snippet | None:
    """The first place in a field that holds one of the keys, or a word that starts with one of the prefixes."""
    lang, pieces = analyzer(split_field(field)[1]), document.texts(field)
    if field.startswith("keywords"):
        pieces = ("; ".join(pieces),)
    hints = [list(map(_skeleton, together)) for together in (*map(_hints, keys), *([prefix] for prefix in prefixes))]

    def may_hold(text: str) -> bool:
        holds = _skeleton(text).__contains__
        return any(all(map(holds, together)) for together in hints)

    for piece in pieces:
        for block, cut_before, cut_after in _blocks(piece):
            if may_hold(block):
                text = "… " * cut_before + flatten(block) + " …" * cut_after
                for sentence in filter(may_hold, _AFTER_SENTENCE.split(text)):
                    if marks := find_marks(sentence, lang, keys, prefixes):
                        return quote(field, sentence, marks)
    return None


def _hints(key: str) -> list[str]:
    """The starts of a key's long words, short enough for the spelling rules not to have changed them."""
    words = key.split(" ")
    return [word[: max(len(word) - 3, 2)][:5] for word in [w for w in words if len(w) > 3] or [max(words, key=len)]]


def _skeleton(text: str) -> bytes:
    """The ASCII of `fold(text)`, which is much quicker to make and enough to rule a stretch of text out."""
    return normalize("NFKD", text).casefold().replace("œ", "oe").replace("æ", "ae").encode("ascii", "ignore")


def find_marks(text: str, lang: Analyzer, keys: Sequence[str], prefixes: Sequence[str] = ()) -> list[Span]:
    """Where a flattened text holds the keys, from left to right and without overlaps."""
    words, spans = spanned_keys(text, lang)
    phrases = sorted((key.split(" ") for key in keys), key=len, reverse=True)
    firsts, starts = {phrase[0] for phrase in phrases}, tuple(prefixes)
    marks: list[Span] = []
    for i, word in enumerate(words):
        if (word in firsts or word.startswith(starts)) and (not marks or marks[-1][1] <= spans[i][0]):
            length = next((len(p) for p in phrases if words[i : i + len(p)] == p), int(word.startswith(starts)))
            if length:
                marks.append((spans[i][0], spans[i + length - 1][1]))
    return marks


def spanned_keys(text: str, lang: Analyzer) -> tuple[list[str], list[Span]]:
    """`Analyzer.keys` of a flattened text, and where each stands in it."""
    words, spans, end = [], [], -1
    for token in TOKEN.findall(f" {text}"):
        end += len(token)
        word, role = lang.read(token)
        if role <= Role.BREAK:
            words.append(word)
            spans.append((end - len(token) + (token[0] == " "), end))
    return words, spans


def quote(field: str, text: str, marks: Sequence[Span]) -> Snippet:
    """The sentence around the first mark, shortened if it is long."""
    first, last = marks[0]
    start = max((text.rfind(end, 0, first) + 2 for end in _SENTENCE_ENDS if end in text[:first]), default=0)
    end = min((text.find(end, last) + 1 for end in _SENTENCE_ENDS if end in text[last:]), default=len(text))
    before = after = ""
    if first - start > _MARGIN:
        start, before = min(text.find(" ", first - _MARGIN) + 1 or first, first), "… "
    if end - last > _MARGIN:
        end, after = max(text.rfind(" ", 0, last + _MARGIN), last), " …"
    shift = len(before) - start
    shown = tuple((a + shift, b + shift) for a, b in marks if b <= end)
    return Snippet(field, (before + text[start:end]).removesuffix(f" {PARAGRAPH}") + after, shown)


def _blocks(text: str) -> Iterator[tuple[str, bool, bool]]:
    """Stretches that end with a sentence, and whether each had to be cut from the text before and after it."""
    start, cut_before = 0, False
    while len(text) - start > 2 * _BLOCK:
        ends = [text.find(end, start + _BLOCK, start + 2 * _BLOCK) for end in (". ", ".\n")]
        cut_after = max(ends) < 0
        end = start + 2 * _BLOCK if cut_after else max(ends) + 1
        yield text[start:end], cut_before, cut_after
        start, cut_before = end - _MARGIN * cut_after, cut_after  # Overlap, so that no term is lost in the cut.
    yield text[start:], cut_before, False
