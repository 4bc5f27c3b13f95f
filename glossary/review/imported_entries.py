"""The entries that imports have brought. A later version of an entry updates it, and erases none of its fields."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

from ...language.analyzers import ENGLISH
from ..forms import one_line
from .concepts import Concept, ConceptTerm, Field, language_of
from .decisions import Description, PairKey
from .identity import term_key


def current(imports: Iterable[Sequence[Concept]]) -> list[Concept]:
    """The entries after these imports, the oldest import first."""
    return reduce(updated, imports, [])


def updated(entries: Sequence[Concept], incoming: Sequence[Concept]) -> list[Concept]:
    """The entries after one more import.

    An incoming entry updates one earlier entry with which it shares a pair, unless their domains differ. Two entries of
    one import always stay two.
    """
    if not entries:
        return list(incoming)
    holders = defaultdict(list)
    for position, entry in enumerate(entries):
        for link in _links(entry):
            holders[link].append(position)
    matches = sorted(
        (-likeness, new, old)
        for new, entry in enumerate(incoming)
        for old in {position for link in _links(entry) for position in holders.get(link, ())}
        if (likeness := _likeness(entries[old], entry))
    )
    result, unmatched, taken = list(entries), dict(enumerate(incoming)), set()
    for _, new, old in matches:
        if new in unmatched and old not in taken:
            taken.add(old)
            result[old] = _merged(entries[old], unmatched.pop(new))
    return [*result, *unmatched.values()]


def descriptions(entries: Iterable[Concept], lang: str) -> dict[PairKey, Description]:
    """The definition and domain of each pair that has either. Those of several concepts are parted by bars."""
    holders = defaultdict(list)
    for entry in entries:
        if entry.definition(lang) or entry.domain:
            for english, foreign in entry.pairs(lang):
                holders[term_key(english.text, ENGLISH), term_key(foreign.text, lang)].append((english, foreign, entry))
    return {
        keys: Description(
            found[0][0].text,
            found[0][1].text,
            _parted(entry.definition(lang) for *_, entry in found),
            _parted(entry.domain for *_, entry in found),
        )
        for keys, found in holders.items()
    }


def _parted(texts: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(filter(None, map(one_line, texts))))


def _links(entry: Concept) -> set[tuple[str, str, str]]:
    """What identifies an entry: each English term together with each translation, and with the entry's id."""
    english = [term.text.casefold() for term in entry.terms if language_of(term.lang) == ENGLISH]
    others = [(language_of(term.lang), term.text.casefold()) for term in entry.terms]
    partners = [each for each in others if each[0] != ENGLISH] or [("", "")]
    return {(text, *partner) for text in english or [""] for partner in [*partners, *[("", entry.id)] * bool(entry.id)]}


def _likeness(old: Concept, new: Concept) -> int:
    """0 for another concept, and otherwise the more the surer."""
    has_same_id = bool(old.id) and old.id == new.id
    if old.domain and new.domain and old.domain != new.domain and not has_same_id:
        return 0
    return 1 + has_same_id + (old.domain == new.domain) + 2 * (old.definition(ENGLISH) == new.definition(ENGLISH))


def _merged(old: Concept, new: Concept) -> Concept:
    earlier = {(term.lang, term.text): term for term in old.terms}
    terms = [_merged_term(earlier.pop((term.lang, term.text), term), term) for term in new.terms]
    return Concept((*terms, *earlier.values()), _merged_fields(old.fields, new.fields), new.id or old.id)


def _merged_term(old: ConceptTerm, new: ConceptTerm) -> ConceptTerm:
    fields = _merged_fields(old.fields, new.fields)
    return replace(new, note=new.note or old.note, fields=fields, is_passive=old.is_passive and new.is_passive)


def _merged_fields(old: Sequence[Field], new: Sequence[Field]) -> tuple[Field, ...]:
    given = {(each.name, each.lang) for each in new}
    return (*new, *(each for each in old if (each.name, each.lang) not in given))
