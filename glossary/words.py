"""What the corpus knows of single words: which are nouns, and which belong to the field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..core.fields import field_name
from ..core.language import Language
from ..indexer.profiles import PROFILE, unpack
from ..store.protocol import Entry, PaperSearch, Store
from ..store.query import Phrase

_COMMONEST = 400  # Entries that set what is usual.
_TITLE = 0.2  # What a place in a title is worth, in keyword lists. Titles are also full of "study" and "approach".
_PRIOR = 0.5  # Headings that every word is taken to have had and to have been due, so that a rare one is near 1.
_GENERAL = 0.45


@dataclass(frozen=True)
class Word:
    """A word of the lexicon, or one that it lacks.

    `specificity` is how often authors put it in keyword lists and titles, over how often they would if it were an
    ordinary word as common as it is: about 0.05 for "results", and 5 for "schizophrenia".
    """

    specificity: float
    headings: float
    profile: Mapping[str, float]

    @property
    def is_general(self) -> bool:
        """Whether it is a word of any paper, and of no field."""
        return self.specificity < _GENERAL

    def may_be_in_term(self, ending: str) -> bool:
        """Whether it is a noun or an adjective of the field. Verbs follow pronouns and come before articles."""
        verbal = self._share("after_verb_cue") + self._share("before_determiner") - self._share("after_noun_cue")
        if ending in ("adverb", "verb"):
            return not self.is_general and self._share("after_noun_cue") > 0.25 > verbal and self.headings > 0
        return not self.is_general and verbal < 0.3

    def may_be_head(self, ending: str, lang: Language) -> bool:
        """Whether it is a noun: a word that is often at the head's end of its phrase."""
        if not self.profile:
            return ending in ("noun", "")
        if lang.head_first:
            return self._share("after_noun_cue") > (0.1 if ending == "noun" else 0.4 if ending else 0.25)
        return self._share("before_word") < (0.9 if ending == "noun" else 0.3 if ending else 0.65)

    def _share(self, name: str) -> float:
        return self.profile.get(name, 0)


UNKNOWN = Word(1, 0, {})


def profile_of(entry: Entry) -> dict[str, float]:
    """An entry's measures by name. One that is hardly in prose has none."""
    return dict(zip(PROFILE, unpack([entry.profile])[0].tolist(), strict=True)) if entry.count >= 2 else {}


def know_words(store: Store, lang: Language, keys: Sequence[str]) -> dict[str, Word]:
    """The words among these keys that the lexicon has."""
    size = store.summary.lexicon[lang.code]
    common = [each for each in store.numbered(lang.code, range(max(size - _COMMONEST, 0), size)) if " " not in each.key]
    usual = sum(_headings(store, lang, common)) / max(sum(entry.count for entry in common), 1)
    entries = list(store.entries(lang.code, keys).values())
    return {
        entry.key: Word((headings + _PRIOR) / (usual * entry.count + _PRIOR), headings, profile_of(entry))
        for entry, headings in zip(entries, _headings(store, lang, entries), strict=True)
    }


def _headings(store: Store, lang: Language, entries: Sequence[Entry]) -> list[float]:
    field = field_name("keywords", lang.code)
    lists = store.search([PaperSearch(Phrase(field, entry.key), 0) for entry in entries])
    titles = np.expm1(unpack([entry.profile for entry in entries])[:, PROFILE.index("titles")]).round().tolist()
    return [hits.total + _TITLE * count for hits, count in zip(lists, titles, strict=True)]
