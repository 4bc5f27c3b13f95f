"""Which side of a word list is English, and whether the other is in the project's language."""

from collections.abc import Sequence

from ...core.errors import InputError
from ...language.analyzers import ENGLISH, analyzer
from ...language.detection import likelihoods
from ...language.names import language_names

Pair = tuple[str, str]

_SAMPLE = 300
# Margins between `likelihoods`, set just past the worst that small samples of real dictionaries reach by chance.
_LEAST_LEAD = 1.3
_OTHER_LANGUAGE = 3
_OTHER_LANGUAGE_ONE_PAIR = 12


def english_first(pairs: Sequence[Pair], lang: str, name: str, *, labelled: bool = False) -> Sequence[Pair]:
    """The pairs with their English side first. If they are `labelled`, their order stands unless the words belie it."""
    sample = [pair for pair in pairs[:: len(pairs) // _SAMPLE + 1] if pair[0] != pair[1]] or pairs[:1]
    if not sample:
        return pairs
    left, right = (likelihoods(" ".join(term[:100] for term in side)) for side in zip(*sample, strict=True))
    left, right = (_with_language(scores, lang) for scores in (left, right))
    lead = (left[ENGLISH] - left[lang]) - (right[ENGLISH] - right[lang])
    swap = lead < -_LEAST_LEAD
    margin = _OTHER_LANGUAGE + _OTHER_LANGUAGE_ONE_PAIR / len(sample)
    found = [
        expected if max(scores.values()) - scores[expected] < margin else max(scores, key=scores.__getitem__)
        for scores, expected in zip((right, left) if swap else (left, right), (ENGLISH, lang), strict=True)
    ]
    if found != [ENGLISH, lang]:
        raise other_languages(found, lang, name)
    if abs(lead) < _LEAST_LEAD and not labelled:
        header = f"“English” and “{analyzer(lang).name}”"
        raise InputError(f"the words do not show which side is English; in a table, head the columns {header}", name)
    return [(b, a) for a, b in pairs] if swap else pairs


def _with_language(scores: dict[str, float], lang: str) -> dict[str, float]:
    """Scores that include `lang`. If the detector lacks it, it gets the best score besides English."""
    return {lang: max(score for other, score in scores.items() if other != ENGLISH)} | scores


def other_languages(found: Sequence[str], lang: str, name: str) -> InputError:
    """The error for a dictionary that is not between English and `lang`."""
    names = ", ".join(language_names().get(code, repr(code)) for code in found)
    return InputError(
        f"the dictionary's languages are {names}; this project needs English and {analyzer(lang).name}", name
    )
