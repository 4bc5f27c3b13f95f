"""A field query, in the form that every store runs."""

from dataclasses import dataclass

from msgspec import Struct

EXACT_FIELDS = ("id", "lang", "doi", "country", "source")


class Phrase(Struct, frozen=True):
    """Papers whose field holds these keys in a row. With `prefix`, the key is the start of one word."""

    field: str
    key: str
    prefix: bool = False


@dataclass(frozen=True)
class Exact:
    """Papers whose field, one of `EXACT_FIELDS`, is this value, in any case."""

    name: str
    value: str


@dataclass(frozen=True)
class Named:
    """Papers whose `source`, or one of whose `authors` or `foreign_titles`, holds these folded words in a row."""

    name: str
    words: str


@dataclass(frozen=True)
class Years:
    """Papers from the first year to the last, both included. A paper with no year never matches."""

    first: int | None
    last: int | None


@dataclass(frozen=True)
class Has:
    """Papers with some text in the field."""

    field: str


@dataclass(frozen=True)
class And:
    """Papers that match every part. With no parts, all papers."""

    parts: tuple["Query", ...]


@dataclass(frozen=True)
class Or:
    """Papers that match some part. With no parts, none."""

    parts: tuple["Query", ...]


@dataclass(frozen=True)
class Not:
    """Papers that do not match."""

    part: "Query"


Query = Phrase | Exact | Named | Years | Has | And | Or | Not

# A paper scores the sum of these over each `Phrase` that it matches, within the parts that match and outside any `Not`.
RESOURCE_BOOSTS = {"title": 8, "keywords": 6, "abstract": 4}
OTHER_BOOST = 1


def anywhere(fields: tuple[str, ...], key: str) -> Query:
    """Papers that hold a key in any of these fields."""
    return Or(tuple(Phrase(field, key) for field in fields))
