"""Records as the engine's documents, and back. `mappings/` describes the fields; bytes travel as Base64."""

import re
from base64 import b64decode
from collections.abc import Sequence

import msgspec
import numpy as np

from ...core.fields import Document, split_field
from ...core.paper import Paper
from ...language.analyzers import ENGLISH, analyzer
from ...language.text import fold
from ..embedded.export import EntryRecord, PaperRecord
from ..protocol import Byline, Pair, Passage, Vector
from ..query.clauses import EXACT_FIELDS
from .connection import Dialect, Json

KEYWORDS, GLOSSARY = "keywords", "glossary"  # Where a translation comes from.

_SPARSE = np.dtype([("dimension", "<i4"), ("weight", "<f4")])
_DENSE = np.dtype("<f4")
_DECIMALS = 6  # Of a context word's weight as it is shown and indexed.
_STRONGEST = 20


def from_paper(record: PaperRecord) -> Json:
    """A paper's document: its JSON Lines fields, and the keys and entries that look-ups need."""
    document, paper = record.document, record.document.paper
    keys: Json = {"source": _names(paper.source), "authors": _names("\n".join(paper.authors))}
    keys["foreign_titles"] = _names(paper.foreign_titles)
    return {
        "number": document.number,
        "aliases": document.aliases,
        **msgspec.json.decode(paper.to_json()),
        "derived": _nested(document.derived),
        "resources": list(record.keys),
        "exact": {name: getattr(paper, name).lower() for name in EXACT_FIELDS},
        "keys": keys | _nested(record.keys),
        "entries": _nested({field: numbers.tolist() for field, numbers in record.entries.items()}),
        "record": msgspec.msgpack.encode(Byline.of(paper, document.number)),
    }


def to_paper(source: Json) -> Document:
    derived = source.get("derived", {})
    fields = {f"{resource}.{lang}": tuple(texts) for resource in derived for lang, texts in derived[resource].items()}
    return Document(source["number"], msgspec.convert(source, Paper), fields, tuple(source["aliases"]))


def from_entry(record: EntryRecord) -> Json:
    entry = record.entry
    return {
        "lang": record.lang,
        "number": entry.number,
        "key": entry.key,
        "form": entry.forms[0],
        "count": entry.count,
        "words": [word_term(record.lang, word) for word in record.words],
        "size": len(record.words),
        "record": msgspec.msgpack.encode(entry),
    }


def from_vector(lang: str, number: int, phrase: str, vector: Vector, words: Sequence[str], dialect: Dialect) -> Json:
    """An entry's vector, packed for the scripts, and in the field that the engine has for its kind.

    `words` names every dimension of the sparse vectors.
    """
    document: Json = {"lang": lang, "number": number, "phrase": phrase}
    if vector.dimensions is None:
        native = {"dense": vector.weights.tolist()} if dialect == "elasticsearch" else {}
        return document | {"kind": "dense", "record": vector.weights.astype(_DENSE).tobytes(), **native}
    packed = np.empty(len(vector.weights), _SPARSE)
    packed["dimension"], packed["weight"] = vector.dimensions, vector.weights
    order = np.argsort(-vector.weights, kind="stable")
    own = [words[dimension] for dimension in vector.dimensions[order].tolist()]
    weights = vector.weights[order].astype(float).round(_DECIMALS).clip(10**-_DECIMALS)  # A zero would be refused.
    context = dict(zip(map(feature_name, own), weights.tolist(), strict=True))
    return document | {"kind": "sparse", "strongest": own[:_STRONGEST], "context": context, "record": packed.tobytes()}


def feature_name(word: str) -> str:
    """A context word as indexed. The name of a rank feature may hold no dot."""
    return word.replace(".", "%2E")


def word_term(lang: str, word: str) -> str:
    """A content word as indexed. With the language in it, a search for words needs no filter."""
    return f"{lang}:{word}"


def to_vector(record: bytes, is_dense: bool) -> Vector:
    if is_dense:
        return Vector(np.frombuffer(record, _DENSE))
    packed = np.frombuffer(record, _SPARSE)
    return Vector(packed["weight"].astype(np.float32), packed["dimension"].astype(np.int32))


def from_passage(passage: Passage, lang: str) -> Json:
    keys = {code: analyzer(code).units(key) for code, key in zip((ENGLISH, lang), passage.keys, strict=True)}
    return {"number": passage.number, "paper": passage.paper, "keys": keys, "record": msgspec.msgpack.encode(passage)}


def to_bytes(hit: Json) -> bytes:
    """The record in a hit's doc value, whose Base64 may come without its padding."""
    return b64decode(hit["fields"]["record"][0] + "==")


def from_pair(number: int, pair: Pair, lang: str) -> Json:
    return {
        "origin": KEYWORDS,
        "english": pair.forms[0],
        "foreign": pair.forms[1],
        "confidence": pair.confidence,
        "papers": 1,
        "number": number,
        "paper": pair.paper,
        "keys": dict(zip((ENGLISH, lang), pair.keys, strict=True)),
        "record": msgspec.msgpack.encode(pair),
    }


def _nested(by_field: Json) -> Json:
    by_resource: Json = {}
    for field, value in by_field.items():
        resource, lang = split_field(field)
        by_resource.setdefault(resource, {})[lang] = value
    return by_resource


def _names(lines: str) -> list[str]:
    return [" ".join(re.findall(r"[^\W_]+", line)) for line in fold(lines).split("\n")]
