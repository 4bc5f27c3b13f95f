"""Japanese, segmented by MeCab with UniDic. A word in katakana is a cognate of the English word that it spells."""

import re
import threading
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from anyascii import anyascii

from .base import ENGLISH, Role, rewriter
from .registry import analyzer
from .unspaced import UnspacedAnalyzer

_KATAKANA = re.compile("[ァ-ヺー]+")
_SUFFIX = "接尾辞"
_PARTS_OF_SPEECH = {"名詞": "noun", _SUFFIX: "noun", "接頭辞": "noun", "": "noun", "動詞": "verb", "副詞": "adverb"}
_PARTS_OF_SPEECH |= {"形容詞": "adjective", "形状詞": "adjective"}

# A line for each word: as written, its part of speech, and its lemma. Unknown words have neither.
_OUTPUT = r'-O "" -F "%m\\t%f[0]\\t%f[7]\\n" -U "%m\\t\\t\\n" -E ""'


class JapaneseAnalyzer(UnspacedAnalyzer):
    """The Japanese analyzer, which needs the `ja` extra."""

    def segment(self, run: str) -> list[str]:
        """UniDic's short units, with each suffix on its word: "解析器" is "parser", and "曖昧性" is "ambiguity"."""
        words: list[str] = []
        for word, tag, _ in self._morphemes(run):
            if tag == _SUFFIX and words and self.read(words[-1])[1] is Role.WORD:
                words[-1] += word
            else:
                words.append(word)
        return words

    def _read(self, token: str) -> tuple[str, Role]:
        word, role = super()._read(token)
        is_particle = role is Role.WORD and len(word) == 1 and "ぁ" <= word <= "ゖ"
        return word, Role.STOP if is_particle else role

    def _tag(self, word: str) -> str:
        return "adjective" if word.endswith("的") else _PARTS_OF_SPEECH.get(self._morphemes(word)[-1][1], "")

    def _cognate_key(self, word: str) -> str:
        """The cognate key of a loanword's English source in UniDic, or else of its katakana in Latin letters."""
        if not _KATAKANA.fullmatch(word):
            return super()._cognate_key(word)
        english = analyzer(ENGLISH)
        sources = [lemma.partition("-")[2].partition("（")[0] for _, _, lemma in self._morphemes(word)]
        if all(source and source.isascii() for source in sources):
            return english.cognate_key(english.key("".join(sources)).replace(" ", ""))
        return self._respelt(anyascii(word).lower()) or word

    @cached_property
    def _respelt(self) -> Callable[[str], str]:
        return rewriter(self.cognate_rules)

    @cached_property
    def _morphemes(self) -> Callable[[str], list[list[str]]]:
        folder, lock = Path(self._from_extra("unidic_lite").DICDIR).as_posix(), threading.Lock()
        tagger = self._from_extra("fugashi").GenericTagger(f'-r "{folder}/mecabrc" -d "{folder}" {_OUTPUT}')

        def morphemes(run: str) -> list[list[str]]:
            with lock:  # A tagger has one buffer.
                lines = tagger.parse(run).split("\n")
            return [[*line.split("\t"), "", ""][:3] for line in lines]

        return morphemes
