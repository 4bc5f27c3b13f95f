"""The words that announce the parts of a paper, such as "Palabras clave:". They are listed in the language files."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from ....language.analyzers import analyzer, language_codes
from ....language.text import fold

ABSTRACT, KEYWORDS = "abstract", "keywords"
INTRODUCTION, REFERENCES, APPENDIX = "introduction", "references", "appendix"

_NUMBER = r"(?:(?:\d{1,2}|[IVX]{1,4})\b[\s.)°-]*)?"
_ORNAMENT = r"(?:[■▪●•►▶] ?|\[[a-z]{2}\] )?"  # Or a language tag, as in "[es] Resumen".
_PUNCTUATION = r"\s*(?:(?:\([^()]{1,25}\)|[*\d])\s*(?=[:.]))?(?:[:.-]|[|/](?=\s))[\s:.-]*"
_SECTION_NUMBER = re.compile(r"(?:1|I)(?:\.0)?[.)\s–-]+[¿«“]?[^\W\d]")
_UNACCENTED = str.maketrans("áàâãçéèêíîñóôõúùÁÀÂÃÇÉÈÊÍÎÑÓÔÕÚÙ‐–—", "aaaaceeeiinooouuAAAACEEEIINOOOUU---")
_IMPRINT = r"https?:|www\.|@|©|\b(?:e-?)?is[sb]n\b|\bdoi\b|\bvol\b|\d\s?\(\d+\)"
_RUN_IN = re.compile(r"(?<=\.) (?=[A-Z][\w -]{5,25}:)")
_LONGEST_HEADING = 100


@dataclass(frozen=True)
class Label:
    """A label and the text after it. "Résumé - Abstract" is one label with two languages."""

    part: str
    languages: tuple[str, ...]
    rest: str


@lru_cache(maxsize=1 << 12)
def label_of(text: str) -> Label | None:
    """The label with which a line or a paragraph starts."""
    start = text[:_LONGEST_HEADING].translate(_UNACCENTED)
    for part in (ABSTRACT, KEYWORDS, REFERENCES, INTRODUCTION, APPENDIX):
        match = _opening(part).match(start)
        if match and _stands_apart(part, match, text[match.end() :]):
            named = [
                (found.start(), code) for code in language_codes() if (found := _word(part, code).search(match[0]))
            ]
            return Label(part, tuple(code for _, code in sorted(named)), text[match.end() :])
    return None


def part_of(text: str) -> str:
    """The part of a paper that a text announces, if any. A heading numbered 1 opens the body as "Introduction" does."""
    if label := label_of(text):
        return label.part
    is_first_heading = len(text) < _LONGEST_HEADING and _SECTION_NUMBER.match(text) and not text.endswith(".")
    return INTRODUCTION if is_first_heading and text.count(",") < 2 and not is_imprint(text) else ""


def split_at_labels(text: str) -> list[str]:
    """The text, cut before each label that follows a sentence on the same line."""
    cuts = [match.start() for match in _RUN_IN.finditer(text) if label_of(text[match.end() :])]
    return [text[start:end].strip() for start, end in pairwise([0, *cuts, len(text)])]


def is_imprint(text: str) -> bool:
    """Whether a text looks like the publisher's: a journal's name, an address, a date of receipt."""
    return bool(_imprint().search(text.translate(_UNACCENTED)))


def _stands_apart(part: str, match: re.Match[str], rest: str) -> bool:
    """Tells "Abstract We show" from "Abstract syntax trees", and from a sentence that ends in "resumen."."""
    if match["words"][0].islower() and ":" not in match[0]:
        return False
    if not rest or part == APPENDIX:
        return len(rest) < 3 or (len(rest) < _LONGEST_HEADING and not rest[0].islower())
    if part in (REFERENCES, INTRODUCTION):  # "Introduction: ..." opens a structured abstract.
        return False
    if match["mark"]:
        return match["mark"] != "-" or not rest[0].islower() or (part == KEYWORDS and "," in rest[:40])
    if part == KEYWORDS:
        return not rest[0].islower() or match["words"].isupper() or bool(re.match(r"[^.,;]{,40}[,;·]", rest))
    first_words = rest.split()[:6]
    return not rest[0].islower() and (rest[0].isalpha() or rest[0] == "¿") and sum(map(str.islower, first_words)) > 1


def _words(part: str, codes: tuple[str, ...]) -> str:
    """A pattern for the labels of a part, however they are accented, hyphenated or letter-spaced."""
    labels = {re.sub(r"\W", "", fold(label)) for code in codes for label in analyzer(code).labels.get(part, ())}
    return "(?:" + "|".join("[ -]{0,3}".join(label) for label in sorted(labels, reverse=True)) + r")(?![^\W\d])"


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
    return re.compile(rf"{_IMPRINT}|\b{_words('imprint', language_codes())}", re.IGNORECASE)
