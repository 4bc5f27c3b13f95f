"""Cutting text into tokens and sentences, alike for every language."""

import re
import unicodedata
from collections.abc import Iterator

PARAGRAPH = "¶"
UNSPACED = "々〆〇ぁ-ゖゝゞァ-ヺー-ヾ㐀-鿿\U00020000-\U000323af"  # Han and kana, as a character class.

Span = tuple[int, int]  # Character offsets: the start, and one past the end.
WordRange = tuple[int, int]  # Word positions: the first, and one past the last.

# Vowel signs and accents that Unicode does not compose with their letters, and `\w` leaves out.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670\u0900-\u0963\u0966-\u0e3a\u0e47-\u0e4e\u200c"
_LETTER = rf"[^\W_{UNSPACED}]"

# A token keeps the space before it, so that tokens join back into the text, and so that
# the hyphen of "meta-análisis" is a different token from a dash between spaces.
# A run of Han and kana is one token here, and its language's analyzer cuts it into words.
TOKEN = re.compile(
    rf" ?(?:{_LETTER}++(?:[{_MARKS}]++{_LETTER}*+)*+(?:['’](?={_LETTER})|\+\+|#(?!\w))?|[{UNSPACED}]{{1,500}}|\S)"
)
HYPHENS = ("-", "‐", "‑")
LETTERS = re.compile(r"[^\W\d_]+")

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_BROKEN_WORD = re.compile(r"-\n(?<=[^\W\d_]-\n)(?=[a-zà-ÿа-џά-ώ])")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_STRAY_SPACE = re.compile(f" (?<=[{UNSPACED}] )(?=[{UNSPACED}])")
_HEADING_END = re.compile(rf"^(\d[\d.]* .{{0,20}}[{UNSPACED}])\n", re.MULTILINE)
_NOT_FULL_WIDTH = re.compile("[^！-～]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ı": "i"})

_CLOSING = r"[)\]»”」』）]"
_STOP = re.compile(
    rf"""[.!?。．！？।؟{PARAGRAPH}\n](?:
        (?<={PARAGRAPH}) | (?<=\n)[^\S\n]*\n                            # A paragraph's end.
      | (?<=[。！？।؟]) [。！？]*+ {_CLOSING}*+                              # These end nothing but sentences.
      | (?<=[{UNSPACED}][.!?．]) (?![.．]) {_CLOSING}*+                     # Nor does any stop after Han or kana,
      | (?<=[^\d.．\n][.．]) (?=[{UNSPACED}])                              # or before them.
      | (?<=(?:[^\W_]{{2}}|.[)\]»”%]|.[가-힣])[.!?．]) (?<!\b(?:al|[cC]f|ex|ej|vs|Dr|Mr|Ms|pp)\.) (?<!\b[Ff]ig\.)
        (?=\s+[¿¡«“„"(]?(?P<next>[^\W\d_]))                              # Else a word must follow, with a capital.
    )""",
    re.VERBOSE,
)


def flatten(text: str, *, full_width: bool = False) -> str:
    """The text on one line, in composed characters, with a pilcrow for each blank line.

    Spaces between Han or kana are dropped: they come from wrapped lines. With `full_width`, such forms as "，" and "Ａ"
    stay as they are, for quoting. Either way each character has the same offset.
    """
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = text.replace("\r\n", "\n").replace("\xad", "")
    text = _NOT_FULL_WIDTH.sub(lambda run: _composed(run[0]), text) if full_width else _composed(text)
    unspaced = not text.isascii() and has_unspaced(text)
    if "\n" in text:
        text = _HEADING_END.sub(r"\1\n\n", text) if unspaced else text
        text = _BLANK_LINE.sub(f" {PARAGRAPH} ", _BROKEN_WORD.sub("", text.strip()))
    text = " ".join(text.split())
    return _STRAY_SPACE.sub("", text) if unspaced else text


def has_unspaced(text: str) -> bool:
    """Whether a text has any Han or kana."""
    return _UNSPACED.search(text) is not None


def tokenize(text: str) -> list[str]:
    """Words and punctuation marks, each with the space before it."""
    return TOKEN.findall(" " + flatten(text))


def sentences(text: str) -> list[str]:
    """The sentences of a text, each on one line."""
    text = flatten(text)
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> Iterator[Span]:
    """Where each sentence of a text, flattened or not, starts and ends.

    Quotes and brackets are not paired: in text from a PDF, one stray mark would hide the stops of whole pages.
    """
    ends = [stop.end() for stop in _STOP.finditer(text) if not (stop["next"] or "").islower()]
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        opened = text[start:end].lstrip()
        if sentence := opened.removesuffix(PARAGRAPH).rstrip():
            yield end - len(opened), end - len(opened) + len(sentence)


def fold(text: str) -> str:
    """The text in lower case and without accents. Turkish "ı" and "İ" are "i"; kana and Hangul stay whole."""
    text = text.casefold()
    if text.isascii():
        return text
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold()
    return bare if bare.isascii() else unicodedata.normalize("NFC", bare.translate(_LIGATURES))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
