"""What the columns of a sheet hold, by their headings."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ....language.names import code, is_language
from ....language.text import fold
from ..decisions import TermStatus
from .statuses import field_kind, plain, vocabulary

TERM, OTHER = "term", "other"

_WORD = re.compile(r"[^\W\d_]+|\d{3}")
_SUBTAG = re.compile(r"[a-z]{2}|[a-z]{4}|\d{3}")
_ROLES = vocabulary(
    {
        "decision": "decision, decisions, verdict, decisão",
        "proposed": "proposed",
        "correction": "correction, corrected, corrección, correção",
        "confidence": "confidence",
        "stamp": "stamp",
        "time": "time",
        "entry": "id, entry, entry id, concept, concept id, cid, e id",
        "language": "language, lang, l code, locale, idioma, lengua, langue, língua",
        "admitted": "synonyms, variant, variants, alternative, alternatives, sinónimo, sinónimos, variantes, "
        "synonyme, synonymes, 同义词, 同義語",
        OTHER: "no, nr, def, definition, description, example, examples, context, sentence, reference, domain, gender, "
        "pos, part of speech, plural, abbreviation, acronym, definición, definição, ejemplo, exemple, exemplo, "
        "contexto, contexte, género, genre, case sensitive, exact match",
    }
)
_TERM_WORDS = vocabulary(
    {
        TERM: "term, terms, t term, source, target, src, tgt, translation, translations, text, word, original, "
        "equivalent, meaning, término, términos, termo, terme, origen, destino, traducción, tradução, traduction, "
        "cible, 术语, 用語, 原文, 译文, 訳語"
    }
)
_PREPOSITIONS = ("in", "en", "em")


@dataclass(frozen=True)
class Heading:
    """A column's role, such as `TERM`, "status" or "forbidden", and the language that it names, with any region."""

    text: str
    role: str = ""
    locale: str = ""

    @property
    def lang(self) -> str:
        """The language's code."""
        return language_of(self.locale)

    @property
    def names_terms(self) -> bool:
        """Whether the column is the main one of a language."""
        return bool(self.locale) and self.role in (TERM, TermStatus.PREFERRED)


def heading(text: str, languages: Collection[str] = ()) -> Heading:
    """The meaning of such as "Inglés", "es-MX", "Term (English)", "Spanish_Mexico" or "Forbidden terms (pt)"."""
    if text.lower() in languages:  # "id" is Indonesian only in a project that has it.
        return Heading(text, TERM, text.lower())
    if role := _role(text):
        return Heading(text, role)
    words = _WORD.findall(text)
    rest = [word for word in words if plain(word) not in _TERM_WORDS]
    if not rest:
        return Heading(text, TERM if words else "")
    named = [word for word in rest if _is_language_name(word)]
    if role := _role(" ".join(word for word in rest if word not in named)):
        return Heading(text, role, locale_of(" ".join(named)))
    role = next(filter(None, map(_role, rest)), "")
    rest = [word for word in rest if not _role(word) and not (named and fold(word) in _PREPOSITIONS)]
    if not (named or _is_tag(rest)):
        return Heading(text, role)
    return Heading(text, role or TERM, locale_of(" ".join(rest)))


def headings_of(cells: Sequence[str], languages: Collection[str]) -> list[Heading]:
    """The headings of a row. Beside "English", a column "English source" holds references."""
    found = [heading(cell, languages) for cell in cells]
    named = {each.lang for each in found if each.names_terms and "source" not in each.text.lower()}
    return [
        Heading(each.text, OTHER) if each.lang in named and "source" in each.text.lower() else each for each in found
    ]


def locale_of(label: str) -> str:
    """One spelling for a language and its region: "es-MX" for "ES_mx", and "es-Mexico" for "Spanish (Mexico)"."""
    words = _WORD.findall(label) or [""]
    words.remove(language := next(filter(_is_language_name, words), words[0]))
    region = [word.upper() if len(word) <= 3 else word.title() for word in words]
    return "-".join([code(language) or language, *region])


def language_of(locale: str) -> str:
    """The language of what `locale_of` gives."""
    return locale.partition("-")[0]


def is_language_tag(text: str) -> bool:
    """Whether a cell holds such as "EN" or "pt-BR"."""
    return " " not in text and _is_tag(_WORD.findall(text))


def _role(text: str) -> str:
    return field_kind(text) or _ROLES.get(plain(text), "")


def _is_language_name(word: str) -> bool:
    return (len(word) > 3 or not word.isascii()) and is_language(code(word))


def _is_tag(words: list[str]) -> bool:
    subtags = all(_SUBTAG.fullmatch(word.lower()) for word in words[1:])
    return 0 < len(words) <= 3 and len(words[0]) <= 3 and is_language(code(words[0])) and subtags
