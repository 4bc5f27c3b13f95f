"""The base analyzer of Chinese and Japanese, which have no spaces between words and need a segmenter."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from importlib import import_module
from types import ModuleType

from ...core.errors import ProjectError
from ..text import UNSPACED, has_unspaced, tokenize
from .base import ENGLISH, REMEMBERED, Analyzer, Role
from .registry import analyzer

_UNIT = re.compile(f"[{UNSPACED}]|[^ {UNSPACED}]+")
_NEEDLESS_SPACE = re.compile(f" (?=[{UNSPACED}])|(?<=[{UNSPACED}]) ")
_NAME_DOTS = frozenset("・·")  # Between the words of a foreign name or phrase.


class UnspacedAnalyzer(Analyzer, ABC):
    """An analyzer that segments runs of Han and kana, and reads words in Latin letters as English."""

    @abstractmethod
    def segment(self, run: str) -> list[str]:
        """The words of a run of Han and kana, which join back into it."""

    @abstractmethod
    def _tag(self, word: str) -> str:
        """`part_of_speech`, by the segmenter's dictionary."""

    def require(self) -> None:
        self.segment("一")

    def tokenize(self, text: str) -> list[str]:
        tokens = []
        for token in tokenize(text):
            if token.isascii() or not has_unspaced(token):
                tokens.append(token)
            else:
                first, *rest = self.segment(token.lstrip())
                tokens += [" " + first if token[0] == " " else first, *rest]
        return tokens

    def join(self, words: Iterable[str]) -> str:
        return _NEEDLESS_SPACE.sub("", " ".join(words))

    def units(self, key: str) -> str:
        return " ".join(_UNIT.findall(key))

    def part_of_speech(self, word: str) -> str:
        return self._tag(word) if has_unspaced(word) else analyzer(ENGLISH).part_of_speech(word)

    @cached_property
    def stem(self) -> Callable[[str], str]:
        """The stem: a word's first two characters, which "控制" shares with "控制器". Of katakana, the first four."""

        def stem(word: str) -> str:
            return word[: 4 if "ァ" <= word[0] <= "ヺ" else 2] if has_unspaced(word) else analyzer(ENGLISH).stem(word)

        return lru_cache(REMEMBERED)(stem)

    @cached_property
    def cognate_key(self) -> Callable[[str], str]:
        return lru_cache(REMEMBERED)(self._cognate_key)

    def _cognate_key(self, word: str) -> str:
        return word if has_unspaced(word) else analyzer(ENGLISH).cognate_key(word)

    def _read(self, token: str) -> tuple[str, Role]:
        if token in _NAME_DOTS:
            return "", Role.JOINER
        if has_unspaced(token):
            return super()._read(token)
        word, role = analyzer(ENGLISH).read(token)
        return word, role if role in (Role.BREAK, Role.JOINER) else Role.WORD  # "A" in "A星算法" is no article.

    def _from_extra(self, module: str) -> ModuleType:
        try:
            return import_module(module)
        except ImportError as error:
            raise ProjectError(
                f"{self.name} needs termclue's `{self.code}` extra",
                cli_advice=f'in its folder, run: pip install ".[{self.code}]"',
            ) from error
