"""Term occurrences in a draft's source, and their renderings in the translation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....language.analyzers import Analyzer
from ....language.general_words import frequency
from ....language.morphology import dictionary_form
from ....language.tagging.sentences import tag_sentences
from ....language.translation_checks.cues import cues
from ....language.translation_checks.literals import words_only
from ....ranker.results import Translation
from ....store.protocol import Entry, Store
from ...extraction.candidates import LONGEST_TERM, find_candidates
from ...extraction.occurrences import written_forms
from ...extraction.terms import find_terms
from ..findings import DraftFault, DraftFinding, TermPair
from .bitext import Positions
from .words import STRONG, SentencePair

_LISTED = 0.08  # Of the papers that use a keyword, the share that list it.
_RARE, _RARE_KEYWORD = 3e-6, 1.2e-5  # Of the words of general language.


@dataclass(frozen=True, eq=False)
class Occurrence:
    """A phrase of a source sentence. `term` is its form for a look-up, without the capitals of a title."""

    pair: SentencePair
    span: Positions
    term: str
    is_term: bool = True  # Otherwise it is only a noun phrase.
    is_declared: bool = False  # The draft itself has it as a keyword.
    entry: Entry | None = None

    @cached_property
    def key(self) -> str:
        """The key of the term."""
        return self.pair.source.key(self.span)

    @property
    def is_keyword(self) -> bool:
        """Whether the draft lists it, or enough of the papers that use it do."""
        return self.is_declared or bool(self.entry and len(self.entry.listed_in) >= _LISTED * self.entry.used_in)

    @property
    def is_technical(self) -> bool:
        """Whether it is a phrase, or a word that is rare in general language. Good style varies other words."""
        commonest = _RARE_KEYWORD if self.is_keyword else _RARE
        return self.is_declared or len(self.span) > 1 or frequency(self.term, self.pair.source.lang) < commonest

    @cached_property
    def rendered(self) -> "Rendered | None":
        """The rendering that the word alignment gives for it, if any."""
        span = self.pair.projection(self.span)
        return Rendered(self, span) if span else None


@dataclass(frozen=True, eq=False)
class Rendered:
    """A rendering: the words of the translation that stand for an occurrence."""

    occurrence: Occurrence
    span: Positions

    @property
    def pair(self) -> SentencePair:
        """The sentence pair that holds the term and the rendering."""
        return self.occurrence.pair

    @cached_property
    def key(self) -> str:
        """The key of the rendering."""
        return self.pair.target.key(self.span)

    @property
    def written(self) -> str:
        """The rendering as the translation has it."""
        return self.pair.target.written(self.span)

    @cached_property
    def words(self) -> list[str]:
        """The keys of the term's content words."""
        return [self.pair.source.words[i] for i in self._rows]

    @cached_property
    def found_words(self) -> list[str]:
        """The keys of the rendering's content words."""
        return [self.pair.target.words[j] for j in self._columns]

    @cached_property
    def added(self) -> list[int]:
        """The positions of the rendering's content words that are linked to nothing in the term."""
        linked = {j for i, j in self.pair.links if i in self._rows}
        return [self.pair.target.content[j] for j in self._columns if j not in linked]

    @cached_property
    def is_whole(self) -> bool:
        """False if a word of the term is translated only elsewhere, so that the sentence was recast."""
        inside = {i for i, j in self.pair.links if j in self._columns}
        elsewhere = (link for link in self.pair.links if link[0] in self._rows and link[0] not in inside)
        return all(self.pair.strengths[link] < STRONG for link in elsewhere)

    @cached_property
    def are_accounted_for(self) -> tuple[bool, bool]:
        """Whether each word of the term has a strong link into the rendering, and whether the reverse holds."""
        linked = np.zeros_like(self.pair.strengths)
        for link in self.pair.links:
            linked[link] = self.pair.strengths[link]
        block = linked[self._rows][:, self._columns]
        return bool(block.max(axis=1).min() >= STRONG), bool(block.max(axis=0).min() >= STRONG)

    @property
    def is_only_gap(self) -> bool:
        """Whether the rendering holds just what the sentence has left over, and is as long as the term."""
        return len(self.found_words) == len(self.words) and len(self.added) == len(self.pair.spare)

    @property
    def is_name(self) -> bool:
        """Whether the rendering has a digit or, inside its sentence, a capital that a plain noun would not have."""
        is_capitalised = self.span.start > 0 and self.written[0].isupper()
        return (is_capitalised and not cues(self.pair.target.lang.code).capitalises_nouns) or any(
            map(str.isdigit, self.written)
        )

    @cached_property
    def _rows(self) -> list[int]:
        return [i for i, position in enumerate(self.pair.source.content) if position in self.occurrence.span]

    @cached_property
    def _columns(self) -> list[int]:
        return [j for j, position in enumerate(self.pair.target.content) if position in self.span]


@dataclass(frozen=True)
class TermFault:
    """A fault at an occurrence. `found` are the faulty words of the translation, if they can be told."""

    occurrence: Occurrence
    fault: DraftFault
    found: Positions | None
    message: str
    instead: Translation | None = None  # If it is not the first answer of `translate`.
    listed_as: str = ""  # The term base's own form of what was found.

    def finding(self, suggested: Translation | None) -> DraftFinding:
        """The finding, with a suggestion of what to write instead."""
        pair = self.occurrence.pair
        first = self.instead or suggested
        return DraftFinding(
            self.fault,
            pair.segment,
            self.occurrence.term,
            pair.target.written(self.found),
            first.text if first else "",
            self.message,
            pair.source.snippet(self.occurrence.span),
            pair.target.snippet(self.found),
            first.confidence if first else None,
            first.evidence if first else (),
            self._in_dictionary_form(),
        )

    def _in_dictionary_form(self) -> TermPair:
        """Both sides in the singular, unless the term is one that a term base has in the plural."""
        pair, term = self.occurrence.pair, self.occurrence.term
        singular = dictionary_form(term, pair.source.lang, plural=False)
        is_listed = self.fault in (DraftFault.FORBIDDEN, DraftFault.UNUSED)
        found = pair.target.written(self.found)
        if self.found and found[1:].islower() and term.islower() and not cues(pair.target.lang.code).capitalises_nouns:
            found = found.lower()
        keeps_number = is_listed and singular != term
        found = self.listed_as or dictionary_form(found, pair.target.lang, plural=None if keeps_number else False)
        return TermPair(term if is_listed else singular, found)


def find_occurrences(pairs: Sequence[SentencePair], store: Store, lang: Analyzer) -> list[Occurrence]:
    """Each noun phrase of the sources, each phrase that papers list as a keyword, and each keyword of a submission."""
    pairs = [pair for pair in pairs if pair.target.keys]
    texts = [words_only(pair.source.masked) for pair in pairs]
    tagged, terms = tag_sentences(texts, lang), find_terms(texts, lang, store)
    pair_of = {id(sentence): pair for sentence, pair in zip(tagged, pairs, strict=True)}
    forms: dict[tuple[SentencePair, Positions], str] = {}
    for places in find_candidates(tagged, lang).values():
        spellings = {form.lower(): form for form in reversed(written_forms(places, (), lang))}
        for each in places:
            pair, words, (first, end) = pair_of[id(each.sentence)], each.sentence.words, each.span
            if span := pair.source.span(words[first].start, words[end - 1].end):
                forms[pair, span] = spellings.get(each.written.lower(), each.written)
    phrases = [(pair, span) for pair in pairs for span in pair.source.phrases(LONGEST_TERM + 1)]
    entries = store.entries(lang.code, sorted({pair.source.key(span) for pair, span in (*phrases, *forms)}))
    for pair, span in phrases:
        if len(span) > 1 and (entry := entries.get(pair.source.key(span))) and entry.listed_in:
            forms.setdefault((pair, span), pair.source.written(span))
    keywords = {(pair, range(len(pair.source.keys))): pair.source.text for pair in pairs if pair.is_term}
    declared = {pair.source.key(span) for pair, span in keywords}
    return [
        Occurrence(pair, span, form, key in terms or key in declared, key in declared, entries.get(key))
        for (pair, span), form in (forms | keywords).items()
        if (key := pair.source.key(span))
    ]
