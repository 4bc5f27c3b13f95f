"""Korean, which writes its particles onto the word before them, and spaces its compounds as the writer likes."""

import re

from ..text import tokenize
from .base import Role
from .fallback import FallbackAnalyzer

_AFTER_CONSONANT = ("으로", "은", "이", "을", "과")
_AFTER_VOWEL = ("는", "가", "를", "와", "로")
_AFTER_ANY = ("에서는", "에서의", "에서", "에는", "에게", "부터", "까지", "하는", "하여", "하기", "의", "에")
_PARTICLES = (*_AFTER_ANY, *_AFTER_CONSONANT, *_AFTER_VOWEL)
_ENDING = re.compile(f"(?<=[가-힣]{{2}})(?<!주(?=의))(?:{'|'.join(_PARTICLES)})$")  # "주의" is "-ism".
_UNIT = re.compile("[가-힣]|[^ 가-힣]+")
_FINALS = 28  # A syllable's code is a multiple of this from "가" if it ends in a vowel.
_RIEUL = 8  # The final consonant that takes "로", as vowels do.


class KoreanAnalyzer(FallbackAnalyzer):
    """The Korean analyzer. A particle is a token of its own, so that "신경망을" holds the term "신경망"."""

    def tokenize(self, text: str) -> list[str]:
        return [part for token in tokenize(text) for part in _split_particle(token)]

    def units(self, key: str) -> str:
        return " ".join(_UNIT.findall(key))

    def _read(self, token: str) -> tuple[str, Role]:
        if token in _PARTICLES:
            return token, Role.CONNECTOR if token == "의" else Role.STOP
        return super()._read(token)


def _split_particle(token: str) -> tuple[str, ...]:
    if not (ending := _ENDING.search(token)):
        return (token,)
    word, particle = token[: ending.start()], ending[0]
    final = (ord(word[-1]) - ord("가")) % _FINALS
    agrees = (
        particle in _AFTER_ANY or bool(final) == (particle in _AFTER_CONSONANT) or (final, particle) == (_RIEUL, "로")
    )
    return (word, particle) if agrees else (token,)
