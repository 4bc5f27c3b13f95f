"""Literals: placeholders, addresses and identifiers. A translation copies them, and they hold no words or numbers."""

import re
from collections.abc import Iterator

from ..text import UNSPACED, Span, flatten

MASK = "\ufffc"  # The object replacement character, which tokenises as a punctuation mark.
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
FRACTIONS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"

_KEPT = RAISED + FRACTIONS + "₀₁₂₃₄₅₆₇₈₉ºª"
_HIDDEN = "".join(chr(0xF0000 + i) for i in range(len(_KEPT)))  # Private use, which normalisation leaves alone.
_HIDE, _SHOW = str.maketrans(_KEPT, _HIDDEN), str.maketrans(_HIDDEN, _KEPT)
_PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉‐", "0123456789-") | {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_NO_WORDS = str.maketrans(dict.fromkeys(RAISED + FRACTIONS, MASK))

_IN_ADDRESS = rf"[^\s<>\"“”«»。、，；）（{UNSPACED}]"
_LITERAL = re.compile(
    rf"""(?P<address>
        (?<![A-Za-z0-9])(?:[a-z]{{2,8}}://|www\.|10\.\d{{4,9}}/){_IN_ADDRESS}*(?<![.,;:!?)\]'’])
      | (?<![A-Za-z0-9.+_-])[A-Za-z0-9.+_-]++@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+
    )|(?P<placeholder>
        (?<![\d%])(?<!\d\ )%(?:\d+\$|\(\w+\))?[-+0\#]?\d*(?:\.\d+)?l{{0,2}}[sdifuxXeg@](?![A-Za-z])  # printf
      | (?<![\d%])%\d+\$[-+0\#]?\d*(?:\.\d+)?l{{0,2}}[sdifuxXeg@] | (?<![\w%])%\d(?!\d) | %[A-Z_]{{2,}}%
      | \{{\{{\ ?[\w.]+\ ?\}}\}} | \$\{{[\w.]+\}}
      | \{{\w*(?::[^{{}}\s]{{1,12}}|,\ ?(?:number|date|time)[^{{}}]{{0,40}})?\}}                     # ICU, Python, .NET
    )|(?P<identifier>
        (?<![A-Za-z0-9_$./\\-])(?:
            \$[A-Za-z_][A-Za-z0-9_]+
          | (?:[A-Z]:\\|~?/)(?:[A-Za-z0-9_.-]++[/\\])+[A-Za-z0-9_.-]*(?<!\.)                         # A path
          | [A-Za-z0-9_./-]{{1,80}}\.(?:com|org|net|edu|gov|io|html?|pdf|docx?|xlsx?|csv|txt|xml|json|py|png|jpg|zip)
            (?![A-Za-z0-9])(?:/{_IN_ADDRESS}*(?<![.,;:!?)]))?
          | (?:[A-Za-z][A-Za-z0-9]*+\.)*+[A-Za-z][A-Za-z0-9]*+(?:_[A-Za-z0-9]++)+                    # snake_case
          | [a-z]{{3,}}+(?:[A-Z][a-z]{{2,}}+)+                                                      # camelCase
        )(?![^\W{UNSPACED}])
    )""",
    re.VERBOSE,
)
# The frame of an ICU message, whose branches are text: "{n, plural, one {# file} other {# files}}".
_BRANCH = r"(?:offset:\d+ )?(?:=\d+|\w+) ?\{"
_ICU_START = re.compile(r"\{ ?\w+, ?(?:plural|select|selectordinal),")
_ICU_FRAME = re.compile(rf"{_ICU_START.pattern} ?{_BRANCH}|\}} ?{_BRANCH}|#")


def as_written(text: str) -> str:
    """`flatten`, but powers, subscripts and fractions stay: NFKC would make 103 of 10³, and 11⁄2 of 1½."""
    return flatten(text.translate(_HIDE), full_width=True).translate(_SHOW)


def masked(text: str) -> str:
    """A text of `as_written` with `MASK` over its literals, and with plain forms of wide and lowered characters.

    Each character keeps its offset.
    """
    if _ICU_START.search(text):
        text = _ICU_FRAME.sub(_mask, text)
    return _LITERAL.sub(_mask, text).translate(_PLAIN)


def words_only(text: str) -> str:
    """A masked text with `MASK` over its powers and fractions too, so that tokenising it moves no character."""
    return text.translate(_NO_WORDS)


def literals(text: str) -> Iterator[tuple[Span, str]]:
    """Each address and placeholder, in a form that is equal for "%s" and "%2$s". ICU's branches differ by language."""
    is_icu = _ICU_START.search(text) is not None
    for match in _LITERAL.finditer(text):
        if match["address"] or (match["placeholder"] and not is_icu):
            yield match.span(), re.sub(r"^%\d+\$", "%", match[0]).replace(" ", "")


def _mask(match: re.Match[str]) -> str:
    return MASK * len(match[0])
