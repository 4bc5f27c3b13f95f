"""The little grammar that it takes to write a translation down: agreement, and the genitive."""

import re
from collections.abc import Sequence

from ...language.analyzers import Analyzer
from ...language.text import fold
from ...store.protocol import Entry
from ...store.schema.usage_features import column, unpack


def is_adjective(entry: Entry, lang: Analyzer) -> bool:
    """Whether an entry is one word that mostly follows another, and seldom an article."""
    profile = unpack([entry.profile])
    margin = column(profile, "after_word")[0] - column(profile, "after_noun_cue")[0]
    return " " not in entry.key and bool(margin > (0.2 if lang.part_of_speech(entry.forms[0]) == "adjective" else 0.5))


def agreeing(forms: Sequence[str], noun: str, lang: Analyzer) -> str:
    """The adjective in the noun's gender if the papers have it so, and in its number. No noun: masculine singular."""
    feminine = _ends(noun, lang.feminine.get("noun"))
    plural = noun.endswith(("s", "x")) and not noun.endswith(("sis", "us"))

    def faults(form: str) -> tuple[bool, bool]:
        return _ends(form, lang.feminine.get("adjective")) != feminine, form.endswith(("s", "x")) != plural

    form = min(forms, key=faults)
    if faults(form)[1] and re.search("[aeoé]s?$", form):  # After a vowel, number is a matter of one letter.
        return form + "s" if plural else form.removesuffix("s")
    return form


def joined(head: str, noun: str, lang: Analyzer) -> str:
    """Such as "memoria de trabajo", or "extraction d’information"."""
    if lang.elided_genitive and fold(noun).startswith(tuple("aeiou")):
        return f"{head} {lang.elided_genitive}{noun}"
    return f"{head} {lang.genitive} {noun}"


def _ends(word: str, ending: str | None) -> bool:
    return bool(ending and re.search(f"(?:{ending})$", word.lower()))
