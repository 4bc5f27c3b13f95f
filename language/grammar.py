"""The `grammar` section of a language file: how written words show number, gender and part of speech."""

from dataclasses import dataclass, field

Rules = tuple[tuple[str, str], ...]  # Patterns and their replacements.


@dataclass(frozen=True)
class Grammar:
    """Patterns match the end of a word in lower case. Of a list of rules, the first that matches applies.

    With no rules, words keep the forms that the papers give them.
    """

    plural_ending: str = ""
    either_number: str = ""  # Such as "ethics" and "data", whose translations keep their own number.
    feminine_noun: str = ""
    infinitive: str = ""
    plural: Rules = ()
    singular: Rules = ()
    feminine: Rules = ()  # From an adjective in the masculine singular, and back.
    masculine: Rules = ()
    negation: str = ""  # The word before a negated adjective.
    infinitive_marker: str = ""  # "to" in "to assess".
    joints: dict[str, str] = field(default_factory=dict)  # Prepositions and "and", by their English meaning.
    prefixes: dict[str, str] = field(default_factory=dict)  # Productive ones, by their English form.
    prefixing: Rules = ()  # How a prefix, a hyphen and a word are written together: "auto-reporte" as "autorreporte".
    elisions: Rules = ()  # All apply, to a whole phrase: "de information" becomes "d’information".
