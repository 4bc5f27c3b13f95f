"""The one function that judges a pair of a term and a translation: `Judge.assess`.

A verdict rests on counts of papers and on word links, and never on the ranker's weights.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import compress, islice

from ...core.fields import PROSE_RESOURCES
from ...language.analyzers import ENGLISH
from ...store.protocol import ClueSearch, PaperSearch, Store
from ...store.query import And, Exact, Query, anywhere
from ..terms import Direction, contains, parts
from .assessment import Assessment, Doubt, Verdict
from .cases import Case, Objection
from .pairings import ESTABLISHED, Pairing, PairingFinder, spelling
from .reasons import explained
from .rules import Rules, Support
from .teams import Teams

_PASSAGES = 100  # Of a term, in which pairs are counted.
_PASSAGES_BACK = 20  # Of a translation, in which its meaning is looked up.
_RIVALS = 6  # The commonest pairings of a term, among which the usual one is sought.
_PREFERRED = 1000  # Papers with a term, among those that the user prefers.
_BOTH_GENDERS = 0.15  # The share from which a translation counts together with its other gender.
_COMMON = 0.15  # The share of a part's papers from which its translation is a fixed expression.
_LONGEST = 6  # Words of a term whose parts are looked up.
_RESOURCES = (*PROSE_RESOURCES, "keywords")
_REMEMBERED = 2000  # Terms.


@dataclass(frozen=True)
class Claim:
    """A pair to judge. `favoured` is the key of the translation that the term's sentence calls for, if any."""

    term: str
    translation: str
    favoured: str = ""


@dataclass(frozen=True, kw_only=True)
class Judgement(Assessment):
    """An assessment, with the papers to quote: those that show what it `means`, or else those that make the pair."""

    shown_by: tuple[int, ...] = ()
    papers: int = 0  # That use the translation, for this term or any other.
    support: Support


class Judge:
    """Judges pairs in one direction, on one build of an index. It may be shared between threads."""

    def __init__(self, store: Store, direction: Direction) -> None:
        self._store, self._direction = store, direction
        self._rules, self._teams = Rules(store.links, direction), Teams(store)
        self._meanings = PairingFinder(store, direction.reversed, _PASSAGES_BACK)
        self.pairings = PairingFinder(store, direction, _PASSAGES)
        self.vouched = lru_cache(_REMEMBERED)(self._vouched)

    def assess(self, claims: Sequence[Claim], prefer: Query | None = None) -> list[Judgement]:
        """The verdict on each pair. With `prefer`, the usual translation is that of the papers that match."""
        cases = self._cases(claims)
        meanings = self._meanings(case.key for case in cases if case.papers and not self._rules.is_plain(case))
        cases = [replace(case, meanings=meanings.get(case.key)) for case in cases]
        objections = [self._rules.objection(case, self.vouched(case.term)) for case in cases]
        self.pairings(part for case in compress(cases, objections) for part in self._parts(case))  # In one request.
        self._teams.load(paper for case in cases if len(case.paired_in) > 1 for paper in case.paired_in)
        preferred = self._preferred({case.term_key for case in cases if case.term_key}, prefer) if prefer else {}
        native = self._native({case.key for case in cases if case.key})
        return [
            self._judged(
                case, objection, claim.favoured, preferred.get(case.term_key, frozenset()), native.get(case.key)
            )
            for claim, case, objection in zip(claims, cases, objections, strict=True)
        ]

    def screen(self, claims: Sequence[Claim]) -> list[Support]:
        """What speaks for each pair. It is far quicker to find than a verdict, which also weighs what is against."""
        return list(map(self._rules.support, self._cases(claims)))

    def _judged(
        self, case: Case, objection: Objection | None, favoured: str, preferred: frozenset[int], native: int | None
    ) -> Judgement:
        rivals = self.vouched(case.term)
        if objection and objection.doubt is not Doubt.ILL_FORMED:
            objection = self._rules.objection(self._by_phrases(case), rivals)
        if objection and objection.doubt is Doubt.OTHER_MEANING and self._is_excused(case, objection, favoured):
            objection = None
        support = self._rules.support(case)
        is_endorsed = not objection and support.is_endorsed
        leader = self._leader(case, rivals, is_endorsed, favoured, preferred)
        if is_endorsed:
            verdict = Verdict.USED if leader else Verdict.USUAL
        else:
            verdict = Verdict.DOUBTFUL if objection else Verdict.UNSEEN
        meaning = objection and objection.meaning
        judgement = Judgement(
            verdict=verdict,
            pairs=len(case.paired_in),
            teams=self._teams.count(case.paired_in),
            rival=leader.written(case.term, self._direction) if leader else "",
            means=meaning.written(case.translation, self._direction.reversed) if meaning else "",
            doubt=objection.doubt if objection else None,
            native=native,
            shown_by=tuple(sorted(meaning.papers if meaning else case.paired_in)),
            papers=max(case.papers, len(case.paired_in)),
            support=support,
        )
        lead = "sentence" if favoured else "preferred" if preferred else "count"
        return replace(judgement, reason=explained(judgement, judgement.papers, objection, leader, lead))

    def _is_excused(self, case: Case, objection: Objection, favoured: str) -> bool:
        """Whether a translation's other meaning is no fault.

        The sentence may call for a dictionary's sense that is rare in the field, as "papel" is in "pencil and paper".
        Or that meaning is a synonym, which the papers translate as they do the term: "elderly" and "older adults".
        """
        if case.in_dictionary and case.key == favoured:
            return True
        if not objection.meaning or case.words.false_friends:
            return False
        own, other = (
            {each.key for each in self.vouched(term) if len(each.papers) >= ESTABLISHED}
            for term in (case.term, objection.meaning.written(case.translation, self._direction.reversed))
        )
        return bool(own & other)

    def _by_phrases(self, case: Case) -> Case:
        """The case in which a part of the term may have a longer translation, as "parsing" has "analyse syntaxique"."""
        words, units = case.words, self._direction.target.units
        for part, pairings in self.pairings(self._parts(case)).items():
            for each in pairings.by_spelling.values():
                is_common = len(each.papers) >= max(ESTABLISHED, _COMMON * pairings.papers)
                if is_common and " " in each.key and contains(units(case.key), units(each.key)):
                    words = words.covering(part, each.key)
        return replace(case, words=words)

    def _parts(self, case: Case) -> Sequence[str]:
        """The phrases inside the term, if one of them may account for a word that the translation adds."""
        may_help = case.words.extra and case.term_key.count(" ") < _LONGEST
        return parts(case.term_key, self._direction.source) if may_help else ()

    def _leader(
        self, case: Case, rivals: Sequence[Pairing], is_endorsed: bool, favoured: str, preferred: frozenset[int]
    ) -> Pairing | None:
        """The rival that leads a translation: by the sentence, then in the preferred papers, then in all."""

        def lemmas(key: str) -> str:
            return "".join(map(self._direction.target.lemma, key.split()))

        def standing(key: str, papers: frozenset[int]) -> tuple[bool, int, int]:
            """An adjective's genders count together, as they differ only by the noun that they follow."""
            together = papers.union(*(each.papers for each in rivals if lemmas(each.key) == lemmas(key)))
            counted = together if len(papers) >= _BOTH_GENDERS * len(together) else papers
            return spelling(key) == spelling(favoured), len(counted & preferred), len(counted)

        others = [each for each in rivals if not is_endorsed or spelling(each.key) != spelling(case.key)]
        leader = max(others, key=lambda each: standing(each.key, each.papers), default=None)
        if leader and is_endorsed and standing(case.key, case.paired_in) >= standing(leader.key, leader.papers):
            return None
        return leader

    def _vouched(self, term: str) -> tuple[Pairing, ...]:
        """A term's commonest translations, without those that look like slips of an author or of the aligner."""
        (pairings,) = self.pairings([self._direction.source.key(term)]).values()
        return tuple(
            each
            for each in islice(pairings.by_spelling.values(), _RIVALS)
            if each.forms and self._rules.is_plain(self._rules.case(term, each.forms[0], pairings, each.forms, 1))
        )

    def _cases(self, claims: Sequence[Claim]) -> list[Case]:
        source, target = self._direction.source, self._direction.target
        pairings = self.pairings(source.key(claim.term) for claim in claims)
        keys = [target.key(claim.translation) for claim in claims]
        entries = self._store.entries(target.code, sorted(set(keys)))
        papers = {key: entry.used_in for key, entry in entries.items()} | self._rare(set(keys) - entries.keys())
        return [
            self._rules.case(
                claim.term,
                claim.translation,
                pairings[source.key(claim.term)],
                entries[key].forms if key in entries else (),
                papers.get(key, 0),
            )
            for claim, key in zip(claims, keys, strict=True)
        ]

    def _rare(self, keys: Iterable[str]) -> dict[str, int]:
        """The number of papers with each phrase that the lexicon lacks, as it does one that is seen once."""
        target, vocabulary = self._direction.target, self._store.links.vocabularies[1 - self._direction.side]
        possible = [
            key for key in sorted(keys) if key and all(w in vocabulary or w in target.stop_keys for w in key.split())
        ]
        searches = [ClueSearch(key, (self._direction.targets(*_RESOURCES),), ()) for key in possible]
        counts = self._store.count_clues(searches, [[]] * len(searches))
        return {key: int(count.papers[0]) for key, count in zip(possible, counts, strict=True)}

    def _preferred(self, keys: Iterable[str], prefer: Query) -> dict[str, frozenset[int]]:
        """The papers that match the preference and have each term."""
        fields, terms = self._direction.sources(*_RESOURCES, "parentheses"), sorted(keys)
        found = self._store.search([PaperSearch(And((anywhere(fields, key), prefer)), _PREFERRED) for key in terms])
        return {key: frozenset(hits.papers) for key, hits in zip(terms, found, strict=True)}

    def _native(self, keys: Iterable[str]) -> dict[str, int]:
        """The number of papers written in English that use each English translation, if the project has such papers."""
        if self._direction.target.code != ENGLISH or not self._store.summary.papers_by_lang.get(ENGLISH):
            return {}
        fields, phrases = self._direction.targets(*_RESOURCES), sorted(keys)
        searches = [ClueSearch(key, (fields,), (), where=Exact("lang", ENGLISH)) for key in phrases]
        counts = self._store.count_clues(searches, [[]] * len(searches))
        return {key: int(count.papers[0]) for key, count in zip(phrases, counts, strict=True)}
