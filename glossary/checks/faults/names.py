"""What a translation must copy: names of genes, drugs and cited authors, formulas, placeholders and addresses."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Hamming

from ....language.analyzers import ENGLISH
from ....language.frequencies import zipf
from ....language.translation_checks.literals import literals
from ....language.translation_checks.names import Kind, Name, find_names, has_drug, is_borrowed, is_international
from ..alignment.bitext import Sentence
from ..alignment.words import SentencePair
from ..findings import DraftFault
from .reporting import Draft, Located, located

_SHORTEST_ACRONYM = 3  # Two letters are alike by chance.


def changed_literals(draft: Draft) -> Iterator[Located]:
    """The placeholders and addresses that one side of a segment has more often than the other."""
    for segment in draft:
        found = [[list(literals(side.text)) for side in pair.sides] for pair in segment]
        source, target = (Counter(text for sides in found for _, text in sides[i]) for i in (0, 1))
        for pair, (left, right) in zip(segment, found, strict=True):
            dropped = [span for span, text in left if source[text] > target[text]]
            added = [span for span, text in right if target[text] > source[text]]
            if dropped or added:
                yield located(DraftFault.PLACEHOLDER, pair, dropped, added)


def changed_names(draft: Draft) -> Iterator[Located]:
    """A name that another of its kind replaces, and a drug or a cited author that is gone."""
    for segment in draft:
        sources, targets = zip(*(pair.sides for pair in segment), strict=True)
        for pair in segment:
            dropped, added = _unmatched(pair.source, targets), _unmatched(pair.target, sources)
            for was in dropped:
                if now := next((each for each in added if _replaces(each, was, pair)), None):
                    added.remove(now)
                    suggestion = "" if was.kind is Kind.DRUG else pair.source.text[slice(*was.span)]
                    yield located(DraftFault.NAME, pair, [was.span], [now.span], suggestion=suggestion)
                elif pair.target.keys and _must_stay(was, added, pair):
                    yield located(DraftFault.NAME, pair, [was.span], [])


def _unmatched(sentence: Sentence, others: Sequence[Sentence]) -> list[Name]:
    """The names of a sentence that the other side of its segment lacks."""
    text = " ".join(each.masked for each in others)
    names = find_names(sentence.masked, sentence.lang)
    return [each for each in names if not (has_drug(text, each.text) if each.kind is Kind.DRUG else each.is_in(text))]


def _replaces(now: Name, was: Name, pair: SentencePair) -> bool:
    """Acronyms and the names of places are translated, so those count only where no translation explains the change."""
    kinds = {was.kind, now.kind}
    if kinds <= {Kind.ACRONYM, Kind.FORMULA, Kind.CODE}:
        if sorted(was.key.lower()) == sorted(now.key.lower()):  # "mRNA" and "ARNm"
            return False
        if Kind.ACRONYM not in kinds:
            return not _may_translate(now, was)
        if len(was.key) != len(now.key) or len(was.key) < _SHORTEST_ACRONYM or was.is_defined or now.is_defined:
            return False
        is_slip = 2 * Hamming.distance(was.key, now.key) <= len(was.key)
        return is_slip or is_borrowed(now.key, pair.source.lang, pair.target.lang)
    if kinds <= {Kind.AUTHOR, Kind.PROPER} and Kind.PROPER in kinds:
        is_known = zipf(now.text, pair.source.lang) > 0
        return is_known and all(is_international(each.text, pair.source.lang, pair.target.lang) for each in (was, now))
    return len(kinds) == 1


def _may_translate(now: Name, was: Name) -> bool:
    """Whether two codes have the same digits, and may abbreviate one term in two languages: "T2D" and "DM2"."""
    digits = [sorted(filter(str.isdigit, each.key)) for each in (was, now)]
    is_reordered = was.key[-1].isdigit() != now.key[-1].isdigit()
    return Kind.FORMULA not in (was.kind, now.kind) and digits[0] == digits[1] and (is_reordered or now.is_defined)


def _must_stay(name: Name, added: Sequence[Name], pair: SentencePair) -> bool:
    """Other scripts transcribe drugs and authors, and any language may spell out a formula or translate an acronym."""
    if name.kind is Kind.CODE:
        return not any(each.kind is Kind.ACRONYM for each in added)
    is_latin = all(2 * sum(map(str.isascii, side.masked)) > len(side.masked) for side in pair.sides)
    return is_latin and (name.kind is Kind.AUTHOR or (name.kind is Kind.DRUG and pair.source.lang.code == ENGLISH))
