"""The translator: normalises terms, ranks their candidates, and adds verdicts and notes."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Self, TypeVar

from ..core.errors import ProjectError, QueryError
from ..core.interpreters import MOST_HELPERS, shared_map
from ..core.memory import collector_paused
from ..core.settings import Settings
from ..store.protocol import PaperSearch, Store, Summary
from ..store.query import Query
from .guesses import SURE
from .learned.method import LearnedRanker
from .learned.senses.grouping import SENSE_DEPTH
from .methods import Method, method
from .model_choice import Chooser, choices, questions, with_choices, with_trusted_suggestions
from .notes import note, remarks
from .presentation import Presenter
from .results import Answer, Translation, Verification
from .suggesters import Suggester, SuggesterError, SuggestionSource, keyed
from .terms import LONGEST_TERM, Direction, Term
from .verdicts.judge import Claim, Judge

__all__ = ["LONGEST_CONTEXT", "LONGEST_TERM", "TOP", "Context", "Translator"]

LONGEST_CONTEXT = 1000  # Characters.
TOP = 5  # Translations of a term, unless another number is asked for.
_BATCH = 200
_SMALLEST_BATCH = 15
_TERMS_FOR_HELPER, _PAIRS_FOR_HELPER = 120, 400  # So many are worth the start of another process.
_FIELD = 20  # Keywords that tell a suggester the field, and on which it is tested.
_FIELD_PAIRS = 20_000
_REMARK = re.compile(r"(?<=\w)\s*[(（][^()（）]*[)）]\s*$")  # Such as a final "(PTSD)".

T = TypeVar("T")
R = TypeVar("R")

Context = str | Mapping[str, str]  # One sentence for all terms, or each term's own.


@dataclass(frozen=True)
class _Options:
    method: str
    top: int
    evidence: int
    explain: bool
    sentences: Mapping[str, str]  # By term.
    guesses: bool = True
    brief: bool = False
    shared: str = ""  # The one sentence of all terms. A suggester is sent this, and never a manuscript's sentences.


class Translator:
    """Translates with one build of an index. It may be shared between threads."""

    def __init__(
        self,
        store: Store,
        settings: Settings,
        suggester: Suggester | None = None,
        reopen: Callable[[], Store] | None = None,
    ) -> None:
        """With `reopen`, which must be picklable, other processes open the store too and share a long list."""
        self.store, self.settings, self.suggester, self._reopen = store, settings, suggester, reopen
        self._prefer: Query | None = None
        self._preferred: int | None = None
        self._methods: dict[tuple[str, Direction], Method] = {}
        self._judges: dict[Direction, Judge] = {}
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

    def judge(self, direction: Direction) -> Judge:
        """The judge of this direction, which is built on first use and cached."""
        if direction not in self._judges:
            self._judges[direction] = Judge(self.store, direction)
        return self._judges[direction]

    def answers(
        self,
        texts: Sequence[str],
        source: str,
        method: str,
        top: int,
        evidence: int,
        explain: bool,
        suggestions: Mapping[str, Sequence[str]],
        context: Context = "",
        guesses: bool = True,
        brief: bool = False,
    ) -> Iterator[Answer]:
        """An answer for each text, in order. `Project.translate_all` describes the options.

        A `brief` answer for a term that the papers lack does without its parts and the nearest terms.
        """
        direction, shared = self.direction(source), context.strip() if isinstance(context, str) else ""
        options = _Options(method, top, evidence, explain, _sentences(texts, context), guesses, brief, shared)
        ranker = self.method(method, direction)
        _check(texts, options, bool(suggestions or self._prefer))
        offered = (
            SuggestionSource.tested(suggestions, ranker, direction) if suggestions and texts else SuggestionSource()
        )
        # The report's methods may build context vectors, an encoder is large, and a suggester's requests are rationed.
        is_shared = isinstance(ranker, LearnedRanker) and not (ranker.encoder or self.suggester)
        work = partial(Translator._answered, source=source, options=options, offered=offered)
        yield from self._map(work, texts, _TERMS_FOR_HELPER if is_shared else None)

    def verify(
        self, pairs: Sequence[tuple[str, str]], source: str, evidence: int = 0, context: Context = ""
    ) -> Iterator[Verification]:
        """The papers' verdict on each pair, in order. `Project.verify_all` describes the options."""
        sentences = _sentences([term for term, _ in pairs], context)
        self.direction(source)  # Even an empty list has its language checked.
        _check([text for pair in pairs for text in pair], _Options("best", 1, evidence, False, sentences), False)
        work = partial(Translator._verified, source=source, evidence=evidence, sentences=sentences)
        yield from self._map(work, pairs, None if self.settings.encoder and sentences else _PAIRS_FOR_HELPER)

    def _map(
        self, work: Callable[["Translator", Sequence[T]], list[R]], items: Sequence[T], for_helper: int | None
    ) -> Iterator[R]:
        """Works through a list in batches, with another process for each `for_helper` items while cores are free."""
        helpers = min(len(items) // for_helper, MOST_HELPERS) if for_helper and self._reopen else 0
        twin = partial(_twin, self._reopen, self.store.summary, self.settings, self._prefer, self._preferred)
        for results in shared_map(work, self, twin, list(_batches(items, helpers)), helpers):
            yield from results

    @collector_paused()
    def _answered(
        self, texts: Sequence[str], source: str, options: _Options, offered: SuggestionSource
    ) -> list[Answer]:
        direction, batch = self.direction(source), list(dict.fromkeys(texts))
        ranker = self.method(options.method, direction)
        is_misdirected = ranker.is_misdirected if isinstance(ranker, LearnedRanker) else lambda _: False
        misdirected = [text for text in batch if is_misdirected(text) and not offered.of(direction.source.key(text))]
        found = self._batch([text for text in batch if text not in misdirected], direction, options, offered)
        if misdirected:
            # A sentence that is in the language that was asked for says nothing of a word of the other.
            own = {text: options.sentences[text] for text in misdirected if text in options.sentences}
            turned = replace(options, sentences={t: s for t, s in own.items() if not _is_in_source(s, direction)})
            found |= self._batch(misdirected, direction.reversed, turned, SuggestionSource(), True)
        return [found[text] for text in texts]

    @collector_paused()
    def _verified(
        self, pairs: Sequence[tuple[str, str]], source: str, evidence: int, sentences: Mapping[str, str]
    ) -> list[Verification]:
        direction = self.direction(source)
        favoured = self._favoured({term: sentences[term] for term, _ in pairs if term in sentences}, direction)
        claims = [Claim(_REMARK.sub("", term), _REMARK.sub("", text), favoured.get(term, "")) for term, text in pairs]
        found = self._turned(self._presenter(direction, evidence).verifications(claims), direction, evidence)
        return [replace(each, term=term, translation=text) for (term, text), each in zip(pairs, found, strict=True)]

    def _turned(self, found: list[Verification], direction: Direction, evidence: int) -> list[Verification]:
        """Judges in the other direction the pairs that the papers endorse only with their languages exchanged."""
        keys = {each: direction.target.key(each.term) for each in found if not each.papers}
        known = self.store.entries(direction.target.code, sorted(set(keys.values())))
        suspects = [each for each, key in keys.items() if key in known]
        if not suspects:
            return found
        claims = [Claim(each.term, each.translation) for each in suspects]
        turned = {
            each: replace(other, reason=f"From {direction.target.name}: {other.reason[0].lower()}{other.reason[1:]}")
            for each, other in zip(
                suspects, self._presenter(direction.reversed, evidence).verifications(claims), strict=True
            )
            if other.verdict.is_endorsed
        }
        return [turned.get(each, each) for each in found]

    def _batch(
        self, texts: list[str], direction: Direction, options: _Options, offered: SuggestionSource, turned: bool = False
    ) -> dict[str, Answer]:
        ranker = self.method(options.method, direction)
        terms = [Term(text, direction.source.key(text), context=options.sentences.get(text, "")) for text in texts]
        asked, failure, calibrated = SuggestionSource(), "", True
        if isinstance(ranker, LearnedRanker):
            asked, failure = self.suggestions([term.text for term in terms if term.key], direction, options.shared)
            terms = ranker.normalised([replace(t, suggestions=offered.of(t.key) + asked.of(t.key)) for t in terms])
            calibrated = ranker.is_calibrated
        found = self._answers([term for term in terms if term.key], ranker, direction, options)
        found = with_trusted_suggestions(found, ranker, self._presenter(direction, options.evidence), options.top)
        keys = map(direction.source.key, texts)
        blind = {term: asked.by_key[key][0] for term, key in zip(terms, keys, strict=True) if asked.of(key)}
        try:
            found = self._with_model_choices(found, blind, direction, options)
        except SuggesterError as error:
            failure = f"when it was to read the evidence, {error}"
        blank = Answer("", direction.source.code, direction.target.code, options.method, (), lacking=True)
        answers = {}
        for text, term in zip(texts, terms, strict=True):
            answer = replace(
                found.get(term, blank),
                term=text,
                corrected=term.text * term.corrected,
                wrong_direction=turned,
                calibrated=calibrated,
                preferred=self._preferred,
                remarks=tuple(remarks(self._preferred, calibrated, failure)),
            )
            answers[text] = replace(answer, note=note(answer))
        return answers

    def _answers(
        self, terms: list[Term], ranker: Method, direction: Direction, options: _Options
    ) -> dict[Term, Answer]:
        """Ranks and judges the candidates. The report's methods give no confidence, so they always list guesses."""
        guesses = options.guesses or not isinstance(ranker, LearnedRanker)
        depth = options.top if guesses and not options.sentences else max(options.top, SENSE_DEPTH)
        self.judge(direction).pairings(term.key for term in terms)  # First, since it fetches the most of each term.
        rankings = dict(zip(terms, ranker.rank(terms, depth, options.explain), strict=True))
        by_text = self._favoured({term.text: term.context for term in terms if term.context}, direction)
        presenter = self._presenter(direction, options.evidence)
        favoured = {term: by_text.get(term.text, "") for term in terms}
        translations = presenter.translations(rankings, favoured, options.top, guesses)
        firsts = {term: next((each for each in own if not each.guess), None) for term, own in translations.items()}
        parts, nearest = presenter.ingredients(rankings, firsts), {}
        lacking = [term for term, first in firsts.items() if not first]
        term_papers = presenter.term_papers(lacking)
        if isinstance(ranker, LearnedRanker) and not options.brief:
            parts, nearest = parts | presenter.parts(lacking, ranker), presenter.nearest(lacking)
        senses = {term: presenter.senses(term, rankings[term], translations[term]) for term in terms if term.context}
        return {
            term: Answer(
                term.text,
                direction.source.code,
                direction.target.code,
                options.method,
                translations[term],
                parts=parts.get(term, ()),
                lacking=not firsts[term],
                term_papers=term_papers.get(term, 0),
                nearest=nearest.get(term, ()),
                chosen_by=_chooser(firsts[term]),
                senses=senses.get(term, ((), False))[0],
                undecided=senses.get(term, ((), False))[1],
            )
            for term in terms
        }

    def _with_model_choices(
        self, answers: dict[Term, Answer], blind: Mapping[Term, str], direction: Direction, options: _Options
    ) -> dict[Term, Answer]:
        """With `suggester.evidence`, the model reads the evidence against its `blind` answers, and chooses."""
        settings = self.settings.suggester
        if not (blind and settings and settings.evidence and isinstance(self.suggester, Chooser)):
            return answers
        ranker, presenter = self.method("best", direction), self._presenter(direction, options.evidence)
        asked = questions(blind, ranker, presenter)
        replies = self.suggester.choose(list(asked.values()), direction, self.field(direction), options.shared)
        return with_choices(answers, choices(asked, replies, direction), ranker, presenter, options.top)

    def _presenter(self, direction: Direction, evidence: int) -> Presenter:
        return Presenter(self.store, direction, self.judge(direction), self._prefer, evidence)

    def _favoured(self, sentences: Mapping[str, str], direction: Direction) -> dict[str, str]:
        """The key of the first translation of each term whose sentence changes which one that is, and is sure."""
        judge, key = self.judge(direction), direction.source.key
        judge.pairings(map(key, sentences))  # In one request.
        texts = [text for text in sentences if " " not in key(text) and len(judge.vouched(text)) > 1]
        if not texts:
            return {}
        ranker = self.method("best", direction)
        in_context = ranker.rank([Term(text, key(text), context=sentences[text]) for text in texts], 1)
        firsts = {text: ranking[0] for text, ranking in zip(texts, in_context, strict=True) if ranking}
        sure = {text: first.key for text, first in firsts.items() if (first.confidence or 0) >= SURE}
        plain = ranker.rank([Term(text, key(text)) for text in sure], 1)
        return {text: sure[text] for text, own in zip(sure, plain, strict=True) if own and own[0].key != sure[text]}

    def suggestions(self, texts: list[str], direction: Direction, context: str = "") -> tuple[SuggestionSource, str]:
        """The suggester's translations and any error message. Its trust is measured on the commonest keywords."""
        if not self.suggester or not texts:
            return SuggestionSource(), ""
        field = self.field(direction)
        try:
            offers = self.suggester.suggest(texts, direction, field, context)
            if direction not in self._trust:
                tests = self.suggester.suggest(field, direction, field)
                self._trust[direction] = SuggestionSource.tested(
                    tests, self._methods["best", direction], direction
                ).trust
        except SuggesterError as error:
            return SuggestionSource(), str(error)
        return SuggestionSource(keyed(offers, direction), self._trust[direction]), ""

    def field(self, direction: Direction) -> list[str]:
        """The commonest keywords, which tell a suggester the field."""
        if direction not in self._fields:
            counts = Counter(
                pair.forms[direction.side].lower() for pair in islice(self.store.all_pairs(), _FIELD_PAIRS)
            )
            self._fields[direction] = [keyword for keyword, _ in counts.most_common(_FIELD)]
        return self._fields[direction]


def _twin(
    reopen: Callable[[], Store] | None,
    summary: Summary,
    settings: Settings,
    prefer: Query | None,
    preferred: int | None,
) -> Translator:
    """A translator for another process, which gives the same answers."""
    if not reopen or (store := reopen()).summary != summary:
        raise ProjectError("the index has changed")
    twin = Translator(store, settings)
    twin._prefer, twin._preferred = prefer, preferred
    return twin


def _batches(items: Sequence[T], helpers: int) -> Iterator[Sequence[T]]:
    """With helpers, batches shrink towards the end, so that all finish together (guided self-scheduling)."""
    start = 0
    while start < len(items):
        size = min(max((len(items) - start) // (2 * helpers + 2), _SMALLEST_BATCH), _BATCH) if helpers else _BATCH
        yield items[start : start + size]
        start += size


def _is_in_source(sentence: str, direction: Direction) -> bool:
    """Whether a sentence has more of the source language's function words than of the target's."""
    words = sentence.lower().split()
    source, target = (
        sum(map(lang.function_words.__contains__, words)) for lang in (direction.source, direction.target)
    )
    return source > target


def _chooser(first: Translation | None) -> str:
    return "suggestion" if first and first.suggested and not first.verdict.is_endorsed else "papers"


def _sentences(texts: Sequence[str], context: Context) -> dict[str, str]:
    """The sentence of each text that has one."""
    given = dict.fromkeys(texts, context) if isinstance(context, str) else context
    return {text: sentence.strip() for text, sentence in given.items() if sentence.strip()}


def _check(texts: Sequence[str], options: _Options, needs_best: bool) -> None:
    if long := next((text for text in texts if len(text) > LONGEST_TERM), None):
        raise QueryError(f"a term may have {LONGEST_TERM} characters, and {long[:40]!r}… has {len(long)}")
    if (length := max(map(len, options.sentences.values()), default=0)) > LONGEST_CONTEXT:
        raise QueryError(f"a context is one sentence of up to {LONGEST_CONTEXT:,} characters, and this has {length:,}")
    if options.top < 1 or options.evidence < 0:
        raise QueryError("top must be at least 1, and evidence at least 0")
    if (needs_best or options.sentences) and options.method != "best":
        raise QueryError("only the method `best` can rank suggestions, read a context or prefer papers")
