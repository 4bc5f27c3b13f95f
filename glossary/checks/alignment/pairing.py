"""Sentence alignment of the segments of one file, or of the paragraphs of two."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ....core.progress import track
from ....language.analyzers import Analyzer
from ....language.translation_checks.literals import as_written
from ....ranker.terms import Direction
from ....store.protocol import Store
from ..findings import DraftFault, DraftFinding
from .beads import Paragraphs, align
from .bitext import Segment, Sentence
from .word_table import WordTable
from .words import SentencePair

_LONGEST_SENTENCE = 2000  # Characters. A longer run of text with no full stop is cut, to bound the word alignment.
_FEWEST_WORDS = 5  # Of a paragraph that is reported as left out. A shorter one may be a byline or a label.


def pair_segments(segments: Sequence[Segment], store: Store | None, direction: Direction) -> list[SentencePair]:
    """The sentences of each segment, aligned."""
    sources = [_sentences(each.source, direction.source, each.is_term) for each in segments]
    targets = [_sentences(each.target, direction.target, each.is_term) for each in segments]
    table = WordTable.of(store, direction, _words(sources), _words(targets))
    return [
        SentencePair(segment.id, *_sides(source, target, rows, columns, direction), table, segment.is_term)
        for segment, source, target in track(zip(segments, sources, targets, strict=True), "Aligning", len(segments))
        for rows, columns in align([source], [target], table)
    ]


def pair_paragraphs(
    source: Sequence[str], target: Sequence[str], store: Store | None, direction: Direction
) -> tuple[list[SentencePair], dict[SentencePair, DraftFinding]]:
    """The sentences of two texts, aligned, and the source's paragraphs that have no translation.

    A segment is a paragraph of the translation, numbered from 1.
    """
    left = [_sentences(text, direction.source) for text in source]
    right = [_sentences(text, direction.target) for text in target]
    table = WordTable.of(store, direction, _words(left), _words(right))
    sources, targets = (list(chain.from_iterable(side)) for side in (left, right))
    source_paragraph, target_paragraph = (
        [number for number, paragraph in enumerate(side) for _ in paragraph] for side in (left, right)
    )
    beads = align(left, right, table)
    translated = {source_paragraph[i] for rows, columns in beads if columns for i in rows}
    pairs, omitted, reported = [], {}, set()
    for rows, columns in beads:
        segment = str(target_paragraph[min(columns.start, len(targets) - 1)] + 1)
        if columns or source_paragraph[rows.start] in translated:
            pairs.append(SentencePair(segment, *_sides(sources, targets, rows, columns, direction), table))
        elif (number := source_paragraph[rows.start]) not in reported:
            reported.add(number)
            whole, nothing = Sentence.joined(left[number], direction.source), Sentence.of("", direction.target)
            pairs.append(pair := SentencePair(segment, whole, nothing, table))
            if len(whole.words) >= _FEWEST_WORDS:
                message = f"Paragraph {number + 1} of the source has no translation."
                omitted[pair] = DraftFinding(
                    DraftFault.MISSING, segment, "", "", "", message, whole.snippet(), nothing.snippet()
                )
    return pairs, omitted


def _sides(
    sources: Sequence[Sentence], targets: Sequence[Sentence], rows: range, columns: range, direction: Direction
) -> tuple[Sentence, Sentence]:
    return (
        Sentence.joined(sources[rows.start : rows.stop], direction.source),
        Sentence.joined(targets[columns.start : columns.stop], direction.target),
    )


def _sentences(text: str, lang: Analyzer, is_term: bool = False) -> list[Sentence]:
    text = as_written(text)
    whole = [text] if is_term else [text[start:end] for start, end in lang.sentence_spans(text)]
    return [Sentence.of(piece, lang) for sentence in whole for piece in _pieces(sentence)]


def _pieces(sentence: str) -> Iterator[str]:
    start = 0
    while len(sentence) - start > _LONGEST_SENTENCE:
        end = sentence.rfind(" ", start, start + _LONGEST_SENTENCE) + 1 or start + _LONGEST_SENTENCE
        yield sentence[start:end].strip()
        start = end
    yield sentence[start:]


def _words(paragraphs: Paragraphs) -> Iterable[str]:
    return (word for paragraph in paragraphs for sentence in paragraph for word in sentence.words)
