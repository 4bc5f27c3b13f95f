"""Which language a text is in. Function words settle most texts, and a character model settles the rest."""

import math
import re
from functools import cache
from typing import TYPE_CHECKING

from ..core.language import language, language_codes
from ..core.text import fold

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_WORD = re.compile(r"[^\W\d_]+")
_WINDOW = 500

# Margins between the scores of `likelihoods`.
_KNOWN_LEAD = 1.0  # The head start of a language that has a language file over one that has none.
_HINT_LEAD = 1.5  # How far the text must contradict a tag.
_LEAST_LEAD = 0.15

_SPELLINGS = {
    "en": "eng english ingles anglais",
    "es": "spa esp sp spanish espanol castellano espagnol espanhol",
    "fr": "fra fre french francais frances",
    "pt": "por portuguese portugues portugais brazilian",
    "ca": "cat catalan catala",
    "de": "deu ger german ngerman deutsch aleman allemand alemao",
    "gl": "glg galician galego gallego",
    "it": "ita italian italiano italien",
}
_CODES = {spelling: code for code, spellings in _SPELLINGS.items() for spelling in spellings.split()}


@cache
def code(tag: str) -> str:
    """The ISO 639-1 code for a tag such as "es_ES", "spa" or "Spanish", or "" for one that is not known."""
    word = next(iter(_WORD.findall(fold(tag))), "")
    return _CODES.get(word, word if len(word) == 2 and word.isascii() else "")


def detect(text: str, hint: str = "") -> str:
    """The text's language, or "" if it cannot be told. The hint, a tag, wins unless the text clearly says otherwise."""
    text, hint = _sample(text), code(hint)
    words = _WORD.findall(text.lower())
    if hint and len(words) < 3:
        return hint
    if not words:
        return ""
    if settled := _by_function_words(words, hint):
        return settled
    scores = likelihoods(text)
    if hint and hint not in scores:
        return hint
    for known in {*language_codes(), hint} & scores.keys():
        scores[known] += _KNOWN_LEAD + _HINT_LEAD * (known == hint)
    second, best = sorted(scores, key=scores.__getitem__)[-2:]
    return best if scores[best] - scores[second] >= _LEAST_LEAD else hint


def evident(text: str) -> str:
    """The language that the function words alone give away, or ""."""
    return _by_function_words(_WORD.findall(text.lower()), "")


def likelihoods(text: str) -> dict[str, float]:
    """The log-likelihood of each language over the root of the text's length, which makes margins comparable."""
    scale = math.sqrt(len(text) or 1)
    return {lang: score / scale for lang, score in _model().rank(text.lower())}


def _by_function_words(words: list[str], hint: str) -> str:
    votes = sorted((sum(map(known.__contains__, words)), lang == hint, lang) for lang, known in _function_words())
    (rival, _, _), (most, hinted, best) = votes[-2:]
    if not most or most < 0.1 * len(words):
        return ""
    if hinted:
        return best
    # Catalan or Italian has some of the function words of Spanish, but never a third of its text in them.
    plain = most - rival >= 2 and (most >= 0.33 * len(words) or not rival)
    return best if plain or (not rival and not hint) else ""


def _sample(text: str) -> str:
    """Stretches from inside a long text, whose ends may hold a translated abstract and a bibliography."""
    if len(text) <= 4 * _WINDOW:
        return text
    starts = (len(text) * sixth // 6 for sixth in (1, 2, 3, 4))
    return " ".join(text[start : start + _WINDOW] for start in starts)


@cache
def _function_words() -> list[tuple[str, frozenset[str]]]:
    return [(lang, language(lang).function_words) for lang in language_codes()]


@cache
def _model() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    model = LanguageIdentifier.from_model_file(MODEL_FILE)
    model.set_languages([label for label in model.labels if len(label) == 2])
    return model
