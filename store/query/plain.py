"""Interprets a search box's text: a field query, a pasted title, an author's name, a DOI, or just words."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from urllib.parse import unquote

from ...core.errors import QueryError
from ...language.analyzers import BREAK, ENGLISH, analyzer
from ...language.text import fold
from .clauses import And, Exact, Named, Or, Query
from .syntax import FIELD_NAMES, MAX_LENGTH, parse, quoted

_MOST_WORDS = 20  # Each makes a clause for every field searched.
_LONGEST_NAME = 7  # Words.
_SHORTEST_TITLE = 5  # Words. Fewer, with an operator among them, are a query even if a title has them in a row.

_DOI = re.compile(r"(?:doi:?\s*|(?:https?://)?(?:dx\.|www\.)?doi\.org/)?(10\.\d{4,9}/\S+)", re.IGNORECASE)
_FIELD = re.compile(r"(?<![\w.])([A-Za-z_]+)(?:\.[A-Za-z-]+)?:")
_OPERATOR = re.compile(r'(?<!\S)(?:AND|OR|NOT|&&|\|\||[-+!]\S+)(?!\S)|[\w"][*~^]|\*\w')
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Interpretations:
    """The queries that a text may mean, the likeliest first. `fault` is raised if no paper matches any."""

    queries: tuple[Query, ...]
    fault: QueryError | None = None


def interpret(text: str, lang: str) -> Interpretations:
    """The interpretations of a text. A valid field query comes first, and so wins wherever it finds something."""
    text = text.strip()
    if doi := _DOI.fullmatch(text):
        spellings = dict.fromkeys((doi[1], unquote(doi[1]).rstrip(".,;")))
        return Interpretations((*(Exact("doi", each) for each in spellings), *_valid(text, lang)))
    has_syntax = _names_a_field(text) or bool(_OPERATOR.search(text))
    titles = _valid(f"title:{quoted(text)}", lang)
    try:
        query = parse(text, lang)
    except QueryError as fault:
        if len(text) > MAX_LENGTH or not titles:
            raise
        if has_syntax:
            return Interpretations((*titles, *_foreign_title(text)), fault)
        return Interpretations((Or((*titles, *_all_words(text, lang))), *_authors(text), *_foreign_title(text)))
    if has_syntax or '"' in text:
        is_long = len(text.split()) >= _SHORTEST_TITLE
        return Interpretations((query, *titles, *_foreign_title(text)) if is_long else (query,))
    authors = _authors(text)
    if authors and text[0].isupper():  # Written as a name: the author's papers follow those that mention it.
        query = Or((query, authors[0]))
    return Interpretations((query, *titles, *authors, *_foreign_title(text)))


def _valid(text: str, lang: str) -> tuple[Query, ...]:
    try:
        return (parse(text, lang),)
    except QueryError:
        return ()


def _names_a_field(text: str) -> bool:
    """Whether a field's name, or a slip for one, stands before a colon."""
    return any(get_close_matches(name.lower(), FIELD_NAMES, 1, cutoff=0.75) for name in _FIELD.findall(text))


def _all_words(text: str, lang: str) -> tuple[Query, ...]:
    """The papers with all the words that carry meaning, or with the longest of very many."""
    words = [word for word in dict.fromkeys(text.split()) if all(_has_content(word, code) for code in (ENGLISH, lang))]
    longest = sorted(words, key=len, reverse=True)[:_MOST_WORDS]
    return _valid(" ".join(map(quoted, longest)), lang)


def _has_content(word: str, code: str) -> bool:
    lang = analyzer(code)
    return any(key != BREAK and key not in lang.stop_keys for key in lang.keys(word))


def _foreign_title(text: str) -> tuple[Query, ...]:
    """A query for these words in a row in a title, also in a language that the project does not translate."""
    return (Named("foreign_titles", words),) if (words := " ".join(_WORD.findall(fold(text)))) else ()


def _authors(text: str) -> tuple[Query, ...]:
    """Queries for an author: the name with the surname first or last, and then its words in any order."""
    words = _WORD.findall(fold(text))
    if not 0 < len(words) <= _LONGEST_NAME:
        return ()
    rotations = (" ".join(words[start:] + words[:start]) for start in range(len(words)))
    whole_words = tuple(Named("authors", word) for word in words if len(word) > 1)
    in_a_row = Or(tuple(Named("authors", name) for name in rotations))
    return (in_a_row, And(whole_words)) if whole_words and len(words) > 1 else (in_a_row,)
