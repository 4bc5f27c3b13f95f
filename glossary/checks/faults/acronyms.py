"""An acronym that the translation defines, and then does not keep to."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....language.translation_checks.names import Kind, Name, find_names
from ..alignment.bitext import Sentence
from ..findings import DraftFault
from .reporting import Draft, Located, located


@dataclass(frozen=True)
class _Definition:
    """The translation's acronym for one of the source, and the segment that defines it."""

    acronym: Name
    segment: str


def abandoned_acronyms(draft: Draft) -> Iterator[Located]:
    """After "(CKD)" is translated as "(ERC)", each later "CKD" that stays, or that becomes a third acronym."""
    defined: dict[str, _Definition] = {}
    for pair in (pair for segment in draft for pair in segment):
        source, target = _acronyms(pair.source), _acronyms(pair.target)
        defined |= {was.key: _Definition(acronym, pair.segment) for was, acronym in _definitions(source, target)}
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
                right = definition.acronym.text
                message = f"Segment {definition.segment} defines the acronym as “{right}”, and this is “{now.text}”."
                yield located(DraftFault.ACRONYM, pair, [was.span], [now.span], message, right)


def _acronyms(sentence: Sentence) -> list[Name]:
    return [each for each in find_names(sentence.masked, sentence.lang) if each.kind in (Kind.ACRONYM, Kind.CODE)]


def _definitions(source: list[Name], target: list[Name]) -> Iterator[tuple[Name, Name]]:
    """Equal acronyms go together, and the others in their order if each side has as many."""
    left, right = ({each.key: each for each in side if each.is_defined} for side in (source, target))
    yield from ((left[key], right[key]) for key in left.keys() & right.keys())
    own, other = [left[key] for key in left if key not in right], [right[key] for key in right if key not in left]
    own = own or list({each.key: each for each in source if each.key not in right}.values())
    if len(own) == len(other):
        yield from zip(own, other, strict=True)
