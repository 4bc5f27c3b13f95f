"""What to search for, in the Boolean syntax that Solr, Elasticsearch and PubMed share."""

import re
from collections.abc import Iterable

from ...core.errors import QueryError

LONGEST_TOPIC = 600  # Characters. The query travels in a URL.

_TOKEN = re.compile(r'["“”]([^"“”]*)["“”]|([,;，；、])|(\w+(?:[-\'’.]\w+)*)')
_WORD = re.compile(r"\w+(?:[-'’.]\w+)*")


def query_of(topic: str) -> str:
    """The query for a topic: commas or OR part alternatives, and each needs all its words and quoted phrases.

    Nothing else of the topic is kept, so it cannot reach a service's own operators or fields.
    """
    if len(topic) > LONGEST_TOPIC:
        raise QueryError(f"the topic is longer than the limit of {LONGEST_TOPIC} characters")
    alternatives: list[list[str]] = [[]]
    for phrase, separator, word in _TOKEN.findall(topic):
        if word == "NOT":
            raise QueryError("a topic cannot exclude words; write it without NOT")
        if separator or word == "OR":
            alternatives.append([])
        elif word != "AND" and (text := " ".join(_WORD.findall(phrase or word)).lower()):
            alternatives[-1].append(text if text.isalnum() else f'"{text}"')
    clauses = [f"({' AND '.join(parts)})" if parts[1:] else parts[0] for parts in alternatives if parts]
    if not clauses:
        raise QueryError('the topic has no words; give some, as in "sleep quality, shift work"')
    return " OR ".join(dict.fromkeys(clauses))


def topic_of(terms: Iterable[str]) -> str:
    """The topic of the papers that have any of the terms."""
    return ", ".join(f'"{" ".join(_WORD.findall(term))}"' for term in terms)
