"""A document and its translation, aligned sentence by sentence into a translation memory."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ....core.errors import InputError, Problem
from ....glossary.checks.alignment.pairing import pair_paragraphs
from ....glossary.checks.alignment.words import SentencePair
from ....ingest.files.uploads import load
from ....ingest.library.record import Record
from ....ingest.readers.cleaning.tidy import tidy
from ....ingest.readers.documents.manuscript import whole_text
from ....ingest.readers.documents.words import length
from ....ingest.readers.memories.bilingual import is_bilingual_format
from ....ingest.readers.memories.units import Unit, papers
from ....language.analyzers import ENGLISH, analyzer
from ....language.detection import detect
from ....ranker.terms import Direction
from ..checks.draft_files import LONGEST_DRAFT

_MOST_LENGTH_RATIO = 2
_LEAST_MATCHED = 0.4  # Unrelated texts of one field reach about 0.2, and translations 0.6 or more.
_FEWEST_SHARED = 20  # Words, below which that share says little.


def read_pair(source: Path, translation: Path) -> Iterator[Record | Problem]:
    """The aligned sentences as a memory that is filed under the translation's path, or why there are none."""
    name = str(translation.resolve())
    try:
        for item in papers(_units(source, translation), name):
            yield item if isinstance(item, Problem) else Record(tidy(item), name, "pair")
    except InputError as error:
        yield error.problem


def _units(source: Path, translation: Path) -> list[Unit]:
    """The aligner is given no index, so that the same two files always make the same memory."""
    (left, source_lang), (right, target_lang) = _document(source), _document(translation)
    if (source_lang == ENGLISH) == (target_lang == ENGLISH):
        found = f"this is in {analyzer(target_lang).name}, and {source.name} in {analyzer(source_lang).name}"
        raise InputError(f"{found}; a pair needs English and one other language", str(translation))
    shorter, longer = sorted(sum(map(length, side)) for side in (left, right))
    if longer > _MOST_LENGTH_RATIO * shorter:
        message = (
            f"this and {source.name} are not one text in two languages: one is {longer / shorter:.1f} times as long"
        )
        raise InputError(message, str(translation))
    found_pairs, _ = pair_paragraphs(left, right, None, Direction(analyzer(source_lang), analyzer(target_lang)))
    pairs = [pair for pair in found_pairs if pair.source.words and pair.target.words]
    if _are_unrelated(pairs):
        raise InputError(f"this is no translation of {source.name}: their sentences do not match", str(translation))
    return [Unit(pair.segment, {source_lang: pair.source.text, target_lang: pair.target.text}) for pair in pairs]


def _document(path: Path) -> tuple[list[str], str]:
    """A document's paragraphs, and its language."""
    try:
        data = load(path)
    except OSError as error:
        raise InputError(f"this cannot be opened ({error.strerror})", str(path)) from error
    if is_bilingual_format(data, str(path)):
        raise InputError("this is a bilingual file or a table; index it alone, and not as half of a pair", str(path))
    paragraphs = whole_text(data, str(path), LONGEST_DRAFT)
    if not (lang := detect("\n".join(paragraphs))):
        raise InputError("the text is too short to tell its language", str(path))
    return paragraphs, lang


def _are_unrelated(pairs: Sequence[SentencePair]) -> bool:
    """Whether too few of the names, numbers and cognates that both texts have ever meet in aligned sentences."""
    expected = [pair.table.translations(pair.source.words) for pair in pairs]
    shared = {word for words in expected for word in words}
    matched = {word for pair, words in zip(pairs, expected, strict=True) for word in words & set(pair.target.words)}
    return len(shared) >= _FEWEST_SHARED and len(matched) < _LEAST_MATCHED * len(shared)
