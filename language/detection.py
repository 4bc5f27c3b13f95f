"""Which language a text is in. Function words settle most texts, and a character model settles the rest."""

import math
import re
from functools import cache
from typing import TYPE_CHECKING

from .analyzers import ENGLISH, analyzer, language_codes
from .text import fold

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_WORD = re.compile(r"[^\W\d_]+")
_WINDOW = 500
_FEWEST_WORDS = 4  # To overrule a tag.

# Margins between the scores of `likelihoods`.
_ENGLISH_LEAD = 0.4  # Scholarly English is so Latinate that the model undervalues it.
_KNOWN_LEAD = 1.0  # The head start of a language that has a language file over one that has none.
_HINT_LEAD = 1.8  # How far the text must contradict a tag.
_LEAST_LEAD = 0.15

# The model knows many more, such as Latin and Aragonese, which short texts would be mistaken for.
_DETECTED = "ar ca cs da de el en es eu fa fi fr gl he hi hr hu id it ja ko nl no pl pt ro ru sv th tr uk vi zh"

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
    text, hint = sample(text), code(hint)
    words = _words(text)
    if (hint and len(words) < _FEWEST_WORDS) or not _WORD.search(text):
        return hint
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
    return _by_function_words(_words(text), "")


def likelihoods(text: str) -> dict[str, float]:
    """How far each language's log-likelihood is below the best, over the root of the text's length.

    The root makes margins comparable between a keyword and an abstract.
    """
    ranked = _model().rank(f" {text.lower()} ")
    scale = math.sqrt(len(text) + 2)
    scores = {lang: (score - ranked[0][1]) / scale for lang, score in ranked}
    scores[ENGLISH] += _ENGLISH_LEAD
    return scores


def _words(text: str) -> list[str]:
    return text.lower().replace("'", " ").replace("’", " ").split()


def _by_function_words(words: list[str], hint: str) -> str:
    different = set(words)
    votes = sorted((len(known & different), lang == hint, lang, known) for lang, known in _function_words())
    (rival, _, second, _), (most, hinted, best, known) = votes[-2:]
    share = sum(map(known.__contains__, words)) / (len(words) or 1)
    if hinted or (best == ENGLISH and not rival and not hint):
        return best if share >= 0.1 else ""
    if ENGLISH in (best, second) and second == hint and 2 * rival >= most >= 3:
        return hint  # The text is in both, and the tag is as right as can be.
    # Catalan and Italian have some of the function words of Spanish, but not a third of their text in them.
    return best if most - rival >= 2 and share >= (0.2 if best == ENGLISH else 0.33) else ""


def sample(text: str) -> str:
    """Stretches from inside a long text, whose ends may hold a translated abstract and a bibliography."""
    if len(text) <= 4 * _WINDOW:
        return text
    starts = (len(text) * sixth // 6 for sixth in (1, 2, 3, 4))
    return " ".join(text[start : start + _WINDOW] for start in starts)


@cache
def _function_words() -> list[tuple[str, frozenset[str]]]:
    return [(lang, analyzer(lang).function_words) for lang in language_codes()]


@cache
def _model() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    model = LanguageIdentifier.from_model_file(MODEL_FILE)
    model.set_languages(_DETECTED.split())
    return model
