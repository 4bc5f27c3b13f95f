"""Short quotations from a paper, with a term marked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from unicodedata import normalize

from ...core.fields import Document, split_field
from ...language.analyzers import Analyzer, Role, analyzer
from ...language.text import Span, flatten, has_unspaced, sentence_spans

_MARGIN = 110  # Characters quoted on each side of the term, at most.
_BLOCK = 1500  # Characters read at a time, so that a long text is read only where the term may be.
_UNSPACED_MARGIN = 45  # The margin in Chinese and Japanese, where a character says more.
_BLOCK_ENDS = (". ", ".\n", "。", "．")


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
    may_hold = _quick_test(lang, tuple(keys), tuple(prefixes))
    for piece in filter(None, pieces):
        for block, cut_before, cut_after in _blocks(piece):
            if may_hold(block):
                text = "… " * cut_before + flatten(block, full_width=True) + " …" * cut_after
                for sentence in filter(may_hold, (text[start:end] for start, end in sentence_spans(text))):
                    if marks := find_marks(sentence, lang, keys, prefixes):
                        return quote(field, sentence, marks)
    return None


@lru_cache(64)  # A key is sought in many fields in a row.
def _quick_test(lang: Analyzer, keys: tuple[str, ...], prefixes: tuple[str, ...]) -> Callable[[str], bool]:
    """A prefilter that rejects most texts that contain none of the keys, without tokenising them."""
    characters = [set(filter(has_unspaced, key)) - {"ー"} for key in (*keys, *prefixes)]
    hints = [list(map(_skeleton, together)) for together in (*map(_hints, keys), *([prefix] for prefix in prefixes))]

    def has_characters(text: str) -> bool:
        held = {lang.read(character)[0] for character in set(text)}
        return any(wanted <= held for wanted in characters)

    def has_hints(text: str) -> bool:
        holds = _skeleton(text).__contains__
        return any(all(map(holds, together)) for together in hints)

    if any(characters):
        return has_characters
    return has_hints if lang.has_file else bool  # A lemma need not start as its forms do.


def _hints(key: str) -> list[str]:
    """Prefixes of a key's long words, cut short enough that every inflected form starts with them."""
    words = key.split(" ")
    return [word[: max(len(word) - 3, 2)][:5] for word in [w for w in words if len(w) > 3] or [max(words, key=len)]]


def _skeleton(text: str) -> bytes:
    """The ASCII characters of `fold(text)`: a fast approximation of it, for the prefilter."""
    if text.isascii():
        return text.encode().lower()
    bare = normalize("NFKD", text).casefold().replace("œ", "oe").replace("æ", "ae").replace("ı", "i")
    return bare.encode("ascii", "ignore")


def find_marks(text: str, lang: Analyzer, keys: Sequence[str], prefixes: Sequence[str] = ()) -> list[Span]:
    """Where a flattened text holds the keys, from left to right and without overlaps."""
    words, spans = _spanned_units(text, lang)
    whole = [*keys, *(prefix for prefix in prefixes if lang.units(prefix) != prefix)]
    phrases = sorted((lang.units(key).split(" ") for key in whole), key=len, reverse=True)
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
    words, spans, end, read, last_kept = [], [], -1, lang.read, Role.BREAK
    for token in lang.tokenize(text.replace("…", ".")):  # Flattening would make three characters of it.
        end += len(token)
        word, role = read(token)
        if role <= last_kept:
            words.append(word)
            spans.append((end - len(token) + (token[0] == " "), end))
    return words, spans


def _spanned_units(text: str, lang: Analyzer) -> tuple[list[str], list[Span]]:
    """`spanned_keys`, split into `Analyzer.units`. A word's last unit extends to the end of the written word."""
    words, word_spans = spanned_keys(text, lang)
    if list(map(lang.units, words)) == words:
        return words, word_spans
    units: list[str] = []
    spans: list[Span] = []
    for word, (start, end) in zip(words, word_spans, strict=True):
        parts = lang.units(word).split(" ")
        units += parts
        spans += pairwise([*range(start, start + len(parts)), end])
    return units, spans


def quote(field: str, text: str, marks: Sequence[Span]) -> Snippet:
    """The sentence around the first mark, shortened if it is long."""
    first, last = marks[0]
    sentences = list(sentence_spans(text))
    start = max((start for start, _ in sentences if start <= first), default=0)
    end = min((end for _, end in sentences if end >= last), default=len(text))
    unspaced = has_unspaced(text[max(first - 10, 0) : last + 10])
    margin = _UNSPACED_MARGIN if unspaced else _MARGIN
    before = after = ""
    if first - start > margin:
        start, before = first - margin if unspaced else min(text.find(" ", first - margin) + 1 or first, first), "… "
    if end - last > margin:
        end, after = last + margin if unspaced else max(text.rfind(" ", 0, last + margin), last), " …"
    shift = len(before) - start
    shown = tuple((a + shift, b + shift) for a, b in marks if b <= end)
    return Snippet(field, before + text[start:end] + after, shown)


def _blocks(text: str) -> Iterator[tuple[str, bool, bool]]:
    """Splits a long text at sentence ends. Yields each block, and whether it starts and ends in mid-sentence."""
    start, cut_before = 0, False
    while len(text) - start > 2 * _BLOCK:
        ends = [text.find(end, start + _BLOCK, start + 2 * _BLOCK) for end in _BLOCK_ENDS]
        cut_after = max(ends) < 0
        end = start + 2 * _BLOCK if cut_after else max(ends) + 1
        yield text[start:end], cut_before, cut_after
        start, cut_before = end - _MARGIN * cut_after, cut_after  # Overlap, so that no term is lost in the cut.
    yield text[start:], cut_before, False
