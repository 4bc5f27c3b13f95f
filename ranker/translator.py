"""From terms as people type them to answers as people read them."""

from collections.abc import Iterator, Mapping, Sequence

from ..core.errors import QueryError
from ..core.settings import Settings
from ..language.text import flatten
from ..store.protocol import Store
from .evidence.quotations import find_evidence
from .methods import Method, method
from .results import Answer, Evidence, Translation
from .terms import Direction, Ranked, Status, Term

LONGEST_TERM = 200  # Characters.
_BATCH = 200
_WEAK = 0.3
_WORTH_EVIDENCE = 0.02  # Below this confidence, only a first answer is given quotations.


class Translator:
    """Translates with one build of an index. It may be shared between threads."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.settings = store, settings
        self._methods: dict[tuple[str, Direction], Method] = {}

    def direction(self, source: str) -> Direction:
        """The direction that starts from this language."""
        return Direction.of(source, self.store.summary.lang)

    def method(self, name: str, direction: Direction) -> Method:
        """A method, made on first use."""
        if (name, direction) not in self._methods:
            self._methods[name, direction] = method(name, self.store, direction, self.settings)
        return self._methods[name, direction]

    def answers(
        self,
        texts: Sequence[str],
        source: str,
        method: str,
        top: int,
        evidence: int,
        explain: bool,
        suggestions: Mapping[str, Sequence[str]],
    ) -> Iterator[Answer]:
        """An answer for each text, in order. `Project.translate_all` describes the options."""
        direction = self.direction(source)
        if long := next((text for text in texts if len(text) > LONGEST_TERM), None):
            raise QueryError(f"a term may have {LONGEST_TERM} characters, and {long[:40]!r}… has {len(long)}")
        if top < 1 or evidence < 0:
            raise QueryError("top must be at least 1, and evidence at least 0")
        if suggestions and method != "best":
            raise QueryError("only the method `best` can rank suggestions")
        ranker, offered = self.method(method, direction), _by_key(suggestions, direction)
        for start in range(0, len(texts), _BATCH):
            batch = texts[start : start + _BATCH]
            keys = list(map(direction.source.key, batch))
            terms = [Term(text, key, suggestions=offered.get(key, ())) for text, key in zip(batch, keys, strict=True)]
            asked = [term for term in dict.fromkeys(terms) if term.key]
            rankings = dict(zip(asked, ranker.rank(asked, top, explain), strict=True))
            shown = self._evidence(rankings, direction, evidence)
            for term in terms:
                suggested = set(map(direction.target.key, term.suggestions))
                translations = tuple(
                    _translation(ranked, ranked.key in suggested, explain, shown.get((term, ranked.key), ()))
                    for ranked in rankings.get(term, ())
                )
                note = _note(translations, direction)
                yield Answer(term.text, direction.source.code, direction.target.code, method, translations, note)

    def _evidence(
        self, rankings: Mapping[Term, Sequence[Ranked]], direction: Direction, limit: int
    ) -> dict[tuple[Term, str], tuple[Evidence, ...]]:
        wanted = [
            (term, ranked)
            for term, ranking in rankings.items()
            for place, ranked in enumerate(ranking)
            if limit and (place == 0 or ranked.confidence is None or ranked.confidence >= _WORTH_EVIDENCE)
        ]
        found = find_evidence(self.store, direction, wanted, limit) if wanted else []
        return {(term, ranked.key): evidence for (term, ranked), evidence in zip(wanted, found, strict=True)}


def _by_key(suggestions: Mapping[str, Sequence[str]], direction: Direction) -> dict[str, tuple[str, ...]]:
    offered: dict[str, tuple[str, ...]] = {}
    for term, translations in suggestions.items():
        key = direction.source.key(term)
        offered[key] = (*offered.get(key, ()), *(flatten(text) for text in translations if len(text) <= LONGEST_TERM))
    return offered


def _translation(ranked: Ranked, suggested: bool, explain: bool, evidence: tuple[Evidence, ...]) -> Translation:
    entry = ranked.entry
    shares = sorted(ranked.clues.items(), key=lambda item: -item[1]) if explain else []
    return Translation(
        ranked.form,
        ranked.key,
        None if ranked.confidence is None else round(ranked.confidence, 3),
        round(ranked.score, 4),
        ranked.status,
        entry.used_in if entry else len({*ranked.listed_by, *ranked.aligned_in}),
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


def _note(translations: Sequence[Translation], direction: Direction) -> str:
    if not translations:
        return "The papers hold no evidence for this term."
    first = translations[0]
    if first.status is Status.COMPOSED:
        return "No paper has a translation that fits. The first is composed from the term's parts."
    if first.status is Status.UNATTESTED:
        return "No paper uses the first translation."
    if first.confidence is not None and first.confidence < _WEAK:
        return "The evidence is weak: the authors' translation may not be in these papers."
    if first.status is Status.KEPT:
        return f"Authors keep the {direction.source.name} term."
    return ""
