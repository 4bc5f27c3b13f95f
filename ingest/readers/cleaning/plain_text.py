"""Plain text from a field that has been through HTML, XML and a database."""

import html
import re
import unicodedata

# Only known tags go: a title may well speak of "<unk>" or say "p<0.05 and n>30".
_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))*\s*/?>"""
_BLOCK_TAG = re.compile(
    rf"</?(?:jats:)?(?:p|br|div|li|ul|ol|h[1-6]|sec|title|list|list-item|table|tbody|tr|td|blockquote){_ATTRIBUTES}",
    re.IGNORECASE,
)
_INLINE_TAG = re.compile(
    rf"</?(?:(?:jats|mml|o|w|st1):[\w-]+|a|b|i|u|em|strong|span|font|sub|sup|inf|italic|bold|sc|scp|small|img){_ATTRIBUTES}",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"<!--.*?(?:-->|$)", re.DOTALL)
_ENTITY = re.compile(r"&#?\w+;")  # With its semicolon, or the "&copy" of a link would become "©".
_WITHIN_ASCII = re.compile("[\0-\x7f](?<=[\0-\x7f]{3})[\0-\x7f]+(?=[\0-\x7f]{2})")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ufeff]")


def plain(text: str) -> str:
    """The text on one line, without tags, entities or control characters."""
    for _ in range(3):  # Each export escapes what the one before it escaped.
        if "&" in text:
            text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if "<" in text:
        text = _INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", _COMMENT.sub("", text)))
    text = without_mojibake(text)
    if not text.isprintable():
        text = _INVISIBLE.sub("", text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def without_mojibake(text: str) -> str:
    """The text as it was before some program decoded it wrongly: "niÃ±o" becomes "niño"."""
    if text.isascii():
        return text
    from ftfy import badness, fix_encoding

    # ftfy's search for symptoms is slow, and looks at most two characters past those that are not ASCII.
    return fix_encoding(text) if badness.is_bad(_WITHIN_ASCII.sub("", text)) else text
