"""Morphological features: the gender, number and part of speech of the candidate's head word."""

from collections import defaultdict

import numpy as np

from ....language import inflection
from ....store.schema.link_strength import KINDS
from ....store.schema.usage_features import column, usage_of
from ..candidate_set import CandidateSet
from .columns import Features

_COGNATE = list(KINDS).index("cognate")
_FREQUENT = 10  # Passages.


def word_forms(pool: CandidateSet) -> Features:
    """Word links of the exact head word, which its other gender does not share: "casa", and not "caso"."""
    words, heads = pool.parsed.words, pool.heads
    aligned, listed = (
        {head: max(table.get(head, (0, 0)) for table in tables) for head in set(heads)}
        for tables in ([w.aligned for w in words], [w.listed for w in words])
    )
    for name, shares in (("aligned", aligned), ("listed", listed)):
        forth, back = np.sqrt([shares[head] for head in heads]).T
        yield name, forth
        yield f"{name}_back", back
    # Over the whole corpus, where a term's few passages may mislead: "niños y niñas" is often just "children".
    usual = np.array([words[0].aligned.get(each.key, (0, 0))[0] for each in pool.candidates]) * (len(words) == 1)
    is_frequent = min(len(pool.passages) / _FREQUENT, 1)
    yield "usual", usual * is_frequent
    yield "most_usual", (usual / (usual.max() + 0.01)) ** 2 * is_frequent
    yield "dictionary", [max(word.dictionary.get(head, 0) for word in words) for head in heads]
    yield "marked_gender", np.array(pool.unmarked) != np.arange(len(heads))

    # A false friend is spelt alike, and nothing else links it, although the term's word has known translations.
    others = np.delete(pool.kinds, _COGNATE, axis=0).max(axis=0)
    spelling_only = (pool.kinds[_COGNATE] * (others < 0.05)).max(axis=2) * (others.max(axis=2) < 0.05)
    yield "spelling_only", spelling_only.max(axis=0)
    yield "against_dictionary", (spelling_only * np.array([[word.in_dictionary] for word in words])).max(axis=0)
    yield "against_alignment", (spelling_only * np.array([[bool(word.aligned)] for word in words])).max(axis=0)


def part_of_speech(pool: CandidateSet) -> Features:
    """Agreement of the term and the candidate in part of speech and number, judged by endings and usage."""
    source, target, parsed = pool.direction.source, pool.direction.target, pool.parsed
    head = inflection.head(parsed.term.text, source)
    asked, endings = source.part_of_speech(head), np.array([target.part_of_speech(form) for form in pool.head_forms])
    entries = [inflection.is_infinitive(form.split()[0], target) for form in parsed.in_dictionary.values()]
    asks_verb = max(sum(entries) / max(len(entries), 1), inflection.is_infinitive(head, source)) * (
        len(parsed.words) == 1
    )
    yield "term_is_verb", asks_verb
    yield "verb", pool.verbs
    yield "both_verbs", asks_verb * pool.verbs
    yield "verb_unmet", asks_verb * (1 - pool.verbs)
    yield "conjugated", (endings == "verb") & (pool.verbs == 0)
    yield "term_is_adverb", asked == "adverb"
    yield "adverb_agrees", (endings == "adverb") * (1 if asked == "adverb" else -1)
    yield "adverb_unmet", (endings != "adverb") * (asked == "adverb")
    for name in ("noun", "adjective"):
        yield f"both_{name}s", (endings == name) * (asked == name)
    yield "noun_for_adjective", (endings == "noun") * (asked == "adjective")
    yield "adjective_for_noun", (endings == "adjective") * (asked == "noun")
    follows = column(pool.usage, "head_after_word") - column(pool.usage, "head_after_noun_cue")
    own = usage_of(pool.entry.usage) if pool.entry else defaultdict(float)
    yield (
        "modifier_for_head",
        np.maximum(follows, 0) * (own["before_break"] + own["before_connector"]) * (asked != "adjective"),
    )
    yield "term_stands_alone", own["before_break"] + own["before_connector"]
    plural = inflection.is_plural(head, source)
    yield "term_is_plural", plural
    asks_noun = plural or asked == "noun"
    yield "modifier_for_noun", np.maximum(follows, 0) * asks_noun
    yield "adjective_for_plural", (endings == "adjective") * plural
    unlisted = [bool(parsed.in_dictionary) and each.key not in parsed.in_dictionary for each in pool.candidates]
    yield "modifier_against_dictionary", np.maximum(follows, 0) * unlisted * (asked != "adjective")
    yield "number_agrees", [inflection.is_plural(form, target) == plural for form in pool.head_forms]
