"""The function words of a language that has no file."""

from functools import cache

_COMMONEST = 70
_SHORT = 3  # Letters. Where only one of the two lists is to be had, length stands in for the other.


@cache
def function_words(code: str) -> frozenset[str]:
    """A language's stop words that are among its commonest words.

    Published stop lists also hold nouns that terms need ("trabajo", "mot", "время"), and frequency leaves those out.
    """
    import stopwordsiso
    import wordfreq

    listed = {word for word in stopwordsiso.stopwords(code) if word.isalpha()}
    if code not in wordfreq.available_languages("small"):
        return frozenset(word for word in listed if len(word) <= _SHORT)
    common = wordfreq.top_n_list(code, _COMMONEST, "small")
    return frozenset(listed.intersection(common) if listed else (word for word in common if len(word) <= _SHORT))
