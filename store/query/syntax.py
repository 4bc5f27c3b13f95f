"""Reads a field query in Lucene's syntax. `docs/search.md` describes what is supported."""

import io
import re
import threading
from collections.abc import Iterable, Sequence
from contextlib import redirect_stderr
from dataclasses import dataclass, replace
from difflib import get_close_matches

from luqum import tree
from luqum.exceptions import ParseError

from ...core.errors import QueryError
from ...core.fields import RESOURCES, field_name, split_field
from ...language.analyzers import BREAK, ENGLISH, analyzer
from ...language.text import fold
from .clauses import And, Exact, Has, Named, Not, Or, Phrase, Query, Years

# Python 3.13 and later strip the indentation of docstrings, which hold luqum's grammar. PLY then takes the tables that
# luqum ships for outdated, makes them again, and says so.
with redirect_stderr(io.StringIO()):
    from luqum.parser import parse as parse_lucene

MAX_LENGTH = 2000
MAX_DEPTH = 8  # Each level may become two in the engine, where Elasticsearch allows 30.
MAX_CLAUSES = 400  # The engine allows 1,024, and a clue search adds its own.

_DEFAULT_RESOURCES = ("title", "abstract", "keywords", "text", "segments")
_EXACT = ("id", "lang", "doi", "country", "journal")
_NAMED = ("source", "authors")
_YEAR = "year"
_EXISTS = "_exists_"

FIELD_NAMES = (*RESOURCES, _YEAR, *_NAMED, *_EXACT, _EXISTS)

_PARSING = threading.Lock()  # PLY keeps the state of a parse on its one parser.
_CURLY_QUOTE = re.compile(r"(\\.)|[“”„«»]", re.DOTALL)  # Or an escaped character, which stays.
_ESCAPED = re.compile(r"\\.", re.DOTALL)
_UNSUPPORTED = {
    tree.Fuzzy: "fuzzy search (~) is not supported; a prefix such as neur* is",
    tree.Proximity: "proximity search (~) is not supported; use a phrase, or AND",
    tree.Regex: "regular expressions are not supported; a prefix such as neur* is",
    tree.Boost: "boosts (^) are not supported",
}
_OPERATORS = {"and": "AND", "&&": "AND", "or": "OR", "||": "OR", "not": "NOT"}


def parse(text: str, lang: str) -> Query:
    """The query that a text means, in a project whose language besides English is `lang`."""
    if not text.strip():
        raise QueryError("the query is empty; * matches every paper")
    if len(text) > MAX_LENGTH:
        raise QueryError(f"the query has {len(text):,} characters; the limit is {MAX_LENGTH:,}")
    text = _CURLY_QUOTE.sub(lambda found: found[1] or '"', text)
    query = _Scope(lang).read(_syntax_tree(text))
    if (clauses := _count_clauses(query)) > MAX_CLAUSES:
        raise QueryError(
            f"the query makes {clauses:,} clauses; the limit is {MAX_CLAUSES}. "
            "A word makes one for each field searched, so name a field or use fewer words"
        )
    return query


def quoted(text: str) -> str:
    """Any text as one phrase or value of a query."""
    return '"' + re.sub(r'["“”„«»\\*]', r"\\\g<0>", text) + '"'


def _fields(resources: Iterable[str], lang: str) -> tuple[str, ...]:
    return tuple(field_name(resource, code) for resource in resources for code in dict.fromkeys((ENGLISH, lang)))


def _known(name: str, choices: Sequence[str], lang: str) -> str:
    written = name.strip().lower()
    if written in choices:
        return written
    resource, _ = split_field(written)
    close = _fields([resource], lang) if resource in RESOURCES else get_close_matches(written, choices, n=1)
    if close:
        raise QueryError(f"there is no field {name!r}; did you mean {' or '.join(close)}?")
    resources = dict.fromkeys(split_field(choice)[0] for choice in choices)
    raise QueryError(f"there is no field {name!r}; choose from {', '.join(resources)}")


class _PlacedError(QueryError):
    """A fault at a known place in the query."""

    def __init__(self, message: str, place: int) -> None:
        super().__init__(f"query, character {place + 1}: {message}")


def _syntax_tree(text: str) -> tree.Item:
    _check_pairs(text)
    try:
        with _PARSING:
            return parse_lucene(text)
    except ParseError as error:
        place = re.search(r"at position (\d+)!?\Z", str(error))  # The only way in which luqum tells the place.
        if not place:
            raise _PlacedError("the query ends where a word should follow", len(text.rstrip())) from error
        rest = text[int(place[1]) :]
        raise _PlacedError(f"did not expect {rest.split()[0][:20]!r} here", int(place[1])) from error
    except (ArithmeticError, ValueError) as error:  # From luqum, for the number in "word^1.2.3".
        raise QueryError("fuzzy search (~), proximity search (~) and boosts (^) are not supported") from error


def _check_pairs(text: str) -> None:
    """Points to a quote or bracket that is never closed, where the parser would only point to the end."""
    opened = []
    for token in re.finditer(r'\\.|"(?:\\.|[^\\"])*"|["()\[\]{}]', text, re.DOTALL):
        if token[0] == '"':
            raise _PlacedError("this quote is never closed", token.start())
        if token[0] in "([{":
            opened.append(token.start())
        elif token[0] in ")]}" and opened:
            opened.pop()
    if opened:
        raise _PlacedError(f"this {text[opened[-1]]} is never closed", opened[-1])


@dataclass(frozen=True)
class _Scope:
    """The parser's state inside a part of the query: the field named before it, if any, and the depth."""

    lang: str
    name: str = ""
    depth: int = 0

    def read(self, node: tree.Item) -> Query:
        """The query of a node. The innermost node with a fault gives the error its place."""
        try:
            return self._read(node)
        except _PlacedError:
            raise
        except QueryError as error:
            raise _PlacedError(str(error), node.pos) from error

    def _read(self, node: tree.Item) -> Query:
        match node:
            case tree.BaseOperation():
                return _any(self._conjunction(nodes) for nodes in _alternatives(node))
            case tree.BaseGroup() | tree.Plus():
                return self._deeper().read(node.children[0])
            case tree.Not() | tree.Prohibit():
                return Not(self._deeper().read(node.a))
            case tree.SearchField():
                return self._in_field(node)
            case tree.Range() | tree.OpenRange() if self.name == _YEAR:
                return _year_range(node)
            case tree.Range() | tree.OpenRange():
                raise QueryError("only year takes a range, as in year:[2005 TO 2010]")
            case tree.Word():
                return self._word(node.value)
            case tree.Phrase():
                return self._value(node.value[1:-1])
        raise QueryError(_UNSUPPORTED[type(node)])

    def _deeper(self) -> "_Scope":
        if self.depth == MAX_DEPTH:
            raise QueryError(f"parentheses and NOT are nested too deep; the limit is {MAX_DEPTH}")
        return replace(self, depth=self.depth + 1)

    def _conjunction(self, nodes: Sequence[tree.Item]) -> Query:
        return _all(map(self.read, [node for node in nodes if not self._is_filler(node)] or nodes))

    def _is_filler(self, node: tree.Item) -> bool:
        """Whether it is an article or a punctuation mark, which the index leaves out: the "la" of `la red`."""
        if not isinstance(node, tree.Word) or node.value in _OPERATORS or re.search(r'[*"!]', node.value):
            return False
        return not all(_runs(node.value, split_field(field)[1]) for field in self._fields)

    def _in_field(self, node: tree.SearchField) -> Query:
        names, value = [node.name], node.expr
        while isinstance(value, tree.SearchField):
            names, value = [*names, value.name], value.expr
        if self.name in _EXACT and isinstance(value, tree.Word):  # id:oai:journal:12
            return self._value(":".join([*names, value.value]))
        if self.name:
            raise QueryError(f"a field cannot stand inside {self.name}; put quotes around text with a colon")
        if names == ["*"] and value == tree.Word("*"):
            return And(())
        return self._named(node.name).read(node.expr)

    def _named(self, name: str) -> "_Scope":
        choices = (*RESOURCES, *_fields(RESOURCES, self.lang), _YEAR, *_NAMED, *_EXACT, _EXISTS)
        return replace(self, name=_known(name, choices, self.lang))

    @property
    def _fields(self) -> tuple[str, ...]:
        """The fields of text that are searched here. There are none under `year:` or `authors:`."""
        if not self.name or self.name in RESOURCES:
            return _fields([self.name] if self.name else _DEFAULT_RESOURCES, self.lang)
        return (self.name,) if split_field(self.name)[0] in RESOURCES else ()

    def _word(self, word: str) -> Query:
        """A word without quotes, where some characters have a meaning."""
        bare = _ESCAPED.sub("_", word)
        if word in _OPERATORS or bare.startswith("!"):
            raise QueryError(f"write {_OPERATORS.get(word, 'NOT')}, or put quotes around {word!r} to search for it")
        if '"' in bare:
            raise QueryError("a quote stands inside a word; put a space or a colon before a phrase")
        if word == "*":
            return self._exists()
        if "?" in bare:
            raise QueryError("the wildcard ? is not supported; a prefix such as neur* is")
        if bare.endswith("*") and self._fields:
            return _any(_prefix(field, word[:-1]) for field in self._fields)
        return self._value(word)

    def _exists(self) -> Query:
        if not self.name:
            return And(())
        if self.name == _YEAR:
            return Years(None, None)
        if not self._fields:
            raise QueryError(f"{self.name} needs a value; only year and the fields of text can be asked for with *")
        return _any(map(Has, self._fields))

    def _value(self, written: str) -> Query:
        if "*" in _ESCAPED.sub("_", written):
            raise QueryError("* can only end a word, outside quotes, in a field of text")
        text = _ESCAPED.sub(lambda escape: escape[0][1], written).strip()
        if self.name == _EXISTS:
            return self._named(text)._exists()
        if self.name == _YEAR:
            return Years(_year(text), _year(text))
        if self.name == "journal" and text:
            return Exact("source", text)
        if self.name in _EXACT and text:
            return Exact(self.name, re.sub(r"^https?://(?:dx\.)?doi\.org/", "", text) if self.name == "doi" else text)
        if self.name in _NAMED and (words := re.findall(r"[^\W_]+", fold(text))):
            return Named(self.name, " ".join(words))
        runs = [(field, keys) for field in self._fields for keys in _readings(text, split_field(field)[1])]
        if not runs:
            raise QueryError(f"{text!r} has no word to search for; articles and punctuation are not indexed")
        return _any(_all(Phrase(field, key) for key in keys) for field, keys in runs)


def _alternatives(node: tree.Item) -> list[list[tree.Item]]:
    """The clauses between each OR and the next. luqum binds adjacent clauses less tightly than AND, and unevenly."""
    if not isinstance(node, tree.BaseOperation):
        return [[node]]
    alternatives: list[list[tree.Item]] = []
    for operand in node.children:
        first, *rest = _alternatives(operand)
        if alternatives and not isinstance(node, tree.OrOperation):
            first = alternatives.pop() + first
        alternatives += [first, *rest]
    return alternatives


def _runs(text: str, lang: str) -> list[str]:
    """The keys of the stretches between punctuation marks, since no phrase in the index crosses one."""
    return [run.strip() for run in " ".join(analyzer(lang).keys(text)).split(BREAK) if run.strip()]


def _readings(text: str, lang: str) -> list[list[str]]:
    """The runs of a text; and again with "AIDS" for "aids", where a word has another key in capitals."""
    key = analyzer(lang).key
    capitals = re.sub(
        "[A-Za-z]+", lambda word: word[0] if key(word[0]) == key(word[0].upper()) else word[0].upper(), text
    )
    return [runs for spelling in dict.fromkeys((text, capitals)) if (runs := _runs(spelling, lang))]


def _prefix(field: str, start: str) -> Query:
    start = fold(start)
    if not start.isalnum():
        raise QueryError("a prefix is the start of one word, with one * at its end")
    prefix, lang = Phrase(field, start, prefix=True), analyzer(split_field(field)[1])
    # The index holds keys, and the key of "networks" does not start with "networks". But "pars" is no plural of "par".
    key = lang.key(start)
    return prefix if not key or key.startswith(start) or key in lang.function_keys else Or((prefix, Phrase(field, key)))


def _year_range(node: tree.Range | tree.OpenRange) -> Years:
    def bound(end: tree.Item, included: bool, inwards: int) -> int | None:
        text = str(end).strip().strip('"')
        return None if text == "*" else _year(text) + (0 if included else inwards)

    if isinstance(node, tree.From):
        return Years(bound(node.a, node.include, 1), None)
    if isinstance(node, tree.To):
        return Years(None, bound(node.a, node.include, -1))
    first, last = bound(node.low, node.include_low, 1), bound(node.high, node.include_high, -1)
    if first is not None and last is not None and first > last:
        raise QueryError("this range holds no year; put the earlier year first")
    return Years(first, last)


def _year(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise QueryError(f"{text!r} is not a year; write year:2009, year:>=2005 or year:[2005 TO 2010]")
    return int(text)


def _all(parts: Iterable[Query]) -> Query:
    first, *rest = parts
    return And((first, *rest)) if rest else first


def _any(parts: Iterable[Query]) -> Query:
    first, *rest = parts
    return Or((first, *rest)) if rest else first


def _count_clauses(query: Query) -> int:
    match query:
        case And(parts) | Or(parts):
            return max(1, sum(map(_count_clauses, parts)))
        case Not(part):
            return 1 + _count_clauses(part)
    return 1
