"""The grammatical gender of terms."""

import re
from collections.abc import Iterable

from ..language.analyzers import Analyzer
from ..language.inflection import head, is_feminine
from ..store.protocol import Entry, Store
from ..store.schema.usage_features import column, unpack

FEMININE, MASCULINE = "feminine", "masculine"
_CLEAR = 2  # The articles of one gender must outnumber the other's by so many times, and be so many.
_FEMININE_AFTER_EL = re.compile("h?[aá].*(?<!om)as?")  # Spanish says "el área" and "un aula", which are feminine.


def genders(phrases: Iterable[str], lang: Analyzer, store: Store) -> dict[str, str]:
    """The gender of each noun phrase: by the articles that the papers put before its head, or else by its ending."""
    if not lang.grammar.feminine_noun:
        return {}
    heads = {phrase: head(phrase, lang) for phrase in phrases}
    entries = store.entries(lang.code, sorted(set(map(lang.key, heads.values()))))
    return {phrase: _gender(noun, entries.get(lang.key(noun)), lang) for phrase, noun in heads.items()}


def _gender(noun: str, entry: Entry | None, lang: Analyzer) -> str:
    if entry and not (lang.code == "es" and _FEMININE_AFTER_EL.fullmatch(noun)):
        usage = unpack([entry.usage])
        feminine, masculine = (
            round(entry.count * float(column(usage, f"after_{gender}_cue")[0])) for gender in (FEMININE, MASCULINE)
        )
        if max(feminine, masculine) >= _CLEAR * max(min(feminine, masculine), 1):
            return FEMININE if feminine > masculine else MASCULINE
    if not noun[1:].islower():  # An acronym's last letter tells nothing.
        return ""
    return FEMININE if is_feminine(noun, lang) else MASCULINE
