"""Wiktextract's JSON Lines, as kaikki.org publishes them. They run to gigabytes, so they are read line by line."""

import codecs
import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ...core.errors import InputError, Problem
from ...language.analyzers import ENGLISH
from ...language.detection import code, detect
from ..files import limits
from .senses import TERM_WORDS, terms, without_particle
from .sides import Pair, other_languages

_LINE_BYTES = 16 * limits.MIB
_MOST_BAD_LINES = 100


class _Translation(msgspec.Struct):
    word: str = ""
    lang_code: str = ""
    code: str = ""  # The older name of `lang_code`.


class _Sense(msgspec.Struct):
    glosses: tuple[str, ...] = ()
    translations: tuple[_Translation, ...] = ()
    form_of: tuple[msgspec.Raw, ...] = ()
    alt_of: tuple[msgspec.Raw, ...] = ()


class _Entry(msgspec.Struct):
    word: str = ""  # A redirect has none.
    lang_code: str = ""
    senses: tuple[_Sense, ...] = ()
    translations: tuple[_Translation, ...] = ()


def read(path: Path, lang: str) -> Iterator[Pair | Problem]:
    """The translation tables between English and `lang`, and the short English glosses of words in `lang`."""
    langs: set[str] = set()
    glossed: list[tuple[str, str]] = []
    paired = False
    for word in _words(path):
        if isinstance(word, Problem):
            yield word
            continue
        word.lang_code = code(word.lang_code)
        langs.add(word.lang_code)
        for pair in _translations(word, lang):
            paired = True
            yield pair
        if word.lang_code == lang:
            lemmas = (sense for sense in word.senses if not sense.form_of and not sense.alt_of)
            glossed += [(gloss, word.word) for sense in lemmas for gloss in sense.glosses[-1:]]
    # Each edition of Wiktionary writes its glosses in its own language.
    if detect(" ".join(gloss for gloss, _ in glossed), ENGLISH) == ENGLISH:
        yield from ((term, headword) for gloss, headword in glossed for term in _gloss_terms(gloss))
    if not paired and (found := sorted(langs - {""})) and lang not in found:
        raise other_languages(found[:10], lang, str(path))


def _translations(word: _Entry, lang: str) -> list[Pair]:
    listed = [*word.translations, *(translation for sense in word.senses for translation in sense.translations)]
    if word.lang_code == ENGLISH:
        return [(word.word, other.word) for other in listed if code(other.lang_code or other.code) == lang]
    if word.lang_code == lang:
        return [(other.word, word.word) for other in listed if code(other.lang_code or other.code) == ENGLISH]
    return []


def _gloss_terms(gloss: str) -> list[str]:
    """The translations that a gloss lists. A long gloss, or one with a full stop, is a definition and has none."""
    found = [] if gloss.endswith(".") else [without_particle(term) for term in terms(gloss)]
    return [term for term in found if len(term.split()) <= TERM_WORDS]


def _words(path: Path) -> Iterator[_Entry | Problem]:
    decoder = msgspec.json.Decoder(_Entry)
    bad_lines = 0
    for number, line in enumerate(_lines(path), 1):
        try:
            if line.strip():
                yield decoder.decode(line.removeprefix(codecs.BOM_UTF8))
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            if (bad_lines := bad_lines + 1) > _MOST_BAD_LINES:
                raise InputError(f"more than {_MOST_BAD_LINES} lines are not Wiktextract's JSON", path) from None
            yield Problem(str(path), f"this is not a Wiktextract entry in UTF-8 ({error})", number)


def _lines(path: Path) -> Iterator[bytes]:
    limit = limits.most_unpacked(path.stat().st_size)
    with path.open("rb") as file:
        stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
        try:
            while line := stream.readline(_LINE_BYTES):
                if len(line) == _LINE_BYTES:
                    raise InputError(f"a line is longer than the limit of {_LINE_BYTES // limits.MIB} MiB", path)
                if (limit := limit - len(line)) < 0:
                    raise InputError(f"the file expands more than the limit of {limits.EXPANSION} times", path)
                yield line
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise InputError("the gzip file is truncated or damaged", path) from None
