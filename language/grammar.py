"""The `grammar` section of a language file: how written words show number, gender and part of speech."""

from dataclasses import dataclass, field

Rules = tuple[tuple[str, str], ...]  # Regular expressions and their replacements.


@dataclass(frozen=True)
class Grammar:
    """Patterns match the end of a word in lower case. `inflection.rewritten` says how one of several rules is chosen.

    With no rules, words keep the forms that the papers give them.
    """

    plural_ending: str = ""
    either_number: str = ""  # Such as "ethics" and "data", whose translations keep their own number.
    feminine_noun: str = ""
    masculine_noun: str = ""  # Only the endings that leave no doubt.
    either_gender: str = ""  # Endings that `feminine_noun` matches and that masculine nouns have too: "-ista".
    infinitive: str = ""
    learned_word: str = ""  # Latin and Greek suffixes, whose words have regular cognates: "-itis", "-icity".
    plural: Rules = ()
    singular: Rules = ()
    feminine: Rules = ()  # From an adjective in the masculine singular, and back.
    masculine: Rules = ()
    adjective_suffixes: tuple[str, ...] = ()  # Only adjectives take them: "-ness", "-mente".
    superlative: str = ""  # The suffix that gradable adjectives take.
    preposed: dict[str, str] = field(default_factory=dict)  # Adjectives that go before the noun, and their form there.
    articles: tuple[str, ...] = ()  # The definite ones: masculine, feminine, and the plural of each.
    needs_article: frozenset[str] = frozenset()  # Prepositions after which a singular noun is not bare.
    negation: str = ""  # The word before a negated adjective.
    infinitive_marker: str = ""  # "to" in "to assess".
    joints: dict[str, str] = field(default_factory=dict)  # Prepositions and "and", by their English meaning.
    prefixes: dict[str, str] = field(default_factory=dict)  # Productive ones, by their English form.
    prefixing: Rules = ()  # How a prefix, a hyphen and a word are written together: "auto-reporte" as "autorreporte".
    respellings: Rules = ()  # All apply, and make a word's regional spellings alike: "haemodynamic", "hemodynamic".
    elisions: Rules = ()  # All apply, to a whole phrase: "de information" becomes "d’information".
