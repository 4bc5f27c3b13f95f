"""Names that a translation keeps, told by their shapes: codes, formulas, symbols, acronyms, drugs and authors."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from ..analyzers import ENGLISH, Analyzer
from ..frequencies import zipf
from ..text import UNSPACED, Span, fold
from .cues import cues, read_data
from .gazetteer import entries
from .units import unit_after

_LETTER = "A-Za-zÀ-ÖØ-öø-ſΑ-ωА-яЁё"
_TOKEN = re.compile(
    rf"(?<![{_LETTER}\d])[{_LETTER}][{_LETTER}\d]*(?:(?<=[A-Z\d])-(?:\d{{1,3}}[A-Za-z]?|[α-ω])(?![^\W{UNSPACED}]))?"
)
_CITED = re.compile(r"(?: (?:&|\w{1,3}) [A-Z][\w-]+)?(?:,? et al\b|,? \(?(?:19|20)\d\d[a-z]?[);]| ?等)")
_IN_PARENTHESES = re.compile(r"[(\[](?:[^()]{0,60}[,;:] ?)?$")
_AFTER_DEFINITION = re.compile(r" ?[)\]]|[,;][^()\d]{0,60}\)")
_SENTENCE_START = re.compile(r"(?:^|[.!?:¶])\W*$")
_ROMAN = re.compile(r"[IVX]+(?:e|ème)?")
_GENUS = re.compile(r"\b[A-Z](?:[a-z]{2,}|\.) $")
_EPITHET = re.compile(r"[a-z]{2,}(?:us|is|um|a|ae|i|[ae]ns|er|o)")
_GREEK = re.compile("[Α-ω]")
_RAREST_WORD = 3.6  # The Zipf frequency above which a word with a drug's ending is an everyday word.
_COMMONEST_ACRONYM = 4.3  # Above it, the letters spell a word.
_LONGEST_ACRONYM = 5  # Letters, of one that is also a common word.
_INTERNATIONAL = 0.7  # The most by which the Zipf frequencies of a name differ between two languages.
# Spellings that differ between the national forms of a drug's name.
_RESPELLINGS = (
    ("ph", "f"),
    ("qu|ch|[kz]", "c"),
    ("y", "i"),
    ("w", "v"),
    ("h", ""),
    ("m", "n"),
    (r"(.)\1", r"\1"),
    ("^es", "s"),
)


class Kind(Enum):
    """The shape of a name."""

    CODE = auto()  # Letters and digits: "BRCA1", "IL-6".
    FORMULA = auto()  # "NaCl", "CO2"
    SYMBOL = auto()  # One letter, a Greek one or a capital: "angle α", "vitamin D".
    SPECIES = auto()  # The second word of "Bacillus subtilis".
    ACRONYM = auto()
    DRUG = auto()
    AUTHOR = auto()  # Before "et al." or a year.
    PROPER = auto()  # Any other word with a capital, inside its sentence.


@dataclass(frozen=True)
class Name:
    """A name in a text. It `is_defined` there if it stands in parentheses, as in "chronic kidney disease (CKD)"."""

    text: str
    span: Span
    kind: Kind
    is_defined: bool

    @property
    def key(self) -> str:
        """Without hyphens, and without the plural's s of an acronym."""
        return re.sub(r"-|(?<=[A-Z]{2})s$", "", self.text)

    def is_in(self, text: str) -> bool:
        """Whether a text has the name, with or without hyphens and accents. A proper name may have an ending there."""
        if self.kind in (Kind.AUTHOR, Kind.PROPER, Kind.SPECIES) or not self.text.isascii() or len(self.key) > 5:
            return fold(self.key) in fold(text).replace("-", "") and (self.text.isalpha() or self._has_token(text))
        return self._has_token(text)

    def _has_token(self, text: str) -> bool:
        letters = "[-. ]?".join(map(re.escape, self.key))
        flags = re.NOFLAG if self.kind is Kind.FORMULA or len(self.key) < 4 else re.IGNORECASE
        return re.search(rf"(?<![A-Za-z]){letters}s?(?![A-Za-z\d])", text, flags) is not None


@lru_cache(1 << 10)
def find_names(text: str, lang: Analyzer) -> tuple[Name, ...]:
    """The names of a masked text. In a heading that is all in capitals, those tell nothing."""
    found, is_shouted = [], text.isupper() and text.count(" ") > 1 and not re.search(f"[{UNSPACED}]", text)
    for token in _TOKEN.finditer(text):
        before, kind = text[max(token.start() - 70, 0) : token.start()], _kind(token[0], lang)
        if kind is Kind.PROPER and _CITED.match(text, token.end()):
            kind = Kind.AUTHOR
        elif not kind and _is_epithet(token[0], before, lang):
            kind = Kind.SPECIES
        is_unit = kind and before.rstrip()[-1:].isdigit() and unit_after(text, token.start(), lang.code)[0]
        is_plain = (kind in (Kind.PROPER, Kind.SYMBOL) and token[0].istitle() and _SENTENCE_START.search(before)) or (
            kind is Kind.ACRONYM and is_shouted
        )
        if kind and not is_unit and not is_plain:
            is_defined = _IN_PARENTHESES.search(before) and _AFTER_DEFINITION.match(text, token.end())
            found.append(Name(token[0], token.span(), kind, bool(is_defined)))
    return tuple(found)


def has_drug(text: str, drug: str) -> bool:
    """Whether a text has a drug's name in any national spelling, also as the start or the end of a compound."""
    wanted = _respelt(drug)
    words = (_respelt(word) for word in _TOKEN.findall(text) if len(word) >= len(wanted) - 1)
    return any(wanted in word or Levenshtein.distance(wanted, word) <= 1 for word in words)


def is_international(name: str, first: Analyzer, second: Analyzer) -> bool:
    """Whether two languages use a name about as often: "Wilcoxon", but not "Germany"."""
    return abs(zipf(name, first) - zipf(name, second)) <= _INTERNATIONAL


def is_borrowed(acronym: str, source: Analyzer, target: Analyzer) -> bool:
    """Whether an acronym of a translation is the source language's own, and so translates no other."""
    return 0 < zipf(acronym, source) >= zipf(acronym, target) and zipf(acronym, source) < _COMMONEST_ACRONYM


def _is_epithet(word: str, before: str, lang: Analyzer) -> bool:
    return bool(_EPITHET.fullmatch(word) and _GENUS.search(before)) and zipf(word, lang) < _RAREST_WORD


@lru_cache(1 << 16)
def _kind(word: str, lang: Analyzer) -> Kind | None:
    capitals, has_digit = sum(map(str.isupper, word)), any(map(str.isdigit, word))
    if _ROMAN.fullmatch(word):
        return None
    if len(word) == 1 and word.isascii():
        return Kind.SYMBOL if capitals else None
    if _formula().fullmatch(word) and (has_digit or (capitals > 1 and not word.removesuffix("s").isupper())):
        return Kind.FORMULA
    if lang.code != "el" and _GREEK.search(word):
        return Kind.SYMBOL if len(word) == 1 else Kind.CODE if capitals else None
    if has_digit:
        return Kind.CODE if capitals or re.fullmatch(r"[a-z]{1,2}\d{2,}", word) else None
    if capitals > 1:
        is_word = len(word) > _LONGEST_ACRONYM and zipf(word, lang) >= _RAREST_WORD  # A label such as "METHOD:"
        return None if is_word else Kind.ACRONYM
    if len(word) > 6 and _respelt(word).endswith(_drug_stems()) and zipf(word.lower(), lang) < _RAREST_WORD:
        is_listed = lang.code != ENGLISH or word.lower().endswith(tuple(entries(cues(ENGLISH).drug_stems)))
        return Kind.DRUG if is_listed else None
    return Kind.PROPER if word.istitle() and len(word) > 1 and word.lower() not in lang.function_words else None


@lru_cache(1 << 16)
def _respelt(word: str) -> str:
    word = fold(word)
    for pattern, replacement in _RESPELLINGS:
        word = re.sub(pattern, replacement, word)
    return re.sub("[aeo]$", "", word)


@cache
def _drug_stems() -> tuple[str, ...]:
    return tuple(map(_respelt, entries(cues(ENGLISH).drug_stems)))


@cache
def _formula() -> re.Pattern[str]:
    return re.compile(rf"(?:(?:{'|'.join(read_data('units')['elements'].split())})\d{{0,2}}){{1,12}}")
