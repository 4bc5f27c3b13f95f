"""Recognising the column headings and the total row of a user's table."""

import re
from collections.abc import Sequence

from ...language.names import code, is_language
from ...language.text import LETTERS, fold

_LONGEST = 50
_SOURCE = re.compile(r"(?:term|source|src|word|origen|original|palabra|palavra|mot\b|原文|源|术语|用語).{0,12}")
_TARGET = re.compile(r"(?:transl|target|tgt|trg|tradu|destino|cible|译文|訳|目标).{0,16}")
_FILLER = re.compile(r"texte?o?|segmento?|sentence|frase|phrase")
_TAG = re.compile(r"\b([a-z]{2,3})(?:[-_](?:[a-z]{4}|[a-z]{2}|\d{3})){1,2}\b")  # "es-MX", "zh_Hans_CN", "es-419".
_REGION = re.compile(r"(?<=\w{4}) ?\([^()]*\)$")  # "Spanish (Mexico)".
_ID = re.compile(r"(?:segment |unit )?(?:id|no|nr|n|num|number|numero|key|#|n°)\.?")
_TOTAL = re.compile(
    r"(?:grand |sub-?)?(?:total(?:s|es)?(?: general)?|sum|suma|soma|somme|合计|总计|合計)\b\W*(?:\d.{0,20})?"
)
_FIGURE = re.compile(r"=.*|[\d\W]*|\d[\d., ]* \w+")


def language_named(heading: str) -> str:
    """The language in a heading such as "en-US", "Inglés", "term_es", "Term (English)" or "Spanish (Mexico)"."""
    if len(heading) > _LONGEST:
        return ""
    for spelling in dict.fromkeys([heading, _REGION.sub("", heading)]):
        words = LETTERS.findall(_TAG.sub(lambda tag: tag[1] if code(tag[1]) else tag[0], fold(spelling)))
        words = [word for word in words if not any(kind.fullmatch(word) for kind in (_SOURCE, _TARGET, _FILLER))]
        if len(words) == 2 and words[0] in ("en", "em", "in"):
            words = [word for word in words[1:] if len(word) > 2]
        if len(words) == 1 and not is_id(heading) and is_language(lang := code(words[0])):
            return lang
    return ""


def is_source(heading: str) -> bool:
    """Whether a heading says "term" or "source"."""
    return len(heading) <= _LONGEST and bool(_SOURCE.fullmatch(fold(heading)))


def is_target(heading: str) -> bool:
    """Whether a heading says "translation" or "target"."""
    return len(heading) <= _LONGEST and bool(_TARGET.fullmatch(fold(heading)))


def is_id(heading: str) -> bool:
    """Whether a heading says "ID" or "No.", which are also the codes of Indonesian and Norwegian."""
    return bool(_ID.fullmatch(fold(heading)))


def is_total(cells: Sequence[str]) -> bool:
    """Whether a row sums up the table: "Total", with nothing else but figures."""
    if any(len(cell) > _LONGEST for cell in cells):
        return False
    worded = [cell for cell in cells if not _FIGURE.fullmatch(cell)]
    return len(worded) == 1 and bool(_TOTAL.fullmatch(fold(worded[0])))
