"""The little grammar that it takes to write a translation down: agreement, and the genitive."""

from collections.abc import Sequence

from ...language import inflection
from ...language.analyzers import Analyzer
from ...store.protocol import Entry
from ...store.schema.usage_features import column, unpack


def is_adjective(entry: Entry, lang: Analyzer) -> bool:
    """Whether an entry is one word that mostly follows another, and seldom an article."""
    usage = unpack([entry.usage])
    margin = column(usage, "after_word")[0] - column(usage, "after_noun_cue")[0]
    return " " not in entry.key and bool(margin > (0.2 if lang.part_of_speech(entry.forms[0]) == "adjective" else 0.5))


def agreeing(forms: Sequence[str], noun: str, lang: Analyzer) -> str:
    """The adjective in the noun's gender if the papers have it so, and in its number. No noun: masculine singular."""
    return inflection.agreeing(forms[0], inflection.is_feminine(noun, lang), inflection.is_plural(noun, lang), lang)


def joined(head: str, noun: str, lang: Analyzer) -> str:
    """Such as "memoria de trabajo", or "extraction d’information"."""
    return inflection.elided(f"{head} {lang.genitive} {noun}", lang)
