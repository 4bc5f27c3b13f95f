"""What alignment leaves out at a translation's edges: the prepositions of "in line with", or the "A" of "vitamin A"."""

import re
from collections import Counter
from collections.abc import Sequence

from ...language.analyzers import Analyzer
from ...language.inflection import is_adjective
from ...language.labels import lost_labels
from ...language.morphology import dictionary_form
from ...language.text import flatten, fold
from ..evidence.snippets import spanned_keys
from ..terms import Direction
from .candidate_set import Candidate, CandidateSet
from .candidates.projection import Projection

_SOME, _NEARLY_ALL = 0.3, 0.8  # Shares of the passages.


def with_prepositions(candidate: Candidate, pool: CandidateSet) -> str:
    """The candidate between the function words that most of its aligned passages put around it: "en línea con".

    It is "" unless passages align the two, and the term starts or ends with a preposition or a dictionary has the
    candidate only after one, as it has "en ligne" for "online".
    """
    if not (spans := pool.spans_by_key.get(candidate.key)):
        return ""
    source, target, words = pool.direction.source, pool.direction.target, pool.parsed.term.text.lower().split()
    opens = words[0] in source.connectors and words[0] not in source.conjunctions | source.negations
    closes = words[-1] in source.grammar.joints.values()
    defined = pool.parsed.in_dictionary
    is_framed = candidate.key not in defined and any(f"{each} {candidate.key}" in defined for each in target.connectors)
    opens, closes = is_framed or (opens and len(words) > 1), closes and len(words) > 1
    if not (opens or closes) or not target.grammar.joints:
        return ""
    befores, forms, afters = zip(*(quoted(span, pool.direction) for span in spans), strict=True)
    # A translation may open with a preposition where the term does not: "de acuerdo con" for "according to".
    before = _commonest([_leading(text, target) for text in befores], _SOME if opens else _NEARLY_ALL)
    after = _commonest([_trailing(text, target) for text in afters], _SOME) if closes else ""
    form = _commonest([form.lower() if form.istitle() else form for form in forms], 0)
    if not (before or after) or fold(form) == fold(pool.parsed.term.text):
        return ""
    if not before and " " not in form and is_adjective(form, target):  # "basado en"
        form = dictionary_form(form, target, part_of_speech="adjective")
    return " ".join(filter(None, [before, form, after]))


def with_label(form: str, candidate: Candidate, pool: CandidateSet) -> str:
    """A form with the term's label after it, if it lacks that and an aligned passage has it there."""
    spans = pool.spans_by_key.get(candidate.key, ())
    for label in lost_labels(pool.parsed.term.text, pool.direction.source, form) if spans else ():
        following = re.compile(rf"[ -]{re.escape(label)}(?![\w'’])")
        if found := _commonest(
            [match[0] for s in spans if (match := following.match(quoted(s, pool.direction)[2]))], 0
        ):
            return form + found
    return form


def quoted(span: Projection, direction: Direction) -> tuple[str, str, str]:
    """A passage's target side in three parts: before the projection, the projection, and after it."""
    text = flatten(span.passage.texts[1 - direction.side])
    offsets = spanned_keys(text, direction.target)[1]
    start, end = offsets[span.first][0], offsets[span.last][1]
    return text[:start], text[start:end], text[end:]


def _leading(text: str, lang: Analyzer) -> str:
    """The function word that ends a text, with any articles after it."""
    words = text.lower().split()[-3:]
    start = max((i for i, word in enumerate(words) if word not in lang.determiners), default=0)
    return " ".join(words[start:]) if words and words[start] in lang.function_words - lang.conjunctions else ""


def _trailing(text: str, lang: Analyzer) -> str:
    """The preposition that starts a text, without an article that is contracted with it."""
    key = "".join(lang.keys(text[:40])[:1])
    return next((word for word in lang.grammar.joints.values() if lang.key(word) == key not in lang.conjunctions), "")


def _commonest(texts: Sequence[str], share: float) -> str:
    """The commonest text that is not empty, if it makes up this share of them all."""
    return next((text for text, n in Counter(filter(None, texts)).most_common(1) if n >= share * len(texts)), "")
