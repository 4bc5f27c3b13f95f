"""The translator: normalises terms, ranks their candidates, and adds evidence and notes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from ..core.errors import QueryError
from ..core.settings import Settings
from ..store.protocol import PaperSearch, Store
from ..store.query import Query
from .evidence.quotations import find_evidence
from .learned.method import LearnedRanker
from .methods import Method, method
from .notes import note, remarks
from .results import Answer, Evidence, TranslatedPart, Translation
from .suggesters import Suggester, SuggesterError, SuggestionSource, keyed
from .terms import LONGEST_TERM, Direction, Ranked, Status, Term

__all__ = ["LONGEST_CONTEXT", "LONGEST_TERM", "Translator"]

LONGEST_CONTEXT = 1000  # Characters.
_BATCH = 200
_WORTH_EVIDENCE = 0.02  # Below this confidence, only a first answer is given quotations.
_FIELD = 20  # Keywords that tell a suggester the field, and on which it is tested.
_FIELD_PAIRS = 20_000


@dataclass(frozen=True)
class _Options:
    method: str
    top: int
    evidence: int
    explain: bool
    context: str


class Translator:
    """Translates with one build of an index. It may be shared between threads."""

    def __init__(self, store: Store, settings: Settings, suggester: Suggester | None = None) -> None:
        self.store, self.settings, self._suggester = store, settings, suggester
        self._prefer: Query | None = None
        self._preferred: int | None = None
        self._methods: dict[tuple[str, Direction], Method] = {}
        self._fields: dict[Direction, list[str]] = {}
        self._trust: dict[Direction, float] = {}

    def preferring(self, query: str) -> Self:
        """A copy that favours the usage of the papers that match a field query."""
        from ..store.query.syntax import parse

        other = copy(self)
        other._prefer = parse(query, self.store.summary.lang)
        other._preferred = self.store.search([PaperSearch(other._prefer, 0)])[0].total
        return other

    def direction(self, source: str) -> Direction:
        """The direction that starts from this language."""
        return Direction.of(source, self.store.summary.lang)

    def method(self, name: str, direction: Direction) -> Method:
        """The ranking method of this name, which is built on first use and cached."""
        if (name, direction) not in self._methods:
            self._methods[name, direction] = method(name, self.store, direction, self.settings)
        found = self._methods[name, direction]
        return replace(found, prefer=self._prefer) if self._preferred and isinstance(found, LearnedRanker) else found

    def answers(
        self,
        texts: Sequence[str],
        source: str,
        method: str,
        top: int,
        evidence: int,
        explain: bool,
        suggestions: Mapping[str, Sequence[str]],
        context: str = "",
    ) -> Iterator[Answer]:
        """An answer for each text, in order. `Project.translate_all` describes the options."""
        direction, options = self.direction(source), _Options(method, top, evidence, explain, context.strip())
        ranker = self.method(method, direction)
        _check(texts, options, bool(suggestions or self._prefer))
        offered = (
            SuggestionSource.tested(suggestions, ranker, direction) if suggestions and texts else SuggestionSource()
        )
        for start in range(0, len(texts), _BATCH):
            batch = list(dict.fromkeys(texts[start : start + _BATCH]))
            is_misdirected = ranker.is_misdirected if isinstance(ranker, LearnedRanker) else lambda _: False
            misdirected = [
                text for text in batch if is_misdirected(text) and not offered.of(direction.source.key(text))
            ]
            found = self._batch([text for text in batch if text not in misdirected], direction, options, offered)
            if misdirected:
                found |= self._batch(
                    misdirected, self.direction(direction.target.code), options, SuggestionSource(), True
                )
            yield from (found[text] for text in texts[start : start + _BATCH])

    def _batch(
        self, texts: list[str], direction: Direction, options: _Options, offered: SuggestionSource, turned: bool = False
    ) -> dict[str, Answer]:
        ranker = self.method(options.method, direction)
        terms = [Term(text, direction.source.key(text), context=options.context) for text in texts]
        asked, failure, calibrated = SuggestionSource(), "", True
        if isinstance(ranker, LearnedRanker):
            asked, failure = self._ask([term.text for term in terms if term.key], direction, options.context)
            terms = ranker.normalised([replace(t, suggestions=offered.of(t.key) + asked.of(t.key)) for t in terms])
            calibrated = ranker.is_calibrated
        worded = [term for term in terms if term.key]
        rankings = dict(zip(worded, ranker.rank(worded, options.top, options.explain), strict=True))
        shown = self._evidence(rankings, direction, options.evidence)
        parts = self._parts(rankings, direction, options.evidence)
        answers = {}
        for text, term in zip(texts, terms, strict=True):
            suggested = {direction.target.key(each) for source in term.suggestions for each in source.texts}
            translations = tuple(
                _translation(ranked, ranked.key in suggested, options.explain, shown.get((term, ranked.key), ()))
                for ranked in rankings.get(term, ())
            )
            languages, corrected = (direction.source.code, direction.target.code), term.text * term.corrected
            answer = Answer(
                text,
                *languages,
                options.method,
                translations,
                "",
                corrected,
                turned,
                calibrated,
                self._preferred,
                parts.get(term, ()),
                tuple(remarks(self._preferred, calibrated, failure)),
            )
            answers[text] = replace(answer, note=note(answer))
        return answers

    def _ask(self, texts: list[str], direction: Direction, context: str) -> tuple[SuggestionSource, str]:
        """The suggester's translations and any error message. Its trust is measured on the commonest keywords."""
        if not self._suggester or not texts:
            return SuggestionSource(), ""
        field = self._field(direction)
        try:
            offers = self._suggester.suggest(texts, direction, field, context)
            if direction not in self._trust:
                tests = self._suggester.suggest(field, direction, field)
                self._trust[direction] = SuggestionSource.tested(
                    tests, self._methods["best", direction], direction
                ).trust
        except SuggesterError as error:
            return SuggestionSource(), str(error)
        return SuggestionSource(keyed(offers, direction), self._trust[direction]), ""

    def _field(self, direction: Direction) -> list[str]:
        if direction not in self._fields:
            counts = Counter(
                pair.forms[direction.side].lower() for pair in islice(self.store.all_pairs(), _FIELD_PAIRS)
            )
            self._fields[direction] = [keyword for keyword, _ in counts.most_common(_FIELD)]
        return self._fields[direction]

    def _evidence(
        self, rankings: Mapping[Term, Sequence[Ranked]], direction: Direction, limit: int
    ) -> dict[tuple[Term, str], tuple[Evidence, ...]]:
        wanted = [
            (term, ranked)
            for term, ranking in rankings.items()
            for rank, ranked in enumerate(ranking)
            if limit and (rank == 0 or ranked.confidence is None or ranked.confidence >= _WORTH_EVIDENCE)
        ]
        found = find_evidence(self.store, direction, wanted, limit, self._prefer) if wanted else []
        return {(term, ranked.key): evidence for (term, ranked), evidence in zip(wanted, found, strict=True)}

    def _parts(
        self, rankings: Mapping[Term, Sequence[Ranked]], direction: Direction, evidence: int
    ) -> dict[Term, tuple[TranslatedPart, ...]]:
        """The parts of each first answer that no paper has, each with one quotation."""
        parts = {term: ranking[0].parts for term, ranking in rankings.items() if ranking and ranking[0].parts}
        keys = {part: direction.target.key(part.form) for own in parts.values() for part in own}
        entries = self.store.entries(direction.target.code, sorted(set(keys.values())))
        translated = {}
        for part, key in keys.items():
            status = Status.ATTESTED if key in entries else Status.UNATTESTED
            ranked = Ranked(key, part.form, 0, min(part.chance, 1), entries.get(key), status)
            translated[part] = Term(part.term, direction.source.key(part.term)), ranked
        found = (
            find_evidence(self.store, direction, [*translated.values()], 1, self._prefer)
            if evidence
            else [()] * len(keys)
        )
        shown = {
            part: TranslatedPart(part.term, _translation(ranked, False, False, quoted))
            for (part, (_, ranked)), quoted in zip(translated.items(), found, strict=True)
        }
        return {term: tuple(shown[part] for part in own) for term, own in parts.items()}


def _check(texts: Sequence[str], options: _Options, needs_best: bool) -> None:
    if long := next((text for text in texts if len(text) > LONGEST_TERM), None):
        raise QueryError(f"a term may have {LONGEST_TERM} characters, and {long[:40]!r}… has {len(long)}")
    if len(options.context) > LONGEST_CONTEXT:
        raise QueryError(
            f"a context is one sentence of up to {LONGEST_CONTEXT:,} characters, and this has {len(options.context):,}"
        )
    if options.top < 1 or options.evidence < 0:
        raise QueryError("top must be at least 1, and evidence at least 0")
    if (needs_best or options.context) and options.method != "best":
        raise QueryError("only the method `best` can rank suggestions, read a context or prefer papers")


def _translation(ranked: Ranked, suggested: bool, explain: bool, evidence: tuple[Evidence, ...]) -> Translation:
    entry = ranked.entry
    shares = sorted(ranked.clues.items(), key=lambda item: -item[1]) if explain else []
    return Translation(
        ranked.form,
        ranked.key,
        None if ranked.confidence is None else round(ranked.confidence, 3),
        round(ranked.score, 4),
        ranked.status,
        entry.used_in if entry else ranked.papers,
        len(ranked.listed_by),
        suggested,
        tuple(
            {form.lower(): form for form in entry.forms if form.lower() != ranked.form.lower()}.values()
            if entry
            else ()
        ),
        {clue: round(share, 3) for clue, share in shares if abs(share) >= 0.005},
        evidence,
    )
