"""The words that announce the parts of a paper, such as "Palabras clave:". They are listed in the language files."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from ....language.analyzers import ENGLISH, analyzer, language_codes
from ....language.text import fold
from .words import is_wide

ABSTRACT, KEYWORDS = "abstract", "keywords"
INTRODUCTION, REFERENCES, APPENDIX = "introduction", "references", "appendix"

_NUMBER = r"(?:(?:\d{1,2}(?!\d)|[IVX]{1,4}\b|[一二三四五六七八九十](?=[. ]))[\s.)°-]*)?"
_ORNAMENT = r"(?:[■▪●•►▶] ?|\[[a-z]{2}\] |\[ ?)?"  # Or a tag or a bracket: "[es] Resumen", "[摘要]".
_PUNCTUATION = r"\s*(?:(?:\([^()]{1,25}\)|[*\d])\s*(?=[:.]))?(?:[]:.-]|[|/](?=\s))[\s:.-]*"
_SECTION_NUMBER = re.compile(r"(?:1|I)(?:\.0)?[.)\s–-]+[¿«“]?[^\W\d]")
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(  # It keeps every offset.
    "áàâãçéèêíîñóôõúùÁÀÂÃÇÉÈÊÍÎÑÓÔÕÚÙ‐–—\u3000【〔〖】〕〗、", "aaaaceeeiinooouuAAAACEEEIINOOOUU--- [[[]]]."
)
_IMPRINT = r"https?:|www\.|@|©|\b(?:e-?)?is[sb]n\b|\bdoi\b|\bvol\b|\d\s?\(\d+\)"
_RUN_IN = re.compile(r"(?<=\.) (?=[A-Z][\w -]{5,25}:)|(?<=[。．]) ?(?=[【\[]|[\w ]{2,12}[:：])")
_LONGEST_HEADING = 100


@dataclass(frozen=True)
class Label:
    """A label and the text after it. "Résumé - Abstract" is one label with two languages."""

    part: str
    languages: tuple[str, ...]
    rest: str


def label_of(text: str) -> Label | None:
    """The label with which a line or a paragraph starts."""
    found = _label_at(text[: 2 * _LONGEST_HEADING])
    return Label(*found[:2], text[found[2] :]) if found else None


@lru_cache(maxsize=1 << 12)
def _label_at(start: str) -> tuple[str, tuple[str, ...], int] | None:
    """The part, the languages and the end offset of the label that starts a text, cached by that start."""
    plain = start[:_LONGEST_HEADING].translate(_PLAIN)
    for part in (ABSTRACT, KEYWORDS, REFERENCES, INTRODUCTION, APPENDIX):
        match = _opening(part).match(plain)
        if match and _stands_apart(part, match, start[match.end() :]):
            named = [
                (found.start(), code) for code in language_codes() if (found := _word(part, code).search(match[0]))
            ]
            return part, tuple(code for _, code in sorted(named)), match.end()
    return None


def label_in(part: str, lang: str) -> str:
    """The usual label of a part in a language, or in English if the language has no file."""
    return analyzer(lang if lang in language_codes() else ENGLISH).labels[part][0].capitalize()


def part_named_by(name: str) -> str:
    """`ABSTRACT` or `KEYWORDS`, if an identifier such as "englishabstract" holds one of their labels."""
    named = (part for part in (KEYWORDS, ABSTRACT) for label in _labels(part, language_codes()) if label in name)
    return next(named, "")


def part_of(text: str) -> str:
    """The part of a paper that a text announces, if any. A heading numbered 1 opens the body as "Introduction" does."""
    if label := label_of(text):
        return label.part
    is_first_heading = (
        len(text) < _LONGEST_HEADING and _SECTION_NUMBER.match(text.translate(_PLAIN)) and not text.endswith(".")
    )
    return INTRODUCTION if is_first_heading and text.count(",") < 2 and not is_imprint(text) else ""


def split_at_labels(text: str) -> list[str]:
    """The text, cut before each label that follows a sentence on the same line."""
    cuts = [match.start() for match in _RUN_IN.finditer(text) if _label_at(text[match.end() : match.end() + 200])]
    return [text[start:end].strip() for start, end in pairwise([0, *cuts, len(text)])]


def is_imprint(text: str) -> bool:
    """Whether a text is a publisher's imprint: a journal's name, an address, a date of receipt."""
    return bool(_imprint().search(text.translate(_PLAIN)))


def opens_with_imprint(text: str) -> bool:
    """Whether a text starts as a publisher's note does, however much prose follows."""
    return bool(_imprint().match(text[:_LONGEST_HEADING].translate(_PLAIN)))


def _stands_apart(part: str, match: re.Match[str], rest: str) -> bool:
    """Whether a word is a label, as in "Abstract We show", or prose, as in "Abstract syntax trees"."""
    if match["words"][0].islower() and ":" not in match[0]:
        return False
    if not rest or part == APPENDIX:
        return len(rest) < 3 or (len(rest) < _LONGEST_HEADING and not rest[0].islower())
    if part in (REFERENCES, INTRODUCTION):  # "Introduction: ..." opens a structured abstract.
        return False
    if match["mark"]:
        return match["mark"] != "-" or not rest[0].islower() or (part == KEYWORDS and "," in rest[:40])
    if is_wide(match["words"][-1]):  # A space sets it apart, where nothing else has spaces.
        return True
    if part == KEYWORDS:
        return (
            not rest[0].islower() or match["words"].isupper() or bool(re.match(r"[^.,;]{,40}(?:[,;·•|]| [–/-] )", rest))
        )
    first_words = rest.split()[:6]
    return not rest[0].islower() and (rest[0].isalpha() or rest[0] == "¿") and sum(map(str.islower, first_words)) > 1


@cache
def _labels(part: str, codes: tuple[str, ...]) -> list[str]:
    labels = {re.sub(r"\W", "", fold(label)) for code in codes for label in analyzer(code).labels.get(part, ())}
    return sorted(labels, reverse=True)


def _words(part: str, codes: tuple[str, ...]) -> str:
    """A pattern for the labels of a part, however they are accented, hyphenated or letter-spaced."""
    return "(?:" + "|".join("[ -]{0,3}".join(label) for label in _labels(part, codes)) + r")(?![^\W\d])"


@cache
def _word(part: str, code: str) -> re.Pattern[str]:
    return re.compile(_words(part, (code,)), re.IGNORECASE)


@cache
def _opening(part: str) -> re.Pattern[str]:
    word = _words(part, language_codes())
    words = rf"{word}(?:(?:[\s/|,(&-]+| [ye] | and | et ){word}\)?)*"
    return re.compile(rf"{_ORNAMENT}{_NUMBER}(?P<words>{words})(?P<mark>{_PUNCTUATION})?\s*", re.IGNORECASE)


@cache
def _imprint() -> re.Pattern[str]:
    unspaced = "".join(f"|{label}" for label in _labels("imprint", language_codes()) if is_wide(label[0]))
    return re.compile(rf"{_IMPRINT}|\b{_words('imprint', language_codes())}{unspaced}", re.IGNORECASE)
