"""From rankings to translations: adds verdicts and quotations, and leaves out guesses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..store.protocol import Store
from ..store.query import Query
from .evidence.quotations import find_evidence
from .learned.senses.grouping import group_senses, is_undecided
from .results import Evidence, Sense, TranslatedPart, Translation, Verdict, Verification
from .terms import Direction, Ranked, Term
from .verdicts.judge import Claim, Judge, Judgement
from .verdicts.nearby import known_parts, nearest_keywords

GOOD_ENOUGH = 0.2  # The confidence below which a translation that the papers do not pair with the term is a guess.

_STRAY = 0.005  # Below this confidence, a translation that is only aligned with the term is one too.
_WORTH_EVIDENCE = 0.02  # Below this confidence, only a first answer is given quotations.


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
        pairings = self.judge.pairings(term.key for term in rankings)
        wanted = [
            (term, ranked)
            for term, ranking in rankings.items()
            for ranked in ranking[: top if guesses else None]
            if guesses or _is_likely(ranked) or self._is_suggested(term, ranked) or pairings[term.key].has(ranked.key)
        ]
        claims = [Claim(term.text, ranked.form, favoured.get(term, "")) for term, ranked in wanted]
        kept: dict[Term, list[tuple[Ranked, Translation]]] = {term: [] for term in rankings}
        for (term, ranked), judgement in zip(wanted, self.judge.assess(claims, self.prefer), strict=True):
            each = replace(_translation(ranked, judgement), suggested=self._is_suggested(term, ranked))
            if (guesses or each.suggested or not each.guess) and len(kept[term]) < top:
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
                tuple(member.form for member in sense.members),
                sense.gloss,
                round(sense.confidence, 3),
                next(iter(listed[sense.members[0].key].evidence), None),
            )
            for sense in found
        )
        return senses, is_undecided(found)

    def parts(self, terms: Sequence[Term]) -> dict[Term, tuple[TranslatedPart, ...]]:
        """The pieces of each term that the papers translate."""
        return self._usual({term: known_parts(term.text, self.judge, self.direction) for term in terms})

    def nearest(self, terms: Sequence[Term]) -> dict[Term, tuple[TranslatedPart, ...]]:
        """The keywords that are most like each term."""
        found = nearest_keywords([term.text for term in terms], self.store, self.judge, self.direction)
        return self._usual(dict(zip(terms, found, strict=True)))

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

    def _usual(self, texts: Mapping[Term, Sequence[str]]) -> dict[Term, tuple[TranslatedPart, ...]]:
        """Other terms, each with its usual translation and one quotation. Its confidence is its share of the pairs."""
        direction = self.direction
        usual = {text: self.judge.vouched(text)[0] for own in texts.values() for text in own}
        claims = [Claim(text, pairing.written(text, direction)) for text, pairing in usual.items()]
        verified = replace(self, evidence=min(self.evidence, 1)).verifications(claims)
        found = {}
        for (text, pairing), each in zip(usual.items(), verified, strict=True):
            share = round(len(pairing.papers) / (1 + sum(len(rival.papers) for rival in self.judge.vouched(text))), 3)
            translation = Translation(each.translation, pairing.key, share, 0, papers=each.papers)
            translation = replace(translation.assessed(each), listed=len(pairing.listed), evidence=each.evidence)
            found[text] = TranslatedPart(text, translation)
        return {term: tuple(found[text] for text in own) for term, own in texts.items()}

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


def _is_likely(ranked: Ranked) -> bool:
    return ranked.confidence is not None and ranked.confidence >= GOOD_ENOUGH


def _translation(ranked: Ranked, judgement: Judgement) -> Translation:
    entry = ranked.entry
    others = [form for form in entry.forms if form.lower() != ranked.form.lower()] if entry else []
    is_stray = ranked.confidence is not None and ranked.confidence < _STRAY and not ranked.listed_by
    is_answer = (judgement.verdict.is_endorsed and not is_stray) or (
        judgement.verdict is Verdict.UNSEEN and _is_likely(ranked)
    )
    shares = sorted(ranked.clues.items(), key=lambda item: -item[1])
    return Translation(
        ranked.form,
        ranked.key,
        None if ranked.confidence is None else round(ranked.confidence, 3),
        round(ranked.score, 4),
        ranked.status,
        entry.used_in if entry else ranked.papers,
        len(ranked.listed_by),
        variants=tuple({form.lower(): form for form in others}.values()),
        clues={clue: round(share, 3) for clue, share in shares if abs(share) >= 0.005},
        guess=not is_answer,
    ).assessed(judgement)
