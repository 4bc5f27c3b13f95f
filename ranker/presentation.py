"""From rankings to translations: adds verdicts and quotations, and leaves out guesses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from ..core.fields import PROSE_RESOURCES
from ..store.protocol import PaperSearch, Store
from ..store.query import Or, Query, anywhere
from .evidence.quotations import find_evidence
from .guesses import SURE, is_guess, is_supported, may_be_supported
from .learned.method import LearnedRanker
from .learned.senses.grouping import group_senses, is_undecided
from .results import Evidence, Sense, TranslatedPart, Translation, Verification
from .terms import Direction, Ranked, Status, Term
from .verdicts.judge import Claim, Judge, Judgement
from .verdicts.nearby import nearest_keywords, split

_WORTH_EVIDENCE = 0.02  # Below this confidence, only a first answer is given quotations.

Related = dict[Term, tuple[TranslatedPart, ...]]  # For each term, its parts or the terms near it.


@dataclass(frozen=True)
class Presenter:
    """Presents one batch of terms. Each translation quotes up to `evidence` papers."""

    store: Store
    direction: Direction
    judge: Judge
    prefer: Query | None
    evidence: int

    def translations(
        self, rankings: Mapping[Term, Sequence[Ranked]], favoured: Mapping[Term, str], top: int, guesses: bool
    ) -> dict[Term, tuple[Translation, ...]]:
        """Up to `top` translations of each term. Without `guesses`, the only ones listed are those suggested."""
        wanted = [
            (term, ranked) for term, ranking in rankings.items() for ranked in ranking[: top if guesses else None]
        ]
        wanted = wanted if guesses else self._without_sure_guesses(wanted)
        claims = [Claim(term.text, ranked.form, favoured.get(term, "")) for term, ranked in wanted]
        kept: dict[Term, list[tuple[Ranked, Translation]]] = {term: [] for term in rankings}
        for (term, ranked), judgement in zip(wanted, self.judge.assess(claims, self.prefer), strict=True):
            has_better = not term.context and any(other.verdict.is_endorsed for _, other in kept[term])
            each = _translation(ranked, judgement, self._is_suggested(term, ranked), has_better)
            is_new = all(each.text != other.text for _, other in kept[term])
            if (guesses or each.suggested or not each.guess) and is_new and len(kept[term]) < top:
                kept[term].append((ranked, each))
        quoted = self._quotations(
            [
                (term, ranked)
                for term, own in kept.items()
                for rank, (ranked, each) in enumerate(own)
                if rank == 0 or not each.guess or each.confidence is None or each.confidence >= _WORTH_EVIDENCE
            ],
            self.evidence,
        )
        return {
            term: tuple(replace(each, evidence=quoted.get((term, ranked.key), ())) for ranked, each in own)
            for term, own in kept.items()
        }

    def senses(
        self, term: Term, ranking: Sequence[Ranked], shown: Sequence[Translation]
    ) -> tuple[tuple[Sense, ...], bool]:
        """The senses of a term's translations, and whether its sentence leaves the choice among them open."""
        listed = {each.key: each for each in shown if not each.guess}
        found = group_senses([each for each in ranking if each.key in listed], term, self.store.links, self.direction)
        senses = tuple(
            Sense(
                tuple(dict.fromkeys(member.form for member in sense.members)),
                sense.gloss,
                round(sense.confidence, 3),
                next(iter(listed[sense.members[0].key].evidence), None),
            )
            for sense in found
        )
        return senses, is_undecided(found)

    def ingredients(
        self, rankings: Mapping[Term, Sequence[Ranked]], firsts: Mapping[Term, Translation | None]
    ) -> Related:
        """The parts that each term's first translation was made of, if it is composed."""
        key = self.direction.target.key
        composed = {
            term: next(ranked for ranked in rankings[term] if ranked.key == first.key)
            for term, first in firsts.items()
            if first and first.status is Status.COMPOSED
        }
        return self._related(
            {
                term: [(part.term, Ranked(key(part.form), part.form, 0, min(part.chance, 1))) for part in ranked.parts]
                for term, ranked in composed.items()
            }
        )

    def parts(self, terms: Sequence[Term], ranker: LearnedRanker) -> Related:
        """The pieces of each term that have a sure answer of their own, with that answer."""
        pieces = dict(zip(terms, split([term.text for term in terms], self.judge, self.direction), strict=True))
        texts = sorted({text for own in pieces.values() for text in own})
        asked = ranker.normalised([Term(text, self.direction.source.key(text)) for text in texts])
        firsts = {
            text: ranking[0]
            for text, piece, ranking in zip(texts, asked, ranker.rank(asked, 1), strict=True)
            if ranking and not piece.corrected and ranking[0].status not in (Status.COMPOSED, Status.KEPT)
        }
        found = self._related(
            {term: [(text, firsts[text]) for text in own if text in firsts] for term, own in pieces.items()}
        )
        return {term: tuple(part for part in own if _is_sure(part.translation)) for term, own in found.items()}

    def nearest(self, terms: Sequence[Term]) -> Related:
        """The keywords that are most like each term, with their usual translations."""

        def usual(text: str) -> Ranked:
            first, *_ = rivals = self.judge.vouched(text)
            share = len(first.papers) / (1 + sum(len(each.papers) for each in rivals))
            listed, aligned = tuple(sorted(first.listed)), tuple(sorted(first.papers))
            return Ranked(
                first.key, first.written(text, self.direction), 0, share, listed_by=listed, aligned_in=aligned
            )

        found = nearest_keywords([term.text for term in terms], self.store, self.judge, self.direction)
        return self._related(
            {term: [(text, usual(text)) for text in own] for term, own in zip(terms, found, strict=True)}
        )

    def term_papers(self, terms: Sequence[Term]) -> dict[Term, int]:
        """The number of papers that have each term. A phrase also counts inside text of the other language."""
        direction = self.direction

        def query(term: Term) -> Query:
            own = anywhere(direction.sources(*PROSE_RESOURCES, "keywords", "parentheses"), term.key)
            quoted = direction.target.key(term.text)
            return Or((own, anywhere(direction.targets(*PROSE_RESOURCES), quoted))) if " " in quoted else own

        found = self.store.search([PaperSearch(query(term), 0) for term in terms])
        return {term: hits.total for term, hits in zip(terms, found, strict=True)}

    def verifications(self, claims: Sequence[Claim]) -> list[Verification]:
        """The verdict on each pair, with quotations."""
        source, target = self.direction.source, self.direction.target
        judgements = self.judge.assess(claims, self.prefer)
        wanted = []
        for claim, each in zip(claims, judgements, strict=True):
            term, key = each.means or claim.term, target.key(claim.translation)
            ranked = Ranked(key, claim.translation, 0, aligned_in=each.shown_by, papers=each.papers)
            wanted.append((Term(term, source.key(term)), ranked))
        quoted = self._quotations(wanted, self.evidence)
        return [
            Verification(
                claim.term, claim.translation, source.code, target.code, each.papers, quoted.get((term, ranked.key), ())
            ).assessed(each)
            for claim, each, (term, ranked) in zip(claims, judgements, wanted, strict=True)
        ]

    def _without_sure_guesses(self, wanted: Sequence[tuple[Term, Ranked]]) -> list[tuple[Term, Ranked]]:
        """Leaves out the translations that nobody suggested, and that are guesses even if nothing is against them."""
        pairings = self.judge.pairings(term.key for term, _ in wanted)
        possible = [
            (term, ranked)
            for term, ranked in wanted
            if may_be_supported(ranked, pairings[term.key]) or self._is_suggested(term, ranked)
        ]
        supports = self.judge.screen([Claim(term.text, ranked.form) for term, ranked in possible])
        return [
            (term, ranked)
            for (term, ranked), support in zip(possible, supports, strict=True)
            if is_supported(ranked, support) or self._is_suggested(term, ranked)
        ]

    def _related(self, others: Mapping[Term, Sequence[tuple[str, Ranked]]]) -> Related:
        """Gives the translations of other terms their verdicts, and one quotation each."""
        flat = [(term, text, ranked) for term, own in others.items() for text, ranked in own]
        judgements = self.judge.assess([Claim(text, ranked.form) for _, text, ranked in flat], self.prefer)
        wanted = []
        for (_, text, ranked), each in zip(flat, judgements, strict=True):
            status = ranked.status if each.papers else Status.UNATTESTED
            aligned_in = ranked.aligned_in or each.shown_by
            known = structs.replace(ranked, status=status, papers=each.papers, aligned_in=aligned_in)
            wanted.append((Term(text, self.direction.source.key(text)), known))
        quoted = self._quotations(wanted, min(self.evidence, 1))
        found: Related = dict.fromkeys(others, ())
        for (term, *_), (other, ranked), each in zip(flat, wanted, judgements, strict=True):
            translation = replace(_translation(ranked, each), evidence=quoted.get((other, ranked.key), ()))
            found[term] += (TranslatedPart(other.text, translation),)
        return found

    def _quotations(
        self, wanted: Sequence[tuple[Term, Ranked]], limit: int
    ) -> dict[tuple[Term, str], tuple[Evidence, ...]]:
        if not (wanted and limit):
            return {}
        found = find_evidence(self.store, self.direction, wanted, limit, self.prefer)
        return {(term, ranked.key): evidence for (term, ranked), evidence in zip(wanted, found, strict=True)}

    def _is_suggested(self, term: Term, ranked: Ranked) -> bool:
        key = self.direction.target.key
        return any(key(text) == ranked.key for source in term.suggestions for text in source.texts)


def _is_sure(translation: Translation) -> bool:
    is_established = translation.verdict.is_endorsed and translation.teams > 1
    return not translation.guess and (is_established or (translation.confidence or 0) >= SURE)


def _translation(
    ranked: Ranked, judgement: Judgement, suggested: bool = False, has_better: bool = False
) -> Translation:
    entry = ranked.entry
    others = [form for form in entry.forms if form.lower() != ranked.form.lower()] if entry else []
    shares = sorted(ranked.clues.items(), key=lambda item: -item[1])
    return Translation(
        ranked.form,
        ranked.key,
        None if ranked.confidence is None else round(ranked.confidence, 3),
        round(ranked.score, 4),
        ranked.status,
        entry.used_in if entry else ranked.papers,
        len(ranked.listed_by),
        suggested,
        variants=tuple({form.lower(): form for form in others}.values()),
        clues={clue: round(share, 3) for clue, share in shares if abs(share) >= 0.005},
        guess=is_guess(ranked, judgement, is_suggested=suggested, has_better=has_better),
        **judgement.assessment,
    )
