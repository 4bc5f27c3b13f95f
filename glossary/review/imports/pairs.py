"""From the concepts of a term base to decisions on pairs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from ....core.errors import Problem, QueryError
from ....language.analyzers import ENGLISH, analyzer
from ....ranker.terms import Direction
from ..concepts import Concept, ConceptTerm, language_of, pair_note, pair_statuses
from ..decisions import Decision, PairKey, TermStatus, Verdict
from ..identity import term_key
from .languages import chosen_locales
from .options import Change, Entry, ImportOptions
from .signatures import OWN_ID

MOST_PAIRS = 10_000  # Of one entry.
_NAMED = 5


_Pair = tuple[ConceptTerm, ConceptTerm, Concept]  # English first.


def changes(
    concepts: Sequence[Concept], options: ImportOptions, *, are_rows: bool
) -> Iterator[Change | Entry | Problem]:
    """A decision on each English term of a concept with each of its terms in a language that is read, and the entries.

    If the concepts `are_rows` of a sheet, those that differ only in their translations are one entry.
    """
    options = options.for_file(language_of(term.lang) for concept in concepts for term in concept.terms)
    locales = chosen_locales(({term.lang for term in concept.terms} for concept in concepts), options)
    pairs: dict[str, list[_Pair]] = defaultdict(list)
    lonely, entries = [], []
    for concept in concepts:
        english, *others = (terms_of(concept, lang, locales) for lang in (ENGLISH, *options.languages))
        if len(english) * max(map(len, others)) > MOST_PAIRS:
            yield Problem(options.name, f"the entry has more than the limit of {MOST_PAIRS:,} pairs", concept.line)
            continue
        for lang, terms in zip(options.languages, others, strict=True):
            pairs[lang] += [(*pair, concept) for pair in product(english, terms)]
        if not (english and any(others)):
            lonely.append(concept)
        taken = {term.lang for terms in (english, *others) for term in terms}
        every = tuple(term if term.lang in taken else replace(term, is_passive=True) for term in concept.terms)
        entries.append(replace(concept, terms=every, line=None))
    for lang, found in pairs.items():
        yield from _decided(found, lang, options.name)
    yield from _worth_keeping(_joined_rows(entries) if are_rows else entries)
    if lonely:
        named = ", ".join(f"“{concept.terms[0].text:.40}”" for concept in lonely[:_NAMED])
        more = f" and {len(lonely) - _NAMED:,} more" * (len(lonely) > _NAMED)
        wanted = " or ".join(analyzer(lang).name for lang in options.languages)
        message = f"left out, as not in both English and {wanted}: {named}{more}"
        yield Problem(options.name, message, lonely[0].line, warning=True)


def terms_of(concept: Concept, lang: str, locales: set[str]) -> list[ConceptTerm]:
    """A concept's terms in a language's chosen region, and those with no region if none of these may be used."""
    terms = [term for term in concept.terms if term.lang in locales and language_of(term.lang) == lang]
    if lang in locales or any(term.is_allowed for term in terms):
        return terms
    return [*(term for term in concept.terms if term.lang == lang), *terms]


def _joined_rows(rows: Sequence[Concept]) -> list[Concept]:
    """One entry for the rows that have the same id, fields and English terms."""
    groups = defaultdict(list)
    for row in rows:
        english = tuple(term.text for term in row.terms_in(ENGLISH))
        groups[row.id, row.fields, english or row.terms].append(row)
    joined = []
    for first, *others in groups.values():
        if others:  # A row's status and note are those of its translation, and not of the English that they share.
            shared = (replace(term, status=None, note="") for term in first.terms_in(ENGLISH))
            rest = (term for row in (first, *others) for term in row.terms if term not in row.terms_in(ENGLISH))
            joined.append(replace(first, terms=(*shared, *rest)))
        else:
            joined.append(first)
    return joined


def _worth_keeping(concepts: Sequence[Concept]) -> Iterator[Entry]:
    """The entries that an export could not make again from the decisions alone."""
    uses = Counter(term_key(term.text, ENGLISH) for concept in concepts for term in concept.terms_in(ENGLISH))
    for concept in concepts:
        name = "" if OWN_ID.fullmatch(concept.id) else concept.id
        has_more = name or concept.fields or any(term.fields or term.is_passive for term in concept.terms)
        # It has English synonyms, or shares its English term with another concept.
        if has_more or sum(uses[term_key(term.text, ENGLISH)] for term in concept.terms_in(ENGLISH)) > 1:
            yield Entry(replace(concept, id=name))


def _decided(pairs: Sequence[_Pair], lang: str, name: str) -> Iterator[Change | Problem]:
    """A term with no status is preferred, or admitted beside one that is said to be. Of equals, the first leads."""
    direction = Direction.of(ENGLISH, lang)
    keys = [(term_key(english.text, ENGLISH), term_key(foreign.text, lang)) for english, foreign, _ in pairs]
    senses = [(concept.definition(lang), concept.domain) for *_, concept in pairs]
    has_preferred = {
        (side, key[1 - side], sense)
        for key, sense, pair in zip(keys, senses, pairs, strict=True)
        for side, term in enumerate(pair[:2])
        if term.status is TermStatus.PREFERRED
    }
    by_term: dict[str, dict[PairKey, Change]] = defaultdict(dict)
    first_senses = dict(zip(reversed(keys), reversed(senses), strict=True))
    for key, sense, (english, foreign, concept) in zip(keys, senses, pairs, strict=True):
        first, second = (
            term.status
            or (TermStatus.ADMITTED if (side, key[1 - side], sense) in has_preferred else TermStatus.PREFERRED)
            for side, term in enumerate((english, foreign))
        )
        line, note, by = concept.line, pair_note(english, foreign), concept.decided_by(foreign)
        try:
            decision = Decision.of(english.text, foreign.text, direction, Verdict.ACCEPTED, note, by)
        except QueryError as error:
            yield Problem(name, str(error), line)
            continue
        change = Change(lang, decision.with_statuses(*pair_statuses(first, second)), line)
        earlier = by_term[key[0]].setdefault(key, change)
        if (earlier.decision.verdict is Verdict.REJECTED) != (change.decision.verdict is Verdict.REJECTED):
            kept, message = _resolved(earlier, change, is_one_concept=sense == first_senses[key])
            by_term[key[0]][key] = kept
            yield Problem(name, message, line, warning=True)
    for group in by_term.values():
        yield from reversed(group.values())  # The latest decision is the first translation.


def _resolved(first: Change, second: Change, *, is_one_concept: bool) -> tuple[Change, str]:
    """Of an allowing and a forbidding change with the same keys, the one that holds, and a warning."""
    allowed, rejected = (second, first) if first.decision.verdict is Verdict.REJECTED else (first, second)
    pair = allowed.decision.pair
    if pair != rejected.decision.pair:
        return allowed, f"“{rejected.decision.pair}” cannot be forbidden: it differs only in form from “{pair}”"
    if is_one_concept:
        return rejected, f"“{pair}” is both allowed and forbidden in the file, and was taken as forbidden"
    return allowed, f"“{pair}” is forbidden for one concept and allowed for another, and was taken as allowed"
