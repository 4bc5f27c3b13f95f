"""What the corpus knows of single words: which are nouns, and which belong to the field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats
from ...core.fields import field_name
from ...language.analyzers import Analyzer
from ...store.protocol import Entry, PaperSearch, Store
from ...store.query import Phrase
from ...store.schema.usage_features import USAGE_FEATURES, column, unpack

_COMMONEST = 400  # Entries that set what is usual.
_TITLE = 0.2  # What a place in a title is worth, in keyword lists. Titles are also full of "study" and "approach".
_PRIOR = 0.5  # Headings that every word is taken to have had and to have been due, so that a rare one is near 1.
_LISTED = 0.1  # A word that this share of its papers list is as specific as an ordinary one, at least.
_GENERAL = 0.45
_FOREIGN = 2.5  # The log of how much commoner a word may be in the other language's prose.


@dataclass(frozen=True)
class Word:
    """A word of the lexicon, or one that it lacks.

    `specificity` is how often authors put it in keyword lists and titles, over how often they would if it were an
    ordinary word as common as it is. In psychology it is about 0.05 for "results", 1 for "effect" and 3 for "memory".
    """

    specificity: float
    headings: float
    usage: Mapping[str, float]

    @property
    def is_foreign(self) -> bool:
        """Whether it belongs to the other language, and is only quoted in this one."""
        return self._share("most_foreign") > _FOREIGN

    def may_be_in_term(self, ending: str) -> bool:
        """Whether it is a noun or an adjective of the field. Verbs follow pronouns and come before articles."""
        if self.specificity < _GENERAL:
            return False
        nominal = self._share("after_noun_cue")
        verbal = self._share("after_verb_cue") + self._share("before_determiner") - nominal
        return nominal > 0.25 > verbal and self.headings > 0 if ending in ("adverb", "verb") else verbal < 0.3

    def may_be_head(self, ending: str, lang: Analyzer) -> bool:
        """Whether it is a noun: a word that is often at the head's end of its phrase. Its ending sets how often."""
        if not self.usage:
            return ending in ("noun", "")
        if lang.head_first:
            return self._share("after_noun_cue") > {"noun": 0.1, "": 0.25}.get(ending, 0.4)
        return self._share("before_word") < {"noun": 0.9, "": 0.65}.get(ending, 0.3)

    def _share(self, name: str) -> float:
        return self.usage.get(name, 0)


UNKNOWN = Word(1, 0, {})


def profile_of(entry: Entry) -> dict[str, float]:
    """An entry's measures by name. One that is hardly in prose has none."""
    return dict(zip(USAGE_FEATURES, unpack([entry.usage])[0].tolist(), strict=True)) if entry.count >= 2 else {}


def is_foreign(entry: Entry) -> bool:
    """Whether some word of a phrase belongs to the other language."""
    return bool(column(unpack([entry.usage]), "most_foreign")[0] > _FOREIGN)


def know_words(store: Store, lang: Analyzer, keys: Sequence[str]) -> dict[str, Word]:
    """The words among these keys that the lexicon has."""
    size = store.summary.lexicon[lang.code]
    common = [each for each in store.numbered(lang.code, range(max(size - _COMMONEST, 0), size)) if " " not in each.key]
    entries = list(store.entries(lang.code, keys).values())
    usual = _headings(store, lang, common).sum() / np.maximum(_uses(common).sum(axis=0), 1)
    # A word may be general by its use in all prose, as "figure" is, or by its use in abstracts, as "propose" is.
    due, headings = (_uses(entries) * usual).max(axis=1), _headings(store, lang, entries)
    # In a small corpus even the commonest words are the field's, so being listed often must be enough.
    listed = np.array([len(entry.listed_in) / (entry.used_in + 2) for entry in entries])
    specificity = np.maximum((headings + _PRIOR) / (due + _PRIOR), listed / _LISTED)
    return {
        entry.key: Word(float(specificity[i]), float(headings[i]), profile_of(entry)) for i, entry in enumerate(entries)
    }


def _uses(entries: Sequence[Entry]) -> Floats:
    return np.column_stack([[entry.count for entry in entries], _counts(entries, "abstracts")])


def _headings(store: Store, lang: Analyzer, entries: Sequence[Entry]) -> Floats:
    field = field_name("keywords", lang.code)
    lists = store.search([PaperSearch(Phrase(field, entry.key), 0) for entry in entries])
    headings: Floats = np.add([hits.total for hits in lists], _TITLE * _counts(entries, "titles"))
    return headings


def _counts(entries: Sequence[Entry], name: str) -> Floats:
    counts: Floats = np.expm1(column(unpack([entry.usage for entry in entries]), name)).round()
    return counts
