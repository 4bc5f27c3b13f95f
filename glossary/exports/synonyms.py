"""Rules for the `synonym_graph` filter of Elasticsearch, OpenSearch and Solr."""

import re

from ..forms import one_line
from ..review.concepts import TermBase
from ..review.imports.signatures import SYNONYMS_HEADING

_SYNTAX = re.compile(r"[\\,=#]")
_WORD = re.compile(r"[^\W_]")


def write(termbase: TermBase) -> bytes:
    """A line of equivalent phrases for each entry. An engine refuses a whole file for one phrase with no word."""
    lines = [SYNONYMS_HEADING + one_line(termbase.title)]
    for concept in termbase.concepts:
        forms = (term.text for term in concept.terms if term.is_allowed and not term.is_passive)
        phrases = dict.fromkeys(one_line(form).lower() for form in forms if _WORD.search(form))
        if len(phrases) > 1:
            lines.append(", ".join(_SYNTAX.sub(r"\\\g<0>", phrase) for phrase in phrases))
    return "".join(f"{line}\n" for line in lines).encode()
