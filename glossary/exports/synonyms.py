"""Rules for the `synonym_graph` filter of Elasticsearch, OpenSearch and Solr."""

import re

from ..entries import Glossary
from ..forms import one_line

_SYNTAX = re.compile(r"[\\,=#]")
_WORD = re.compile(r"[^\W_]")


def write(glossary: Glossary) -> bytes:
    """A line of equivalent phrases for each entry. An engine refuses a whole file for one phrase with no word."""
    lines = [f"# {one_line(glossary.title)}"]
    for entry in glossary.entries:
        forms = (entry.term, *entry.term_variants, entry.translation, *entry.variants)
        phrases = dict.fromkeys(one_line(form).lower() for form in forms if _WORD.search(form))
        if len(phrases) > 1:
            lines.append(", ".join(_SYNTAX.sub(r"\\\g<0>", phrase) for phrase in phrases))
    return "".join(f"{line}\n" for line in lines).encode()
