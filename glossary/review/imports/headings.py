"""What the columns of a sheet hold, by their headings."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ....language.names import code, is_language
from ....language.text import fold
from ..concepts import NOTE, SOURCE, language_of
from ..decisions import TermStatus
from .fields import field_name, plain, vocabulary
from .statuses import field_kind

TERM, OTHER, ENTRY = "term", "other", "entry"
VERBATIM = "verbatim"  # A tick in this column says that each cell of its row is one term or plain text.

_WORD = re.compile(r"[^\W\d_]+|\d{3}")
_SUBTAG = re.compile(r"[a-z]{2}|[a-z]{4}|\d{3}")
_ROLES = vocabulary(
    {
        "decision": "decision, decisions, verdict, decisão",
        "proposed": "proposed",
        "correction": "correction, corrected, corrección, correção",
        "confidence": "confidence",
        "stamp": "stamp",
        "termbase": "term base",
        "time": "time",
        "only_from": "only from",
        VERBATIM: "verbatim",
        "fuzzy": "fuzzy",
        ENTRY: "id, entry, entry id, concept, concept id, cid, e id",
        "language": "language, lang, l code, locale, idioma, lengua, langue, língua",
        "admitted": "synonyms, variant, variants, alternative, alternatives, sinónimo, sinónimos, variantes, "
        "synonyme, synonymes, 同义词, 同義語",
        OTHER: "no, nr, nº, number, tid, location, plural, abbreviation, acronym, case sensitive, exact match, "
        "translatable, read only, tags, url",
    }
)
_TERM_WORDS = vocabulary(
    {
        TERM: "term, terms, t term, source, target, src, tgt, translation, translations, text, word, original, "
        "equivalent, meaning, término, términos, termo, terme, origen, destino, traducción, tradução, traduction, "
        "cible, 术语, 用語, 原文, 译文, 訳語"
    }
)
_LEVELS = ("entry", "concept")
_TAG = re.compile(r"[a-z]{2}[-_][A-Z]{2}")
_TAGGED = re.compile(r"(.+?)\s*\[([\w-]+)\]")  # As Crowdin has them: "Part of speech [en]".
_PREPOSITIONS = ("in", "en", "em")


@dataclass(frozen=True)
class Heading:
    """A column's role, such as `TERM`, "status" or "forbidden", and the language that it names, with any region."""

    text: str
    role: str = ""
    locale: str = ""
    field: str = ""  # The name of the field that it holds, where that is not `text`.
    owner: int | None = None  # The column of the term that it is about, where it names one.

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
    if text.lower() in languages or (_TAG.fullmatch(text) and is_language_tag(text)):  # "id" may be Indonesian.
        return Heading(text, TERM, locale_of(text))
    if (tagged := _TAGGED.fullmatch(text)) and is_language_tag(tagged[2]):
        found = heading(tagged[1])
        return replace(found, text=text, locale=locale_of(tagged[2]), field=found.field or tagged[1])
    found, words = _unnamed(text), _WORD.findall(text)
    own = [word for word in words if word.lower() not in (*_LEVELS, TERM) and not _is_language_name(word)]
    labels = text, " ".join(own), *(own if found.locale else ())
    return replace(found, field=next(filter(None, map(field_name, labels)), "") if found.role != TERM else "")


def _unnamed(text: str) -> Heading:
    """A heading's role and locale, without the name of its field."""
    if role := _role(text):
        return Heading(text, role)
    words = _WORD.findall(text)
    if len(words) > 1 and words[0].lower() in _LEVELS:
        return Heading(text, _role(" ".join(words[1:])) or OTHER)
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
    """The headings of a row.

    Beside "English", the column "English source" holds references. "Spanish 2: example" is a field of the term under
    "Spanish 2", and "Entry: client" one of the whole row.
    """
    found = [heading(cell, languages) for cell in cells]
    for column, cell in enumerate(cells):
        owner, _, name = cell.partition(": ")
        if name and owner and owner in (*cells, "Entry"):
            position = None if owner == "Entry" else cells.index(owner)
            role = NOTE if name == NOTE else OTHER
            found[column] = Heading(cell, role, field=field_name(name) or name, owner=position)
    named = {each.lang for each in found if each.names_terms and SOURCE not in each.text.lower()}
    return [
        replace(each, role=OTHER, field=SOURCE)
        if each.names_terms and each.lang in named and SOURCE in each.text.lower()
        else each
        for each in found
    ]


def locale_of(label: str) -> str:
    """One spelling for a language and its region: "es-MX" for "ES_mx", and "es-Mexico" for "Spanish (Mexico)"."""
    words = _WORD.findall(label) or [""]
    words.remove(language := next(filter(_is_language_name, words), words[0]))
    region = [word.upper() if len(word) <= 3 else word.title() for word in words]
    return "-".join([code(language) or language, *region])


def is_language_tag(text: str) -> bool:
    """Whether a cell holds such as "EN" or "pt-BR"."""
    return " " not in text and _is_tag(_WORD.findall(text))


def _role(text: str) -> str:
    is_field = field_name(text) and plain(text) not in _TERM_WORDS
    return field_kind(text) or _ROLES.get(plain(text), OTHER if is_field else "")


def _is_language_name(word: str) -> bool:
    return (len(word) > 3 or not word.isascii()) and is_language(code(word))


def _is_tag(words: list[str]) -> bool:
    subtags = all(_SUBTAG.fullmatch(word.lower()) for word in words[1:])
    return 0 < len(words) <= 3 and len(words[0]) <= 3 and is_language(code(words[0])) and subtags
