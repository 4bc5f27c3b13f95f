"""Language identification. Function words settle most texts, and a character model settles the rest."""

import math
import re
from functools import cache
from typing import TYPE_CHECKING

from .analyzers import ENGLISH, analyzer, language_codes
from .frequencies import zipf_table
from .names import code as code
from .text import LETTERS, UNSPACED, has_unspaced

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_WINDOW = 500
_FEWEST_WORDS = 4  # To overrule a tag.

# Margins between the scores of `likelihoods`.
_ENGLISH_LEAD = 0.4  # Scholarly English is so Latinate that the model undervalues it.
_KNOWN_LEAD = 1.0  # The head start of a language that has a language file over one that has none.
_HINT_LEAD = 1.8  # How far the text must contradict a tag.
_CLOSE = 3.5  # The model takes many German titles for English, so within this margin whole words decide.
_RIVALS = 4
_LEAST_LEAD = 0.15
_RAREST = 3  # On the Zipf scale. The lists of all languages go as far as this.

# The model knows many more, such as Latin and Aragonese, which short texts would be mistaken for.
_DETECTED = (
    "am ar az be bg bn ca cs da de el en es et eu fa fi fr gl gu he hi hr hu hy id is it ja ka kk km kn ko lo lt lv mk"
    " ml mn mr ne nl no pa pl pt ro ru si sk sl sq sr sv ta te th tr uk ur vi zh"
)
_CHINESE, _JAPANESE = "zh", "ja"
_HAN_OR_KANA = re.compile(f"[{UNSPACED}]")
_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_SPACED_WORD = re.compile(rf"[^\W\d_{UNSPACED}]{{2,}}")
_LONGEST_WITHOUT_KANA = 30  # Characters of a Japanese title or keyword.

# English function words that are as common in German, Dutch, Italian, or a Nordic or Slavic language.
_NOT_ONLY_ENGLISH = frozenset(
    {"a", "also", "am", "an", "at", "by", "do", "i", "in", "is", "per", "s", "so", "to", "was"}
)


def detect(text: str, hint: str = "") -> str:
    """The text's language, or "" if it cannot be told. The hint, a tag, wins unless the text clearly says otherwise."""
    text, hint = sample(text), code(hint)
    if unspaced := _by_script(text, hint):
        return unspaced
    words = _words(text)
    if (hint and len(words) < _FEWEST_WORDS) or not LETTERS.search(text):
        return hint
    settled = _by_function_words(words, hint)
    if settled == ENGLISH or (settled and hint in ("", *language_codes())):  # Catalan has many of Spanish's.
        return settled
    scores = likelihoods(text)
    if hint and hint not in scores:
        return hint
    for known in {*language_codes(), hint} & scores.keys():
        scores[known] += _KNOWN_LEAD + _HINT_LEAD * (known == hint)
    best, second, *_ = ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    if ENGLISH in (best, second) and hint not in language_codes():
        close = [lang for lang in ranked[:_RIVALS] if scores[best] - scores[lang] < _CLOSE]
        if not set(close) <= set(language_codes()):
            return _by_word_frequency(text, close)
    return best if scores[best] - scores[second] >= _LEAST_LEAD else hint


def evident(text: str) -> str:
    """The language that the script or the function words alone give away, or ""."""
    return _by_script(text, "") or _by_function_words(_words(text), "")


def likelihoods(text: str) -> dict[str, float]:
    """For each language that the model knows, `(log_likelihood - best) / sqrt(length)`.

    The root makes margins comparable between a keyword and an abstract.
    """
    ranked = _model().rank(f" {text.lower()} ")
    scale = math.sqrt(len(text) + 2)
    scores = {lang: (score - ranked[0][1]) / scale for lang, score in ranked}
    scores[ENGLISH] += _ENGLISH_LEAD
    return scores


def _by_script(text: str, hint: str) -> str:
    """Chinese or Japanese, if the text has more of their characters than words in other letters."""
    if text.isascii() or not has_unspaced(text):
        return ""
    characters = len(_HAN_OR_KANA.findall(text))
    if characters <= len(_SPACED_WORD.findall(text)):
        return ""
    if len(_KANA.findall(text)) > characters / 20:
        return _JAPANESE
    if characters > _LONGEST_WITHOUT_KANA:
        return _CHINESE
    if hint in (_CHINESE, _JAPANESE, "ko"):
        return hint
    # Each character set lacks the others' own forms: "訳" is only Japanese, and "译" and "說" are only Chinese.
    han = "".join(_HAN_OR_KANA.findall(text))
    japanese, *chinese = (han.encode(charset, "replace").count(b"?") for charset in ("shift_jis", "gb2312", "big5"))
    return _JAPANESE if japanese < min(chinese) else _CHINESE


def _words(text: str) -> list[str]:
    return text.lower().replace("'", " ").replace("’", " ").split()


def _by_function_words(words: list[str], hint: str) -> str:
    different = set(words)
    votes = sorted((len(known & different), lang == hint, lang, known) for lang, known in _function_words())
    (rival, _, second, _), (most, hinted, best, known) = votes[-2:]
    share = sum(map(known.__contains__, words)) / (len(words) or 1)
    if best == ENGLISH and not hinted and known & different <= _NOT_ONLY_ENGLISH:
        return ""
    if hinted or (best == ENGLISH and not rival and not hint):
        return best if share >= 0.1 else ""
    if ENGLISH in (best, second) and second == hint and 2 * rival >= most >= 3:
        return hint  # The text is in both, and the tag is as right as can be.
    # Catalan and Italian have some of the function words of Spanish, but not a third of their text in them.
    lead = 1 if best == ENGLISH and not hint else 2  # An English title often names a place such as La Paz.
    return best if most - rival >= lead and share >= (0.2 if best == ENGLISH else 0.33) else ""


def _by_word_frequency(text: str, langs: list[str]) -> str:
    """The language in which the text's words have the greatest sum of log frequencies. Ties go to the first."""
    words = LETTERS.findall(text.casefold())
    tables = {lang: zipf_table(lang, _RAREST) for lang in langs if lang not in (_CHINESE, _JAPANESE, "ko")}
    sums = {lang: sum(table.get(word, 0) for word in words) for lang, table in tables.items() if table}
    return max(sums, key=sums.__getitem__) if langs[0] in sums else langs[0]


def sample(text: str) -> str:
    """Stretches from inside a long text, whose ends may hold a translated abstract and a bibliography."""
    if len(text) <= 4 * _WINDOW:
        return text
    starts = (len(text) * sixth // 6 for sixth in (1, 2, 3, 4))
    return " ".join(text[start : start + _WINDOW] for start in starts)


@cache
def _function_words() -> list[tuple[str, frozenset[str]]]:
    return [(lang, analyzer(lang).function_words) for lang in language_codes() if lang not in (_CHINESE, _JAPANESE)]


@cache
def _model() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    model = LanguageIdentifier.from_model_file(MODEL_FILE)
    model.set_languages(_DETECTED.split())
    return model
