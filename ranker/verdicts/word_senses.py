"""What single words are translated as, by the papers' word alignments, their keyword lists and the dictionaries."""

from dataclasses import dataclass
from functools import cached_property

from ...store.schema.link_table import Shares
from ...store.schema.phrasebook import Languages
from ...store.schema.word_links import WordLinks

WELL_KNOWN = 4  # Alignments from which the papers can be said to know what a word means.

_SMOOTHING = 0.5
_REPEATED = 1.2  # The weight of a link that was seen more than once.
_SHARE = 0.08  # Of either word's links, for a repeated link to count.
_SHARE_IF_SINGLE = 0.04  # Of both words' links, for a link that was seen once.
_MAIN = 0.15  # Of a word's links, for a main translation.
_CLEAR = 0.4  # Of a word's links, for its first translation to be a clear one.
_ONE_FOR_ONE = 0.9  # The weight of a dictionary's link between two single words, relative to the word's best.
_ONE_FOR_TWO = 0.3


@dataclass(frozen=True, eq=False)
class WordSenses:
    """The translations of one word. `shares` holds (P(translation | word), P(word | translation)) by key."""

    key: str
    side: int
    seen: float  # How often the papers align or list it with any word.
    shares: Shares
    paired: frozenset[str]  # The lemmas that the papers align or list it with, by more than chance.
    repeated: frozenset[str]  # Those of them that it is linked with more than once.
    defined: dict[str, str]  # By lemma: the keys that a dictionary gives for it.
    pieces: frozenset[str]  # The lemmas of the two-word phrases that a dictionary gives for it.
    families: frozenset[str]  # The stems that either gives for any word with its stem.

    @cached_property
    def main(self) -> list[str]:
        """Its main translations in the papers, the commonest first."""
        return sorted((w for w in self.shares if self.shares[w][0] >= _MAIN), key=lambda w: (-self.shares[w][0], w))

    @property
    def is_clear(self) -> bool:
        """Whether the papers mostly give it one translation. A suffix or a piece of an idiom has none."""
        return self.seen >= WELL_KNOWN and any(self.shares[word][0] >= _CLEAR for word in self.main)


def word_senses(links: WordLinks, langs: Languages, word: str, side: int) -> WordSenses:
    """Looks a word up. A rare one borrows from its other gender, and from keyword lists, which link less exactly."""
    lang, lemma = langs[side], langs[1 - side].lemma
    forms = word, *links.vocabularies[side].genders(word, lang)
    found = [table.chances(side, form, _SMOOTHING) for table in (links.aligned, links.listed) for form in forms]
    tables = list(filter(None, found))
    weights: dict[str, float] = {}
    backs: dict[str, float] = {}
    for shares in tables:
        total = _total(shares)
        for other, (forth, back) in shares.items() if sum(weights.values()) < WELL_KNOWN else ():
            weights[other], backs[other] = weights.get(other, 0) + forth * total, max(backs.get(other, 0), back)
    seen = sum(weights.values())
    entries = next(filter(None, (links.dictionary.chances(side, form, _SMOOTHING) for form in forms)), {})
    best = max((share for share, _ in entries.values()), default=1)
    repeated = frozenset([lemma(other) for shares in tables for other in _repeated(shares)])
    of_stem = [
        table.chances(side, lang.stem(word), _SMOOTHING) for table in (links.aligned_stems, links.dictionary_stems)
    ]
    return WordSenses(
        word,
        side,
        seen,
        {other: (weight / (seen + _SMOOTHING), backs[other]) for other, weight in weights.items()},
        repeated.union(lemma(other) for shares in tables for other in _mutual(shares)),
        repeated,
        {lemma(other): other for other, (share, _) in sorted(entries.items()) if share >= _ONE_FOR_ONE * best},
        frozenset(lemma(other) for other, (share, _) in entries.items() if _ONE_FOR_TWO <= share / best < _ONE_FOR_ONE),
        frozenset([stem for shares in of_stem for stem in (*_repeated(shares), *_mutual(shares))]),
    )


def _total(shares: Shares) -> float:
    """The smoothed weight of all a word's links, `n + s`, from the sum of their shares, `n / (n + s)`."""
    return _SMOOTHING / max(1 - sum([forth for forth, _ in shares.values()]), 1e-9)


def _repeated(shares: Shares) -> list[str]:
    """The words that are linked more than once, and not by chance."""
    total = _total(shares)
    return [word for word, (forth, back) in shares.items() if forth * total >= _REPEATED and max(forth, back) >= _SHARE]


def _mutual(shares: Shares) -> list[str]:
    """The words whose link has a fair share on both sides, so that even one sighting is no noise of the aligner."""
    return [word for word, (forth, back) in shares.items() if forth >= _SHARE_IF_SINGLE <= back]
