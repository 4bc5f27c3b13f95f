"""How the translations of two neighbouring words are ordered and joined, as the corpus's keyword pairs show it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from .....language.analyzers import Analyzer
from .....language.declension import declension
from .....store.protocol import Pair
from .....store.schema.link_table import NO_PAPER, Link, Links, LinkTable
from .....store.schema.word_links import WordLinks
from ....terms import Direction

_LINKED = 0.02  # The least P(translation | word) × P(word | translation) for two words of a pair to be aligned.
_PATTERN_DOUBT = 10.0  # The prior is worth so many pairs.
_WORD_DOUBT = 2.0
_RAREST = 0.015


class Pattern(NamedTuple):
    """A reordering pattern: whether two neighbours change places, and their joint, a preposition's key or none."""

    swapped: bool
    joint: str

    def __str__(self) -> str:
        return ("<" if self.swapped else ">") + self.joint


def head_is_first(joint: str, lang: Analyzer) -> bool:
    """Whether the first of two joined phrases is the head: "memory of work", but "working memory"."""
    return lang.head_first or bool(joint and lang.grammar.joints)


class Patterns:
    """Counts of patterns: by the source's joint, by the source's modifier, and by the translation of the head."""

    def __init__(self, counts: Links, direction: Direction) -> None:
        self._counts, self.direction = counts, direction
        self.of_joint, self._shares = cache(self._of_joint), cache(self._counted)

    def _of_joint(self, joint: str) -> dict[Pattern, float]:
        """P(pattern | the source's joint)"""
        seen = self._shares(f"joint {joint}", _PATTERN_DOUBT)
        chances = {Pattern(name[0] == "<", name[1:]): share for name, share in seen.items()}
        unseen = 1 - sum(chances.values())
        for pattern, chance in self._prior(joint).items():
            chances[pattern] = chances.get(pattern, 0) + unseen * chance
        return {pattern: chance for pattern, chance in chances.items() if chance >= _RAREST}

    def of_modifier(self, word: str, joint: str) -> dict[str, float]:
        """P(pattern and lemma | a modifier), such as "< cerebral" for "brain". The rest of 1 is for the unseen."""
        return self._shares(f"modifier {joint} {word}", _WORD_DOUBT)

    def after_head(self, lemma: str) -> dict[str, float]:
        """P(joint | a translated head that has one), such as "en" after "basado"."""
        return self._shares(f"head {lemma}", _WORD_DOUBT)

    def _counted(self, name: str, doubt: float) -> dict[str, float]:
        return {outcome: share for outcome, (share, _) in self._counts.chances(0, name, doubt).items()}

    def _prior(self, joint: str) -> dict[Pattern, float]:
        source, target = self.direction.source, self.direction.target

        def natural(other: str) -> Pattern:
            return Pattern(head_is_first(joint, source) != head_is_first(other, target), other)

        meanings = [english for english, written in source.grammar.joints.items() if source.key(written) == joint]
        same = target.key(next((target.grammar.joints[m] for m in meanings if m in target.grammar.joints), ""))
        if joint in source.conjunctions:
            return {Pattern(False, same or min(target.conjunctions, default="")): 1}
        if (cases := declension(target.code)) and cases.genitive_follows:  # The parts of speech decide the order.
            bare = 0.1 if same else 0.5
            return {Pattern(True, ""): bare, Pattern(False, ""): bare} | ({natural(same): 0.8} if same else {})
        if same and same != target.genitive:
            return {natural(""): 0.1} | {natural(target.genitive): 0.1} | {natural(same): 0.8}
        bare = 0.3 if joint and target.head_first else 0.55 if target.head_first else 0.8
        return {Pattern(not natural("").swapped, ""): 0.03, natural(target.genitive): 0.97 - bare} | {natural(""): bare}


def learn_patterns(pairs: Iterable[Pair], links: WordLinks, direction: Direction) -> LinkTable:
    """Counts the patterns in keyword pairs. Counts of words name their papers, so that a list can be hidden."""
    side = direction.side

    @cache
    def affinities(word: str) -> dict[str, float]:
        return {other: forth * back for other, (forth, back) in links.listed.chances(side, word, 0.5).items()}

    def counts(pair: Pair) -> Iterator[Link]:
        source, target = _jointed(pair.keys[side], direction.source), _jointed(pair.keys[1 - side], direction.target)
        positions = [_aligned(affinities(word), target) for _, word in source]
        for ((_, left), (joint, right)), (i, j) in zip(pairwise(source), pairwise(positions), strict=True):
            if min(i, j) >= 0 and abs(i - j) == 1 and " " not in joint + (between := target[max(i, j)][0]):
                pattern, first = Pattern(i > j, between), head_is_first(joint, direction.source)
                head, modifier = (direction.target.lemma(target[k][1]) for k in ((i, j) if first else (j, i)))
                yield f"joint {joint}", str(pattern), pair.confidence, NO_PAPER
                yield (
                    f"modifier {joint} {right if first else left}",
                    f"{pattern} {modifier}",
                    pair.confidence,
                    pair.paper,
                )
                if between and not joint:
                    yield f"head {head}", between, pair.confidence, pair.paper

    translated = (pair for pair in pairs if " " in pair.keys[side] and pair.forms[0].lower() != pair.forms[1].lower())
    return LinkTable.of(link for pair in translated for link in counts(pair))


def _jointed(key: str, lang: Analyzer) -> list[tuple[str, str]]:
    """Each content word, after the function words that lead up to it."""
    words, joint = [], []
    for word in key.split():
        if word in lang.function_keys:
            joint.append(word)
        else:
            words.append((" ".join(joint), word))
            joint = []
    return words


def _aligned(affinities: dict[str, float], words: Sequence[tuple[str, str]]) -> int:
    affinity, position = max(((affinities.get(word, 0), i) for i, (_, word) in enumerate(words)), default=(0, -1))
    return position if affinity >= _LINKED else -1
