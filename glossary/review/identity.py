"""The key by which decisions identify a term."""

from functools import lru_cache

from ...language.analyzers import analyzer


@lru_cache(maxsize=1 << 17)
def term_key(text: str, lang: str) -> str:
    """The analyzer's key, in units that do not depend on where a text with no spaces was cut."""
    language = analyzer(lang)
    return language.units(language.key(text))
