"""An acronym that the translation defines, and then does not keep to."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....language.text import Span
from ....language.translation_checks.names import Kind, Name, find_names
from ..alignment.bitext import Sentence
from ..alignment.words import SentencePair
from ..findings import DraftFault
from .reporting import Draft, Located, located

_SHARED_LETTERS = 2


@dataclass(frozen=True)
class _Definition:
    """The translation's acronym for one of the source, and the segment that defines it."""

    acronym: Name
    segment: str


def abandoned_acronyms(draft: Draft) -> Iterator[Located]:
    """After "(CKD)" is translated as "(ERC)", each later "CKD" that stays, or that becomes a third acronym."""
    defined: dict[str, _Definition] = {}
    own: dict[str, list[Name]] = {}  # By segment: those that the translation defines where the source has none.
    for pair in (pair for segment in draft for pair in segment):
        source, target = _acronyms(pair.source), _acronyms(pair.target)
        defined |= {was.key: _Definition(acronym, pair.segment) for was, acronym in _definitions(source, target)}
        if not source:
            yield from _variants(pair, target, own.get(pair.segment, []))
            own.setdefault(pair.segment, []).extend(each for each in target if each.is_defined)
        expected = {defined[each.key].acronym.key if each.key in defined else each.key for each in source}
        strays = [each for each in target if not each.is_defined and each.key not in expected]
        uses = [each for each in source if not each.is_defined]
        for was in (each for each in uses if each.key in defined):
            definition = defined[was.key]
            kept = sum(each.key == definition.acronym.key and not each.is_defined for each in target)
            if kept >= sum(each.key == was.key for each in uses):
                continue
            # Another acronym of the source may have been translated with no definition, and explain a stray one.
            has_rival = any(each.key not in defined and not each.is_in(pair.target.masked) for each in source)
            if now := next((each for each in strays if each.key == was.key or not has_rival), None):
                strays.remove(now)
                yield _finding(pair, [was.span], now, definition)


def _variants(pair: SentencePair, target: list[Name], earlier: list[Name]) -> Iterator[Located]:
    """Where the source has no acronym, one that follows a definition of the translation's and is like it."""
    definitions = [*earlier, *(each for each in target if each.is_defined)]
    for now in (each for each in target if all(each.key != defined.key for defined in definitions)):
        if alike := next((each for each in definitions if len({*each.key} & {*now.key}) >= _SHARED_LETTERS), None):
            yield _finding(pair, [], now, _Definition(alike, pair.segment))


def _finding(pair: SentencePair, source: list[Span], now: Name, definition: _Definition) -> Located:
    right = definition.acronym.text
    message = f"Segment {definition.segment} defines the acronym as “{right}”, and this is “{now.text}”."
    return located(DraftFault.ACRONYM, pair, source, [now.span], message, right)


def _acronyms(sentence: Sentence) -> list[Name]:
    return [each for each in find_names(sentence.masked, sentence.lang) if each.kind in (Kind.ACRONYM, Kind.CODE)]


def _definitions(source: list[Name], target: list[Name]) -> Iterator[tuple[Name, Name]]:
    """Equal acronyms go together, and the others in their order if each side has as many."""
    left, right = ({each.key: each for each in side if each.is_defined} for side in (source, target))
    yield from ((left[key], right[key]) for key in left.keys() & right.keys())
    own, other = [left[key] for key in left if key not in right], [right[key] for key in right if key not in left]
    letters = {letter for each in other for letter in each.key}
    own = own or list({each.key: each for each in source if each.key not in right and letters & {*each.key}}.values())
    if len(own) == len(other):
        yield from zip(own, other, strict=True)
