"""When two written terms are the same term, for a decision."""

import re
from functools import lru_cache

from ...language.analyzers import analyzer

_ACRONYM = re.compile(r"(?<![^\W_])[A-Z]{2,5}(?![^\W_])")


@lru_cache(maxsize=1 << 17)
def term_key(text: str, lang: str) -> str:
    """The analyzer's key, except that an acronym keeps all its letters: "AIDS" is no plural of "aid".

    A phrase that is all in capitals has no acronyms, since term bases often write headwords so.
    """
    language = analyzer(lang)
    key = language.key(text)
    if text.isupper() and " " in key:
        return key
    letters = {language.key(acronym): acronym.lower() for acronym in _ACRONYM.findall(text)}
    return " ".join(letters.get(word, word) for word in key.split()) if letters else key
