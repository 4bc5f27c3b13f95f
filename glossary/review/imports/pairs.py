"""From the concepts of a term base to decisions on pairs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from ....core.errors import Problem, QueryError
from ....language.analyzers import ENGLISH, analyzer
from ....ranker.terms import Direction
from ..concepts import Concept, ConceptTerm
from ..decisions import LONGEST_NOTE, Decision, PairKey, TermStatus, Verdict
from ..identity import term_key
from .headings import language_of
from .languages import chosen_locales
from .options import Change, ImportOptions

MOST_PAIRS = 10_000  # Of one entry.
_NAMED = 5

_Pair = tuple[ConceptTerm, ConceptTerm, int | None]  # English first, and the line.


def changes(concepts: Sequence[Concept], options: ImportOptions) -> Iterator[Change | Problem]:
    """A decision on each English term of a concept with each of its terms in one of the project's languages."""
    locales = chosen_locales(({term.lang for term in concept.terms} for concept in concepts), options)
    pairs: dict[str, list[_Pair]] = defaultdict(list)
    lonely = []
    for concept in concepts:
        english, *others = (_terms(concept, lang, locales) for lang in (ENGLISH, *options.languages))
        if len(english) * max(map(len, others)) > MOST_PAIRS:
            yield Problem(options.name, f"the entry has more than the limit of {MOST_PAIRS:,} pairs", concept.line)
            continue
        for lang, terms in zip(options.languages, others, strict=True):
            pairs[lang] += [(*pair, concept.line) for pair in product(english, terms)]
        if not (english and any(others)):
            lonely.append(concept)
    for lang, found in pairs.items():
        yield from _decided(found, lang, options.name)
    if lonely:
        named = ", ".join(f"“{concept.terms[0].text:.40}”" for concept in lonely[:_NAMED])
        more = f" and {len(lonely) - _NAMED:,} more" * (len(lonely) > _NAMED)
        wanted = " or ".join(analyzer(lang).name for lang in options.languages)
        message = f"left out, as not in both English and {wanted}: {named}{more}"
        yield Problem(options.name, message, lonely[0].line, warning=True)


def _terms(concept: Concept, lang: str, locales: set[str]) -> list[ConceptTerm]:
    """Those of the chosen region. Unless one of them may be used, also those that name no region."""
    terms = [term for term in concept.terms if term.lang in locales and language_of(term.lang) == lang]
    if lang in locales or any(term.status is None or term.status.is_allowed for term in terms):
        return terms
    return [*concept.terms_in(lang), *terms]


def _decided(pairs: Sequence[_Pair], lang: str, name: str) -> Iterator[Change | Problem]:
    """A term with no status is preferred, or admitted beside one that is said to be. Of equals, the first leads."""
    direction = Direction.of(ENGLISH, lang)
    keys = [(term_key(english.text, ENGLISH), term_key(foreign.text, lang)) for english, foreign, _ in pairs]
    has_preferred = {
        (side, key[1 - side])
        for key, pair in zip(keys, pairs, strict=True)
        for side, term in enumerate(pair[:2])
        if term.status is TermStatus.PREFERRED
    }
    by_term: dict[str, dict[PairKey, Change]] = defaultdict(dict)
    for key, (english, foreign, line) in zip(keys, pairs, strict=True):
        first, second = (
            term.status or (TermStatus.ADMITTED if (side, key[1 - side]) in has_preferred else TermStatus.PREFERRED)
            for side, term in enumerate((english, foreign))
        )
        note = "; ".join(dict.fromkeys(filter(None, (foreign.note, english.note))))
        if len(note) > LONGEST_NOTE:
            yield Problem(name, f"the note was cut at {LONGEST_NOTE:,} characters", line, warning=True)
        try:
            decision = Decision.of(english.text, foreign.text, direction, Verdict.ACCEPTED, note[:LONGEST_NOTE])
        except QueryError as error:
            yield Problem(name, str(error), line)
            continue
        change = Change(lang, decision.with_statuses(_beside(first, second), _beside(second, first)), line)
        earlier = by_term[key[0]].setdefault(key, change)
        if (earlier.decision.verdict is Verdict.REJECTED) != (change.decision.verdict is Verdict.REJECTED):
            # Either they contradict each other, or one forbids a spelling of the other, which no key tells apart.
            allowed, rejected = (change, earlier) if earlier.decision.verdict is Verdict.REJECTED else (earlier, change)
            is_spelling = _written(allowed) != _written(rejected)
            by_term[key[0]][key] = allowed if is_spelling else rejected
            yield Problem(name, _conflict(allowed, rejected), line, warning=True)
    for group in by_term.values():
        yield from reversed(group.values())  # The latest decision is the first translation.


def _beside(status: TermStatus, other: TermStatus) -> TermStatus:
    """A forbidden term may be a false friend, so its entry does not make its counterpart the preferred translation."""
    return TermStatus.ADMITTED if status.is_allowed and not other.is_allowed else status


def _written(change: Change) -> str:
    return f"{change.decision.english} = {change.decision.foreign}"


def _conflict(allowed: Change, rejected: Change) -> str:
    if _written(allowed) == _written(rejected):
        return f"“{_written(allowed)}” is both allowed and forbidden in the file, and was taken as forbidden"
    return f"“{_written(rejected)}” cannot be forbidden: it differs only in form from “{_written(allowed)}”"
