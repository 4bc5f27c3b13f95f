"""Finding a phrase in a sentence, in whatever inflection."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from ....language.analyzers import BREAK, Analyzer
from ....language.text import fold
from .bitext import Positions, Sentence

_INSERTED = 3  # Words that may stand inside a phrase, as in "apoyo familiar y social".


@dataclass(frozen=True)
class Match:
    """Where a sentence has a phrase. It is exact if the keys are equal, and not only the lemmas."""

    phrase: str
    span: Positions
    is_exact: bool


class Phrases:
    """Phrases to look for. A sentence is searched in a time that does not grow with their number."""

    def __init__(self, phrases: Iterable[str], lang: Analyzer) -> None:
        self._lang = lang
        self._by_lemmas: dict[str, list[str]] = defaultdict(list)
        for phrase in phrases:
            self._by_lemmas[lemmas(lang.key(phrase), lang)].append(phrase)
        self._beginnings = {whole[:end] for whole in self._by_lemmas for end in range(1, len(whole) + 1)}

    def matches(self, sentence: Sentence) -> Iterator[Match]:
        """Each run of words that spells a phrase, however it is cut: "autoeficacia" matches "auto-eficacia"."""
        words = list(map(self._lang.lemma, sentence.keys))
        for start in range(len(words)):
            letters = ""
            for last in range(start, len(words)):
                if words[last] == BREAK or letters + words[last] not in self._beginnings:
                    break
                letters, span = letters + words[last], range(start, last + 1)
                for phrase in self._by_lemmas.get(letters, ()):
                    is_exact = solid(self._lang.key(phrase)) == solid(sentence.key(span))
                    if _is_homograph(phrase, sentence.written(span), sentence):
                        continue
                    if is_exact or len(span) > 1 or _are_one_word(phrase, sentence.written(span), self._lang):
                        yield Match(phrase, span, is_exact)


def solid(key: str) -> str:
    """A key without its spaces, which hyphens and the cutting of Chinese or Japanese put in different places."""
    return key.replace(" ", "")


def lemmas(key: str, lang: Analyzer) -> str:
    """Equal for keys that differ only in gender, or in how they are cut."""
    return "".join(map(lang.lemma, key.split()))


def is_slip(word: str, right: str) -> bool:
    """Whether a word is another with one slip of the keyboard, or with two if it is long."""
    return 0 < OSA.distance(word, right) <= min(len(right) // 5, 2)


def find_loosely(phrase: str, sentence: Sentence) -> Positions | None:
    """Where a sentence has a phrase's words in order, even conjugated, or with a few others between them."""
    lang, wanted = sentence.lang, Sentence.of(phrase, sentence.lang)
    forms = [_forms(sentence, i) for i in range(len(sentence.keys))]
    needed = [_forms(wanted, i) for i in range(len(wanted.keys)) if wanted.keys[i] != BREAK]
    if wanted.content and wanted.keys[0] in lang.connectors:  # As in "to assess".
        needed = needed[1:]
    for start in (i for i, each in enumerate(forms) if needed and each & needed[0]):
        rest = iter(range(start, min(start + len(needed) + _INSERTED, len(forms))))
        found = [next((i for i in rest if forms[i] & word), -1) for word in needed]
        if min(found) >= 0:
            return range(start, found[-1] + 1)
    return None


def _is_homograph(phrase: str, written: str, sentence: Sentence) -> bool:
    """Whether one of the two is an acronym, and the other a word with its letters: "WHO" and "Who"."""
    if " " in phrase or sentence.text.isupper() or phrase.isupper() == written.removesuffix("s").isupper():
        return False
    return (phrase.isupper() and written != phrase) or phrase.lower() in sentence.lang.function_words


def _are_one_word(one: str, other: str, lang: Analyzer) -> bool:
    """Whether two words that differ in gender have one lemma.

    "cuidadoras" is a form of "cuidador", but "casa" is none of "caso".
    """
    return _dictionary_form(one.lower(), lang.code) == _dictionary_form(other.lower(), lang.code)


def _forms(sentence: Sentence, position: int) -> set[str]:
    lang, written = sentence.lang, sentence.written(range(position, position + 1))
    return {sentence.keys[position], _dictionary_form(written.lower(), lang.code)}


@lru_cache(maxsize=1 << 16)
def _dictionary_form(word: str, lang: str) -> str:
    import simplemma

    try:
        return fold(simplemma.lemmatize(word, lang))
    except ValueError:  # It has no dictionary of the language.
        return fold(word)
