"""Compares a term and a translation word by word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache, partial
from typing import NamedTuple, Self

from rapidfuzz.distance import Indel, Prefix

from ...language.analyzers.unspaced import UnspacedAnalyzer
from ...language.cognates import SHORTEST_COGNATE
from ...language.inflection import prefix_of, prefixed
from ...store.schema.word_links import WordLinks
from ..terms import Direction, contains
from .pairings import spelling
from .word_senses import WELL_KNOWN, WordSenses, word_senses

_RESEMBLING = 0.6  # Similarity of spelling, from 0 to 1.
_COGNATE = 0.8
_KIN = 0.75  # The share of the shorter word that two words of a family have in common, at their start.
_SHORTEST_ROOT = 5  # Letters that show a family whatever the stems are.
_IMPLIED = 0.25  # The share of a word's links from which it may stand for another word as well.
_SHORTEST_PIECE = 3  # Bytes of a compound's piece: three letters, or one Chinese character.
_CALQUE = (0.5, 0.1)  # A look-alike with lower shares of the two words' links is a translator's slip.
_REMEMBERED = 5000  # Words.


class Ground(IntEnum):
    """What links two words, from the weakest to the strongest."""

    NONE = 0
    SPELLING = 1
    STEM = 2
    DICTIONARY = 3
    PAPERS = 4


class WordMatch(NamedTuple):
    """A word of the term, and its counterpart in the translation."""

    source: WordSenses
    target: WordSenses
    ground: Ground


@dataclass(frozen=True)
class Comparison:
    """The content words of a pair that match, and those that have no counterpart on the other side."""

    matches: tuple[WordMatch, ...]
    missing: tuple[WordSenses, ...]  # Of the term.
    extra: tuple[WordSenses, ...]  # Of the translation.
    false_friends: tuple[WordMatch, ...]

    @property
    def is_complete(self) -> bool:
        """Whether every word on each side has a counterpart."""
        return not (self.missing or self.extra)

    def covering(self, phrase: str, translation: str) -> Self:
        """The comparison in which the words of a phrase and of its translation, given as keys, have counterparts."""
        missing = tuple(word for word in self.missing if not contains(phrase, word.key))
        return replace(self, missing=missing, extra=tuple(w for w in self.extra if not contains(translation, w.key)))


class WordComparer:
    """Compares pairs in one direction, and caches what it looks up about each word."""

    def __init__(self, links: WordLinks, direction: Direction) -> None:
        self._direction, self._langs = direction, direction.languages
        self._senses: Callable[[str, int], WordSenses] = lru_cache(_REMEMBERED)(
            partial(word_senses, links, self._langs)
        )
        self.compare = lru_cache(_REMEMBERED)(self._compare)

    def _compare(self, term: str, translation: str) -> Comparison:
        """Compares two keys by competitive linking: the strongest links first, and each word in one link."""
        sources, targets = self._words(term, self._direction.side), self._words(translation, 1 - self._direction.side)
        in_phrase = len(sources) * len(targets) > 1
        possible = [
            WordMatch(s, t, ground) for s in sources for t in targets if (ground := self._ground(s, t, in_phrase))
        ]
        matches: list[WordMatch] = []
        matched: set[WordSenses] = set()
        for each in sorted(possible, key=lambda m: (-m.ground, -sum(m.source.shares.get(m.target.key, ())))):
            if matched.isdisjoint(each[:2]):
                matches.append(each)
                matched |= {each.source, each.target}
        missing, extra = (tuple(word for word in side if word not in matched) for side in (sources, targets))
        unimplied = self._unimplied(missing, extra, targets), self._unimplied(extra, missing, sources)
        if not (missing and extra and any(unimplied)):  # Else one word stands in the place of another.
            missing, extra = unimplied
        # Beside a negation, "verbal" is half of the translation of "nonverbal", and no look-alike.
        is_negated = any(map(self.is_negation, {*sources, *targets} - matched))
        plain = [each for each in matches if not (is_negated and any(map(self._is_negative, each[:2])))]
        return Comparison(tuple(matches), missing, extra, tuple(filter(self._is_false_friend, plain)))

    def similarity(self, source: str, target: str) -> float:
        """How alike two keys are spelt, from 0 to 1. Short ones must be equal."""
        one, other = self._direction.source.cognate_key(source), self._direction.target.cognate_key(target)
        if source == target or min(len(one), len(other)) < SHORTEST_COGNATE:
            return float(source == target)
        return float(Indel.normalized_similarity(one, other))

    def are_alike(self, match: WordMatch) -> bool:
        """Whether two words are spelt as cognates are."""
        return self.similarity(match.source.key, match.target.key) >= _COGNATE

    def is_literal(self, match: WordMatch, own_pairs: int) -> bool:
        """Whether a word is translated as it would be alone: by a dictionary, its cognate or its usual translation.

        The last counts only if most of the word's links lie outside the term's `own_pairs`. Else "midi" would seem to
        be "afternoon", from "après-midi".
        """
        source, target, _ = match
        is_usual = target.key in source.main and source.seen > 2 * own_pairs
        return is_usual or self._lemma(target) in source.defined or self.similarity(source.key, target.key) == 1

    def is_borne_out(self, match: WordMatch, in_phrase: bool) -> bool:
        """Whether more than one alignment links two words: a dictionary, spelling or, in a phrase, other papers."""
        source, lemma = match.source, self._lemma(match.target)
        if match.ground is not Ground.PAPERS or lemma in source.defined or (in_phrase and lemma in source.repeated):
            return True
        return self.similarity(source.key, match.target.key) >= _RESEMBLING

    def is_forced(self, match: WordMatch) -> bool:
        """Whether a word leaves no choice: this is its cognate, its only sense, or one that the papers often give."""
        source, target = match.source, match.target
        if self.only_resembles(match):
            return False
        senses = set(map(self._langs[target.side].stem, source.defined.values()))
        is_only = match.ground is Ground.DICTIONARY and len(senses) == 1
        is_known = self._lemma(target) in source.repeated or (match.ground is Ground.STEM and source.seen >= WELL_KNOWN)
        is_defined = self._lemma(target) in source.defined
        least = _RESEMBLING if is_defined or match.ground is Ground.PAPERS else _COGNATE
        is_cognate = self.similarity(source.key, target.key) >= least
        return (
            is_only or is_known or (is_cognate and not (match.ground is Ground.STEM and self._has_other_cognate(match)))
        )

    def only_resembles(self, match: WordMatch) -> bool:
        """Whether a word that nothing translates is matched by a spelling that is near its own, and no regular cognate.

        That is mostly another word, as "codificación" is for "commodification". A prefix on linked bases is sound.
        """
        source, target, ground = match
        if (
            ground is not Ground.SPELLING
            or source.seen
            or source.defined
            or self.similarity(source.key, target.key) == 1
        ):
            return False
        lang, (prefix, base) = self._langs[target.side], prefix_of(source.key, self._langs[source.side])
        if prefix not in lang.grammar.prefixes:
            return True
        senses = self._senses(base, source.side)
        formed = (spelling(lang.key(prefixed(prefix, each, lang))) for each in (*senses.paired, *senses.defined))
        return self._lemma(target) not in map(lang.lemma, formed)

    def _has_other_cognate(self, match: WordMatch) -> bool:
        """Whether the target word translates another word that is spelt more like it, as "crucial" is."""
        source, target, _ = match
        own = self.similarity(source.key, target.key)
        return any(self.similarity(each, target.key) > own for each in target.main or target.defined.values())

    def is_look_alike(self, source: WordSenses, target: WordSenses) -> bool:
        """Whether `target` only resembles a word, and is the cognate of another that it translates."""
        meanings = (*target.main, *target.defined.values())
        is_cognate = any(self.similarity(each, target.key) >= _COGNATE for each in meanings)
        return is_cognate and _RESEMBLING <= self.similarity(source.key, target.key) < _COGNATE

    def are_synonyms(self, source: WordSenses, target: WordSenses) -> bool:
        """Whether another translation of `source` also translates a main sense of `target`.

        "Strategy" is "méthode" too, which is "approach", as "approche" is. But "real", for the English "actual", is
        never "current", as the Spanish "actual" is.
        """
        others = self._others(source, target) | source.defined.keys() - {self._lemma(target)}
        meanings = (self._senses(word, source.side) for word in target.main or target.defined.values())
        return any(not others.isdisjoint((*each.paired, *each.defined)) for each in meanings if each.key != source.key)

    def has_cognate(self, word: WordSenses) -> bool:
        """Whether one of a word's known translations is spelt like it."""
        pairs = ((word.key, each) for each in (*word.main, *word.defined.values()))
        order = 1 if word.side == self._direction.side else -1
        return any(self.similarity(*pair[::order]) >= _COGNATE for pair in pairs)

    def are_related(self, source: WordSenses, target: WordSenses) -> bool:
        """Whether two unmatched words are synonyms, look alike, or one is of the family of the other's translations."""
        return (
            self.are_synonyms(source, target)
            or (self.similarity(source.key, target.key) >= _RESEMBLING and source.key[:1] == target.key[:1])
            or self.is_of_family(source, [*target.main, *target.defined.values()])
            or self.is_of_family(target, [*source.main, *source.defined.values()])
        )

    def _ground(self, source: WordSenses, target: WordSenses, in_phrase: bool) -> Ground:
        """A stem counts only in a phrase, where a noun may become an adjective."""
        if self._lemma(target) in source.paired:
            return Ground.PAPERS
        if self._lemma(target) in source.defined:
            return Ground.DICTIONARY
        if in_phrase and self._langs[target.side].stem(target.key) in source.families:
            return Ground.STEM
        return Ground.SPELLING if self.similarity(source.key, target.key) >= _COGNATE else Ground.NONE

    def _unimplied(
        self, unmatched: Sequence[WordSenses], opposite: Sequence[WordSenses], others: Sequence[WordSenses]
    ) -> tuple[WordSenses, ...]:
        """The unmatched words that are no part of one of the `others`, and no compound of the unmatched `opposite`."""
        return tuple(
            word
            for word in unmatched
            if not any(self._implies(each, word) for each in others)
            and sum(self._implies(word, each) for each in opposite) < 2
        )

    def _implies(self, whole: WordSenses, part: WordSenses) -> bool:
        """Whether a word stands for several, of which `part` is one: "autoestima" for "self" and for "esteem"."""
        own, other = self._langs[whole.side].grammar.prefixes, self._langs[part.side].grammar.prefixes
        prefixes = tuple(own[english] for english in other if other[english] == part.key and english in own)
        lemma = self._langs[part.side].lemma
        pieces = (each for each in (*part.main, *part.defined) if each in whole.key)
        return (
            sum(forth for key, (forth, _) in whole.shares.items() if lemma(key) == lemma(part.key)) >= _IMPLIED
            or (self.is_negation(part) and self._is_negative(whole))
            or self._lemma(part) in whole.pieces
            or whole.key.startswith(prefixes)
            or any(
                min(len(each.encode()), len(whole.key.encode()) - len(each.encode())) >= _SHORTEST_PIECE
                for each in pieces
            )
        )

    def _is_negative(self, word: WordSenses) -> bool:
        """Whether a word has a negative affix, as "unsupervised" and "painless" do."""
        lang = self._langs[word.side]
        return word.key.startswith(lang.negative_prefixes) or word.key.endswith(lang.negative_suffixes)

    def is_negation(self, word: WordSenses) -> bool:
        """Whether a word is one such as "not" or "without"."""
        return word.key in self._langs[word.side].negation_keys

    def _is_false_friend(self, match: WordMatch) -> bool:
        """Whether a look-alike means something else.

        If only spelling links the two, it is enough that each word has other translations. If a dictionary or a few
        papers do, the papers must mostly translate both words otherwise.
        """
        source, target, ground = match
        is_copied = source.key == target.key and isinstance(self._langs[1], UnspacedAnalyzer)  # From another script.
        if is_copied or not self.are_alike(match):
            return False
        if ground is Ground.SPELLING:
            meanings = target.main or list(target.defined.values())
            if self._has_other_cognate(match):
                return not self.is_of_family(source, meanings) or not (source.seen or source.defined)
            others = [*source.main, *source.defined.values()]
            is_other = meanings and others and not self.is_of_family(source, meanings)
            return bool(is_other) and not self.is_of_family(target, others) and not self.are_synonyms(source, target)
        forth, back = source.shares.get(target.key, (0, 0))
        is_rare = forth < _CALQUE[0] and back < _CALQUE[1] and source.seen >= WELL_KNOWN and target.is_clear
        is_calque = is_rare and self._others(source, target) and not self.is_of_family(source, target.main)
        return bool(is_calque) and not self.are_synonyms(source, target)

    def is_of_family(self, word: WordSenses, keys: list[str]) -> bool:
        """Whether a word has the stem or the root of one of these words of its language."""
        stem = self._langs[word.side].stem
        kin = (key for key in keys if are_kin(key, word.key) and key[:_SHORTEST_ROOT] == word.key[:_SHORTEST_ROOT])
        return stem(word.key) in map(stem, keys) or any(kin)

    def _others(self, source: WordSenses, target: WordSenses) -> set[str]:
        """The lemmas of a word's main translations, but for `target`."""
        return set(map(self._langs[target.side].lemma, source.main)) - {self._lemma(target)}

    def _lemma(self, word: WordSenses) -> str:
        return self._langs[word.side].lemma(word.key)

    def _words(self, key: str, side: int) -> list[WordSenses]:
        lang = self._langs[side]
        words = [word for word in key.split() if word not in lang.stop_keys or word in lang.negation_keys]
        return [self._senses(word, side) for word in dict.fromkeys(words or key.split())]


def are_kin(one: str, other: str) -> bool:
    """Whether two words of a language differ only in their endings, as "climate" and "climatic" do."""
    return bool(Prefix.similarity(one, other) >= _KIN * min(len(one), len(other)))
