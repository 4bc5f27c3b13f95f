"""Cutting text into tokens and sentences, alike for every language."""

import re
import unicodedata

PARAGRAPH = "¶"

# A token keeps the space before it, so that tokens join back into the text, and so that
# the hyphen of "meta-análisis" is a different token from a dash between spaces.
TOKEN = re.compile(r" ?(?:[^\W_]+(?:['’](?=[^\W_])|\+\+|#(?!\w))?|\S)")

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_BROKEN_WORD = re.compile(r"-\n(?<=[^\W\d_]-\n)(?=[a-zà-ÿ])")
_SENTENCE_END = re.compile(rf"(?<=[^\W_]{{2}}[.!?]|.[)\]»”%][.!?]) (?=[¿¡«“\"(]?[A-ZÀ-Þ])| ?{PARAGRAPH} ?")
_ACCENT = re.compile("[\u0300-\u036f]")


def flatten(text: str) -> str:
    """The text on one line, in composed characters, with a pilcrow for each blank line."""
    text = unicodedata.normalize("NFKC", text.replace("\r\n", "\n").replace("\xad", ""))
    text = _BLANK_LINE.sub(f" {PARAGRAPH} ", _BROKEN_WORD.sub("", text.strip()))
    return " ".join(text.split())


def tokenize(text: str) -> list[str]:
    """Words and punctuation marks, each with the space before it."""
    return TOKEN.findall(" " + flatten(text))


def sentences(text: str) -> list[str]:
    """The sentences of a text, each on one line."""
    return [sentence for sentence in _SENTENCE_END.split(flatten(text)) if sentence]


def fold(text: str) -> str:
    """The text in lower case and without accents."""
    text = text.casefold()
    if text.isascii():
        return text
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text)).replace("œ", "oe").replace("æ", "ae").casefold()
