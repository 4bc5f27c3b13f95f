"""Chinese, segmented by jieba. Keys are in simplified characters, so that both scripts find each other."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from itertools import accumulate, pairwise
from typing import Any

from ..text import has_unspaced
from .base import Role
from .unspaced import UnspacedAnalyzer

# By the first letters of jieba's tags. "vn" and "an" are verbs and adjectives in use as nouns.
_PARTS_OF_SPEECH = {"vn": "noun", "an": "noun", "n": "noun", "l": "noun", "j": "noun", "v": "verb", "d": "adverb"}
_PARTS_OF_SPEECH |= {"a": "adjective", "b": "adjective"}


class ChineseAnalyzer(UnspacedAnalyzer):
    """The Chinese analyzer, which needs the `zh` extra."""

    def segment(self, run: str) -> list[str]:
        """Segments by jieba's dictionary alone, since its guesses at unknown words depend on their neighbours."""
        words = [part for word in self._jieba.cut(self._simplified(run), False) for part in self._parts(word)]
        return [run[start:end] for start, end in pairwise(accumulate(map(len, words), initial=0))]

    def in_script_of(self, form: str, samples: Iterable[str]) -> str:
        sample = "".join(samples)
        simplified, traditional = (self._converter(name)(sample) for name in ("t2s", "s2tw"))
        changes = [sum(map(str.__ne__, sample, converted)) for converted in (simplified, traditional)]
        if changes[0] == changes[1]:
            return form
        return self._converter("t2s" if changes[0] < changes[1] else "s2tw")(form)

    def _read(self, token: str) -> tuple[str, Role]:
        return super()._read(self._simplified(token) if has_unspaced(token) else token)

    def _tag(self, word: str) -> str:
        tag = self._jieba.tag(self._simplified(word), False)[-1][1]
        return _PARTS_OF_SPEECH.get(tag) or _PARTS_OF_SPEECH.get(tag[0], "")

    @cached_property
    def _parts(self) -> Callable[[str], tuple[str, ...]]:
        """The words inside a long one, which align with English words one to one: "神经", "网络"."""

        @cache  # Bounded by jieba's dictionary.
        def parts(word: str) -> tuple[str, ...]:
            for cut in range(2, len(word) - 1):
                if self._jieba.has_word(word[:cut]) and self._jieba.has_word(word[cut:]):
                    return *parts(word[:cut]), *parts(word[cut:])
            return (word,)

        return parts

    def _simplified(self, text: str) -> str:
        """Converts the script character by character, so that offsets hold and neighbours do not matter."""
        return "".join(map(self._simplified_character, text))

    @cached_property
    def _simplified_character(self) -> Callable[[str], str]:
        return cache(self._converter("t2s"))

    @cached_property
    def _converter(self) -> Callable[[str], Callable[[str], str]]:
        return cache(lambda name: self._from_extra("opencc").OpenCC(name).convert)

    @cached_property
    def _jieba(self) -> Any:
        return self._from_extra("rjieba")
