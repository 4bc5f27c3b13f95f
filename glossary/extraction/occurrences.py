"""Occurrences of phrases in a text, their written forms, and example sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...language.analyzers import Analyzer
from ...language.inflection import is_plural
from ...language.tagging.sentences import Sentence
from ...language.tagging.words import Tag
from ...language.text import WordRange
from ...ranker.evidence.snippets import quote
from ..forms import is_sentence, plain
from .declared import is_acronym

_CAPITALISE_NOUNS = ("de", "lb")
_LONGEST_CONTEXT = 400  # Characters.
_USUAL_SINGULAR = 0.1  # A term that is more seldom in the singular is entered in the plural: "depressive symptoms".


class Occurrence(NamedTuple):
    """A place where a phrase stands."""

    sentence: Sentence
    span: WordRange

    @property
    def written(self) -> str:
        """The phrase as it is written here."""
        return self.sentence.written(self.span)

    @property
    def content(self) -> list[int]:
        """The positions of its nouns, adjectives, verbs and adverbs."""
        return [i for i in range(*self.span) if self.sentence.tags[i] is not Tag.OTHER]

    def head(self, lang: Analyzer) -> int:
        """The position of the word that the phrase is about: the first, or the last before any preposition."""
        start, end = self.span
        if lang.head_first:
            return start
        if lang.genitive and lang.genitive in self.sentence.keys[start + 1 : end]:
            return self.sentence.keys.index(lang.genitive, start + 1) - 1
        return end - 1

    def has_name(self, lang: Analyzer) -> bool:
        """Whether some word has a capital of its own, as in "Reynolds number"."""
        words = (self.sentence.words[i].text for i in self.content if self.has_own_case(i))
        return lang.code not in _CAPITALISE_NOUNS and any(map(str.istitle, words))

    def has_own_case(self, position: int) -> bool:
        """Whether a word's capital, if it has one, is its own and not that of a sentence's start or a heading."""
        return position > 0 and not self.sentence.is_heading and self.sentence.words[position - 1].text != ":"


def locate(sentences: Iterable[Sentence], keys: Iterable[str], lang: Analyzer) -> dict[str, list[Occurrence]]:
    """Every occurrence of the keys, however it is tagged, and in a language without spaces however it is segmented."""
    joined = {lang.join(key.split()): key for key in keys}
    prefixes = {text[:end] for text in joined for end in range(1, len(text) + 1)}
    found = defaultdict(list)
    for sentence in sentences:
        for start in range(len(sentence.keys)):
            for end in range(start + 1, len(sentence.keys) + 1 if sentence.keys[start] else 0):
                text = lang.join(sentence.key((start, end)).split())
                if text not in prefixes or not sentence.words[end - 1].text[0].isalnum():
                    break
                if text in joined and sentence.keys[end - 1]:
                    found[joined[text]].append(Occurrence(sentence, (start, end)))
    return found


def is_name(occurrences: Sequence[Occurrence], lang: Analyzer) -> bool:
    """Whether a phrase's head mostly has a capital of its own. "Likert scale" is no name, nor an acronym in use."""
    if lang.code in _CAPITALISE_NOUNS:
        return False
    heads = [(each, each.head(lang)) for each in occurrences]
    if is_acronym(heads[0][0].sentence.words[heads[0][1]].text):
        return len(occurrences) == 1
    capitals = [each.sentence.words[i].text[0].isupper() for each, i in heads if each.has_own_case(i)]
    if capitals:
        return 3 * sum(capitals) > 2 * len(capitals)
    return all(each.sentence.words[i].text[0].isupper() and not _is_subject(each.sentence, i) for each, i in heads)


def _is_subject(sentence: Sentence, position: int) -> bool:
    """Whether a word is a subject, as in "Attrition was low", and no citation, as in "Smith (2001)"."""
    after = sentence.words[position + 1].text if position + 1 < len(sentence.words) else ""
    return not sentence.is_heading and after.islower() and after != "et"


def written_forms(occurrences: Sequence[Occurrence], usual: Sequence[str], lang: Analyzer) -> tuple[str, ...]:
    """The spellings, the commonest singular first. A capital that a place imposes yields to the `usual` forms."""
    own = [each.written for each in occurrences if each.has_own_case(each.span[0])]
    preferred = [*filter(str.islower, own), *(form for form, _ in Counter(own).most_common()), *usual]
    known = {plain(form): form for form in reversed(preferred)}
    forms = Counter(known.get(plain(each.written)) or _lowered(each, lang) for each in occurrences)
    rare = _USUAL_SINGULAR * len(occurrences)
    return tuple(sorted(forms, key=lambda form: (is_plural(form, lang) or forms[form] < rare, -forms[form])))


def _lowered(occurrence: Occurrence, lang: Analyzer) -> str:
    if lang.code in _CAPITALISE_NOUNS:
        return occurrence.written
    sentence, words = occurrence.sentence, occurrence.written.split(" ")
    imposed = len(words) if sentence.is_heading else 1
    keeps = [i >= imposed or (is_acronym(word) and not sentence.text.isupper()) for i, word in enumerate(words)]
    return " ".join(word if keep else word.lower() for word, keep in zip(words, keeps, strict=True))


def context(occurrences: Sequence[Occurrence]) -> str:
    """The first real sentence that holds the phrase, or else the first heading or list; shortened if it is long."""
    sentence, (start, end) = next((each for each in occurrences if is_sentence(each.sentence.text)), occurrences[0])
    if len(sentence.text) <= _LONGEST_CONTEXT:
        return sentence.text
    return quote("", sentence.text, [(sentence.words[start].start, sentence.words[end - 1].end)]).text
