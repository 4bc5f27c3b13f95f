"""A beam search over the bracketings of a term, as in an inversion transduction grammar (Wu 1997)."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from itertools import product
from operator import attrgetter, itemgetter

from msgspec.structs import replace

from .....language import inflection
from .....language.labels import is_label
from .....language.text import WordRange
from ...parsed_term import TermWord
from .options import negations, with_prefix
from .patterns import Pattern, Patterns, head_is_first
from .phrases import Phrase, coordinated, fit, is_preposed, modified, with_article

_BEAM = 6
_WIDEST = 14  # The beam of the whole term.
_THRESHOLD = 0.03  # A phrase with less than this share of the best one's chance is not built on.
_BOUND = {True: 0.97, False: 0.2}  # That a prefix stays one, by whether it is typed with a hyphen.
_MOSTLY = 0.7  # From this chance, a phrase is taken for an adjective.
_PREPOSED = 1.5  # The weight of an adjective such as "nuevo" before its noun, beside the patterns' chances.
_HYPHEN = 0.08  # That two hyphenated words stay in their order, with the hyphen or fused.


class Chart:
    """The best translations of each range of a term's words, built from those of the shorter ranges.

    `definite` holds the keys of the words that follow a definite article, and `is_word` tests a fused word.
    """

    def __init__(
        self,
        words: Sequence[TermWord],
        leaves: Mapping[WordRange, list[Phrase]],
        patterns: Patterns,
        definite: Container[str],
        is_word: Callable[[str], bool],
    ) -> None:
        self._words, self._leaves, self._definite, self._is_word = words, leaves, definite, is_word
        self._source, self._target = patterns.direction.source, patterns.direction.target
        self._counts, self._beams = patterns, dict[WordRange, list[Phrase]]()

    def best(self) -> list[Phrase]:
        """The translations of the whole term, the likeliest first."""
        count = len(self._words)
        for length in range(1, count + 1):
            for start in range(count - length + 1):
                self._beams[start, start + length] = self._beam(start, start + length)
        return self._beams[0, count]

    def _beam(self, start: int, end: int) -> list[Phrase]:
        size = _WIDEST if end - start == len(self._words) else _BEAM
        phrases = list(self._leaves.get((start, end), ()))
        for cut in range(start + 1, end):
            phrases += self._joined(start, cut, end, size)
        return _likeliest_first(_summed(phrases))[:size]

    def _joined(self, start: int, cut: int, end: int, size: int) -> Iterator[Phrase]:
        words, left, right = self._words, self._beams[start, cut], self._beams[cut, end]
        joint = words[cut].joint
        if cut - start == 1 and words[start].key in self._source.negation_keys and not joint:
            yield from negations(right, 1 if end - cut == 1 else 0.05, self._target)
            if self._target.grammar.negation:
                return
        weight = _bracketing(words[start + 1 : end], words[cut])
        prefix, rest = inflection.prefix_of(words[cut - 1].form, self._source)
        if prefix in self._target.grammar.prefixes and not rest and not joint:
            bound = _BOUND[words[cut].hyphenated]
            weight *= 1 - bound
            if end - start == 2:
                yield from with_prefix(prefix, right, bound, self._target)
        if all(word.hyphenated for word in words[start + 1 : end]) and end - cut == 1:
            yield from _hyphenated(left[:2], right[:2], self._is_word)
        has_label = end - cut == 1 and not joint and is_label(words[cut].form)
        if has_label:
            yield from _labelled(left, right[:1], weight)
        if not has_label or (self._source.head_first and _may_lead(words[cut].form, left)):
            yield from self._constructed(start, cut, end, weight, size)

    def _constructed(self, start: int, cut: int, end: int, weight: float, size: int) -> Iterator[Phrase]:
        """Two ranges as a coordination, or as a head and its modifier."""
        words, left, right = self._words, self._beams[start, cut], self._beams[cut, end]
        joint = words[cut].joint
        if joint in self._source.conjunctions:
            for (pattern, chance), one, other in product(self._counts.of_joint(joint).items(), left[:3], right[:3]):
                if pattern.joint and not pattern.swapped:
                    yield coordinated(
                        one, other, pattern.joint, weight * chance * one.chance * other.chance, self._target
                    )
        elif head_is_first(joint, self._source):
            yield from self._modified(left, right, words[cut:end], joint, True, weight, size)
        else:
            yield from self._modified(right, left, words[start:cut], joint, False, weight, size)

    def _modified(
        self,
        heads: list[Phrase],
        modifiers: list[Phrase],
        words: Sequence[TermWord],
        joint: str,
        head_first: bool,
        weight: float,
        size: int,
    ) -> Iterator[Phrase]:
        """P = P(head) × P(pattern, modifier | its word), backed off to P(modifier) × P(pattern | joint) × fit."""
        seen = self._counts.of_modifier(words[0].key, joint) if len(words) == 1 else {}
        unseen, scored = 1 - sum(seen.values()), []
        heads, modifiers = _likely(heads), _likely(modifiers)
        for head in heads:
            patterns = self._patterns(head, joint, head_first)
            joins = [*product(patterns.items(), modifiers)]
            if not joint:
                before = Pattern(head_first, ""), _PREPOSED
                joins += [(before, modifier) for modifier in modifiers if is_preposed(modifier, self._target)]
            for (pattern, chance), modifier in joins:
                first = pattern.swapped == head_first
                suits = fit(head, modifier, pattern.joint, first, self._target)
                backed_off = unseen * chance * modifier.chance * 2 * suits
                counted = seen.get(f"{pattern} {modifier.lemma}", 0) * (1 if first else suits**0.5) if seen else 0
                counted *= head.adjective <= _MOSTLY or bool(pattern.joint)  # An adjective has no adjective of its own.
                scored.append((weight * head.chance * (counted + backed_off), head, modifier, pattern.joint, first))
        for chance, head, modifier, between, first in sorted(scored, key=itemgetter(0), reverse=True)[:size]:
            if between and words[0].key in self._definite:
                modifier = with_article(modifier, self._target)
            if chance:
                yield from modified(head, modifier, between, first, chance, self._target)

    def _patterns(self, head: Phrase, joint: str, head_first: bool) -> dict[Pattern, float]:
        """The joint's patterns, with the genitive's chance shared among the joints that this head was seen with."""
        patterns, genitive = self._counts.of_joint(joint), self._target.genitive
        if head.adjective > _MOSTLY and not joint:  # "centrado en", "orientado a": the bigram model will choose.
            joints = map(self._target.key, list(self._target.grammar.joints.values())[1:6])
            patterns = {Pattern(not head_first, between): 0.15 for between in joints} | patterns
        if joint or not self._target.head_first or not (own := self._counts.after_head(head.lemma)):
            return patterns
        patterns, usual = dict(patterns), Pattern(not head_first, genitive)
        mass = patterns.get(usual, 0)
        patterns[usual] = mass * (1 - sum(own.values()))
        for between, share in own.items():
            pattern = Pattern(not head_first, between)
            patterns[pattern] = patterns.get(pattern, 0) + mass * share
        return patterns


def _likeliest_first(phrases: Iterable[Phrase]) -> list[Phrase]:
    return sorted(phrases, key=attrgetter("chance"), reverse=True)


def _likely(beam: list[Phrase]) -> list[Phrase]:
    return [phrase for phrase in beam if phrase.chance >= _THRESHOLD * beam[0].chance]


def _bracketing(inner: Sequence[TermWord], after_cut: TermWord) -> float:
    """The weight of a cut: highest at a preposition, lower between words, and lowest at a hyphen."""
    if after_cut.hyphenated:
        return 1 if all(word.hyphenated for word in inner) else 0.03
    return 0.05 if not after_cut.joint and any(word.joint and not word.coordinated for word in inner) else 1


def _hyphenated(left: Sequence[Phrase], right: Sequence[Phrase], is_word: Callable[[str], bool]) -> Iterator[Phrase]:
    """Two words in their order, with the hyphen ("Stevens-Johnson") or fused into a known word ("autoinforme")."""
    for one, other in product(left, right):
        if len(one.words) == len(other.words) == 1:
            names, pieces = one.is_name and other.is_name, one.pieces + other.pieces
            joins = {"-": 2.0 if names else _HYPHEN, "": 0 if names or len(one.words[0]) > 6 else 2 * _HYPHEN}
            for between, chance in joins.items():
                word = one.words[0] + between + other.words[0]
                if between or is_word(word):
                    yield replace(other, words=(word,), chance=chance * one.chance * other.chance, pieces=pieces)


def _labelled(heads: Sequence[Phrase], labels: Sequence[Phrase], weight: float) -> Iterator[Phrase]:
    """A noun with its label after it, as in "vitamina D" and "cromosoma 21"."""
    for head, label in product(heads, labels):
        chance = weight * head.chance * label.chance * (1 - head.adjective)
        yield replace(head, words=head.words + label.words, chance=chance, pieces=head.pieces + label.pieces)


def _may_lead(label: str, heads: Sequence[Phrase]) -> bool:
    """Whether English may put a label before its noun: "T cells" for "células T", and "t test" for "prueba t"."""
    return len(label) == 1 and label.isalpha() and (label.islower() or any(head.plural for head in heads[:1]))


def _summed(phrases: Iterable[Phrase]) -> Iterable[Phrase]:
    """One phrase for each wording: its likeliest derivation, with the chance of them all."""
    best: dict[tuple[str, ...], Phrase] = {}
    for phrase in _likeliest_first(phrases):
        known = best.get(phrase.words)
        best[phrase.words] = replace(known, chance=known.chance + phrase.chance) if known else phrase
    return best.values()
